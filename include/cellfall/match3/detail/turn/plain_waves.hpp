// The commonest waves, played in registers: runs of plain items that make nothing, under a fall with nothing in its
// way.
#pragma once

#include <cellfall/match3/detail/turn/wave.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Whether only the colours of the items can change in a wave that makes no special, but for layers under them.
template <any_bitboard Grid>
CELLFALL_INLINE bool is_plain(const turn_context<Grid>& context) noexcept {
    const position<Grid>& position = context.position;
    return context.level.has_plain_waves && context.counters.fill == fills::fall && draws_plainly(context) &&
           ((position.items ^ context.level.area) | position.specials() | position.pinned).none() &&
           (position.present & context.level.blockers_that.exiting) == 0;
}

/// What such a wave does for the goals, and to the blockers.
template <any_bitboard Grid>
CELLFALL_NOINLINE void count_plain_wave(const turn_context<Grid>& context, const links<Grid>& runs) {
    strike<Grid> hit(colors_of(context.position));
    hit.joined = runs;
    hit.matched = runs.cells();
    count_clears(context, hit, hit.matched);
    if (context.position.present != 0)
        context.counters.score += points_for(context.level, 0, hit_blockers<Grid>(context, hit, hit.matched, nullptr)) *
                                  context.counters.wave;
    count_standing(context);
}

/// Plays waves for as long as they are plain. Returns whether the board has come to rest.
template <any_bitboard Grid>
CELLFALL_KERNEL bool play_plain_waves(const turn_context<Grid>& context) {
    const sized_level<Grid>& level = context.level;
    counters& counters = context.counters;
    bit_planes<Grid, 3>& stored = context.position.colors;
    const spawn_table& table = level.tables[0];
    const Grid area = level.area;
    const Grid ground = level.ground;
    const links<Grid> adjacent = links<Grid>::among(area);
    for (bit_planes<Grid, 3> colors = stored; counters.wave < max_waves; stored = colors) {
        const links<Grid> runs = adjacent.of_one_color(colors).runs();
        if (!runs.any()) break;
        if (may_make_special(level.book, runs, Grid())) return false;
        const int count = runs.cells().count();
        const Grid from = area ^ runs.cells();
        const Grid to = packed_left(from | ground) ^ ground;
        counters.pending.reset();
        counters.score += points_for(level, count, 0) * ++counters.wave;
        if (!level.goals.empty() || context.position.present != 0) count_plain_wave(context, links<Grid>(runs));
        colors.transform([&](const Grid& plane) { return carry_along_rows(plane, from, to); });
        draw_colors(colors, area ^ to, count, table, counters.random);
    }
    return true;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
