// The plain model's fills, as the rules word them: how items move, what enters, what leaves, and luck.
#pragma once

#include "matches.hpp"
#include "state.hpp"

namespace plain {

class array_fill {
public:
    explicit array_fill(model_state& game) : game_(game) {}

    void run() {
        do {
            settle();
        } while (collect());
        try_luck();
        game_.count_standing();
    }

    /// The cells that new items can get to, as the blockers now lie.
    [[nodiscard]] points reachable() const {
        points found = cells_.where(
            [&](point at) { return cells_.open(at) && name_ != "collapse" && (!streams() || sites_[at].generator); });
        for (std::size_t i = 0; streams() && i < found.size(); ++i) {
            for (const point target : sites_.steps_from(found[i])) {
                if (cells_.open(target) && !has(found, target)) found.push_back(target);
            }
        }
        return found;
    }

private:
    [[nodiscard]] bool streams() const { return name_ == "slide" || name_ == "flow"; }

    void settle() {
        if (streams()) {
            while (tick()) {
            }
            return;
        }
        for (const point at : sites_.by_column) {
            if (name_ != "replace" && cells_.loose(at)) cells_.exchange(at, end_of_gap(at, sites_.below));
        }
        if (name_ == "collapse") return close_columns();
        for (const point at : sites_.by_column) {
            if (cells_.empty(at)) spawn(at, sites_[name_ == "replace" ? at : end_of_gap(at, -sites_.below)].source);
        }
    }

    /// The last of the empty cells that follow a cell in one direction.
    point end_of_gap(point from, point step) {
        point end = from;
        for (point at = from + step; sites_.inside(at) && !sites_.wall(at - step, at); at = at + step) {
            if (sites_[at].hole && name_ == "fall-through") continue;
            if (!cells_.empty(at)) break;
            end = at;
        }
        return end;
    }

    void close_columns() {
        const auto in_the_way = [&](point at) {
            return sites_[at].hole || cells_.any_blocker(at, [](int /*unused*/) { return true; });
        };
        if (!cells_.source.walls.empty() || std::ranges::any_of(sites_.reading, in_the_way)) return;
        std::size_t kept = 0;
        for (const points& column : sites_.columns) {
            if (!cells_[column[0]].item) continue;
            for (std::size_t row = 0; row < column.size(); ++row)
                cells_.exchange(column[row], sites_.columns[kept][row]);
            ++kept;
        }
    }

    [[nodiscard]] bool sheltered(point at) const {
        return std::ranges::none_of(sites_[at].feeders, [&](point over) {
            return cells_.open(over) && (cells_.occupied(over) || sites_[over].generator || !sheltered(over));
        });
    }

    [[nodiscard]] bool leaves_at(point at) const {
        return sites_[at].exit &&
               cells_.any_blocker(at, [&](int id) { return cells_.book.blocker(id).falls && cells_.exits(id); });
    }

    void carry(point from, point to) {
        cells_.exchange(from, to);
        moved_.set(to);
    }

    void slide(point from, int side) {
        const auto target = sites_.diagonal(from, side);
        if (!target || !cells_.empty(*target) || !cells_.loose(from) || moved_.test(from)) return;
        if (cells_.empty(sites_[from].next) || leaves_at(from) || !sheltered(*target)) return;
        game_.note("a slide beside a wall", !sites_[from].walled.empty());
        carry(from, *target);
    }

    /// Returns whether anything moved.
    bool tick() {
        moved_ = {};
        for (const points& row : sites_.ranks) {
            for (const point to : row) {
                for (const point from : sites_[to].feeders) {
                    if (cells_.empty(to) && cells_.loose(from)) carry(from, to);
                }
            }
        }
        for (const points& row : sites_.ranks) {
            for (const point from : row) slide(from, -1);
            for (const point from : row) slide(from, 1);
        }
        for (const point at : sites_.by_column) {
            if (!sites_[at].generator || !cells_.empty(at)) continue;
            spawn(at, sites_[at].source);
            moved_.set(at);
        }
        return moved_.any();
    }

    bool due(const source_drop& drop) {
        const drop_count& so_far = game_.drops[&drop];
        if (game_.moves_made - so_far.last_move < drop.every || so_far.made == drop.total) return false;
        const int id = cells_.book.id_of(drop.what);
        const points present = cells_.where(
            [&](point at) { return id >= 0 ? cells_.layers(at, id) > 0 : cells_.special(at).name == drop.what; });
        const bool room = !drop.at_most || std::ssize(present) < *drop.at_most;
        game_.note("a drop held back", !room);
        return room;
    }

    const source_drop* next_drop(int source) {
        if (source < 0) return nullptr;
        for (const source_drop& drop : nth(cells_.source.sources, source).drops) {
            if (!due(drop)) continue;
            game_.drops[&drop] = {game_.moves_made, game_.drops[&drop].made + 1};
            return &drop;
        }
        return nullptr;
    }

    void spawn(point at, int source) {
        const source_drop* drop = next_drop(source);
        if (drop != nullptr && cells_.book.id_of(drop->what) >= 0) {
            game_.note("a dropped blocker");
            cells_.layers(at, cells_.book.id_of(drop->what)) = 1;
            return;
        }
        piece made = cells_.new_piece(cells_.book.kind_of(drop != nullptr ? drop->what : ""), 0);
        const bool listed = game_.spawns_used < std::ssize(cells_.source.spawns);
        if (made.color != no_color)
            made.color = listed ? nth(cells_.source.spawns, game_.spawns_used++) : game_.draw_color(source);
        if (drop != nullptr && drop->timer) made.timer = static_cast<std::uint8_t>(*drop->timer);
        if (drop == nullptr && !listed) made.drawn = source;
        game_.note("a dropped special", drop != nullptr);
        cells_[at].item = made;
    }

    bool collect() {
        bool any = false;
        for (int id = 0; id < cells_.book.blocker_count(); ++id) {
            for (const point at : cells_.exits(id) ? cells_.corners(id) : points{}) {
                if (std::ranges::none_of(cells_.footprint(at, id), [&](point part) { return sites_[part].exit; }))
                    continue;
                game_.take_layers(at, id, cells_.layers(at, id), true);
                game_.advance(
                    [&](const goal& wanted) { return wanted.type == "collect" && game_.blocker_of(wanted) == id; });
                game_.note(cells_.source.exits.empty() ? "the default exits" : "a level's own exits");
                any = true;
            }
        }
        return any;
    }

    void try_luck() {
        const points fresh = cells_.where([&](point at) { return cells_[at].item && cells_[at].item->drawn; });
        points candidates = game_.luck == 0 ? points{} : fresh;
        std::erase_if(candidates, [&](point at) { return in_match(cells_, at) == (game_.luck > 0); });
        for (const point at : candidates) {
            if (game_.random.below(100) >= std::abs(game_.luck)) continue;
            cells_[at].item->color = game_.draw_color(*cells_[at].item->drawn);
            game_.note(game_.luck > 0 ? "good luck" : "bad luck");
        }
        for (const point at : fresh) cells_[at].item->drawn.reset();
    }

    model_state& game_;
    array_board& cells_ = game_.cells;
    const layout& sites_ = cells_.sites;
    const std::string& name_ = cells_.source.fill;
    cell_set moved_; // in this tick
};

} // namespace plain
