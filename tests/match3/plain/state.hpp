// The plain model's state: its board, its counts and goals, and its draws.
#pragma once

#include "board.hpp"

#include <cstdint>
#include <map>
#include <set>
#include <string_view>

namespace plain {

struct drop_count {
    int last_move = 0;
    int made = 0;
};

struct model_state {
    array_board cells;
    int colors = 0;
    random_generator random{};
    int spawns_used = 0;
    int luck = 0;
    int moves_made = 0;
    int wave = 0;
    bool in_finale = false; // the win stands
    std::int64_t score = 0;
    std::vector<std::int64_t> remaining{};
    std::set<int> hit_in_turn{}; // blockers, by number
    std::map<const source_drop*, drop_count> drops{};
    std::set<std::string_view> seen{}; // the rules that have come into play, for the tests to count

    void note(std::string_view rule, bool applies = true) {
        if (applies) seen.insert(rule);
    }

    /// A choice of one takes no draw.
    template <std::copyable Option>
    Option choose(const std::vector<Option>& options) {
        return nth(options, options.size() == 1 ? 0 : random.below(static_cast<int>(options.size())));
    }

    /// From one of the level's `sources`, or with -1 from its own table.
    int draw_color(int source) {
        const bool own = source >= 0 && !nth(cells.source.sources, source).weights.empty();
        const std::vector<int>& weights = own ? nth(cells.source.sources, source).weights : cells.source.weights;
        note("a source's weights", own);
        if (weights.empty()) return random.below(colors);
        std::vector<int> bag;
        for (int color = 0; const int weight : weights)
            bag.insert(bag.end(), static_cast<std::size_t>(weight), color++);
        return nth(bag, random.below(static_cast<int>(bag.size())));
    }

    void earn(int worth) {
        if (cells.source.scoring == scoring::standard) score += std::int64_t{worth} * std::max(wave, 1);
    }

    /// Takes one off each goal that passes a test.
    template <std::predicate<const goal&> Test>
    void advance(Test test) {
        for (std::size_t i = 0; i < remaining.size(); ++i) {
            if (remaining[i] > 0 && test(cells.source.goals[i])) --remaining[i];
        }
    }

    /// Whether a goal that is not yet met passes a test.
    template <std::predicate<const goal&> Test>
    [[nodiscard]] bool needs(Test test) const {
        for (std::size_t i = 0; i < remaining.size(); ++i) {
            if (remaining[i] > 0 && test(cells.source.goals[i])) return true;
        }
        return false;
    }

    /// The blocker that a goal is for, or -1.
    [[nodiscard]] int blocker_of(const goal& wanted) const {
        return cells.book.id_of(wanted.type == "collect" ? "collectible" : wanted.type);
    }

    /// Takes layers off a blocker, and counts that. Returns whether it is gone.
    bool take_layers(point corner, int id, int count, bool may_go) {
        for (const point at : may_go ? cells.footprint(corner, id) : points{}) cells.layers(at, id) -= count;
        const bool gone = cells.layers(corner, id) == 0;
        hit_in_turn.insert(id);
        earn(count * cells.book.whole.points.layer.value_or(20));
        if (gone || !may_go)
            advance([&](const goal& wanted) { return wanted.count > 0 && wanted.type == cells.book.blocker(id).name; });
        return gone;
    }

    /// Brings the goals up to date that are read off the board and the score.
    void count_standing() {
        for (std::size_t i = 0; i < remaining.size(); ++i) {
            const goal& wanted = cells.source.goals[i];
            if (wanted.type == "score") remaining[i] = std::max<std::int64_t>(wanted.count - score, 0);
            if (blocker_of(wanted) < 0 || wanted.count > 0 || in_finale) continue;
            remaining[i] = 0;
            for (const point at : cells.corners(blocker_of(wanted)))
                remaining[i] += cells.layers(at, blocker_of(wanted));
        }
    }

    [[nodiscard]] bool goals_met() const {
        return !remaining.empty() && !needs([](const goal& /*unused*/) { return true; });
    }
};

} // namespace plain
