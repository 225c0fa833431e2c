// The tiles. Each colour has a symbol too, so that the game needs no colour to be played.
#include "match3/looks.hpp"

#include "terminal/console.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>
#include <utility>

namespace match3_program {
namespace {

struct symbol {
    std::string_view unicode;
    std::string_view ascii = unicode;

    [[nodiscard]] std::string on(const canvas& page) const { return std::string(page.either(unicode, ascii)); }
};

struct color_look {
    const char* name;
    symbol sign;
    color ink;
    color face;
    color lip;
};

const color_look& look_of(int index) {
    static constexpr std::array<color_look, max_colors> all{{
        {"red", {"♥", "@"}, color::white, color::red, color::dark_red},
        {"green", {"♣", "&"}, color::black, color::green, color::dark_green},
        {"yellow", {"★", "$"}, color::black, color::yellow, color::dark_yellow},
        {"blue", {"●", "O"}, color::white, color::blue, color::dark_blue},
        {"purple", {"◆", "X"}, color::white, color::purple, color::dark_purple},
        {"cyan", {"▲", "A"}, color::black, color::cyan, color::dark_cyan},
        {"orange", {"■", "H"}, color::black, color::orange, color::dark_orange},
        {"pink", {"♠", "Z"}, color::black, color::pink, color::dark_pink},
    }};
    return all.at(static_cast<std::size_t>(std::clamp(index, 0, max_colors - 1)));
}

/// What lies either side of a piece's colour or letter, and what lies between if it has neither.
struct frame {
    symbol left;
    symbol middle;
    symbol right;
    symbol mark = left; ///< Stands for it in a compact cell.
    color ink = color::black;
    color face = color::white;
    color lip = color::gray;
};

const frame& frame_of(const special_traits& special) {
    static constexpr frame bursts_twice{{"{"}, {"*"}, {"}"}, {"}"}};
    static constexpr frame seeks{{"«", "<"}, {"*"}, {"»", ">"}, {"»", ">"}};
    static constexpr frame takes_color{{"✶", "*"}, {"✶", "*"}, {"✶", "*"}, {"✶", "%"}};
    static constexpr frame cross{{"╬", "+"}, {"╬", "+"}, {"╬", "+"}};
    static constexpr frame row{{"═", "="}, {"═", "="}, {"═", "="}, {"↔", "-"}};
    static constexpr frame column{{"║", "|"}, {"║", "|"}, {"║", "|"}, {"↕", "|"}};
    static constexpr frame bursts{{"("}, {"*"}, {")"}, {"*"}};
    static constexpr frame idle{{"'"}, {"'"}, {"'"}};
    const auto any = [&](auto test) { return std::ranges::any_of(special.effect, test); };
    const bool rows = any([](const effect_step& step) { return step.rows.has_value(); });
    const bool columns = any([](const effect_step& step) { return step.columns.has_value(); });
    if (any([](const effect_step& step) { return !step.again.empty(); })) return bursts_twice;
    if (any([](const effect_step& step) { return step.seek.has_value(); })) return seeks;
    if (any([](const effect_step& step) { return step.color || step.board; })) return takes_color;
    if (rows) return columns ? cross : row;
    if (columns) return column;
    return special.effect.empty() ? idle : bursts;
}

/// In the order of the built-in blockers' numbers.
constexpr std::array<frame, 4> stock_frames{{
    {{"~"}, {"~"}, {"~"}, {"~"}, color::frost, color::ice},
    {{"░", "#"}, {"░", "#"}, {"░", "#"}, {"░", "#"}, color::black, color::gray, color::shadow},
    {{":"}, {":"}, {":"}, {":"}, color::white, color::plum},
    {{"["}, {"▼", "V"}, {"]"}, {"▼", "V"}, color::white, color::dark_orange, color::dark_yellow},
}};

const frame& stock_frame(blocker_id blocker) { return stock_frames.at(static_cast<std::size_t>(blocker)); }

const frame& frame_of(const blocker_traits& blocker) {
    static constexpr frame endless{{"∞", "\""},  {},           {"∞", "\""},  {"∞", "\""},
                                   color::white, color::frost, color::shadow};
    static constexpr frame spreads{{"≈", "%"}, {}, {"≈", "%"}, {"≈", "%"}, color::tan, color::cocoa, color::brown};
    static constexpr frame stops{{"×", "x"}, {}, {"×", "x"}, {"×", "x"}, color::white, color::shadow, color::black};
    static constexpr frame falls{{"╭", "/"}, {}, {"╮", "\\"}, {"╭", "/"}, color::black, color::ice, color::frost};
    if (blocker.place == blocker_place::over) return stock_frame(blocker_id::ice);
    if (blocker.place == blocker_place::under) return stock_frame(blocker_id::jelly);
    if (blocker.hit_by.exit) return stock_frame(blocker_id::collectible);
    if (blocker.endless) return endless;
    if (blocker.spreads) return spreads;
    if (blocker.stops_lines) return stops;
    return blocker.falls ? falls : stock_frame(blocker_id::stone);
}

/// The first letter of `wishes`, or else of the alphabet, that is not yet `taken`. The ASCII colours' are never given.
std::string free_letter(const std::string& wishes, std::string& taken) {
    for (const char wish : wishes + "BCDEFGIJKLMNPQRSTUVWY") {
        const auto code = static_cast<unsigned char>(wish);
        if (code > 'z' || std::isalpha(code) == 0) continue;
        for (const int form : {std::toupper(code), std::tolower(code)}) {
            const auto letter = static_cast<char>(form);
            if ((taken + "OXAHZ").find(letter) != std::string::npos) continue;
            taken += letter;
            return {letter};
        }
    }
    return "?";
}

/// A blocker of the book's own mostly has another face than the built-in one whose frame it shares.
void recolor(tile& look, const blocker_traits& blocker, const frame& around) {
    const auto paint = [&](color ink, color face, color lip) {
        look.ink = ink;
        look.face = face;
        look.lip = lip;
    };
    if (&around == &stock_frame(blocker_id::ice)) paint(color::black, color::tan, color::tan);
    if (&around == &stock_frame(blocker_id::jelly)) paint(color::white, color::dark_green, color::dark_green);
    if (&around == &stock_frame(blocker_id::stone)) paint(color::black, color::tan, color::brown);
    if (blocker.color) paint(color::white, look_of(*blocker.color).lip, color::brown);
}

void add_alarm(tile& look, item what, const std::string& sign) {
    const int moves = what.timer;
    if (what.armed) {
        look.alarm = "!!!";
        look.compact = sign + "!";
    } else if (moves > 0) {
        look.alarm = join(moves < 100 ? " " : "", moves, moves < 10 ? " " : "");
        if (moves < 10) look.compact = join(sign, moves);
    }
    look.urgent = what.armed || moves <= 3;
}

} // namespace

looks::looks(const board& cells, const canvas& page) : cells_(cells), page_(page) {
    std::string taken;
    std::set<std::pair<const frame*, int>> seen;
    for (const special_traits& each : cells.specials()) {
        const bool is_special = !each.name.empty() && !special_letters_.empty();
        const bool repeats = is_special && !seen.insert({&frame_of(each), each.colored ? 1 : 0}).second;
        const bool lettered = is_special && !each.colored && std::isalpha(static_cast<unsigned char>(each.letter)) != 0;
        special_letters_.push_back(repeats || lettered ? free_letter(each.letter + each.name, taken) : "");
    }
    taken.clear();
    seen.clear();
    for (const blocker_traits& each : cells.blockers()) {
        const std::size_t number = blocker_letters_.size();
        const bool stock = number < stock_frames.size() && &frame_of(each) == &stock_frames.at(number);
        const bool told = each.color ? seen.insert({&frame_of(each), *each.color}).second : stock;
        blocker_letters_.push_back(told ? "" : free_letter(each.name, taken));
    }
}

tile looks::of(item what) const {
    static constexpr color_look undecided{"", {"?"}, color::white, color::shadow, color::shadow};
    const color_look& hue = what.color == no_color ? undecided : look_of(what.color);
    std::string sign = hue.sign.on(page_);
    if (what.kind == item_kind::plain) return {" " + sign + " ", sign + " ", hue.ink, hue.face, hue.lip};

    const special_traits& special = cells_.special(what.kind);
    const frame& around = frame_of(special);
    const std::string& letter = special_letters_.at(static_cast<std::size_t>(what.kind));
    const std::string left = around.left.on(page_);
    const std::string right = around.right.on(page_);
    const std::string mark = around.mark.on(page_);
    tile look{left + sign + (letter.empty() ? right : letter), sign + (letter.empty() ? mark : letter), hue.ink,
              hue.face, hue.lip};
    if (!special.colored) {
        sign = letter.empty() ? around.middle.on(page_) : letter;
        look = {left + sign + right, letter.empty() ? left + right : letter + mark, around.ink, around.face,
                around.lip};
    }
    add_alarm(look, what, sign);
    return look;
}

tile looks::of(blocker_id blocker, int layers) const {
    const blocker_traits& traits = cells_.traits(blocker);
    const frame& around = frame_of(traits);
    const std::string mark = around.mark.on(page_);
    const std::string count = layers > 1 ? join(layers) : "";
    const auto counted_or = [&](const std::string& other) { return count.empty() ? other : count; };
    std::string sign = blocker_letters_.at(static_cast<std::size_t>(blocker));
    if (sign.empty() && traits.color) sign = look_of(*traits.color).sign.on(page_);

    tile look{.text = around.left.on(page_), .compact = "", .ink = around.ink, .face = around.face, .lip = around.lip};
    look.grain = mark;
    const bool in_place = traits.place == blocker_place::in_place;
    if (!sign.empty()) {
        look.text += sign + counted_or(around.right.on(page_));
        look.compact = in_place ? counted_or(mark) + sign : sign;
        recolor(look, traits, around);
        return look;
    }
    look.text += counted_or(around.middle.on(page_)) + around.right.on(page_);
    look.compact = in_place ? mark + counted_or(traits.falls ? " " : mark) : counted_or(mark);
    if (traits.place == blocker_place::under) {
        look.face = layers > 1 ? color::berry : around.face;
        look.by_floor = page_.can().colors && layers <= 2;
    }
    return look;
}

tile looks::of(const goal& wanted) const {
    if (wanted.type == "color") return of(item{wanted.color});
    if (wanted.type == "collect") return of(blocker_id::collectible);
    if (const auto kind = cells_.find_special(wanted.name); kind && wanted.type == "special") return sample(*kind);
    if (const auto blocker = cells_.find_blocker(wanted.type)) return of(*blocker);
    return {.text = " + ", .compact = "", .face = color::gray};
}

tile looks::sample(item_kind kind) const { return of(item{cells_.special(kind).colored ? 0 : no_color, kind}); }

std::string color_name(int index) { return look_of(index).name; }

void draw_named(canvas& page, point at, int width, const tile& look, std::string_view name, terminal::style style) {
    page.write(at.x, at.y, look.text, {look.ink, look.face});
    page.write_clipped(at.x + 4, at.y, width - 4, name, style);
}

} // namespace match3_program
