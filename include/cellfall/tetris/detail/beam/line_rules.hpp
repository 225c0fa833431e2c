// How a line of placements goes on, apart from its field: the hold, the streak, the garbage, and what each lock earns.
#pragma once

#include <cellfall/tetris/basic_situation.hpp>
#include <cellfall/tetris/bot_weights.hpp>
#include <cellfall/tetris/detail/movegen/placement_code.hpp>
#include <cellfall/tetris/objective.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

struct line_state {
    std::int64_t score = 0;
    std::int64_t earned = 0; // the part of its rank that comes from its locks
    tetris::streak streak{};
    int lines = 0;
    int incoming = 0;
    int risen = 0; // garbage rows. Their holes are unknown, so the field is kept without them.
    int garbage_height = 0;
    int spike = 0; // the attack of this combo
    std::optional<piece> spare{};
    bool holding = false; // or else the spare is the piece in play
    bool lost = false;
};

/// The part of a line's rank that needs no field, and what the rest of it depends on.
struct outlook {
    std::int64_t worth = 0;
    int pending = 0; // the garbage that is waiting or has risen
    int risen = 0;
    int t_slot_worth = 0;
    int four_ready_worth = 0;
};

/// With an empty hold, the piece in play is the spare and the queue starts one later: the choices are the same.
/// So all states at one depth choose between the same next piece and their own spare, and can share batches.
class line_rules {
public:
    /// With a goal, as for the solver, the game ends with the queue. Without one it goes on.
    template <const rules& Rules, backend Backend>
    line_rules(const basic_situation<Rules, Backend>& seen, const bot_weights& chosen, std::optional<objective> aim)
        : game(&Rules), settings(seen.settings), kicks(seen.kicks), movement(seen.movement), weights(chosen), goal(aim),
          queue(seen.queue), bag(seen.bag), start{.streak = seen.streak,
                                                  .lines = seen.lines,
                                                  .incoming = std::max(seen.incoming_garbage, 0),
                                                  .garbage_height = seen.garbage_height},
          delayed_(seen.delayed_garbage), can_hold_first_(seen.can_hold) {
        prepare(seen.held);
    }

    const rules* game;
    tetris::settings settings;
    kick_rules kicks;
    tetris::movement movement;
    bot_weights weights;
    std::optional<objective> goal;
    std::vector<piece> queue;
    std::vector<piece> bag; // all the pieces, if it is unknown
    line_state start;
    int safe_height = game->visible_height; // a stack up to this is in no new piece's way, and all visible

    [[nodiscard]] move_options moves() const noexcept { return move_options_of(settings, kicks, movement); }

    /// To the last known piece, which may be the spare.
    [[nodiscard]] int depths() const noexcept { return static_cast<int>(queue.size()) + (start.spare ? 1 : 0); }

    [[nodiscard]] std::optional<piece> next_at(int depth) const noexcept {
        return depth < std::ssize(queue) ? std::optional(queue[static_cast<std::size_t>(depth)]) : std::nullopt;
    }

    /// Nothing if it is not known yet.
    [[nodiscard]] std::optional<piece> in_play(const line_state& now, int depth) const noexcept {
        return now.spare && !now.holding ? now.spare : next_at(depth);
    }

    [[nodiscard]] bool may_play(const line_state& now, piece which, int depth) const noexcept {
        if (depth == 0 && !can_hold_first_) return which == in_play(now, 0);
        return !now.lost && (which == now.spare || which == next_at(depth));
    }

    /// Whether pieces move as under some earlier rules, and so many of them come as those had them after their first.
    [[nodiscard]] bool follows(const line_rules& earlier, int count) const noexcept {
        bool same = kicks == earlier.kicks && movement == earlier.movement &&
                    settings.blocked_spawn == earlier.settings.blocked_spawn;
        for (int depth = 0; depth < count; ++depth) same = same && next_at(depth) == earlier.next_at(depth + 1);
        return same;
    }

    [[nodiscard]] line_state after(line_state now, piece played, const line_clear& cleared, int depth) const noexcept {
        now.holding = now.holding || now.spare != played;
        if (now.spare == played) now.spare = next_at(depth);
        if (played == t_ && (cleared.spin != spin::full || cleared.lines == 0)) now.earned += weights.wasted_t;
        if (played == i_ && cleared.lines < 4) now.earned += weights.wasted_i;
        int ready = now.incoming - (depth == 0 ? delayed_ : 0);
        if (cleared.lines > 0 || cleared.spin != spin::none) ready -= reward_lock(now, cleared, depth);
        if (cleared.lines > 0) return now;
        const int rising = std::clamp(ready, 0, settings.garbage_per_lock);
        now.incoming -= rising;
        now.risen = std::min(now.risen + rising, 2 * game->height);
        now.streak.combo = now.streak.combo_rows = now.spike = 0;
        return now;
    }

