// The fewest keys that bring a piece to a placement.
#pragma once

#include <cellfall/core/result.hpp>
#include <cellfall/tetris/field.hpp>
#include <cellfall/tetris/key.hpp>
#include <cellfall/tetris/move_options.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

namespace detail {

/// Under 20G a piece falls to rest, which ends its spin.
template <const rules& Rules, backend Backend>
placement settled(const basic_field<Rules, Backend>& well, const placement& now, movement allowed) noexcept {
    const location landed = allowed == movement::instant_gravity ? well.dropped(now.location) : now.location;
    return landed == now.location ? now : placement{landed};
}

/// A piece after one tap of a key that moves it, with the spin that it would lock with.
template <const rules& Rules, backend Backend>
std::optional<placement> after_key(const basic_field<Rules, Backend>& well, const location& from, key pressed,
                                   const move_options& options) noexcept {
    const rules& variant = options.kicks != nullptr ? options.kicks->or_else(Rules) : Rules;
    if (pressed == key::clockwise) return well.turned(from, turn::clockwise, variant);
    if (pressed == key::counterclockwise) return well.turned(from, turn::counterclockwise, variant);
    if (pressed == key::half_turn) return well.turned(from, turn::half, variant);
    if (pressed == key::soft_drop && options.movement != movement::any) return std::nullopt;
    const location to = from.moved(pressed == key::soft_drop ? down : point{pressed == key::left ? -1 : 1, 0});
    return well.fits(to) ? std::optional(placement{to}) : std::nullopt;
}

/// The keys that lock a piece from so many rows above its resting place.
inline std::vector<key> locking_keys(const settings& chosen, int rows) {
    if (chosen.hard_drop || chosen.soft_lock == soft_lock::never) return {key::hard_drop};
    const int taps = chosen.soft_lock == soft_lock::on_landing ? std::max(rows, 1) : rows + 1;
    std::vector<key> keys(static_cast<std::size_t>(taps), key::soft_drop);
    return keys;
}

} // namespace detail

/// Taps that lock a piece on a placement's cells with its spin, if gravity does not act meanwhile or else is 20G. They
/// end with the hard drop, or under rules that have none with the soft drops that lock it. It starts from the spawn,
/// or from `start`. It fails if there is no way.
template <const rules& Rules, backend Backend>
[[nodiscard]] result<std::vector<key>> key_path(const basic_field<Rules, Backend>& well, const placement& target,
                                                std::optional<location> start = {}, const move_options& options = {}) {
    struct step {
        placement now;
        std::size_t previous;
        key pressed;
    };
    location first = start.value_or(Rules.spawn_of(target.location.piece));
    if (!start && options.higher_spawn && !well.fits(first)) first = first.moved(up);
    if (first.piece != target.location.piece) return error{"the start", "is of another piece"};
    if (!well.fits(first)) return error{"the start", "the piece does not fit there"};
    if (!well.fits(target.location)) return error{"the target", "the piece does not fit there"};
    fixed_array<fixed_array<typename basic_field<Rules, Backend>::board, 4>, 3> seen{};
    std::vector<step> steps;
    const auto visit = [&](const placement& moved, std::size_t previous, key pressed) {
        const placement now = detail::settled(well, moved, options.movement);
        auto& corners = seen[static_cast<int>(now.spin)][static_cast<int>(now.location.orientation)];
        const point corner = now.location.center + Rules.pieces.shape_of(now.location).corner;
        if (!corners.test(corner)) steps.push_back({now, previous, pressed});
        corners.set(corner);
    };
    visit({first}, 0, key::hard_drop);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const placement now = steps[i].now;
        const location landed = well.dropped(now.location);
        const int rows = now.location.center.y - landed.center.y;
        if (well.cells_of(landed) == well.cells_of(target.location) &&
            target.spin == (rows == 0 ? now.spin : spin::none)) {
            std::vector<key> keys = detail::locking_keys(Rules.settings, rows);
            for (std::size_t back = i; back != 0; back = steps[back].previous) keys.push_back(steps[back].pressed);
            std::ranges::reverse(keys);
            return keys;
        }
        for (const key pressed :
             {key::clockwise, key::counterclockwise, key::half_turn, key::left, key::right, key::soft_drop}) {
            if (pressed == key::soft_drop && rows == 1 && Rules.settings.soft_lock == soft_lock::on_landing) continue;
            if (const auto next = detail::after_key(well, now.location, pressed, options)) visit(*next, i, pressed);
        }
    }
    return error{"the target", "the piece cannot lock there with that spin"};
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
