// A turn: the move, its waves, and its end.
#pragma once

#include <cellfall/match3/detail/engine.hpp>
#include <cellfall/match3/detail/fill/fill.hpp>
#include <cellfall/match3/detail/turn/bare_cascade.hpp>
#include <cellfall/match3/detail/turn/wave.hpp>

#include <algorithm>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// One wave, on a position of any size. Returns false if nothing set one off.
template <any_bitboard Grid>
CELLFALL_KERNEL bool run_wave(position<Grid>& at, const context& with, const cell_set* booster) {
    wave<Grid> next(at, with);
    if (booster != nullptr) {
        next.add_blast(with.level.view.template to_frame<Grid>(*booster));
    } else {
        next.gather();
    }
    if (next.empty()) return false;
    ++with.tally.wave;
    next.resolve();
    with.tally.pending.reset();
    fill(at, with);
    return true;
}

template <any_bitboard Grid>
CELLFALL_KERNEL void make_swap(position<Grid>& at, frame view, move played) noexcept {
    swap_items(at, view.to_frame(played.from), view.to_frame(played.to));
}

/// Both cells must be on the board.
template <any_bitboard Grid>
CELLFALL_KERNEL bool allows(const position<Grid>& at, const compiled_level& level, move played) noexcept {
    const point from = level.view.to_frame(played.from);
    const point to = level.view.to_frame(played.to);
    if (level.source.mode == mode::tap) {
        if (from != to || !at.items.test(to)) return false;
        return at.swaps_above.test(to) ||
               (at.colored().test(to) && same_color_links(at).around(Grid::cell(to)).count() >= level.source.min_group);
    }
    const point first{std::min(from.x, to.x), std::min(from.y, to.y)};
    if (std::abs(from.x - to.x) + std::abs(from.y - to.y) != 1) return false;
    return at.swaps(from.y == to.y).test(first);
}

template <backend Backend>
bool engine<Backend>::is_legal(move played) const noexcept {
    if (!ready() || !level->layout.in_bounds(played.from) || !level->layout.in_bounds(played.to)) return false;
    return at.visit([&](const auto& now) { return allows(now, *level, played); });
}

template <backend Backend>
CELLFALL_KERNEL move engine<Backend>::move_at(int index) const noexcept {
    return at.visit([&](const auto& now) {
        const int vertical = now.swaps_above.count();
        const int later = index >= vertical ? 1 : 0;
        const point from = now.swaps(later == 0).nth(index - later * vertical);
        const point way = level->source.mode == mode::tap ? point{} : above + later * (rightward - above);
        return move{level->view.to_level(from), level->view.to_level(from + way)};
    });
}

template <backend Backend>
bool engine<Backend>::begin_turn(move played, observer* watcher) {
    const bool legal = is_legal(played);
    if (watcher != nullptr) report_swap(played, legal, *watcher);
    if (!legal) return false;
    if (level->source.mode == mode::swap) at.visit([&](auto& now) { make_swap(now, level->view, played); });
    ++tally.moves_made;
    open_turn(phase::cascading, watcher);
    tally.pending = played;
    return true;
}

template <backend Backend>
bool engine<Backend>::next_wave(observer* watcher, const cell_set* booster) {
    if (tally.wave >= max_waves) return false;
    if (watcher != nullptr) watcher->on_wave(tally.wave + 1);
    const context how = with(watcher);
    if (at.visit([&](auto& now) { return run_wave(now, how, booster); })) return true;
    if (watcher != nullptr) watcher->on_wave(tally.wave);
    return false;
}

template <backend Backend>
bool engine<Backend>::step(observer* watcher) {
    if (next_wave(watcher)) return true;
    if (level->acts_at_turn_end && std::exchange(tally.phase, phase::winding_up) == phase::cascading) {
        if (let_blockers_act(watcher) && next_wave(watcher)) return true;
    }
    close_turn(watcher);
    return false;
}

template <backend Backend>
void engine<Backend>::finish_turn(observer* watcher) {
    const bool at_rest =
        watcher == nullptr && at.visit([&](auto& now) { return cascade_while_bare(now, with(nullptr)); });
    if (at_rest && !level->acts_at_turn_end) return close_turn(watcher);
    while (step(watcher)) {
    }
}

template <backend Backend>
void engine<Backend>::close_turn(observer* watcher) {
    tally.phase = phase::resting;
    tally.pending.reset();
    tally.hits = {};
    update_moves();
    judge();
    if (tally.state != game_state::playing || has_move()) return;
    if (!level->refills(tally.fill) || !shuffle(watcher)) end_game();
}

template <backend Backend>
void engine<Backend>::update_moves() {
    at.visit([&](auto& now) { find_moves(now, *level); });
}

template <backend Backend>
void engine<Backend>::update_goals(observer* watcher) {
    at.visit([&](auto& now) { count_standing(now, with(watcher)); });
}

template <backend Backend>
void engine<Backend>::refill(const context& how) {
    at.visit([&](auto& now) { fill(now, how); });
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
