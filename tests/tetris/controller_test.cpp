// The published features on drawn fields and against plain loops, and the controllers that weigh them.
#include "tetris/plain_placements.hpp"

#include <cellfall/tetris/evaluation.hpp>

#include <ranges>
#include <set>

namespace controller_test {
using namespace testing;

inline constexpr rules short_rules = benchmark_rules<10>;

void add_column(const plain_field& well, int x, features& found, std::set<int>& holed_rows) {
    const auto filled = [&](int y) { return y < well.game->height && well.solid({x, y}); };
    const auto any_between = [&](int first, int last, bool wanted) {
        return std::ranges::any_of(std::views::iota(first, last), [&](int y) { return filled(y) == wanted; });
    };
    bool in_run = false;
    for (int y = well.game->height; y >= 0; --y) {
        found.column_transitions += filled(y) != filled(y - 1) ? 1 : 0;
        if (y == well.game->height) continue;
        int depth = 0;
        while (!filled(y - depth)) ++depth;
        const bool is_well = !filled(y) && well.solid({x - 1, y}) && well.solid({x + 1, y});
        found.wells += is_well ? depth : 0;
        found.well_runs += is_well && !in_run ? depth * (depth + 1) / 2 : 0;
        in_run = !filled(y) && (in_run || is_well);
        found.hole_depth += filled(y) && any_between(0, y, false) ? 1 : 0;
        if (filled(y) || !any_between(y, well.game->height, true)) continue;
        ++found.holes;
        holed_rows.insert(y);
    }
}

features plain_features(plain_field well, const location& where) {
    const auto cells = well.game->pieces.cells(where);
    features found{.landing_height = cells[0].y + cells[cells.size() - 1].y};
    plain_field uncleared = well;
    for (const point at : cells) uncleared.fill(at);
    const int lines = well.lock(where);
    for (const point at : cells)
        found.eroded_cells += uncleared.rows[static_cast<std::size_t>(at.y)].find('_') == std::string::npos ? lines : 0;
    std::set<int> holed_rows;
    std::set<int> differences;
    int last_height = 0;
    for (int x = 0; x <= 10; ++x) {
        for (int y = 0; y < well.game->height; ++y)
            found.row_transitions += well.solid({x - 1, y}) != well.solid({x, y}) ? 1 : 0;
        if (x == 10) break;
        add_column(well, x, found, holed_rows);
        int height = well.game->height;
        while (!well.solid({x, height - 1})) --height;
        if (x > 0 && std::abs(height - last_height) <= 2) differences.insert(height - last_height);
        last_height = height;
    }
    found.rows_with_holes = static_cast<int>(holed_rows.size());
    found.diversity = static_cast<int>(differences.size());
    return found;
}

TEST_CASE("each feature, on a drawn field") {
    const auto well = must(parse_field<short_rules>("X_X_______/"
                                                    "X_X_X_____/"
                                                    "X__XXXX___/"
                                                    "XX_X_XXX__/"
                                                    "XXXXXXXX__"))
                          .field();
    const features found = features_of(well, {piece::o, orientation::north, {8, 0}});
    CHECK(found.landing_height == 1);
    CHECK(found.eroded_cells == 2);
    CHECK(found.row_transitions == 4 + 4 + 6 + 4 + 6 * 2);
    CHECK(found.column_transitions == 14);
    CHECK(found.holes == 3);
    CHECK(found.wells == 3 + 2 + 1 + 1 + 1);
    CHECK(found.well_runs == 6 + 1 + 1 + 1);
    CHECK(found.hole_depth == 4);
    CHECK(found.rows_with_holes == 2);
    CHECK(found.diversity == 4);
}

TEST_CASE_TEMPLATE("features and choices agree with plain loops", Backend, EVERY_BACKEND) {
    random_generator random(9);
    for (int round = 0; round < 400; ++round) {
        const plain_field plain = random_field(short_rules, random, 10);
        const auto well = plain.as_field<short_rules, Backend>();
        const auto which = static_cast<piece>(round % 7);
        const features weights = std::array{dellacherie, bcts, dt10, dt20, features{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}}.at(
            static_cast<std::size_t>(round % 5));
        std::optional<location> best;
        int best_score = 0;
        for (int i = 0; i < 4 * 10; ++i) {
            location where{which, static_cast<orientation>(i / 10), {i % 10, 20}};
            const auto lands_on = [&](point at) { return at.y < 10 && plain.solid(at); };
            while (std::ranges::none_of(tetrominoes.cells(where.moved(down)), lands_on)) where = where.moved(down);
            if (!plain.fits(where)) continue;
            const features f = plain_features(plain, where);
            REQUIRE(features_of(well, where) == f);
            const int score =
                weights.landing_height * f.landing_height +
                2 * (weights.eroded_cells * f.eroded_cells + weights.row_transitions * f.row_transitions +
                     weights.column_transitions * f.column_transitions + weights.holes * f.holes +
                     weights.wells * f.wells + weights.well_runs * f.well_runs + weights.hole_depth * f.hole_depth +
                     weights.rows_with_holes * f.rows_with_holes + weights.diversity * f.diversity);
            if (best && score <= best_score) continue;
            best = where;
            best_score = score;
        }
        REQUIRE(controller<short_rules, Backend>(weights).choose(well, which) == best);
    }
}

TEST_CASE("an evaluation is the same on any threads, and near the published mean") {
    const auto run = [](int threads) {
        evaluator<short_rules> games(bcts, {.games = 30, .threads = threads});
        while (!games.finished()) games.advance({.nodes = 5000});
        return games.so_far();
    };
    const evaluation_result one = run(1);
    const evaluation_result three = run(3);
    CHECK((one.games == 30 && one.lines == three.lines && one.standard_error == three.standard_error));
    CHECK(std::abs(one.mean_lines - 3800) < 3 * one.standard_error);
    CHECK(one.standard_error < one.mean_lines / 3);
}

} // namespace controller_test
