// Runs, groups and legal moves, for every colour at once.
#pragma once

#include <cellfall/match3/detail/state/position.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Which cells are joined to the next one up, and to the next one on the right.
template <any_bitboard Grid>
struct links {
    Grid vertical;
    Grid horizontal;

    [[nodiscard]] Grid vertical_cells() const noexcept { return vertical | vertical.template shifted<above>(); }
    [[nodiscard]] Grid horizontal_cells() const noexcept {
        return horizontal | horizontal.template shifted<rightward>();
    }
    [[nodiscard]] Grid cells() const noexcept { return vertical_cells() | horizontal_cells(); }

    /// All that is joined to these cells.
    [[nodiscard]] CELLFALL_KERNEL Grid around(const Grid& seeds) const noexcept {
        Grid joined = seeds;
        for (Grid before; joined != before;) {
            before = joined;
            joined |= (joined & vertical).template shifted<above>() | (joined.template shifted<below>() & vertical);
            joined |= (joined & horizontal).template shifted<rightward>() |
                      (joined.template shifted<leftward>() & horizontal);
        }
        return joined;
    }

    /// The links that have another after them. Applied n times, what is left starts a run of n + 2 or more.
    [[nodiscard]] links longer() const noexcept {
        return {vertical & vertical.template shifted<below>(), horizontal & horizontal.template shifted<leftward>()};
    }

    /// The links of every run of three or more.
    [[nodiscard]] links runs() const noexcept { return {longer().vertical_cells(), longer().horizontal_cells()}; }

    [[nodiscard]] Grid crossings() const noexcept { return vertical_cells() & horizontal_cells(); }
    [[nodiscard]] bool may_make_special() const noexcept { return crossings().any() || longer().longer().any(); }

    [[nodiscard]] links within(const Grid& region) const noexcept { return {vertical & region, horizontal & region}; }
    [[nodiscard]] bool any() const noexcept { return (vertical | horizontal).any(); }
};

template <any_bitboard Grid>
links<Grid> same_color_links(const position<Grid>& at) noexcept {
    return {at.template same_as<above>(), at.template same_as<rightward>()};
}

/// Drops the runs whose items have all stayed put since they last matched.
template <any_bitboard Grid>
CELLFALL_COLD links<Grid> without_spent(const links<Grid>& runs, const Grid& spent) noexcept {
    return {runs.vertical & links<Grid>{runs.vertical, {}}.around(~spent),
            runs.horizontal & links<Grid>{{}, runs.horizontal}.around(~spent)};
}

template <any_bitboard Grid>
links<Grid> find_runs(const position<Grid>& at) noexcept {
    const links<Grid> runs = same_color_links(at).runs();
    return at.spent.any() ? without_spent(runs, at.spent) : runs;
}

/// The cells that make a run by swapping with the next one along Step. Side is at right angles to it.
/// Each argument marks the cells whose colour is that of the cell so far away.
template <point Step, point Side, any_bitboard Grid>
CELLFALL_INLINE Grid swaps_making_runs(const Grid& step, const Grid& two_steps, const Grid& side,
                                       const Grid& step_and_side, const Grid& step_less_side) noexcept {
    // An item that moves makes a run with the two beyond it, with two on one side, or with one on each side.
    const Grid forward = (two_steps & step.template shifted<-2 * Step>()) | (step_and_side & step_less_side) |
                         (step_and_side & side.template shifted<-(Step + Side)>()) |
                         (step_less_side & side.template shifted<2 * Side - Step>());
    // The same for the item that comes back, told from the cell that it arrives in.
    const Grid on_one_side = step_less_side.template shifted<-Side>();
    const Grid on_the_other = step_and_side.template shifted<Side>();
    const Grid backward = (two_steps & step.template shifted<Step>()).template shifted<Step>() |
                          (on_one_side & on_the_other) | (on_one_side & side.template shifted<-Side>()) |
                          (on_the_other & side.template shifted<2 * Side>());
    return (forward | backward) & ~step;
}

