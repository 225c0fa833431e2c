// Reads and writes the protocol's messages, and follows the game that they describe.
#include "tetris/bot_protocol.hpp"

#include "terminal/console.hpp"
#include "terminal/text.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <span>

namespace tetris_program {
namespace {

using nlohmann::json;

// The protocol's words, in the order of `orientation` and of `spin`.
constexpr std::array<std::string_view, 4> orientation_words{"north", "east", "south", "west"};
constexpr std::array<std::string_view, 3> spin_words{"none", "mini", "full"};

[[noreturn]] void refuse(const std::string& key, const std::string& cause) {
    throw terminal::bad_input(key + " " + cause);
}

const json& member(const json& object, const char* key) {
    static const json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

std::string text_of(const json& value) { return value.is_string() ? value.get<std::string>() : ""; }

int number_in(const json& object, const char* key, int least, int most) {
    const json& value = member(object, key);
    if (!value.is_number_integer() || value < least || value > most)
        refuse(key, terminal::join("must be a whole number from ", least, " to ", most));
    return value.get<int>();
}

piece piece_of(const json& value, const char* key) {
    const std::string letter = text_of(value);
    const auto found = letter.size() == 1 ? tetrominoes.find(letter[0]) : std::nullopt;
    if (!found) refuse(key, "must be one of I, O, Z, S, T, J and L");
    return *found;
}

situation read_start(const json& message) {
    const json& rows = member(message, "board");
    if (!rows.is_array() || rows.size() != 40) refuse("board", "must be 40 rows");
    field::board cells;
    for (int y = 0; const json& row : rows) {
        if (!row.is_array() || row.size() != 10) refuse("board", "row " + std::to_string(y) + " must be 10 cells");
        for (int x = 0; const json& cell : row) cells.set({x++, y}, !cell.is_null());
        ++y;
    }
    situation start{.field = field(cells)};
    if (!member(message, "queue").is_array()) refuse("queue", "must be a list of pieces");
    for (const json& next : member(message, "queue")) start.queue.push_back(piece_of(next, "queue"));
    if (!member(message, "hold").is_null()) start.held = piece_of(member(message, "hold"), "hold");
    if (!member(message, "combo").is_null()) start.streak.combo = number_in(message, "combo", 0, 1'000'000);
    start.streak.back_to_back = member(message, "back_to_back") == true;
    return start;
}

/// Which of some words a member is, in either letter case.
std::size_t word_in(const json& object, const char* key, std::span<const std::string_view> words, const char* cause) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (terminal::same_letters(words[i], text_of(member(object, key)))) return i;
    }
    refuse(key, cause);
}

placement read_move(const json& move) {
    const json& where = member(move, "location");
    const auto facing = static_cast<orientation>(
        word_in(where, "orientation", orientation_words, "must be north, east, south or west"));
    const auto kind = member(move, "spin").is_null()
                          ? spin::none
                          : static_cast<spin>(word_in(move, "spin", spin_words, "must be none, mini or full"));
    return {
        {piece_of(member(where, "type"), "type"), facing, {number_in(where, "x", 0, 9), number_in(where, "y", 0, 39)}},
        kind};
}

json write_move(const placement& move) {
    const auto [which, facing, center] = move.location;
    const json where{{"type", std::string(1, tetrominoes[which].letter)},
                     {"orientation", orientation_words.at(static_cast<std::size_t>(facing))},
                     {"x", center.x},
                     {"y", center.y}};
    return {{"location", where}, {"spin", spin_words.at(static_cast<std::size_t>(move.spin))}};
}

/// The front end is the judge of what can be reached, so the piece need only fit.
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
    const int lines = now.field.lock(move.location);
    score_lock(now.settings.scoring, {lines, move.spin}, 1, now.streak);
    return now;
}

} // namespace

std::string bot_protocol::greeting() {
    return json{{"type", "info"},
                {"name", "cellfall"},
                {"version", version},
                {"author", "The cellfall authors"},
                {"features", json::array()}}
        .dump();
}

result<std::string> bot_protocol::answer(std::string_view line) {
    if (line.size() > max_line_bytes) return error{"", "is longer than the limit of 65,536 bytes"};
    if (terminal::trim(line).empty()) return std::string();
    const json message = json::parse(line, nullptr, false);
    const std::string type = text_of(member(message, "type"));
    if (type.empty()) return error{"", "is not a JSON object with a type"};
    try {
        if (type == "rules") return json{{"type", "ready"}}.dump();
        if (type == "start") game_ = read_start(message);
        if (type == "stop") game_.reset();
        if (type == "quit") quit_ = true;
        if (type == "play" && game_) game_ = after_move(*game_, read_move(member(message, "move")));
        if (type == "new_piece" && game_) game_->queue.push_back(piece_of(member(message, "piece"), "piece"));
    } catch (const terminal::bad_input& failure) {
        return error{type, failure.what()};
    }
    if (type != "suggest") return std::string();
    // Even with no game it answers, so that a front end never waits for ever.
    const auto best = game_ ? think_(*game_) : std::nullopt;
    return json{{"type", "suggestion"}, {"moves", best ? json::array({write_move(*best)}) : json::array()}}.dump();
}

} // namespace tetris_program
