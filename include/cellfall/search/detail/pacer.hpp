// Chooses a beam's width: for each pass, and in the last pass of a timed search for each depth.
#pragma once

#include <cellfall/search/beam_options.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search::detail {

class pacer {
public:
    explicit pacer(const beam_options& options) noexcept
        : options_(options), width_(options.width.value_or(std::min(16, options.max_width))) {
        CELLFALL_ASSERT(width_ >= 1, "a beam is at least one state wide");
    }

    [[nodiscard]] int width() const noexcept { return width_; }

    void spend(seconds time) noexcept { spent_ += time; }

    /// After each depth, which had so many states.
    void end_depth(std::size_t states, int depth) noexcept {
        recent_time_ = 0.9 * recent_time_ + (spent_ - std::exchange(depth_start_, spent_)).count();
        recent_states_ = 0.9 * recent_states_ + static_cast<double>(states);
        if (paced_ && std::cmp_greater_equal(2 * states, width_))
            width_ = paced_width(depth, recent_time_ / recent_states_);
    }

    /// After a pass that got so deep, and `died` if that was short of the end. Returns whether there should be another.
    bool end_pass(int depth, bool died) noexcept {
        if ((options_.width && !options_.time) || width_ >= options_.max_width) return false;
        const double cost =
            (spent_ - std::exchange(pass_start_, spent_)).count() / (static_cast<double>(width_) * std::max(depth, 1));
        horizon_ = std::max(horizon_, died ? depth + depth / 6 : depth);
        crisis_ = died ? std::max(crisis_, depth - depth / 3) : 0;
        const int last = width_;
        width_ = static_cast<int>(std::min<double>(options_.max_width, growth * width_));
        if (!options_.time) return true;
        // All the time that is left goes to one pass, as soon as it is too little for a much wider one afterwards.
        const int all_in = affordable(horizon_, cost);
        paced_ = all_in < 8 * growth * width_;
        if (paced_) width_ = paced_width(0, cost);
        return all_in > last / 2;
    }

private:
    static constexpr double growth = 4;

    [[nodiscard]] int affordable(int depths, double cost) const noexcept {
        const double left = (0.97 * options_.time.value_or(seconds()) - spent_).count();
        return static_cast<int>(std::clamp<double>(left / std::max(cost * depths, 1e-12), 1, options_.max_width));
    }

    /// Where a pass has died, most of the time goes to the stretch that led up to that.
    [[nodiscard]] int paced_width(int depth, double cost) const noexcept {
        constexpr int thrift = 3;
        const int calm = std::max(crisis_ - depth, 0);
        const int widest = affordable(calm / thrift + std::max(horizon_ - depth - calm, horizon_ / 12 + 1), cost);
        return calm > 0 ? std::max(widest / thrift, 1) : widest;
    }

    beam_options options_;
    int width_;
    int horizon_ = 1; // how deep the next pass is expected to go
    int crisis_ = 0;  // the depth from which it should be widest
    bool paced_ = false;
    seconds spent_{};
    seconds pass_start_{};
    seconds depth_start_{};
    double recent_time_ = 0;
    double recent_states_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::search::detail
