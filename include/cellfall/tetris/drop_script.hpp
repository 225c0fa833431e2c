// Classic scripts: moves written `turns:shift`.
#pragma once

#include <cellfall/core/detail/script.hpp>
#include <cellfall/tetris/drop.hpp>
#include <cellfall/tetris/game.hpp>

#include <cstdlib>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

[[nodiscard]] inline std::string to_text(drop move) { return detail::join(move.turns, ':', move.shift); }

[[nodiscard]] inline std::string to_text(std::span<const drop> script) {
    return detail::write_script(script, [](drop move) { return to_text(move); });
}

/// Reads moves separated by white space.
[[nodiscard]] inline result<std::vector<drop>> parse_drops(std::string_view text) {
    return detail::read_script<drop>(text, [](std::string_view word) -> result<drop> {
        const auto numbers = detail::parse_pair(word, ':');
        if (!numbers) return error{"", detail::quote(word) + " is not of the form turns:shift, such as 1:-3"};
        if (numbers->x < 0 || numbers->x > 99) return error{"", detail::quote(word) + " must turn 0 to 99 times"};
        return drop{numbers->x, numbers->y};
    });
}

/// Plays one move with the piece in play. If a step on the way is blocked, the game is left as it was.
template <const rules& Rules, piece_source Source, backend Backend>
result<outcome> play(basic_game<Rules, Source, Backend>& played, drop move) {
    if (played.over()) return error{"", detail::why_over(played.state())};
    auto trial = played;
    const auto blocked = [&](const char* step, int number) {
        return error{"", detail::join(to_text(move), " cannot be played: the ",
                                      Rules.pieces[played.current().piece].letter, " is blocked at ", step, number)};
    };
    for (int i = 0; i < move.turns; ++i) {
        if (!trial.tap(key::clockwise).moved) return blocked("turn ", i + 1);
    }
    for (int i = 0; i != move.shift; i += move.shift < 0 ? -1 : 1) {
        if (!trial.tap(move.shift < 0 ? key::left : key::right).moved) return blocked("step ", std::abs(i) + 1);
    }
    played = std::move(trial);
    return played.tap(key::hard_drop).lock.value_or(outcome{});
}

/// Plays moves in turn. An illegal one is reported with its number, and the game stays just before it.
template <const rules& Rules, piece_source Source, backend Backend>
result<> play(basic_game<Rules, Source, Backend>& played, std::span<const drop> script) {
    return detail::play_script(script, [&](drop move) { return play(played, move); });
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
