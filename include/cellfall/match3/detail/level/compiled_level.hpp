// A level, checked and with its names looked up: the part of a game that never changes, shared by all its copies.
#pragma once

#include <cellfall/match3/detail/level/flow_map.hpp>
#include <cellfall/match3/detail/level/frame.hpp>
#include <cellfall/match3/detail/level/read_grids.hpp>
#include <cellfall/match3/names.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// A strategy's number. The user's own follow these.
enum class fill_id : std::uint8_t { replace, fall, fall_through, slide, flow, collapse };

enum class goal_kind : std::uint8_t { color, score, collect, run, blocker, custom };
inline constexpr std::array<std::string_view, 4> goal_names{"color", "score", "collect", "run"};

/// Where an extension's numbers lie in a game's memory.
struct memory_slot {
    std::size_t first = 0;
    std::size_t size = 0;
};

struct goal_plan {
    goal_kind kind{};
    int subject = 0; // the colour, the run's length, the blocker's number, or the custom goal's
    int count = 0;
    memory_slot memory{};
};

inline std::string_view name_of(std::string_view name) noexcept { return name; }

template <class Named>
    requires requires(Named each) { each.name; }
std::string_view name_of(const Named& each) noexcept {
    return each.name;
}

/// The position of a name in a list, in either letter case, or -1.
template <std::ranges::range List>
int index_of(const List& list, std::string_view name) noexcept {
    for (int i = 0; const auto& each : list) {
        if (same_letters(name_of(each), trim(name))) return i;
        ++i;
    }
    return -1;
}

template <std::ranges::range... Lists>
CELLFALL_COLD std::string not_one_of(std::string_view name, const Lists&... lists) {
    std::string names;
    const auto add = [&](const auto& list) {
        for (const auto& each : list) names.append(names.empty() ? "" : ", ").append(name_of(each));
    };
    (add(lists), ...);
    return join(quote(name), names.empty() ? " is not among the game's extensions" : " is not one of ", names);
}

inline constexpr int max_count = 1'000'000'000;

struct compiled_level {
    level source;
    extensions known;
    std::vector<blocker> blockers = built_in_blockers();
    board layout{};
    frame view{};
    std::vector<point> order{}; // the cells that are not holes: columns from the left, each from the bottom
    cell_set generators{};
    cell_set exits{};
    flow_map flow{};
    int colors = 0;
    int total_weight = 0;
    fill_id fill{};
    fixed_vector<goal_plan, max_goals> goals{};
    std::vector<int> detectors{};
    fixed_array<memory_slot, max_blockers> blocker_memory{};
    memory_slot fill_memory{}; // shared, and wiped when the strategy changes
    std::size_t memory_size = 0;
    bool acts_at_turn_end = false;

    [[nodiscard]] result<fill_id> find_fill(std::string_view name) const {
        if (const int own = index_of(known.fills, name); own >= 0)
            return static_cast<fill_id>(own + std::ssize(fill_names));
        if (const int built_in = index_of(fill_names, name); built_in >= 0) return static_cast<fill_id>(built_in);
        return error{"fill", not_one_of(name, fill_names, known.fills)};
    }

    /// Null for a built-in one.
    [[nodiscard]] const fill_strategy* own_fill(fill_id id) const noexcept {
        return id > fill_id::collapse ? &known.fills[static_cast<std::size_t>(id) - fill_names.size()] : nullptr;
    }

    [[nodiscard]] std::string_view fill_name(fill_id id) const noexcept {
        return own_fill(id) != nullptr ? own_fill(id)->name : fill_names[static_cast<std::size_t>(id)];
    }

    [[nodiscard]] bool refills(fill_id id) const noexcept {
        return own_fill(id) != nullptr ? own_fill(id)->refills : id != fill_id::collapse;
    }

    /// As much of `fill_memory` as this strategy asked for.
    [[nodiscard]] memory_slot memory_of(fill_id id) const noexcept {
        const int numbers = own_fill(id) != nullptr ? own_fill(id)->memory : 0;
        return {fill_memory.first, static_cast<std::size_t>(std::max(numbers, 0))};
    }

    memory_slot reserve(int numbers) noexcept {
        const auto size = static_cast<std::size_t>(std::max(numbers, 0));
        return {std::exchange(memory_size, memory_size + size), size};
    }
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
