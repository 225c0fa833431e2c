// What the placement kernels need to know of a piece, worked out once.
#pragma once

#include <cellfall/core/detail/unroll.hpp>
#include <cellfall/tetris/detail/movegen/slots.hpp>
#include <cellfall/tetris/rules.hpp>

#include <algorithm>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// A turn's kicks as moves of the shape's corner. Pieces with equal boxes have equal lists, and so share their code.
struct corner_kicks {
    int count = 0;
    fixed_array<kick, kick_list::capacity()> kicks{};

    [[nodiscard]] constexpr point operator[](int i) const noexcept { return {kicks[i].x, kicks[i].y}; }
};

struct planned_turn {
    int from = 0;
    int to = 0;
    corner_kicks kicks{};
};

/// Positions are those of a shape's corner.
struct move_plan {
    fixed_vector<shape, 4> shapes{};
    fixed_array<int, 4> first_alike{}; // by orientation
    unsigned distinct_facings = 0;     // a bit for each orientation that is its own first alike
    bool has_twins = false;
    fixed_vector<planned_turn, 12> turns{};
    bool turns_within_pairs = false; // whether a turn leads from an even orientation to an even one, or odd to odd
    spin_test spins{};
    fixed_array<fixed_array<point, 4>, 4> t_corners{}; // by orientation, from the position
    point spawn{};
    int span = 1;                     // how many rows from its target a turn may start, or try an earlier kick
    fixed_vector<point, 4> entries{}; // where turning at the spawn leads: to every orientation, or else just the first
    bool stays_aloft = true;          // in open air, no series of turns takes it below the rows of those
    int open_sky = -1;                // over a stack up to this high, every position above it is known to be reachable
};

constexpr void plan_turns(move_plan& plan, const rules& ruleset, const piece_definition& definition) noexcept {
    for (int from = 0; from < plan.shapes.size(); ++from) {
        for (const turn way : {turn::clockwise, turn::counterclockwise, turn::half}) {
            if (way == turn::half && !ruleset.half_turns) continue;
            planned_turn next{from, orientation_after(from, way, plan.shapes.size())};
            const point corners = plan.shapes[next.to].corner - plan.shapes[from].corner;
            for (const kick each : ruleset.rotation.table_for(definition.letter)[from][way]) {
                const kick moved{each.x + corners.x, each.y + corners.y, each.upgrades_spin, each.center_column_rule};
                plan.span = std::max({plan.span, moved.y, -moved.y});
                for (int i = 0; i < next.kicks.count; ++i)
                    plan.span = std::max({plan.span, moved.y - next.kicks[i].y, next.kicks[i].y - moved.y});
                next.kicks.kicks[next.kicks.count++] = moved;
            }
            if (next.kicks.count == 0) continue;
            plan.turns.push_back(next);
            plan.turns_within_pairs = plan.turns_within_pairs || next.from % 2 == next.to % 2;
        }
    }
    require("a turn's kicks must lie within 16 rows of each other", plan.span <= max_kick_span);
}

/// Between bare walls, a turn takes the first kick that stays within them.
constexpr bool stays_aloft(const move_plan& plan, int width) noexcept {
    for (const planned_turn& each : plan.turns) {
        for (int x = 0; x + plan.shapes[each.from].width <= width; ++x) {
            const auto between_walls = [&](kick tried) {
                return x + tried.x >= 0 && x + tried.x + plan.shapes[each.to].width <= width;
            };
            const kick* const last = each.kicks.kicks.begin() + each.kicks.count;
            const kick* const taken = std::find_if(each.kicks.kicks.begin(), last, between_walls);
            if (taken != last && plan.entries[each.from].y + taken->y < plan.entries[each.to].y) return false;
        }
    }
    return true;
}

/// Follows each turn's first kick from the spawn. If that gives every orientation, the piece can reach any position
/// from the lowest of them down to the stack, whatever the stack is.
constexpr void plan_entry(move_plan& plan, const rules& ruleset) noexcept {
    fixed_array<point, 4> corners{{plan.spawn}};
    unsigned seen = 1;
    int lowest = plan.spawn.y;
    for (int round = 0; round < 3; ++round) {
        for (const planned_turn& each : plan.turns) {
            const point corner = corners[each.from] + each.kicks[0];
            const shape& form = plan.shapes[each.to];
            const bool inside = corner.x >= 0 && corner.y >= 0 && corner.x + form.width <= ruleset.width &&
                                corner.y + form.height <= ruleset.height;
            if ((seen >> each.from & 1) == 0 || (seen >> each.to & 1) != 0 || !inside) continue;
            seen |= 1U << each.to;
            corners[each.to] = corner;
            lowest = std::min(lowest, corner.y);
        }
    }
    plan.entries = {plan.spawn};
    if (seen != low_bits(plan.shapes.size())) return;
    for (int i = 1; i < plan.shapes.size(); ++i) plan.entries.push_back(corners[i]);
    plan.stays_aloft = stays_aloft(plan, ruleset.width);
    plan.open_sky = std::max(lowest - plan.span, -1);
}

constexpr move_plan plan_moves(const rules& ruleset, piece which) noexcept {
    const piece_definition& definition = ruleset.pieces[which];
    move_plan plan{.shapes = definition.shapes, .spawn = ruleset.spawn + definition.shapes[0].corner};
    plan.spins = spin_test_for(ruleset.spins, definition.letter);
    bool turns_matter = plan.spins.any();
    for (int i = 0; i < plan.shapes.size(); ++i) {
        plan.first_alike[i] = first_alike(definition, i);
        turns_matter = turns_matter || plan.first_alike[i] != 0;
        plan.has_twins = plan.has_twins || plan.first_alike[i] != i;
        for (int k = 0; k < 4; ++k)
            plan.t_corners[i][k] = t_corner(static_cast<orientation>(i), k) - plan.shapes[i].corner;
    }
    plan_turns(plan, ruleset, definition);
    for (const planned_turn& each : plan.turns) turns_matter = turns_matter || each.kicks[0] != point{};
    if (!turns_matter) plan = {.shapes = {plan.shapes[0]}, .spawn = plan.spawn}; // the O
    for (int i = 0; i < plan.shapes.size(); ++i) plan.distinct_facings |= 1U << plan.first_alike[i];
    plan_entry(plan, ruleset);
    return plan;
}

template <const rules& Rules, int Piece>
inline constexpr move_plan plan_of = plan_moves(Rules, static_cast<piece>(Piece));

/// By piece.
template <const rules& Rules>
inline constexpr auto plans_of = [] {
    fixed_array<const move_plan*, Rules.pieces.size()> all{};
    unroll<Rules.pieces.size()>([&](auto i) { all[i] = &plan_of<Rules, i>; });
    return all;
}();

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
