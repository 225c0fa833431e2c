// A stack's features from its columns' heights and single cells: the plain twin of `measure_stacks`.
#pragma once

#include "tetris/plain_field.hpp"

#include <cellfall/tetris/stack_feature.hpp>

#include <map>

namespace testing {

class plain_features {
public:
    explicit plain_features(const plain_field& stack) : stack_(stack) {
        for (int x = 0; x < width_; ++x) {
            int top = stack.game->height;
            while (top > 0 && !stack.solid({x, top - 1})) --top;
            tops_.push_back(top);
        }
        count_rows();
        count_surface();
        count_covers();
        for (int y = stack.game->height - 3; y >= 0; --y) find_t_slot(y);
        for (int y = stack.game->height - 5; y >= 0; --y) {
            for (const int step : {1, -1}) find_t_triple(y, step);
        }
    }

    [[nodiscard]] int operator[](stack_feature which) { return amounts_[which]; }

private:
    using enum stack_feature;

    [[nodiscard]] int top(int x) const { return tops_[static_cast<std::size_t>(x)]; }
    [[nodiscard]] bool inside(int x) const { return x >= 0 && x < width_; }
    [[nodiscard]] bool filled(int x, int y) const { return inside(x) && stack_.solid({x, y}); }
    [[nodiscard]] bool empty(int x, int y) const { return !stack_.solid({x, y}); }
    [[nodiscard]] bool open(int x, int y) const { return inside(x) && y >= top(x); }
    [[nodiscard]] bool hole(int x, int y) const { return empty(x, y) && !open(x, y); }
    [[nodiscard]] bool closed(int x, int y) const { return hole(x, y) && !open(x - 1, y) && !open(x + 1, y); }

    template <std::predicate<int> Test>
    [[nodiscard]] int columns(Test test) const {
        int count = 0;
        for (int x = 0; x < width_; ++x) count += test(x) ? 1 : 0;
        return count;
    }

    [[nodiscard]] int gaps(int y) const {
        return columns([&](int x) { return empty(x, y); });
    }

    void count_rows() {
        amounts_[height] = std::ranges::max(tops_);
        for (int x = width_ / 2 - 2; x < width_ / 2 + 2; ++x)
            amounts_[center_height] = std::max(amounts_[center_height], top(x));
        for (int x = 1; x < width_; ++x) amounts_[roughness] += std::abs(top(x) - top(x - 1));
        for (int y = 0; y < stack_.game->height; ++y) {
            const int count = width_ - gaps(y);
            const int row_holes = columns([&](int x) { return hole(x, y); });
            amounts_[row_transitions] +=
                columns([&](int x) { return empty(x, y) != empty(x - 1, y); }) + (empty(width_ - 1, y) ? 1 : 0);
            amounts_[holes] += row_holes;
            amounts_[cells] += count;
            amounts_[overhangs] += row_holes - columns([&](int x) { return closed(x, y); });
            amounts_[row_holes == 0 ? tidy_cells : holed_cells] += count * count;
            amounts_[ready_rows] += row_holes == 0 && count == width_ - 1 ? 1 : 0;
        }
    }

    void count_surface() {
        std::vector<int> rest = tops_;
        const auto well = std::ranges::min_element(rest);
        const int bottom = *well;
        const auto from_wall = std::min(well - rest.begin(), rest.end() - 1 - well);
        rest.erase(well);
        amounts_[well_depth] = std::min(std::ranges::min(rest) - bottom, 4);
        if (from_wall < 2) amounts_[from_wall == 0 ? wall_well_depth : near_well_depth] = amounts_[well_depth];
        for (std::size_t i = 0; i < rest.size(); ++i) {
            const int step = i == 0 ? 0 : std::abs(rest[i] - rest[i - 1]);
            const int pit = std::min(i == 0 ? 99 : rest[i - 1], i + 1 == rest.size() ? 99 : rest[i + 1]) - rest[i];
            amounts_[steps] += step;
            amounts_[cliffs] += std::max(step - 1, 0);
            amounts_[tall_cliffs] += std::max(step - 2, 0);
            amounts_[pits] += std::max(pit - 1, 0);
            amounts_[deep_pits] += std::max(pit - 2, 0);
        }
    }

    void count_covers() {
        const int rows = amounts_[height];
        int first = rows - 1;
        while (first >= 0 && columns([&](int x) { return closed(x, first); }) == 0) --first;
        const auto in_shaft = [&](int x, int y) {
            bool unbroken = first >= 0 && y <= first && closed(x, first);
            for (int between = y; unbroken && between < first; ++between) unbroken = empty(x, between);
            return unbroken;
        };
        int second = first - 1;
        while (second >= 0 && columns([&](int x) { return closed(x, second) && !in_shaft(x, second); }) == 0) --second;
        for (int y = 0; y < rows; ++y) {
            const auto covers = [&](int x) {
                for (int below = 0; below < y; ++below) {
                    if (filled(x, y) && empty(x, below)) return true;
                }
                return false;
            };
            amounts_[cover_gaps] += columns(covers) > 0 ? gaps(y) : 0;
            if (first >= 0 && y > first && columns([&](int x) { return closed(x, first) && filled(x, y); }) > 0) {
                ++amounts_[first_cover];
                amounts_[first_cover_gaps] += gaps(y);
            }
            const auto over_second = [&](int x) { return closed(x, second) && !in_shaft(x, second) && filled(x, y); };
            amounts_[second_cover] += second >= 0 && y > second && columns(over_second) > 0 ? 1 : 0;
            if (gaps(y) == 1 && columns([&](int x) { return in_shaft(x, y); }) == 1)
                amounts_[first_shaft_rows] = std::min(amounts_[first_shaft_rows] + 1, 4);
        }
    }

    void find_t_slot(int y) {
        for (int x = width_ - 2; x > 0; --x) {
            if (!open(x, y) || empty(x - 1, y) || empty(x + 1, y) || filled(x - 1, y + 1) || filled(x + 1, y + 1))
                continue;
            if (open(x - 1, y + 1) && open(x + 1, y + 1) && gaps(y) == 1) amounts_[t_notches] = 1;
            if (!(filled(x - 1, y + 2) && open(x + 1, y + 1)) && !(filled(x + 1, y + 2) && open(x - 1, y + 1)))
                continue;
            amounts_[t_slots] = 1;
            amounts_[t_slot_rows] = (gaps(y) == 1 ? 1 : 0) + (gaps(y + 1) == 3 ? 1 : 0);
            amounts_[t_slot_gaps] = gaps(y) + gaps(y + 1) - 4;
        }
    }

    void find_t_triple(int y, int step) {
        for (int x = 0; x < width_; ++x) {
            const int ledge = x - step;
            if (!empty(x, y) || !empty(x, y + 1) || !empty(x, y + 2) || !empty(x, y + 3) || !empty(ledge, y + 1) ||
                empty(ledge, y + 2) || !open(ledge, y + 3) || !open(ledge - step, y + 3) || empty(x + step, y) ||
                empty(x + step, y + 2) || (!filled(x, y + 4) && !open(x, y + 3)))
                continue;
            const int rows = (gaps(y) == 1 ? 1 : 0) + (gaps(y + 1) == 2 ? 1 : 0) + (gaps(y + 2) == 1 ? 1 : 0);
            if (rows < 2) return;
            amounts_[t_triples] = filled(x, y + 4) ? 1 : 0;
            amounts_[t_triple_rows] = rows;
        }
    }

    const plain_field& stack_;
    int width_ = stack_.game->width;
    std::vector<int> tops_;
    std::map<stack_feature, int> amounts_;
};

} // namespace testing
