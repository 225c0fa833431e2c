// The placement kernel for a batch of fields: a sweep down the rows, with a field in each SIMD lane.
#pragma once

#include <cellfall/core/bitboard_batch.hpp>
#include <cellfall/tetris/detail/move_plan.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace cellfall::inline CELLFALL_ABI::tetris::detail {

/// The positions at which a turn arrives in one row. `from` and `fits` point at that row of their orientations.
/// A kick is taken only from where every earlier one fails.
template <corner_kicks Kicks, std::semiregular Row>
CELLFALL_INLINE arrivals<Row> arriving(const Row* from, const Row* fits) noexcept {
    Row ordinary{};
    Row upgraded{};
    unroll<Kicks.count>([&]<int Taken>(constant<Taken>) {
        constexpr point taken = Kicks[Taken];
        Row earlier_fits{};
        unroll<Taken>([&](auto earlier) {
            earlier_fits |= fits[Kicks[earlier].y - taken.y].shifted(taken.x - Kicks[earlier].x);
        });
        (Kicks.kicks[Taken].upgrades_spin ? upgraded : ordinary) |= from[-taken.y].shifted(taken.x) & ~earlier_fits;
    });
    return {ordinary & *fits, upgraded & *fits};
}

/// Adds a turn's arrivals from some rows to those of `targets` that they can reach, and returns the rows that grew.
template <corner_kicks Kicks, std::semiregular Row>
CELLFALL_KERNEL std::uint64_t turn_rows(const Row* from, const Row* fits, Row* reached, std::uint64_t sources,
                                        std::uint64_t targets) noexcept {
    std::uint64_t rows = 0;
    unroll<Kicks.count>([&](auto i) { rows |= sources << std::max(Kicks[i].y, 0) >> std::max(-Kicks[i].y, 0); });
    std::uint64_t grown = 0;
    for (rows &= targets; rows != 0; rows &= rows - 1) {
        const int y = std::countr_zero(rows);
        const auto [ordinary, upgraded] = arriving<Kicks>(from + y, fits + y);
        const Row fresh = (ordinary | upgraded) & ~reached[y];
        reached[y] |= fresh;
        grown |= std::uint64_t{fresh.any()} << y;
    }
    return grown;
}

template <corner_kicks Kicks, std::semiregular Row>
CELLFALL_KERNEL void note_arrivals(const Row* from, const Row* fits, Row& ordinary, Row& upgraded) noexcept {
    const arrivals<Row> found = arriving<Kicks>(from, fits);
    ordinary |= found.ordinary;
    upgraded |= found.upgraded;
}

/// Rows of positions, with empty ones below and above for kicks to look at.
template <std::semiregular Row, int Height>
struct padded_rows {
    fixed_array<Row, Height + 2 * max_kick_span> rows{};

    Row& operator[](int y) noexcept { return rows[y + max_kick_span]; }
    const Row& operator[](int y) const noexcept { return rows[y + max_kick_span]; }
};

template <std::semiregular Row, int Height>
using oriented_rows = fixed_array<padded_rows<Row, Height>, 4>;

/// Rows `first` to `last` of the positions where each shape fits, from rows of free cells.
template <shape_list Shapes, std::semiregular Row, int Height>
CELLFALL_KERNEL void fit_rows(const padded_rows<Row, Height>& free, int first, int last,
                              oriented_rows<Row, Height>& fits) noexcept {
    for (int y = first; y <= last; ++y) {
        fixed_array<Row, 4> found;
        unroll<Shapes.count>([&]<int Facing>(constant<Facing>) {
            found[Facing] = ~Row{};
            unroll<Shapes.shapes[Facing].size()>([&](auto i) {
                constexpr point offset = Shapes.shapes[Facing].cell(i) - Shapes.shapes[Facing].corner;
                found[Facing] &= free[y + offset.y].shifted(-offset.x);
            });
        });
        unroll<4>([&](auto facing) { fits[facing][y] = facing < Shapes.count ? found[facing] : Row{}; });
    }
}

