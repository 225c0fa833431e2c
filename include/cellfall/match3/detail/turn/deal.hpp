// Chooses colours for the start, and shuffles a dead board, so that neither makes a match.
#pragma once

#include <cellfall/match3/detail/fill/spawn.hpp>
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

/// One column of a board, while its colours are dealt. Each number has a bit for each height.
struct dealt_column {
    fixed_array<std::uint64_t, max_colors> items{};    // by colour
    fixed_array<std::uint64_t, max_side / 8> unsafe{}; // a byte for each height: the colours that would make a run
    std::uint64_t undecided = 0;
    std::uint64_t inert = 0;

    /// From the bottom up. An item that can take no colour stays undecided.
    CELLFALL_KERNEL void deal(const compiled_level& level, random_generator& generator) noexcept {
        random_generator random = generator;
        const spawn_table& table = level.tables[0];
        const unsigned all = (1U << level.colors) - 1;

        // Of the cells still to be dealt, a new item can bar only the next.
        std::uint64_t completing = 0;
        int last_color = 0;
        for_each_in(static_cast<unsigned>(undecided), [&](int x) {
            const std::uint64_t cell = std::uint64_t{1} << x;
            const auto barred =
                static_cast<unsigned>(unsafe[x / 8] >> 8 * (x % 8) | (completing >> x & 1) << last_color);
            const int color = (cell & inert) != 0 ? table.draw(random) : draw_among(table, random, all & ~barred);
            if (color == no_color) return;
            undecided ^= cell;
            bitboard<max_side, 1, scalar> same;
            same.set_row_bits(0, (items[color] |= cell) & ~inert);
            completing = completing_runs(same).row_bits(0);
            last_color = color;
        });
        generator = random;
    }
};

/// Colours the undecided items in column order, but for those that can take no colour.
template <any_bitboard Grid>
CELLFALL_KERNEL void deal_once(const turn_context<Grid>& context) noexcept {
    position<Grid>& position = context.position;
    const compiled_level& level = context.level;
    if (level.taps()) { // no colour is barred
        const Grid cells = std::exchange(position.undecided, {});
        return draw_colors(position.colors, cells, cells.count(), level.tables[0], context.counters.random);
    }
    fixed_array<Grid, max_colors> items{};
    for (int color = 0; color < level.colors; ++color) items[color] = position.matching(color) & ~position.undecided;
    for (int y = 0; y < level.frame.columns(); ++y) {
        dealt_column column{.undecided = position.undecided.row_bits(y), .inert = position.inert.row_bits(y)};
        for (int color = 0; color < level.colors; ++color) {
            column.items[color] = items[color].row_bits(y);

            const std::uint64_t barred = completing_runs(items[color] & ~position.inert).row_bits(y);
            for (int word = 0; 8 * word < Grid::width; ++word)
                column.unsafe[word] |= deposit_bits(barred >> 8 * word, 0x0101'0101'0101'0101) << color;
        }
        column.deal(level, context.counters.random);
        position.undecided.set_row_bits(y, column.undecided);
        for (int color = 0; color < level.colors; ++color) items[color].set_row_bits(y, column.items[color]);
    }
    for (int color = 0; color < level.colors; ++color) write(position.colors, items[color], color);
}

/// A cell that can take no colour sends the random ones near it back to be drawn again, and so does any other match.
template <any_bitboard Grid>
CELLFALL_NOINLINE bool decide_colors(const turn_context<Grid>& context) {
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
