// One-piece controllers: a weighted sum of features picks each drop.
#pragma once

#include <cellfall/tetris/detail/nursery.hpp>
#include <cellfall/tetris/detail/straight_drops.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// The features of a move, or a weight for each. Those of the field are taken after rows are cleared.
struct features {
    int landing_height = 0;     ///< The middle of the piece's rows: as a feature in half rows, as a weight per row.
    int eroded_cells = 0;       ///< Rows cleared, times the piece's cells in them.
    int row_transitions = 0;    ///< Changes between filled and empty along each row; the walls are filled.
    int column_transitions = 0; ///< The same up each column; the floor is filled, and the space above is empty.
    int holes = 0;              ///< Empty cells with a filled one anywhere above.
    int wells = 0;              ///< For each empty cell between two solid ones, 1 and the run of empty cells below it.
    int well_runs = 0;          ///< d (d + 1) / 2 for each run of d empty cells down from its topmost such cell.
    int hole_depth = 0;         ///< Filled cells with an empty one anywhere below.
    int rows_with_holes = 0;
    int diversity = 0; ///< How many of -2 to 2 occur as the difference of neighbouring columns' heights.

    friend constexpr bool operator==(const features&, const features&) = default;
};

// The weights, times 100, of Scherrer, Ghavamzadeh, Gabillon, Lesner and Geist (JMLR 2015).
inline constexpr features dellacherie{-100, 100, -100, -100, -400, -100, 0, 0, 0, 0};
inline constexpr features bcts{-1263, 660, -922, -1977, -1308, -1049, 0, -161, -2404, 0};
inline constexpr features dt10{-218, 242, -217, -331, 95, 0, -222, -81, -965, 127};
inline constexpr features dt20{-268, 138, -241, -632, 203, 0, -271, -43, -948, 89};

namespace detail {

inline constexpr trait_set common_traits = set_of(
    {trait::row_transitions, trait::column_transitions, trait::holes, trait::hole_depth, trait::rows_with_holes});
inline constexpr trait_set bcts_traits = common_traits | set_of({trait::wells});
inline constexpr trait_set dt_traits = common_traits | set_of({trait::well_runs, trait::diversity});
inline constexpr trait_set all_traits = bcts_traits | dt_traits;

constexpr by_trait<std::int32_t> trait_weights(const features& weights) noexcept {
    return {{{weights.row_transitions, weights.column_transitions, weights.holes, weights.wells, weights.well_runs,
              weights.hole_depth, weights.rows_with_holes, weights.diversity}}};
}

template <const rules& Rules>
constexpr int landing_height(const location& where) noexcept {
    const shape& form = Rules.pieces.shape_of(where);
    return 2 * (where.center.y + form.corner.y) + form.height - 1;
}

template <const rules& Rules, backend Backend>
int eroded_cells(const basic_field<Rules, Backend>& before, const location& where, int lines) noexcept {
    if (lines == 0) return 0;
    const auto cells = before.cells_of(where);
    return lines * ((before.cells() | cells).full_rows() & cells).count();
}

} // namespace detail

/// The features of locking a piece. It must fit.
template <const rules& Rules, backend Backend>
[[nodiscard]] features features_of(const basic_field<Rules, Backend>& before, const location& where) {
    using enum detail::trait;
    basic_field_batch<Rules, Backend> parent;
    parent.push_back(before);
    detail::nursery<detail::all_traits, Rules, Backend, location> children({});
    features found;
    auto note = [&](const auto& after) {
        found = {detail::landing_height<Rules>(where),
                 detail::eroded_cells(before, where, after.lines),
                 after[row_transitions],
                 after[column_transitions],
                 after[holes],
                 after[wells],
                 after[well_runs],
                 after[hole_depth],
                 after[rows_with_holes],
                 after[diversity]};
    };
    children.set_parent(parent, 0);
    children.add(where, where, note);
    children.flush(note);
    return found;
}