/// The code for one piece's shapes and kicks. The search below is compiled once, and calls into these.
template <std::semiregular Row, int Height>
struct batch_routines {
    const move_plan* plan = nullptr;
    void (*fit)(const padded_rows<Row, Height>&, int, int, oriented_rows<Row, Height>&) = nullptr;

    struct turn_code {
        int from = 0;
        int to = 0;
        std::uint64_t (*spread)(const Row*, const Row*, Row*, std::uint64_t, std::uint64_t) = nullptr;
        void (*note)(const Row*, const Row*, Row&, Row&) = nullptr;
    };
    fixed_vector<turn_code, 12> turns{};
};

template <const rules& Rules, std::semiregular Row>
inline constexpr auto batch_routines_of = [] {
    fixed_array<batch_routines<Row, Rules.height>, Rules.pieces.size()> all{};
    unroll<Rules.pieces.size()>([&]<int Piece>(constant<Piece>) {
        all[Piece] = {&plan_of<Rules, Piece>, fit_rows<shapes_of(plan_of<Rules, Piece>), Row, Rules.height>};
        unroll<plan_of<Rules, Piece>.turns.size()>([&](auto i) {
            constexpr planned_turn each = plan_of<Rules, Piece>.turns[i];
            all[Piece].turns.push_back(
                {each.from, each.to, turn_rows<each.kicks, Row>, note_arrivals<each.kicks, Row>});
        });
    });
    return all;
}();

/// Its arrays are large, so it is made once and run many times.
template <int Width, int Height, backend Backend>
class batch_search {
public:
    using batch = bitboard_batch<Width, Height, Backend>;
    using row = typename batch::row_lanes;
    using routines = batch_routines<row, Height>;

    /// Searches the first `size` lanes. The others get no placements.
    CELLFALL_KERNEL void run(const routines& code, const batch& fields, int size) noexcept {
        code_ = &code;
        const move_plan& plan = *code.plan;
        from_sky_ = fields.used_height() <= plan.open_sky;
        top_ = std::min(fields.used_height(), Height - 1);
        inside_ = batch::full_row() & row::first(size);
        fields_ = &fields;
        fitted_ = 0;
        if (from_sky_) {
            start_from_sky();
        } else {
            start_from_spawn();
        }
        // Slide, then turn, until a round of turns reaches nothing new. The first round looks at every row.
        constexpr std::uint64_t all = ~std::uint64_t{0};
        unfinished_ = {};
        slide_rows(highest_, 0);
        for (row_sets grown = try_turns({{all, all, all, all}}); merged(grown) != 0;)
            grown = try_turns(slide_from(grown));
        finish();
    }

    /// The last row, and the orientations and spins, that can hold a placement.
    [[nodiscard]] int top() const noexcept { return top_; }
    [[nodiscard]] bool has_slot(int kind, int facing) const noexcept {
        const move_plan& plan = *code_->plan;
        return facing < plan.shapes.size() && plan.first_alike[facing] == facing &&
               (kind == 0 || (spin_rows_[facing] != 0));
    }

    [[nodiscard]] row found(int kind, int facing, int y) const noexcept {
        return kind == 0 || (spin_rows_[facing] >> y & 1) != 0 ? found_[kind][facing][y] : row{};
    }

    [[nodiscard]] CELLFALL_KERNEL int count() const noexcept {
        int total = 0;
        for (int facing = 0; facing < 4; ++facing) {
            if (!has_slot(0, facing)) continue;
            // Nothing rests directly above a position that fits, so two rows can be counted as one.
            for (int y = 0; y <= top_; y += 2) total += (found_[0][facing][y] | found_[0][facing][y + 1]).count();
            for (std::uint64_t rest = spin_rows_[facing]; rest != 0; rest &= rest - 1) {
                total += found_[1][facing][std::countr_zero(rest)].count() +
                         found_[2][facing][std::countr_zero(rest)].count();
            }
        }
        return total;
    }

private:
    static constexpr std::uint64_t bit(int y, bool set = true) noexcept { return std::uint64_t{set} << y; }

