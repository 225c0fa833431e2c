// Turns the flags that describe a start into a field, a queue and a game.
#pragma once

#include "terminal/console.hpp"
#include "terminal/files.hpp"
#include "tetris/commands.hpp"
#include "tetris/scene.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace tetris_program {

inline constexpr std::uint64_t default_seed = 12345;

/// The classic generator takes a 32-bit seed, and a larger one would silently be another's game.
inline std::uint64_t checked_seed(const rules& game, std::uint64_t seed) {
    if (game.settings.dealing == dealing::classic && !std::in_range<std::int32_t>(static_cast<std::int64_t>(seed))) {
        throw terminal::bad_input("--seed: under the classic rules a seed is from -2,147,483,648 to 2,147,483,647");
    }
    return seed;
}

template <const rules& Rules>
basic_painted_field<Rules> read_field(const start_options& options) {
    if (!options.field && !options.field_file) return {};
    const std::string text = options.field ? *options.field : terminal::read_file(*options.field_file);
    return terminal::take(basic_painted_field<Rules>::parse(text),
                          options.field ? "--field" : terminal::file_label(*options.field_file));
}

/// The pieces of `--queue`, or else so many from the seed.
inline std::vector<piece> read_queue(const rules& game, const start_options& options, int count) {
    if (options.queue) return terminal::take(parse_queue(game, *options.queue), "--queue");
    return deal(game, checked_seed(game, options.seed.value_or(default_seed)), count);
}

template <const rules& Rules>
basic_game<Rules> start_game(const start_options& options) {
    const auto field = read_field<Rules>(options);
    if (options.queue) return basic_game<Rules>(randomizer(read_queue(Rules, options, 0)), Rules.settings, field);
    return basic_game<Rules>(checked_seed(Rules, options.seed.value_or(default_seed)), Rules.settings, field);
}

} // namespace tetris_program
