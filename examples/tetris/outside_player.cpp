// Speaks to a bot, and gives it a limit on everything.
#include "tetris/outside_player.hpp"

#include "terminal/console.hpp"
#include "terminal/text.hpp"
#include "tetris/bot_setup.hpp"

#include <chrono>

namespace tetris_program {
namespace {

/// The most that a bot may write before an answer, and in it.
constexpr std::size_t most_output = 1 << 20;

} // namespace

outside_player::outside_player(const std::vector<std::string>& command, search::seconds patience)
    : program_(command, most_output), patience_(patience) {
    await("info");
    send({{"type", "rules"}, {"randomizer", "seven_bag"}});
    await("ready");
}

void outside_player::send(const protocol::json& message) { program_.send(message.dump() + "\n"); }

protocol::json outside_player::await(const std::string& type) {
    using std::chrono::steady_clock;
    const auto deadline = steady_clock::now() + patience_;
    const std::size_t flood = program_.bytes_read() + most_output;
    std::string skipped;
    while (!fault_) {
        check_stop();
        const std::optional<std::string> ending = program_.ending(); // first, so that all it wrote is read
        const std::size_t read_before = program_.bytes_read();
        const std::optional<std::string> line = program_.read_line(std::chrono::milliseconds(10));
        protocol::json message = protocol::json::parse(line.value_or(""), nullptr, false);
        const std::string given = protocol::text_of(protocol::member(message, "type"));
        if (given == type) return message;
        if (line) skipped = "; its last line was " + terminal::quote(*line);
        if (given == "error") {
            fault_ = "it gave the error " + terminal::quote(protocol::text_of(protocol::member(message, "reason")));
        } else if (program_.bytes_read() > flood) {
            fault_ = "a flood of output: over 1 MiB with no " + type;
        } else if (ending && !line && program_.bytes_read() == read_before) {
            const std::string& said = program_.last_complaint();
            fault_ = "a crash: it " + *ending + (said.empty() ? "" : ", after saying " + terminal::quote(said));
        } else if (steady_clock::now() > deadline) {
            fault_ =
                terminal::join("silence: no ", type, " within ", terminal::fixed(patience_.count(), 1), " s", skipped);
        }
    }
    return {};
}

void outside_player::show(const situation& now, const std::string& rows, const std::optional<placement>& played) {
    if (played) {
        send({{"type", "play"}, {"move", protocol::write_move(*played)}});
        known_ = protocol::after_move(known_, *played);
        for (std::size_t i = known_.queue.size(); i < now.queue.size(); ++i)
            send({{"type", "new_piece"}, {"piece", protocol::write_piece(now.queue[i])}});
    }
    if (played && known_.field != now.field) send({{"type", "stop"}});
    if (!played || known_.field != now.field) send(protocol::write_start(now, rows));
    known_ = now;
}

versus_moves outside_player::suggest() {
    send({{"type", "suggest"}});
    const protocol::json answer = await("suggestion");
    if (fault_) return error{"", *fault_};
    const protocol::json& listed = protocol::member(answer, "moves");
    if (!listed.is_array()) return error{"", "no legal move: its suggestion has no list of moves"};
    std::vector<placement> moves;
    std::string first_fault;
    for (const protocol::json& each : listed) {
        try {
            moves.push_back(protocol::read_move(each));
        } catch (const terminal::bad_input& failure) {
            if (first_fault.empty()) first_fault = failure.what();
            continue;
        }
        // The protocol names no rule for spins, so a move that can only be made as one need not say so.
        if (const placement given = moves.back(); given.spin == spin::none)
            moves.insert(moves.end(), {{given.location, spin::mini}, {given.location, spin::full}});
    }
    if (moves.empty() && !first_fault.empty()) return error{"", "no legal move: " + first_fault};
    return moves;
}

double outside_player::quit() {
    send({{"type", "stop"}});
    send({{"type", "quit"}});
    return program_.stop();
}

} // namespace tetris_program
