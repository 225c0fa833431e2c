// Versus: garbage, and the league's attack.
#include "tetris/plain_placements.hpp"

namespace league_test {
using namespace testing;

std::vector<int> holes_of(const game& played, int rows) {
    std::vector<int> holes;
    for (int y = rows - 1; y >= 0; --y) holes.push_back(std::countr_one(played.field().cells().row_bits(y)));
    return holes;
}

spin spin_named(const std::string& name) {
    if (name == "none") return spin::none;
    return name == "mini" ? spin::mini : spin::full;
}

TEST_CASE("attack is that of halp1/triangle, under today's rule and the earlier one") {
    for (const auto& row : read_table(data_path("attack.tsv"))) {
        scoring table = league.settings.scoring;
        table.back_to_back_grows = row[0] == "yes";
        const line_clear cleared{std::stoi(row[1]), spin_named(row[2])};
        const int before = std::stoi(row[3]);
        std::string attacks;
        for (int combo = 0; combo <= 20; ++combo) {
            streak chain{combo, before > 0, std::max(before - 1, 0)};
            attacks += (combo > 0 ? "," : "") + std::to_string(score_lock(table, cleared, 1, chain).attack);
        }
        CHECK_MESSAGE(attacks == row[4], row[0], " ", row[1], " ", row[2], " ", row[3]);
    }
}

TEST_CASE("a surge, a perfect clear and cleared garbage add attack that is not multiplied") {
    const auto attacks = [](line_clear cleared, int chain_length, int combo = 0) {
        streak chain{combo, chain_length > 0, std::max(chain_length - 1, 0)};
        return score_lock(league.settings.scoring, cleared, 1, chain).attacks();
    };
    CHECK(attacks({2}, 4) == attack_list{1});
    CHECK(attacks({1}, 5) == attack_list{1, 1, 2});
    CHECK(attacks({3}, 9, 4) == attack_list{3, 3, 2, 4});
    CHECK(attacks({0}, 9).empty());
    CHECK(attacks({2, spin::none, true}, 9, 4) == attack_list{4, 5});
    CHECK(attacks({.lines = 4, .garbage = true}, 0, 4) == attack_list{9});
    CHECK(attacks({.lines = 3, .garbage = true}, 0) == attack_list{2});

    streak chain;
    score_lock(league.settings.scoring, {4, spin::none, true}, 1, chain);
    score_lock(league.settings.scoring, {1, spin::none, true}, 1, chain);
    CHECK(chain == streak{.combo = 2, .back_to_back = true, .back_to_backs = 1});
}

TEST_CASE("incoming rows cancel a lock's attacks from the first") {
    league_game played =
        league_game::starting_from({.field = must(parse_field<league>("X_________/XXX____XXX")).field(),
                                    .queue = {piece::i},
                                    .streak = {.back_to_back = true, .back_to_backs = 8},
                                    .incoming_garbage = 4});
    CHECK(lock_at(played, "I:north:4,0").attacks_sent() == attack_list{2, 2});
}

TEST_CASE("garbage waits 20 ticks, and has the hole that its sender chose") {
    league_game played = game_under<league>("OOO");
    played.receive_garbage(2, 7);
    wait(played, 19);
    CHECK((played.incoming_garbage() == 2 && played.ready_garbage() == 0));
    CHECK(lock_at(played, "O:north:0,0").garbage_risen == 0);
    played.receive_garbage(1);
    played.tick();
    CHECK(lock_at(played, "O:north:2,0").garbage_risen == 2);
    CHECK(to_text(played.painted_field()) == "OOOO______/OOOO______/XXXXXXX_XX/XXXXXXX_XX");
}

TEST_CASE("the hole moves with the chances given, and waiting garbage has a limit") {
    const auto changes = [](int within, int between, int rows_each) {
        int changed = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            game played(seed, {.garbage_per_lock = 11,
                               .garbage_limit = 11,
                               .hole_change_within = within,
                               .hole_change_between = between});
            for (int i = 0; i < 20; ++i) played.receive_garbage(rows_each);
            played.tap(key::hard_drop);
            REQUIRE(played.incoming_garbage() == 0);
            const std::vector<int> holes = holes_of(played, 11);
            for (std::size_t i = 1; i < holes.size(); ++i) changed += holes[i] != holes[i - 1] ? 1 : 0;
        }
        return changed;
    };
    CHECK(changes(0, 100, 11) == 0);
    CHECK(changes(100, 0, 11) == 1000);
    CHECK(std::abs(changes(30, 0, 11) - 300) < 50);
    CHECK(changes(100, 0, 1) == 0);
    CHECK(std::abs(changes(0, 50, 1) - 450) < 50);
}

TEST_CASE("a league piece spawns above the field, falls slowly, and never locks out") {
    league_game played = game_under<league>("OO", tower("XXXXXXXXX_", 20));
    CHECK(played.current().center == point{4, 21});
    CHECK(ticks_that_move(played, 50) == std::vector{50});
    lock_at(played, "O:north:0,20");
    CHECK(played.state() == game_state::playing);
}

TEST_CASE("a T that cannot move has a mini spin, though no corner is solid") {
    const auto well = must(parse_field<league>("____X_____/__________/__X___X___/__________")).field();
    CHECK(well.turned({piece::t, orientation::east, {4, 1}}, turn::counterclockwise).value_or(placement{}).spin ==
          spin::mini);
    CHECK(well.turned({piece::t, orientation::east, {4, 1}}, turn::counterclockwise,
                      league.with_spins(spin_rule::all)) == placement{{piece::t, orientation::north, {4, 1}}});
}

} // namespace league_test
