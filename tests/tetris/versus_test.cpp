// The referee, and the tuner that plays by it.
#include "tetris/rule_sets.hpp"

#include <cellfall/tetris/bot_tuner.hpp>
#include <cellfall/tetris/recording_text.hpp>
#include <cellfall/tetris/versus.hpp>

namespace versus_test {
using namespace testing;

versus_moves script(std::string_view text) { return must(parse_placements(guideline, text)); }

/// Both sides can clear four rows with their first piece.
template <const rules& Rules>
basic_situation<Rules> ready_to_attack() {
    return {.field = must(parse_field<Rules>("X_________/XXXXXXXXX_/XXXXXXXXX_/XXXXXXXXX_/XXXXXXXXX_")).field(),
            .queue = must(parse_queue(Rules, "IOO"))};
}

template <const rules& Rules>
versus_game<Rules> played_out(std::uint64_t number, std::uint64_t first_nodes, std::uint64_t second_nodes) {
    versus_game<Rules> game(3, number);
    const auto moves_of = [&](int side, std::uint64_t nodes) {
        const auto move = suggest(game.game(side), {nodes});
        return move ? std::vector{*move} : std::vector<placement>{};
    };
    while (!game.over() && game.rounds() < 150) game.play_round(moves_of(0, first_nodes), moves_of(1, second_nodes));
    return game;
}

TEST_CASE("an attack arrives at the end of its round, and rises after the next lock") {
    versus_game<league> game(1, 0, ready_to_attack<league>());
    game.play_round(script("I:east:9,2"), script("I:north:2,4"));
    CHECK((game.sent(0) == attack_list{5} && game.game(1).incoming_garbage() == 5 &&
           game.game(1).field().cells().used_height() == 5));
    game.play_round(script("O:north:2,0"), script("O:north:6,4"));
    CHECK((game.game(1).field().cells().used_height() == 11 && game.rounds() == 2 && !game.over()));
}

TEST_CASE("attacks of one round cross, and do not cancel") {
    versus_game<guideline> game(1, 0, ready_to_attack<guideline>());
    game.play_round(script("I:east:9,2"), script("I:east:9,2"));
    CHECK((game.game(0).incoming_garbage() == 4 && game.game(1).incoming_garbage() == 4));
}

TEST_CASE("the first legal move is played, and a side with none loses with a reason") {
    const versus_game<guideline> start(1, 0, ready_to_attack<guideline>());
    versus_game<guideline> game = start;
    game.play_round(script("T:north:4,9 I:north:4,9 I:east:9,2"), script("I:north:4,9"));
    CHECK((game.winner() == 0 && game.game(0).lines() == 4));
    CHECK(game.loss(1) == "no legal move: the I does not rest there");
    game = start;
    game.play_round(error{"", "it crashed"}, script(""));
    CHECK((game.over() && !game.winner() && game.loss(0) == "it crashed"));
}

TEST_CASE("the games of a pair are one game with the sides exchanged, and their recordings play again") {
    const auto one = played_out<guideline>(4, 3000, 100);
    const auto other = played_out<guideline>(5, 100, 3000);
    CHECK((one.winner() == 0 && other.winner() == 1));
    CHECK((one.game(0) == other.game(1) && one.game(1) == other.game(0) && one.tape(0).seed != one.tape(1).seed));
    CHECK(versus_game<guideline>(3, 6).tape(0).seed != one.tape(0).seed);
    for (const int side : {0, 1})
        CHECK(must(replay<guideline>(must(parse_recording(guideline, to_text(guideline, one.tape(side)))))) ==
              one.game(side));
}

TEST_CASE("a match can be played through a family's delays") {
    const auto game = played_out<tgm>(0, 2000, 1);
    CHECK((game.game(0).lines() > 10 && game.rounds() > 30));
    for (const int side : {0, 1}) CHECK(must(replay<tgm>(game.tape(side))) == game.game(side));
}

TEST_CASE("a tally's rate and interval are of the decided games") {
    versus_tally tally;
    for (int game = 0; game < 95; ++game) tally.add(game < 75 ? 0 : 1);
    for (int game = 0; game < 5; ++game) tally.add(std::nullopt);
    CHECK(tally == versus_tally{75, 20, 5});
    CHECK(tally.win_rate() == doctest::Approx(75.0 / 95));
    CHECK(tally.interval().low == doctest::Approx(0.6971).epsilon(0.001));
    CHECK(tally.interval().high == doctest::Approx(0.8594).epsilon(0.001));
}

TEST_CASE("the tuner mends a bad weight, the same way on any threads") {
    bot_tuning_options options{
        .start = {.holes = 3000}, .games = 64, .nodes = 1, .pieces = 60, .step_percent = 100, .rate_per_mille = 20};
    const auto tuned = [&] {
        bot_tuner<guideline> tuner(options);
        while (!tuner.finished()) tuner.advance({.time = search::seconds(0.01)});
        return tuner.weights();
    };
    const bot_weights found = tuned();
    CHECK(found.holes < 1500);
    options.threads = 3;
    CHECK(tuned() == found);
}

} // namespace versus_test
