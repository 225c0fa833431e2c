// What a game tells its caller: how it stands, and what each step did.
#pragma once

#include <cellfall/tetris/scoring.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

enum class game_state : std::uint8_t {
    playing,
    block_out,     ///< A new piece overlapped the stack.
    lock_out,      ///< A piece locked wholly above the visible rows.
    garbage_out,   ///< Garbage pushed cells out of the top.
    out_of_pieces, ///< A fixed queue, and then the hold, ran out.
    finished,      ///< The goal of the settings was reached.
};

/// In words for a player, such as "block out".
[[nodiscard]] constexpr std::string_view to_text(game_state state) noexcept {
    constexpr std::array names{"playing", "block out", "lock out", "garbage out", "out of pieces", "finished"};
    return names[static_cast<std::size_t>(state)];
}

enum class game_phase : std::uint8_t {
    falling,  ///< A piece is in play.
    clearing, ///< Full rows are still in the field, and about to go.
    entering, ///< The next piece is about to come.
};

/// What happened when a piece locked.
struct outcome {
    tetris::placement placement{};
    int lines = 0;                  ///< The rows that it cleared.
    std::uint64_t cleared_rows = 0; ///< Bit y is set if row y was full, before the rows above it moved down.
    bool perfect_clear = false;     ///< The field is now empty.
    tetris::reward reward{};        ///< Its points and its attack.
    int garbage_sent = 0;           ///< What was left of the attack after it cancelled incoming rows.
    int garbage_risen = 0;          ///< The incoming rows that rose after it.

    /// `garbage_sent` as separate attacks, each for the opponent's `receive_garbage`.
    [[nodiscard]] constexpr attack_list attacks_sent() const noexcept {
        attack_list sent;
        int cancelled = reward.attack - garbage_sent;
        for (const int rows : reward.attacks()) {
            if (rows > cancelled) sent.push_back(rows - cancelled);
            cancelled = std::max(cancelled - rows, 0);
        }
        return sent;
    }

    friend constexpr bool operator==(const outcome&, const outcome&) = default;
};

/// What a key or a tick did.
struct report {
    bool moved = false;            ///< The piece moved, turned, was held or locked.
    std::optional<outcome> lock{}; ///< Set if a piece locked.

    friend constexpr bool operator==(const report&, const report&) = default;
};

namespace detail {

constexpr const char* cause_of_ending(game_state state) noexcept {
    if (state == game_state::block_out) return "a new piece overlaps the stack";
    if (state == game_state::lock_out) return "a piece locked above the visible rows";
    if (state == game_state::garbage_out) return "garbage pushed the stack out of the top";
    if (state == game_state::finished) return "its goal was reached";
    return "the queue has no more pieces";
}

inline std::string why_over(game_state state) {
    return (state == game_state::out_of_pieces ? "" : "the game is over: ") + std::string(cause_of_ending(state));
}

} // namespace detail
}}} // namespace cellfall::CELLFALL_ABI::tetris
