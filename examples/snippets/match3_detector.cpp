// A match detector of your own: a 2 x 2 square of one colour is a match, and makes a bomb.
#include <cellfall/match3.hpp>

#include <iostream>
#include <vector>

using namespace cellfall;
using namespace cellfall::match3;

std::vector<detected_match> find_squares(const board& cells) {
    std::vector<detected_match> found;
    for (int color = 0; color < max_colors; ++color) {
        const cell_set same = cells.with_color(color);
        const cell_set pairs = same & same.shifted<left>();
        const cell_set corners = pairs & pairs.shifted<down>();
        for (const point corner : corners) found.push_back({cell_set::rectangle(corner, 2, 2), item_kind::bomb});
    }
    return found;
}

int main() {
    const level tiles{.specials = true, .grid = {"1234", "0021", "0103"}, .detectors = {"square"}};
    const game current = *game::start(tiles, 0, {.detectors = {{"square", find_squares}}});
    const move_preview seen = *current.preview({{2, 0}, {1, 0}});
    std::cout << seen.cleared.count() << " cleared, " << seen.specials_made << " bomb\n";
}

// Prints:
// 4 cleared, 1 bomb
