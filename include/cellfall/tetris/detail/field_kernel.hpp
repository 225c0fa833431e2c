// The placement kernel for one field: a flood fill over positions, with a bitboard for each orientation.
#pragma once

#include <cellfall/tetris/detail/field_routines.hpp>

#include <bit>
#include <utility>

namespace cellfall::inline CELLFALL_ABI::tetris::detail {

/// The positions at which a piece can lock. Slot 4s + o holds those of spin s and orientation o.
template <any_bitboard Board>
struct placement_boards {
    fixed_array<typename Board::word_type::limb_array, 12> limbs; // not initialised past `slots`
    int slots = 0;
    int count = 0;

    [[nodiscard]] Board at(int slot) const noexcept { return Board::from_word(Board::word_type::load(limbs[slot])); }

    /// Adds the next spin's four slots. An orientation that has an earlier one's cells gives its positions to that.
    template <any_bitboard Work>
    void add(const move_plan& plan, const by_orientation<Work>& found) noexcept {
        unroll<4>([&]<int Facing>(constant<Facing>) {
            Work merged = found[Facing];
            if (plan.has_twins) {
                merged = {};
                unroll<4 - Facing>(
                    [&](auto i) { merged |= found[Facing + i].only_if(plan.first_alike[Facing + i] == Facing); });
            }
            Board(merged).word().store(limbs[slots + Facing].begin());
            count += merged.count();
        });
        slots += 4;
    }
};

template <any_bitboard Board>
class field_search {
public:
    /// `soft_drop` is whether the piece may move down before its last step.
    field_search(const field_routines<Board>& code, const Board& filled, bool soft_drop) noexcept
        : code_(code), plan_(*code.plan), free_(~filled), fits_(code.fit(free_)),
          resting_(
              for_each_orientation([&](auto facing) { return fits_[facing] & ~fits_[facing].template shifted<up>(); })),
          soft_drop_(soft_drop), open_sky_(is_clear(code.spoils_sky)),
          reached_(start(soft_drop && is_clear(code.spoils_spawn))) {}

    /// Returns false if the piece came too near the top of a short board for the answer to be trusted.
    bool flood() noexcept {
        if (open_sky_ && !soft_drop_) return true;
        // Only an orientation that has grown can lead anywhere new, and only into one that is unfinished.
        for (unsigned grown = 15; grown != 0; grown = try_turns(grown)) {
            if (soft_drop_ ? slide<true>(grown) : slide<false>(grown)) return true;
        }
        if (open_sky_) return true;
        Board too_high;
        unroll<4>([&](auto facing) { too_high |= reached_[facing] & load(code_.too_high[facing]); });
        return too_high.none();
    }

    template <any_bitboard Whole>
    void finish(placement_boards<Whole>& out) const noexcept {
        const auto fallen = for_each_orientation([&](auto facing) {
            return soft_drop_ || open_sky_ ? reached_[facing] : dropped(reached_[facing], fits_[facing]);
        });
        if (plan_.spins != spin_test::none && (soft_drop_ || !open_sky_)) return finish_spins(fallen, out);
        out.add(plan_, for_each_orientation([&](auto facing) { return fallen[facing] & resting_[facing]; }));
    }

private:
    static Board load(const typename field_routines<Board>::mask& limbs) noexcept {
        return Board::from_word(Board::word_type::load(limbs));
    }
    static Board beside(const Board& positions) noexcept {
        return positions.template shifted<left>() | positions.template shifted<right>();
    }
    CELLFALL_KERNEL static Board dropped(const Board& positions, const Board& fits) noexcept {
        return sweep<down>(positions, fits);
    }

    [[nodiscard]] bool is_clear(const typename field_routines<Board>::mask& cells) const noexcept {
        return load(cells).any() && !load(cells).intersects(~free_);
    }

    /// Over a low enough stack, the piece can drop straight into any position that has open sky above it.
    [[nodiscard]] by_orientation<Board> start(bool clear_spawn) const noexcept {
        if (open_sky_) return code_.fit(~shadow<down>(~free_));
        if (!clear_spawn) return {{Board::cell(plan_.spawn) & fits_[0]}};
        const auto in_sky = code_.fit(~shadow<down>(~free_));
        return for_each_orientation([&](auto facing) { return in_sky[facing] & load(code_.entry[facing]); });
    }

