// One-piece controllers: a weighted sum of features picks each drop.
#pragma once

#include <cellfall/tetris/detail/nursery.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>

namespace cellfall::inline CELLFALL_ABI::tetris {

/// The features of a move, or a weight for each. Those of the field are taken after rows are cleared.
struct features {
    int landing_height =
        0; ///< The middle of the piece's rows. As a feature it is in half rows, and as a weight for a whole one.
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
    detail::nursery<detail::bcts_traits | detail::dt_traits, Rules, Backend, location> children({});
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

/// Weighs every way to drop a piece straight down from above the field. Weights lie within 100,000 either way.
template <const rules& Rules, backend Backend = default_backend>
class controller {
public:
    explicit controller(const features& weights) noexcept : weights_(weights) {}

    /// Ties go to the first orientation, and then the leftmost column. Nothing if every drop sticks out of the top.
    [[nodiscard]] std::optional<location> choose(const basic_field<Rules, Backend>& before, piece which) noexcept {
        if (weights_.well_runs == 0 && weights_.diversity == 0) return choose_with(without_runs_, before, which);
        return weights_.wells == 0 ? choose_with(without_wells_, before, which) : choose_with(with_all_, before, which);
    }

private:
    template <detail::trait_set Wanted>
    using nursery = detail::nursery<Wanted, Rules, Backend, location>;

    template <detail::trait_set Wanted>
    std::optional<location> choose_with(nursery<Wanted>& children, const basic_field<Rules, Backend>& before,
                                        piece which) noexcept {
        location best;
        std::int64_t best_score = std::numeric_limits<std::int64_t>::min();
        auto weigh = [&](const typename nursery<Wanted>::child& after) {
            const std::int64_t doubled =
                2 * (std::int64_t{after.worth} +
                     weights_.eroded_cells * detail::eroded_cells(before, after.tag, after.lines)) +
                weights_.landing_height * detail::landing_height<Rules>(after.tag);
            if (doubled > best_score) best = after.tag;
            best_score = std::max(best_score, doubled);
        };
        parent_.clear();
        parent_.push_back(before);
        children.set_parent(parent_, 0);
        for_each_drop(before, which, [&](const location& where) { children.add(where, where, weigh); });
        children.flush(weigh);
        return best_score == std::numeric_limits<std::int64_t>::min() ? std::nullopt : std::optional(best);
    }

    /// For each piece and orientation, the height of its lowest cell in each of its columns.
    static constexpr auto undersides = [] {
        fixed_array<fixed_array<fixed_array<int, shape::max_size>, 4>, Rules.pieces.size()> all{};
        for (int i = 0; i < Rules.pieces.size(); ++i) {
            for (int facing = 0; const shape& form : Rules.pieces[static_cast<piece>(i)].shapes) {
                for (int x = 0; x < form.width; ++x) {
                    const std::uint64_t column = form.bits >> x & 0x0101010101010101;
                    all[i][facing][x] = column != 0 ? std::countr_zero(column) / shape::max_size : Rules.height;
                }
                ++facing;
            }
        }
        return all;
    }();

    template <std::invocable<const location&> Visit>
    CELLFALL_KERNEL static void for_each_drop(const basic_field<Rules, Backend>& before, piece which,
                                              Visit visit) noexcept {
        fixed_array<int, Rules.width + shape::max_size> heights{};
        for (int x = 0; x < Rules.width; ++x)
            heights[x] = static_cast<int>(std::bit_width(before.cells().column_bits(x)));
        const detail::move_plan& plan = *detail::plans_of<Rules>[static_cast<int>(which)];
        for (int facing = 0; facing < plan.shapes.size(); ++facing) {
            if (plan.first_alike[facing] != facing) continue;
            const shape& form = plan.shapes[facing];
            fixed_array<int, Rules.width> landings{};
            for (int i = 0; i < form.width; ++i) {
                const int underside = undersides[static_cast<int>(which)][facing][i];
                for (int x = 0; x < Rules.width; ++x) landings[x] = std::max(landings[x], heights[x + i] - underside);
            }
            for (int x = 0; x + form.width <= Rules.width; ++x) {
                if (landings[x] + form.height <= Rules.height)
                    visit(location{which, static_cast<orientation>(facing), point{x, landings[x]} - form.corner});
            }
        }
    }

    features weights_;
    basic_field_batch<Rules, Backend> parent_;
    nursery<detail::bcts_traits> without_runs_{detail::trait_weights(weights_)};
    nursery<detail::dt_traits> without_wells_{detail::trait_weights(weights_)};
    nursery<detail::bcts_traits | detail::dt_traits> with_all_{detail::trait_weights(weights_)};
};

} // namespace cellfall::inline CELLFALL_ABI::tetris
