// What a book inherits, how its pieces are numbered, and what is said of a book that is wrong or past a limit.
#include "drawn.hpp"

namespace book_test {
using namespace drawn;
using steps = std::vector<effect_step>;

template <std::ranges::range Entries>
std::string names_of(const Entries& entries) {
    std::string names;
    for (const auto& each : entries) names += each.name + " ";
    return names;
}

TEST_CASE("under extends, an entry replaces the whole entry of its name in its place, and new ones come first") {
    const rule_book whole = must(whole_book({.extends = "standard", .specials = {{"row"}, {"moth"}}}));
    CHECK(whole.extends.empty());
    CHECK(names_of(whole.specials) == "moth color_bomb bomb row column ");
    CHECK(whole.specials[3] == special_traits{"row"});
}

TEST_CASE("a combo replaces the one of the same pair, whichever way round it is named") {
    const rule_book standard = must(whole_book({.extends = "standard"}));
    const special_combo again{{"column", "row"}, {"bomb"}, {{.board = true}}};
    const special_combo added{{"row"}, {"bomb"}, {{.rows = 5}}};
    std::vector<special_combo> expected = standard.combos;
    std::ranges::replace_if(
        expected, [](const special_combo& each) { return each.own[0] == "bomb" && each.partner[0] == "row"; }, again);
    expected.insert(expected.begin(), added);
    CHECK(must(whole_book({.extends = "standard", .combos = {again, added}})).combos == expected);
}

TEST_CASE("a book's other keys are inherited one by one") {
    const rule_book base{.extends = "standard", .points = {1, 2}, .touch_combos = true, .finale = "row"};
    const rule_book whole = must(whole_book({.points = {.layer = 5}, .finale = "", .base = {base}}));
    CHECK(whole.points == book_points{1, 5});
    CHECK(whole.touch_combos == true);
    CHECK(whole.finale == "");
    CHECK(whole.specials.size() == 4);
}

TEST_CASE("a book that extends none has no specials, and the four built-in blockers") {
    game current = marking({.rules = rule_book{}}, "12032/00100");
    CHECK(names_of(current.board().blockers()) == "ice stone jelly collectible ");
    CHECK(!current.board().find_special("bomb"));
    CHECK(after(current, {{2, 1}, {2, 0}}) == "12132/77777");
}

TEST_CASE("the standard kinds keep their values, and the others follow in the book's order") {
    const board cells =
        must(written_board({.grid = {"."}, .rules = rule_book{.specials = {{"wasp"}, {"bomb"}, {"moth"}}}}));
    CHECK(cells.find_special("bomb") == item_kind::bomb);
    CHECK(cells.find_special("wasp") == item_kind{5});
    CHECK(cells.find_special("moth") == item_kind{6});
}

TEST_CASE("blockers are numbered: the built-in ones, the level's, those dropped, and those left") {
    const rule_book book{
        .blockers = {
            {"idle"}, {"shard"}, {.name = "duck", .falls = true}, {.name = "pot", .leaves = "shard"}, {"urn"}}};
    const board cells = must(written_board(
        {.grid = {"."}, .blockers = {{"urn"}, {"pot"}}, .rules = book, .sources = {{.drops = {{"duck"}}}}}));
    CHECK(names_of(cells.blockers()) == "ice stone jelly collectible urn pot duck shard ");
}

std::string fault(const rule_book& book) { return message_of(game::start({.grid = grid(4, "...."), .rules = book})); }
std::string special_fault(const special_traits& special) { return fault({.specials = {special}}); }
std::string blocker_fault(const blocker_traits& blocker) { return fault({.blockers = {blocker}}); }

/// Without the place that they all share.
std::string step_fault(const steps& effect) {
    const std::string message = special_fault({.name = "moth", .effect = effect});
    constexpr std::string_view place = "rules, specials, 'moth', effect, ";
    return message.starts_with(place) || message == "no error"
               ? message.substr(message == "no error" ? 0 : place.size())
               : "misplaced: " + message;
}

TEST_CASE("a bad name or letter is refused with its entry") {
    CHECK(special_fault({""}) == "rules, specials, '', name: is empty, or has a space at an end");
    CHECK(special_fault({"partner"}) == "rules, specials, 'partner', name: has a meaning of its own");
    CHECK(special_fault({"ice"}) == "rules, specials, 'ice', name: another special or blocker has it");
    CHECK(fault({.specials = {{"moth"}, {"Moth"}}}).starts_with("rules, specials, 'Moth', name: another"));
    CHECK(fault({.specials = {{"pot"}}, .blockers = {{"pot"}}}).starts_with("rules, specials, 'pot', name: another"));
    CHECK(fault({.extends = "standard", .specials = {{"row"}, {"row"}}}).starts_with("rules, specials, 'row', name"));
    CHECK(special_fault({"moth", 'c'}).starts_with("rules, specials, 'moth', letter: 'c' is not one of ABDE"));
    CHECK(fault({.specials = {{"moth", 'M'}, {"mole", 'm'}}}) == "rules, specials, 'mole', letter: 'moth' has 'm' too");
}

TEST_CASE("rows in one pair of braces are one picture") {
    const std::vector<grid> square(1, grid(2, "XX"));
    CHECK(special_traits{.name = "moth", .made_by = {"XX", "XX"}}.made_by == square);
    CHECK(special_traits{.name = "moth", .made_by = {{"XX", "XX"}}}.made_by == square);
    CHECK(special_traits{.name = "moth", .made_by = {{"XXXX"}, {"XXXXX"}}}.made_by.size() == 2);
}

TEST_CASE("a bad key of a special is refused with its entry") {
    const std::string moth = "rules, specials, 'moth', ";
    CHECK(special_fault({.name = "moth", .made_by = {{"XXX"}, {"XX"}}}) ==
          moth + "made_by, picture 2: needs at least three X's");
    CHECK(special_fault({.name = "moth", .made_by = {{"XXX", "X"}}}) ==
          moth + "made_by, picture 1, row 2: is not as long as the first");
    CHECK(special_fault({.name = "moth", .made_by = {{"XXXO"}}}) ==
          moth + "made_by, picture 1, row 1: 'O' is not a cell here: use X or .");
    CHECK(special_fault({.name = "moth", .group = 0}).starts_with(moth + "group: is 0"));
    CHECK(special_fault({.name = "moth", .when = made_when{4}}).starts_with(moth + "when: "));
    CHECK(special_fault({.name = "moth", .colored = false, .matches = true}) ==
          moth + "matches: only an item with a colour can match");
    CHECK(special_fault({.name = "moth", .timer = 0}).starts_with(moth + "timer: is 0"));
    CHECK(special_fault({.name = "moth", .points = -1}).starts_with(moth + "points: is -1"));
}

TEST_CASE("a bad step is refused with its place in the effect") {
    const effect_step row{.rows = 1};
    CHECK(step_fault({row, {}}).starts_with("step 2: needs exactly one of rows, columns,"));
    CHECK(step_fault({{.rows = 1, .board = true}}).starts_with("step 1: needs exactly one of"));
    CHECK(step_fault({{.rows = 2}}) == "step 1, rows: must be odd, so as to have a centre");
    CHECK(step_fault({{.columns = -1}}).starts_with("step 1, columns: is -1"));
    CHECK(step_fault({{.area = {"XX"}}}) == "step 1, area: must have odd sides, so as to have a centre");
    CHECK(step_fault({{.color = step_color{3}}}).starts_with("step 1, color: "));
    CHECK(step_fault({{.rows = 1, .beside = true}}) == "step 1, beside: goes with color");
    CHECK(step_fault({{.rows = 1, .into = {"moth"}}}) == "step 1, into: goes with color");
    CHECK(step_fault({{.rows = 1, .then = {row}}}) == "step 1, then: goes with seek");
    CHECK(step_fault({{.color = step_color::own, .into = {"bomb"}}}) ==
          "step 1, into: 'bomb' is not one of the book's specials");
    CHECK(step_fault({{.seek = 0}}).starts_with("step 1, seek: is 0"));
    CHECK(step_fault({{.again = {row}}, {.again = {row}}}) == "step 2, again: an effect has only one");
    CHECK(step_fault({{.seek = 1, .then = {{.again = {row}}}}}) ==
          "step 1, then, step 1, again: there is no item here to arm");
    CHECK(step_fault({{.custom = "knight"}}).starts_with("step 1, custom: 'knight' is not"));
}

TEST_CASE("a bad combo, finale or extends is refused with its key") {
    const steps all{{.board = true}};
    CHECK(fault({.extends = "standard", .combos = {{{"row"}, {"moth"}, all}}}) ==
          "rules, combos, combo 1, of: 'moth' is not one of the book's specials");
    CHECK(fault({.extends = "standard", .combos = {{{"row"}, {}, all}}}) ==
          "rules, combos, combo 1, of: needs a special on each side");
    CHECK(fault({.extends = "standard", .combos = {{{"row"}, {"row"}}}}) ==
          "rules, combos, combo 1, effect: is missing or empty");
    CHECK(fault({.finale = "bomb"}) == "rules, finale: 'bomb' is not one of the book's specials");
    CHECK(fault({.points = {.layer = -1}}).starts_with("rules, points, layer: is -1"));
    CHECK(fault({.extends = "sweet"}).starts_with("rules, extends: 'sweet' is not one of standard, sweets"));
    CHECK(fault({.base = {{}, {}}}) == "rules, base: a book extends one other");
}

TEST_CASE("a bad key of a blocker is refused with its entry, even if the level does not use it") {
    const std::string pot = "rules, blockers, 'pot', ";
    CHECK(blocker_fault({"pot", blocker_place{3}}).starts_with(pot + "place: "));
    CHECK(blocker_fault({"pot", blocker_place::over, true}) ==
          pot + "falls: one that falls must lie in place of the item");
    CHECK(blocker_fault({.name = "pot", .swaps = true}) == pot + "swaps: only one that falls can be swapped");
    CHECK(blocker_fault({.name = "pot", .color = 8}).starts_with(pot + "color: is 8"));
    CHECK(blocker_fault({.name = "pot", .size = {0, 1}}).starts_with(pot + "size: is 0"));
    CHECK(blocker_fault({.name = "pot", .falls = true, .size = {2, 2}}).starts_with(pot + "size: a large blocker"));
    CHECK(blocker_fault({.name = "pot", .size = {2, 2}, .spreads = true}).starts_with(pot + "size: a large blocker"));
    CHECK(blocker_fault({.name = "pot", .leaves = "shard"}).starts_with(pot + "leaves: 'shard' is not one of"));
    CHECK(fault({.blockers = {{.name = "pot", .leaves = "shed"}, {.name = "shed", .size = {2, 2}}}}) ==
          pot + "leaves: what it leaves must have its size, or one cell");
    CHECK(blocker_fault({.name = "pot", .effect = {{.again = {{.rows = 1}}}}}) ==
          pot + "effect, step 1, again: there is no item here to arm");
}

template <std::regular Entry>
std::vector<Entry> numbered(int count) {
    std::vector<Entry> entries;
    entries.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) entries.push_back({"piece" + std::to_string(i)});
    return entries;
}

