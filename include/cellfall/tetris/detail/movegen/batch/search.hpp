// The batch kernel's search: a sweep down the rows, with a field in each SIMD lane.
#pragma once

#include <cellfall/tetris/detail/movegen/batch/entry.hpp>
#include <cellfall/tetris/detail/movegen/move_plan.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// What fits, turns and sorts the spins of one piece: code that was compiled for it, or that reads its table.
template <class T>
concept piece_routines = requires(const T code) {
    { code.plan } -> std::convertible_to<const move_plan*>;
};

constexpr int highest_of(row_set rows) noexcept { return 63 - std::countl_zero(rows); }

/// Starts the answer: those of the positions that rest, in rows 0 to `top`, as yet all without a spin.
template <std::semiregular Row, int Height>
CELLFALL_INLINE void keep_resting(batch_rows<Row, Height>& rows, const move_plan& plan, int top,
                                  const typename batch_rows<Row, Height>::by_orientation& positions) noexcept {
    rows.top = top;
    rows.facings = plan.distinct_facings;
    for (int y = 0; y <= top; ++y) {
        CELLFALL_UNROLL
        for (int facing = 0; facing < 4; ++facing)
            rows.found[0][facing][y] = positions[facing][y].without(rows.fits[facing][y - 1]);
    }
    for (auto& plain : rows.found[0]) plain[top + 1] = {};
    rows.spin_rows = {};
}

/// An orientation that has an earlier one's cells gives its positions to that.
template <std::semiregular Row, int Height>
CELLFALL_INLINE void merge_twins(batch_rows<Row, Height>& rows, const move_plan& plan) noexcept {
    for (int facing = 1; plan.has_twins && facing < plan.shapes.size(); ++facing) {
        const int first = plan.first_alike[facing];
        if (first == facing) continue;
        for (int y = rows.top; y >= 0; --y) rows.found[0][first][y] |= rows.found[0][facing][y];
        for (row_set rest = rows.spin_rows[facing]; rest != 0; rest &= rest - 1) {
            const int y = std::countr_zero(rest);
            for (const int kind : {1, 2})
                rows.found[kind][first][y] = rows.positions(kind, first, y) | rows.positions(kind, facing, y);
        }
        rows.spin_rows[first] |= rows.spin_rows[facing];
    }
}

/// As in the one-field kernel, the even orientations are one pair and the odd ones another, and they take turns.
template <int Width, int Height, backend Backend, piece_routines Routines>
class batch_search {
public:
    using batch = bitboard_batch<Width, Height, Backend>;
    using row = typename batch::row_lanes;

    CELLFALL_KERNEL static void run(const Routines& code, const batch& fields, int size,
                                    batch_rows<row, Height>& rows) noexcept {
        batch_search(code, fields, size, rows).search();
    }

private:
    using by_pair = fixed_array<row_set, 2>;

    batch_search(const Routines& code, const batch& fields, int size, batch_rows<row, Height>& rows) noexcept
        : rows_(rows), inside_(batch::full_row() & row::first(size)), fields_(&fields), code_(&code),
          from_sky_(fields.used_height() <= code.plan->open_sky), top_(std::min(fields.used_height(), Height - 1)) {}

    void search() noexcept {
        if (from_sky_) {
            start_from_sky();
        } else {
            start_from_spawn();
        }
        for (int pair = 0; pair < 2; ++pair) slide</*Watches=*/false>(pair, unfinished_[pair]);
        flood();
        finish();
    }

    void fit_up_to(int last) noexcept {
        for (int y = fitted_; y < std::min(last + shape::max_size, Height); ++y)
            rows_.free[y] = inside_.without(fields_->row(y));
        code_->fit(rows_, fitted_, last);
        fitted_ = last + 1;
    }

    /// Every position at or above the stack's top is reached, and all that they fall to.
    void start_from_sky() noexcept {
        fit_up_to(top_ + code_->plan->span);
        auto& rows = rows_; // a store of a register could alias the member
        const int top = top_;
        fixed_array<row, 4> fallen{};
        for (int y = fitted_ - 1; y >= top; --y)
            unroll<4>([&](int facing) { rows.reached[facing][y] = fallen[facing] = rows.fits[facing][y]; });
        by_pair unfinished{};
        for (int y = top - 1; y >= 0; --y) {
            unroll<2>([&](int pair) {
                row unreached{};
                unroll<2>([&](int i) {
                    const row fits = rows.fits[pair + 2 * i][y];
                    unreached |= fits.without(fallen[pair + 2 * i]);
                    rows.reached[pair + 2 * i][y] = fallen[pair + 2 * i] &= fits;
                });
                unfinished[pair] = 2 * unfinished[pair] + (unreached.any() ? 1 : 0);
            });
        }
        unfinished_ = unfinished;
        rows.spawn = {};
        highest_ = top - 1;
    }

