// Between the bitboards and the plain board, which renderers, extensions and saved games see.
#pragma once

#include <cellfall/match3/detail/state/changes.hpp>

#include <algorithm>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <any_bitboard Grid>
CELLFALL_NOINLINE cell cell_at(const position<Grid>& position, point at) noexcept {
    cell here;
    if (position.items.test(at)) here.item = item_at(position, at);
    for_each_in(position.present,
                [&](int i) { here.layers[i] = static_cast<std::uint8_t>(position.layers[i].at(at)); });
    return here;
}

template <any_bitboard Grid>
CELLFALL_NOINLINE board to_board(const sized_level<Grid>& level, const position<Grid>& position) {
    board plain = level.layout;
    level.area.for_each([&](point at) { plain[level.frame.to_level(at)] = cell_at(position, at); });
    return plain;
}

/// Writes the cells in which a valid board differs. An item that is the same keeps all that a plain board does not
/// hold.
template <any_bitboard Grid>
CELLFALL_COLD void load(const turn_context<Grid>& context, const board& plain) {
    position<Grid>& position = context.position;
    const sized_level<Grid>& level = context.level;
    for (const point at : level.downhill.cells) {
        const cell& wanted = plain[level.frame.to_level(at)];
        const cell now = cell_at(position, at);
        Grid here;
        here.set(at);
        for (int i = 0; i < level.blockers.size(); ++i) {
            if (wanted.layers[i] == now.layers[i]) continue;
            write(position.layers[i], here, wanted.layers[i]);
            position.present |= 1U << i;
        }
        if (wanted.item == now.item) continue;
        for (Grid* plane : {&position.items, &position.spent, &position.undecided}) plane->set(at, false);
        write(position.colors, here, 0);
        write(position.tables, here, 0);
        forget_specials(context, here);
        if (wanted.item) put_item(context, at, *wanted.item);
    }
    cell_set corners;
    for_each_in(level.blockers_that.large, [&](int i) { corners |= plain.corners(static_cast<blocker_id>(i)); });
    position.corners = level.frame.template to_frame<Grid>(corners);
    refresh_blockers(context);
}

struct board_access {
    static void lend(board& cells, const cell_set* masks) noexcept { cells.colors_.masks = masks; }
};

/// A plain board for an extension to read, whose `with_color` answers from the engine's masks.
class board_on_loan {
public:
    template <any_bitboard Grid>
    CELLFALL_NOINLINE explicit board_on_loan(const turn_context<Grid>& context)
        : cells_(to_board(context.level, context.position)) {
        const Grid decided = context.position.colored() & ~context.position.undecided;
        for (int color = 0; color < context.level.colors; ++color)
            masks_[color] = context.on_screen(context.position.colors.equal_to(color) & decided);
        board_access::lend(cells_, masks_.begin());
    }

    board_on_loan(const board_on_loan&) = delete;
    board_on_loan& operator=(const board_on_loan&) = delete;
    ~board_on_loan() = default;

    [[nodiscard]] const board& cells() const noexcept { return cells_; }

    /// Both cells must hold items.
    CELLFALL_NOINLINE void swap_items(point one, point other) noexcept {
        for (const int color : {cells()[one].item->color, cells()[other].item->color}) {
            if (color == no_color) continue;
            for (const point at : {one, other}) masks_[color].set(at, !masks_[color].test(at));
        }
        std::swap(cells_[one].item, cells_[other].item);
        board_access::lend(cells_, masks_.begin());
    }

private:
    board cells_;
    fixed_array<cell_set, max_colors> masks_{};
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
