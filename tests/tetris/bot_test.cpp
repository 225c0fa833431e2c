// The bot: it plays the real game, and says what it has found.
#include "tetris/rule_sets.hpp"

#include <cellfall/tetris/bot.hpp>
#include <cellfall/tetris/stack_measures.hpp>
#include <cellfall/tetris/weights_file.hpp>

#include <set>

namespace bot_test {
using namespace testing;

field stack_of(const std::string& row, int count) {
    std::string rows = row;
    while (--count > 0) rows += "/" + row;
    return must(parse_field<guideline>(rows)).field();
}

std::vector<piece> pieces(std::string_view letters) { return must(parse_queue(guideline, letters)); }

template <const rules& Rules>
std::vector<ranked_move> ranked(const basic_situation<Rules>& seen, const bot_options& options) {
    bot_search<Rules> bot(options);
    bot.think_about(seen);
    bot.advance({});
    return bot.moves();
}

TEST_CASE("the bot attacks with spins, under garbage") {
    game played(3);
    int spins = 0;
    while (played.pieces() < 200) {
        const auto move = suggest(played, {10'000});
        REQUIRE(move);
        const outcome locked = must(played.play(*move));
        spins += locked.placement.spin == spin::full && locked.lines > 0 ? 1 : 0;
        if (played.pieces() % 10 == 0) played.receive_garbage(3);
    }
    CHECK(played.attack() >= 100);
    CHECK(spins >= 10);
}

TEST_CASE("near the top the bot gives a legal move or none, and with no time it still answers") {
    random_generator random(12);
    int without_move = 0;
    for (int round = 0; round < 200; ++round) {
        game played(random.next(), {}, painted_field(random_field(guideline, random, 30).as_field<guideline>()));
        if (round % 2 == 0) played.tap(key::hold);
        const auto move = suggest(played, {.nodes = 2000, .time = search::seconds(0)});
        if (move) must(played.play(*move));
        CHECK((move ? played.state() != game_state::lock_out : true));
        without_move += move ? 0 : 1;
    }
    CHECK((without_move > 0 && without_move < 100));
}

TEST_CASE("the bot clears rather than let waiting garbage end its game") {
    const situation seen{.field = stack_of("XXXXXXXXX_", 14), .queue = pieces("OITSZL"), .incoming_garbage = 8};
    CHECK(to_text(guideline, suggest(seen, {20'000}).value_or(placement{})) == "I:east:9,2");
}

/// The game itself is the judge.
template <const rules& Rules>
bool survives(basic_game<Rules> played, const placement& move) {
    return played.play(move) && !played.over();
}

template <const rules& Rules>
void check_survival() {
    random_generator random(15);
    int narrow_escapes = 0;
    for (int round = 0; round < 600; ++round) {
        auto played = basic_game<Rules>::starting_from(
            {.field = random_field(Rules, random, 24).template as_field<Rules>(),
             .held = round % 3 == 0 ? std::nullopt : std::optional(static_cast<piece>(random.below(7))),
             .can_hold = round % 5 != 0,
             .incoming_garbage = random.below(12)},
            random.next());
        played.receive_garbage(random.below(5)); // under the league's rules, this cannot rise yet
        int safe = 0;
        int fatal = 0;
        for (const piece each : {played.current().piece, played.held().value_or(played.previews()[0])}) {
            for (const placement& move : placements(played.field(), each, {.higher_spawn = true}))
                ++(survives(played, move) ? safe : fatal);
        }
        if (safe == 0) continue;
        narrow_escapes += fatal > safe ? 1 : 0;
        CHECK(survives(played, suggest(played, {round % 2 == 0 ? 1U : 3000U}).value_or(placement{})));
    }
    CHECK(narrow_escapes >= 10);
}

TEST_CASE("the bot never loses at once where some placement survives") {
    check_survival<guideline>();
    check_survival<league>();
}

TEST_CASE("the bot plays on from the higher spawn") {
    const game played = game::starting_from({.field = stack_of("____X_____", 20), .queue = pieces("IOT")});
    CHECK(survives(played, suggest(played, {500}).value_or(placement{})));
}

TEST_CASE("ranked moves are distinct and in order, and each plan can be played, also as garbage rises") {
    random_generator random(16);
    for (int round = 0; round < 20; ++round) {
        game played =
            game::starting_from({.field = random_field(guideline, random, 8).as_field<guideline>()}, random.next());
        played.receive_garbage(round % 4);
        const auto moves = ranked(situation_of(played), {.limit = {5000}, .ranked_moves = 6});
        REQUIRE(moves.size() == 6);
        CHECK(std::ranges::is_sorted(moves, std::ranges::greater(), &ranked_move::value));
        std::set<placement> firsts;
        for (const ranked_move& each : moves) {
            firsts.insert(each.move);
            CHECK((!each.loses && each.line.size() >= 5 && each.line[0] == each.move));
            if (round % 4 != 0) continue; // a piece might fall into the garbage's hole
            game copy = played;
            for (const placement& move : each.line) must(copy.play(move));
        }
        CHECK(firsts.size() == 6);
    }
    const situation seen{.field = stack_of("XXXXX_XXXX/XXXXXX_XXX", 1), .queue = pieces("OOOO"), .incoming_garbage = 3};
    game played = game::starting_from(seen);
    const ranked_move best = ranked(seen, {.limit = {2000}})[0];
    for (const placement& move : best.line) must(played.play(move));
    CHECK(played.incoming_garbage() == 0);
}

TEST_CASE("a budget of nodes gives one answer, on any threads and in any slices") {
    const situation seen = situation_of(game(4));
    const bot_options options{.limit = {60'000}, .ranked_moves = 3};
    const auto whole = ranked(seen, options);
    CHECK(ranked(seen, {.limit = options.limit, .ranked_moves = 3, .threads = 3}) == whole);
    bot_search<guideline> sliced(options);
    sliced.think_about(seen);
    int slices = 0;
    for (; !sliced.finished(); ++slices) {
        CHECK(sliced.moves().size() == 3);
        sliced.advance({1000});
    }
    CHECK(sliced.moves() == whole);
    CHECK((slices > 5 && sliced.nodes() > 40'000 && sliced.nodes() < 80'000));
}

TEST_CASE("a bot that is given a new situation in the middle of a depth forgets the old one") {
    const bot_options options{.limit = {60'000}, .ranked_moves = 3};
    const situation seen{.field = stack_of("XXXXXXXX__", 9), .queue = pieces("OSZL")};
    for (const std::uint64_t nodes : {2000U, 9000U, 20'000U}) {
        bot_search<guideline> bot(options);
        bot.think_about(situation_of(game(4)));
        bot.advance({nodes});
        bot.think_about(seen);
        bot.advance({});
        CHECK(bot.moves() == ranked(seen, options));
    }
}

TEST_CASE("a game shows what is left in its bag") {
    for (const int previews : {0, 1, 5}) {
        game played(8, settings{.previews = previews});
        const std::vector<piece> dealt = deal(guideline, 8, 28);
        for (int unseen = 1 + previews; played.pieces() < 9; ++unseen) {
            const std::vector<piece> left(dealt.begin() + unseen, dealt.begin() + (unseen / 7 + 1) * 7);
            CHECK(std::ranges::is_permutation(played.bag(), left));
            played.tap(key::hard_drop);
        }
    }
    CHECK(game(8, settings{.dealing = dealing::uniform}).bag().empty());
}

TEST_CASE("the bot keeps a well open for an I that the bag must soon give, and not for one that it cannot") {
    situation seen{.field = stack_of("XXXXXXXXX_", 4), .queue = pieces("O"), .settings = {.hold = false}};
    const auto value_with = [&](std::string_view bag) {
        seen.bag = pieces(bag);
        return ranked(seen, {})[0].value;
    };
    CHECK(value_with("I") > value_with(""));
    CHECK(value_with("") > value_with("SZ"));
}

TEST_CASE("the bot goes on from its last plan") {
    // Once it is blind, it builds towers, and only the plan that it has kept can clear four rows.
    bool blind = false;
    const auto judge = [&](const child_batch<10, 40>& children, std::span<std::int64_t> worth) {
        const auto measured = measure_stacks<stack_feature_set{stack_feature::holes}>(children.cells());
        for (int lane = 0; lane < children.size(); ++lane)
            worth[static_cast<std::size_t>(lane)] = blind ? 500 * children.placement(lane).location.center.y
                                                          : -1000 * measured.amount(stack_feature::holes, lane) -
                                                                500 * children.placement(lane).location.center.y;
    };
    const bot_options options{.limit = {3000}, .weights = {.four_rows = 100'000}};
    game played = game::starting_from(
        {.field = stack_of("XXXXX_____", 4), .queue = pieces("OOOOIZSZ"), .settings = {.hold = false}});
    bot_search<guideline> bot(options, judge);
    bot.think_about(situation_of(played));
    bot.advance({});
    const ranked_move plan = bot.moves()[0];
    must(played.play(plan.move));
    blind = true;
    CHECK(bot.suggest(situation_of(played)) == plan.line[1]);
    CHECK(bot.moves()[0].value > 50'000);
    bot_search<guideline> fresh(options, judge);
    CHECK(fresh.suggest(situation_of(played)) != plan.line[1]);
}

TEST_CASE("weights and an evaluation of one's own change the play") {
    const situation seen{.field = stack_of("XXXXXXXXX_", 5), .queue = pieces("I"), .settings = {.hold = false}};
    const auto clears = [&](bot_search<guideline> bot) { return field(seen.field).lock(bot.suggest(seen)->location); };
    CHECK(clears(bot_search<guideline>({.weights = {.four_rows = 50'000}})) == 4);
    CHECK(clears(bot_search<guideline>({.weights = {.four_rows = -50'000}})) == 0);
    const auto full_is_good = [](const child_batch<10, 40>& children, std::span<std::int64_t> worth) {
        for (int lane = 0; lane < children.size(); ++lane)
            worth[static_cast<std::size_t>(lane)] = 10'000LL * children.cells().get(lane).count();
    };
    CHECK(clears(bot_search<guideline>({.weights = {.four_rows = 50'000}}, full_is_good)) == 0);
}

TEST_CASE("the bot uses the rules' own spins") {
    league_game played(5);
    bot_search<league> bot({.limit = {4000}});
    int other_spins = 0;
    while (played.pieces() < 150) {
        const outcome locked = must(played.play(bot.suggest(situation_of(played)).value_or(placement{})));
        const bool spun = locked.placement.spin != spin::none && locked.lines > 0;
        other_spins += spun && locked.placement.location.piece != piece::t ? 1 : 0;
    }
    CHECK(other_spins >= 3);
}

TEST_CASE("weights go to text and back, as people type them too") {
    bot_weights changed;
    for (int i = 0; const named_weight& each : bot_weight_names) changed.*each.member = 7 * i++ - 100;
    CHECK(must(parse_weights(to_text(changed))) == changed);
    CHECK(std::size(bot_weight_names) * sizeof(int) == sizeof(bot_weights));
    CHECK(must(parse_weights("\xEF\xBB\xBF# mine\r\n\r\nHoles = -5 # fewer\r\n  wasted-t:\t+7\r\n\"attack\",3")) ==
          bot_weights{.holes = -5, .attack = 3, .wasted_t = 7});
    CHECK(message_of(parse_weights("holes 1\nhols 2")) == "line 2: 'hols' is not the name of a weight");
    CHECK(message_of(parse_weights("holes 1\n\nholes 2")) == "line 3, holes: was already given on line 1");
    CHECK(message_of(parse_weights("# nothing")) == "names no weight");
    for (const std::string value : {"1.5", "1,000", "100001", ""}) {
        CHECK(message_of(parse_weights("holes " + value)) ==
              "line 1, holes: takes one whole number from -100000 to 100000, not '" + value + "'");
    }
}

} // namespace bot_test
