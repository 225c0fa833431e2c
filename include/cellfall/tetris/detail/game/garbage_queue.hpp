// Incoming garbage that has not risen yet.
#pragma once

#include <cellfall/core/fixed_vector.hpp>
#include <cellfall/core/random.hpp>
#include <cellfall/tetris/settings.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

class garbage_queue {
public:
    /// Holes come from a stream of their own, so garbage never changes which pieces are dealt.
    constexpr garbage_queue(std::uint64_t seed, int width) noexcept : random_(seed, 1), width_(width) {}

    /// It can rise from the tick `ready`. Past 64 waiting attacks, new rows join the last one.
    constexpr void add(int rows, std::optional<int> hole, std::int64_t ready, const settings& chosen) noexcept {
        rows = std::min(rows, (chosen.garbage_limit > 0 ? chosen.garbage_limit : max_rows) - rows_);
        if (rows <= 0) return;
        if (attacks_.size() < decltype(attacks_)::capacity()) {
            const bool is_first = attacks_.empty() && !last_hole_;
            if (!hole && (is_first || happens(chosen.hole_change_between))) hole = random_.below(width_);
            attacks_.push_back({0, hole, ready});
        }
        attacks_[attacks_.size() - 1].rows += rows;
        rows_ += rows;
    }

    /// Removes the oldest row, and returns the column of its hole.
    constexpr int take_row(const settings& chosen) noexcept {
        attack& oldest = attacks_[0];
        const int hole = oldest.hole.value_or(last_hole_.value_or(0));
        last_hole_ = hole;
        --rows_;
        if (--oldest.rows == 0) {
            attacks_.erase(0);
        } else if (width_ > 1 && happens(chosen.hole_change_within)) {
            oldest.hole = (hole + 1 + random_.below(width_ - 1)) % width_;
        }
        return hole;
    }

    /// Returns what is left of the attack.
    constexpr int cancel(int attack_rows, const settings& chosen) noexcept {
        for (; attack_rows > 0 && rows_ > 0; --attack_rows) take_row(chosen);
        return attack_rows;
    }

    [[nodiscard]] constexpr int rows() const noexcept { return rows_; }

    [[nodiscard]] constexpr int rows_ready(std::int64_t tick) const noexcept {
        int ready = 0;
        for (const attack& each : attacks_) ready += each.ready <= tick ? each.rows : 0;
        return ready;
    }

    friend constexpr bool operator==(const garbage_queue&, const garbage_queue&) = default;

private:
    static constexpr int max_rows = 1 << 30;

    struct attack {
        int rows;
        std::optional<int> hole; // none keeps that of the row before
        std::int64_t ready;

        friend constexpr bool operator==(const attack&, const attack&) = default;
    };

    /// What is certain takes no draw.
    constexpr bool happens(int percent) noexcept {
        return percent >= 100 || (percent > 0 && random_.below(100) < percent);
    }

    random_generator random_;
    fixed_vector<attack, 64> attacks_;
    std::optional<int> last_hole_;
    int width_;
    int rows_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