/// Weighs every way to drop a piece straight down from above the field.
template <const rules& Rules, backend Backend = default_backend>
class controller {
public:
    /// No weight may be further from 0, so that twice a move's sum fits in 32 bits. Up to 10 x 40 it is 100,000.
    static constexpr int max_weight =
        std::min(100'000, 1'600'000'000 / (Rules.width * Rules.height * std::max(Rules.height, 40)));

    explicit controller(const features& weights) noexcept
        : weights_(weights), stack_weights_(detail::trait_weights(weights)) {
        [[maybe_unused]] const auto allowed = [](int weight) { return weight >= -max_weight && weight <= max_weight; };
        CELLFALL_ASSERT(allowed(weights.landing_height) && allowed(weights.eroded_cells) &&
                            std::ranges::all_of(stack_weights_.values, allowed),
                        "a weight is beyond max_weight");
    }

    /// Ties go to the first orientation, and then the leftmost column. Nothing if every drop sticks out of the top.
    [[nodiscard]] std::optional<location> choose(const basic_field<Rules, Backend>& before, piece which) noexcept {
        if (weights_.well_runs == 0 && weights_.diversity == 0) return choose_by<detail::bcts_traits>(before, which);
        if (weights_.wells == 0) return choose_by<detail::dt_traits>(before, which);
        return choose_by<detail::all_traits>(before, which);
    }

private:
    using drops = detail::straight_drops<Rules, Backend>;
    static constexpr int capacity = bitboard_batch<Rules.width, Rules.height, Backend>::capacity;

    template <detail::trait_set Wanted>
    CELLFALL_KERNEL std::optional<location> choose_by(const basic_field<Rules, Backend>& before, piece which) noexcept {
        // A key is a drop's score, then its number reversed, then its row. The highest is found without a branch.
        constexpr std::int64_t lost = std::int64_t{std::numeric_limits<std::int32_t>::min()} << 16;
        std::int64_t best = lost;
        const auto& groups = detail::drop_groups<Rules, Backend>[static_cast<int>(which)];
        drops_.set_field(before.cells());
        for (int i = 0; i < groups.size(); ++i) {
            const auto landed = drops_.drop(groups[i]);
            const auto scores = weigh<Wanted>(landed);
            for (int lane = 0; lane < groups[i].size; ++lane) {
                const int rest = (0xFF - i * capacity - lane) << 8 | static_cast<int>(landed.bottoms[lane]);
                best = std::max(best, std::int64_t{scores[lane]} << 16 | rest);
            }
        }
        if (best >> 16 == lost >> 16) return std::nullopt;
        const auto number = static_cast<int>(~best >> 8 & 0xFF);
        return groups[number / capacity].on_floor[number % capacity].moved(static_cast<int>(best & 0xFF) * up);
    }

    /// Twice each drop's sum, since the landing height is in half rows. One that sticks out gets the lowest number.
    template <detail::trait_set Wanted>
    [[nodiscard]] CELLFALL_INLINE fixed_array<std::int32_t, capacity>
    weigh(const typename drops::landings& landed) const noexcept {
        const detail::appraisal<Wanted, Rules.width, Rules.height, Backend> stacks(drops_.fields(), stack_weights_);
        fixed_array<std::int32_t, capacity> scores;
        for (int lane = 0; lane < capacity; ++lane) {
            const auto top = static_cast<int>(landed.tops[lane]);
            const int eroded = weights_.eroded_cells * static_cast<int>(landed.eroded[lane]);
            const int height = weights_.landing_height * (static_cast<int>(landed.bottoms[lane]) + top - 1);
            const int sticks_out = (Rules.height - top) >> 31;
            scores[lane] = ((2 * (stacks.worth(lane) + eroded) + height) & ~sticks_out) | sticks_out << 31;
        }
        return scores;
    }

    features weights_;
    detail::by_trait<std::int32_t> stack_weights_;
    drops drops_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
