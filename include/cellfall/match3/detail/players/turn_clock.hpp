// Plays turns against the clock. On a large, lively board one turn can take seconds, so it pauses between waves.
#pragma once

#include <cellfall/match3/detail/engine.hpp>
#include <cellfall/search/budget.hpp>

#include <algorithm>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

class turn_clock {
public:
    /// At worst each item of a wave passes through every cell. A small board's wave is quicker than a look at the time.
    turn_clock(const search::detail::meter& time, point size) noexcept
        : time_(&time), waves_a_look_(std::clamp((1 << 20) / (size.x * size.y) / (size.x * size.y), 1, 64)) {}

    /// Plays the rest of the turn, if one is in progress. Returns false if the time runs out first.
    template <backend Backend>
    bool finish_turn(engine<Backend>& game) {
        while (game.in_turn()) {
            if (waves_left_ <= 0 && time_->out_of_time()) return false;
            if (waves_left_ <= 0) waves_left_ = waves_a_look_;
            const int before = game.counters.wave;
            game.play_waves(waves_left_);
            waves_left_ -= std::max(game.counters.wave - before, 1);
        }
        return true;
    }

    /// After work that may have taken long.
    void look_soon() noexcept { waves_left_ = std::min(waves_left_, 0); }

private:
    const search::detail::meter* time_;
    int waves_a_look_;
    int waves_left_ = waves_a_look_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
