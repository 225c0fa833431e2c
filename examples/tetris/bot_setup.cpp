// Reads the bot's flags, and shares games among threads.
#include "tetris/bot_setup.hpp"

#include "terminal/files.hpp"

#include <cellfall/tetris/weights_file.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <system_error>

namespace tetris_program {
namespace {

std::atomic<bool> a_game_failed = false;

void play_next_games(std::atomic<int>& next, int games, const std::function<void(std::uint64_t)>& play) {
    try {
        for (int number = next++; number < games; number = next++) play(static_cast<std::uint64_t>(number));
    } catch (const game_stopped&) {
        return;
    } catch (...) {
        a_game_failed = true;
        throw;
    }
}

/// It makes do with fewer if the system will start no more threads.
void add_workers(std::vector<std::future<void>>& workers, int count, const std::function<void()>& work) {
    workers.reserve(static_cast<std::size_t>(count));
    try {
        while (std::ssize(workers) < count) workers.push_back(std::async(std::launch::async, work));
    } catch (const std::system_error& failure) {
        if (workers.empty()) throw terminal::bad_input(std::string("cannot start a thread: ") + failure.what());
    }
}

} // namespace

bot_weights read_weights(const std::optional<std::string>& file) {
    return file ? terminal::take(parse_weights(terminal::read_file(*file)), terminal::file_label(*file))
                : bot_weights{};
}

bot_options read_bot_options(const bot_command_options& options, const std::optional<std::string>& weights) {
    bot_options chosen{.weights = read_weights(weights)};
    if (options.time) chosen.limit = {.time = search::seconds(*options.time)};
    if (options.nodes) chosen.limit.nodes = static_cast<std::uint64_t>(*options.nodes);
    return chosen;
}

void check_stop() {
    if (terminal::interrupted() || a_game_failed) throw game_stopped{};
}

double play_games(int games, int threads, const std::function<void(std::uint64_t)>& play,
                  const std::function<std::string()>& progress) {
    terminal::catch_interrupts();
    const auto start = std::chrono::steady_clock::now();
    std::atomic<int> next = 0;
    std::vector<std::future<void>> workers; // each waits for its thread when it is destroyed
    try {
        add_workers(workers, std::min(threads, games), [&] { play_next_games(next, games, play); });
        terminal::progress_line line;
        for (std::future<void>& worker : workers) {
            while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) line.show(progress());
            worker.get();
        }
    } catch (...) {
        a_game_failed = true;
        throw;
    }
    return search::seconds(std::chrono::steady_clock::now() - start).count();
}

} // namespace tetris_program
