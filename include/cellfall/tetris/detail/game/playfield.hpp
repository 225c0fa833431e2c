// A game without its keys: each piece's way from the spawn through the lock and the delays to the next.
#pragma once

#include <cellfall/tetris/basic_situation.hpp>
#include <cellfall/tetris/detail/game/falling_piece.hpp>
#include <cellfall/tetris/detail/game/garbage_queue.hpp>
#include <cellfall/tetris/detail/game/piece_supply.hpp>
#include <cellfall/tetris/outcome.hpp>
#include <cellfall/tetris/painted_field.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// What was pressed in time for a spawn.
struct early_keys {
    std::optional<turn> way{};
    bool hold = false;
};

template <const rules& Rules, piece_source Source, backend Backend>
struct playfield {
    basic_painted_field<Rules, Backend> stack;
    tetris::settings settings;
    kick_rules kicks;
    piece_supply<Source> supply;
    garbage_queue garbage;
    falling_piece<Rules, Backend> falling{};
    game_state state = game_state::playing;
    game_phase phase = game_phase::falling;
    int delay_left = 0;
    bool hold_used = false;
    int rows_dropped = 0; // by the keys, with the piece in play
    tetris::streak streak{};
    std::int64_t score = 0;
    std::int64_t ticks = 0;
    int lines = 0;
    int garbage_lines = 0;
    int pieces = 0;
    int attack = 0;
    int piece_levels = 0; // the levels that pieces have added

    playfield(const basic_situation<Rules, Backend>& start, Source source,
              const basic_painted_field<Rules, Backend>& painted, std::uint64_t garbage_seed)
        : stack(painted), settings(start.settings), kicks(start.kicks),
          supply(std::move(source), Rules.pieces.size(), start.queue, start.held, settings.previews),
          garbage(garbage_seed, Rules.width), hold_used(!start.can_hold), streak(start.streak), lines(start.lines) {
        garbage.add(start.incoming_garbage, std::nullopt, 0, settings);
        if (supply.empty()) state = game_state::out_of_pieces;
        if (!over()) spawn(supply.take(), std::nullopt, settings.first_piece_wait);
    }

    [[nodiscard]] bool over() const noexcept { return state != game_state::playing; }
    [[nodiscard]] bool in_play() const noexcept { return !over() && phase == game_phase::falling; }
    [[nodiscard]] bool can_hold() const noexcept { return settings.hold && !hold_used && !over() && !supply.empty(); }

    [[nodiscard]] int level() const noexcept {
        const int reached = settings.level_after(lines) + piece_levels;
        return settings.last_level > 0 ? std::min(reached, settings.last_level) : reached;
    }

    [[nodiscard]] int gravity() const noexcept { return settings.at_level(settings.gravity, level()); }
    [[nodiscard]] bool has_20g() const noexcept { return settings.corrected_timing && gravity() >= 20 * gravity_unit; }

    /// A game that never ticks, as when it plays a script, has no gravity at any level.
    [[nodiscard]] surroundings<Rules, Backend> around() const noexcept {
        return {stack.field(), settings, gravity(),
                settings.at_level(settings.lock_delay_by_level, level(), settings.lock_delay), ticks > 0 && has_20g()};
    }

    bool rotate(turn way) noexcept {
        const auto turned = stack.field().turned(falling.now().location, way, kicks.or_else(Rules));
        if (turned) falling.move_to(around(), *turned);
        return turned.has_value();
    }

    bool hold() {
        if (!can_hold()) return false;
        spawn(swap_with_hold(falling.now().location.piece));
        return true;
    }

    /// Locks the piece where it is, and starts the delays. Nothing if it overlaps the stack, which ends the game.
    std::optional<outcome> lock() {
        const placement where = falling.now();
        if (!stack.field().fits(where.location)) {
            state = game_state::block_out;
            return std::nullopt;
        }
        for (const point cell : Rules.pieces.cells(where.location)) {
            if (cell.y < Rules.visible_height || settings.above_top != above_top::lost)
                stack.fill(cell, where.location.piece);
        }
        const int level_before = level();
        outcome result = score_rows(where);
        hold_used = false;
        if (settings.above_top == above_top::lock_out && locks_out(Rules, where.location)) state = game_state::lock_out;
        if (result.lines == 0) result.garbage_risen = raise_garbage();
        phase = game_phase::clearing;
        delay_left = result.lines > 0 ? settings.at_level(settings.clear_delay, level_before) : 0;
        check_goal();
        if (!over() && supply.empty()) state = game_state::out_of_pieces;
        return result;
    }

