// What a wave strikes, and what follows from that for items and blockers.
#pragma once

#include <cellfall/match3/detail/state/changes.hpp>
#include <cellfall/match3/detail/state/goals.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <any_bitboard Grid>
struct strike {
    color_map<Grid> before; // the colours as the wave found them
    links<Grid> joined{};   // of the runs, or of the tapped group
    Grid matched{};
    Grid blast{};
    Grid beside{};    // blasted cells that also hit their neighbours, as a match does
    Grid fired{};     // the specials that have had their turn
    Grid uncounted{}; // those that were counted in an earlier wave, or that go without firing
    Grid stays{};     // those that are armed
    Grid born{};      // where specials are to be born
    bit_planes<Grid, kind_bits> born_kinds{};

    explicit strike(const color_map<Grid>& colors) noexcept : before(colors) {}

    [[nodiscard]] Grid struck() const noexcept { return matched | blast; }

    /// The cells on which a blocker would be hit, if it were there.
    [[nodiscard]] CELLFALL_INLINE Grid hitting(const compiled_blocker& blocker, const Grid& cleared) const noexcept {
        const Grid fitting = blocker.color == no_color ? Grid::all() : before.with_color(blocker.color);
        Grid cells;
        if (blocker.hit_by.match) cells = matched & fitting;
        if (blocker.hit_by.match_beside) cells |= neighbors((matched | beside) & fitting);
        if (blocker.hit_by.blast) cells |= blast;
        if (blocker.hit_by.clear) cells |= cleared & (fitting | blast);
        return cells;
    }
};

/// The cells of the blockers of one kind that lose a layer.
template <any_bitboard Grid>
Grid blockers_hit(const turn_context<Grid>& context, const strike<Grid>& hit, int blocker,
                  const Grid& cleared) noexcept {
    return whole_blockers(context, blocker, hit.hitting(context.level.blockers[blocker], cleared));
}

template <any_bitboard Grid>
Grid with_last_layer(const compiled_level& level, const position<Grid>& position, int blocker) noexcept {
    const auto& planes = position.layers[blocker].planes;
    return level.blockers[blocker].endless ? Grid() : planes[0] & ~(planes[1] | planes[2] | planes[3]);
}

template <any_bitboard Grid>
CELLFALL_NOINLINE Grid still_pinned(const turn_context<Grid>& context, const strike<Grid>& hit) noexcept {
    Grid cells;
    for_each_in(context.position.present & context.level.blockers_that.over, [&](int i) {
        cells |= context.position.layers[i].nonzero() &
                 ~(with_last_layer(context.level, context.position, i) & blockers_hit(context, hit, i, Grid()));
    });
    return cells;
}

/// The items that go: all that are struck, but for those that are armed, or that a blocker still pins afterwards.
template <any_bitboard Grid>
CELLFALL_INLINE Grid cleared_by(const turn_context<Grid>& context, const strike<Grid>& hit) noexcept {
    const Grid struck = hit.struck() & context.position.items & ~hit.stays;
    return context.position.pinned.any() ? struck & ~still_pinned(context, hit) : struck;
}

/// The specials that count as fired, for goals and for points.
template <any_bitboard Grid>
Grid counted_as_fired(const strike<Grid>& hit, const Grid& cleared) noexcept {
    return (cleared | hit.stays) & ~hit.uncounted;
}

template <any_bitboard Grid>
CELLFALL_NOINLINE std::int64_t special_points(const turn_context<Grid>& context, const Grid& fired) noexcept {
    std::int64_t total = 0;
    for_each_in(context.level.book.scoring, [&](int kind) {
        total += std::int64_t{entry(context.level.book.specials, kind).points} *
                 (find_kinds(context.position, 1U << kind) & fired).count();
    });
    return total;
}

/// How many straight runs of at least this length the links hold.
template <any_bitboard Grid>
CELLFALL_NOINLINE int count_runs(const links<Grid>& runs, int length) noexcept {
    links<Grid> joined = runs;
    for (int i = 2; i < length; ++i) joined = joined.longer();
    return joined.vertical.count() + joined.horizontal.count() - joined.longer().vertical.count() -
           joined.longer().horizontal.count();
}

/// An item that a colour step has made colourless counts as it was.
template <any_bitboard Grid>
Grid had_a_color(const turn_context<Grid>& context, const strike<Grid>& hit) noexcept {
    return hit.before.matchable | context.position.colored();
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
