// Scripts of moves: written `x,y` for a tap and `x,y:x,y` for a swap.
#pragma once

#include <cellfall/core/detail/script.hpp>
#include <cellfall/match3/game.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

[[nodiscard]] inline std::string to_text(move played) {
    return played.is_tap() ? detail::join(played.from) : detail::join(played.from, ':', played.to);
}

[[nodiscard]] inline std::string to_text(std::span<const move> script) {
    return detail::write_script(script, [](move played) { return to_text(played); });
}

/// Reads moves separated by white space, from up to 1 MiB.
[[nodiscard]] inline result<std::vector<move>> parse_moves(std::string_view text) {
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

/// Plays moves in turn. An illegal one is reported with its number, and the game stays just before it.
template <backend Backend>
result<> play(basic_game<Backend>& current, std::span<const move> script, recorder* camera = nullptr) {
    return detail::play_script(script, [&](move played) -> result<> {
        const result<outcome> turn = current.play(played, current.is_legal(played) ? camera : nullptr);
        if (turn) return {};
        return error{"", detail::join(to_text(played), " cannot be played: ", turn.error().cause)};
    });
}

}}} // namespace cellfall::CELLFALL_ABI::match3
