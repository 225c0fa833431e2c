// A rule book with its names looked up and its directions turned into the engine's frame.
#pragma once

#include <cellfall/match3/detail/level/limits.hpp>
#include <cellfall/match3/detail/level/shapes.hpp>

#include <bit>
#include <concepts>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline constexpr int first_own_kind = 5;
inline constexpr int first_own_blocker = 4;

/// Calls visit(number) for each member of a set of kinds or blockers, lowest first.
template <std::invocable<int> Visit>
CELLFALL_INLINE void for_each_in(unsigned set, Visit visit) {
    for (unsigned rest = set; rest != 0; rest &= rest - 1) visit(std::countr_zero(rest));
}

constexpr bool has(unsigned set, int member) noexcept { return (set >> member & 1) != 0; }

struct compiled_step {
    enum class kind : std::uint8_t { area, columns, rows, color, seek, again, custom };

    kind does{};
    /// For lines, how many lie on each side of the centre; how many to seek; which `again`; or which custom effect.
    int number = 0;
    heap_list<box> area{};
    step_color color{};
    bool beside = false;
    heap_list<int> into{}; // kinds, with 0 for the partner's
    heap_list<compiled_step> then{};
};

using compiled_effect = heap_list<compiled_step>;

struct compiled_special {
    bool colored = true;
    bool matches = true;
    int timer = 0;
    int points = 0;
    compiled_effect effect{};
};

struct compiled_combo {
    compiled_effect effect{};
    bool converts = false; // it has an `into`
};

/// One way to make a special.
struct recipe {
    int size = 0;   // the picture's cells, or the smallest group
    int listed = 0; // the special's place in the book
    made_when when{};
    shape picture{}; // none for a group
};

/// A special, or else a blocker.
struct piece_id {
    int kind = 0;
    int blocker = -1;
};

/// Sets of kinds, and of places in the book's list, have a bit for each.
struct compiled_book {
    heap_list<compiled_special> specials; // by kind
    heap_list<int> listed_kinds;
    unsigned without_effect = 0;
    unsigned fired_by_tap = 0;
    unsigned fired_by_swap = 0;
    unsigned arming = 0;
    unsigned scoring = 0; // those with points of their own

    heap_list<recipe> recipes; // for the level's mode, the largest first
    int smallest_recipe = max_side * max_side + 1;
    int surest_group = smallest_recipe; // the smallest that makes something, whether it is tall or wide
    bool every_crossing_makes = true;
    /// For a match that is one run, by whether it is vertical and by its length: what `best_recipes` gives.
    fixed_array<fixed_array<unsigned, max_side + 1>, 2> made_by_run{};
    matching_shapes loose;

    heap_list<compiled_combo> combos;
    fixed_array<fixed_array<std::uint16_t, max_kinds>, max_kinds>
        combo_of{}; // by own and partner; `combos.size()` if none
    heap_list<compiled_effect> agains;
    bool touch_combos = false;
    int item_points = 0;
    int layer_points = 0;
    int finale = 0; // a kind

    /// The listed specials that a match may make: one, or several that a draw must choose from.
    template <std::predicate<const recipe&> Fits>
    [[nodiscard]] unsigned best_recipes(int cells, Fits fits) const {
        unsigned chosen = 0;
        int best = 0;
        for (const recipe& each : recipes) {
            if (each.size < best) break;
            const bool random = each.when == made_when::random;
            if (each.size > cells || (chosen != 0 && !random) || !fits(each)) continue;
            chosen |= 1U << each.listed;
            best = each.size;
            if (!random) break;
        }
        return chosen;
    }
};

/// What a match that is not one straight run may make. `columns` are its cells, a number for each column that it spans.
CELLFALL_NOINLINE inline unsigned recipes_within(const compiled_book& book, const std::uint64_t* columns, int span,
                                                 int cells) noexcept {
    return book.best_recipes(cells, [&](const recipe& each) {
        for (int first = 0; first + each.picture.extent.y <= span; ++first) {
            std::uint64_t fitting = ~std::uint64_t{0}; // a step can be downward, so all is shifted up
            for (const point step : each.picture.cells) fitting &= columns[first + step.y] << (max_side / 2 - step.x);
            if (fitting != 0) return true;
        }
        return false;
    });
}

/// Whether a box of this extent in the frame meets a condition on the screen. A square lies across the gravity.
constexpr bool meets(made_when when, point extent, const frame& frame) noexcept {
    const bool tall = (extent.x > extent.y) != frame.sideways();
    return when != (tall ? made_when::wide : made_when::tall);
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