    /// For a line of `depth` pieces.
    [[nodiscard]] outlook outlook_of(const line_state& now, int depth) const noexcept {
        const int pending = std::min(now.incoming, game->height) + now.risen;
        const waits& wait = waits_[std::min(static_cast<std::size_t>(depth), queue.size())];
        const bool surges = settings.scoring.surge_from > 0;
        return {.worth = now.earned + spare_worth(now.spare) + weights.garbage * pending +
                         (now.streak.back_to_back ? weights.back_to_back : 0) +
                         (surges ? weights.charge * std::min(now.streak.back_to_backs, 1000) : 0) +
                         weights.open_combo * std::min(now.streak.combo, 4),
                .pending = pending,
                .risen = now.risen,
                .t_slot_worth = now.spare == t_ ? 0 : weights.t_wait * wait.t,
                .four_ready_worth = now.spare == i_ ? 0 : weights.i_wait * wait.i};
    }

    [[nodiscard]] int spare_worth(std::optional<piece> spare) const noexcept {
        return !spare ? 0 : (spare == t_ ? weights.spare_t : 0) + (spare == i_ ? weights.spare_i : 0);
    }

private:
    static constexpr int point_worth = 4;       // at level 1
    static constexpr std::size_t furthest = 16; // the most pieces that the bot looks at

    struct waits {
        int t;
        int i;
    };

    CELLFALL_COLD void prepare(std::optional<piece> held) {
        if (!goal && queue.size() > furthest) {
            queue.resize(furthest);
            bag.clear();
        }
        if (!goal && bag.size() == 1 && queue.size() > 1) queue.push_back(std::exchange(bag, {})[0]); // it is certain
        if (settings.hold && !queue.empty()) {
            start.holding = held.has_value();
            start.spare = held.value_or(queue[0]);
            if (!held) queue.erase(queue.begin());
        }
        if (kicks.or_else(*game).spins == spin_rule::none || !t_) {
            t_.reset();
            weights.t_slots = weights.t_slot_rows = weights.t_slot_gaps = weights.t_notches = 0;
            weights.t_triples = weights.t_triple_rows = weights.t_wait = 0;
            weights.overhangs = std::min(weights.overhangs, 0);
        }
        for (const piece_definition& each : game->pieces)
            safe_height = std::min(safe_height, game->spawn.y + each.shapes[0].corner.y);
        const bool bag_known = !bag.empty();
        for (int i = 0; !bag_known && i < game->pieces.size(); ++i) bag.push_back(static_cast<piece>(i));
        const auto expected_wait = [&](std::optional<piece> wanted) {
            const auto left = static_cast<int>(bag.size());
            return std::ranges::count(bag, wanted) > 0 ? (left - 1) / 2 : left + game->pieces.size() / 2;
        };
        constexpr int longest = 8;
        waits_.assign(queue.size() + 1, {std::min(expected_wait(t_), longest), std::min(expected_wait(i_), longest)});
        for (std::size_t depth = queue.size(); depth-- > 0;) {
            waits_[depth] = {queue[depth] == t_ ? 0 : std::min(waits_[depth + 1].t + 1, longest),
                             queue[depth] == i_ ? 0 : std::min(waits_[depth + 1].i + 1, longest)};
        }
    }

    /// Returns its attack.
    CELLFALL_NOINLINE int reward_lock(line_state& now, const line_clear& cleared, int depth) const noexcept {
        const scoring& table = settings.scoring;
        streak chain = now.streak;
        const int level = settings.level_after(now.lines + (table.level_after_clear ? cleared.lines : 0));
        const reward got = score_lock(table, cleared, level, now.streak);
        now.score += got.points;
        now.lines += cleared.lines;
        now.incoming = std::max(now.incoming - got.attack, 0);
        if (goal == objective::score)
            now.earned += point_worth * score_lock(table, cleared, 1 - table.level_offset, chain).points;
        now.earned +=
            std::int64_t{got.attack} * (weights.attack + weights.late_attack * depth + weights.spike * now.spike);
        now.spike = std::min(now.spike + got.attack, 12);
        if (cleared.lines == 0) return got.attack;
        now.earned += clear_worth(cleared) + weights.combo * std::min(got.combo, 8) +
                      std::int64_t{weights.late_rows} * cleared.lines * depth +
                      (cleared.perfect_clear ? weights.perfect_clear : 0);
        return got.attack;
    }

    [[nodiscard]] int clear_worth(const line_clear& cleared) const noexcept {
        const fixed_array<int, 4> plain{{weights.one_row, weights.two_rows, weights.three_rows, weights.four_rows}};
        const fixed_array<int, 3> spun{{weights.spin_single, weights.spin_double, weights.spin_triple}};
        if (cleared.spin == spin::none) return plain[std::min(cleared.lines, 4) - 1];
        return cleared.spin == spin::mini ? weights.mini_spin : spun[std::min(cleared.lines, 3) - 1];
    }

    int delayed_;
    bool can_hold_first_;
    std::optional<piece> t_ = game->pieces.find('T');
    std::optional<piece> i_ = game->pieces.find('I');
    std::vector<waits> waits_; // by depth, the pieces until each can be played from the queue
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