template <std::copyable Entry>
std::vector<Entry> times(int count, const Entry& each) {
    return std::vector<Entry>(static_cast<std::size_t>(count), each);
}

std::string marks(int count) { return std::string(static_cast<std::size_t>(count), 'X'); }

/// The limit itself is accepted, and one more gets an error that names the key and the limit.
void check_limit(int limit, std::string_view key, const std::function<std::string(int)>& fault_at, int step = 1) {
    CAPTURE(key);
    CHECK(fault_at(limit) == "no error");
    const std::string message = fault_at(limit + step);
    CAPTURE(message);
    CHECK(message.find(key) != std::string::npos);
    CHECK(message.find(std::to_string(limit)) != std::string::npos);
}

TEST_CASE("a book may reach each limit on its entries, and not pass it") {
    check_limit(27, "specials", [](int count) { return fault({.specials = numbered<special_traits>(count)}); });
    check_limit(256, "blockers", [](int count) { return fault({.blockers = numbered<blocker_traits>(count)}); });
    check_limit(1024, "combos", [](int count) {
        return fault(
            {.specials = {{"moth"}}, .combos = times(count, special_combo{{"moth"}, {"moth"}, {{.rows = 1}}})});
    });
    check_limit(16, "extends", [](int count) {
        rule_book book;
        for (int i = 1; i < count; ++i) book = {.base = {book}};
        return fault(book);
    });
    check_limit(16, "blockers", [](int count) {
        return message_of(game::start({.grid = grid(4, "...."),
                                       .blockers = numbered<blocker_grid>(count),
                                       .rules = rule_book{.blockers = numbered<blocker_traits>(count)}}));
    });
}