template <point Step, any_bitboard Grid>
CELLFALL_INLINE Grid legal_swaps(const position<Grid>& at, const Grid& making_runs) noexcept {
    const Grid specials = at.kinds.nonzero();
    const Grid& color_bombs = at.kinds.planes[2];
    const Grid pairs =
        (specials & specials.template shifted<-Step>()) | color_bombs | color_bombs.template shifted<-Step>();
    return (making_runs | pairs) & at.free_items() & at.free_items().template shifted<-Step>();
}

template <any_bitboard Grid>
CELLFALL_KERNEL void find_swaps(position<Grid>& at) noexcept {
    const auto [vertical, horizontal] = same_color_links(at);
    const Grid rising = at.template same_as<above + rightward>();
    const Grid leaning = at.template same_as<above + leftward>();
    at.swaps_above =
        legal_swaps<above>(at, swaps_making_runs<above, rightward>(vertical, at.template same_as<2 * above>(),
                                                                   horizontal, rising, leaning));
    at.swaps_rightward = legal_swaps<rightward>(
        at, swaps_making_runs<rightward, above>(horizontal, at.template same_as<2 * rightward>(), vertical, rising,
                                                leaning.template shifted<above + leftward>()));
}

/// A tap on one of these fires it, rather than clearing its group.
template <any_bitboard Grid>
Grid tappable_specials(const position<Grid>& at) noexcept {
    return at.kinds.nonzero() & ~at.pinned;
}

/// Each free special item, and the first other cell of each group that is large enough.
template <any_bitboard Grid>
CELLFALL_KERNEL void find_taps(position<Grid>& at, int min_group) noexcept {
    const links<Grid> same = same_color_links(at);
    const Grid specials = tappable_specials(at);
    const Grid members = min_group > 1 ? same.cells() : at.colored();
    const Grid from_below = same.vertical.template shifted<above>();
    const Grid from_left = same.horizontal.template shifted<rightward>();
    // A group in which no cell is joined both ways is a tree, and its root is its first cell. Only others are walked.
    Grid firsts = members & ~(from_below | from_left);
    for (Grid rest = min_group > 2 ? members : (from_below & from_left) | (members & specials); rest.any();) {
        const Grid group = same.around(Grid::cell(rest.first()));
        firsts &= ~group;
        if (group.count() >= min_group && group.intersects(~specials))
            firsts |= Grid::cell((group & ~specials).first());
        rest &= ~group;
    }
    at.swaps_above = firsts | specials;
}

/// Exchanges the items of two cells.
template <any_bitboard Grid>
void swap_items(position<Grid>& at, point one, point other) noexcept {
    const Grid both = Grid::cell(one) | Grid::cell(other);
    const auto exchange = [&](const Grid& plane) {
        return outlined<Grid>([&] { return plane ^ both.only_if(plane.test(one) != plane.test(other)); });
    };
    at.colors.transform(exchange);
    if (at.kinds.nonzero().any()) at.kinds.transform(exchange);
}

/// Adds the swaps after which one of the level's own detectors finds a match on a swapped cell.
inline void find_detected_swaps(const compiled_level& level, board plain, point step, cell_set& swaps) {
    for (const point from : level.order) {
        const point to = from + step;
        if (swaps.test(from) || !plain.is_open(from) || !plain.is_open(to)) continue;
        if (!plain[from].item || !plain[to].item || plain[from].item->color == plain[to].item->color) continue;
        std::swap(plain[from].item, plain[to].item);
        for (const int detector : level.detectors) {
            for (const detected_match& found : level.known.detectors[static_cast<std::size_t>(detector)].find(plain)) {
                if (found.cells.test(from) || found.cells.test(to)) swaps.set(from);
            }
        }
        std::swap(plain[from].item, plain[to].item);
    }
}

/// Brings the position's lists of legal moves up to date.
template <any_bitboard Grid>
void find_moves(position<Grid>& at, const compiled_level& level) {
    if (level.source.mode == mode::tap) return find_taps(at, level.source.min_group);
    find_swaps(at);
    if (level.detectors.empty()) return;
    for (const point step : {above, rightward}) {
        Grid& swaps = step == above ? at.swaps_above : at.swaps_rightward;
        cell_set cells = level.view.to_level(swaps);
        find_detected_swaps(level, at.to_board(level), level.view.step(step), cells);
        swaps = level.view.template to_frame<Grid>(cells);
    }
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
