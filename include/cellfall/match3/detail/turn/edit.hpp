// The steps that go by way of the plain board: the start, the pour, edits and shuffles.
#pragma once

#include <cellfall/match3/detail/level/compile.hpp>
#include <cellfall/match3/detail/level/start.hpp>
#include <cellfall/match3/detail/turn/turn.hpp>

#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <backend Backend>
result<std::shared_ptr<const compiled_level>> engine<Backend>::prepare(const match3::level& source,
                                                                       const extensions& known) {
    return detail::prepare(source, known);
}

template <backend Backend>
board engine<Backend>::to_board() const {
    return at.visit([&](const auto& now) { return now.to_board(*level); });
}

template <backend Backend>
void engine<Backend>::load(const board& plain) {
    at.visit([&](auto& now) { now.load(*level, plain); });
}

template <backend Backend>
void engine<Backend>::choose_fill(fill_id chosen) {
    tally.fill = chosen;
    at.visit([&]<any_bitboard Grid>(position<Grid>& now) {
        now.cells =
            level->view.template to_frame<Grid>(level->layout.where([](const cell& each) { return !each.hole; }));
        now.generators = level->view.template to_frame<Grid>(level->generators);
        now.exits = level->view.template to_frame<Grid>(chosen == fill_id::flow ? level->flow.exits() : level->exits);
    });
}

template <backend Backend>
result<> engine<Backend>::start(random_generator random) {
    tally = {.random = random};
    tally.memory.resize(level->memory_size);
    for (int i = 0; i < level->goals.size(); ++i) tally.remaining[i] = level->goals[i].count;
    at.visit([](auto& now) { now.spent = {}; });
    choose_fill(level->fill);
    load(level->layout);
    refill({*level, tally, nullptr, true});
    tally.hits = {};
    const board undecided_start = to_board();
    for (int deal = 0; deal < max_deals; ++deal) {
        board dealt = undecided_start;
        if (!decide_colors(with(nullptr), dealt)) continue;
        load(dealt);
        update_moves();
        if (has_move()) {
            update_goals(nullptr);
            judge();
            return {};
        }
        if (dealt == undecided_start) return error{"grid", "the board starts with no legal move"};
    }
    const std::string wanted = level->source.mode == mode::tap ? join("a group of ", level->source.min_group, " to tap")
                                                               : "a legal move and no match";
    return error{"grid", join("no start with ", wanted, " was found in ", max_deals, " tries")};
}

template <backend Backend>
CELLFALL_COLD void engine<Backend>::pour(observer& watcher) const {
    const board dealt = to_board();
    board emptied = dealt;
    for (const point cell : level->order) emptied.lift(cell);
    watcher.on_begin(emptied);
    watcher.on_wave(0);
    engine rehearsal = *this;
    rehearsal.load(emptied);
    rehearsal.at.visit([&](auto& now) { run_strategy(now, {*level, rehearsal.tally, &watcher, true}); });
    watcher.on_poured(dealt);
}

template <backend Backend>
CELLFALL_COLD result<> engine<Backend>::check_board(const board& changed) const {
    const board& layout = level->layout;
    if (changed.area() != layout.area() || changed.blockers() != layout.blockers())
        return error{"the board", "is not of this level"};
    for (const point cell : layout.area()) {
        const char* const flaw =
            changed[cell].hole != layout[cell].hole ? "holes cannot change" : flaw_in(changed, cell, level->colors);
        if (flaw != nullptr) return error{join("cell ", cell), flaw};
    }
    return {};
}

template <backend Backend>
CELLFALL_COLD void engine<Backend>::accept(const board& changed, observer* watcher) {
    if (watcher != nullptr) watcher->on_edit(changed);
    const board before = to_board();
    at.visit([&](auto& now) {
        for (const point cell : now.spent)
            now.spent.set(cell, before[level->view.to_level(cell)].item == changed[level->view.to_level(cell)].item);
    });
    load(changed);
    update_goals(watcher);
    refill(with(watcher));
}

template <backend Backend>
CELLFALL_COLD bool engine<Backend>::shuffle(observer* watcher) {
    const board before = to_board();
    for (int deal = 0; deal < max_deals; ++deal) {
        board dealt = before;
        const std::vector<move> moves = shuffle_items(with(nullptr), dealt);
        if (moves.empty()) continue;
        load(dealt);
        update_moves();
        if (!has_move()) continue;
        if (watcher != nullptr) watcher->on_shuffle(moves);
        return true;
    }
    load(before);
    update_moves();
    return false;
}

template <backend Backend>
CELLFALL_COLD bool engine<Backend>::let_blockers_act(observer* watcher) {
    bool changed = false;
    for (int i = 0; i < std::ssize(level->blockers); ++i) {
        const blocker& each = level->blockers[static_cast<std::size_t>(i)];
        if (!each.at_turn_end) continue;
        const board before = to_board();
        board after = before;
        turn_end turn{after, static_cast<blocker_id>(i), tally.hits[i]};
        extension_context tools = with(watcher).for_extension(level->blocker_memory[i]);
        each.at_turn_end(turn, tools);
        if (after == before) continue;
        const bool valid = check_board(after).has_value();
        CELLFALL_ASSERT(
            valid, "a blocker's at_turn_end left an invalid cell: one in place of an item must also reset the item, "
                   "a hole holds nothing, and layers go up to 9");
        if (valid) accept(after, watcher);
        changed = changed || valid;
    }
    return changed;
}

template <backend Backend>
CELLFALL_COLD void engine<Backend>::report_swap(move played, bool legal, observer& watcher) const {
    const board now = to_board();
    watcher.on_begin(now);
    watcher.on_wave(0);
    const auto is_free = [&](point cell) { return now.is_open(cell) && now[cell].item; };
    if (!ready() || level->source.mode != mode::swap || !is_free(played.from) || !is_free(played.to)) return;
    if (std::abs(played.from.x - played.to.x) + std::abs(played.from.y - played.to.y) == 1)
        watcher.on_swap(played, legal);
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
