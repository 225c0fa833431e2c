// Placements by a breadth-first search over single moves on the plain field: the twin of both kernels.
#pragma once

#include "tetris/rule_sets.hpp"

#include <deque>
#include <map>
#include <tuple>

namespace testing {

/// A placement's cells, as y * 64 + x in order, and its spin.
using footprint = std::pair<std::vector<int>, spin>;

inline footprint footprint_of(const rules& ruleset, const placement& where) {
    footprint made{{}, where.spin};
    const shape& form = ruleset.pieces.shape_of(where.location);
    for (int i = 0; i < form.size(); ++i)
        made.first.push_back((where.location.center + form.cell(i)).y * 64 + (where.location.center + form.cell(i)).x);
    return made;
}

inline spin plain_spin(const plain_field& well, const location& where, kick used) {
    if (well.game->spins == spin_rule::none) return spin::none;
    if (well.game->pieces[where.piece].letter != 'T') {
        const bool can_move =
            well.fits(where.moved(left)) || well.fits(where.moved(right)) || well.fits(where.moved(up));
        return well.game->spins == spin_rule::all && !can_move ? spin::mini : spin::none;
    }
    const point pointing = std::array{up, right, down, left}.at(static_cast<std::size_t>(where.orientation));
    int corners = 0;
    int in_front = 0;
    for (const point corner : {up + left, up + right, down + left, down + right}) {
        if (!well.solid(where.center + corner)) continue;
        ++corners;
        in_front += corner.x * pointing.x + corner.y * pointing.y > 0 ? 1 : 0;
    }
    if (corners < 3) return spin::none;
    return in_front == 2 || used.upgrades_spin ? spin::full : spin::mini;
}

inline std::vector<placement> plain_moves(const plain_field& well, const location& from, movement allowed) {
    std::vector<placement> moves;
    for (const point step : {left, right, down}) {
        if ((step != down || allowed == movement::any) && well.fits(from.moved(step)))
            moves.push_back({from.moved(step)});
    }
    const piece_definition& definition = well.game->pieces[from.piece];
    const int facing = static_cast<int>(from.orientation);
    for (const auto& [way, quarters] : {std::pair{turn::clockwise, 1}, {turn::counterclockwise, 11}, {turn::half, 2}}) {
        if (way == turn::half && !well.game->half_turns) continue;
        for (const kick each : well.game->rotation.table_for(definition.letter)[facing][way]) {
            const location to{from.piece, static_cast<orientation>((facing + quarters) % definition.shapes.size()),
                              from.center + point{each.x, each.y}};
            if (!well.fits(to)) continue;
            moves.push_back({to, plain_spin(well, to, each)});
            break;
        }
    }
    return moves;
}

/// Each placement, with the fewest keys that lock it.
inline std::map<footprint, int> plain_placements(const plain_field& well, piece which,
                                                 movement allowed = movement::any) {
    std::map<footprint, int> found;
    std::vector<bool> seen(std::size_t{80} * 80 * 12);
    std::deque<std::pair<placement, int>> waiting;
    const auto visit = [&](const placement& state, int keys) {
        const auto [x, y] = state.location.center;
        const auto index =
            static_cast<std::size_t>(((y + 8) * 80 + x + 8) * 12 + static_cast<int>(state.location.orientation) * 3 +
                                     static_cast<int>(state.spin));
        if (!seen[index]) waiting.emplace_back(state, keys);
        seen[index] = true;
    };
    if (well.fits(well.game->spawn_of(which))) visit({well.game->spawn_of(which)}, 0);
    for (; !waiting.empty(); waiting.pop_front()) {
        const auto [state, keys] = waiting.front();
        const location landed = well.dropped(state.location);
        found.try_emplace(footprint_of(*well.game, {landed, landed == state.location ? state.spin : spin::none}),
                          keys + 1);
        for (const placement& next : plain_moves(well, state.location, allowed)) visit(next, keys + 1);
    }
    return found;
}

inline game game_of(std::string_view queue, std::string_view start = "-", const settings& chosen = {}) {
    return game(randomizer(must(parse_queue(guideline, queue))), chosen, must(parse_field<guideline>(start)));
}

} // namespace testing
