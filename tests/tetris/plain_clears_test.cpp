// The perfect-clear solver against a plain twin that plays every queue in every way.
#include "tetris/plain_placements.hpp"

#include <cellfall/tetris/perfect_clear.hpp>

#include <map>
#include <set>

namespace plain_clears_test {
using namespace testing;

/// A tiling is a piece's number and cells for each piece, in the starting rows.
using plain_tiling = std::set<std::vector<int>>;

struct plain_game {
    field stack;
    std::vector<int> rows; // the starting rows that are left
    std::string queue;
    plain_tiling tiling{};

    [[nodiscard]] plain_game after(const location& where) const {
        plain_game next = *this;
        std::vector<int> cells{static_cast<int>(where.piece)};
        for (const point cell : tetrominoes.cells(where))
            cells.push_back(10 * rows.at(static_cast<std::size_t>(cell.y)) + cell.x);
        next.tiling.insert(cells);
        const field::board full = (stack.cells() | field::cells_of(where)).full_rows();
        for (auto y = static_cast<int>(rows.size()); y-- > 0;) {
            if (full.test({0, y})) next.rows.erase(next.rows.begin() + y);
        }
        next.stack.lock(where);
        return next;
    }
};

/// Each tiling that a queue can play, with the rest of the queue.
void play_out(const plain_game& now, const clear_options& options, std::map<plain_tiling, std::string>& found) {
    if (now.rows.empty()) found[now.tiling] = now.queue;
    for (std::size_t i = 0; !now.rows.empty() && i < now.queue.size() && i < (options.hold ? 2U : 1U); ++i) {
        for (const placement move :
             placements(now.stack, *tetrominoes.find(now.queue[i]), {options.movement, options.kicks})) {
            if (field::cells_of(move.location).used_height() > std::ssize(now.rows)) continue;
            plain_game next = now.after(move.location);
            next.queue.erase(i, 1);
            play_out(next, options, found);
        }
    }
}

struct answers {
    std::map<plain_tiling, std::uint64_t> tilings;
    std::map<char, std::uint64_t> saves;
    std::set<std::string> failing;
    std::uint64_t solved = 0;
};

answers plain_answers(plain_game start, const queue_list& queues, const clear_options& options) {
    const std::size_t pieces = (10 * start.rows.size() - static_cast<std::size_t>(start.stack.cells().count())) / 4;
    const std::string held = options.held ? to_text(guideline, std::array{*options.held}) : "";
    answers all;
    std::map<std::string, std::map<plain_tiling, std::string>> known;
    for (std::size_t i = 0; i < queues.size(); ++i) {
        start.queue = (held + to_text(guideline, queues[i])).substr(0, pieces + 1);
        if (!known.contains(start.queue)) play_out(start, options, known[start.queue]);
        std::set<char> saved;
        for (const auto& [tiling, rest] : known[start.queue]) {
            ++all.tilings[tiling];
            saved.insert(rest.begin(), rest.end());
        }
        for (const char letter : saved) ++all.saves[letter];
        all.solved += known[start.queue].empty() ? 0U : 1U;
        if (known[start.queue].empty()) all.failing.insert(start.queue.substr(held.size()));
    }
    return all;
}

answers answers_of(const clear_solver<guideline>& solver, const plain_game& start) {
    answers all;
    all.solved = solver.solved();
    for (const auto& each : solver.solutions()) {
        plain_game now = start;
        for (const placement& move : each.placements) now = now.after(move.location);
        all.tilings[now.tiling] += each.queues;
    }
    for (const char letter : std::string_view("IJLOSTZ")) {
        if (const std::uint64_t count = solver.saving(*tetrominoes.find(letter)).count(); count > 0)
            all.saves[letter] = count;
    }
    solver.failing().for_each(
        [&](std::span<const piece> queue) { return all.failing.insert(to_text(guideline, queue)).second; });
    return all;
}

/// Three or four rows with room for three pieces at the right, here and there under a roof.
plain_game random_start(random_generator& random) {
    const int rows = 3 + random.below(2);
    field::board cells = field::board::rectangle({}, 10, rows);
    for (int i = 0; i < 12;) {
        const int y = i < rows ? i : random.below(rows);
        const int gap = 10 - cellfall::count_bits(cells.row_bits(y));
        if (gap == 6) continue;
        cells.set({9 - gap, y}, false);
        ++i;
    }
    plain_game start{field(cells), {0, 1, 2, 3}, ""};
    start.rows.resize(static_cast<std::size_t>(rows));
    return start;
}

TEST_CASE("tilings, their queues, saves and failing queues are those of playing every queue") {
    random_generator random(16);
    const std::array<std::string, 4> patterns{"[JLT]p2,*p2,[IO];J,[LTO]!,S;JLT**", "[TLJ]!", "[IJLO]p3,[ST],*", "JLJT"};
    std::size_t tilings = 0;
    for (std::size_t round = 0; round < 48; ++round) {
        const plain_game start = random_start(random);
        const kick_rules kicks =
            round % 5 > 0 ? kick_rules() : kick_rules(guideline.with_rotation(random_kicks(guideline, random, 2)));
        clear_options options{.lines = static_cast<int>(start.rows.size()),
                              .hold = round % 3 > 0,
                              .movement = round % 7 > 0 ? movement::any : movement::hard_drop,
                              .threads = round % 11 == 0 ? 3 : 1,
                              .kicks = &kicks,
                              .saves = true};
        if (round % 3 == 2) options.held = static_cast<piece>(random.below(7));
        const std::string& pattern = patterns.at(round % 4);
        INFO(round, ": ", pattern, " on ", to_text(start.stack));
        const answers expected = plain_answers(start, must(parse_pattern(guideline, pattern)), options);
        tilings += expected.tilings.size();
        for (const clear_goal goal : {clear_goal::count, clear_goal::tilings}) {
            options.goal = goal;
            const answers found = answers_of(
                must(find_perfect_clears(start.stack, must(queue_pattern::parse(guideline, pattern)), options)), start);
            CHECK((found.solved == expected.solved && found.saves == expected.saves &&
                   found.failing == expected.failing));
            CHECK((goal == clear_goal::count || found.tilings == expected.tilings));
        }
    }
    CHECK(tilings > 50);
}

TEST_CASE("the walk by cells and the walk by playing meet the same tilings") {
    // Without a hold, one queue of seven pieces is played, and four are looked up in the cells' tilings.
    const field stack = must(parse_field<guideline>("XXX_______/XXX_______/XXX_______/XXX_______")).field();
    const auto solver_for = [&](const char* pattern) {
        return must(find_perfect_clears(stack, must(parse_pattern(guideline, pattern)),
                                        {.hold = false, .goal = clear_goal::tilings}));
    };
    const auto played = solver_for("LJTOLJT");
    const auto walked = solver_for("LJTOLJT;SSSSSS[SZO]");
    std::multiset<std::string> first;
    std::multiset<std::string> second;
    for (const auto& each : played.solutions()) first.insert(to_text(each.tiling));
    for (const auto& each : walked.solutions()) second.insert(to_text(each.tiling));
    CHECK((first == second && first.size() > 10));
}

} // namespace plain_clears_test
