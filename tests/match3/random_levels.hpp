// Seeded random levels that between them use every rule.
#pragma once

#include "random_books.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace random_levels {

/// Levels of the standard book.
class maker : protected dice {
public:
    explicit maker(int number) : dice(number, 1), number_(number) {}

    /// Any 48 numbers in a row have every strategy, gravity and mode. It may be one that cannot start.
    level make() {
        level made{.mode = number_ / 24 % 2 == 0 ? mode::swap : mode::tap,
                   .colors = 3 + below(one_in(4) ? 6 : 3),
                   .fill = std::string(fill_names[static_cast<std::size_t>(number_ % 6)]),
                   .gravity = static_cast<gravity>(number_ / 6 % 4),
                   .specials = !one_in(3),
                   .scoring = one_in(6) ? scoring::samegame : scoring::standard,
                   .min_group = one_in(4) ? 1 + below(4) : 2};
        const int size_class = below(32);
        const int reach = size_class == 0 ? 30 : 8 + (size_class < 5 ? 6 : 0);
        made.grid = grid(static_cast<std::size_t>(3 + below(reach)),
                         std::string(static_cast<std::size_t>(3 + below(reach)), '.'));
        if (size_class == 0) made.colors = 6 + below(3);
        if (!one_in(5)) add_obstacles(made);
        if (one_in(2)) made.items = scatter(made, ".I", "-|B*", 10);
        if (one_in(4)) made.generators = scatter(made, ".IS_", "G", 6);
        if (made.fill == "flow") add_streams(made);
        for (int i = one_in(4) ? *made.colors : 0; i > 0; --i) made.weights.push_back(below(5));
        for (int i = one_in(4) ? below(30) : 0; i > 0; --i) made.spawns.push_back(below(*made.colors));
        if (one_in(4)) made.moves = 1 + below(6);
        if (one_in(2)) add_goals(made);
        return made;
    }

protected:
    /// A grid that has one of `letters` on about one in so many of the cells that the level's grid marks with one of
    /// `on`.
    grid scatter(const level& made, std::string_view on, std::string_view letters, int rarity) {
        grid rows = made.grid;
        for (std::string& row : rows) {
            for (char& c : row) c = on.find(c) != std::string_view::npos && one_in(rarity) ? pick(letters) : '.';
        }
        return rows;
    }

private:
    void add_obstacles(level& made) {
        made.grid = scatter(made, ".", one_in(2) ? "###SSI__012" : "SI_", 3 + below(8));
        if (one_in(2)) made.ice = scatter(made, ".I012_", "123", one_in(4) ? 2 : 10);
        if (one_in(2)) made.stone = scatter(made, "S", "129", 2);
        if (one_in(2)) made.jelly = scatter(made, ".IS_", "12", 4);
        if (one_in(2)) made.items = scatter(made, "._", "C", 12);
    }

    /// Turns some whole rows and columns, and a few single cells.
    void add_streams(level& made) {
        made.flow = scatter(made, one_in(2) ? "." : "", "v^<>", 30);
        const int width = static_cast<int>(made.grid[0].size());
        const int height = static_cast<int>(made.grid.size());
        for (int turned = below(4); turned > 0; --turned) {
            if (one_in(2)) {
                made.flow[static_cast<std::size_t>(below(height))].assign(made.grid[0].size(), pick("<>"));
            } else {
                const auto column = static_cast<std::size_t>(below(width));
                for (const char arrow = pick("v^"); std::string & row : made.flow) row[column] = arrow;
            }
        }
        for (int count = below(3); count > 0; --count)
            made.portals.push_back({{below(width), below(height)}, {below(width), below(height)}});
    }

    void add_goals(level& made) {
        for (const goal& each : {goal{"color", 12, 1}, goal{"score", 900}, goal{"collect", 2},
                                 goal{"run", 3, 0, 3 + below(2)}, goal{"ice"}, goal{"stone"}, goal{"jelly"}}) {
            if (one_in(2)) made.goals.push_back(each);
        }
    }

    int number_;
};

/// Gives such levels a random book, its specials and blockers, and all else that a level can add.
class book_level_maker : maker {
public:
    explicit book_level_maker(int number) : maker(number), books_(number) {}

    level make() {
        level made = maker::make();
        made.specials = !one_in(8);
        made.rules = books_.make(*made.colors);
        book_ = *whole_book(*made.rules);
        belted_ = taken_ = layered_ = {};
        if (one_in(3)) add_belts(made);
        add_specials(made);
        for (const blocker_traits& each : made.rules->blockers) {
            if (!is_built_in(each.name) && !one_in(4)) add_blocker(made, each);
        }
        for (int count = one_in(3) ? 1 + below(12) : 0; count > 0; --count) add_wall(made);
        if (one_in(4)) made.exits = scatter(made, ".I012_S", "E", 4);
        if (one_in(2)) add_sources(made);
        if (one_in(3)) made.luck = below(201) - 100;
        if (one_in(3)) made.stars = {100, 500, 2000};
        if (one_in(6)) made.finale = one_in(3) ? "" : pick(book_.specials).name;
        if (!one_in(4)) choose_goals(made);
        return made;
    }

private:
    static bool is_built_in(const std::string& name) {
        return name == "ice" || name == "stone" || name == "jelly" || name == "collectible";
    }

