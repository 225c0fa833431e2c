// Splits what is matched into matches, and chooses the special that each makes, and where.
#pragma once

#include <cellfall/match3/detail/turn/matches.hpp>
#include <cellfall/match3/detail/turn/strike.hpp>

#include <bit>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// One kind, from the listed specials that tie.
CELLFALL_NOINLINE inline int choose_kind(const compiled_book& book, random_generator& random,
                                         unsigned listed) noexcept {
    if (listed == 0) return 0;
    const int choice = std::has_single_bit(listed) ? 0 : random.below(count_bits(listed));
    return entry(book.listed_kinds, nth_set_bit(listed, choice));
}

/// A special is born where the player acted, or else at the crossing, or else in the lowest, leftmost cell. Returns
/// whether there was a cell for it.
template <any_bitboard Grid>
CELLFALL_NOINLINE bool plan_birth(const turn_context<Grid>& context, strike<Grid>& hit, const Grid& cells, int kind,
                                  const Grid& crossing) noexcept {
    Grid candidates = cells & cleared_by(context, hit) & ~of_kinds(context.position, context.level.book.arming);
    if (candidates.none()) return false;
    Grid played;
    if (const auto& pending = context.counters.pending) {
        for (const point cell : {pending->from, pending->to}) played |= Grid::cell(context.level.frame.to_frame(cell));
    }
    if (candidates.intersects(played)) candidates &= played;
    if (candidates.intersects(crossing)) candidates &= crossing;
    point birth = candidates.first();
    candidates.for_each([&](point cell) { birth = cell.x < birth.x ? cell : birth; });
    const Grid here = Grid::cell(birth);
    hit.born |= here;
    write(hit.born_kinds, here, kind);
    return true;
}

template <any_bitboard Grid>
CELLFALL_COLD void report_match(const turn_context<Grid>& context, const links<Grid>& runs, const Grid& cells,
                                bool shaped) {
    const Grid crossing = cells & runs.crossings();
    const bool inside_vertical = crossing.intersects(runs.vertical & moved_by(runs.vertical, above));
    const Grid inside_horizontal = crossing & runs.horizontal & moved_by(runs.horizontal, rightward);
    match_shape shape = crossing.any() ? match_shape::l : match_shape::line;
    if (inside_vertical || inside_horizontal.any()) shape = match_shape::t;
    if (inside_horizontal.intersects(runs.vertical & moved_by(runs.vertical, above))) shape = match_shape::cross;
    context.watcher->on_match(context.on_screen(cells), shaped ? match_shape::custom : shape);
}

/// Runs and shapes that share a cell are one match. `shapes` are the cells of all those. Returns the matches that have
/// made a special.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid split_matches(const turn_context<Grid>& context, strike<Grid>& hit, const Grid& shapes) {
    const compiled_book& book = context.level.book;
    const Grid crossings = hit.joined.crossings();
    Grid used;
    for (Grid rest = hit.matched; rest.any();) {
        Grid cells = hit.joined.around(Grid::cell(rest.first()));
        for (Grid before; cells.intersects(shapes) && cells != before && cells != rest;) {
            before = cells;
            cells = hit.joined.around(before | find_shapes(book.loose, hit.before, context.position.spent, &before));
        }
        rest ^= cells;
        if (context.watcher != nullptr) report_match(context, hit.joined, cells, cells.intersects(shapes));
        const unsigned makes =
            cells.intersects(crossings | shapes)
                ? book.best_recipes(cells.count(),
                                    [&](const recipe& each) { return places_within(each.picture, cells).any(); })
                : book.made_by_run[cells.intersects(hit.joined.vertical) ? 1 : 0][cells.count()];
        if (makes != 0 && plan_birth(context, hit, cells, choose_kind(book, context.counters.random, makes), crossings))
            used |= cells;
    }
    return used;
}

/// Adds what the level's own detectors find. A match makes no special if it shares a cell with one that has.
template <any_bitboard Grid>
CELLFALL_COLD void add_detected(const turn_context<Grid>& context, strike<Grid>& hit, Grid used) {
    const sized_level<Grid>& level = context.level;
    for (const detected_match& found : detect(level, context.counters, board_on_loan(context).cells())) {
        const Grid cells = level.frame.template to_frame<Grid>(found.cells) & context.position.items &
                           ~context.position.armed.nonzero();
        if (!cells.intersects(~context.position.spent)) continue;
        hit.matched |= cells;
        if (context.watcher != nullptr) context.watcher->on_match(context.on_screen(cells), match_shape::custom);
        if (found.makes == item_kind::plain || !level.source.specials || cells.intersects(used)) continue;
        if (plan_birth(context, hit, cells, static_cast<int>(found.makes), Grid())) used |= cells;
    }
}

/// The runs and shapes of `hit.before`, and the specials that they make. Returns the matches that make one.
template <any_bitboard Grid>
CELLFALL_KERNEL Grid add_matches(const turn_context<Grid>& context, strike<Grid>& hit, bool with_shapes) {
    const compiled_book& book = context.level.book;
    const links<Grid> runs = find_runs(hit.before, context.position.spent);
    const Grid shapes = with_shapes ? find_shapes(book.loose, hit.before, context.position.spent) : Grid();
    hit.joined = runs;
    hit.matched = runs.cells() | shapes;
    if (context.watcher == nullptr) {
        if (book.recipes.empty()) return {};
        const links<Grid> fours = runs.longer().longer();
        const bool only_threes = (fours.vertical | fours.horizontal | runs.crossings() | shapes).none();
        if (only_threes && book.recipes.back().size > 3) return {};
    }
    return split_matches(context, hit, shapes);
}

/// The group of a tapped item, and the special that it makes.
template <any_bitboard Grid>
CELLFALL_NOINLINE void add_group(const turn_context<Grid>& context, strike<Grid>& hit, const links<Grid>& same,
                                 const Grid& tapped) {
    const compiled_book& book = context.level.book;
    const Grid group = same.around(tapped);
    hit.joined = same.within(group);
    hit.matched = group;
    if (context.watcher != nullptr) context.watcher->on_match(context.on_screen(group), match_shape::group);
    if (book.recipes.empty() || group.count() < book.recipes.back().size) return;
    const point extent = extent_of(group);
    const unsigned makes = book.best_recipes(
        group.count(), [&](const recipe& each) { return meets(each.when, extent, context.level.frame); });
    if (makes != 0) plan_birth(context, hit, group, choose_kind(book, context.counters.random, makes), Grid());
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
