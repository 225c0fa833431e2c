// The field as rows of characters: the plain twin that the bitboard code is held against.
#pragma once

#include "support/testing.hpp"

#include <cellfall/tetris.hpp>
#include <cellfall/tetris/definitions.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace testing {

using namespace cellfall;
using namespace cellfall::tetris;

struct plain_field {
    const rules* game;
    std::vector<std::string> rows = std::vector(static_cast<std::size_t>(game->height), empty_row());

    [[nodiscard]] std::string empty_row() const {
        std::string row(static_cast<std::size_t>(game->width), '_');
        return row;
    }

    [[nodiscard]] bool solid(point at) const {
        if (at.x < 0 || at.x >= game->width || at.y < 0 || at.y >= game->height) return true;
        return rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)] != '_';
    }

    void fill(point at) { rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)] = 'X'; }

    [[nodiscard]] bool fits(const location& where) const {
        const shape& form = game->pieces.shape_of(where);
        for (int i = 0; i < form.size(); ++i) {
            if (solid(where.center + form.cell(i))) return false;
        }
        return true;
    }

    [[nodiscard]] location dropped(location where) const {
        while (fits(where.moved(down))) where.center.y -= 1;
        return where;
    }

    int lock(const location& where) {
        for (const point at : game->pieces.cells(where)) fill(at);
        return clear_full_rows();
    }

    int clear_full_rows() {
        const auto cleared =
            std::erase_if(rows, [](const std::string& row) { return row.find('_') == std::string::npos; });
        rows.resize(static_cast<std::size_t>(game->height), empty_row());
        return static_cast<int>(cleared);
    }

    template <const rules& Rules, backend Backend = default_backend>
    [[nodiscard]] basic_field<Rules, Backend> as_field() const {
        typename basic_field<Rules, Backend>::board cells;
        for (const point at : ~cells) cells.set(at, solid(at));
        return basic_field<Rules, Backend>(cells);
    }
};

/// Anything from a low, tidy stack to scattered cells up to `max_height`. No row is full.
inline plain_field random_field(const rules& game, random_generator& random, int max_height) {
    plain_field field{&game};
    const int height = random.below(max_height + 1);
    const int density = 10 + random.below(85);
    const bool thins_out = random.below(2) == 0;
    for (int y = 0; y < height; ++y) {
        const int gap = random.below(game.width);
        for (int x = 0; x < game.width; ++x) {
            if (x != gap && random.below(100) < (thins_out ? 100 - 90 * y / height : density)) field.fill({x, y});
        }
    }
    return field;
}

inline constexpr piece_set pentominoes{
    piece_definition::rotating('F', ".##/#@./.#."), piece_definition::rotating('I', "##@##"),
    piece_definition::rotating('U', "#.#/#@#"),     piece_definition::rotating('X', ".#./#@#/.#."),
    piece_definition::rotating('V', "#../#+./###"),
};

inline constexpr rules wide_classic{
    .width = 12, .height = 24, .pieces = pentominoes, .spawn = {5, 21}, .settings = classic_settings};

} // namespace testing
