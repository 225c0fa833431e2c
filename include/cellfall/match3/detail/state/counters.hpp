// All of a game's changing state but its board.
#pragma once

#include <cellfall/core/random.hpp>
#include <cellfall/match3/detail/level/compiled_level.hpp>
#include <cellfall/match3/detail/state/observer.hpp>
#include <cellfall/match3/outcome.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

enum class phase : std::uint8_t {
    resting,
    cascading,
    winding_up, ///< The blockers have had their say at the turn's end, and what they changed is cascading.
};

struct counters {
    random_generator random{};
    std::int64_t score = 0;
    int moves_made = 0;
    int extra_moves = 0;
    int spawns_used = 0;
    fill_id fill{};
    game_state state{};
    detail::phase phase{};
    int wave = 0;                          // the waves so far in this turn
    std::optional<move> pending{};         // the move that the next wave answers
    fixed_array<int, max_blockers> hits{}; // the layers lost in this turn
    fixed_array<std::int64_t, max_goals> remaining{};
    std::vector<std::int64_t> memory{};

    friend bool operator==(const counters&, const counters&) = default;
};

/// What each step of a turn works with.
struct context {
    const compiled_level& level;
    counters& tally;
    observer* watcher = nullptr;
    bool undecided = false; // new items get no colour yet, as at the start

    /// The level's listed spawns, and then one draw for each item.
    [[nodiscard]] int next_color() const noexcept {
        const std::vector<int>& listed = level.source.spawns;
        if (tally.spawns_used < std::ssize(listed)) [[unlikely]]
            return listed[static_cast<std::size_t>(tally.spawns_used++)];
        if (undecided) [[unlikely]]
            return no_color;
        if (level.total_weight == 0) return tally.random.below(level.colors);
        int color = 0;
        for (int draw = tally.random.below(level.total_weight);
             (draw -= level.source.weights[static_cast<std::size_t>(color)]) >= 0;)
            ++color;
        return color;
    }

    [[nodiscard]] extension_context for_extension(memory_slot slot) const noexcept {
        return {level.source, tally.random, std::span(tally.memory).subspan(slot.first, slot.size), watcher};
    }

    [[nodiscard]] fill_tick tick_on(board& cells) const {
        return {cells, [this] { return item{next_color()}; }, watcher};
    }

    void set_remaining(int goal, std::int64_t value) const {
        value = std::max<std::int64_t>(value, 0);
        if (watcher != nullptr && value != tally.remaining[goal]) watcher->on_goal(goal, value);
        tally.remaining[goal] = value;
    }
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
