// What a wave strikes: the cells that it matches, and the blasts of the special items that it sets off.
#pragma once

#include <cellfall/match3/detail/state/position.hpp>

#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <any_bitboard Grid>
struct strike {
    Grid matched;
    Grid blast;
    Grid fired; // the special items that have had their turn

    /// The cells on which a blocker would be hit, if it were there.
    [[nodiscard]] Grid hitting(hit_by causes, const Grid& cleared) const noexcept {
        Grid cells = matched.only_if(causes.match) | blast.only_if(causes.blast) | cleared.only_if(causes.clear);
        if (causes.match_beside) cells |= neighbors(matched);
        return cells;
    }

    /// The items that go: all that are struck, but for those that a blocker still pins afterwards.
    [[nodiscard]] Grid cleared(const position<Grid>& at, const compiled_level& level) const noexcept {
        const Grid struck = (matched | blast) & at.items;
        return struck.intersects(at.pinned) ? struck & ~still_pinned(at, level) : struck;
    }

private:
    [[nodiscard]] CELLFALL_NOINLINE Grid still_pinned(const position<Grid>& at,
                                                      const compiled_level& level) const noexcept {
        Grid cells;
        at.for_each_blocker([&](int i) {
            const blocker& each = level.blockers[static_cast<std::size_t>(i)];
            if (each.place == blocker_place::over)
                cells |= at.layers[i].nonzero() & ~(at.layers[i].equal_to(1) & hitting(each.hit_by, {}));
        });
        return cells;
    }
};

/// The cells within so many rows and columns of a centre. `whole` reaches across any board.
inline constexpr int whole = max_side;

template <any_bitboard Grid>
CELLFALL_NOINLINE Grid area_around(point center, int rows, int columns) noexcept {
    return Grid::rectangle(center - point{rows, columns}, 2 * rows + 1, 2 * columns + 1);
}

/// Of the colour that has the most items not yet struck; a tie goes to the lower colour.
template <any_bitboard Grid>
CELLFALL_NOINLINE Grid commonest_items(const position<Grid>& at, const Grid& struck) noexcept {
    Grid best;
    for (int color = 0; color < max_colors; ++color) {
        const Grid cells = at.with_color(color) & ~struck;
        if (cells.count() > best.count()) best = cells;
    }
    return best;
}

template <any_bitboard Grid>
CELLFALL_NOINLINE void fire(const position<Grid>& at, const context& with, strike<Grid>& hit, point source,
                            const Grid& reach) {
    const Grid area = (reach | Grid::cell(source)) & at.cells;
    hit.blast |= area;
    hit.fired.set(source);
    if (with.watcher != nullptr)
        with.watcher->on_special_fired(with.level.view.to_level(source), with.level.view.to_level(area));
}

/// Special items waiting to fire: first triggered first, and ties in reading order.
class fuse {
public:
    void begin_tie() noexcept { tie_ = end_; }

    void add(point at) noexcept {
        int slot = end_++;
        for (; slot > tie_ && reads_before(at, at_slot(slot - 1)); --slot) cells_[slot] = cells_[slot - 1];
        cells_[slot] = at.x * max_side + at.y;
    }

    [[nodiscard]] bool empty() const noexcept { return next_ == end_; }
    point take() noexcept { return at_slot(next_++); }

private:
    [[nodiscard]] point at_slot(int slot) const noexcept { return {cells_[slot] / max_side, cells_[slot] % max_side}; }

    fixed_array<int, max_side * max_side> cells_; // not initialised: it is large, and mostly unused
    int next_ = 0;
    int tie_ = 0;
    int end_ = 0;
};

/// Fires each special item that is cleared, and those that its blast clears in turn.
template <any_bitboard Grid>
CELLFALL_NOINLINE void fire_specials(const position<Grid>& at, const context& with, strike<Grid>& hit) {
    fuse waiting;
    for (Grid lit = hit.fired;;) {
        const Grid triggered = hit.cleared(at, with.level) & at.kinds.nonzero() & ~lit;
        lit |= triggered;
        waiting.begin_tie();
        triggered.for_each([&](point cell) { waiting.add(cell); });
        if (waiting.empty()) return;
        const point source = waiting.take();
        const int kind = at.kinds.at(source);
        if (kind == colorless) {
            fire(at, with, hit, source, commonest_items(at, hit.matched | hit.blast));
        } else if (kind == explodes) {
            fire(at, with, hit, source, area_around<Grid>(source, 1, 1));
        } else {
            fire(at, with, hit, source,
                 kind == clears_row ? area_around<Grid>(source, 0, whole) : area_around<Grid>(source, whole, 0));
        }
    }
}

/// A colour bomb takes its partner's colour, and passes on its partner's kind.
template <any_bitboard Grid>
CELLFALL_COLD void fire_color_bomb(position<Grid>& at, const context& with, strike<Grid>& hit, point bomb,
                                   point partner) {
    const Grid targets = at.with_color(at.colors.at(partner));
    if (const int kind = at.kinds.at(partner); kind != 0) {
        const Grid changed =
            strike<Grid>{.matched{}, .blast = targets, .fired{}}.cleared(at, with.level) & ~at.kinds.equal_to(kind);
        at.kinds.fill(changed, kind);
        const frame view = with.level.view;
        if (with.watcher != nullptr)
            changed.for_each(
                [&](point cell) { with.watcher->on_special_made(view.to_level(cell), at.item_at(cell, view)); });
    }
    fire(at, with, hit, bomb, targets);
}

/// Sets off two items that were swapped with each other, if they make one of the special pairs.
template <any_bitboard Grid>
CELLFALL_NOINLINE void fire_pair(position<Grid>& at, const context& with, strike<Grid>& hit, point from, point to) {
    const int first = at.kinds.at(from);
    const int second = at.kinds.at(to);
    if ((first == colorless) != (second == colorless)) {
        return first == colorless ? fire_color_bomb(at, with, hit, from, to) : fire_color_bomb(at, with, hit, to, from);
    }
    if (first == 0 || second == 0) return;
    const int bombs = (first == explodes ? 1 : 0) + (second == explodes ? 1 : 0);
    Grid area = area_around<Grid>(to, bombs, whole) | area_around<Grid>(to, whole, bombs);
    if (bombs == 2) area = area_around<Grid>(to, 2, 2);
    fire(at, with, hit, to, first == colorless ? at.cells : area);
    fire(at, with, hit, from, Grid());
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
