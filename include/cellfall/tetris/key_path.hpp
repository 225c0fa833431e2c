// The fewest keys that bring a piece to a placement.
#pragma once

#include <cellfall/core/result.hpp>
#include <cellfall/tetris/field.hpp>
#include <cellfall/tetris/key.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

namespace detail {

/// A piece after one tap of a key that moves it, with the spin that it would lock with.
template <const rules& Rules, backend Backend>
std::optional<placement> after_key(const basic_field<Rules, Backend>& well, const location& from,
                                   key pressed) noexcept {
    if (pressed == key::clockwise) return well.turned(from, turn::clockwise);
    if (pressed == key::counterclockwise) return well.turned(from, turn::counterclockwise);
    if (pressed == key::half_turn) return well.turned(from, turn::half);
    const location to = from.moved(pressed == key::soft_drop ? down : point{pressed == key::left ? -1 : 1, 0});
    return well.fits(to) ? std::optional(placement{to}) : std::nullopt;
}

} // namespace detail

/// Taps, ending with the hard drop, that lock a piece on a placement's cells with its spin, if gravity does not act
/// meanwhile. It starts from the spawn, or from `start`. It fails if there is no way.
template <const rules& Rules, backend Backend>
[[nodiscard]] result<std::vector<key>> key_path(const basic_field<Rules, Backend>& well, const placement& target,
                                                std::optional<location> start = {}) {
    struct step {
        placement now;
        std::size_t previous;
        key pressed;
    };
    const location first = start.value_or(Rules.spawn_of(target.location.piece));
    if (first.piece != target.location.piece) return error{"the start", "is of another piece"};
    if (!well.fits(first)) return error{"the start", "the piece does not fit there"};
    if (!well.fits(target.location)) return error{"the target", "the piece does not fit there"};
    fixed_array<fixed_array<typename basic_field<Rules, Backend>::board, 4>, 3> seen{};
    std::vector<step> steps;
    const auto visit = [&](const step& next) {
        auto& corners = seen[static_cast<int>(next.now.spin)][static_cast<int>(next.now.location.orientation)];
        const point corner = next.now.location.center + Rules.pieces.shape_of(next.now.location).corner;
        if (!corners.test(corner)) steps.push_back(next);
        corners.set(corner);
    };
    visit({{first}, 0, key::hard_drop});
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const placement now = steps[i].now;
        const location landed = well.dropped(now.location);
        if (well.cells_of(landed) == well.cells_of(target.location) &&
            target.spin == (landed == now.location ? now.spin : spin::none)) {
            std::vector<key> keys{key::hard_drop};
            for (std::size_t back = i; back != 0; back = steps[back].previous) keys.push_back(steps[back].pressed);
            std::ranges::reverse(keys);
            return keys;
        }
        for (const key pressed :
             {key::clockwise, key::counterclockwise, key::half_turn, key::left, key::right, key::soft_drop}) {
            if (const auto next = detail::after_key(well, now.location, pressed)) visit({*next, i, pressed});
        }
    }
    return error{"the target", "the piece cannot lock there with that spin"};
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
