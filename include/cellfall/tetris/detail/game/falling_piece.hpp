// The piece in play: its moves, its fall, and the timer that locks it.
#pragma once

#include <cellfall/tetris/field.hpp>

#include <algorithm>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// What moves and locks a piece: the field, the settings, and their values at the present level.
template <const rules& Rules, backend Backend>
struct surroundings {
    const basic_field<Rules, Backend>& well;
    const settings& timing;
    int gravity;
    int lock_delay;
    bool instant; // whether it falls after each move, and not only in a tick
};

template <const rules& Rules, backend Backend>
class falling_piece {
    using around = surroundings<Rules, Backend>;

public:
    constexpr falling_piece() noexcept = default;

    /// Gravity leaves it alone for `wait` ticks.
    constexpr falling_piece(const placement& start, const settings& timing, int wait = 0) noexcept
        : now_(start), lowest_(depth(timing)), wait_(wait) {}

    [[nodiscard]] constexpr const placement& now() const noexcept { return now_; }
    [[nodiscard]] constexpr bool rests(const around& at) const noexcept {
        return !at.well.fits(now_.location.moved(down));
    }

    /// Whether it must now lock.
    [[nodiscard]] constexpr bool is_due() const noexcept { return due_; }

    /// Moves up to `times` steps left or right, and returns how many it made.
    constexpr int shift(const around& at, point step, int times) noexcept {
        int made = 0;
        for (; made < times && !due_ && at.well.fits(now_.location.moved(step)); ++made)
            move_to(at, {now_.location.moved(step)});
        return made;
    }

    /// A shift or a turn that fits.
    constexpr void move_to(const around& at, const placement& next) noexcept {
        arrive(at, next, true);
        sink(at);
    }

    /// Moves down by up to so many rows, and returns how many it went.
    constexpr int drop(const around& at, int rows) noexcept {
        int made = 0;
        for (; made < rows && !rests(at); ++made) arrive(at, {now_.location.moved(down)}, false);
        if (made > 0 && at.timing.gravity_restarts) progress_ = 0;
        return made;
    }

    /// Under 20G it is never in the air.
    constexpr void sink(const around& at) noexcept {
        if (at.instant && wait_ == 0) drop(at, Rules.height);
    }

    constexpr void stop_waiting() noexcept { wait_ = 0; }

    /// One tick of gravity, and of the lock timer.
    constexpr void fall(const around& at) noexcept {
        if (wait_ > 0) {
            --wait_;
            progress_ = std::min(progress_ + at.gravity, gravity_unit - 1);
            return;
        }
        const bool corrected = at.timing.corrected_timing;
        progress_ = corrected && at.lock_delay > 0 && rests(at) ? 0 : progress_ + at.gravity;
        const int rows = progress_ / gravity_unit;
        progress_ %= gravity_unit;
        const int lowest_before = lowest_;
        const bool fell = drop(at, rows) > 0;
        if (at.lock_delay == 0) {
            due_ = rows > 0 && !fell;
        } else if (rests(at) && (corrected ? lowest_ == lowest_before : !fell) && ++resting_ >= at.lock_delay) {
            due_ = true;
        }
    }

    friend constexpr bool operator==(const falling_piece&, const falling_piece&) = default;

private:
    /// A turn can lower a piece's bottom, so where only falling counts it is measured at the centre.
    [[nodiscard]] constexpr int depth(const settings& timing) const noexcept {
        const int below_center = Rules.pieces.shape_of(now_.location).corner.y;
        return now_.location.center.y + (timing.lock_reset == lock_reset::moves ? below_center : 0);
    }

    constexpr void arrive(const around& at, const placement& next, bool by_key) noexcept {
        const settings& timing = at.timing;
        const bool rested = rests(at);
        now_ = next;
        if (depth(timing) < lowest_) {
            lowest_ = depth(timing);
            resets_ = 0;
            landed_ = false;
            if (timing.lock_reset != lock_reset::never) resting_ = 0;
            return;
        }
        landed_ = landed_ || (timing.corrected_timing ? rested : resting_ > 0);
        if (!landed_ || timing.lock_reset != lock_reset::moves) return;
        if (by_key && resets_ < timing.lock_resets) {
            ++resets_;
            resting_ = 0;
        }
        const bool timed = timing.corrected_timing && !timing.gravity.empty() && at.lock_delay > 0;
        if (timed && resets_ >= timing.lock_resets && !rested && rests(at)) due_ = true;
    }

    placement now_{Rules.spawn_of({})};
    int lowest_ = 0; // the least depth that it has had
    int wait_ = 0;
    int progress_ = 0;    // toward the next row, in gravity units
    int resting_ = 0;     // ticks on the ground since the timer last restarted
    int resets_ = 0;      // since its lowest row
    bool landed_ = false; // likewise; until then, moves cost no resets
    bool due_ = false;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
