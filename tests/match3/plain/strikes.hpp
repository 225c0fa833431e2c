// What a wave of the plain model has struck so far, and which items and layers that takes.
#pragma once

#include "state.hpp"

namespace plain {

struct mark {
    bool matched = false;
    bool blasted = false;
    bool beside = false;          // a colour step has taken it, and hits beside it
    bool queued = false;          // its special waits to fire, or has fired
    bool fired = false;           // its special has had its turn
    bool uncounted = false;       // its special was counted in an earlier wave, or goes without firing
    int color = no_color;         // of its item, as the wave found it
    const steps* again = nullptr; // its item stays, to do these
    std::optional<piece> born{};
};

class strikes {
public:
    explicit strikes(const array_board& cells) : cells_(cells), marks_(cells.sites.size) {
        for (const point at : cells.sites.reading) marks_[at].color = cells.color(at);
    }

    mark& operator[](point at) { return marks_[at]; }
    const mark& operator[](point at) const { return marks_[at]; }

    [[nodiscard]] bool struck(point at) const { return marks_[at].matched || marks_[at].blasted; }

    void blast(point at) {
        if (!cells_.sites[at].hole) marks_[at].blasted = true;
    }

    /// Whether the blocker that is in a cell loses a layer.
    [[nodiscard]] bool hit(point at, int id) const {
        const points whole = cells_.footprint(cells_.corner_of(at, id), id);
        return std::ranges::any_of(whole, [&](point part) { return hit_at(part, cells_.book.blocker(id)); });
    }

    [[nodiscard]] bool loses_last_layer(point at, int id) const {
        return cells_.layers(at, id) == 1 && !cells_.book.blocker(id).endless && hit(at, id);
    }

    /// Whether an item is struck, and nothing that pins it will be left.
    [[nodiscard]] bool reached(point at) const {
        return struck(at) && cells_[at].item && !cells_.any_blocker(at, [&](int id) {
            return cells_.book.blocker(id).place == blocker_place::over && !loses_last_layer(at, id);
        });
    }

    [[nodiscard]] bool cleared(point at) const { return reached(at) && marks_[at].again == nullptr; }

private:
    [[nodiscard]] bool hit_at(point at, const blocker_traits& blocker) const {
        const auto fits = [&](point cell) { return !blocker.color || marks_[cell].color == blocker.color; };
        const hit_by& by = blocker.hit_by;
        if (by.blast && marks_[at].blasted) return true;
        if (by.match && marks_[at].matched && fits(at)) return true;
        if (by.clear && blocker.place == blocker_place::under && cleared(at) && (fits(at) || marks_[at].blasted))
            return true;
        return by.match_beside && std::ranges::any_of(sides, [&](point step) {
                   return (marks_[at + step].matched || marks_[at + step].beside) && fits(at + step);
               });
    }

    const array_board& cells_;
    cell_array<mark> marks_;
};

} // namespace plain