    /// For each orientation, a bit for each row.
    using row_sets = fixed_array<std::uint64_t, 4>;

    static constexpr std::uint64_t merged(const row_sets& rows) noexcept {
        return rows[0] | rows[1] | rows[2] | rows[3];
    }
    static constexpr int highest_of(std::uint64_t rows) noexcept { return 63 - std::countl_zero(rows); }

    void fit_up_to(int last) noexcept {
        for (int y = fitted_; y < std::min(last + shape::max_size, Height); ++y) free_[y] = inside_ & ~fields_->row(y);
        code_->fit(free_, fitted_, last, fits_);
        fitted_ = last + 1;
    }

    /// Every position at or above the stack's top is reached.
    void start_from_sky() noexcept {
        fit_up_to(top_ + code_->plan->span);
        for (int y = 0; y < fitted_; ++y) {
            const row sky = y >= top_ ? ~row{} : row{};
            CELLFALL_UNROLL
            for (int facing = 0; facing < 4; ++facing) reached_[facing][y] = fits_[facing][y] & sky;
        }
        highest_ = top_ - 1;
        untouched_ = 0;
    }

    /// Turning at the spawn first gives the first slide every orientation to work with.
    void start_from_spawn() noexcept {
        const int y = code_->plan->spawn.y;
        climb_to(y);
        reached_[0][y] = spawn_row();
        const std::uint64_t around = low_bits(y + 2) & ~low_bits(y - 2);
        unfinished_ = {{around, around, around, around}};
        climb_to(std::max(y, highest_of(merged(try_turns(unfinished_)))));
    }

    /// Rows above the spawn are made ready only as kicks climb toward them.
    void climb_to(int highest) noexcept {
        const int span = code_->plan->span;
        const int first = fitted_;
        fit_up_to(std::min(std::max({highest + 2 * span, top_ + span, first - 1}), Height - 1));
        for (int y = first; y < fitted_; ++y) {
            for (int facing = 0; facing < 4; ++facing) reached_[facing][y] = {};
        }
        highest_ = highest;
        untouched_ = low_bits(std::min(highest + span + 1, Height)) & ~low_bits(highest + 1);
    }

    [[nodiscard]] row spawn_row() const noexcept {
        return fits_[0][code_->plan->spawn.y] & row(1) << code_->plan->spawn.x;
    }

    [[nodiscard]] arrivals<row> turns_into(int facing, int y) const noexcept {
        row ordinary{};
        row upgraded{};
        for (const auto& each : code_->turns) {
            if (each.to == facing) each.note(&reached_[each.from][y], &fits_[facing][y], ordinary, upgraded);
        }
        return {ordinary, upgraded};
    }

    /// Each row takes what falls into it, and spreads that sideways. The orientations go together, since each one's
    /// steps wait on each other. It goes on below `lowest` for as long as rows grow, and returns those that did.
    CELLFALL_KERNEL std::uint64_t slide_rows(int highest, int lowest) noexcept {
        std::uint64_t grown = 0;
        row_sets unfinished{};
        int y = highest;
        for (bool grew = true; y >= 0 && (y >= lowest || grew); --y) {
            row fresh{};
            CELLFALL_UNROLL
            for (int facing = 0; facing < 4; ++facing) {
                const row fits = fits_[facing][y];
                const row before = reached_[facing][y];
                const row after = (before | (reached_[facing][y + 1] & fits)).template flooded<Width>(fits);
                reached_[facing][y] = after;
                fresh |= after ^ before;
                unfinished[facing] = 2 * unfinished[facing] + (after != fits ? 1 : 0);
            }
            grew = fresh.any();
            grown = 2 * grown + (grew ? 1 : 0);
        }
        const std::uint64_t visited = low_bits(highest + 1) & ~low_bits(y + 1);
        for (int facing = 0; facing < 4; ++facing)
            unfinished_[facing] = (unfinished_[facing] & ~visited) | unfinished[facing] << (y + 1);
        return grown << (y + 1);
    }

