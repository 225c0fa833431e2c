// Any game as a beam problem: a state is a whole game, generator and all.
#pragma once

#include <cellfall/match3/detail/engine_definitions.hpp>
#include <cellfall/match3/detail/players/turn_clock.hpp>
#include <cellfall/search/candidates.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <backend Backend>
class game_problem {
public:
    using state = engine<Backend>;
    using move = std::array<std::uint8_t, 4>; ///< The x and y of its two cells.

    [[nodiscard]] static match3::move unpacked(move cells) noexcept {
        return {{cells[0], cells[1]}, {cells[2], cells[3]}};
    }

    /// No line goes deeper than `max_depth`.
    game_problem(const state& start, int max_depth)
        : trial_(start), needed_(start.counters.remaining), first_score_(start.counters.score),
          horizon_(std::make_shared<std::atomic<int>>(max_depth)) {}

    void watch(const search::detail::meter& time) noexcept { clock_.emplace(time, trial_.size()); }
    [[nodiscard]] bool paused() const noexcept { return trial_.in_turn(); }

    void expand(std::span<const state> states, int depth, search::candidates<move>& out) {
        const state& parent = states.front();
        if (depth >= *horizon_ || !parent.ready()) return;
        for (; next_move_ < parent.move_count; ++next_move_) {
            const match3::move made = parent.move_at(next_move_);
            if (!try_move(parent, made)) return;
            if (trial_.counters.bad_detector) continue; // the game would refuse it
            const std::int64_t rank = rank_of(trial_);
            if (out.wants(rank)) out.add(0, packed(made), rank, key_of(trial_));
        }
        next_move_ = 0;
    }

    /// A win ends the search for longer ones. No thread expands while any applies, so all see that at the same depth.
    [[nodiscard]] state apply(const state& now, move made, int depth) {
        if (try_move(now, unpacked(made)) && has_won(trial_)) *horizon_ = depth + 1;
        return trial_;
    }

    /// A win, and the sooner the better; or else the least left to do. The score decides between equals.
    [[nodiscard]] std::int64_t value(const state& now, int depth) const noexcept {
        const std::int64_t lost = now.counters.ending == game_ending::timer ? whole : 0;
        return (has_won(now) ? sure_win - depth : -shortfall(now) - lost) * score_span + points(now);
    }

private:
    static constexpr std::int64_t score_span = std::int64_t{1} << 36;
    static constexpr std::int64_t sure_win = std::int64_t{1} << 24; // above any rank that is not a win
    static constexpr std::int64_t whole = 4096;                     // all of one goal
    static constexpr std::int64_t special_share = whole / 24;       // what a special item promises toward a goal,
    static constexpr std::int64_t special_points = 60;              // and toward the score
    static constexpr std::int64_t cell_to_fall = whole / 8;         // cargo counts toward its goal only on arrival
    static constexpr std::int64_t last_tick = whole / 4;            // a timer of n costs an nth of this

    static move packed(match3::move made) noexcept {
        const auto byte = [](int coordinate) { return static_cast<std::uint8_t>(coordinate); };
        return {byte(made.from.x), byte(made.from.y), byte(made.to.x), byte(made.to.y)};
    }

    /// Leaves the child in `trial_`, and returns false if it has paused.
    bool try_move(const state& now, match3::move made) {
        if (!paused()) {
            trial_ = now;
            trial_.make_move(made);
        }
        return clock_->finish_turn(trial_);
    }

    static bool has_won(const state& now) noexcept { return now.counters.ending == game_ending::won; }

    [[nodiscard]] std::int64_t points(const state& now) const noexcept {
        return std::min(now.counters.score - first_score_, score_span - 1);
    }

    /// The square makes the goal that is furthest behind count for most.
    [[nodiscard]] std::int64_t shortfall(const state& now) const noexcept {
        std::int64_t total = 0;
        for (int i = 0; i < now.level->goals.size(); ++i) {
            const std::int64_t remaining = now.counters.remaining[i];
            if (remaining == 0) continue;
            const std::int64_t share = 1 + whole * remaining / std::max(needed_[i], remaining);
            total += share + share * share / whole;
        }
        return total;
    }

    [[nodiscard]] std::int64_t rank_of(const state& now) const noexcept {
        if (!now.ready()) return value(now, 0);
        return inspect(now, [&](const auto& level, const auto& field) {
            const auto& position = field.position;
            const int specials = (position.specials() ^ of_kinds(position, level.book.without_effect)).count();
            std::int64_t burden = cell_to_fall * below_needed_cargo(level, position, now.counters).count();
            position.timed.for_each([&](point cell) { burden += last_tick / position.timers.at(cell); });
            if (level.goals.empty()) return points(now) + special_points * specials - burden;
            return value(now, 0) + (special_share * specials - burden) * score_span;
        });
    }

    static std::uint64_t key_of(const state& now) noexcept {
        std::uint64_t key = now.counters.random.state();
        const auto stir = [&](std::integral auto part) { key = mix_bits(key) + static_cast<std::uint64_t>(part); };
        stir(now.counters.spawns_used);
        for (int i = 0; i < now.level->goals.size(); ++i) stir(now.counters.remaining[i]);
        for (const std::int64_t number : now.counters.memory) stir(number);
        inspect(now, [&](const auto& /*level*/, const auto& field) {
            const auto& position = field.position;
            const auto stir_planes = [&](const auto& numbers) {
                for (const auto& plane : numbers.planes) stir(plane.hash());
            };
            stir(position.items.hash());
            stir(position.spent.hash());
            stir_planes(position.colors);
            if (position.specials().any()) stir_planes(position.kinds);
            if (position.timed.any()) stir_planes(position.timers);
            stir(position.present);
            for_each_in(position.present, [&](int i) { stir_planes(position.layers[i]); });
        });
        return key;
    }

    state trial_;       // assigning to it allocates nothing, and leaves the level's reference count alone
    int next_move_ = 0; // of the state that is being expanded
    std::optional<turn_clock> clock_;
    fixed_array<std::int64_t, max_goals> needed_;
    std::int64_t first_score_;
    std::shared_ptr<std::atomic<int>> horizon_; // shared by every thread's copy
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
