// A wave of the plain model up to its fill: the matches and what they make, the clear, and what blockers leave.
#pragma once

#include "firing.hpp"

namespace plain {

/// What can be told of a wave before its fill.
struct wave_summary {
    cell_set cleared;
    int specials_made = 0;
};

class array_wave {
public:
    explicit array_wave(model_state& game) : game_(game) {}

    /// Plays what a move, a blast or the board as it lies sets off. Nothing if there is nothing.
    std::optional<wave_summary> play(std::optional<move> played, const points& blasted) {
        std::vector<found_match> matches;
        if (cells_.source.mode == mode::swap && blasted.empty()) matches = find_matches(cells_);
        const bool taps_special = played && played->is_tap() && fires_on_tap(cells_, played->to);
        if (played && played->is_tap() && !taps_special) {
            const points group = group_at(cells_, played->to);
            matches.push_back({group, runs_among(cells_, group, 2)});
        }
        const bool armed = std::ranges::any_of(cells_.sites.reading, [&](point at) { return cells_.armed(at); });
        if (!played && blasted.empty() && matches.empty() && !armed) return std::nullopt;

        ++game_.wave;
        for (const point at : blasted) marks_.blast(at);
        for (const found_match& match : matches) strike(match);
        for (const found_match& match : matches) plan_birth(match, played);
        array_firing specials(game_, marks_);
        specials.fire_armed();
        if (taps_special) specials.fire_tapped(played->to);
        if (played && !played->is_tap()) specials.fire_swapped(played->from, played->to);
        specials.fire_chain();
        return clear();
    }

private:
    void strike(const found_match& match) {
        game_.note("a picture that is a match by itself", match.pictured);
        for (const point at : match.cells) marks_[at].matched = true;
        for (const points& run : match.runs)
            game_.advance([&](const goal& wanted) { return wanted.type == "run" && std::ssize(run) >= wanted.length; });
    }

    /// The size of a special's largest picture in a match, or of the group that it asks for. 0 if none fits.
    [[nodiscard]] int claim(const special_traits& special, const points& match) const {
        if (cells_.source.mode == mode::tap) {
            const bool fits = special.group <= std::ssize(match) && suits(special.when, match, cells_.sites.below);
            return fits ? special.group.value_or(0) : 0;
        }
        int largest = 0;
        for (const figure& shape : cells_.book.figures) {
            const auto fits_at = [&](point first) {
                return std::ranges::all_of(shape.cells, [&](point at) { return has(match, first + at); });
            };
            if (shape.suits && cells_.book.special(shape.makes).name == special.name &&
                std::ranges::any_of(match, fits_at))
                largest = std::max(largest, static_cast<int>(shape.cells.size()));
        }
        return largest;
    }

    item_kind made_by(const points& match) {
        std::vector<item_kind> best;
        for (int most = 1; const special_traits& each : cells_.book.whole.specials) {
            const int size = claim(each, match);
            if (size > most) best.clear();
            if (size >= most) best.push_back(cells_.book.kind_of(each.name));
            most = std::max(most, size);
        }
        const auto fixed = [&](item_kind kind) { return cells_.book.special(kind).when != made_when::random; };
        if (best.empty() || fixed(best[0])) return best.empty() ? item_kind::plain : best[0];
        std::erase_if(best, fixed);
        game_.note("a special chosen at random", best.size() > 1);
        return game_.choose(best);
    }

    void plan_birth(const found_match& match, std::optional<move> played) {
        const item_kind makes = cells_.source.specials ? made_by(match.cells) : item_kind::plain;
        points places = match.cells;
        std::erase_if(places,
                      [&](point at) { return !marks_.reached(at) || again_of(cells_.special(at).effect) != nullptr; });
        if (makes == item_kind::plain || places.empty()) return;
        const point birth = std::ranges::min(places, {}, [&](point at) {
            const bool acted = played && (at == played->from || at == played->to);
            const auto runs = std::ranges::count_if(match.runs, [&](const points& run) { return has(run, at); });
            const bool crossing = runs == 2 && cells_.source.mode == mode::swap;
            return std::array{acted ? 0 : 1, crossing ? 0 : 1, cells_.sites.height_of(at), cells_.sites.column_of(at)};
        });
        marks_[birth].born = cells_.new_piece(makes, cells_.color(birth));
    }

