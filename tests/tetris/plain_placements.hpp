// Placements by a breadth-first search over single moves on the plain field: the twin of every kernel.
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
    const bool can_move = well.fits(where.moved(left)) || well.fits(where.moved(right)) || well.fits(where.moved(up));
    if (well.game->pieces[where.piece].letter != 'T')
        return well.game->spins != spin_rule::t && !can_move ? spin::mini : spin::none;
    const point pointing = std::array{up, right, down, left}.at(static_cast<std::size_t>(where.orientation));
    int corners = 0;
    int in_front = 0;
    for (const point corner : {up + left, up + right, down + left, down + right}) {
        if (!well.solid(where.center + corner)) continue;
        ++corners;
        in_front += corner.x * pointing.x + corner.y * pointing.y > 0 ? 1 : 0;
    }
    if (corners < 3) return well.game->spins == spin_rule::all_mini && !can_move ? spin::mini : spin::none;
    return in_front == 2 || used.upgrades_spin ? spin::full : spin::mini;
}

inline bool first_blocked_in_center(const plain_field& well, const location& where) {
    const auto cells = well.game->pieces.cells(where);
    for (int y = 8; y >= -8; --y) {
        for (int x = -8; x <= 8; ++x) {
            const point cell = where.center + point{x, y};
            if (well.solid(cell) && std::ranges::count(cells, cell) > 0) return x == 0;
        }
    }
    return false;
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
        std::optional<location> first;
        for (const kick each : well.game->rotation.table_for(definition.letter)[facing][way]) {
            const location to{from.piece, static_cast<orientation>((facing + quarters) % definition.shapes.size()),
                              from.center + point{each.x, each.y}};
            first = first.value_or(to);
            if (!well.fits(to) || (each.center_column_rule && first_blocked_in_center(well, *first))) continue;
            moves.push_back({to, plain_spin(well, to, each)});
            break;
        }
    }
    return moves;
}

/// Each placement, with the fewest keys that lock it.
inline std::map<footprint, int> plain_placements(const plain_field& well, piece which, movement allowed = movement::any,
                                                 bool higher_spawn = false) {
    std::map<footprint, int> found;
    std::vector<bool> seen(std::size_t{80} * 80 * 12);
    std::deque<std::pair<placement, int>> waiting;
    const auto visit = [&](placement state, int keys) {
        if (allowed == movement::instant_gravity && well.fits(state.location.moved(down)))
            state = {well.dropped(state.location)};
        const auto [x, y] = state.location.center;
        const auto index =
            static_cast<std::size_t>(((y + 8) * 80 + x + 8) * 12 + static_cast<int>(state.location.orientation) * 3 +
                                     static_cast<int>(state.spin));
        if (!seen[index]) waiting.emplace_back(state, keys);
        seen[index] = true;
    };
    location start = well.game->spawn_of(which);
    if (higher_spawn && !well.fits(start)) start = start.moved(up);
    if (well.fits(start)) visit({start}, 0);
    for (; !waiting.empty(); waiting.pop_front()) {
        const auto [state, keys] = waiting.front();
        const location landed = well.dropped(state.location);
        found.try_emplace(footprint_of(*well.game, {landed, landed == state.location ? state.spin : spin::none}),
                          keys + 1);
        for (const placement& next : plain_moves(well, state.location, allowed)) visit(next, keys + 1);
    }
    return found;
}

/// Up to six tries for each turn, with every mark that a kick can have.
inline rotation_system random_kicks(const rules& base, random_generator& random, int reach) {
    rotation_system system;
    for (const piece_definition& each : base.pieces) {
        kick_table table;
        for (turn_kicks& from : table) {
            for (kick_list* tries : {&from.clockwise, &from.counterclockwise, &from.half}) {
                if (random.below(3) == 0) tries->clear();
                for (int more = 1 + random.below(5); more > 0; --more) {
                    tries->push_back({random.below(2 * reach + 1) - reach, random.below(2 * reach + 1) - reach,
                                      random.below(4) == 0, random.below(6) == 0});
                }
            }
        }
        system = system.with(each.letter, table);
    }
    return system;
}

inline game game_of(std::string_view queue, std::string_view start = "-", const settings& chosen = {}) {
    return game(randomizer(must(parse_queue(guideline, queue))), chosen, must(parse_field<guideline>(start)));
}

template <const rules& Rules>
basic_game<Rules> game_under(std::string_view queue, std::string_view start = "-",
                             const settings& chosen = Rules.settings) {
    return basic_game<Rules>(randomizer(must(parse_queue(Rules, queue))), chosen, must(parse_field<Rules>(start)));
}

/// A field of one row so many times.
inline std::string tower(const std::string& row, int height) {
    std::string rows;
    for (int i = 0; i < height; ++i) rows += row + "/";
    return rows;
}

template <const rules& Rules>
outcome lock_at(basic_game<Rules>& played, std::string_view move) {
    return must(played.play(must(parse_placements(Rules, move))[0]));
}

/// Or 10,000, if it never does.
template <const rules& Rules>
int ticks_until_lock(basic_game<Rules>& played) {
    int ticks = 1;
    while (!played.tick().lock && ticks < 10'000) ++ticks;
    return ticks;
}

template <const rules& Rules>
void wait(basic_game<Rules>& played, int ticks) {
    for (int i = 0; i < ticks; ++i) played.tick();
}

/// Which of the next ticks, counted from 1, move the piece.
template <const rules& Rules>
std::vector<int> ticks_that_move(basic_game<Rules>& played, int ticks) {
    std::vector<int> moves;
    for (int tick = 1; tick <= ticks; ++tick) {
        if (played.tick().moved) moves.push_back(tick);
    }
    return moves;
}

inline void land(game& played) {
    while (played.tap(key::soft_drop).moved) {
    }
}

} // namespace testing
