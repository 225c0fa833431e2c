// Answers a front end's messages.
#include "tetris/bot_protocol.hpp"

#include "terminal/console.hpp"
#include "terminal/text.hpp"
#include "tetris/bot_messages.hpp"

#include <utility>

namespace tetris_program {

std::string bot_protocol::greeting() {
    return protocol::json{{"type", "info"},
                          {"name", "cellfall"},
                          {"version", version},
                          {"author", "The cellfall authors"},
                          {"features", {"randomizer", "move_info"}}}
        .dump();
}

/// Garbage comes as a new start, which cannot say how long a back-to-back chain is.
void bot_protocol::start(situation given) {
    if (given.streak.back_to_back && given.queue == game_.queue && given.held == game_.held)
        given.streak.back_to_backs = game_.streak.back_to_backs;
    game_ = std::move(given);
    playing_ = true;
}

/// Even with no game it answers, so that a front end never waits for ever.
std::string bot_protocol::suggest() const {
    const suggestion found = playing_ ? think_(game_) : suggestion{};
    protocol::json moves = protocol::json::array();
    for (const placement& each : found.moves) moves.push_back(protocol::write_move(each));
    return protocol::json{
        {"type", "suggestion"}, {"moves", moves}, {"move_info", {{"nodes", found.nodes}, {"depth", found.depth}}}}
        .dump();
}

result<std::string> bot_protocol::answer(std::string_view line) {
    using namespace protocol;
    if (line.size() > max_line_bytes) return error{"", "is longer than the limit of 65,536 bytes"};
    if (terminal::trim(line).empty()) return std::string();
    const json message = json::parse(line, nullptr, false);
    const std::string type = text_of(member(message, "type"));
    if (type.empty()) return error{"", "is not a JSON object with a type"};
    if (type == "rules") return json{{"type", "ready"}}.dump();
    if (type == "suggest") return suggest();
    try {
        if (type == "start") start(read_start(message, settings_));
        if (type == "play" && playing_) game_ = after_move(game_, read_move(member(message, "move")));
        if (type == "new_piece" && playing_) add_piece(game_, read_piece(member(message, "piece"), "piece"));
    } catch (const terminal::bad_input& failure) {
        return error{type, failure.what()};
    }
    changes_ += type == "start" || type == "play" || type == "new_piece" ? 1U : 0U;
    playing_ = playing_ && type != "stop";
    quit_ = quit_ || type == "quit";
    return std::string();
}

} // namespace tetris_program
