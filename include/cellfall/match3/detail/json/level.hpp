// The keys of a level's JSON, in both directions.
#pragma once

#include <cellfall/match3/detail/json/reading.hpp>
#include <cellfall/match3/detail/json/writing.hpp>
#include <cellfall/match3/names.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline constexpr int level_format = 1;

template <class Enum>
    requires std::is_enum_v<Enum>
std::string json_name(Enum value, std::span<const std::string_view> names) {
    return json_string(names[static_cast<std::size_t>(value)]);
}

inline result<> read_json(const json_node& node, goal& target) {
    object_reader members(node);
    members.required("type", target.type).optional("count", target.count).optional("length", target.length);
    const bool by_color = same_letters(trim(target.type), "color");
    return (by_color ? members.required("color", target.color) : members.optional("color", target.color)).finish();
}

inline result<> read_json(const json_node& node, portal& target) {
    if (node.kind == json_kind::object)
        return object_reader(node).required("from", target.from).required("to", target.to).finish();
    if (node.kind != json_kind::array || node.children.size() != 2)
        return mismatch(node, "two cells, [[x, y], [x, y]]");
    const result<> first = read_json(node.children[0], target.from);
    return first ? read_json(node.children[1], target.to) : first;
}

inline result<> read_json(const json_node& node, std::vector<blocker_grid>& target) {
    if (node.kind != json_kind::object) return mismatch(node, "an object with a grid under each blocker's name");
    for (const json_node& member : node.children) {
        target.push_back({member.key});
        if (const result<> read = read_json(member, target.back().layers); !read)
            return read.error().within(quote(member.key));
    }
    return {};
}

/// Takes every text exactly as it is written.
inline result<> read_json(const json_node& node, level& target) {
    const auto keep_extra = [&](const json_node& extra) -> result<> {
        target.extra = json_text(extra);
        return {};
    };
    return object_reader(node)
        .format(level_format, false)
        .optional("name", target.name)
        .choice("mode", target.mode, mode_names)
        .optional("colors", target.colors)
        .optional("fill", target.fill)
        .choice("gravity", target.gravity, gravity_names)
        .optional("moves", target.moves)
        .optional("specials", target.specials)
        .choice("scoring", target.scoring, scoring_names)
        .optional("min_group", target.min_group)
        .required("grid", target.grid)
        .optional("goals", target.goals)
        .optional("ice", target.ice)
        .optional("stone", target.stone)
        .optional("jelly", target.jelly)
        .optional("blockers", target.blockers)
        .optional("items", target.items)
        .optional("generators", target.generators)
        .optional("flow", target.flow)
        .optional("portals", target.portals)
        .optional("weights", target.weights)
        .optional("spawns", target.spawns)
        .optional("detectors", target.detectors)
        .with("extra", keep_extra)
        .finish();
}

inline void tidy_grid(grid& rows) {
    std::erase_if(rows, [](const std::string& row) { return trim(row).empty(); });
    for (std::string& row : rows) {
        row = std::string(trim(row));
        for (char& c : row) {
            if (std::string_view("isbcg").find(c) != std::string_view::npos) c = to_upper(c);
            if (c == 'V') c = 'v';
        }
    }
}

template <std::ranges::range Names>
void respell(std::string& name, const Names& names) {
    for (const auto& each : names) {
        if (same_letters(trim(name), name_of(each))) name = name_of(each);
    }
}

/// Gives cells and built-in names their usual spelling, so that levels that mean the same compare equal.
inline void tidy(level& read) {
    for (grid* rows : {&read.grid, &read.ice, &read.stone, &read.jelly, &read.items, &read.generators, &read.flow})
        tidy_grid(*rows);
    for (blocker_grid& each : read.blockers) tidy_grid(each.layers);
    respell(read.fill, fill_names);
    const std::vector<blocker> blockers = built_in_blockers();
    for (goal& each : read.goals) {
        respell(each.type, goal_names);
        respell(each.type, blockers);
    }
}

inline std::string json_goal(const goal& wanted) {
    std::string text = "{\"type\": " + json_string(wanted.type);
    if (wanted.color != 0 || same_letters(trim(wanted.type), "color")) text += join(", \"color\": ", wanted.color);
    if (wanted.length != 0) text += join(", \"length\": ", wanted.length);
    if (wanted.count != 0) text += join(", \"count\": ", wanted.count);
    return text + '}';
}

inline std::string json_portal(portal ends) { return json_list(std::array{ends.from, ends.to}, json_point); }

/// Every member but `extra`.
inline object_writer level_members(const level& source) {
    object_writer out;
    out.add("format", join(level_format));
    if (!source.name.empty()) out.add("name", json_string(source.name));
    out.add("mode", json_name(source.mode, mode_names));
    if (source.colors) out.add("colors", join(*source.colors));
    out.add("fill", json_string(source.fill));
    if (source.gravity != gravity::down) out.add("gravity", json_name(source.gravity, gravity_names));
    if (source.moves) out.add("moves", join(*source.moves));
    if (source.specials) out.add("specials", "true");
    if (source.scoring != scoring::standard) out.add("scoring", json_name(source.scoring, scoring_names));
    if (source.min_group != level{}.min_group) out.add("min_group", join(source.min_group));
    out.add("grid", json_grid(source.grid));
    out.add_grid("ice", source.ice);
    out.add_grid("stone", source.stone);
    out.add_grid("jelly", source.jelly);
    object_writer blockers;
    for (const blocker_grid& each : source.blockers) blockers.add(each.name, json_grid(each.layers));
    if (!source.blockers.empty()) out.add("blockers", blockers.text());
    out.add_grid("items", source.items);
    out.add_grid("generators", source.generators);
    out.add_grid("flow", source.flow);
    if (!source.portals.empty()) out.add("portals", json_lines(source.portals, json_portal));
    if (!source.weights.empty()) out.add("weights", json_numbers(source.weights));
    if (!source.spawns.empty()) out.add("spawns", json_numbers(source.spawns));
    if (!source.detectors.empty()) out.add("detectors", json_list(source.detectors, json_string));
    if (!source.goals.empty()) out.add("goals", json_lines(source.goals, json_goal));
    return out;
}

/// The text from its first character that is neither white space nor in a comment.
inline std::string_view after_comments(std::string_view text) noexcept {
    for (text = trim(text); text.starts_with("//") || text.starts_with("/*"); text = trim(text)) {
        const bool block = text[1] == '*';
        const std::size_t end = block ? text.find("*/", 2) : text.find_first_of("\r\n");
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + (block ? 2 : 1));
    }
    return text;
}

inline std::string without_line_comments(std::string_view text) {
    std::string kept;
    for (const std::string_view line : split(after_comments(text), "\r\n"))
        kept += join(line.substr(0, line.find("//")), '\n');
    return kept;
}

/// No grid has a brace in it or opens with a bracket, so such a text is JSON, if perhaps with a mistake before it.
inline bool is_json(std::string_view text) {
    return after_comments(text).starts_with('[') || without_line_comments(text).find('{') != std::string::npos;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
