// Makes all the classic moves of a piece at once, with a column of the field for each SIMD lane.
#pragma once

#include <cellfall/core/detail/unroll.hpp>
#include <cellfall/tetris/detail/movegen/column_field.hpp>
#include <cellfall/tetris/detail/movegen/slots.hpp>

#include <bit>
#include <concepts>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

using namespace cellfall::detail;

/// One classic move, and its place in the exhaustive search's order.
struct listed_drop {
    std::uint8_t index;
    std::uint8_t turns;
    std::uint8_t left;  // its shape's first column
    std::uint8_t depth; // its top row
    bool fills_row;
};

template <const rules& Rules, backend Backend>
class column_drops {
    using field = column_field<Rules, Backend>;
    using column = typename field::column;
    using columns = typename field::columns;

public:
    /// Makes each move, and sees whether it fills a row or leaves `next` free. Returns whether any does.
    CELLFALL_INLINE bool make(piece which, const field& before, const field& next) noexcept {
        bool eventful = false;
        dispatch<Rules.pieces.size()>(static_cast<int>(which),
                                      [&](auto index) { eventful = make<index>(*this, before, next); });
        return eventful;
    }

    [[nodiscard]] int size() const noexcept { return size_; }

    /// For each turn until one is blocked: no shift, then rightward until blocked, then leftward.
    template <std::invocable<listed_drop> Visit>
    CELLFALL_INLINE void for_each(bool only_eventful, Visit visit) const {
        for (int turns = 0, first = 0; turns < turns_; ++turns) {
            const turn_drops& made = by_turn_[turns];
            const auto take = [&](int x, int place) {
                visit(listed_drop{static_cast<std::uint8_t>(first + place), static_cast<std::uint8_t>(turns),
                                  static_cast<std::uint8_t>(x),
                                  static_cast<std::uint8_t>(std::countr_zero(made.landings[x])),
                                  (made.filling >> x & 1) != 0});
            };
            const std::uint64_t chosen = only_eventful ? made.eventful : made.legal;
            for (std::uint64_t rest = chosen >> made.start; rest != 0; rest &= rest - 1)
                take(made.start + std::countr_zero(rest), std::countr_zero(rest));
            const auto end = static_cast<int>(std::bit_width(made.legal));
            for (std::uint64_t rest = chosen & low_bits(made.start); rest != 0;) {
                const int x = 63 - std::countl_zero(rest);
                take(x, end - 1 - x);
                rest ^= std::uint64_t{1} << x;
            }
            first += count_bits(made.legal);
        }
    }

    [[nodiscard]] static point corner_of(piece which, listed_drop move) noexcept {
        return {move.left, Rules.height - move.depth - Rules.pieces[which].shapes[move.turns].height};
    }

    [[nodiscard]] static location location_of(piece which, listed_drop move) noexcept {
        return placement_at<Rules>(which, 0, move.turns, corner_of(which, move)).location;
    }

private:
    /// Each mask has a bit for each column that the shape's left side can be in.
    struct turn_drops {
        fixed_array<column, Rules.width + field::step> landings; // a bit at the depth where it rests
        std::uint64_t legal;
        std::uint64_t filling;
        std::uint64_t eventful;
        int start;
    };

    template <int Piece>
    CELLFALL_INLINE static bool make(column_drops& out, const field& before, const field& next) noexcept {
        const std::uint64_t may_go_on = before.intersects(next) ? 0 : ~std::uint64_t{};
        std::uint64_t eventful = 0;
        int size = 0;
        int made = 0;
        unroll<Rules.pieces[piece{Piece}].shapes.size()>([&](auto turns) {
            if constexpr (basic_field<Rules, scalar>().fits({piece{Piece}, orientation{turns()}, Rules.spawn})) {
                turn_drops& drops = out.by_turn_[turns];
                if (made < turns ||
                    !make_turn<Rules.pieces[piece{Piece}].shapes[turns]>(drops, before, next, may_go_on))
                    return;
                ++made;
                size += count_bits(drops.legal);
                eventful |= drops.eventful;
            }
        });
        out.turns_ = made;
        out.size_ = size;
        return eventful != 0;
    }

    /// Returns false if the shape is blocked at the spawn.
    template <shape Form>
    CELLFALL_INLINE static bool make_turn(turn_drops& out, const field& before, const field& next,
                                          std::uint64_t may_go_on) noexcept {
        constexpr point start = Rules.spawn + Form.corner;
        constexpr int places = Rules.width - Form.width + 1;
        constexpr std::uint64_t above_start = low_bits(Rules.height - start.y - Form.height);
        const columns on_the_way(static_cast<column>(low_bits(Rules.height - Form.height + 1) & ~above_start));
        std::uint64_t stuck = 0, unfilled = 0, next_free = 0;
        for (int x = 0; x < places; x += field::step) {
            columns blocked{};
            for_cells<Form>([&](int right, int down) { blocked |= before.from(x + right) >> down; });
            blocked &= on_the_way;
            const columns fall = (blocked - columns(1)).without(blocked) & on_the_way;
            const columns landing = fall.without(fall >> 1);
            fixed_array<columns, Form.width> cells{};
            for_cells<Form>([&](int right, int down) { cells[right] |= landing << down; });
            columns full = ~columns{}, in_the_way{};
            unroll<Form.width>([&](auto right) {
                full &= before.from(x + right) | cells[right];
                in_the_way |= next.from(x + right) & cells[right];
            });
            for (int right = Form.width; right < Rules.width; ++right) full &= before.from(x + right);
            landing.store(&out.landings[x]);
            stuck |= landing.zero_lanes() << x;
            unfilled |= full.zero_lanes() << x;
            next_free |= in_the_way.zero_lanes() << x;
        }
        // It shifts up to the first blocked column on each side.
        const std::uint64_t free = ~stuck & low_bits(places);
        const auto first = static_cast<int>(std::bit_width(stuck & low_bits(start.x)));
        out.legal = free & ~(free + (std::uint64_t{1} << first)) & ~low_bits(first);
        out.filling = ~unfilled;
        out.eventful = out.legal & (~unfilled | (next_free & may_go_on));
        out.start = start.x;
        return (free >> start.x & 1) != 0;
    }

    /// Calls visit(right, down) for each cell, from the shape's top left.
    template <shape Form, std::invocable<int, int> Visit>
    CELLFALL_INLINE static void for_cells(Visit visit) noexcept {
        unroll<Form.size()>([&](auto i) {
            constexpr point cell = Form.cell(i) - Form.corner;
            visit(cell.x, Form.height - 1 - cell.y);
        });
    }

    fixed_array<turn_drops, 4> by_turn_;
    int turns_ = 0;
    int size_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
