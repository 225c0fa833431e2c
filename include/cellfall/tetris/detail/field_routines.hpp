// The parts of the one-field kernel that are compiled for each piece's shapes and kicks.
#pragma once

#include <cellfall/core/regions.hpp>
#include <cellfall/tetris/detail/fit.hpp>
#include <cellfall/tetris/detail/move_plan.hpp>

#include <concepts>

namespace cellfall::inline CELLFALL_ABI::tetris::detail {

template <std::semiregular T>
using by_orientation = fixed_array<T, 4>;

/// Builds the four values in place: zeroing them first would cost as much as working them out.
template <std::invocable<constant<0>> Make>
CELLFALL_INLINE constexpr auto for_each_orientation(Make make) noexcept {
    return by_orientation<decltype(make(constant<0>{}))>{
        {make(constant<0>{}), make(constant<1>{}), make(constant<2>{}), make(constant<3>{})}};
}

/// Each position tries the kicks in order, and takes the first that fits.
template <corner_kicks Kicks, any_bitboard Board>
CELLFALL_KERNEL arrivals<Board> turn_positions(const Board& from, const Board& fits) noexcept {
    Board trying = from;
    Board ordinary;
    Board upgraded;
    unroll<Kicks.count>([&](auto i) {
        (Kicks.kicks[i].upgrades_spin ? upgraded : ordinary) |= trying.template shifted<Kicks[i]>();
        trying &= ~fits.template shifted<-Kicks[i]>();
    });
    return {ordinary & fits, upgraded & fits};
}

/// An orientation that the piece lacks fits nowhere.
template <shape_list Shapes, any_bitboard Board>
CELLFALL_KERNEL by_orientation<Board> fit_all(const Board& free) noexcept {
    return for_each_orientation(
        [cells = free](auto i) { return i < Shapes.count ? fitting<Shapes.shapes[i]>(cells) : Board(); });
}

/// The positions at which a T has three solid corners, and those at which both of its front ones are.
template <any_bitboard Board>
struct corner_test {
    Board spinning;
    Board pointed;
};

template <shape_list Shapes, any_bitboard Board>
CELLFALL_KERNEL by_orientation<corner_test<Board>> test_corners(const Board& free) noexcept {
    return for_each_orientation([cells = free]<int Facing>(constant<Facing>) {
        const auto solid = for_each_orientation([&](auto i) {
            constexpr point offset = t_corner(orientation{Facing}, i) - Shapes.shapes[Facing].corner;
            return ~cells.template shifted<offset.y * down>().template shifted<offset.x * left>();
        });
        return corner_test<Board>{three_corners(solid), solid[0] & solid[1]};
    });
}

template <any_bitboard Board>
struct field_routines {
    using mask = typename Board::word_type::limb_array;

    const move_plan* plan = nullptr;
    by_orientation<Board> (*fit)(const Board&) = nullptr;
    by_orientation<corner_test<Board>> (*corners)(const Board&) = nullptr;
    fixed_array<arrivals<Board> (*)(const Board&, const Board&), 12> turns{};

    mask spoils_sky{};               // cells that rule out the plan's `open_sky`, or are all clear if there is none
    mask spoils_spawn{};             // the same for its `clear_spawn`
    by_orientation<mask> entry{};    // the positions up to each orientation's entry row
    by_orientation<mask> too_high{}; // positions from which a turn could look past the top of a short board
};

template <any_bitboard Board>
constexpr void add_masks(field_routines<Board>& code, int field_height) noexcept {
    using plain = bitboard<Board::width, Board::height, scalar>;
    const auto from_row = [](int y) {
        return plain::rectangle({0, y}, plain::width, 2 * max_kick_span + plain::height).word().store();
    };
    const move_plan& plan = *code.plan;
    int room = Board::height;
    for (int i = 0; i < plan.shapes.size(); ++i) {
        const int ceiling =
            Board::height < field_height ? Board::height - plan.shapes[i].height - plan.headroom + 1 : Board::height;
        code.entry[i] = plain::rectangle({}, plain::width, plan.entry_rows[i] + 1).word().store();
        code.too_high[i] = from_row(ceiling);
        room = std::min(room, ceiling - plan.span - 1);
    }
    if (plan.open_sky >= 0 && room >= 0) code.spoils_sky = from_row(std::min(plan.open_sky, room));
    if (plan.clear_spawn >= 0) code.spoils_spawn = from_row(plan.clear_spawn);
}

template <const rules& Rules, any_bitboard Board>
inline constexpr auto field_routines_of = [] {
    fixed_array<field_routines<Board>, Rules.pieces.size()> all{};
    unroll<Rules.pieces.size()>([&]<int Piece>(constant<Piece>) {
        constexpr const move_plan& plan = plan_of<Rules, Piece>;
        all[Piece] = {&plan, fit_all<shapes_of(plan), Board>};
        if constexpr (plan.spins == spin_test::corners) all[Piece].corners = test_corners<shapes_of(plan), Board>;
        unroll<plan.turns.size()>(
            [&](auto i) { all[Piece].turns[i] = turn_positions<plan_of<Rules, Piece>.turns[i].kicks, Board>; });
        add_masks(all[Piece], Rules.height);
    });
    return all;
}();

} // namespace cellfall::inline CELLFALL_ABI::tetris::detail
