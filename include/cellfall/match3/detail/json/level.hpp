// The keys of a level.
#pragma once

#include <cellfall/match3/detail/json/book.hpp>
#include <cellfall/match3/names.hpp>

#include <array>
#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json {

inline constexpr std::array<std::string_view, 9> usual_goals{"color", "score", "collect", "run",        "special",
                                                             "ice",   "stone", "jelly",   "collectible"};
inline constexpr std::string_view layer_letters = "0-9._#";
inline constexpr number_range count_range{1, max_count};

template <>
inline constexpr std::string_view schema_name<level> = "level";

template <>
struct form<mode> : choice_form<mode, mode_names> {};
template <>
struct form<gravity> : choice_form<gravity, gravity_names> {};
template <>
struct form<scoring> : choice_form<scoring, scoring_names> {};

template <key_visitor Keys>
void describe_ends(Keys& key, described<Keys, point>& from, described<Keys, point>& to) {
    key("from", from, {.about = "A cell, [x, y], from [0, 0] at the bottom left.", .required = true});
    key("to", to, {.about = "The other cell.", .required = true});
}

template <std::copyable Ends>
    requires std::same_as<Ends, portal> || std::same_as<Ends, cell_wall> || std::same_as<Ends, move>
struct form<Ends> {
    static result<> read(input in, Ends& ends) {
        auto& [from, to] = ends;
        if (!in.value.is_object()) return pair_of<point>::read(in, from, to, "two cells, [[x, y], [x, y]]");
        key_reader key(in);
        describe_ends(key, from, to);
        return key.finish();
    }
    static std::string write(output out, Ends ends) {
        const auto [from, to] = ends;
        return pair_of<point>::write(out, from, to);
    }
    static node schema() {
        key_lister key;
        describe_ends(key, {}, {});
        return either(pair_of<point>::schema(), key.finish());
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
    static node schema() { return table_of(list_of(matching(join("^[", layer_letters, "]*$")))); }
};

template <key_visitor Keys>
void describe(Keys& key, described<Keys, source_drop>& drop) {
    key("what", drop.what, {.about = "A special, or a blocker that falls.", .required = true});
    key("every", drop.every, {.about = "The moves from one to the next.", .fallback = 1, .range = count_range});
    key("at_most", drop.at_most, {.about = "How many may be on the board at once.", .range = count_range});
    key("total", drop.total, {.about = "How many come in all.", .range = count_range});
    key("timer", drop.timer, {.about = "A special's timer, in place of its own.", .range = timer_range});
}

template <key_visitor Keys>
void describe(Keys& key, described<Keys, item_source>& source) {
    key("weights", source.weights, {.about = "How likely each colour is. By default, as in the level."});
    key("drops", source.drops, {.about = "What comes in place of a new item."}, one_or_more_form<source_drop>{});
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
    static node schema() {
        node sources = table_of(form<item_source>::schema());
        sources["propertyNames"] = matching("^[A-FH-Za-fh-z]$");
        return sources;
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
    static node schema() { return node::object(); }
};

template <key_visitor Keys>
void describe(Keys& key, described<Keys, goal>& wanted) {
    key("type", wanted.type, {.about = "A kind of goal, or a blocker's name.", .required = true, .usual = usual_goals});
    key("name", wanted.name, {.about = "For special: which one.", .since = 2});
    key("color", wanted.color,
        {.about = "For color: which one, from 0.", .required = same_letters(trim(wanted.type), "color")});
    key("length", wanted.length, {.about = "For run: the shortest that counts."});
    key("count", wanted.count, {.about = "How many. For a blocker, all by default.", .range = {{0, max_count}}});
}

template <key_visitor Keys>
void describe(Keys& key, described<Keys, level>& source) {
    key.format(1, false);
    describe_schema_key(key, source.schema);
    key("name", source.name, {.about = "The title."});
    key("mode", source.mode, {.about = "Whether a move is a swap or a tap.", .always_written = true});
    key("colors", source.colors, {.about = "How many: 5, or as the grid needs.", .range = {{2, max_colors}}});
    key("fill", source.fill,
        {.about = "How the board refills.", .always_written = true, .fallback = level{}.fill, .usual = fill_names});
    key("gravity", source.gravity, {.about = "The way that items fall."});
    key("moves", source.moves, {.about = "The move limit.", .range = count_range});
    key("rules", source.rules, {.about = "The rule book, or its name or path.", .since = 2}, rules_form{});
    key("specials", source.specials,
        {.about = "Whether large matches make special items.",
         .always_written = source.rules.has_value(),
         .fallback = source.rules.has_value()});
    key("finale", source.finale, {.about = "In place of the book's. Empty for none.", .since = 2});
    key("scoring", source.scoring, {.about = "How points are counted."});
    key("min_group", source.min_group,
        {.about = "The smallest group that a tap clears.", .fallback = level{}.min_group, .range = cells_range});
    key("grid", source.grid,
        {.about = "Rows, top first: . random, 0 to 7 a colour, _ empty, # a hole, I ice, S stone.",
         .required = true,
         .letters = "0-7._#ISis"});
    key("ice", source.ice, {.about = "A grid of layers of ice, 1 to 9.", .letters = layer_letters});
    key("stone", source.stone, {.about = "A grid of layers of stone, 1 to 9.", .letters = layer_letters});
    key("jelly", source.jelly, {.about = "A grid of layers of jelly, 1 to 9.", .letters = layer_letters});
    key("blockers", source.blockers, {.about = "A grid of layers under each blocker's name."});
    key("items", source.items, {.about = "A grid of specials' letters, and C for a collectible."});
    key("generators", source.generators, {.about = "A grid: G, or a source's letter, where items enter."});
    key("sources", source.sources, {.about = "What enters at each letter of generators.", .since = 2});
    key("exits", source.exits, {.about = "A grid: E where collectibles leave.", .since = 2, .letters = "Ee._#"});
    key("flow", source.flow, {.about = "A grid of directions: v, ^, < or >.", .letters = "vV^<>._#"});
    key("portals", source.portals, {.about = "For flow: pairs of cells, from and to."});
    key("walls", source.walls, {.about = "Pairs of cells with a wall between.", .since = 2});
    key("belts", source.belts, {.about = "Lists of cells along which items move.", .since = 2});
    key("weights", source.weights, {.about = "How likely each colour is."});
    key("spawns", source.spawns, {.about = "Colours to spawn before random ones."});
    key("luck", source.luck, {.about = "Above 0, new items match more often.", .since = 2, .range = {{-100, 100}}});
    key("detectors", source.detectors, {.about = "Your own match detectors."},
        in_line_form<std::vector<std::string>>{});
    key("goals", source.goals, {.about = "What wins the level."});
    key("stars", source.stars, {.about = "The rising scores that earn stars.", .since = 2});
    key("extra", source.extra, {.about = "Your game's own JSON."}, extra_form{});
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json
