// The plain model's rule book: a level's specials and blockers by number, and each way in which a picture can lie.
#pragma once

#include "layout.hpp"

namespace plain {

using steps = std::vector<effect_step>;

/// The cells that a picture marks, from its top left corner.
inline points cells_of(const grid& picture) {
    points marked;
    for (int row = 0; row < std::ssize(picture); ++row) {
        for (int x = 0; x < std::ssize(nth(picture, row)); ++x) {
            if (nth(nth(picture, row), x) == 'X') marked.push_back({x, -row});
        }
    }
    return marked;
}

/// The steps of an effect's `again`, or null.
inline const steps* again_of(const steps& effect) {
    const auto step = std::ranges::find_if(effect, [](const effect_step& each) { return !each.again.empty(); });
    return step == effect.end() ? nullptr : &step->again;
}

/// Whether some cells are as a special's `when` asks. A square lies across the gravity.
inline bool suits(made_when when, const points& cells, point below) {
    const int across = std::ranges::max(cells, {}, &point::x).x - std::ranges::min(cells, {}, &point::x).x;
    const int upright = std::ranges::max(cells, {}, &point::y).y - std::ranges::min(cells, {}, &point::y).y;
    const bool wide = across == upright ? below.x == 0 : across > upright;
    return when != (wide ? made_when::tall : made_when::wide);
}

/// A picture in one rotation or mirror.
struct figure {
    item_kind makes;
    points cells; // sorted, and the first is 0,0
    bool alone;   // it is a match by itself
    bool suits;   // its special's `when`

    friend bool operator==(const figure&, const figure&) = default;
};

class numbered_book {
public:
    rule_book whole;
    std::vector<special_traits> specials{5}; // by kind
    std::vector<blocker_traits> blockers{
        {"ice", blocker_place::over, false, {.match = true, .blast = true}},
        {"stone", blocker_place::in_place, false, {.match_beside = true, .blast = true}},
        {"jelly", blocker_place::under, false, {.clear = true}},
        {"collectible", blocker_place::in_place, true, {.exit = true}}};
    std::vector<figure> figures; // none in tap mode

    explicit numbered_book(const level& source)
        : whole(*whole_book(source.rules.value_or(rule_book{.extends = "standard"}))) {
        number_specials();
        number_blockers(source);
        if (source.mode == mode::tap) return;
        for (const special_traits& each : whole.specials) {
            for (const grid& picture : each.made_by) add_figures(each, cells_of(picture), down_of(source.gravity));
        }
    }

    [[nodiscard]] const special_traits& special(item_kind kind) const { return nth(specials, static_cast<int>(kind)); }
    [[nodiscard]] const blocker_traits& blocker(int id) const { return nth(blockers, id); }
    [[nodiscard]] int blocker_count() const { return static_cast<int>(blockers.size()); }

    /// `plain` if no special has this name.
    [[nodiscard]] item_kind kind_of(const std::string& name) const {
        const auto found = std::ranges::find(specials, name, &special_traits::name);
        return static_cast<item_kind>(found == specials.end() ? 0 : found - specials.begin());
    }

    /// -1 if no blocker of the level has this name.
    [[nodiscard]] int id_of(const std::string& name) const {
        const auto found = std::ranges::find(blockers, name, &blocker_traits::name);
        return found == blockers.end() ? -1 : static_cast<int>(found - blockers.begin());
    }

private:
    void number_specials() {
        const std::vector<std::string> fixed{"", "row", "column", "bomb", "color_bomb"};
        for (const special_traits& each : whole.specials) {
            const auto place = std::ranges::find(fixed, each.name);
            (place == fixed.end() ? specials.emplace_back() : *(specials.begin() + (place - fixed.begin()))) = each;
        }
    }

    void number_blockers(const level& source) {
        for (const blocker_traits& each : whole.blockers) {
            if (id_of(each.name) >= 0) nth(blockers, id_of(each.name)) = each;
        }
        for (const blocker_grid& each : source.blockers) use(each.name);
        for (const item_source& table : source.sources) {
            for (const source_drop& drop : table.drops) use(drop.what);
        }
        for (int id = 0; id < blocker_count(); ++id) use(blocker(id).leaves);
    }

    void use(const std::string& name) {
        const auto found = std::ranges::find(whole.blockers, name, &blocker_traits::name);
        if (found != whole.blockers.end() && id_of(name) < 0) blockers.push_back(*found);
    }

    static bool in_run_of_three(const points& cells, point at) {
        return std::ranges::any_of(sides, [&](point step) {
            return has(cells, at + step) && (has(cells, at - step) || has(cells, at + 2 * step));
        });
    }

    void add_figures(const special_traits& special, points cells, point below) {
        const bool alone = !std::ranges::all_of(cells, [&](point at) { return in_run_of_three(cells, at); });
        for (int turn = 0; turn < 8; ++turn) {
            for (point& at : cells) at = turn == 4 ? point{-at.x, at.y} : right_of(at);
            std::ranges::sort(cells);
            for (const point first = cells[0]; point & at : cells) at = at - first;
            const figure turned{kind_of(special.name), cells, alone, suits(special.when, cells, below)};
            if (!has(figures, turned)) figures.push_back(turned);
        }
    }
};

} // namespace plain
