// Match-3 boards, moves, events and JSON as text that holds all that 0.1.0 had, and nothing added since.
#pragma once

#include "answers.hpp"

#include <cellfall/match3.hpp>

#include <algorithm>
#include <string>
#include <variant>

namespace pinned {
using namespace cellfall;
using namespace cellfall::match3;

inline std::string spelt(point at) { return std::to_string(at.x) + ',' + std::to_string(at.y); }

inline std::string spelt(const cell_set& cells) {
    std::string out = "{";
    for (const point at : cells) out += (out.size() > 1 ? " " : "") + spelt(at);
    return out + '}';
}

/// Its colour, and then its letter in a level's `items`.
inline std::string spelt(const item& it) {
    const std::string color = it.color == no_color ? "" : std::to_string(it.color);
    if (it.kind == item_kind::row) return color + '-';
    if (it.kind == item_kind::column) return color + '|';
    if (it.kind == item_kind::bomb) return color + 'B';
    return it.kind == item_kind::color_bomb ? color + '*' : color;
}

inline std::string spelt(const relocation& trip) {
    return '#' + std::to_string(trip.id) + ' ' + spelt(trip.from) + '>' + spelt(trip.to);
}

inline std::string spelt(const board& cells) {
    std::string out;
    for (int y = cells.height() - 1; y >= 0; --y) {
        for (int x = 0; x < cells.width(); ++x) {
            const cell& here = cells[{x, y}];
            if (x > 0) out += ' ';
            if (here.hole) out += '#';
            if (!here.hole) out += here.item ? spelt(*here.item) : "_";
            for (int i = 0; const blocker_traits& each : cells.blockers()) {
                const int layers = here.layers_of(static_cast<blocker_id>(i++));
                if (layers > 0) out += '+' + each.name + std::to_string(layers);
            }
        }
        out += '\n';
    }
    return out;
}

/// Every field of each kind of event. Blockers are named from the board.
struct event_speller {
    const board& cells;

    [[nodiscard]] std::string name(blocker_id id) const { return cells.traits(id).name; }
    static std::string id(token_id number) { return '#' + std::to_string(number); }

    std::string operator()(const events::swap& e) const { return words("swap", spelt(e.first), spelt(e.second)); }
    std::string operator()(const events::swap_refused& e) const {
        return words("swap_refused", spelt(e.first), spelt(e.second));
    }
    std::string operator()(const events::match& e) const {
        return words("match", spelt(e.cells), "shape", static_cast<int>(e.shape));
    }
    std::string operator()(const events::clear& e) const {
        return words("clear", id(e.id), spelt(e.cell), spelt(e.item), "cause", static_cast<int>(e.cause));
    }
    std::string operator()(const events::special_made& e) const {
        return words("special_made", id(e.id), spelt(e.cell), spelt(e.item));
    }
    std::string operator()(const events::special_fired& e) const {
        return words("special_fired", id(e.id), spelt(e.cell), spelt(e.item), spelt(e.blast));
    }
    std::string operator()(const events::blocker_hit& e) const {
        return words("blocker_hit", id(e.id), spelt(e.cell), name(e.blocker), e.layers_left);
    }
    std::string operator()(const events::blocker_placed& e) const {
        return words("blocker_placed", spelt(e.cell), name(e.blocker), e.layers);
    }
    std::string operator()(const events::move& e) const {
        std::string out = "move " + id(e.id);
        for (const waypoint& each : e.path) out += ' ' + spelt(each.cell) + '@' + std::to_string(each.tick);
        return out;
    }
    std::string operator()(const events::teleport& e) const { return "teleport " + spelt(e); }
    std::string operator()(const events::spawn& e) const {
        const std::string made = e.token.item ? spelt(*e.token.item) : words(name(e.token.blocker), e.token.layers);
        return words("spawn", spelt(relocation{e.id, e.from, e.cell}), made);
    }
    std::string operator()(const events::shuffle& e) const {
        std::string out = "shuffle";
        for (const relocation& each : e.moves) out += ' ' + spelt(each);
        return out;
    }
    std::string operator()(const events::goal_progress& e) const { return words("goal_progress", e.goal, e.remaining); }
    std::string operator()(const events::custom& e) const { return words("custom", e.name, spelt(e.cell), e.value); }
    template <class Later>
    std::string operator()(const Later& /*unused*/) const {
        return "a kind of event that 0.1.0 did not have";
    }
};

/// A line for each event: its wave, order, start and length, and then what happened.
inline std::string spelt(const timeline& film) {
    std::string out;
    for (const event& each : film.events()) {
        const std::string what = std::visit(event_speller{film.before()}, each.what);
        out += words(each.wave, each.order, each.start, each.length, what) + '\n';
    }
    return out;
}

/// What `to_json` wrote, less any member on lines of its own whose key 0.1.0 did not have, and less commas at the ends
/// of lines, which such a member moves. The last keys are the blockers of match3_extensions.hpp.
inline std::string known_json(const std::string& text) {
    static const std::string keys =
        " format name grid mode colors fill gravity moves specials scoring min_group goals ice stone jelly items"
        " generators flow blockers portals weights spawns detectors extra level kinds layers spent random score"
        " moves_made extra_moves spawns_used state phase wave pending hits remaining memory collectible"
        " chocolate balloon moss chain ";
    std::string out;
    std::size_t dropping = std::string::npos;
    for (std::string line : pieces_of(text, '\n')) {
        if (line.ends_with(',')) line.pop_back();
        const std::size_t indent = line.find_first_not_of(' ');
        if (indent == std::string::npos || indent > dropping) continue;
        if (indent == dropping && line[indent] != '"') continue;
        const std::size_t end = line.find("\": ");
        const bool unknown = line[indent] == '"' && end != std::string::npos &&
                             keys.find(' ' + line.substr(indent + 1, end - indent - 1) + ' ') == std::string::npos;
        dropping = unknown ? indent : std::string::npos;
        if (!unknown) out += line + '\n';
    }
    return out;
}

} // namespace pinned
