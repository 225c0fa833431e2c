// The commonest waves, in which only colours change, played with the board kept in registers.
#pragma once

#include <cellfall/match3/detail/fill/fill.hpp>
#include <cellfall/match3/outcome.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Whether the board is full of plain items, which runs clear and which fall straight to the floor.
template <any_bitboard Grid>
bool is_bare(const position<Grid>& at, const context& with) noexcept {
    const level& rules = with.level.source;
    return rules.mode == mode::swap && rules.scoring == scoring::standard && with.level.detectors.empty() &&
           with.tally.fill == fill_id::fall && at.present == 0 && at.items == at.cells && at.kinds.nonzero().none() &&
           unobstructed(at.cells);
}

template <any_bitboard Grid>
CELLFALL_NOINLINE void count_bare_wave(const position<Grid>& at, const context& with) {
    const links<Grid> runs = find_runs(at);
    count_clears(at, with, runs, runs.cells(), runs.cells());
    count_standing(at, with);
}

/// Plays waves for as long as the board stays bare. Returns whether it has come to rest.
template <any_bitboard Grid>
CELLFALL_KERNEL bool cascade_while_bare(position<Grid>& at, const context& with) {
    if (!is_bare(at, with)) return false;
    const links<Grid> adjacent{at.cells & at.cells.template shifted<below>(),
                               at.cells & at.cells.template shifted<leftward>()};
    for (bit_planes<Grid, 3> colors = at.colors; with.tally.wave < max_waves; at.colors = colors) {
        const links<Grid> runs = links<Grid>{adjacent.vertical & ~colors.template differs_from<above>(),
                                             adjacent.horizontal & ~colors.template differs_from<rightward>()}
                                     .runs();
        if (!runs.any()) break;
        if (with.level.source.specials && runs.may_make_special()) return false;
        ++with.tally.wave;
        with.tally.pending.reset();
        add_points(with, runs.cells().count(), 0);
        if (!with.level.goals.empty()) count_bare_wave(at, with);

        const Grid from = at.cells ^ runs.cells();
        const Grid to = packed_left(from);
        colors.transform([&](const Grid& plane) { return carried(plane, from, to); });
        draw_colors(colors, with, at.cells ^ to);
    }
    return true;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
