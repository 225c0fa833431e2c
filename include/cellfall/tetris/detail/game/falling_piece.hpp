// The piece in play: its moves, its fall, and the timer that locks it.
#pragma once

#include <cellfall/tetris/field.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <const rules& Rules, backend Backend>
class falling_piece {
    using field = basic_field<Rules, Backend>;

public:
    constexpr explicit falling_piece(piece which = {}) noexcept : falling_piece(placement{Rules.spawn_of(which)}) {}
    constexpr explicit falling_piece(const placement& start) noexcept : now_(start), lowest_(bottom()) {}

    [[nodiscard]] constexpr const placement& now() const noexcept { return now_; }
    [[nodiscard]] constexpr int bottom() const noexcept {
        return now_.location.center.y + Rules.pieces.shape_of(now_.location).corner.y;
    }

    /// Moves up to `times` steps, and returns how many it made.
    constexpr int move(const field& well, point step, int times, const settings& timing) noexcept {
        int made = 0;
        for (; made < times && well.fits(now_.location.moved(step)); ++made)
            arrive({now_.location.moved(step)}, step != down, timing);
        return made;
    }

    constexpr bool rotate(const field& well, turn way, const settings& timing) noexcept {
        const auto turned = well.turned(now_.location, way);
        if (turned) arrive(*turned, true, timing);
        return turned.has_value();
    }

    /// One tick of gravity. Returns whether the piece must now lock.
    constexpr bool fall(const field& well, int gravity, const settings& timing) noexcept {
        progress_ += gravity;
        const int rows = progress_ / gravity_unit;
        progress_ %= gravity_unit;
        const bool fell = move(well, down, rows, timing) > 0;
        if (timing.lock_delay == 0) return rows > 0 && !fell;
        if (fell || well.fits(now_.location.moved(down))) return false;
        return ++resting_ >= timing.lock_delay;
    }

    friend constexpr bool operator==(const falling_piece&, const falling_piece&) = default;

private:
    constexpr void arrive(const placement& next, bool restarts_timer, const settings& timing) noexcept {
        now_ = next;
        if (bottom() < lowest_) {
            lowest_ = bottom();
            resets_ = 0;
            resting_ = 0;
        } else if (restarts_timer && (resets_ > 0 || resting_ > 0) && resets_ < timing.lock_resets) {
            ++resets_;
            resting_ = 0;
        }
    }

    placement now_;
    int lowest_;       // the lowest row that its bottom has reached
    int progress_ = 0; // toward the next row, in gravity units
    int resting_ = 0;  // ticks on the ground since the timer last restarted
    int resets_ = 0;   // moves in the air, before it first lands on a row, cost none
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
