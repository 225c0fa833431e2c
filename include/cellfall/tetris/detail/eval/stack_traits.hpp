// Counts the features of a stack, for a batch of fields at once.
#pragma once

#include <cellfall/core/bitboard_batch.hpp>
#include <cellfall/core/detail/unroll.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

using namespace cellfall::detail;

/// Those up to `diversity` are the published ones, which `features` describes. The rest serve our own solvers.
enum class trait : std::uint8_t {
    row_transitions,
    column_transitions,
    holes,
    wells,
    well_runs,
    hole_depth,
    rows_with_holes,
    diversity,
    cells,
    height,      // of the highest column
    roughness,   // the differences between neighbouring columns' heights
    overhangs,   // holes that are open to one side
    tidy_cells,  // the square of each row's cells, for rows with no hole
    holed_cells, // the same for the other rows
    ready_rows,  // rows that lack only one cell, which is open above
    t_slots,     // 1 if a T could spin into some place, pointing down
    t_slot_rows, // the rows that it would clear
    count
};

using trait_set = std::uint32_t;

constexpr trait_set set_of(std::initializer_list<trait> traits) noexcept {
    trait_set set = 0;
    for (const trait each : traits) set |= 1U << static_cast<unsigned>(each);
    return set;
}

template <std::semiregular T>
struct by_trait {
    fixed_array<T, static_cast<int>(trait::count)> values{};

    constexpr T& operator[](trait which) noexcept { return values[static_cast<int>(which)]; }
    constexpr const T& operator[](trait which) const noexcept { return values[static_cast<int>(which)]; }
};

/// Traits that are not named weigh nothing.
constexpr by_trait<std::int32_t>
weights_by_trait(std::initializer_list<std::pair<trait, std::int32_t>> named) noexcept {
    by_trait<std::int32_t> weights;
    for (const auto& [which, weight] : named) weights[which] = weight;
    return weights;
}

/// A count for each column, a bit to a plane, that an empty run adds to as it goes down.
template <std::semiregular Row, int Height>
struct column_counters {
    static constexpr int bits = std::bit_width(unsigned{Height});
    fixed_array<Row, bits> planes{};

    /// Wipes the filled columns, adds 1 to the chosen ones, and returns the sum of all.
    Row step(Row empty, Row carry) noexcept {
        Row sum{};
        Row high{};
        unroll<bits>([&](auto bit) {
            planes[bit] = (planes[bit] & empty) ^ carry;
            carry = carry.without(planes[bit]);
            if (bit < 2) sum += planes[bit].bit_counts() << bit;
            if (bit >= 2) high |= planes[bit];
        });
        if (!high.any()) return sum; // few wells are deep
        unroll<bits>([&](auto bit) { sum += bit >= 2 ? planes[bit].bit_counts() << bit : Row{}; });
        return sum;
    }
};

/// One sweep from the top of the stack to the floor. Only the `Wanted` traits cost anything.
template <trait_set Wanted, int Width, int Height, backend Backend>
    requires(Width >= 3 && Width < 8 * int{sizeof(typename bitboard_batch<Width, Height, Backend>::row_type)})
class stack_survey {
    using batch = bitboard_batch<Width, Height, Backend>;
    using row = typename batch::row_lanes;
    using bits = typename batch::row_type;

public:
    using amounts = fixed_array<fixed_array<bits, batch::capacity>, static_cast<int>(trait::count)>;

    CELLFALL_KERNEL static void run(const batch& fields, amounts& out) noexcept {
        stack_survey survey;
        for (int y = fields.used_height() - 1; y >= 0; --y) survey.take(fields.row(y));
        survey.finish(fields);
        unroll<static_cast<int>(trait::count)>([&](auto i) {
            if constexpr ((Wanted >> i & 1) != 0) survey.sum_.values[i].store(out[i].begin());
        });
    }

private:
    static constexpr bool wants(trait which) noexcept { return (Wanted & set_of({which})) != 0; }
    static row full() noexcept { return batch::full_row(); }
    static row one_if(row mask) noexcept { return mask & row(1); }
    static row none(row cells) noexcept { return cells.equals(row{}); }

    void count(trait which, row cells) noexcept {
        if (wants(which)) sum_[which] += cells.bit_counts();
    }

    void add(trait which, row amount) noexcept {
        if (wants(which)) sum_[which] += amount;
    }

