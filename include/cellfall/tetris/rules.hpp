// A rule set: the compile-time value that fields, games and solvers take as their template argument.
#pragma once

#include <cellfall/tetris/piece.hpp>
#include <cellfall/tetris/rotation.hpp>
#include <cellfall/tetris/settings.hpp>

#include <concepts>
#include <cstdint>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

enum class spin_rule : std::uint8_t {
    none,
    t,        ///< The three-corner rule, for the piece named T.
    all,      ///< That, and a mini spin for any other piece that cannot move left, right or up after a turn.
    all_mini, ///< The same, and for a T too if the corners give it none.
};

/// Declare yours `inline constexpr` at namespace scope, so that every file means the same one.
struct rules {
    std::string_view name = "custom"; ///< One word, by which recordings know them.
    int width = 10;                   ///< Up to 64, as is the height.
    int height = 20;                  ///< With any rows above the visible ones.
    int visible_height = height;      ///< A piece that locks wholly above this ends the game.
    piece_set pieces;
    point spawn{(width - 1) / 2, visible_height - 1}; ///< Where a new piece's centre appears.
    rotation_system rotation{};                       ///< By default, pieces turn about their centres with no kicks.
    bool half_turns = false;                          ///< Whether a piece can turn by 180 degrees at once.
    spin_rule spins = spin_rule::none;                ///< Which placements count as spins.
    tetris::settings settings{};                      ///< What a game uses unless it is given others.

    /// Whether the placement generators are compiled for these very kicks. Without that they read them at run time,
    /// which builds far sooner and searches more slowly.
    bool compiled_kicks = true;

    /// Call it last: each of the others makes different rules, and so names them "custom".
    [[nodiscard]] constexpr rules with_name(std::string_view word) const noexcept {
        rules changed = *this;
        changed.name = word;
        return changed;
    }

    [[nodiscard]] constexpr rules with_rotation(const rotation_system& system) const noexcept {
        rules changed = with_name("custom");
        changed.rotation = system;
        return changed;
    }

    [[nodiscard]] constexpr rules with_half_turns(bool allowed = true) const noexcept {
        rules changed = with_name("custom");
        changed.half_turns = allowed;
        return changed;
    }

    [[nodiscard]] constexpr rules with_spins(spin_rule rule) const noexcept {
        rules changed = with_name("custom");
        changed.spins = rule;
        return changed;
    }

    [[nodiscard]] constexpr rules with_spawn(point center) const noexcept {
        rules changed = with_name("custom");
        changed.spawn = center;
        return changed;
    }

    [[nodiscard]] constexpr rules with_settings(const tetris::settings& usual) const noexcept {
        rules changed = with_name("custom");
        changed.settings = usual;
        return changed;
    }

    /// The game is the same, so the name stays.
    [[nodiscard]] constexpr rules with_compiled_kicks(bool compiled = true) const noexcept {
        rules changed = *this;
        changed.compiled_kicks = compiled;
        return changed;
    }

    /// Where a new piece appears.
    [[nodiscard]] constexpr location spawn_of(piece which) const noexcept { return {which, orientation::north, spawn}; }
};

namespace detail {

constexpr bool pieces_spawn_inside(const rules& ruleset) noexcept {
    bool inside = true;
    for (const piece_definition& each : ruleset.pieces) {
        const shape& north = each.shapes[0];
        const point corner = ruleset.spawn + north.corner;
        inside = inside && corner.x >= 0 && corner.y >= 0 && corner.x + north.width <= ruleset.width &&
                 corner.y + north.height <= ruleset.height;
    }
    return inside;
}

/// Calls visit(piece, orientation, way) for each turn that the rules have.
template <std::invocable<const piece_definition&, int, turn> Visit>
constexpr void for_each_turn(const rules& ruleset, Visit visit) {
    for (const piece_definition& each : ruleset.pieces) {
        for (int from = 0; from < each.shapes.size(); ++from) {
            visit(each, from, turn::clockwise);
            visit(each, from, turn::counterclockwise);
            if (ruleset.half_turns) visit(each, from, turn::half);
        }
    }
}

/// What makes a turn of one piece a spin.
struct spin_test {
    bool corners = false;
    bool stuck = false;

    [[nodiscard]] constexpr bool any() const noexcept { return corners || stuck; }
};

constexpr spin_test spin_test_for(spin_rule rule, char letter) noexcept {
    return {.corners = rule != spin_rule::none && letter == 'T',
            .stuck = rule == spin_rule::all_mini || (rule == spin_rule::all && letter != 'T')};
}

constexpr bool locks_out(const rules& ruleset, const location& where) noexcept {
    return where.center.y + ruleset.pieces.shape_of(where).corner.y >= ruleset.visible_height;
}

} // namespace detail

}}} // namespace cellfall::CELLFALL_ABI::tetris
