// Chooses colours for the start, and shuffles a dead board, so that neither makes a match.
#pragma once

#include <cellfall/match3/detail/turn/legal_moves.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// How often a start or a shuffle is tried afresh before it is given up.
inline constexpr int max_deals = 200;

/// One weighted draw among a set of colours. If they have no weight, there is no draw.
inline int draw_among(const spawn_table& table, random_generator& random, unsigned colors) noexcept {
    if (table.even) return colors == 0 ? no_color : nth_set_bit(colors, random.below(count_bits(colors)));
    spawn_table allowed{.even = false};
    for_each_in(colors, [&](int color) { allowed.total += allowed.weights[color] = table.weights[color]; });
    return allowed.total == 0 ? no_color : allowed.draw(random);
}

/// For each colour, its items, and the cells in which one more would be in a run.
template <any_bitboard Grid>
class run_watch {
public:
    CELLFALL_KERNEL run_watch(const compiled_level& level, const color_map<Grid>& map) noexcept
        : colors_(level.colors), taps_(level.taps()) {
        for (int color = 0; color < colors_; ++color) toggle(color, map.with_color(color));
    }

    void toggle(int color, const Grid& cells) noexcept {
        items_[color] ^= cells;
        if (!taps_) completing_[color] = completing_runs(items_[color]);
    }

    [[nodiscard]] const Grid& items(int color) const noexcept { return items_[color]; }

    /// The set of colours that make no run in a cell.
    [[nodiscard]] unsigned safe_colors(const Grid& cell) const noexcept {
        unsigned colors = 0;
        for (int color = 0; color < colors_; ++color)
            colors |= (completing_[color].intersects(cell) ? 0U : 1U) << color;
        return colors;
    }

private:
    int colors_;
    bool taps_;
    fixed_array<Grid, max_colors> items_{};
    fixed_array<Grid, max_colors> completing_{};
};

/// Colours the undecided items in column order, but for those that can take no colour.
template <any_bitboard Grid>
CELLFALL_KERNEL void deal_once(const turn_context<Grid>& context) noexcept {
    position<Grid>& position = context.position;
    const spawn_table& table = context.level.tables[0];
    run_watch<Grid> runs(context.level, {position.colors, position.matchable() & ~position.undecided});
    random_generator random = context.counters.random;
    const Grid dealing = position.undecided;
    dealing.for_each([&](point at) {
        const Grid cell = context.level.alone(at);
        const bool inert = cell.intersects(position.inert);
        const int color = inert ? table.draw(random) : draw_among(table, random, runs.safe_colors(cell));
        if (color == no_color) return;
        position.undecided ^= cell;
        inert ? write(position.colors, cell, color) : runs.toggle(color, cell);
    });
    for (int color = 0; color < context.level.colors; ++color) write(position.colors, runs.items(color), color);
    context.counters.random = random;
}

/// A cell that can take no colour sends the random ones near it back to be drawn again, and so does any other match.
template <any_bitboard Grid>
CELLFALL_KERNEL bool decide_colors(const turn_context<Grid>& context) {
    position<Grid>& position = context.position;
    const Grid random = position.undecided;
    for (int pass = 0; pass < 100; ++pass) {
        deal_once(context);
        const Grid stuck = position.undecided;
        position.undecided = random & (stuck.any() ? stuck | neighbors(stuck) : other_matches(context));
        if (position.undecided.none()) return true;
        write(position.colors, position.undecided, 0);
    }
    return false;
}

/// Deals the free items out afresh, so that none is in a match. Each of `moves` starts as a cell, in the frame, and
/// ends with where its item came from. Returns false if it failed.
template <any_bitboard Grid>
CELLFALL_COLD bool shuffle_items(const turn_context<Grid>& context, std::vector<move>& moves) {
    const position<Grid>& position = context.position;
    const auto exchange = [&](move& a, move& b) {
        exchange_cells(context, a.to, b.to);
        std::swap(a.from, b.from);
    };
    const auto any_of_first = [&](int count) -> move& { return entry(moves, context.counters.random.below(count)); };
    for (int count = size_of(moves); count > 1; --count) exchange(entry(moves, count - 1), any_of_first(count));
    if (context.level.taps()) return true;

    // An item that is in a match changes places with a random other, unless that would put it in a run there.
    const auto in_run = [&](point item, point cell) {
        return position.matchable().test(item) &&
               completing_runs(position.matching(item_at(position, item).color)).test(cell);
    };
    for (int pass = 0; pass < 30; ++pass) {
        const Grid others = other_matches(context);
        bool clean = true;
        for (move& each : moves) {
            if (!others.test(each.to) && !in_run(each.to, each.to)) continue;
            clean = false;
            move& other = any_of_first(size_of(moves));
            if (!in_run(each.to, other.to)) exchange(each, other);
        }
        if (clean) return true;
    }
    return false;
}

/// Returns how many moves are legal after it. If there is no such shuffle, that is 0, and the board stays as it was.
template <any_bitboard Grid>
CELLFALL_COLD int shuffle(const turn_context<Grid>& context, legal_moves<Grid>& legal) {
    const item_planes<Grid> before = context.position;
    const cell_set free = copy_of<cell_set>(context.position.free_items());
    for (int deal = 0; deal < max_deals && free.any(); ++deal) {
        std::vector<move> moves;
        for (const point cell : free) moves.push_back({cell, cell});
        if (const int count = shuffle_items(context, moves) ? find_moves(context, legal) : 0; count > 0) {
            for (move& each : moves) each = {context.on_screen(each.from), context.on_screen(each.to)};
            if (context.watcher != nullptr) context.watcher->on_shuffle(moves);
            return count;
        }
        static_cast<item_planes<Grid>&>(context.position) = before;
    }
    find_moves(context, legal);
    return 0;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
