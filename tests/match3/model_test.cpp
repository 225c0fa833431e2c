// The engine against the plain model, on random levels and random books.
#include "twins.hpp"

#include <map>

namespace model_test {
using namespace twins;

TEST_CASE("the engine plays as the plain model does, and leaves no reachable cell empty") {
    int turns = 0;
    for (int number = 0; number < 2400; ++number) {
        CAPTURE(number);
        turns += twin_games(random_levels::game_number(number)).play_at_random(number, 6);
    }
    CHECK(turns > 10'000);
}

TEST_CASE("the engine plays random books as the plain model does, and they reach every rule") {
    std::map<std::string_view, int> games;
    for (int number = 0; number < 1440; ++number) {
        CAPTURE(number);
        twin_games both(random_levels::book_game_number(number));
        both.play_at_random(number, 6);
        for (const std::string_view rule : both.model.seen) ++games[rule];
    }
    CHECK(games.size() == 38); // as many as the model has notes
    for (const auto& reached : games) {
        CAPTURE(reached.first);
        CHECK(reached.second >= 5);
    }
}

TEST_CASE("the random levels have every strategy in every size class") {
    for (const auto numbered : {random_levels::game_number<>, random_levels::book_game_number<>}) {
        std::set<std::pair<std::string, int>> seen;
        for (int number = 0; number < 1440; ++number) {
            const game real = numbered(number);
            const int side = std::max(real.width(), real.height());
            if (side <= 10 || side > 12) seen.emplace(real.fill(), (side > 12 ? 1 : 0) + (side > 16 ? 1 : 0));
        }
        CHECK(seen.size() == 6 * 3);
    }
}

TEST_CASE("a start has a move, and no random item of it is in a match") {
    for (int number = 0; number < 960; ++number) {
        CAPTURE(number);
        const game real = number < 480 ? random_levels::game_number(number) : random_levels::book_game_number(number);
        array_game model(real);
        CHECK(!legal_moves(model.cells).empty());
        if (real.level().mode == mode::tap || !real.level().spawns.empty()) continue;
        const auto written = [](const std::string& row) { return row.find_first_of("012") != std::string::npos; };
        if (std::ranges::any_of(real.level().grid, written)) continue;
        CHECK(find_matches(model.cells).empty());
    }
}

} // namespace model_test
