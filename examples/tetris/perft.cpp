// The perft command.
#include "terminal/json_line.hpp"
#include "tetris/start.hpp"
#include "tetris/variants.hpp"

#include <cellfall/tetris/perft.hpp>

#include <chrono>

namespace tetris_program {

int run_perft(const perft_command_options& options) {
    constexpr std::size_t longest_queue = 64;
    if (!options.start.queue) throw terminal::bad_input("perft needs --queue");
    const std::vector<piece> queue = read_queue(guideline, options.start, 0);
    if (queue.size() > longest_queue) throw terminal::bad_input("--queue: perft takes at most 64 pieces");
    const field::board cells = read_field<guideline>(options.start).field().cells();

    const auto start = std::chrono::steady_clock::now();
    std::uint64_t nodes = 0;
    as_constant<variant_count>(variant_of(options.kicks, options.spins, options.half_turns), [&](auto variant) {
        nodes = perft(basic_field<variant_rules<variant>>(cells), queue, {!options.single, options.threads});
    });
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

    if (options.json) {
        terminal::print_json({{"nodes", nodes}, {"seconds", elapsed.count()}, {"backend", default_backend::name}});
    } else {
        terminal::print(terminal::work_done(nodes, "node", elapsed.count()) + "\n");
    }
    return 0;
}

} // namespace tetris_program
