// The extensions that the stored Match-3 levels and saved games name. They use memory, chance and custom events.
#pragma once

#include <cellfall/match3.hpp>

#include <vector>

namespace pinned {
using namespace cellfall;
using namespace cellfall::match3;

/// Items ride to the left, and enter on the right. It counts the items that it has made.
inline void run_belt(fill_tick& tick, extension_context& own) {
    for (const point at : tick.board().area()) {
        tick.move(at, at + left);
        if (at.x == tick.board().width() - 1 && tick.spawn(at, left)) ++own.memory[0];
    }
}

/// Nothing refills. One item at a time, chosen by chance, jumps to the first gap in a lower row.
inline void run_hop(fill_tick& tick, extension_context& own) {
    const cell_set items = tick.board().where([](const cell& each) { return each.item.has_value(); });
    for (const point gap : tick.board().area()) {
        const cell_set higher = items & ~cell_set::rectangle({}, tick.board().width(), gap.y + 1);
        if (!tick.board().is_empty(gap) || higher.none()) continue;
        if (!tick.teleport(higher.nth(own.random.below(higher.count())), gap)) continue;
        own.emit("hop", gap, ++own.memory[1]);
        return;
    }
}

inline std::vector<detected_match> find_squares(const board& cells) {
    std::vector<detected_match> found;
    for (int color = 0; color < max_colors; ++color) {
        const cell_set same = cells.with_color(color);
        const cell_set pairs = same & same.shifted<left>();
        const cell_set corners = pairs & pairs.shifted<down>();
        for (const point corner : corners) found.push_back({cell_set::rectangle(corner, 2, 2), item_kind::bomb});
    }
    return found;
}

/// Eats an item beside it after each turn that does not hit it.
inline void spread(turn_end& turn, extension_context& own) {
    own.memory[0] += turn.hits;
    const cell_set items = turn.board.where([](const cell& each) { return each.item.has_value(); });
    const cell_set edible = neighbors(turn.board.with_blocker(turn.self)) & items;
    if (turn.hits > 0 || edible.none()) return;
    const point eaten = edible.nth(own.random.below(edible.count()));
    turn.board[eaten].item.reset();
    turn.board[eaten].set_layers(turn.self, 1);
    own.emit("eaten", eaten, ++own.memory[1]);
}

/// Every second turn it swallows the items that lie on it, which sets off a fill and perhaps more waves.
inline void swallow(turn_end& turn, extension_context& own) {
    if (++own.memory[0] % 2 != 0) return;
    for (const point at : turn.board.with_blocker(turn.self)) turn.board[at].item.reset();
}

/// One for each wave that clears more than the last, and one for each that clears what it did not match.
inline int count_growth(const wave_view& wave, const goal& wanted, extension_context& own) {
    const bool grew = wave.cleared.count() > own.memory[0] + wanted.length;
    own.memory[0] = wave.cleared.count() + wave.number;
    return (grew ? 1 : 0) + ((wave.cleared & ~wave.matched & wave.board.area()).any() ? 1 : 0);
}

inline extensions stored_extensions() {
    return {.fills = {{.name = "belt", .tick = run_belt, .memory = 1},
                      {.name = "hop", .tick = run_hop, .refills = false, .memory = 2}},
            .detectors = {{"square", find_squares}},
            .blockers = {{.name = "chocolate",
                          .hit_by = {.match_beside = true, .blast = true},
                          .at_turn_end = spread,
                          .memory = 2},
                         {.name = "balloon", .falls = true, .hit_by = {.match_beside = true, .exit = true}},
                         {.name = "moss",
                          .place = blocker_place::under,
                          .hit_by = {.match = true},
                          .at_turn_end = swallow,
                          .memory = 1},
                         {.name = "chain", .place = blocker_place::over, .hit_by = {.match_beside = true}}},
            .goals = {{.name = "growth", .progress = count_growth, .memory = 1}}};
}

} // namespace pinned
