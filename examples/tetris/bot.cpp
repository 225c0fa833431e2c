// The bot command: the protocol on standard input and output.
#include "terminal/console.hpp"
#include "tetris/advice.hpp"
#include "tetris/bot_commands.hpp"
#include "tetris/bot_protocol.hpp"

#include <cstdio>

namespace tetris_program {
namespace {

/// Keeps no more of a line than it takes to see that it is too long. Nothing at the end of the input.
std::optional<std::string> read_message() {
    std::string line;
    for (int c = std::getchar(); c != '\n'; c = std::getchar()) {
        if (c == EOF) return line.empty() ? std::nullopt : std::optional(line);
        if (line.size() <= bot_protocol::max_line_bytes) line += static_cast<char>(c);
    }
    return line;
}

} // namespace

int run_bot(std::optional<std::int64_t> nodes) {
    bot_protocol protocol([&](const situation& seen) {
        return advise(seen, static_cast<std::uint64_t>(nodes.value_or(default_bot_nodes)));
    });
    terminal::print(bot_protocol::greeting() + "\n");
    for (std::int64_t number = 1; !protocol.has_quit(); ++number) {
        const auto line = read_message();
        if (!line) break;
        const result<std::string> reply = protocol.answer(*line);
        if (!reply)
            terminal::complain("cellfall-tetris: ignored " +
                               reply.error().within("line " + std::to_string(number)).message());
        if (reply && !reply->empty()) terminal::print(*reply + "\n");
    }
    return 0;
}

} // namespace tetris_program
