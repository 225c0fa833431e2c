// What a player chooses before a game, and the game that comes of it.
#pragma once

#include "tetris/best_results.hpp"
#include "tetris/config.hpp"
#include "tetris/scene.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tetris_program {

/// The last has no goal. It is what flags give when they name no mode.
enum class game_mode : std::uint8_t { marathon, sprint, ultra, dig, versus, endless };

inline constexpr std::array<std::string_view, 6> mode_names{"marathon", "sprint", "ultra", "dig", "versus", "endless"};

struct bot_strength {
    std::string_view name;
    std::uint64_t nodes = 0;
    int ticks_per_piece = 0; ///< At the least.
};

inline constexpr std::array<bot_strength, 4> opponents{{
    {"easy", 200, 150},
    {"normal", 1'000, 75},
    {"hard", 20'000, 45},
    {"expert", 400'000, 20},
}};

/// The levels that a game may start at.
struct level_range {
    int first = 1;
    int last = 1;
    int step = 1; ///< In the menu.
};

[[nodiscard]] level_range levels_of(const rules& game);

struct game_choice {
    game_mode mode = game_mode::marathon;
    const rules* game = &guideline;
    int level = 1;
    const bot_strength* opponent = &opponents[1];

    [[nodiscard]] std::string_view mode_name() const { return mode_names.at(static_cast<std::size_t>(mode)); }

    /// The name under which its best result is kept.
    [[nodiscard]] std::string kind() const;
    [[nodiscard]] tetris_program::ranking ranking() const;

    /// A result's time or its score, whichever counts.
    [[nodiscard]] std::string result_text(const game_result& made) const;
};

/// What stays the same for all the games of one run.
struct play_setup {
    player_config config;
    std::optional<std::uint64_t> seed{};
    kick_rules kicks{};
    const rules* kicked = nullptr; ///< The rules that those are for.
    bool bot = false;
};

/// A recording with no actions yet.
[[nodiscard]] recording start_of_game(const game_choice& choice, const play_setup& setup, std::uint64_t seed);

} // namespace tetris_program