    /// Moves left, right and down in the orientations that have grown, until nothing new is reached.
    /// Returns true if the search can stop: without spins, that is as soon as it has every position that rests.
    template <bool Falls>
    bool slide(unsigned grown) noexcept {
        Board missing;
        unroll<4>([&](auto facing) {
            const Board fits = fits_[facing];
            Board reached = reached_[facing];
            Board unreached = fits ^ reached;
            for (Board edge = reached; (grown >> facing & 1) != 0 && edge.any();) {
                edge = (Falls ? beside(edge) | edge.template shifted<down>() : beside(edge)) & unreached;
                unreached ^= edge;
            }
            reached_[facing] = fits ^ unreached;
            missing |= plan_.spins == spin_test::none ? unreached & resting_[facing] : unreached;
        });
        return Falls && missing.none() && (open_sky_ || is_clear(code_.spoils_spawn));
    }

    /// Each of these masks has a bit for each orientation. No turn waits for another's result.
    unsigned try_turns(unsigned sources) noexcept {
        unsigned unfinished = 0;
        unroll<4>([&](auto facing) { unfinished |= (reached_[facing] != fits_[facing] ? 1U : 0U) << facing; });
        auto after = for_each_orientation([&](auto facing) { return reached_[facing]; });
        for (unsigned rest =
                 plan_.turns_from[static_cast<int>(sources)] & plan_.turns_into[static_cast<int>(unfinished)];
             rest != 0; rest &= rest - 1) {
            const planned_turn& each = plan_.turns[std::countr_zero(rest)];
            const auto [ordinary, upgraded] = code_.turns[std::countr_zero(rest)](reached_[each.from], fits_[each.to]);
            after[each.to] |= ordinary | upgraded;
        }
        unsigned grown = 0;
        unroll<4>([&](auto facing) {
            grown |= (after[facing] != reached_[facing] ? 1U : 0U) << facing;
            reached_[facing] = after[facing];
        });
        return grown;
    }

    template <any_bitboard Whole>
    CELLFALL_KERNEL void finish_spins(const by_orientation<Board>& fallen,
                                      placement_boards<Whole>& out) const noexcept {
        const auto tests =
            plan_.spins == spin_test::corners ? code_.corners(free_) : for_each_orientation([&](auto facing) {
                return corner_test<Board>{~(beside(fits_[facing]) | fits_[facing].template shifted<down>()), {}};
            });
        const auto sorted =
            for_each_orientation([&](int facing) { return sort_spins(facing, fallen[facing], tests[facing]); });
        for (int kind = 0; kind < 3; ++kind)
            out.add(plan_, for_each_orientation([&](auto facing) { return sorted[facing][kind]; }));
    }

    [[nodiscard]] CELLFALL_KERNEL fixed_array<Board, 3> sort_spins(int facing, const Board& fallen,
                                                                   const corner_test<Board>& test) const noexcept {
        const Board locking = fallen & resting_[facing];
        if (!locking.intersects(test.spinning)) return {{locking, Board(), Board()}};
        Board ordinary;
        Board upgraded;
        for (int i = 0; i < plan_.turns.size(); ++i) {
            if (plan_.turns[i].to != facing) continue;
            const arrivals<Board> turned = code_.turns[i](reached_[plan_.turns[i].from], fits_[facing]);
            ordinary |= turned.ordinary;
            upgraded |= turned.upgraded;
        }
        const Board stepped =
            beside(reached_[facing]) | fallen.template shifted<down>() | Board::cell(plan_.spawn).only_if(facing == 0);
        return by_spin<Board>(plan_.spins, locking, stepped, {ordinary, upgraded}, test.spinning, test.pointed);
    }

    const field_routines<Board>& code_;
    const move_plan& plan_;
    Board free_;
    by_orientation<Board> fits_;
    by_orientation<Board> resting_;
    bool soft_drop_;
    bool open_sky_;
    by_orientation<Board> reached_;
};

/// The kernel. `Work` may be shorter than the field's board: it returns false if that was not enough.
template <any_bitboard Work, any_bitboard Board>
CELLFALL_KERNEL bool find_placements(const field_routines<Work>& code, const Board& filled, bool soft_drop,
                                     placement_boards<Board>& out) noexcept {
    const Work low(filled);
    if (Board(low) != filled) return false;
    field_search<Work> search(code, low, soft_drop);
    if (!search.flood()) return false;
    search.finish(out);
    return true;
}

} // namespace cellfall::inline CELLFALL_ABI::tetris::detail