    row_sets slide_from(row_sets grown) noexcept {
        const std::uint64_t rows = merged(grown);
        if (!from_sky_ && highest_of(rows) > highest_) {
            for (std::uint64_t& each : unfinished_) each |= untouched_;
            climb_to(highest_of(rows));
        }
        const std::uint64_t slid = slide_rows(highest_of(rows), std::countr_zero(rows) - 1);
        for (std::uint64_t& each : grown) each |= each != 0 ? slid : 0;
        return grown;
    }

    /// Tries each turn from some rows into the unfinished ones. Returns the rows that grew by it.
    row_sets try_turns(const row_sets& sources) noexcept {
        row_sets grown{};
        for (const auto& each : code_->turns) {
            if (sources[each.from] == 0) continue;
            grown[each.to] |= each.spread(&reached_[each.from][0], &fits_[each.to][0], &reached_[each.to][0],
                                          sources[each.from], unfinished_[each.to] | untouched_);
        }
        return grown;
    }

    CELLFALL_KERNEL void finish() noexcept {
        const move_plan& plan = *code_->plan;
        for (int facing = 0; facing < plan.shapes.size(); ++facing) {
            const int slot = plan.first_alike[facing];
            const row earlier = slot == facing ? row{} : ~row{};
            const int top = top_;
            auto& plain = found_[0][slot];
            spin_rows_[facing] = 0;
            plain[top + 1] = {};
            if (plan.spins == spin_test::none) {
                for (int y = 0; y <= top; ++y) plain[y] = (plain[y] & earlier) | resting(facing, y);
            } else {
                const fixed_array<point, 4> corners = plan.t_corners[facing];
                for (int y = 0; y <= top; ++y) plain[y] = (plain[y] & earlier) | sort_spins(facing, y, corners);
            }
        }
    }

    [[nodiscard]] row resting(int facing, int y) const noexcept { return reached_[facing][y] & ~fits_[facing][y - 1]; }

    /// Stores a row's spins, and returns its placements that have none.
    row sort_spins(int facing, int y, const fixed_array<point, 4>& corners) noexcept {
        const move_plan& plan = *code_->plan;
        const auto steps_from = [&](const padded_rows<row, Height>& rows) {
            return rows[y] << 1 | rows[y] >> 1 | rows[y + 1];
        };
        fixed_array<row, 4> solid{};
        row spinning = ~steps_from(fits_[facing]);
        if (plan.spins == spin_test::corners) {
            CELLFALL_UNROLL
            for (int i = 0; i < 4; ++i) solid[i] = ~free_[y + corners[i].y].shifted(-corners[i].x);
            spinning = three_corners(solid);
        }
        if (!resting(facing, y).intersects(spinning)) return resting(facing, y);

        const row stepped =
            steps_from(reached_[facing]) | (!from_sky_ && facing == 0 && y == plan.spawn.y ? spawn_row() : row{});
        const auto sorted =
            by_spin(plan.spins, resting(facing, y), stepped, turns_into(facing, y), spinning, solid[0] & solid[1]);
        const int slot = plan.first_alike[facing];
        for (const int kind : {1, 2}) found_[kind][slot][y] = found(kind, slot, y) | sorted[kind];
        spin_rows_[slot] |= bit(y);
        return sorted[0];
    }

    padded_rows<row, Height> free_;
    oriented_rows<row, Height> fits_;
    oriented_rows<row, Height> reached_;
    fixed_array<fixed_array<fixed_array<row, Height + 1>, 4>, 3> found_{}; // by spin, orientation and row
    row inside_{};
    row_sets unfinished_{};       // the rows that may hold a position that fits and is not reached
    std::uint64_t untouched_ = 0; // the rows above `highest_` that a kick could reach
    const batch* fields_ = nullptr;
    int fitted_ = 0;
    row_sets spin_rows_{}; // the rows of `found_` that hold spins
    const routines* code_ = nullptr;
    bool from_sky_ = false;
    int top_ = 0;
    int highest_ = 0; // the highest row that the search covers
};

} // namespace cellfall::inline CELLFALL_ABI::tetris::detail
