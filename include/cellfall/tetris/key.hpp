// The player's keys.
#pragma once

#include <cellfall/tetris/settings.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

enum class key : std::uint8_t {
    left,
    right,
    soft_drop,
    hard_drop,
    clockwise,
    counterclockwise,
    half_turn,
    hold,
    sonic_drop, ///< Down to the stack, without locking.
};

namespace detail {

inline constexpr std::array<std::string_view, 9> key_names{
    "left", "right", "soft-drop", "hard-drop", "clockwise", "counterclockwise", "half-turn", "hold", "sonic-drop"};

} // namespace detail

[[nodiscard]] constexpr std::string_view to_text(key which) noexcept {
    return detail::key_names[static_cast<std::size_t>(which)];
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
