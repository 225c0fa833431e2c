// What can be counted in a stack, sets of those features, and a weight for each.
#pragma once

#include <cellfall/core/fixed_vector.hpp>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// A cell is open if it and all above it are empty, and a hole if it is empty but not open. The well is the deepest
/// column, or the leftmost of several. The first eight are the published ones, which `features` defines.
enum class stack_feature : std::uint8_t {
    row_transitions,
    column_transitions,
    holes,
    wells,
    well_runs,
    hole_depth,
    rows_with_holes,
    diversity,

    cells,
    height,        ///< Of the highest column.
    center_height, ///< Of the highest of the middle four.
    roughness,     ///< The differences between neighbouring columns' heights.
    overhangs,     ///< Holes beside an open cell.
    tidy_cells,    ///< The square of each row's cells, for the rows with no hole.
    holed_cells,   ///< The same for the other rows.
    ready_rows,    ///< Rows that lack only one cell, which is open.

    steps,           ///< The roughness, as if the well were not there. So are the next four.
    cliffs,          ///< What each step has over 1.
    tall_cliffs,     ///< What each step has over 2.
    pits,            ///< How much more than 1 each column is lower than both its neighbours.
    deep_pits,       ///< How much more than 2.
    well_depth,      ///< The rows in which only the well is open, up to 4.
    wall_well_depth, ///< The same, if the well is at a wall.
    near_well_depth, ///< The same, if it is one column from a wall.

    t_slots,       ///< 1 if a T could spin into some place, pointing down.
    t_slot_rows,   ///< The rows that it would clear in the lowest such place.
    t_slot_gaps,   ///< The other empty cells of its two rows.
    t_notches,     ///< 1 if there is such a place that lacks only its roof, and where the T's point would clear a row.
    t_triples,     ///< 1 if a T could kick two rows down into some place, pointing sideways.
    t_triple_rows, ///< The rows that it would clear there, if two or more, even while the place lacks its roof.

    cover_gaps,       ///< The empty cells of the rows that have a cell above a hole.
    first_cover,      ///< The rows with a cell above the highest hole that is no overhang.
    first_cover_gaps, ///< Their empty cells.
    second_cover,     ///< The rows with a cell above the next such hole, not counting one that continues the first.
    first_shaft_rows, ///< The rows that lack only the first hole, or a cell in line below it, up to 4.
};

namespace detail {

inline constexpr int stack_feature_count = static_cast<int>(stack_feature::first_shaft_rows) + 1;

template <std::semiregular T>
struct by_feature {
    fixed_array<T, stack_feature_count> values;

    constexpr T& operator[](stack_feature which) noexcept { return values[static_cast<int>(which)]; }
    constexpr const T& operator[](stack_feature which) const noexcept { return values[static_cast<int>(which)]; }
};

} // namespace detail

/// It can be a template argument.
struct stack_feature_set {
    std::uint64_t bits = 0;

    constexpr stack_feature_set(std::initializer_list<stack_feature> members) noexcept {
        for (const stack_feature each : members) bits |= std::uint64_t{1} << static_cast<int>(each);
    }

    [[nodiscard]] constexpr bool contains(stack_feature which) const noexcept {
        return (bits >> static_cast<int>(which) & 1) != 0;
    }

    friend constexpr stack_feature_set operator|(stack_feature_set a, stack_feature_set b) noexcept {
        a.bits |= b.bits;
        return a;
    }
};

/// `stack_weights{{stack_feature::holes, -400}, {stack_feature::height, -50}}`. The others weigh nothing.
class stack_weights {
public:
    constexpr stack_weights() noexcept = default;
    constexpr stack_weights(std::initializer_list<std::pair<stack_feature, std::int32_t>> named) noexcept {
        for (const auto& [which, weight] : named) weights_[which] = weight;
    }

    constexpr std::int32_t& operator[](stack_feature which) noexcept { return weights_[which]; }
    constexpr std::int32_t operator[](stack_feature which) const noexcept { return weights_[which]; }

    /// Those whose weight is not 0.
    [[nodiscard]] constexpr stack_feature_set features() const noexcept {
        stack_feature_set used{};
        for (int i = 0; i < detail::stack_feature_count; ++i) used.bits |= std::uint64_t{weights_.values[i] != 0} << i;
        return used;
    }

private:
    detail::by_feature<std::int32_t> weights_{};
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
