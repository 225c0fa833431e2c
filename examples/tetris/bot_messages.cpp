// Reads and writes the protocol's positions and moves, and follows the game that they describe.
#include "tetris/bot_messages.hpp"

#include "terminal/console.hpp"
#include "terminal/text.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace tetris_program::protocol {
namespace {

// The protocol's words, in the order of `orientation` and of `spin`.
constexpr std::array<std::string_view, 4> orientation_words{"north", "east", "south", "west"};
constexpr std::array<std::string_view, 3> spin_words{"none", "mini", "full"};

[[noreturn]] void refuse(const std::string& key, const std::string& cause) {
    throw terminal::bad_input(key + " " + cause);
}

int number_in(const json& object, const char* key, int least, int most) {
    const json& value = member(object, key);
    if (!value.is_number_integer() || value < least || value > most)
        refuse(key, terminal::join("must be a whole number from ", least, " to ", most));
    return value.get<int>();
}

/// Which of some words a member is, in either letter case.
std::size_t word_in(const json& object, const char* key, std::span<const std::string_view> words, const char* cause) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (terminal::same_letters(words[i], text_of(member(object, key)))) return i;
    }
    refuse(key, cause);
}

/// Empty unless the randomizer is a bag of seven.
std::vector<piece> read_bag(const json& randomizer) {
    std::vector<piece> bag;
    if (member(randomizer, "type") != "seven_bag" || member(randomizer, "bag_state").is_null()) return bag;
    if (!member(randomizer, "bag_state").is_array()) refuse("bag_state", "must be a list of pieces");
    for (const json& each : member(randomizer, "bag_state")) {
        const piece left = read_piece(each, "bag_state");
        if (std::ranges::count(bag, left) == 0) bag.push_back(left);
    }
    return bag;
}

json write_pieces(std::span<const piece> pieces) {
    json list = json::array();
    for (const piece each : pieces) list.push_back(write_piece(each));
    return list;
}

} // namespace

const json& member(const json& object, const char* key) {
    static const json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

std::string text_of(const json& value) { return value.is_string() ? value.get<std::string>() : ""; }

piece read_piece(const json& value, const char* key) {
    const std::string letter = text_of(value);
    const auto found = letter.size() == 1 ? tetrominoes.find(letter[0]) : std::nullopt;
    if (!found) refuse(key, "must be one of I, O, Z, S, T, J and L");
    return *found;
}

json write_piece(piece which) { return std::string(1, tetrominoes[which].letter); }

placement read_move(const json& move) {
    const json& where = member(move, "location");
    const auto facing = static_cast<orientation>(
        word_in(where, "orientation", orientation_words, "must be north, east, south or west"));
    const auto kind = member(move, "spin").is_null()
                          ? spin::none
                          : static_cast<spin>(word_in(move, "spin", spin_words, "must be none, mini or full"));
    return {{read_piece(member(where, "type"), "type"),
             facing,
             {number_in(where, "x", 0, 9), number_in(where, "y", 0, 39)}},
            kind};
}

json write_move(const placement& move) {
    const auto [which, facing, center] = move.location;
    const json where{{"type", write_piece(which)},
                     {"orientation", orientation_words.at(static_cast<std::size_t>(facing))},
                     {"x", center.x},
                     {"y", center.y}};
    return {{"location", where}, {"spin", spin_words.at(static_cast<std::size_t>(move.spin))}};
}

situation read_start(const json& message, const settings& chosen) {
    const json& rows = member(message, "board");
    if (!rows.is_array() || rows.size() != 40) refuse("board", "must be 40 rows");
    field::board cells;
    int garbage_height = 0;
    for (int y = 0; const json& row : rows) {
        if (!row.is_array() || row.size() != 10) refuse("board", "row " + std::to_string(y) + " must be 10 cells");
        for (int x = 0; const json& cell : row) cells.set({x++, y}, !cell.is_null());
        garbage_height += garbage_height == y && std::find(row.begin(), row.end(), "G") != row.end() ? 1 : 0;
        ++y;
    }
    situation start{.field = field(cells),
                    .settings = chosen,
                    .bag = read_bag(member(message, "randomizer")),
                    .garbage_height = garbage_height};
    if (!member(message, "queue").is_array()) refuse("queue", "must be a list of pieces");
    for (const json& next : member(message, "queue")) start.queue.push_back(read_piece(next, "queue"));
    if (!member(message, "hold").is_null()) start.held = read_piece(member(message, "hold"), "hold");
    if (!member(message, "combo").is_null()) start.streak.combo = number_in(message, "combo", 0, 1'000'000);
    start.streak.back_to_back = member(message, "back_to_back") == true;
    return start;
}

json write_start(const situation& now, const std::string& rows) {
    const std::vector<std::string_view> drawn = terminal::split(rows, "/");
    json board = json::array();
    for (int y = 0; y < guideline.height; ++y) {
        json& row = board.emplace_back(json::array());
        for (int x = 0; x < guideline.width; ++x) {
            if (!now.field.solid({x, y})) {
                row.push_back(nullptr);
                continue;
            }
            const auto owner = tetrominoes.find(drawn.rbegin()[y][static_cast<std::size_t>(x)]);
            row.push_back(owner ? write_piece(*owner) : "G");
        }
    }
    return {{"type", "start"},
            {"hold", now.held ? write_piece(*now.held) : json()},
            {"queue", write_pieces(now.queue)},
            {"combo", now.streak.combo},
            {"back_to_back", now.streak.back_to_back},
            {"board", board},
            {"randomizer", {{"type", "seven_bag"}, {"bag_state", write_pieces(now.bag)}}}};
}

situation after_move(situation now, const placement& move) {
    if (now.queue.empty()) refuse("move", "comes when no piece is known");
    if (!now.field.fits(move.location)) refuse("move", "does not fit on the board");
    const piece current = now.queue[0];
    now.queue.erase(now.queue.begin());
    if (move.location.piece != current) {
        if (!now.held && !now.queue.empty()) {
            now.held = now.queue[0];
            now.queue.erase(now.queue.begin());
        }
        if (std::exchange(now.held, current) != move.location.piece)
            refuse("move", "is of a piece that is neither in play nor brought by a hold");
    }
    const field::board full_rows = (now.field.cells() | field::cells_of(move.location)).full_rows();
    now.garbage_height -= (full_rows & field::board::rectangle({}, 1, now.garbage_height)).count();
    const int lines = now.field.lock(move.location);
    score_lock(now.settings.scoring, {lines, move.spin, now.field.cells().none()}, 1, now.streak);
    return now;
}

void add_piece(situation& now, piece next) {
    now.queue.push_back(next);
    if (std::erase(now.bag, next) == 0) {
        now.bag.clear(); // it was not known, or was wrong
    } else if (now.bag.empty()) {
        for (int i = 0; i < tetrominoes.size(); ++i) now.bag.push_back(static_cast<piece>(i));
    }
}

} // namespace tetris_program::protocol
