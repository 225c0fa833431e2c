// The bot command: the protocol on standard input and output.
#include "terminal/console.hpp"
#include "terminal/line_reader.hpp"
#include "tetris/bot_messages.hpp"
#include "tetris/bot_protocol.hpp"
#include "tetris/bot_setup.hpp"

#include <chrono>

namespace tetris_program {
namespace {

/// Thinks about each position of a front end's game once.
template <const rules& Rules>
class served_bot {
public:
    served_bot(const bot_options& options, kick_rules kicks) : bot_(options), kicks_(std::move(kicks)) {}

    /// Returns whether there is more to think.
    bool think(const bot_protocol& game, search::budget slice) {
        if (game.position() == nullptr) return false;
        if (std::exchange(position_, game.changes()) != game.changes()) {
            auto seen = protocol::recast<Rules>(*game.position());
            seen.kicks = kicks_;
            earlier_nodes_ = bot_.nodes();
            bot_.think_about(seen);
        }
        bot_.advance(slice);
        return !bot_.finished();
    }

    [[nodiscard]] suggestion suggest(const bot_protocol& game) {
        think(game, {});
        suggestion found{.nodes = bot_.nodes() - earlier_nodes_};
        for (const ranked_move& each : bot_.moves()) {
            found.moves.push_back(each.move);
            found.depth = std::max(found.depth, static_cast<int>(each.line.size()));
        }
        return found;
    }

private:
    bot_search<Rules> bot_;
    kick_rules kicks_;
    std::uint64_t position_ = 0;
    std::uint64_t earlier_nodes_ = 0;
};

template <const rules& Rules>
void serve(const bot_command_options& options) {
    using std::chrono::milliseconds;
    bot_options chosen = read_bot_options(options, options.weights);
    chosen.ranked_moves = 5;
    chosen.threads = options.search_threads;
    served_bot<Rules> bot(chosen, read_start<Rules>(options).kicks);
    bot_protocol game([&](const situation& /*seen*/) { return bot.suggest(game); }, Rules.settings);
    terminal::line_reader input(0, protocol::max_line_bytes);
    terminal::print(bot_protocol::greeting() + "\n");
    // Against the clock it thinks while the front end waits. By nodes alone it does not, so that its games repeat.
    bool pondering = false;
    for (std::int64_t number = 0; !game.has_quit() && !input.ended();) {
        const auto line = input.next(milliseconds(pondering ? 0 : -1));
        pondering = options.time && (line || bot.think(game, {.time = milliseconds(1)}));
        if (!line) continue;
        const result<std::string> reply = game.answer(*line);
        const std::string place = "line " + std::to_string(++number);
        if (!reply) terminal::complain("cellfall-tetris: ignored " + reply.error().within(place).message());
        if (reply && !reply->empty()) terminal::print(*reply + "\n");
    }
}

} // namespace

int run_bot(const bot_command_options& options) {
    if (options.weights == "-" || options.kicks == "-")
        throw terminal::bad_input("the bot cannot read a file from standard input, which is for the protocol");
    options.rules == "league" ? serve<league>(options) : serve<guideline>(options);
    return 0;
}

} // namespace tetris_program
