// Queue patterns, and the perfect-clear solver against solution-finder's answers.
#include "tetris/plain_placements.hpp"

#include <cellfall/tetris/perfect_clear.hpp>

namespace perfect_clear_test {
using namespace testing;

std::string times(const std::string& row, int count) {
    std::string rows;
    for (int i = 0; i < count; ++i) rows += row + "/";
    return rows;
}

/// "solved of total", and the number of solutions. Each is played in a real game.
template <const rules& Rules = guideline>
std::pair<std::string, std::size_t> solve(const std::string& rows, const std::string& pattern,
                                          const clear_options& options = {}) {
    auto start = must(parse_field<Rules>(rows));
    auto solver = must(clear_solver<Rules>::create(start.field(), must(parse_pattern(Rules, pattern)), options));
    while (!solver.finished()) solver.advance({.nodes = 3000});
    const int already = start.clear_full_rows();
    const auto solutions = solver.solutions();
    CHECK(solutions.empty() == (solver.solved() == 0));
    for (const auto& each : solutions) {
        basic_game<Rules> played(randomizer(each.queue), {.hold = options.hold}, start);
        must(play(played, each.placements));
        CHECK((played.field().cells().none() && played.lines() + already == options.lines));
        CHECK(each.tiling.field().cells().count() == 10 * played.lines());
    }
    return {cellfall::text_tools::join(solver.solved(), " of ", solver.total()), solutions.size()};
}

TEST_CASE("the shares of queues are solution-finder's") {
    const std::string opener = "XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X";
    CHECK(solve(opener, "*p4").first == "514 of 840");
    CHECK(solve(opener, "*p3").first == "66 of 210");
    const kick_rules kickless(guideline.with_rotation(no_kicks));
    CHECK(solve(opener, "*p4", {.kicks = &kickless}).first == "346 of 840");
    CHECK(solve(times("XXXXXX____", 4), "*p4", {.movement = movement::hard_drop}).first == "314 of 840");
    CHECK(solve("_________X/____X___XX/____XXXXXX/____XXXXXX", "*p7", {.threads = 3}).first == "5028 of 5040");
    CHECK(solve("_______XXX/________XX/XX____XXXX/XX_____XXX", "*!").first == "4374 of 5040");
    CHECK(solve(times("XXXXXXXX__", 2), "OSSSSSS").first == "0 of 1");
    CHECK(solve(times("XXXXXXXX__", 2), "OIIIIO").first == "1 of 1");
    CHECK(solve("-", "I,T,O,*p7,L", {.goal = clear_goal::one}).second == 1);
}

TEST_CASE("so are the numbers of tilings") {
    CHECK(solve(times("XXXXXX____", 4), "*p7", {.goal = clear_goal::tilings, .threads = 2}).second == 135);
    CHECK(solve(times("XXXX______", 4), "*p7", {.hold = false, .goal = clear_goal::tilings}).second == 245);
    CHECK(solve(times("XXXXXX____", 4), "JJJJ", {.goal = clear_goal::tilings}).second == 3);
    CHECK(solve("-", "JZOSLIIJSOZ", {.goal = clear_goal::tilings}).second == 71);
}

TEST_CASE("full rows count among the rows, and long queues are no different") {
    CHECK(solve("XXXXXX____/XXXXXXXXXX", "TI", {.lines = 2}).first == "1 of 1");
    CHECK(solve("XXXXXXXXXX", "T", {.lines = 1}).first == "1 of 1");
    CHECK(solve("-", std::string(20, 'O'), {.lines = 8}).first == "1 of 1");
}

#ifdef CELLFALL_CASES_DIR
TEST_CASE("every case of solution-finder's test data") {
    for (const auto& row : read_table(CELLFALL_CASES_DIR "/perfect-clear/percent.tsv")) {
        INFO(row[2], " on ", row[5]);
        CHECK(solve(row[5], row[2], {.lines = std::stoi(row[1]), .hold = row[0] == "yes"}).first ==
              row[3] + " of " + row[4]);
    }
}
#endif

TEST_CASE("a problem that makes no sense is refused") {
    const auto refusal = [](const std::string& rows, const std::string& pattern, int lines) {
        return message_of(find_perfect_clears(must(parse_field<guideline>(rows)).field(),
                                              must(parse_pattern(guideline, pattern)), {.lines = lines}));
    };
    CHECK(refusal("X_________", "*p7", 2) == "the field: has 19 empty cells to fill, which is not a multiple of 4");
    CHECK(refusal("-", "*p4", 2) == "the queue: has 4 pieces, and the field needs 5");
    CHECK(refusal("X_________/X_________", "*p4", 1) == "the field: is 2 rows high, above the 1 to clear");
    CHECK(refusal("-", "T", 9) == "lines: is 9, and must be from 1 to 8");
}

TEST_CASE("patterns expand to their distinct queues") {
    const auto size_of = [](const char* pattern) { return must(parse_pattern(guideline, pattern)).size(); };
    CHECK(size_of("t, [szl] [^T]*") == 3 * 6 * 7);
    CHECK(size_of("[S,Z,L]p2 [IO]!") == 12);
    CHECK(size_of("T*; *T;") == 13);
    CHECK(to_text(guideline, must(parse_pattern(guideline, "T[LI]!"))[0]) == "TIL");
}

TEST_CASE("a bad pattern is refused with the place and the cause") {
    const auto refusal = [](std::string_view pattern) { return message_of(parse_pattern(guideline, pattern)); };
    CHECK(refusal("T,[SZS]") == "character 6: 'S' is in the brackets twice");
    CHECK(refusal("[SZ]p3") == "character 5: a draw from these takes p1 to p2");
    CHECK(refusal("[SZ") == "character 3: a [ has no ]");
    CHECK(refusal("Tp2").starts_with("character 2: 'p' is not a piece"));
    CHECK(refusal("TI;O") == "pattern 2: has 1 pieces, and the first has 2");
    CHECK(refusal("*!,*!") == "the pattern: makes 25401600 queues, and the limit is 10000000");
    CHECK(refusal("********" + std::string(32, 'T')) ==
          "the pattern: makes 230592040 pieces in all, and the limit is 200000000");
    CHECK(refusal(" ") == "the pattern: is empty");
}

} // namespace perfect_clear_test
