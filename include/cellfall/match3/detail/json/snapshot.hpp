// A saved game as plain data, and its JSON. Nothing here knows whether the data makes sense.
#pragma once

#include <cellfall/match3/detail/json/level.hpp>
#include <cellfall/match3/detail/state/counters.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline constexpr int save_format = 1;

inline constexpr std::array<std::string_view, 3> phase_names{"resting", "cascading", "winding_up"};

/// What each extension keeps. One may have asked for more since, and then the rest starts at 0.
struct saved_memory {
    using numbers = std::vector<std::int64_t>;

    numbers fill;
    std::vector<numbers> blockers; // the level's own, in its order
    std::vector<numbers> goals;

    friend bool operator==(const saved_memory&, const saved_memory&) = default;
};

struct snapshot {
    level source;
    grid colors;
    grid kinds;
    std::vector<blocker_grid> layers;
    std::vector<point> spent;
    counters tally; // but for the members that follow, which mean nothing without the level
    std::string fill;
    std::vector<int> hits;
    std::vector<std::int64_t> remaining;
    saved_memory memory;
};

inline result<> read_json(const json_node& node, move& target) {
    portal ends;
    result<> read = read_json(node, ends);
    target = {ends.from, ends.to};
    return read;
}

/// It is in quotes because many JSON tools round numbers above 2^53.
inline result<> read_json(const json_node& node, random_generator& target) {
    const auto state = parse_number<std::uint64_t>(node.text);
    if (node.kind != json_kind::string || !state) return mismatch(node, "a 64-bit number in quotes");
    target = random_generator(*state);
    return {};
}

inline result<> read_json(const json_node& node, saved_memory& target) {
    return object_reader(node)
        .optional("fill", target.fill)
        .optional("blockers", target.blockers)
        .optional("goals", target.goals)
        .finish();
}

inline std::string json_memory(const saved_memory& memory) {
    object_writer out;
    const auto add_lists = [&](std::string_view key, const std::vector<saved_memory::numbers>& lists) {
        if (!std::ranges::all_of(lists, std::ranges::empty))
            out.add(key, json_list(lists, json_numbers<saved_memory::numbers>));
    };
    if (!memory.fill.empty()) out.add("fill", json_numbers(memory.fill));
    add_lists("blockers", memory.blockers);
    add_lists("goals", memory.goals);
    return out.text();
}

inline result<> read_snapshot(const json_node& node, snapshot& saved) {
    counters& tally = saved.tally;
    return object_reader(node)
        .format(save_format, true)
        .required("level", saved.source)
        .optional("extra", saved.source.extra)
        .required("colors", saved.colors)
        .required("kinds", saved.kinds)
        .required("layers", saved.layers)
        .required("spent", saved.spent)
        .required("random", tally.random)
        .required("score", tally.score)
        .required("moves_made", tally.moves_made)
        .required("extra_moves", tally.extra_moves)
        .required("spawns_used", tally.spawns_used)
        .required("fill", saved.fill)
        .choice("state", tally.state, state_names, true)
        .choice("phase", tally.phase, phase_names, true)
        .required("wave", tally.wave)
        .optional("pending", tally.pending)
        .required("hits", saved.hits)
        .required("remaining", saved.remaining)
        .required("memory", saved.memory)
        .finish();
}

inline std::string json_snapshot(const snapshot& saved) {
    const counters& tally = saved.tally;
    object_writer layers;
    for (const blocker_grid& each : saved.layers) layers.add(each.name, json_grid(each.layers));
    object_writer out;
    out.add("format", join(save_format));
    out.add("level", level_members(saved.source).text());
    if (!saved.source.extra.empty()) out.add("extra", json_string(saved.source.extra));
    out.add("colors", json_grid(saved.colors));
    out.add("kinds", json_grid(saved.kinds));
    out.add("layers", layers.text());
    out.add("spent", json_list(saved.spent, json_point));
    out.add("random", json_string(join(tally.random.state())));
    out.add("score", join(tally.score));
    out.add("moves_made", join(tally.moves_made));
    out.add("extra_moves", join(tally.extra_moves));
    out.add("spawns_used", join(tally.spawns_used));
    out.add("fill", json_string(saved.fill));
    out.add("state", json_name(tally.state, state_names));
    out.add("phase", json_name(tally.phase, phase_names));
    out.add("wave", join(tally.wave));
    if (tally.pending) out.add("pending", json_portal({tally.pending->from, tally.pending->to}));
    out.add("hits", json_numbers(saved.hits));
    out.add("remaining", json_numbers(saved.remaining));
    out.add("memory", json_memory(saved.memory));
    return out.text() + '\n';
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
