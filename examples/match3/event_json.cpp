// The JSON members of each kind of event.
#include "match3/event_json.hpp"

#include "match3/names.hpp"

#include <variant>

#include <array>

namespace match3_program {
namespace {

using terminal::json_members;
using terminal::json_object;
using terminal::json_value;

constexpr auto shape_words = std::to_array<std::string_view>({"line", "l", "t", "cross", "group", "custom"});
constexpr auto cause_words = std::to_array<std::string_view>({"match", "blast", "edit"});

json_value json_id(token_id id) { return std::uint64_t{id}; }
json_value json_cell(point at) { return std::vector{at.x, at.y}; }

json_value json_cells(const cell_set& cells) {
    std::vector<json_value> listed;
    for (const point at : cells) listed.push_back(json_cell(at));
    return listed;
}

json_value json_item(item what, const board& cells) {
    json_members members{{"color", what.color == no_color ? json_value() : json_value(what.color)},
                         {"kind", what.kind == item_kind::plain ? "plain" : cells.special(what.kind).name}};
    if (what.timer > 0) members.emplace_back("timer", int{what.timer});
    if (what.armed) members.emplace_back("armed", true);
    return json_object(members);
}

json_value json_relocations(const std::vector<relocation>& trips) {
    std::vector<json_value> listed;
    listed.reserve(trips.size());
    for (const relocation& trip : trips)
        listed.push_back(
            json_object({{"id", json_id(trip.id)}, {"from", json_cell(trip.from)}, {"to", json_cell(trip.to)}}));
    return listed;
}

/// Gives an event's kind, and then its own data.
struct event_members {
    const board& cells;
    std::int64_t delay;

    json_members operator()(const events::swap& it) const {
        return {{"kind", "swap"}, {"items", json_relocations({it.first, it.second})}};
    }
    json_members operator()(const events::swap_refused& it) const {
        return {{"kind", "swap_refused"}, {"items", json_relocations({it.first, it.second})}};
    }
    json_members operator()(const events::shuffle& it) const {
        return {{"kind", "shuffle"}, {"items", json_relocations(it.moves)}};
    }
    json_members operator()(const events::match& it) const {
        return {{"kind", "match"}, {"cells", json_cells(it.cells)}, {"shape", name_for(it.shape, shape_words)}};
    }
    json_members operator()(const events::clear& it) const {
        return {{"kind", "clear"},
                {"id", json_id(it.id)},
                {"cell", json_cell(it.cell)},
                {"item", json_item(it.item, cells)},
                {"cause", name_for(it.cause, cause_words)}};
    }
    json_members operator()(const events::special_made& it) const {
        return {{"kind", "special_made"},
                {"id", json_id(it.id)},
                {"cell", json_cell(it.cell)},
                {"item", json_item(it.item, cells)}};
    }
    json_members operator()(const events::special_fired& it) const {
        return {{"kind", "special_fired"},
                {"id", json_id(it.id)},
                {"cell", json_cell(it.cell)},
                {"item", json_item(it.item, cells)},
                {"blast", json_cells(it.blast)}};
    }
    json_members operator()(const events::blocker_hit& it) const {
        return {{"kind", "blocker_hit"},
                {"id", json_id(it.id)},
                {"cell", json_cell(it.cell)},
                {"blocker", cells.traits(it.blocker).name},
                {"layers", it.layers_left}};
    }
    json_members operator()(const events::blocker_placed& it) const {
        return {{"kind", "blocker_placed"},
                {"cell", json_cell(it.cell)},
                {"blocker", cells.traits(it.blocker).name},
                {"layers", it.layers}};
    }
    json_members operator()(const events::move& it) const {
        std::vector<json_value> path;
        path.reserve(it.path.size());
        for (const waypoint& each : it.path)
            path.push_back(json_object({{"cell", json_cell(each.cell)}, {"tick", delay + each.tick}}));
        return {{"kind", "move"}, {"id", json_id(it.id)}, {"path", path}};
    }
    json_members operator()(const events::teleport& it) const {
        return {{"kind", "teleport"}, {"id", json_id(it.id)}, {"from", json_cell(it.from)}, {"to", json_cell(it.to)}};
    }
    json_members operator()(const events::spawn& it) const {
        json_members members{
            {"kind", "spawn"}, {"id", json_id(it.id)}, {"from", json_cell(it.from)}, {"cell", json_cell(it.cell)}};
        if (it.token.item) {
            members.emplace_back("item", json_item(*it.token.item, cells));
        } else {
            members.insert(members.end(),
                           {{"blocker", cells.traits(it.token.blocker).name}, {"layers", it.token.layers}});
        }
        return members;
    }
    json_members operator()(const events::goal_progress& it) const {
        return {{"kind", "goal_progress"}, {"goal", it.goal}, {"remaining", it.remaining}};
    }
    json_members operator()(const events::custom& it) const {
        return {{"kind", "custom"}, {"name", it.name}, {"cell", json_cell(it.cell)}, {"value", it.value}};
    }
};

} // namespace

json_value json_of(const event& happened, const board& cells, std::int64_t delay) {
    json_members members = std::visit(event_members{cells, delay}, happened.what);
    members.insert(members.begin() + 1, {{"wave", happened.wave},
                                         {"order", happened.order},
                                         {"start", delay + happened.start},
                                         {"length", happened.length}});
    return json_object(members);
}

} // namespace match3_program
