// A piece's moves as a table, which the run-time kernel reads.
#pragma once

#include <cellfall/tetris/detail/movegen/move_plan.hpp>

#include <algorithm>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Reads the row so many above, with its cells moved so that the one `x` to the right comes here.
struct row_probe {
    int y = 0;
    int down_shift = 0; // one of the two is 0
    int up_shift = 0;

    static constexpr row_probe at(point offset) noexcept {
        return {offset.y, std::max(offset.x, 0), std::max(-offset.x, 0)};
    }
};

/// One kick into an orientation, as seen from the position where it arrives.
struct table_kick {
    int from = 0;
    row_probe source{};
    int earlier_end = 0; // in `earlier`, where the probes of the tries before it end; they start at the last one's end
    bool upgrades_spin = false;
    bool center_column_rule = false;
    point first_try{};
};

/// All the ways to turn into one orientation.
struct table_arrivals {
    static constexpr int max_kicks = kick_list::capacity();

    fixed_vector<table_kick, 3 * max_kicks> kicks{};
    fixed_vector<row_probe, 3 * max_kicks*(max_kicks - 1) / 2> earlier{};
};

struct table_plan {
    move_plan moves{};
    fixed_array<fixed_vector<row_probe, shape::max_size * shape::max_size>, 4> cells{}; // in reading order, reversed
    fixed_array<table_arrivals, 4> into{};
    int most_rise = 0; // the rows that a kick can go up, and down
    int most_fall = 0;
};

/// A probe further sideways than the field is wide could find nothing, and is left out.
inline void add_turn(table_plan& plan, const planned_turn& each, int width) noexcept {
    const auto within_field = [width](point offset) { return offset.x > -width && offset.x < width; };
    table_arrivals& arriving = plan.into[each.to];
    for (int i = 0; i < each.kicks.count; ++i) {
        const kick tried = each.kicks.kicks[i];
        if (!within_field(each.kicks[i])) continue;
        for (int before = 0; before < i; ++before) {
            const point instead = each.kicks[before] - each.kicks[i];
            if (within_field(instead)) arriving.earlier.push_back(row_probe::at(instead));
        }
        arriving.kicks.push_back({each.from, row_probe::at(-each.kicks[i]), arriving.earlier.size(),
                                  tried.upgrades_spin, tried.center_column_rule, each.kicks[0] - each.kicks[i]});
        plan.most_rise = std::max(plan.most_rise, tried.y);
        plan.most_fall = std::max(plan.most_fall, -tried.y);
    }
}

CELLFALL_COLD inline table_plan plan_table(const rules& ruleset, piece which) noexcept {
    table_plan plan{plan_moves(ruleset, which)};
    for (int facing = 0; const shape& form : plan.moves.shapes) {
        for (int y = 0; y < form.height; ++y) {
            for (int x = form.width - 1; x >= 0; --x) {
                if ((form.row_bits(y) >> x & 1) != 0) plan.cells[facing].push_back(row_probe::at({x, y}));
            }
        }
        ++facing;
    }
    for (const planned_turn& each : plan.moves.turns) add_turn(plan, each, ruleset.width);
    return plan;
}

/// The table of the rules' own kicks, made when it is first needed.
template <const rules& Rules>
const table_plan& own_table(piece which) noexcept {
    struct tables {
        fixed_array<table_plan, Rules.pieces.size()> by_piece;

        tables() noexcept {
            for (int i = 0; i < by_piece.size(); ++i) by_piece[i] = plan_table(Rules, static_cast<piece>(i));
        }
    };
    static const tables all;
    return all.by_piece[static_cast<int>(which)];
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
