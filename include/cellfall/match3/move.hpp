// A player's move, and scripts of them.
#pragma once

#include <cellfall/core/detail/script.hpp>
#include <cellfall/match3/board.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall::inline CELLFALL_ABI::match3 {

/// Swaps the item at `from` with its neighbour at `to`. If they are the same cell, it is a tap.
struct move {
    point from;
    point to = from;

    [[nodiscard]] constexpr bool is_tap() const noexcept { return from == to; }

    friend constexpr bool operator==(move, move) = default;
};

/// `x,y` for a tap, and `x,y:x,y` for a swap.
[[nodiscard]] inline std::string to_text(move played) {
    return played.is_tap() ? detail::join(played.from) : detail::join(played.from, ':', played.to);
}

[[nodiscard]] inline std::string to_text(std::span<const move> script) {
    return detail::write_script(script, [](move played) { return to_text(played); });
}

/// Reads moves separated by white space.
[[nodiscard]] inline result<std::vector<move>> parse_script(std::string_view text) {
    return detail::read_script<move>(text, [](std::string_view word) -> result<move> {
        const std::size_t colon = word.find(':');
        const auto from = detail::parse_pair(word.substr(0, colon), ',');
        const auto to = colon == std::string_view::npos ? from : detail::parse_pair(word.substr(colon + 1), ',');
        if (!from || !to)
            return error{"", detail::join(detail::quote(word), " is neither a tap, x,y, nor a swap, x,y:x,y")};
        if (colon != std::string_view::npos && from == to)
            return error{"", detail::join(detail::quote(word), " swaps a cell with itself")};
        return move{*from, *to};
    });
}

} // namespace cellfall::inline CELLFALL_ABI::match3