    wave_summary clear() {
        wave_summary summary;
        std::vector<std::pair<point, int>> hits;
        for (int id = 0; id < cells_.book.blocker_count(); ++id) {
            for (const point at : cells_.corners(id)) {
                if (marks_.hit(at, id)) hits.emplace_back(at, id);
            }
        }
        for (const point at : cells_.where([&](point cell) { return marks_.reached(cell); })) {
            if (!marks_[at].uncounted) count_fired(cells_.special(at));
            if (!marks_.cleared(at)) continue;
            summary.cleared.set(at);
            game_.advance(
                [&](const goal& wanted) { return wanted.type == "color" && wanted.color == marks_[at].color; });
            cells_[at].item = marks_[at].born;
            summary.specials_made += marks_[at].born ? 1 : 0;
        }
        std::erase_if(hits, [&](std::pair<point, int> each) { return !take_layer(each.first, each.second); });
        for (const point at : cells_.where([&](point cell) { return cells_[cell].item.has_value(); })) {
            piece& kept = *cells_[at].item;
            kept.spent = (kept.spent || marks_[at].matched) && !cells_.open(at);
            kept.again = marks_[at].again;
        }
        for (const auto& [corner, id] : hits) leave(corner, id);
        score_items(summary.cleared.count());
        game_.count_standing();
        return summary;
    }

    void count_fired(const special_traits& special) {
        game_.earn(special.points);
        game_.advance([&](const goal& wanted) { return wanted.type == "special" && wanted.name == special.name; });
    }

    /// Returns whether the blocker is gone.
    bool take_layer(point corner, int id) {
        const blocker_traits& blocker = cells_.book.blocker(id);
        game_.note("a large blocker", blocker.size != point{1, 1});
        game_.note("a coloured blocker", blocker.color && !blocker.hit_by.blast);
        game_.note("an endless blocker", blocker.endless);
        return game_.take_layers(corner, id, 1, !blocker.endless);
    }

    void score_items(int items) {
        game_.earn(items * cells_.book.whole.points.item.value_or(10));
        if (cells_.source.scoring != scoring::samegame) return;
        if (items > 2) game_.score += (items - 2) * (items - 2);
        if (items > 0 && cells_.where([&](point at) { return cells_[at].item.has_value(); }).empty())
            game_.score += 1000;
    }

    [[nodiscard]] bool vacant(point at) const { return !cells_[at].item && !cells_.holds(at, blocker_place::in_place); }

    [[nodiscard]] bool has_room(point at, int id) const {
        if (cells_.layers(at, id) > 0 || (cells_.closes(id) && cells_.sites[at].belt)) return false;
        const blocker_place place = cells_.book.blocker(id).place;
        if (place == blocker_place::under) return true;
        return place == blocker_place::over ? !cells_.armed(at) : vacant(at);
    }

    void leave(point corner, int id) {
        const std::string& name = cells_.book.blocker(id).leaves;
        if (const item_kind kind = cells_.book.kind_of(name); kind != item_kind::plain && vacant(corner)) {
            game_.note("a special left behind");
            cells_[corner].item = cells_.new_piece(kind, cells_.book.special(kind).colored ? game_.draw_color(-1) : 0);
        }
        const int heir = cells_.book.id_of(name);
        if (heir < 0) return;
        points places = cells_.footprint(corner, id);
        const bool cramped = std::erase_if(places, [&](point at) { return !has_room(at, heir); }) > 0;
        if (cramped && cells_.book.blocker(heir).size != point{1, 1}) return;
        for (const point at : places) cells_.layers(at, heir) = 1;
        game_.note("a blocker left behind", !places.empty());
    }

    model_state& game_;
    array_board& cells_ = game_.cells;
    strikes marks_{cells_};
};

} // namespace plain
