// A turn: the move or the booster, its waves, and its end.
#pragma once

#include <cellfall/match3/detail/state/queries.hpp>
#include <cellfall/match3/detail/turn/aftermath.hpp>
#include <cellfall/match3/detail/turn/deal.hpp>
#include <cellfall/match3/detail/turn/plain_waves.hpp>
#include <cellfall/match3/detail/turn/refusals.hpp>

#include <algorithm>
#include <optional>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Sets the state that follows from the goals and the moves left. A timer's ending, and the caller's, stand.
inline void judge(const compiled_level& level, counters& counters, bool has_move = true) noexcept {
    std::optional<game_ending>& ending = counters.ending;
    if (ending != game_ending::timer && ending != game_ending::stopped) {
        ending.reset();
        if (!has_move) ending = game_ending::no_move;
        if (moves_left_in(level, counters) == 0) ending = game_ending::moves;
        if (goals_met(level, counters)) ending = game_ending::won;
    }
    const bool won = ending == game_ending::won || (level.goals.empty() && ending != game_ending::timer);
    counters.state = won ? game_state::won : game_state::lost;
    if (!ending) counters.state = game_state::playing;
}

/// Judges the game, and shuffles a dead board. Returns how many moves the board has.
template <any_bitboard Grid>
int close_turn(const turn_context<Grid>& context, legal_moves<Grid>& moves) {
    counters& counters = context.counters;
    counters.phase = phase::resting;
    counters.pending.reset();
    counters.hits = {};
    context.position.fresh = {};
    int count = find_moves(context, moves);
    judge(context.level, counters);
    if (count > 0 || counters.ending) return count;
    if (context.level.refills(counters.fill)) count = shuffle(context, moves);
    moves.shuffles += count > 0 ? 1 : 0;
    judge(context.level, counters, count > 0);
    return count;
}

/// Plays the rest of a turn, and returns how many moves the board then has. It returns -1 in place of going on
/// past wave `pause_at`, but plain waves are too quick to pause for. With 0 it plays one wave of any kind.
template <any_bitboard Grid>
CELLFALL_KERNEL int play_on(const turn_context<Grid>& context, legal_moves<Grid>& moves, int pause_at) {
    do {
        while (!(pause_at > 0 && is_plain(context) && play_plain_waves(context)) && play_wave(context)) {
            if (context.counters.wave >= pause_at) return -1;
        }
        if (context.counters.wave == max_waves) disarm(context);
    } while (next_phase(context));
    return close_turn(context, moves);
}

/// Both cells are on the board. Returns false, and changes nothing, if the move is illegal.
template <any_bitboard Grid>
CELLFALL_KERNEL bool make_move(const turn_context<Grid>& context, const legal_moves<Grid>& moves, move played) {
    const move in_frame = context.level.frame.to_frame(played);
    if (!allows(context.level, context.position, moves, in_frame)) return false;
    if (!played.is_tap()) swap_cells(context, in_frame.from, in_frame.to);
    counters& counters = context.counters;
    ++counters.moves_made;
    counters.phase = phase::cascading;
    counters.wave = 0;
    counters.pending = played;
    return true;
}

template <backend Backend>
CELLFALL_COLD void watch(const engine<Backend>& game, observer* watcher, int wave) {
    if (watcher == nullptr) return;
    watcher->on_begin(game.to_board());
    watcher->on_wave(wave);
}

template <backend Backend>
CELLFALL_COLD void report_swap(const engine<Backend>& game, move played, observer& watcher) {
    watch(game, &watcher, 0);
    const board now = game.to_board();
    if (!game.ready() || game.level->taps() || !is_swappable(now, played.from) || !is_swappable(now, played.to)) return;
    if (are_neighbors(played.from, played.to) && !is_walled(*game.level, played))
        watcher.on_swap(played, game.is_legal(played));
}

template <backend Backend>
CELLFALL_COLD error refusal_of(const engine<Backend>& game, move played) {
    return game.ready() ? error{"", why_illegal(*game.level, game.to_board(), played)} : why_not_ready(game.counters);
}

template <backend Backend>
bool is_in_play(const engine<Backend>& game, move played) noexcept {
    return game.ready() && game.level->layout.in_bounds(played.from) && game.level->layout.in_bounds(played.to);
}

/// Returns false, and changes nothing, if the move is illegal.
template <backend Backend>
bool make_move(engine<Backend>& game, move played, observer* watcher) {
    if (watcher != nullptr) report_swap(game, played, *watcher);
    const auto make = [&](const auto& context, const auto& moves) { return make_move(context, moves, played); };
    if (!is_in_play(game, played) || !change(game, nullptr, make)) return false;
    if (watcher != nullptr) watcher->on_wave(0);
    return true;
}

/// Returns whether it has stopped after a wave, with the turn still to end.
template <backend Backend>
bool play_on(engine<Backend>& game, observer* watcher, int pause_at = max_waves + 1) {
    game.move_count =
        change(game, watcher, [&](const auto& context, auto& moves) { return play_on(context, moves, pause_at); });
    return game.move_count < 0;
}

/// One call of the game that plays a turn to its end. Only a level's own detectors can make that fail part of the way
/// through, so only their levels keep a copy to go back to.
template <backend Backend>
class whole_turn {
public:
    whole_turn(engine<Backend>& game, observer* watcher) : game_(game), watcher_(watcher), score_(game.counters.score) {
        if (!game.level->detectors.empty()) keep_copy();
    }

