// The perft command.
#include "terminal/json_line.hpp"
#include "tetris/kicks.hpp"
#include "tetris/start.hpp"

#include <cellfall/tetris/definitions.hpp>
#include <cellfall/tetris/perft.hpp>

#include <algorithm>
#include <chrono>

namespace tetris_program {

/// perft's default. Only it and the guideline itself have kernels compiled for their kicks.
inline constexpr rules spinless = guideline.with_spins(spin_rule::none);

int run_perft(const perft_command_options& options) {
    constexpr std::size_t longest_queue = 64;
    if (!options.start.queue) throw terminal::bad_input("perft needs --queue");
    const std::vector<piece> queue = read_queue(guideline, options.start, 0);
    if (queue.size() > longest_queue) throw terminal::bad_input("--queue: perft takes at most 64 pieces");
    const field::board cells = read_field<guideline>(options.start).field().cells();

    const auto spins = static_cast<spin_rule>(std::ranges::find(spin_names, options.spins) - spin_names.begin());
    const std::string kicks_name = options.kicks.value_or("srs");
    const bool compiled = kicks_name == "srs" && !options.half_turns && spins <= spin_rule::t;
    const kick_rules kicks =
        compiled ? kick_rules() : kick_rules(read_kicks(guideline, kicks_name, options.half_turns).with_spins(spins));
    const perft_options chosen{!options.single,
                               options.threads,
                               {options.gravity == "20" ? movement::instant_gravity : movement::any, &kicks}};

    const auto start = std::chrono::steady_clock::now();
    const std::uint64_t nodes = spins == spin_rule::none ? perft(basic_field<spinless>(cells), queue, chosen)
                                                         : perft(field(cells), queue, chosen);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

    if (options.json) {
        terminal::print_json({{"nodes", nodes}, {"seconds", elapsed.count()}, {"backend", default_backend::name}});
    } else {
        terminal::print(terminal::work_done(nodes, "node", elapsed.count()) + "\n");
    }
    return 0;
}

} // namespace tetris_program
