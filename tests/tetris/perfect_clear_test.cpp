// The perfect-clear solver against solution-finder's answers.
#include "tetris/plain_placements.hpp"

#include <cellfall/tetris/kick_file.hpp>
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

TEST_CASE("a pattern is limited only in the pieces that matter") {
    const field well = must(parse_field<guideline>(times("XXXXXX____", 4))).field();
    const auto share = [&](const std::string& pattern) {
        const auto solver = must(find_perfect_clears(well, must(queue_pattern::parse(guideline, pattern))));
        return cellfall::text_tools::join(solver.solved(), " of ", solver.total());
    };
    CHECK(share("*p7,*p5") == "8951040 of 12700800");
    CHECK(share("*!,*!,*!") == "90226483200 of 128024064000");
    CHECK(share(std::string(5000, 'J')) == "1 of 1");
    CHECK(message_of(find_perfect_clears(field(), must(queue_pattern::parse(guideline, "*!*!*!")), {.lines = 6})) ==
          "the pattern: makes 1066867200 queues of the 16 pieces that matter, and the limit is 10000000");
}

TEST_CASE("a piece may start in the hold") {
    const field gap = must(parse_field<guideline>(times("XXXXXXXX__", 4))).field();
    const auto solver = [&](const char* pattern, const clear_options& options) {
        return find_perfect_clears(gap, must(queue_pattern::parse(guideline, pattern)), options);
    };
    CHECK(must(solver("*", {.held = piece::o})).solved() == 1);
    CHECK(must(solver("#Q=[O](S)O", {})).solved() == 1);
    CHECK(must(solver("#Q=[O](S)O", {.held = piece::z})).solved() == 0);
    CHECK(message_of(solver("OO", {.hold = false, .held = piece::o})) ==
          "the held piece: cannot be played without the hold");
    CHECK(message_of(solver("OO", {.held = piece::surprise})) == "the held piece: is not one of the rules' pieces");
}

TEST_CASE("an unfinished search counts the queues of the tilings that it has") {
    for (const auto& [pattern, lines] : {std::pair{"TIOLJSZTIOLJSZTI", 6}, std::pair{"I,T,O,*p7,L", 4}}) {
        auto solver = must(clear_solver<guideline>::create(field(), must(parse_pattern(guideline, pattern)),
                                                           {.lines = lines, .goal = clear_goal::tilings}));
        while (solver.solution_count() < 2) solver.advance({.nodes = 500});
        queue_set shown = solver.queues_of(0);
        for (std::size_t i = 1; i < solver.solution_count(); ++i) shown = shown | solver.queues_of(i);
        CHECK((!solver.finished() && solver.solved() == shown.count() && solver.failing().count() == 0));
        minimal_solver fewest = solver.minimal();
        fewest.advance({});
        CHECK((fewest.finished() && !fewest.proved()));
    }
}

/// Against a row of paths.tsv: the answers that both goals give.
void check_queues(const clear_solver<guideline>& solver, const std::vector<std::string>& row) {
    CHECK((std::to_string(solver.solved()) == row[3] && std::to_string(solver.total()) == row[4]));
    std::string saves;
    for (const piece each : must(parse_queue(guideline, "IJLOSTZ")))
        saves += cellfall::text_tools::join(saves.empty() ? "" : ",", solver.saving(each).count());
    CHECK(saves == (row[7] == "-" ? "0,0,0,0,0,0,0" : row[7]));
    std::string first_failing;
    solver.failing().for_each([&](std::span<const piece> queue) {
        first_failing = to_text(guideline, queue);
        return false;
    });
    CHECK(first_failing == row[8]);
    CHECK(solver.failing().count() + solver.solved() == solver.total());
}

TEST_CASE("tilings, minimal sets, saves and failing queues are solution-finder's and CBC's") {
    for (const auto& row : read_table(data_path("paths.tsv"))) {
        INFO(row[1], " ", row[2], " on ", row[9]);
        std::string file = row[1] == "league" ? data_path("league.properties") : "";
#ifdef CELLFALL_CASES_DIR
        if (row[1] != "srs") file = CELLFALL_CASES_DIR "/kicks/" + row[1] + ".properties";
#endif
        if (row[1] != "srs" && file.empty()) continue;
        const kick_rules kicks =
            file.empty() ? kick_rules() : kick_rules(must(parse_kicks(guideline, read_file(file))));
        const auto solver_for = [&](clear_goal goal) {
            return must(find_perfect_clears(must(parse_field<guideline>(row[9])).field(),
                                            must(queue_pattern::parse(guideline, row[2])),
                                            {.hold = row[0] == "yes", .goal = goal, .kicks = &kicks, .saves = true}));
        };
        check_queues(solver_for(clear_goal::count), row);
        const auto solver = solver_for(clear_goal::tilings);
        check_queues(solver, row);
        CHECK(std::to_string(solver.solution_count()) == row[5]);
        minimal_solver fewest = solver.minimal();
        for (const bool searched : {false, true}) {
            if (searched) fewest.advance({});
            queue_set left = solver.solvable();
            for (const std::size_t number : fewest.best()) left = left & ~solver.queues_of(number);
            CHECK((left.count() == 0 && fewest.proved() == searched));
        }
        CHECK(std::to_string(fewest.best().size()) == row[6]);
    }
}

} // namespace perfect_clear_test