    /// Turning at the spawn first gives the first slide every orientation to work with.
    void start_from_spawn() noexcept {
        const auto [x, y] = code_->plan->spawn;
        climb_to(y);
        rows_.spawn_y = y;
        rows_.spawn = rows_.reached[0][y] = rows_.fits[0][y] & row(1) << x;
        const row_set around = low_bits(std::min(y + 2, Height)) & ~low_bits(y - 2);
        const row_set odd = code_->turn(1, rows_, around, around);
        const row_set seeded = row_set{1} << y | odd | code_->turn(0, rows_, around, around);
        climb_to(highest_of(seeded));
        unfinished_[0] = unfinished_[1] = low_bits(highest_ + 1);
    }

    /// Rows above the spawn are made ready only as kicks climb toward them.
    void climb_to(int highest) noexcept {
        const int span = code_->plan->span;
        const int first = fitted_;
        fit_up_to(std::min(std::max({highest + 2 * span, top_ + span, first - 1}), Height - 1));
        for (int y = first; y < fitted_; ++y) {
            for (int facing = 0; facing < 4; ++facing) rows_.reached[facing][y] = {};
        }
        highest_ = highest;
        untouched_ = low_bits(std::min(highest + span + 1, Height)) & ~low_bits(highest + 1);
    }

    /// Turns into each pair from the rows that have grown since it last looked, and slides from what that reaches.
    void flood() noexcept {
        by_pair sources{{~row_set{0}, ~row_set{0}}};
        for (int pair = 0; (sources[0] | sources[1]) != 0; pair ^= 1) {
            const row_set turned = code_->turn(pair, rows_, sources[pair], unfinished_[pair] | untouched_);
            sources[pair] = 0;
            if (turned == 0) continue;
            if (!from_sky_ && highest_of(turned) > highest_) {
                for (row_set& each : unfinished_) each |= untouched_;
                climb_to(highest_of(turned));
            }
            const row_set grown = turned | slide</*Watches=*/true>(pair, turned);
            sources[pair ^ 1] |= grown;
            if (code_->plan->turns_within_pairs) sources[pair] = grown;
        }
    }

    /// From the highest of the `changed` rows down, each row of a pair takes what falls into it, and spreads that
    /// sideways. Below them it goes on for as long as rows grow, and returns those that did. Unless it `Watches`,
    /// every row counts as grown.
    template <bool Watches>
    CELLFALL_KERNEL row_set slide(int pair, row_set changed) noexcept {
        if (changed == 0) return 0;
        auto& rows = rows_;
        const int highest = highest_of(changed);
        const int lowest = std::countr_zero(changed) - 1;
        const int floor = std::countr_zero(unfinished_[pair]);
        fixed_array<row, 2> above{{rows.reached[pair][highest + 1], rows.reached[pair + 2][highest + 1]}};
        row_set grown = 0;
        row_set unfinished = 0;
        int y = highest;
        for (bool grew = true; y >= floor && (y >= lowest || grew); --y) {
            const fixed_array<row, 2> fits{{rows.fits[pair][y], rows.fits[pair + 2][y]}};
            unroll<2>([&](int i) { above[i] = rows.reached[pair + 2 * i][y] | (above[i] & fits[i]); });
            spread(above, fits);
            row fresh{};
            unroll<2>([&](int i) { fresh |= above[i] ^ std::exchange(rows.reached[pair + 2 * i][y], above[i]); });
            grew = !Watches || fresh.any();
            grown = 2 * grown + (grew ? 1 : 0);
            unfinished = 2 * unfinished + (((above[0] ^ fits[0]) | (above[1] ^ fits[1])).any() ? 1 : 0);
        }
        const row_set visited = low_bits(highest + 1) & ~low_bits(y + 1);
        unfinished_[pair] = (unfinished_[pair] & ~visited) | unfinished << (y + 1);
        return grown << (y + 1);
    }

    /// Along a row. Rightward is one addition, but leftward takes a step for each doubling: and one cell is most
    /// often all.
    CELLFALL_INLINE static void spread(fixed_array<row, 2>& positions, const fixed_array<row, 2>& fits) noexcept {
        row further{};
        unroll<2>([&](int i) {
            positions[i] = positions[i].template flooded<2>(fits[i]);
            further |= positions[i] >> 1 & (positions[i] ^ fits[i]);
        });
        if (further.any()) [[unlikely]]
            unroll<2>([&](int i) { positions[i] = positions[i].template flooded<Width - 1>(fits[i]); });
    }

    CELLFALL_KERNEL void finish() noexcept {
        keep_resting(rows_, *code_->plan, top_, rows_.reached);
        if (code_->plan->spins.any()) code_->sort(rows_, top_);
        merge_twins(rows_, *code_->plan);
    }

    batch_rows<row, Height>& rows_;
    row inside_;
    by_pair unfinished_{};  // the rows that may hold a position that fits and is not reached
    row_set untouched_ = 0; // the rows above `highest_` that a kick could reach
    const batch* fields_;
    const Routines* code_;
    bool from_sky_;
    int fitted_ = 0;
    int top_;
    int highest_ = 0; // the highest row that the search covers
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