    static char& letter(grid& rows, point at) {
        return rows[rows.size() - 1 - static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)];
    }

    static bool is(grid& rows, point at, std::string_view letters) {
        if (at.x < 0 || at.y < 0 || at.y >= std::ssize(rows) || at.x >= std::ssize(rows[0])) return false;
        return letters.find(letter(rows, at)) != std::string_view::npos;
    }

    point any_cell(const level& made) {
        return {below(static_cast<int>(made.grid[0].size())), below(static_cast<int>(made.grid.size()))};
    }

    /// A random item, with nothing written on it and no belt under it.
    [[nodiscard]] bool is_spare(level& made, point at) const {
        return is(made.grid, at, ".") && !(belted_ | taken_).test(at) && !is(made.ice, at, "123") &&
               !is(made.items, at, "C");
    }

    /// Each is a walk, with a jump now and then.
    void add_belts(level& made) {
        for (int count = 1 + below(2); count > 0; --count) {
            std::vector<point> belt;
            point at = any_cell(made);
            for (int tries = 0; tries < 10; ++tries) {
                const point next = one_in(8) ? any_cell(made) : at + pick(std::array{left, right, down, up});
                if (!is_spare(made, next)) continue;
                belt.push_back(at = next);
                belted_.set(at);
            }
            if (belt.size() > 1) made.belts.push_back(belt);
        }
    }

    void add_specials(level& made) {
        std::string letters;
        for (const special_traits& each : book_.specials) letters += each.letter;
        grid items = scatter(made, one_in(5) ? "" : ".I", letters, one_in(3) ? 3 : 8);
        for (const point at : cell_set::all()) {
            if (is(made.items, at, "C")) letter(items, at) = 'C';
        }
        made.items = items;
    }

    void add_blocker(level& made, const blocker_traits& blocker) {
        grid layers = scatter(made, "", "", 1);
        for (int tries = 2 + below(8); tries > 0; --tries) {
            const point corner = any_cell(made);
            bool fits = corner.y + 1 >= blocker.size.y && corner.x + blocker.size.x <= max_side;
            const cell_set cells =
                fits ? cell_set::rectangle({corner.x, corner.y + 1 - blocker.size.y}, blocker.size.x, blocker.size.y)
                     : cell_set{};
            for (const point at : cells) fits = fits && is_spare(made, at);
            if (!fits) continue;
            letter(layers, corner) = pick("11123");
            if (blocker.place != blocker_place::in_place) {
                layered_ |= cells;
            } else if (cells.intersects(layered_)) {
                letter(layers, corner) = '.';
            } else {
                taken_ |= cells;
                for (const point at : cells) letter(made.items, at) = '.';
            }
        }
        made.blockers.push_back({blocker.name, layers});
    }

    void add_wall(level& made) {
        const point one = any_cell(made);
        const cell_wall wall{one, one + (one_in(3) ? right : up)};
        const bool fits = is(made.grid, wall.one, ".I012_S") && is(made.grid, wall.other, ".I012_S");
        if (fits && !(belted_.test(wall.one) && belted_.test(wall.other))) made.walls.push_back(wall);
    }

    source_drop any_drop() {
        source_drop drop{.what = pick(book_.specials).name, .every = 1 + below(2)};
        if (one_in(2)) {
            drop.what = "collectible";
            for (const blocker_traits& each : book_.blockers)
                drop.what = each.falls && one_in(2) ? each.name : drop.what;
        } else if (one_in(3)) {
            drop.timer = 1 + below(4);
        }
        if (one_in(2)) drop.at_most = 1 + below(2);
        if (one_in(2)) drop.total = 1 + below(3);
        return drop;
    }

    void add_sources(level& made) {
        made.generators = scatter(made, ".IS_012", "GAAD", 1 + below(4));
        for (const char name : {'A', 'D'}) {
            item_source table{.letter = name};
            for (int i = one_in(2) ? *made.colors : 0; i > 0; --i) table.weights.push_back(1 + below(4));
            for (int count = below(3); count > 0; --count) table.drops.push_back(any_drop());
            made.sources.push_back(table);
        }
    }

    /// Few and small ones as often as not, so that games are won.
    void choose_goals(level& made) {
        std::vector<goal> goals = made.goals;
        goals.push_back({"color", 2 + below(20), below(*made.colors)});
        goals.push_back({.type = "special", .count = 1 + below(5), .name = pick(book_.specials).name});
        goals.push_back({pick(std::array{"ice", "jelly", "collectible"}), 1 + below(3)});
        for (const blocker_traits& each : book_.blockers) {
            if (std::ranges::count(made.blockers, each.name, &blocker_grid::name) > 0)
                goals.push_back({each.name, each.endless || one_in(2) ? 1 + below(4) : 0});
        }
        shuffle(goals);
        goals.resize(std::min(goals.size(), static_cast<std::size_t>(1 + below(one_in(2) ? 2 : max_goals))));
        made.goals = goals;
        if (one_in(2)) made.moves = 3 + below(8);
    }

    book_maker books_;
    rule_book book_;
    cell_set belted_;
    cell_set taken_;   // by blockers in place of items
    cell_set layered_; // by blockers under and over items
};

template <backend Backend = default_backend>
basic_game<Backend> first_game(auto levels, int number) {
    for (;;) {
        auto started = basic_game<Backend>::start(levels.make(), static_cast<std::uint64_t>(number));
        if (started) return *std::move(started);
    }
}

/// A game of the first level under this number that can start.
template <backend Backend = default_backend>
basic_game<Backend> game_number(int number) {
    return first_game<Backend>(maker(number), number);
}

/// The same, with a random book.
template <backend Backend = default_backend>
basic_game<Backend> book_game_number(int number) {
    return first_game<Backend>(book_level_maker(number), number);
}

/// Any legal move: a swap either way round.
template <backend Backend>
move any_move(const basic_game<Backend>& current, random_generator& random) {
    const move chosen = current.move_at(random.below(current.move_count()));
    return random.below(2) == 0 ? chosen : move{chosen.to, chosen.from};
}

} // namespace random_levels
