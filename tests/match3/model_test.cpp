// The engine against the plain model, on random levels.
#include "plain_game.hpp"
#include "random_levels.hpp"
#include "support/testing.hpp"

#include <set>

namespace model_test {
using namespace plain;

std::multiset<int> free_items(const board& cells) {
    std::multiset<int> found;
    for (const point at : cells.area()) {
        if (cells[at].item && cells.is_open(at))
            found.insert(cells[at].item->color * 8 + static_cast<int>(cells[at].item->kind));
    }
    return found;
}

template <backend Backend>
void check_legal_moves(const basic_game<Backend>& real, array_game& model) {
    REQUIRE(real.move_count() == model.count_moves());
    int disagreements = 0;
    for (const move each : real.legal_moves()) disagreements += model.is_legal(each) ? 0 : 1;
    for (const point at : model.cells.reading) {
        for (const point step : {point{}, right, down})
            disagreements += real.is_legal({at, at + step}) != model.is_legal({at, at + step}) ? 1 : 0;
    }
    REQUIRE(disagreements == 0);
}

/// The model has no move, so the engine must have shuffled or ended the game.
template <backend Backend>
void follow_shuffle(const basic_game<Backend>& real, array_game& model) {
    model.random = match3::detail::game_access::engine_of(real).tally.random;
    if (real.over()) return;
    const board after = real.board();
    REQUIRE(real.fill() != "collapse");
    REQUIRE(free_items(model.cells.written_onto(after)) == free_items(after));
    for (const point at : after.area()) {
        if (after[at].item && after.is_open(at)) model.cells[at].piece = after[at].item;
    }
    for (const point at : after.area())
        REQUIRE((real.level().mode == mode::tap || !after.is_open(at) || !model.in_run(at)));
}

template <backend Backend>
void check_turn(basic_game<Backend>& real, array_game& model, move played) {
    const outcome turn = testing::must(real.play(played));
    REQUIRE(!real.in_turn());
    REQUIRE(turn.waves == model.play(played));
    const bool met = !model.remaining.empty() && std::ranges::count(model.remaining, 0) == std::ssize(model.remaining);
    const bool ended = met || real.level().moves == real.moves_made();
    const bool stuck = !ended && model.count_moves() == 0;
    if (stuck) follow_shuffle(real, model);
    if (!stuck) REQUIRE(real.over() == ended);
    if (real.over()) REQUIRE((real.state() == game_state::won) == (met || model.remaining.empty()));

    const board now = real.board();
    const board expected = model.cells.written_onto(now);
    REQUIRE(to_text(now) == to_text(expected));
    REQUIRE(now == expected);
    REQUIRE(real.score() == model.score);
    for (int i = 0; const std::int64_t remaining : model.remaining) REQUIRE(real.remaining(i++) == remaining);
}

void check_full(array_game& model) {
    REQUIRE(std::ranges::none_of(model.cells.reachable(), [&](point at) { return model.cells[at].empty(); }));
}

TEST_CASE_TEMPLATE("the engine plays as the plain model does, and leaves no reachable cell empty", Backend,
                   EVERY_BACKEND) {
    int turns = 0;
    for (int number = 0; number < 2400; ++number) {
        CAPTURE(number);
        basic_game<Backend> real = random_levels::game_number<Backend>(number);
        array_game model(real);
        random_generator random(static_cast<std::uint64_t>(number));
        check_full(model);
        for (int turn = 0; turn < 6 && !real.over(); ++turn, ++turns) {
            CAPTURE(turn);
            if (turn % 3 == number / 48 % 3) check_legal_moves(real, model);
            check_turn(real, model, random_levels::any_move(real, random));
            check_full(model);
        }
    }
    CHECK(turns > 10'000);
}

TEST_CASE("the random levels have every strategy in every size class") {
    std::set<std::pair<std::string, int>> seen;
    for (int number = 0; number < 2400; ++number) {
        const game real = random_levels::game_number(number);
        const int side = std::max(real.width(), real.height());
        if (side <= 10 || side > 12) seen.emplace(real.fill(), (side > 12 ? 1 : 0) + (side > 16 ? 1 : 0));
    }
    CHECK(seen.size() == 6 * 3);
}

TEST_CASE("a start has a move, and no random item of it is in a match") {
    for (int number = 0; number < 480; ++number) {
        const game real = random_levels::game_number(number);
        array_game model(real);
        CHECK(model.count_moves() > 0);
        if (real.level().mode == mode::tap || !real.level().spawns.empty()) continue;
        const auto written = [](const std::string& row) { return row.find_first_of("012") != std::string::npos; };
        if (std::ranges::any_of(real.level().grid, written)) continue;
        CHECK(std::ranges::none_of(model.cells.reading, [&](point at) { return model.in_run(at); }));
    }
}

} // namespace model_test
