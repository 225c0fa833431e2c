// Rotation systems: where a piece tries to go when it turns.
#pragma once

#include <cellfall/tetris/piece.hpp>

#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

enum class turn : std::uint8_t { clockwise, counterclockwise, half };

/// One try of a turn: a move of the piece's centre.
struct kick {
    int x = 0;
    int y = 0;
    bool upgrades_spin = false; ///< A T-spin made with this kick is full, whichever corners are solid.

    /// The arcade's centre-column rule: neither this nor any later one is tried if, of the cells that blocked the first
    /// try, the first in reading order is in the column of the piece's centre.
    bool center_column_rule = false;

    friend constexpr bool operator==(kick, kick) = default;
};

/// Tried in order; the first that fits is taken.
using kick_list = fixed_vector<kick, 12>;

/// The kicks out of one orientation. By default a piece turns about its centre or not at all.
struct turn_kicks {
    kick_list clockwise{kick{}};
    kick_list counterclockwise{kick{}};
    kick_list half{kick{}};

    [[nodiscard]] constexpr const kick_list& operator[](turn way) const noexcept {
        if (way == turn::half) return half;
        return way == turn::clockwise ? clockwise : counterclockwise;
    }

    friend constexpr bool operator==(const turn_kicks&, const turn_kicks&) = default;
};

/// From north, east, south and west.
using kick_table = fixed_array<turn_kicks, 4>;

/// A table of kicks for each piece.
class rotation_system {
public:
    /// Every piece turns about its centre, with no kicks.
    constexpr rotation_system() = default;

    /// Every piece uses this table.
    constexpr explicit rotation_system(const kick_table& common) noexcept : common_(common) {}

    /// The same system, but with a table of its own for the piece with this letter. Up to eight pieces can have one.
    [[nodiscard]] constexpr rotation_system with(char letter, const kick_table& table) const noexcept {
        rotation_system changed = *this;
        if (const int slot = slot_of(letter); slot >= 0) {
            changed.exceptions_[slot].table = table;
        } else {
            detail::require("at most eight pieces can have kicks of their own", exceptions_.size() < max_exceptions);
            changed.exceptions_.push_back({detail::to_upper(letter), table});
        }
        return changed;
    }

    [[nodiscard]] constexpr const kick_table& table_for(char letter) const noexcept {
        const int slot = slot_of(letter);
        return slot >= 0 ? exceptions_[slot].table : common_;
    }

    friend constexpr bool operator==(const rotation_system&, const rotation_system&) = default;

private:
    static constexpr int max_exceptions = 8;

    struct own_table {
        char letter;
        kick_table table;

        friend constexpr bool operator==(const own_table&, const own_table&) = default;
    };

    [[nodiscard]] constexpr int slot_of(char letter) const noexcept {
        for (int i = 0; i < exceptions_.size(); ++i) {
            if (exceptions_[i].letter == detail::to_upper(letter)) return i;
        }
        return -1;
    }

    kick_table common_{};
    fixed_vector<own_table, max_exceptions> exceptions_;
};

namespace detail {

/// The orientation after a turn, for a piece that has `count` of them.
constexpr int orientation_after(int from, turn way, int count) noexcept {
    if (way == turn::half) return (from + 2) % count;
    return (from + (way == turn::clockwise ? 1 : count - 1)) % count;
}

/// The four corners around a T's centre. Corners 0 and 1 are on the side that it points to.
constexpr point t_corner(orientation facing, int i) noexcept {
    constexpr fixed_array<point, 4> clockwise{{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}}};
    return clockwise[(static_cast<int>(facing) + i) % 4];
}

} // namespace detail
}}} // namespace cellfall::CELLFALL_ABI::tetris
