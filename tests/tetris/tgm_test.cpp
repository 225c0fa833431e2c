// The arcade rules.
#include "tetris/plain_placements.hpp"

namespace tgm_test {
using namespace testing;

/// Where a clockwise turn takes a piece whose centre is at 4,1: its new column, or -1 if it cannot turn.
int column_after_turn(piece which, orientation facing, const std::string& rows) {
    const auto turned = must(parse_field<tgm>(rows)).field().turned({which, facing, {4, 1}}, turn::clockwise);
    return turned ? turned->location.center.x : -1;
}

TEST_CASE("all but I rest on the bottom of their box, and J, L and T spawn flat side up") {
    for (const piece_definition& each : tgm.pieces) {
        for (const shape& form : each.shapes) CHECK((each.letter == 'I' || form.corner.y == -1));
    }
    for (const piece which : {piece::j, piece::l, piece::t}) CHECK(tgm.pieces[which].shapes[0].row_bits(1) == 7);
}

TEST_CASE("a blocked turn tries right and then left, but not for I, nor if the centre column blocks first") {
    CHECK(column_after_turn(piece::l, orientation::north, "___X______/__________/__________") == 5);
    CHECK(column_after_turn(piece::t, orientation::east, "__________/__________/_____X____") == 3);
    CHECK(column_after_turn(piece::i, orientation::north, "_____X____/__________/__________") == -1);
    CHECK(column_after_turn(piece::t, orientation::north, "____X_____/__________/__________") == -1);
    CHECK(column_after_turn(piece::l, orientation::north, "__________/__________/____X_____") == -1);
    CHECK(column_after_turn(piece::l, orientation::north, "___X______/__________/____X_____") == 5);
    CHECK(column_after_turn(piece::j, orientation::north, "____X_____/__________/___X______") == -1);
    CHECK(column_after_turn(piece::s, orientation::north, "___X______/__________/__________") == 5);
}

TEST_CASE("a soft drop locks on landing, and the delays are 41 and 30 ticks") {
    tgm_game played = game_under<tgm>("IT", "X_________/XXX____XXX");
    played.press(key::soft_drop);
    CHECK(ticks_until_lock(played) == 18);
    CHECK(ticks_that_move(played, 72) == std::vector{71, 72});
    CHECK(played.level() == 2);
    CHECK(played.score() == 19 + 1);
}

TEST_CASE("at 20G a piece lands as it spawns, and only falling restarts its 30 ticks") {
    tgm_game played = game_under<tgm>("OO", "-", tgm.settings.with(&settings::level, 500));
    CHECK(ticks_until_lock(played) == 30);
    wait(played, 30);
    CHECK(played.current().center == point{4, 3});
    wait(played, 20);
    played.tap(key::right);
    tgm_game stayed = played;
    CHECK(ticks_until_lock(stayed) == 10);
    played.tap(key::right);
    CHECK(ticks_until_lock(played) == 30);
}

TEST_CASE("auto-repeat starts after 15 ticks, and goes every tick") {
    tgm_game played = game_under<tgm>("T");
    played.press(key::right);
    CHECK(ticks_that_move(played, 20) == std::vector{15, 16, 17});
}

TEST_CASE("an early turn does not kick") {
    for (const std::string top : {"__________/", "___X______/"}) {
        tgm_game played = game_under<tgm>("OS", top + tower("__________", 20));
        lock_at(played, "O:north:0,1");
        played.press(key::clockwise);
        wait(played, 30);
        CHECK(played.current() == location{piece::s, top[3] == 'X' ? orientation::north : orientation::east, {4, 19}});
    }
}

TEST_CASE("pieces raise the level except at x99 and 998, and rows finish the game at 999") {
    for (const auto& [start, later] : {std::pair{97, 99}, {100, 103}, {996, 998}}) {
        tgm_game played = game_under<tgm>("OOOI", "XXXXXX____", tgm.settings.with(&settings::level, start));
        for (const char* move : {"O:north:0,2", "O:north:2,2", "O:north:4,2"}) lock_at(played, move);
        wait(played, 30);
        CHECK(played.level() == later);
        lock_at(played, "I:north:7,0");
        CHECK(played.level() == later + 1);
        CHECK((played.state() == game_state::finished) == (later == 998));
    }
    const auto gravity = [](int level) { return tgm.settings.at_level(tgm.settings.gravity, level) / 256; };
    CHECK(std::vector{gravity(0), gravity(199), gravity(200), gravity(251), gravity(499), gravity(500)} ==
          std::vector{4, 144, 4, 256, 768, 5120});
}

TEST_CASE("points grow with the level, the drop, the combo and a perfect clear") {
    streak chain;
    CHECK(score_lock(tgm.settings.scoring, {.lines = 4, .rows_dropped = 3}, 100, chain).points == (26 + 3) * 4 * 7);
    CHECK(score_lock(tgm.settings.scoring, {.lines = 2, .perfect_clear = true}, 105, chain).points == 26 * 2 * 9 * 4);
    CHECK(score_lock(tgm.settings.scoring, {}, 105, chain).points == 0);
    CHECK(score_lock(tgm.settings.scoring, {.lines = 1}, 107, chain).points == 27);
}

TEST_CASE("the first piece is never S, Z or O, and four draws avoid the last four") {
    for (std::uint64_t seed = 0; seed < 200; ++seed)
        CHECK(to_text(tgm, deal(tgm, seed, 1)).find_first_of("SZO") == std::string::npos);
    const std::vector<piece> queue = deal(tgm, 1, 20'000);
    int recent = 0;
    for (auto next = queue.begin() + 4; next != queue.end(); ++next)
        recent += std::count(next - 4, next, *next) > 0 ? 1 : 0;
    CHECK((recent > 1700 && recent < 2133)); // at most (4/7)^4 of them
    CHECK(to_text(tgm, deal(tgm, 1, 14)) == "");
}

} // namespace tgm_test
