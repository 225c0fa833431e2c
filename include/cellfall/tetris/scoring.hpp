// What a lock earns: points, and rows of attack.
#pragma once

#include <cellfall/tetris/piece.hpp>

#include <algorithm>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// A value for 0, 1, 2... of something. Larger counts take the last value; an empty table gives 0.
using reward_table = fixed_vector<int, 16>;

/// By the number of rows that a lock clears, and its spin.
struct clear_rewards {
    reward_table plain{};
    reward_table mini_spin{};
    reward_table full_spin{};

    friend constexpr bool operator==(const clear_rewards&, const clear_rewards&) = default;
};

/// The defaults are the guideline's.
struct scoring {
    clear_rewards points{{0, 100, 300, 500, 800}, {100, 200, 400}, {400, 800, 1200, 1600}};
    reward_table perfect_clear_points{0, 800, 1200, 1800, 2000}; ///< Added to the others.
    int back_to_back_percent = 150;
    int combo_points = 50;    ///< For each clear in a row before this one.
    bool times_level = true;  ///< Whether all the above are multiplied by the level.
    int soft_drop_points = 1; ///< For each row.
    int hard_drop_points = 2;

    clear_rewards attack{{0, 0, 1, 2, 4}, {0, 0, 1}, {0, 2, 4, 6}};
    reward_table combo_attack{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    int back_to_back_attack = 1;
    int perfect_clear_attack = 10; ///< Sent in place of all the rest.

    friend constexpr bool operator==(const scoring&, const scoring&) = default;
};

/// What earlier locks pass on to the next.
struct streak {
    int combo = 0;             ///< How many locks in a row have cleared something.
    bool back_to_back = false; ///< Whether the last clear was of four rows or more, or a spin.

    friend constexpr bool operator==(streak, streak) = default;
};

struct reward {
    std::int64_t points = 0;
    int attack = 0;
    int combo = 0;             ///< 1 for the second clear in a row, and so on.
    bool back_to_back = false; ///< Whether the bonus was paid.

    friend constexpr bool operator==(const reward&, const reward&) = default;
};

/// What a lock did to the field.
struct line_clear {
    int lines = 0;
    tetris::spin spin{};
    bool perfect_clear = false; ///< The field is now empty.
};

namespace detail {

constexpr int look_up(const reward_table& table, int count) noexcept {
    return table.empty() ? 0 : table[std::min(count, table.size() - 1)];
}

constexpr int look_up(const clear_rewards& tables, const line_clear& cleared) noexcept {
    if (cleared.spin == spin::none) return look_up(tables.plain, cleared.lines);
    return look_up(cleared.spin == spin::mini ? tables.mini_spin : tables.full_spin, cleared.lines);
}

} // namespace detail

/// Scores one lock, and brings the streak up to date.
constexpr reward score_lock(const scoring& table, const line_clear& cleared, int level, streak& chain) noexcept {
    reward earned{detail::look_up(table.points, cleared), detail::look_up(table.attack, cleared)};
    if (cleared.lines == 0) {
        chain.combo = 0;
    } else {
        const bool difficult = cleared.lines >= 4 || cleared.spin != spin::none;
        earned.back_to_back = difficult && chain.back_to_back;
        earned.combo = chain.combo;
        chain = {chain.combo + 1, difficult};
        if (earned.back_to_back) {
            earned.points = earned.points * table.back_to_back_percent / 100;
            earned.attack += table.back_to_back_attack;
        }
        earned.points += std::int64_t{earned.combo} * table.combo_points;
        earned.attack += detail::look_up(table.combo_attack, earned.combo);
        if (cleared.perfect_clear) {
            earned.points += detail::look_up(table.perfect_clear_points, cleared.lines);
            earned.attack = table.perfect_clear_attack;
        }
    }
    if (table.times_level) earned.points *= level;
    return earned;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
