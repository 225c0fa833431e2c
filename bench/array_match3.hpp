// The baseline for Match-3: random play on a plain 9 x 9 array of six colours, as one would write it for speed.
#pragma once

#include <cellfall/core/random.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace bench::plain_array {

/// Columns lie one after another inside a border two cells wide, so that no test of a neighbour checks bounds.
class game {
public:
    explicit game(std::uint64_t seed) : random_(seed) {
        cells_.fill(border);
        deal();
    }

    /// Lists all swaps, plays one, and cascades. Returns the number of waves.
    int play_random() {
        while (list_swaps() == 0) deal();
        const swap chosen = swaps_[static_cast<std::size_t>(random_.below(swap_count_))];
        std::swap(cells_[chosen.from], cells_[chosen.to]);
        int waves = 0;
        for (int cleared = mark_runs(); cleared > 0; cleared = mark_runs()) {
            score_ += 10 * cleared * ++waves;
            fall();
        }
        return waves;
    }

    [[nodiscard]] std::int64_t score() const { return score_; }

private:
    static constexpr std::size_t side = 9;
    static constexpr std::size_t stride = 16;
    static constexpr std::size_t size = (side + 4) * stride;
    static constexpr int colors = 6;
    static constexpr std::uint8_t border = 255;

    struct swap {
        std::uint8_t from;
        std::uint8_t to;
    };

    static constexpr std::size_t index(std::size_t x, std::size_t y) { return (x + 2) * stride + y + 2; }

    std::uint8_t draw() { return static_cast<std::uint8_t>(random_.below(colors)); }

    void deal() {
        for (std::size_t i = 0; i < side * side; ++i) {
            const std::size_t at = index(i / side, i % side);
            do {
                cells_[at] = draw();
            } while (pair_of(cells_[at], at - 1, at - 2) || pair_of(cells_[at], at - stride, at - 2 * stride));
        }
    }

    [[nodiscard]] bool pair_of(std::uint8_t color, std::size_t a, std::size_t b) const {
        return ((cells_[a] ^ color) | (cells_[b] ^ color)) == 0;
    }

    /// Whether the item at `from` makes a run by moving to `to`. `across` is the step at right angles to that.
    [[nodiscard]] bool makes_run(std::size_t from, std::size_t to, std::size_t across) const {
        const std::uint8_t color = cells_[from];
        return pair_of(color, 2 * to - from, 3 * to - 2 * from) || pair_of(color, to - across, to + across) ||
               pair_of(color, to - across, to - 2 * across) || pair_of(color, to + across, to + 2 * across);
    }

    void try_swap(std::size_t from, std::size_t to, std::size_t across) {
        if (makes_run(from, to, across) || makes_run(to, from, across))
            swaps_[static_cast<std::size_t>(swap_count_++)] = {static_cast<std::uint8_t>(from),
                                                               static_cast<std::uint8_t>(to)};
    }

    int list_swaps() {
        swap_count_ = 0;
        for (std::size_t x = 0; x < side; ++x) {
            for (std::size_t y = 0; y < side; ++y) {
                if (y + 1 < side) try_swap(index(x, y), index(x, y + 1), stride);
                if (x + 1 < side) try_swap(index(x, y), index(x + 1, y), 1);
            }
        }
        return swap_count_;
    }

    /// Returns the number of cells in runs.
    int mark_runs() {
        marked_.fill(0);
        for (std::size_t x = 0; x < side; ++x) {
            for (std::size_t at = index(x, 0); at < index(x, side); ++at) {
                for (const std::size_t step : {std::size_t{1}, stride}) {
                    if (pair_of(cells_[at], at + step, at + 2 * step))
                        marked_[at] = marked_[at + step] = marked_[at + 2 * step] = 1;
                }
            }
        }
        int count = 0;
        for (const std::uint8_t mark : marked_) count += mark;
        return count;
    }

    void fall() {
        for (std::size_t x = 0; x < side; ++x) {
            std::size_t to = index(x, 0);
            for (std::size_t from = to; from < index(x, side); ++from) {
                cells_[to] = cells_[from];
                to += 1U - marked_[from];
            }
            for (; to < index(x, side); ++to) cells_[to] = draw();
        }
    }

    cellfall::random_generator random_;
    std::array<std::uint8_t, size> cells_{};
    std::array<std::uint8_t, size> marked_{};
    std::array<swap, 2 * side * side> swaps_{};
    int swap_count_ = 0;
    std::int64_t score_ = 0;
};

} // namespace bench::plain_array
