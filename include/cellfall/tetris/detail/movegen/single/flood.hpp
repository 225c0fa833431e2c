// The one-field kernel's search: a flood fill over positions, with a board for each orientation.
#pragma once

#include <cellfall/tetris/detail/movegen/single/spins.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// How many rows above a position its turns, and its spin, can look.
constexpr int rows_looked_up(const turn_list& list, int from) noexcept {
    int rows = 1;
    for (const planned_turn& each : list.turns) {
        for (int i = 0; each.from == from && i < each.kicks.count; ++i) rows = std::max(rows, each.kicks[i].y);
    }
    return rows;
}

/// Where the turns into one orientation try to go; those of them that fit arrive. Each position tries a turn's kicks
/// in order, until one fits. Kicks that move by the same number of rows share that move, which is the dearer one.
/// Without `Spins`, all count as ordinary.
template <turns_in Turns, bool Spins, any_interleaved_bitboard Board>
CELLFALL_INLINE arrivals<Board> kicked(const by_orientation<Board>& reached, const Board& fits) noexcept {
    fixed_array<arrivals<Board>, Turns.rise_count + 1> by_rows;
    unroll<Turns.count>([&]<int Turn>(constant<Turn>) {
        Board trying = reached[Turns.turns[Turn].from];
        unroll<Turns.turns[Turn].kicks.count>([&](auto i) {
            constexpr kick tried = Turns.turns[Turn].kicks.kicks[i];
            constexpr int index = Turns.index_of(tried.y);
            auto& [ordinary, upgraded] = by_rows[index];
            (Spins && tried.upgrades_spin ? upgraded : ordinary) |= trying.template shifted<tried.x * right>();
            trying = trying.without(fits.template shifted<point{-tried.x, -tried.y}>());
        });
    });
    arrivals<Board> all;
    unroll<Turns.rise_count>([&](auto i) {
        constexpr point rise = Turns.rises[i] * up;
        all.ordinary |= by_rows[i].ordinary.template shifted<rise>();
        if (Spins) all.upgraded |= by_rows[i].upgraded.template shifted<rise>();
    });
    return all;
}

/// The positions, and those one step from them. If `Limited`, a step down is allowed only to `falls`.
template <bool Limited, any_interleaved_bitboard Board>
CELLFALL_INLINE Board stepped(const Board& positions, const Board& fits, const Board& falls) noexcept {
    return outlined<Board>([&] {
        const Board below = positions.template shifted<down>();
        return positions | ((beside(positions) | (Limited ? below & falls : below)) & fits);
    });
}

/// Each can do all that the one before can, and is a little slower.
enum class search_kind : std::uint8_t {
    plain,
    spins,   // keeps what sorting them needs
    general, // can forbid the soft drop
};

template <turn_list Turns, search_kind Kind, any_interleaved_bitboard Board>
class field_search {
public:
    CELLFALL_INLINE field_search(const field_start<Board>& start, bool soft_drop) noexcept
        : falls_(soft_drop ? ~Board() : Board()) {
        unroll<Turns.orientations>([&](int facing) {
            const Board fits = fits_[facing] = start.fits[facing];
            resting_[facing] = resting(fits);
            reached_[facing] = start.reached[facing] | (beside(start.reached[facing]) & fits);
        });
    }

    /// Quarter turns lead from the even orientations to the odd ones and back, so the two pairs take turns, and each
    /// builds on what the other has just reached. Unless there can be a spin, all that matters is what rests.
    /// A round has one branch, at its end, since none of them could be predicted.
    CELLFALL_INLINE void flood(bool may_spin) noexcept {
        for (bool more = true; more;) {
            Board unsettled = turn_and_step<0>();
            if (!Turns.within_pairs) unsettled = {};
            unsettled |= turn_and_step<1>();
            // This step is for the next round, and comes last so that the odd pair need not wait for it.
            unsettled |= gained<0>([&](int facing) { step(facing); });
            gained<1>([&](int facing) { step(facing); });
            const bool grew = unsettled.any();
            more = (int{grew} & (int{may_spin} | int{any_missing(resting_, reached_)})) != 0;
        }
    }

    /// Whether the piece came so near the top of a short board that the answer cannot be trusted.
    [[nodiscard]] CELLFALL_INLINE bool too_high() const noexcept {
        Board high;
        unroll<Turns.orientations>([&]<int Facing>(constant<Facing>) {
            constexpr point lowest = (Board::height - rows_looked_up(Turns, Facing)) * up;
            high |= reached_[Facing] & Board::template rectangle<lowest, Board::width, 2 * max_kick_span>();
        });
        return high.any();
    }

    [[nodiscard]] const by_orientation<Board>& reached() const noexcept { return reached_; }
    [[nodiscard]] const by_orientation<Board>& resting_positions() const noexcept { return resting_; }
    [[nodiscard]] const by_orientation<arrivals<Board>>& turned() const noexcept { return turned_; }

private:
    static constexpr bool keeps_spins = Kind != search_kind::plain;
    static constexpr bool limits_falls = Kind == search_kind::general;

    CELLFALL_INLINE void step(int facing) noexcept {
        reached_[facing] = stepped<limits_falls>(reached_[facing], fits_[facing], falls_);
    }

    /// Turns into the orientations First and First + 2, and takes a step from there. Returns what that gains.
    template <int First>
    CELLFALL_INLINE Board turn_and_step() noexcept {
        return gained<First>([&](auto facing) {
            const auto turn_in = [&](const Board& fits) {
                return kicked<turns_into(Turns, decltype(facing)::value), keeps_spins>(reached_, fits);
            };
            const auto [ordinary, upgraded] = turned_[facing] = outlined<Board>(turn_in, fits_[facing]);
            reached_[facing] |= (ordinary | upgraded) & fits_[facing];
            step(facing);
        });
    }

    template <int First, std::invocable<constant<First>> Move>
    CELLFALL_INLINE Board gained(const Move& move) noexcept {
        Board fresh;
        for_pair<Turns, First>([&](auto facing) {
            const Board before = reached_[facing];
            move(facing);
            fresh |= reached_[facing].without(before);
        });
        return fresh;
    }

    Board falls_; // where a step down is allowed: everywhere or nowhere
    by_orientation<Board> fits_;
    by_orientation<Board> resting_;
    by_orientation<Board> reached_;
    by_orientation<arrivals<Board>> turned_; // by the last round of turns
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
