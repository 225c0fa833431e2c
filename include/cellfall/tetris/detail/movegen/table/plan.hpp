// A piece's moves as a table, which the run-time kernel reads.
#pragma once

#include <cellfall/tetris/detail/movegen/move_plan.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// The bits that a lane has to spare beside a row, up to 15.
constexpr int spare_bits(int width) noexcept {
    return std::min(std::max(16, static_cast<int>(std::bit_ceil(static_cast<unsigned>(width)))) - width, 15);
}

/// A kick as shifts that all go up, so that none needs a branch. The positions that are trying are kept shifted up by
/// the turn's `lead`, and those that arrive by all of the spare bits. Each shift is a multiplication by a power of two,
/// which many processors do faster than a shift whose count is not a constant.
struct lifted_kick {
    int y = 0;
    std::uint16_t test_factor = 1; // lines up where the piece fits with the positions that are trying
    std::uint16_t move_factor = 1;
    bool upgrades_spin = false;
};

struct table_turn {
    int from = 0;
    corner_kicks kicks{};
    bool is_lifted = false; // unless the kicks spread further than the spare bits, or have the centre-column rule
    std::uint16_t lead = 1;
    fixed_array<lifted_kick, kick_list::capacity()> lifted{}; // the last is repeated to the end
};

struct table_plan {
    move_plan moves{};
    fixed_array<shape::cell_list, 4> cells{}; // from the corner, in reading order reversed
    fixed_array<fixed_vector<table_turn, 3>, 4> into{};
    int most_rise = 0; // the rows that a kick can go up, and down
    int most_fall = 0;
};

inline table_turn plan_turn(const planned_turn& each, int width) noexcept {
    table_turn made{.from = each.from, .kicks = each.kicks};
    int leftmost = 0;
    int rightmost = 0;
    for (const kick tried : each.kicks.kicks) {
        if (tried.center_column_rule) return made;
        leftmost = std::min(leftmost, tried.x);
        rightmost = std::max(rightmost, tried.x);
    }
    if (rightmost - leftmost > spare_bits(width)) return made;
    const auto factor = [](int shift) { return static_cast<std::uint16_t>(1 << shift); };
    made.is_lifted = true;
    made.lead = factor(rightmost);
    for (int i = 0; i < made.lifted.size(); ++i) {
        const kick tried = each.kicks.kicks[std::min(i, each.kicks.count - 1)];
        made.lifted[i] = {tried.y, factor(rightmost - tried.x), factor(spare_bits(width) - rightmost + tried.x),
                          tried.upgrades_spin};
    }
    return made;
}

CELLFALL_COLD inline table_plan plan_table(const rules& ruleset, piece which) noexcept {
    table_plan plan{plan_moves(ruleset, which)};
    for (int facing = 0; const shape& form : plan.moves.shapes) {
        for (int y = 0; y < form.height; ++y) {
            for (int x = form.width - 1; x >= 0; --x) {
                if ((form.row_bits(y) >> x & 1) != 0) plan.cells[facing].push_back({x, y});
            }
        }
        ++facing;
    }
    for (const planned_turn& each : plan.moves.turns) {
        plan.into[each.to].push_back(plan_turn(each, ruleset.width));
        for (const kick tried : each.kicks.kicks) {
            plan.most_rise = std::max(plan.most_rise, tried.y);
            plan.most_fall = std::max(plan.most_fall, -tried.y);
        }
    }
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
