// Seeded random levels that between them use every rule.
#pragma once

#include <cellfall/match3.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace random_levels {
using namespace cellfall;
using namespace cellfall::match3;

class maker {
public:
    explicit maker(int number) : number_(number), random_(static_cast<std::uint64_t>(number), 1) {}

    /// Any 48 numbers in a row have every strategy, gravity and mode. It may be one that cannot start.
    level make() {
        level made{.mode = number_ / 24 % 2 == 0 ? mode::swap : mode::tap,
                   .colors = 3 + random_.below(one_in(4) ? 6 : 3),
                   .fill = std::string(fill_names[static_cast<std::size_t>(number_ % 6)]),
                   .gravity = static_cast<gravity>(number_ / 6 % 4),
                   .specials = !one_in(3),
                   .scoring = one_in(6) ? scoring::samegame : scoring::standard,
                   .min_group = one_in(4) ? 1 + random_.below(4) : 2};
        const int size_class = random_.below(32);
        const int reach = size_class == 0 ? 30 : 8 + (size_class < 5 ? 6 : 0);
        made.grid = grid(static_cast<std::size_t>(3 + random_.below(reach)),
                         std::string(static_cast<std::size_t>(3 + random_.below(reach)), '.'));
        if (size_class == 0) made.colors = 6 + random_.below(3);
        if (!one_in(5)) add_obstacles(made);
        if (one_in(2)) made.items = scatter(made, ".I", "-|B*", 10);
        if (one_in(4)) made.generators = scatter(made, ".IS_", "G", 6);
        if (made.fill == "flow") add_streams(made);
        for (int i = one_in(4) ? *made.colors : 0; i > 0; --i) made.weights.push_back(random_.below(5));
        for (int i = one_in(4) ? random_.below(30) : 0; i > 0; --i) made.spawns.push_back(random_.below(*made.colors));
        if (one_in(4)) made.moves = 1 + random_.below(6);
        if (one_in(2)) add_goals(made);
        return made;
    }

private:
    bool one_in(int times) { return random_.below(times) == 0; }
    char pick(std::string_view letters) {
        return letters[static_cast<std::size_t>(random_.below(static_cast<int>(letters.size())))];
    }

    /// A grid that has one of `letters` on about one in so many of the cells that the level's grid marks with one of
    /// `on`.
    grid scatter(const level& made, std::string_view on, std::string_view letters, int rarity) {
        grid rows = made.grid;
        for (std::string& row : rows) {
            for (char& c : row) c = on.find(c) != std::string_view::npos && one_in(rarity) ? pick(letters) : '.';
        }
        return rows;
    }

    void add_obstacles(level& made) {
        made.grid = scatter(made, ".", one_in(2) ? "###SSI__012" : "SI_", 3 + random_.below(8));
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
        for (int turned = random_.below(4); turned > 0; --turned) {
            if (one_in(2)) {
                made.flow[static_cast<std::size_t>(random_.below(height))].assign(made.grid[0].size(), pick("<>"));
            } else {
                const auto column = static_cast<std::size_t>(random_.below(width));
                for (const char arrow = pick("v^"); std::string & row : made.flow) row[column] = arrow;
            }
        }
        for (int count = random_.below(3); count > 0; --count)
            made.portals.push_back(
                {{random_.below(width), random_.below(height)}, {random_.below(width), random_.below(height)}});
    }

    void add_goals(level& made) {
        for (const goal& each : {goal{"color", 12, 1}, goal{"score", 900}, goal{"collect", 2},
                                 goal{"run", 3, 0, 3 + random_.below(2)}, goal{"ice"}, goal{"stone"}, goal{"jelly"}}) {
            if (one_in(2)) made.goals.push_back(each);
        }
    }

    int number_;
    random_generator random_;
};

/// A game of the first level under this number that can start.
template <backend Backend = default_backend>
basic_game<Backend> game_number(int number) {
    for (maker levels(number);;) {
        auto started = basic_game<Backend>::start(levels.make(), static_cast<std::uint64_t>(number));
        if (started) return *std::move(started);
    }
}

/// Any legal move: a swap either way round.
template <backend Backend>
move any_move(const basic_game<Backend>& current, random_generator& random) {
    const move chosen = current.move_at(random.below(current.move_count()));
    return random.below(2) == 0 ? chosen : move{chosen.to, chosen.from};
}

} // namespace random_levels
