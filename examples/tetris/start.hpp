// Turns the flags that describe a start into a field, a queue and a game.
#pragma once

#include "terminal/console.hpp"
#include "terminal/files.hpp"
#include "tetris/commands.hpp"
#include "tetris/well_view.hpp"

#include <cstdint>
#include <string>
#include <string_view>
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

inline std::string field_source(const start_options& options) {
    return options.field_file ? terminal::file_label(*options.field_file) : "--field";
}

inline std::string_view without_byte_order_mark(std::string_view text) {
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

/// What `--field` or `--field-file` gives: rows, a fumen, or solution-finder's number of rows and then the rows.
struct given_field {
    std::string rows;            ///< Of a fumen, those of its first page.
    std::string fumen{};         ///< Or none.
    std::string rows_to_clear{}; ///< A number, or none.
};

[[nodiscard]] given_field read_given_field(const start_options& options);

template <const rules& Rules>
basic_painted_field<Rules> read_field(const start_options& options) {
    return terminal::take(parse_field<Rules>(read_given_field(options).rows), field_source(options));
}

/// A fumen of moves played from a field, or nothing if they go above its 23 rows.
[[nodiscard]] std::string fumen_of(const painted_field& start, std::span<const placement> moves);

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
