// The player's config file: keys and handling.
#pragma once

#include "tetris/key_map.hpp"

#include <optional>
#include <string>

namespace tetris_program {

/// In ticks. What is not set is left to the rules.
struct handling {
    std::optional<int> repeat_delay;
    std::optional<int> repeat_interval;
    std::optional<int> soft_drop_interval;
};

struct player_config {
    key_map keys;
    tetris_program::handling handling;
};

/// From the file that is named, or else from the usual place, where there need be none. Throws `bad_input`.
[[nodiscard]] player_config read_config(const std::optional<std::string>& path);

} // namespace tetris_program
