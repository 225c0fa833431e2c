// The keys of a level.
#pragma once

#include <cellfall/match3/detail/json/book.hpp>
#include <cellfall/match3/names.hpp>

#include <concepts>
#include <string>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json {

template <>
struct form<mode> : choice_form<mode, mode_names> {};
template <>
struct form<gravity> : choice_form<gravity, gravity_names> {};
template <>
struct form<scoring> : choice_form<scoring, scoring_names> {};

template <std::copyable Ends>
    requires std::same_as<Ends, portal> || std::same_as<Ends, cell_wall> || std::same_as<Ends, move>
struct form<Ends> {
    static result<> read(input in, Ends& ends) {
        auto& [from, to] = ends;
        if (!in.value.is_object()) return pair_of<point>::read(in, from, to, "two cells, [[x, y], [x, y]]");
        key_reader key(in);
        key("from", from, {.required = true});
        key("to", to, {.required = true});
        return key.finish();
    }
    static std::string write(output out, Ends ends) {
        const auto [from, to] = ends;
        return pair_of<point>::write(out, from, to);
    }
};

template <>
struct form<std::vector<blocker_grid>> {
    static result<> read(input in, std::vector<blocker_grid>& grids) {
        if (!in.value.is_object()) return in.is_not("an object with a grid under each blocker's name");
        for (const member& each : in.file.members(in.value)) {
            grids.push_back({std::string(each.key)});
            if (const result<> outcome = form<grid>::read(in.at(*each.value), grids.back().layers); !outcome)
                return outcome.error().within(quote(each.key));
        }
        return {};
    }
    static std::string write(output out, const std::vector<blocker_grid>& grids) {
        key_writer key(out);
        for (const blocker_grid& each : grids) key(each.name, each.layers, {.required = true});
        return key.finish();
    }
};

template <key_visitor Keys>
void describe(Keys& key, described<Keys, source_drop>& drop) {
    key("what", drop.what, {.required = true});
    key("every", drop.every, {.fallback = 1});
    key("at_most", drop.at_most);
    key("total", drop.total);
    key("timer", drop.timer);
}

template <key_visitor Keys>
void describe(Keys& key, described<Keys, item_source>& source) {
    key("weights", source.weights);
    key("drops", source.drops, {}, one_or_more_form<source_drop>{});
}

template <>
struct form<std::vector<item_source>> {
    static result<> read(input in, std::vector<item_source>& sources) {
        if (!in.value.is_object()) return in.is_not("an object with a table under each source's letter");
        for (const member& each : in.file.members(in.value)) {
            if (trim(each.key).size() != 1) return error{quote(each.key), "must be one letter of the generators grid"};
            sources.push_back({trim(each.key)[0]});
            if (const result<> outcome = form<item_source>::read(in.at(*each.value), sources.back()); !outcome)
                return outcome.error().within(quote(each.key));
        }
        return {};
    }
    static std::string write(output out, const std::vector<item_source>& sources) {
        key_writer key(out);
        for (const item_source& each : sources) key({&each.letter, 1}, each, {.required = true});
        return key.finish();
    }
};

/// Any JSON, held as text.
struct extra_form {
    static result<> read(input in, std::string& extra) {
        extra = in.file.text_of(in.value);
        return {};
    }
    static std::string write(output /*out*/, const std::string& extra) {
        const document held(extra, max_depth - 1);
        return held.validity() ? held.text_of(held.root()) : string_text(extra);
    }
};

template <key_visitor Keys>
void describe(Keys& key, described<Keys, goal>& wanted) {
    key("type", wanted.type, {.required = true});
    key("name", wanted.name, {.since = 2});
    key("color", wanted.color, {.required = same_letters(trim(wanted.type), "color")});
    key("length", wanted.length);
    key("count", wanted.count);
}

template <key_visitor Keys>
void describe(Keys& key, described<Keys, level>& source) {
    key.format(1, false);
    key("name", source.name);
    key("mode", source.mode, {.always_written = true});
    key("colors", source.colors);
    key("fill", source.fill, {.always_written = true, .fallback = level{}.fill});
    key("gravity", source.gravity);
    key("moves", source.moves);
    key("rules", source.rules, {.since = 2}, rules_form{});
    key("specials", source.specials,
        {.always_written = source.rules.has_value(), .fallback = source.rules.has_value()});
    key("finale", source.finale, {.since = 2});
    key("scoring", source.scoring);
    key("min_group", source.min_group, {.fallback = level{}.min_group});
    key("grid", source.grid, {.required = true});
    key("ice", source.ice);
    key("stone", source.stone);
    key("jelly", source.jelly);
    key("blockers", source.blockers);
    key("items", source.items);
    key("generators", source.generators);
    key("sources", source.sources, {.since = 2});
    key("exits", source.exits, {.since = 2});
    key("flow", source.flow);
    key("portals", source.portals);
    key("walls", source.walls, {.since = 2});
    key("belts", source.belts, {.since = 2});
    key("weights", source.weights);
    key("spawns", source.spawns);
    key("luck", source.luck, {.since = 2});
    key("detectors", source.detectors, {}, in_line_form<std::vector<std::string>>{});
    key("goals", source.goals);
    key("stars", source.stars, {.since = 2});
    key("extra", source.extra, {}, extra_form{});
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json