TEST_CASE("a special may reach each limit, and not pass it") {
    const auto made_by = [](std::vector<grid> pictures) { return special_fault({"moth", 0, std::move(pictures)}); };
    check_limit(32, "made_by", [&](int count) { return made_by(times(count, grid{"XXXX"})); });
    check_limit(9, "made_by", [&](int side) { return made_by({{marks(side)}}); });
    check_limit(5, "made_by", [&](int side) { return made_by({{marks(side - 2) + ".X"}}); });
    check_limit(127, "timer", [](int moves) { return special_fault({.name = "moth", .timer = moves}); });
    check_limit(1'000'000, "points", [](int points) { return special_fault({.name = "moth", .points = points}); });
    check_limit(1'000'000, "points", [](int points) { return fault({.points = {.item = points}}); });
}

TEST_CASE("an effect may reach each limit, and not pass it") {
    const effect_step row{.rows = 1};
    check_limit(63, "area", [](int side) { return step_fault({{.area = times(side, marks(side))}}); }, 2);
    check_limit(1024, "seek", [](int cells) { return step_fault({{.seek = cells}}); });
    check_limit(64, "step", [&](int count) { return step_fault({{.seek = 1, .then = times(count - 1, row)}}); });
    check_limit(8, "then", [&](int depth) {
        steps effect{row};
        for (int i = 1; i < depth; ++i) effect = {{.seek = 1, .then = effect}};
        return step_fault(effect);
    });
    check_limit(63, "again", [&](int count) {
        return fault(
            {.specials = {{"moth"}}, .combos = times(count, special_combo{{"moth"}, {"moth"}, {{.again = {row}}}})});
    });
}

TEST_CASE("a book at its limits plays: the last kind, the last blocker and the longest timer") {
    rule_book book{
        .extends = "standard", .specials = numbered<special_traits>(27), .blockers = numbered<blocker_traits>(16)};
    for (special_traits& each : book.specials) each.name += 's';
    book.specials.back() = {.name = "moth", .letter = 'M', .effect = {{.area = times(63, marks(63))}}, .timer = 127};
    book.blockers.back().hit_by.blast = true;
    level rules{.blockers = numbered<blocker_grid>(16), .items = rows("..M."), .rules = book};
    rules.blockers.back().layers = rows("...9");
    game current = tapping(rules, "001.");
    must(current.play({{0, 0}}));
    CHECK(current.board()[{2, 0}].item == item{1, item_kind{31}, 126});
    CHECK(after(current, {{2, 0}}) == "777B");
    CHECK(layers(current, blocker_id{19}) == "...8");
}

} // namespace book_test
