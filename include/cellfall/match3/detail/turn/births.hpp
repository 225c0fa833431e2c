// Splits what is matched into matches, and chooses the special that each makes, and where.
#pragma once

#include <cellfall/match3/detail/turn/matches.hpp>
#include <cellfall/match3/detail/turn/strike.hpp>

#include <bit>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// The listed specials that one match may make.
template <any_bitboard Grid>
unsigned recipes_for(const compiled_book& book, const links<Grid>& runs, const Grid& match,
                     const Grid& shapes) noexcept {
    if (!match.intersects(runs.crossings() | shapes))
        return book.made_by_run[match.intersects(runs.vertical) ? 1 : 0][match.count()];
    fixed_array<std::uint64_t, max_side> columns; // only the first `span` are set
    const int first = match.first().y;
    const int span = match.used_height() - first;
    for (int i = 0; i < span; ++i) columns[i] = match.row_bits(first + i);
    return recipes_within(book, columns.begin(), span, match.count());
}

template <any_bitboard Grid>
CELLFALL_INLINE unsigned group_recipes(const compiled_level& level, const Grid& group) noexcept {
    const int size = group.count();
    if (size < level.book.smallest_recipe) return 0;
    const point extent = extent_of(group);
    return level.book.best_recipes(size, [&](const recipe& each) { return meets(each.when, extent, level.frame); });
}

/// False if all the matches are runs too short to make anything.
template <any_bitboard Grid>
CELLFALL_INLINE bool may_make_special(const compiled_book& book, const links<Grid>& runs, const Grid& shapes) noexcept {
    if (book.recipes.empty()) return false;
    const links<Grid> fours = runs.longer().longer();
    return book.smallest_recipe == 3 || (fours.vertical | fours.horizontal | runs.crossings() | shapes).any();
}

/// One kind, from the listed specials that tie.
inline int choose_kind(const compiled_book& book, random_generator& random, unsigned listed) noexcept {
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
        for (const point cell : {pending->from, pending->to})
            played |= context.level.alone(context.level.frame.to_frame(cell));
    }
    if (candidates.intersects(played)) candidates &= played;
    if (candidates.intersects(crossing)) candidates &= crossing;
    point birth = candidates.first();
    candidates.for_each([&](point cell) { birth = cell.x < birth.x ? cell : birth; });
    const Grid here = context.level.alone(birth);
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
CELLFALL_KERNEL Grid split_matches(const turn_context<Grid>& context, strike<Grid>& hit, const Grid& shapes) {
    const compiled_book& book = context.level.book;
    const Grid crossings = hit.joined.crossings();
    Grid used;
    for (Grid rest = hit.matched; rest.any();) {
        Grid cells = hit.joined.around(context.level.alone(rest.first()));
        for (Grid before; cells.intersects(shapes) && cells != before && cells != rest;) {
            before = cells;
            cells = hit.joined.around(before | find_shapes(book.loose, hit.before, context.position.spent, &before));
        }
        rest ^= cells;
        if (context.watcher != nullptr) report_match(context, hit.joined, cells, cells.intersects(shapes));
        const unsigned makes = recipes_for(book, hit.joined, cells, shapes);
        if (makes != 0 && plan_birth(context, hit, cells, choose_kind(book, context.counters.random, makes), crossings))
            used |= cells;
    }
    return used;
}

/// Adds what the level's own detectors find. A match makes no special if it shares a cell with one that has.
template <any_bitboard Grid>
CELLFALL_COLD void add_detected(const turn_context<Grid>& context, strike<Grid>& hit, const Grid& making) {
    Grid used = making;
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

/// The runs and shapes on the board, and the specials that they make. Returns the matches that make one.
template <any_bitboard Grid>
CELLFALL_INLINE Grid add_matches(const turn_context<Grid>& context, strike<Grid>& hit) {
    const compiled_book& book = context.level.book;
    const links<Grid> runs = find_runs(colors_of(context.position), context.position.spent);
    const Grid shapes =
        book.loose.shapes.empty() ? Grid() : find_shapes(book.loose, hit.before, context.position.spent);
    hit.joined.vertical = runs.vertical;
    hit.joined.horizontal = runs.horizontal;
    hit.matched = runs.cells() | shapes;
    return context.watcher != nullptr || may_make_special(book, runs, shapes) ? split_matches(context, hit, shapes)
                                                                              : Grid();
}

/// The group of a tapped item, and the special that it makes.
template <any_bitboard Grid>
CELLFALL_INLINE void add_group(const turn_context<Grid>& context, strike<Grid>& hit, point tapped) {
    const links<Grid> same = hit.before.same_color();
    const Grid group = same.around(context.level.alone(tapped));
    hit.joined = same.within(group);
    hit.matched = group;
    if (context.watcher != nullptr) context.watcher->on_match(context.on_screen(group), match_shape::group);
    if (const unsigned makes = group_recipes(context.level, group); makes != 0)
        plan_birth(context, hit, group, choose_kind(context.level.book, context.counters.random, makes), Grid());
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