    void check_goal() noexcept {
        const auto reached = [](std::int64_t value, int wanted) { return wanted > 0 && value >= wanted; };
        const game_goal& goal = settings.goal;
        if (!over() && (reached(lines, goal.rows) || reached(garbage_lines, goal.garbage_rows) ||
                        reached(level(), goal.level) || reached(ticks, goal.ticks)))
            state = game_state::finished;
    }

    /// Goes on from each delay that has run out. A game that is over has none.
    void end_delays(const early_keys& early) {
        if (phase == game_phase::clearing && (delay_left == 0 || over())) {
            stack.clear_full_rows();
            phase = game_phase::entering;
            delay_left = settings.at_level(settings.entry_delay, level()) +
                         look_up(settings.entry_delay_by_row, falling.now().location.center.y);
        }
        if (phase != game_phase::entering || (delay_left > 0 && !over())) return;
        phase = game_phase::falling;
        delay_left = 0;
        if (over()) return;
        const int next_level = level() + 1;
        if (settings.level_section > 0 && next_level % settings.level_section != 0 && next_level != settings.last_level)
            ++piece_levels;
        const piece next = supply.take();
        spawn(early.hold && settings.early_hold && can_hold() ? swap_with_hold(next) : next, early.way);
    }

    void skip_delays() {
        while (phase != game_phase::falling) {
            delay_left = 0;
            end_delays({});
        }
    }

    friend bool operator==(const playfield&, const playfield&) = default;

private:
    piece swap_with_hold(piece current) {
        hold_used = true;
        return supply.swap(current);
    }

    /// An early turn can take a piece to where it fits.
    [[nodiscard]] location turned_early(const location& start, std::optional<turn> way) const noexcept {
        if (!way || settings.early_turn == early_turn::ignored) return start;
        const rules& variant = kicks.or_else(Rules);
        const auto turned = stack.field().turned(start, *way, variant);
        if (!turned) return start;
        const kick first = variant.rotation.table_for(Rules.pieces[start.piece].letter)[0][*way][0];
        const bool kicked = turned->location.center != start.center + point{first.x, first.y};
        return kicked && settings.early_turn == early_turn::in_place ? start : turned->location;
    }

    void spawn(piece which, std::optional<turn> way = {}, int wait = 0) noexcept {
        const basic_field<Rules, Backend>& well = stack.field();
        location start = turned_early(Rules.spawn_of(which), way);
        if (!well.fits(start) && settings.blocked_spawn == blocked_spawn::one_higher) {
            const location higher = turned_early(start.moved(up), way);
            if (well.fits(higher)) start = higher;
        }
        falling = {{start}, settings, wait};
        rows_dropped = 0;
        if (!well.fits(start) && settings.blocked_spawn != blocked_spawn::overlap) state = game_state::block_out;
        if (!over()) falling.sink(around());
    }

    outcome score_rows(const placement& where) noexcept {
        const scoring& table = settings.scoring;
        outcome result{.placement = where, .cleared_rows = stack.full_row_bits()};
        auto remaining = stack.field().cells();
        result.lines = remaining.clear_full_rows();
        result.perfect_clear = result.lines > 0 && remaining.none();
        const int with_garbage = result.lines > 0 ? count_bits(result.cleared_rows & stack.garbage_row_bits()) : 0;
        const int level_before = level();
        lines += result.lines;
        result.reward =
            score_lock(table, {result.lines, where.spin, result.perfect_clear, with_garbage > 0, rows_dropped},
                       table.level_after_clear ? level() : level_before, streak);
        result.garbage_sent = garbage.cancel(result.reward.attack, settings);
        score += result.reward.points;
        attack += result.reward.attack;
        garbage_lines += with_garbage;
        ++pieces;
        return result;
    }

    int raise_garbage() noexcept {
        const int rows = std::min(garbage.rows_ready(ticks), settings.garbage_per_lock);
        int risen = 0;
        for (; !over() && risen < rows; ++risen) {
            if (!stack.raise(garbage.take_row(settings))) state = game_state::garbage_out;
        }
        return risen;
    }
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