    CELLFALL_COLD void begin_booster() {
        watch(game_, watcher_, game_.counters.wave);
        game_.counters.phase = phase::boosting;
        game_.counters.wave = 0;
        if (watcher_ != nullptr) watcher_->on_wave(0);
    }

    result<outcome> finish() {
        play_on(game_, watcher_);
        if (game_.counters.bad_detector) return take_back();
        return outcome{game_.counters.wave, game_.counters.score - score_};
    }

    CELLFALL_COLD result<outcome> finish_edit(const board& changed) {
        begin_booster();
        change(game_, watcher_, [&](const auto& context, auto& /*moves*/) {
            accept(context, changed);
            refill(context);
        });
        return finish();
    }

private:
    CELLFALL_COLD void keep_copy() { before_ = std::make_unique<engine<Backend>>(game_); }

    CELLFALL_COLD error take_back() {
        game_ = *before_;
        return unknown_special_detected();
    }

    engine<Backend>& game_;
    observer* watcher_;
    std::int64_t score_;
    std::unique_ptr<engine<Backend>> before_;
};

template <backend Backend>
bool engine<Backend>::is_legal(move played) const noexcept {
    return is_in_play(*this, played) && inspect(*this, [&](const auto& sized, const auto& now) {
               return allows(sized, now.position, now.moves, sized.frame.to_frame(played));
           });
}

template <backend Backend>
CELLFALL_KERNEL move engine<Backend>::move_at(int index) const noexcept {
    return level->frame.to_level(
        inspect(*this, [&](const auto& /*level*/, const auto& now) { return nth_move(now.moves, index); }));
}

template <backend Backend>
CELLFALL_KERNEL result<outcome> engine<Backend>::play(move played, observer* watcher) {
    whole_turn<Backend> turn(*this, watcher);
    if (!detail::make_move(*this, played, watcher)) return refusal_of(*this, played);
    return turn.finish();
}

template <backend Backend>
result<> engine<Backend>::begin_turn(move played, observer* watcher) {
    if (!level->detectors.empty() && is_legal(played)) { // `step` could not report their mistake
        if (const result<outcome> tried = engine(*this).play(played, nullptr); !tried) return tried.error();
    }
    if (!detail::make_move(*this, played, watcher)) return refusal_of(*this, played);
    return {};
}

template <backend Backend>
bool engine<Backend>::step(observer* watcher) {
    if (!in_turn()) return false;
    watch(*this, watcher, counters.wave);
    return play_on(*this, watcher, 0);
}

template <backend Backend>
CELLFALL_KERNEL bool engine<Backend>::make_move(move played) {
    return detail::make_move(*this, played, nullptr);
}

template <backend Backend>
CELLFALL_KERNEL void engine<Backend>::play_waves(int count) {
    play_on(*this, nullptr, counters.wave + count);
}

template <backend Backend>
CELLFALL_COLD result<outcome> engine<Backend>::blast(const cell_set& cells, observer* watcher) {
    if (!ready()) return why_not_ready(counters);
    whole_turn<Backend> turn(*this, watcher);
    turn.begin_booster();
    change(*this, watcher, [&](const auto& context, auto& /*moves*/) { play_wave(context, &cells); });
    return turn.finish();
}

template <backend Backend>
CELLFALL_COLD result<outcome> engine<Backend>::edit(const board& changed, observer* watcher) {
    if (const result<> valid = check_board(*level, changed, to_board()); !valid) return valid.error();
    if (!ready()) return why_not_ready(counters);
    return whole_turn<Backend>(*this, watcher).finish_edit(changed);
}

template <backend Backend>
CELLFALL_COLD result<outcome> engine<Backend>::set_fill(std::string_view name, observer* watcher) {
    const result<int> chosen = level->find_fill(name);
    if (!chosen) return chosen.error();
    if (!ready()) return why_not_ready(counters);
    whole_turn<Backend> turn(*this, watcher);
    counters.fill = *chosen;
    std::fill_n(counters.memory.data() + level->fill_memory.first, level->fill_memory.size, 0);
    return turn.finish_edit(to_board());
}

template <backend Backend>
CELLFALL_COLD result<> engine<Backend>::shuffle(observer* watcher) {
    if (!ready()) return why_not_ready(counters);
    watch(*this, watcher, counters.wave);
    engine shuffled = *this;
    shuffled.move_count =
        change(shuffled, watcher, [](const auto& context, auto& moves) { return detail::shuffle(context, moves); });
    if (shuffled.counters.bad_detector) return unknown_special_detected();
    if (shuffled.move_count == 0) return error{"", "no arrangement with a move and no match was found"};
    *this = shuffled;
    return {};
}

template <backend Backend>
CELLFALL_COLD result<> engine<Backend>::set_luck(int luck) {
    result<> valid = ready() ? check_range("luck", luck, -100, 100) : why_not_ready(counters);
    if (valid) counters.luck = luck;
    return valid;
}

template <backend Backend>
CELLFALL_COLD result<> engine<Backend>::stop() {
    if (!ready()) return why_not_ready(counters);
    counters.ending = game_ending::stopped;
    judge(*level, counters);
    return {};
}

template <backend Backend>
void engine<Backend>::add_moves(int count, observer* watcher) {
    CELLFALL_ASSERT(count >= 0, "moves can only be added");
    counters.extra_moves += std::min(count, max_count - counters.extra_moves);
    if (in_turn()) return;
    watch(*this, watcher, counters.wave);
    move_count = change(*this, watcher, [](const auto& context, auto& moves) { return close_turn(context, moves); });
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
