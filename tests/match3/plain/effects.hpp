// The plain model's effects: what each step strikes.
#pragma once

#include "strikes.hpp"

#include <cstdlib>

namespace plain {

/// Who is doing some steps, and where.
struct firing {
    point center;
    int own = no_color;
    item partner{no_color};
    std::optional<point> partner_at{}; // in a combo
};

class array_effects {
public:
    array_effects(model_state& game, strikes& marks) : game_(game), marks_(marks) {}

    void perform(const steps& effect, const firing& who) {
        for (const effect_step& step : effect) {
            if (step.rows) lines(*step.rows, who.center, right);
            if (step.columns) lines(*step.columns, who.center, up);
            if (!step.area.empty()) area(step.area, who.center);
            if (step.color) take_color(step, who);
            for (const point at : step.board ? cells_.sites.reading : points{}) marks_.blast(at);
            for (int i = 0; i < step.seek.value_or(0); ++i) seek(step.then, who);
        }
    }

private:
    void lines(int count, point center, point along) {
        for (int line = -count / 2; line <= count / 2; ++line) {
            for (const point step : {along, -along}) {
                for (point at = center + line * right_of(along); cells_.sites.inside(at); at = at + step) {
                    marks_.blast(at);
                    if (at == center || !cells_.holds(at, &blocker_traits::stops_lines)) continue;
                    game_.note("a stopped line");
                    break;
                }
            }
        }
    }

    void area(const grid& picture, point center) {
        const point corner =
            center + point{-static_cast<int>(picture[0].size() / 2), static_cast<int>(picture.size() / 2)};
        for (const point at : cells_of(picture)) marks_.blast(corner + at);
    }

    [[nodiscard]] int commonest_color() const {
        std::vector<int> counts(static_cast<std::size_t>(game_.colors));
        for (const point at : cells_.sites.reading) {
            if (cells_.match_color(at) != no_color && !marks_.struck(at)) ++nth(counts, cells_.match_color(at));
        }
        return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    }

    void take_color(const effect_step& step, const firing& who) {
        const int named = step.color == step_color::own ? who.own : who.partner.color;
        const bool commonest = named == no_color || step.color == step_color::commonest;
        const int color = commonest ? commonest_color() : named;
        points taken = cells_.sites.reading;
        std::erase_if(taken,
                      [&](point at) { return cells_.match_color(at) != color || (commonest && marks_.struck(at)); });
        for (const point at : taken) {
            marks_.blast(at);
            marks_[at].beside = marks_[at].beside || step.beside;
            game_.note("a colour step that hits beside", step.beside);
        }
        if (!step.into.empty()) convert(taken, step.into, who);
    }

    void convert(const points& taken, const std::vector<std::string>& into, const firing& who) {
        strikes alone(cells_);
        for (std::size_t turn = 0; const point at : taken) {
            alone.blast(at);
            if (marks_[at].fired || at == who.partner_at || !alone.reached(at)) continue;
            const std::string& name = into[turn++ % into.size()];
            const item_kind kind = name == "partner" ? who.partner.kind : cells_.book.kind_of(name);
            if (kind == item_kind::plain || kind == cells_.kind(at)) continue;
            cells_[at].item = cells_.new_piece(kind, cells_.color(at));
            game_.note("into");
        }
    }

    [[nodiscard]] bool needs_blocker(int id) const {
        return game_.needs([&](const goal& wanted) { return game_.blocker_of(wanted) == id; });
    }

    [[nodiscard]] bool needs_item(point at) const {
        return game_.needs([&](const goal& wanted) {
            return (wanted.type == "color" && wanted.color == cells_.color(at)) ||
                   (wanted.type == "special" && wanted.name == cells_.special(at).name);
        });
    }

    /// The cells below a falling blocker that a goal needs at an exit, or under `flow` downstream of it.
    [[nodiscard]] cell_set below_cargo() const {
        const auto is_cargo = [&](int id) {
            return cells_.book.blocker(id).falls && cells_.exits(id) && needs_blocker(id);
        };
        const auto next = [&](point at) {
            return cells_.source.fill == "flow" ? cells_.sites[at].next : at + cells_.sites.below;
        };
        cell_set below;
        for (const point cargo : cells_.where([&](point at) { return cells_.any_blocker(at, is_cargo); })) {
            for (point at = next(cargo); cells_.sites.inside(at); at = next(at)) {
                if (cells_.source.fill == "flow" && cells_.sites[at].hole) break;
                below.set(at);
            }
        }
        return below;
    }

    /// From 0, the best, to 3. A cell that is never sought has 4.
    [[nodiscard]] int preference(point at, const cell_set& in_the_way) const {
        if (marks_.struck(at) || cells_.any_blocker(at, [&](int id) { return marks_.hit(at, id); })) return 4;
        const auto blast_hits = [&](int id) {
            const hit_by& by = cells_.book.blocker(id).hit_by;
            return by.blast || (by.clear && cells_.free_item(at));
        };
        if (cells_.any_blocker(at, [&](int id) { return blast_hits(id) && needs_blocker(id); })) return 0;
        if (cells_.free_item(at) && needs_item(at)) return 1;
        if (cells_[at].item && in_the_way.test(at)) return 1;
        if (cells_.any_blocker(at, blast_hits)) return 2;
        return cells_[at].item ? 3 : 4;
    }

    void seek(const steps& then, firing who) {
        constexpr std::array<std::string_view, 4> names{"seeking a goal's layer", "seeking a goal's item",
                                                        "seeking a blocker", "seeking any item"};
        const cell_set in_the_way = below_cargo();
        for (int rank = 0; rank < 4; ++rank) {
            const points best = cells_.where([&](point at) { return preference(at, in_the_way) == rank; });
            if (best.empty()) continue;
            game_.note(nth(names, rank));
            who.center = game_.choose(best);
            marks_.blast(who.center);
            return perform(then, who);
        }
    }

    model_state& game_;
    array_board& cells_ = game_.cells;
    strikes& marks_;
};

} // namespace plain
