// Incoming garbage that has not risen yet.
#pragma once

#include <cellfall/core/fixed_vector.hpp>
#include <cellfall/core/random.hpp>

#include <algorithm>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

class garbage_queue {
public:
    /// Holes come from a stream of their own, so garbage never changes which pieces are dealt.
    constexpr explicit garbage_queue(std::uint64_t seed) noexcept : random_(seed, 1) {}

    /// Past 64 waiting attacks, new rows join the last one.
    constexpr void add(int rows, int width) noexcept {
        rows = std::min(rows, max_rows - rows_);
        if (rows <= 0) return;
        if (attacks_.size() < decltype(attacks_)::capacity()) attacks_.push_back({0, random_.below(width)});
        attacks_[attacks_.size() - 1].rows += rows;
        rows_ += rows;
    }

    /// Removes the oldest row, and returns the column of its hole.
    constexpr int take_row() noexcept {
        const int hole = attacks_[0].hole;
        if (--attacks_[0].rows == 0) attacks_.erase(0);
        --rows_;
        return hole;
    }

    /// Returns what is left of the attack.
    constexpr int cancel(int attack_rows) noexcept {
        for (; attack_rows > 0 && rows_ > 0; --attack_rows) take_row();
        return attack_rows;
    }

    [[nodiscard]] constexpr int rows() const noexcept { return rows_; }

    friend constexpr bool operator==(const garbage_queue&, const garbage_queue&) = default;

private:
    static constexpr int max_rows = 1 << 30;

    struct attack {
        int rows;
        int hole;

        friend constexpr bool operator==(attack, attack) = default;
    };

    random_generator random_;
    fixed_vector<attack, 64> attacks_;
    int rows_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
