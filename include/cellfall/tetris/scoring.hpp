// What a lock earns: points, and rows of attack.
#pragma once

#include <cellfall/tetris/detail/game/logarithm.hpp>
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
    clear_rewards points{{0, 100, 300, 500, 800}, {100, 200, 400}, {400, 800, 1200, 1600}}; ///< For a clear.
    reward_table perfect_clear_points{0, 800, 1200, 1800, 2000};                            ///< Added to the others.
    int back_to_back_percent = 150; ///< The share of those points that a back-to-back clear earns.
    int combo_points = 50;          ///< For each clear in a row before this one.
    bool times_level = true;        ///< Whether all the above are multiplied by the level.
    int soft_drop_points = 1;       ///< For each row.
    int hard_drop_points = 2;       ///< For each row.

    clear_rewards attack{{0, 0, 1, 2, 4}, {0, 0, 1}, {0, 2, 4, 6}}; ///< The rows that a clear sends.
    reward_table combo_attack{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};  ///< Added to those, by the combo.
    int back_to_back_attack = 1;                                    ///< Added for a back-to-back clear.
    int perfect_clear_attack = 10; ///< Sent in place of all the rest, unless `perfect_clear_adds`.

    int level_offset = 0;                ///< Added to the level that multiplies points.
    bool level_after_clear = false;      ///< A clear that raises the level is paid at the new one.
    bool soft_drop_paid_at_lock = false; ///< A soft drop earns its points only if it is held until the piece locks.

    /// A clear also earns ((level + rows) / 4 + rows dropped) x rows x c, and four times that if it is perfect.
    /// c starts at 1, and each clear of the combo adds twice its rows less 2.
    bool arcade_points = false;

    int combo_attack_percent = 0;       ///< Each step of a combo adds this share of the clear's attack and its bonus.
    reward_table least_attack_combos{}; ///< The combos from which any clear sends at least 1, 2, 3... rows.
    bool back_to_back_grows = false;    ///< The bonus grows with the logarithm of the chain.
    int surge_from = 0;                 ///< Breaking a chain of c clears, from this many up, sends c - 1. 0 is never.
    bool perfect_clear_adds = false;    ///< Its attack is a separate one, after the clear's own.
    bool perfect_clear_chains = false;  ///< Any perfect clear counts in the back-to-back chain.
    int garbage_clear_attack = 0;       ///< Added when a spin or four rows clear garbage.

    friend constexpr bool operator==(const scoring&, const scoring&) = default;
};

/// What earlier locks pass on to the next. The last two members are counted only under scoring that uses them.
struct streak {
    int combo = 0;             ///< How many locks in a row have cleared something.
    bool back_to_back = false; ///< Whether the last clear was of four rows or more, or a spin.
    int back_to_backs = 0;     ///< The clears of that chain after its first.
    int combo_rows = 0;        ///< The rows that the combo has cleared.

    friend constexpr bool operator==(streak, streak) = default;
};

/// The separate attacks of one lock, in rows, in the order that they are sent.
using attack_list = fixed_vector<int, 5>;

/// What one lock earned.
struct reward {
    std::int64_t points = 0;
    int attack = 0;            ///< All of it.
    int combo = 0;             ///< 1 for the second clear in a row, and so on.
    bool back_to_back = false; ///< Whether the bonus was paid.
    int surge = 0;             ///< The part of the attack that breaking the chain let loose.
    int added_attack = 0;      ///< The part that a perfect clear sends on its own.

    /// A surge goes first, as a rounded third twice and then the rest.
    [[nodiscard]] constexpr attack_list attacks() const noexcept {
        const int third = (surge + 1) / 3;
        attack_list parts;
        for (const int rows : {third, third, surge - 2 * third, attack - surge - added_attack, added_attack}) {
            if (rows > 0) parts.push_back(rows);
        }
        return parts;
    }

    friend constexpr bool operator==(const reward&, const reward&) = default;
};

/// What a lock did to the field.
struct line_clear {
    int lines = 0;
    tetris::spin spin{};
    bool perfect_clear = false; ///< The field is now empty.
    bool garbage = false;       ///< Some of the rows held garbage.
    int rows_dropped = 0;       ///< By the drop keys, and one more if a key locked the piece.
};

