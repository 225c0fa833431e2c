// A level, checked and with its names looked up: the part of a game that never changes, shared by all its copies.
#pragma once

#include <cellfall/match3/detail/level/compiled_book.hpp>
#include <cellfall/match3/detail/level/flow_map.hpp>
#include <cellfall/match3/extensions.hpp>
#include <cellfall/match3/names.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Places in `fill_names`. The user's own follow these.
namespace fills {
enum : std::uint8_t { replace, fall, fall_through, slide, flow, collapse, first_own };
}

/// Where some numbers lie in a game's memory.
struct memory_slot {
    std::size_t first = 0;
    std::size_t size = 0;
};

enum class goal_kind : std::uint8_t {
    color,
    score,
    collect,
    run,
    special,
    removals,   ///< So many of a blocker.
    all_layers, ///< All of a blocker.
    custom,
};
inline constexpr std::array<std::string_view, 5> goal_names{"color", "score", "collect", "run", "special"};

struct compiled_goal {
    goal_kind kind{};
    int subject = 0; // the colour, the run's length, the special's kind, the blocker's number, or the custom goal's
    int count = 0;
    memory_slot memory{};

    [[nodiscard]] bool is_about_a_blocker() const noexcept {
        return kind == goal_kind::collect || kind == goal_kind::removals || kind == goal_kind::all_layers;
    }
};

struct compiled_blocker {
    blocker_place place{};
    bool falls = false;
    match3::hit_by hit_by{};
    bool endless = false;
    int color = no_color;
    box footprint{}; // from its corner
    piece_id leaves{};
    compiled_effect effect{};
    int extension = -1;
    memory_slot memory{};
};

/// For each trait, a bit for every blocker that has it.
struct blocker_sets {
    unsigned over = 0;
    unsigned falling = 0;
    unsigned exiting = 0;
    unsigned swapping = 0;
    unsigned large = 0;
    unsigned stopping_lines = 0;
    unsigned spreading = 0;
    unsigned leaving = 0;
    unsigned with_effect = 0;
    unsigned with_on_hit = 0;
    unsigned with_turn_end = 0;
    unsigned counted = 0;  // by a goal that has a count
    unsigned arriving = 0; // by a drop, or left by another
};

struct compiled_drop {
    source_drop rule;
    piece_id what;
    std::size_t memory = 0; // its total so far, and then the move of its last
};

/// What new items are drawn from.
struct spawn_table {
    fixed_array<int, max_colors> weights{};
    int total = 0;
    bool even = true; // every weight is 1
    heap_list<compiled_drop> drops{};

    [[nodiscard]] int draw(random_generator& random) const noexcept {
        int left_over = random.below(total);
        if (even) return left_over;
        int color = 0;
        while ((left_over -= weights[color]) >= 0) ++color;
        return color;
    }
};

struct compiled_level {
    level source; // with its whole book
    extensions known;
    board layout{};
    detail::frame frame{};
    cell_set cells{}; // all but the holes
    int colors = 0;

    compiled_book book{};
    fixed_vector<compiled_blocker, max_blockers> blockers{};
    blocker_sets blockers_that{};
    fixed_vector<compiled_goal, max_goals> goals{};
    heap_list<int> detectors{};
    bool has_custom_goal = false;

    int fill = 0;
    wall_map walls{};
    flow_map downhill{}; // under every fill but `flow`
    flow_map flow{};
    cell_set belt_cells{};
    heap_list<spawn_table> tables{};   // the level's own, and then its sources'
    per_cell<std::uint8_t> table_at{}; // in the frame

    memory_slot fill_memory{}; // shared, and wiped when the strategy changes
    std::size_t memory_size = 0;

    // One copy of each serves all the sizes of level that derive from this.
    CELLFALL_COLD compiled_level(level written, extensions own) : source(std::move(written)), known(std::move(own)) {}
    CELLFALL_COLD compiled_level(compiled_level&&) = default;
    compiled_level& operator=(compiled_level&&) = delete;
    CELLFALL_COLD virtual ~compiled_level() = default;

    [[nodiscard]] bool taps() const noexcept { return source.mode == mode::tap; }
    [[nodiscard]] const flow_map& flow_under(int strategy) const noexcept {
        return strategy == fills::flow ? flow : downhill;
    }

    [[nodiscard]] CELLFALL_COLD result<int> find_fill(std::string_view name) const {
        if (const int own = index_of(known.fills, name); own >= 0) return own + fills::first_own;
        if (const int built_in = index_of(fill_names, name); built_in >= 0) return built_in;
        return error{"fill", not_one_of(name, fill_names, known.fills)};
    }

    /// Null for a built-in one.
    [[nodiscard]] const fill_strategy* own_fill(int strategy) const noexcept {
        return strategy >= fills::first_own ? &entry(known.fills, strategy - fills::first_own) : nullptr;
    }

    [[nodiscard]] std::string_view fill_name(int strategy) const noexcept {
        return own_fill(strategy) != nullptr ? own_fill(strategy)->name : entry(fill_names, strategy);
    }

    [[nodiscard]] bool refills(int strategy) const noexcept {
        return own_fill(strategy) != nullptr ? own_fill(strategy)->refills : strategy != fills::collapse;
    }

    /// As much of `fill_memory` as this strategy asked for.
    [[nodiscard]] memory_slot memory_of(int strategy) const noexcept {
        const int numbers = own_fill(strategy) != nullptr ? own_fill(strategy)->memory : 0;
        return {fill_memory.first, static_cast<std::size_t>(std::max(numbers, 0))};
    }

    memory_slot reserve(int numbers) noexcept {
        const auto size = static_cast<std::size_t>(std::max(numbers, 0));
        return {std::exchange(memory_size, memory_size + size), size};
    }
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
