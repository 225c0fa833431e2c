// The plain model's board: an array of cells, and what can be asked of one.
#pragma once

#include "book.hpp"

#include <concepts>
#include <memory>

namespace plain {

struct piece : item {
    bool arrived = true;          // in this move, so that its timer waits
    bool spent = false;           // it has matched, and stayed pinned
    std::optional<int> drawn{};   // in this fill, from this source; -1 is the level's own table
    const steps* again = nullptr; // while it is armed
};

struct square {
    std::optional<piece> item{};
    std::array<int, max_blockers> layers{};
    point corner{}; // of the large blocker that covers it
};

/// All that a level fixes.
struct level_rules {
    level source;
    layout sites{source};
    numbered_book book{source};
};

class array_board {
    std::shared_ptr<const level_rules> rules_;

public:
    const level& source = rules_->source;
    const layout& sites = rules_->sites;
    const numbered_book& book = rules_->book;

    array_board(const level& rules, const board& start)
        : rules_(std::make_shared<level_rules>(level_rules{rules})), squares_(sites.size) {
        for (const point at : sites.reading) {
            if (start[at].item) squares_[at].item = piece{*start[at].item, false};
            std::ranges::copy(start[at].layers, squares_[at].layers.begin());
        }
        for (const blocker_grid& each : source.blockers) find_corners(each);
    }

    square& operator[](point at) { return squares_[at]; }
    const square& operator[](point at) const { return squares_[at]; }
    int& layers(point at, int id) { return nth(squares_[at].layers, id); }
    [[nodiscard]] int layers(point at, int id) const { return nth(squares_[at].layers, id); }

    [[nodiscard]] board written_onto(board cells) const {
        for (const point at : sites.reading) {
            cells[at] = {sites[at].hole, squares_[at].item};
            for (int id = 0; id < max_blockers; ++id) cells[at].set_layers(static_cast<blocker_id>(id), layers(at, id));
        }
        return cells;
    }

    /// In column order.
    template <std::predicate<point> Test>
    [[nodiscard]] points where(Test test) const {
        points found;
        std::ranges::copy_if(sites.by_column, std::back_inserter(found),
                             [&](point at) { return !sites[at].hole && test(at); });
        return found;
    }

    /// Whether a cell has a blocker whose number passes a test.
    template <std::predicate<int> Test>
    [[nodiscard]] bool any_blocker(point at, Test test) const {
        for (int id = 0; id < book.blocker_count(); ++id) {
            if (layers(at, id) > 0 && test(id)) return true;
        }
        return false;
    }

    [[nodiscard]] bool holds(point at, blocker_place place) const {
        return any_blocker(at, [&](int id) { return book.blocker(id).place == place; });
    }
    [[nodiscard]] bool holds(point at, bool blocker_traits::* trait) const {
        return any_blocker(at, [&](int id) { return book.blocker(id).*trait; });
    }
    [[nodiscard]] bool exits(int id) const { return book.blocker(id).hit_by.exit && !book.blocker(id).endless; }
    [[nodiscard]] bool closes(int id) const {
        return book.blocker(id).place != blocker_place::under && !book.blocker(id).falls;
    }

    [[nodiscard]] bool open(point at) const {
        return !sites[at].hole && !any_blocker(at, [&](int id) { return closes(id); });
    }
    [[nodiscard]] bool occupied(point at) const { return squares_[at].item || holds(at, &blocker_traits::falls); }
    [[nodiscard]] bool empty(point at) const { return !occupied(at) && open(at); }
    [[nodiscard]] bool loose(point at) const { return occupied(at) && open(at); }
    [[nodiscard]] bool free_item(point at) const { return squares_[at].item && open(at); }
    [[nodiscard]] bool free_plain(point at) const { return free_item(at) && kind(at) == item_kind::plain; }
    /// One with no effect does not count.
    [[nodiscard]] bool free_special(point at) const { return !special(at).effect.empty() && free_item(at); }

    [[nodiscard]] int color(point at) const { return squares_[at].item ? squares_[at].item->color : no_color; }
    [[nodiscard]] item_kind kind(point at) const {
        return squares_[at].item ? squares_[at].item->kind : item_kind::plain;
    }
    [[nodiscard]] const special_traits& special(point at) const { return book.special(kind(at)); }
    [[nodiscard]] bool armed(point at) const { return squares_[at].item && squares_[at].item->armed; }

    /// Its colour for runs, groups and colour steps.
    [[nodiscard]] int match_color(point at) const {
        return armed(at) || !special(at).matches.value_or(true) ? no_color : color(at);
    }

    [[nodiscard]] piece new_piece(item_kind of_kind, int of_color) const {
        const special_traits& traits = book.special(of_kind);
        return {{traits.colored ? of_color : no_color, of_kind, static_cast<std::uint8_t>(traits.timer.value_or(0))}};
    }

    /// The cell that stands for a blocker: a large one's top left.
    [[nodiscard]] point corner_of(point at, int id) const {
        return book.blocker(id).size == point{1, 1} ? at : squares_[at].corner;
    }

    [[nodiscard]] points corners(int id) const {
        return where([&](point at) { return layers(at, id) > 0 && corner_of(at, id) == at; });
    }

    [[nodiscard]] points footprint(point corner, int id) const {
        points cells;
        for (int x = 0; x < book.blocker(id).size.x; ++x) {
            for (int y = 0; y < book.blocker(id).size.y; ++y) cells.push_back(corner + point{x, -y});
        }
        return cells;
    }

    /// Exchanges what can move in two cells.
    void exchange(point one, point other) {
        std::swap(squares_[one].item, squares_[other].item);
        for (int id = 0; id < book.blocker_count(); ++id) {
            if (book.blocker(id).falls) std::swap(layers(one, id), layers(other, id));
        }
    }

private:
    void find_corners(const blocker_grid& written) {
        const int id = book.id_of(written.name);
        if (written.layers.empty() || book.blocker(id).size == point{1, 1}) return;
        for (const point corner : sites.reading) {
            const char digit = nth(nth(written.layers, sites.size.y - 1 - corner.y), corner.x);
            if (digit < '1' || digit > '9') continue;
            for (const point at : footprint(corner, id)) squares_[at].corner = corner;
        }
    }

    cell_array<square> squares_;
};

} // namespace plain
