// Any game as a beam problem: a state is a whole game, generator and all.
#pragma once

#include <cellfall/match3/game.hpp>
#include <cellfall/search/candidates.hpp>

#include <algorithm>
#include <atomic>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <backend Backend>
class game_problem {
public:
    using state = basic_game<Backend>;
    using move = std::uint16_t; ///< For `move_at`.

    /// No line goes deeper than `max_depth`.
    game_problem(const state& start, int max_depth)
        : trial_(start), needed_(game_access::engine_of(start).tally.remaining), first_score_(start.score()),
          horizon_(std::make_shared<std::atomic<int>>(max_depth)) {}

    void expand(std::span<const state> states, int depth, search::candidates<move>& out) {
        if (depth >= *horizon_) return;
        for (std::size_t parent = 0; parent < states.size(); ++parent) {
            for (int i = 0, count = states[parent].move_count(); i < count; ++i) {
                trial_ = states[parent];
                play_legal(trial_, i);
                const std::int64_t rank = rank_of(trial_);
                if (out.wants(rank)) out.add(parent, static_cast<move>(i), rank, key_of(trial_));
            }
        }
    }

    /// A win ends the search for longer ones. No thread expands while any applies, so all see that at the same depth.
    [[nodiscard]] state apply(const state& now, move index, int depth) {
        state next = now;
        play_legal(next, index);
        if (has_won(next)) *horizon_ = depth + 1;
        return next;
    }

    /// A win, and the sooner the better; or else the least left to do. The score decides between equals.
    [[nodiscard]] std::int64_t value(const state& now, int depth) const noexcept {
        return (has_won(now) ? sure_win - depth : -shortfall(now)) * score_span + points(now);
    }

private:
    static constexpr std::int64_t score_span = std::int64_t{1} << 36;
    static constexpr std::int64_t sure_win = std::int64_t{1} << 24; // above any rank that is not a win
    static constexpr std::int64_t whole = 4096;                     // all of one goal
    static constexpr std::int64_t special_share = whole / 24;       // what a special item promises toward a goal,
    static constexpr std::int64_t special_points = 60;              // and toward the score

    static void play_legal(state& now, int index) { static_cast<void>(now.play(now.move_at(index))); }

    static bool has_won(const state& now) noexcept {
        return now.state() == game_state::won && !now.level().goals.empty();
    }

    [[nodiscard]] std::int64_t points(const state& now) const noexcept {
        return std::min(now.score() - first_score_, score_span - 1);
    }

    /// The square makes the goal that is furthest behind count for most.
    [[nodiscard]] std::int64_t shortfall(const state& now) const noexcept {
        std::int64_t total = 0;
        for (int i = 0; i < std::ssize(now.level().goals); ++i) {
            if (now.remaining(i) == 0) continue;
            const std::int64_t share = 1 + whole * now.remaining(i) / std::max(needed_[i], now.remaining(i));
            total += share + share * share / whole;
        }
        return total;
    }

    [[nodiscard]] std::int64_t rank_of(const state& now) const noexcept {
        if (now.over()) return value(now, 0);
        const engine<Backend>& inside = game_access::engine_of(now);
        return inside.at.visit([&](const auto& at) {
            const int specials = at.kinds.nonzero().count();
            if (now.level().goals.empty()) return points(now) + special_points * specials;
            return value(now, 0) + (special_share * specials - way_to_fall(at, inside)) * score_span;
        });
    }

    /// Collectibles count toward their goal only on arrival, so this tells how near they are.
    template <any_bitboard Grid>
    static std::int64_t way_to_fall(const position<Grid>& at, const engine<Backend>& inside) noexcept {
        if (at.cargo.none()) return 0;
        const Grid parcels = at.layers[static_cast<int>(blocker_id::collectible)].nonzero();
        for (int i = 0; i < inside.level->goals.size(); ++i) {
            if (inside.level->goals[i].kind != goal_kind::collect || inside.tally.remaining[i] == 0) continue;
            std::int64_t heights = 0;
            parcels.for_each([&](point cell) { heights += cell.x; });
            return heights * whole / 8;
        }
        return 0;
    }

    static std::uint64_t key_of(const state& now) noexcept {
        const engine<Backend>& inside = game_access::engine_of(now);
        std::uint64_t key = inside.tally.random.state();
        const auto stir = [&](std::integral auto part) { key = mix_bits(key) + static_cast<std::uint64_t>(part); };
        stir(inside.tally.spawns_used);
        for (int i = 0; i < inside.level->goals.size(); ++i) stir(inside.tally.remaining[i]);
        for (const std::int64_t number : inside.tally.memory) stir(number);
        inside.at.visit([&](const auto& at) {
            const auto stir_planes = [&](const auto& numbers) {
                for (const auto& plane : numbers.planes) stir(plane.hash());
            };
            stir(at.items.hash());
            stir(at.spent.hash());
            stir_planes(at.colors);
            stir_planes(at.kinds);
            stir(at.present);
            at.for_each_blocker([&](int i) { stir_planes(at.layers[i]); });
        });
        return key;
    }

    state trial_; // assigning to it allocates nothing, and leaves the level's reference count alone
    fixed_array<std::int64_t, max_goals> needed_;
    std::int64_t first_score_;
    std::shared_ptr<std::atomic<int>> horizon_; // shared by every thread's copy
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