    void take(row here) noexcept {
        const row empty = here ^ full();
        const row holes = empty & covered_;
        const row open = empty ^ holes;
        const row left_solid = here << 1 | row(1);
        const row right_solid = here >> 1 | row(bits{1} << (Width - 1));
        const row well_cells = empty & left_solid & right_solid;
        const row filled = here.bit_counts();
        const row tidy = none(holes);

        count(trait::row_transitions, (here | row(bits{1} << Width)) ^ left_solid);
        count(trait::column_transitions, here ^ above_);
        count(trait::holes, holes);
        count(trait::overhangs, holes & (open << 1 | open >> 1));
        count(trait::roughness, (open ^ open >> 1) & full() >> 1);
        add(trait::rows_with_holes, one_if(~tidy));
        add(trait::cells, filled);
        add(trait::height, one_if(~none(covered_ | here)));
        add(trait::tidy_cells, filled * filled & tidy);
        add(trait::holed_cells, filled * filled & ~tidy);
        add(trait::ready_rows, one_if(filled.equals(row(Width - 1)) & tidy));
        if (wants(trait::wells)) add(trait::wells, depths_.step(empty, well_cells));
        if (wants(trait::well_runs))
            add(trait::well_runs, runs_.step(empty, in_well_ = well_cells | (in_well_ & empty)));
        if (wants(trait::diversity)) compare_tops(here & ~covered_);
        if (wants(trait::t_slots)) find_t_slots(here, open);
        covered_ |= here;
        higher_ = std::exchange(above_, here);
    }

    /// `tops` are the columns whose highest cell is in this row. Neighbours differ by d if their tops are d rows apart.
    void compare_tops(row tops) noexcept {
        differences_[2] |= tops & tops >> 1;
        for (int apart = 1; apart <= 2; ++apart) {
            differences_[2 + apart] |= tops & tops_[apart - 1] >> 1;
            differences_[2 - apart] |= tops >> 1 & tops_[apart - 1];
        }
        tops_ = {{tops, tops_[0]}};
    }

    /// The T's point goes into this row, its bar into the one above, and one cell of the next row up hangs over it.
    void find_t_slots(row here, row open) noexcept {
        const row bar_is_free = ~(above_ | above_ << 1 | above_ >> 1);
        const row roofed = (higher_ << 1 & ~(covered_ >> 1)) | (higher_ >> 1 & ~(covered_ << 1));
        const row slots = open & here << 1 & here >> 1 & bar_is_free & roofed;
        const row slot = slots & (row{} - slots);
        const row found = ~none(slot);
        const row rows =
            one_if((here | slot).equals(full())) + one_if((above_ | slot | slot << 1 | slot >> 1).equals(full()));
        sum_[trait::t_slots] |= one_if(found);
        sum_[trait::t_slot_rows] = (sum_[trait::t_slot_rows] & ~found) | (rows & found);
    }

    void finish(const batch& fields) noexcept {
        add(trait::row_transitions, row(static_cast<bits>(2 * (Height - fields.used_height()))));
        count(trait::column_transitions, above_ ^ full());
        row gap_below{};
        for (int y = 0; wants(trait::hole_depth) && y < fields.used_height(); ++y) {
            count(trait::hole_depth, fields.row(y) & gap_below);
            gap_below |= ~fields.row(y);
        }
        if (!wants(trait::diversity)) return;
        compare_tops(covered_ ^ full()); // the floor is the top of an empty column
        for (const row pairs : differences_) add(trait::diversity, one_if(~none(pairs)));
    }

    by_trait<row> sum_;
    row covered_{}; // the columns with a cell above this row
    row above_{};
    row higher_{};
    row in_well_{};
    column_counters<row, Height> depths_;
    column_counters<row, Height> runs_;
    fixed_array<row, 2> tops_{};
    fixed_array<row, 5> differences_{};
};

/// The traits of a batch's fields, and their weighted sums.
template <trait_set Wanted, int Width, int Height, backend Backend>
class appraisal {
    using batch = bitboard_batch<Width, Height, Backend>;

public:
    CELLFALL_INLINE appraisal(const batch& fields, const by_trait<std::int32_t>& weights) noexcept {
        stack_survey<Wanted, Width, Height, Backend>::run(fields, traits_);
        unroll<static_cast<int>(trait::count)>([&](auto i) {
            if constexpr ((Wanted >> i & 1) != 0) {
                for (int lane = 0; lane < batch::capacity; ++lane)
                    worth_[lane] += weights.values[i] * static_cast<std::int32_t>(traits_[i][lane]);
            }
        });
    }

    [[nodiscard]] std::int32_t worth(int lane) const noexcept { return worth_[lane]; }

    /// The trait must be a wanted one.
    [[nodiscard]] int amount(trait which, int lane) const noexcept {
        return static_cast<int>(traits_[static_cast<int>(which)][lane]);
    }

private:
    typename stack_survey<Wanted, Width, Height, Backend>::amounts traits_; // only the wanted ones are initialised
    fixed_array<std::int32_t, batch::capacity> worth_{};
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