namespace detail {

template <int Capacity>
constexpr int look_up(const fixed_vector<int, Capacity>& table, int count) noexcept {
    return table.empty() ? 0 : table[std::clamp(count, 0, table.size() - 1)];
}

constexpr int look_up(const clear_rewards& tables, const line_clear& cleared) noexcept {
    if (cleared.spin == spin::none) return look_up(tables.plain, cleared.lines);
    return look_up(cleared.spin == spin::mini ? tables.mini_spin : tables.full_spin, cleared.lines);
}

/// How many of the thresholds a value has reached.
template <int Capacity>
constexpr int count_reached(const fixed_vector<int, Capacity>& thresholds, int value) noexcept {
    int count = 0;
    for (const int each : thresholds) count += each <= value ? 1 : 0;
    return count;
}

/// What the n-th bonus of a growing chain is worth, in `fixed_one`s. With x = ln(1 + 0.8 n), it is 1 + floor(x), and
/// after the first also a third of 1 + frac(x).
constexpr std::int64_t grown_bonus(int n) noexcept {
    const std::int64_t x = natural_log(5 + 4 * std::int64_t{n}) - natural_log(5);
    return fixed_one + x / fixed_one * fixed_one + (n == 1 ? 0 : (fixed_one + x % fixed_one) / 3);
}

/// A clear's own attack, with its bonuses. `chain` is the streak after it.
constexpr int clear_attack(const scoring& table, const line_clear& cleared, const reward& earned,
                           const streak& chain) noexcept {
    std::int64_t rows = look_up(table.attack, cleared) * fixed_one;
    if (earned.back_to_back)
        rows += table.back_to_back_attack * (table.back_to_back_grows ? grown_bonus(chain.back_to_backs) : fixed_one);
    rows += rows * table.combo_attack_percent * std::min(earned.combo, 1000) / 100;
    return std::max(static_cast<int>(rows / fixed_one) + look_up(table.combo_attack, earned.combo),
                    count_reached(table.least_attack_combos, earned.combo));
}

constexpr std::int64_t arcade_points(const line_clear& cleared, int level, const streak& chain) noexcept {
    const std::int64_t combo_value = 1 + 2 * std::max(chain.combo_rows - chain.combo, 0);
    return combo_value * ((level + cleared.lines) / 4 + cleared.rows_dropped) * cleared.lines *
           (cleared.perfect_clear ? 4 : 1);
}

/// The part of a lock's reward that only a clear has.
constexpr void score_clear(const scoring& table, const line_clear& cleared, streak& chain, reward& earned) noexcept {
    const bool difficult = cleared.lines >= 4 || cleared.spin != spin::none;
    const bool chains = difficult || (cleared.perfect_clear && table.perfect_clear_chains);
    const bool counts_chain = table.back_to_back_grows || table.surge_from > 0;
    earned.combo = chain.combo;
    earned.back_to_back = chains && chain.back_to_back;
    if (!chains && chain.back_to_back && table.surge_from > 0 && chain.back_to_backs + 1 >= table.surge_from)
        earned.surge = chain.back_to_backs;
    chain = {.combo = chain.combo + 1,
             .back_to_back = chains,
             .back_to_backs = earned.back_to_back && counts_chain ? chain.back_to_backs + 1 : 0,
             .combo_rows = table.arcade_points ? chain.combo_rows + cleared.lines : 0};

    if (earned.back_to_back) earned.points = earned.points * table.back_to_back_percent / 100;
    earned.points += std::int64_t{earned.combo} * table.combo_points;
    earned.attack = clear_attack(table, cleared, earned, chain);
    if (difficult && cleared.garbage) earned.attack += table.garbage_clear_attack;
    if (cleared.perfect_clear) {
        earned.points += look_up(table.perfect_clear_points, cleared.lines);
        (table.perfect_clear_adds ? earned.added_attack : earned.attack) = table.perfect_clear_attack;
    }
    earned.attack += earned.surge + earned.added_attack;
}

} // namespace detail

/// Scores one lock, and brings the streak up to date.
constexpr reward score_lock(const scoring& table, const line_clear& cleared, int level, streak& chain) noexcept {
    reward earned{detail::look_up(table.points, cleared), detail::look_up(table.attack, cleared)};
    if (cleared.lines == 0) {
        chain.combo = chain.combo_rows = 0;
    } else {
        detail::score_clear(table, cleared, chain, earned);
    }
    if (table.times_level) earned.points *= level + table.level_offset;
    if (table.arcade_points) earned.points += detail::arcade_points(cleared, level, chain);
    return earned;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
