// What each step of a turn works with.
#pragma once

#include <cellfall/match3/detail/state/observer.hpp>
#include <cellfall/match3/detail/state/sized_level.hpp>

#include <algorithm>
#include <cstdint>
#include <span>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

struct extension_access {
    static extension_context context(const compiled_level& level, counters& counters, observer* watcher,
                                     memory_slot slot) noexcept {
        return {level.source, counters.random, std::span(counters.memory).subspan(slot.first, slot.size), watcher};
    }
};

template <any_bitboard Grid>
struct turn_context {
    const sized_level<Grid>& level;
    detail::position<Grid>& position;
    detail::counters& counters;
    observer* watcher = nullptr;
    bool starting = false; // new items get no colour yet

    [[nodiscard]] Grid open() const noexcept { return level.area & ~(position.pinned | position.solid); }
    [[nodiscard]] const flow_masks<Grid>& flow() const noexcept { return level.masks_under(counters.fill); }
    [[nodiscard]] point on_screen(point cell) const noexcept { return level.frame.to_level(cell); }
    [[nodiscard]] cell_set on_screen(const Grid& cells) const noexcept { return level.frame.to_level(cells); }

    [[nodiscard]] extension_context for_extension(memory_slot slot) const noexcept {
        return extension_access::context(level, counters, watcher, slot);
    }

    /// One of some cells, by one draw if there is a choice.
    [[nodiscard]] CELLFALL_NOINLINE point any_of(const Grid& cells) const noexcept {
        const int count = cells.count();
        return cells.nth(count == 1 ? 0 : counters.random.below(count));
    }
};

/// Plane by plane: a wider load would stall on the stores that have just been made to them.
template <any_bitboard Grid>
color_map<Grid> colors_of(const item_planes<Grid>& position) noexcept {
    const auto& planes = position.colors.planes;
    return {{{{planes[0], planes[1], planes[2]}}}, position.matchable()};
}

template <any_bitboard Grid>
Grid find_kinds(const item_planes<Grid>& position, unsigned kinds) noexcept {
    Grid cells;
    for_each_in(kinds, [&](int kind) { cells |= position.kinds.equal_to(kind); });
    return cells;
}

/// The specials that are of any of a set of kinds.
template <any_bitboard Grid>
Grid of_kinds(const item_planes<Grid>& position, unsigned kinds) noexcept {
    return kinds == 0 ? Grid() : find_kinds(position, kinds);
}

template <any_bitboard Grid>
Grid find_blockers(const position<Grid>& position, unsigned blockers) noexcept {
    Grid cells;
    for_each_in(blockers & position.present, [&](int i) { cells |= position.layers[i].nonzero(); });
    return cells;
}

/// The cells that have any of a set of blockers.
template <any_bitboard Grid>
Grid with_blockers(const position<Grid>& position, unsigned blockers) noexcept {
    return (blockers & position.present) == 0 ? Grid() : find_blockers(position, blockers);
}

/// The specials that do something when they fire.
template <any_bitboard Grid>
Grid active_specials(const turn_context<Grid>& context) noexcept {
    return context.position.specials() ^ of_kinds(context.position, context.level.book.without_effect);
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
