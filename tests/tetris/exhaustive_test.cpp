// The exhaustive solver against the original's answers, and against a plain recursion.
#include "tetris/plain_field.hpp"

#include <cellfall/tetris/exhaustive.hpp>

namespace exhaustive_test {
using namespace testing;

struct plain_search {
    std::vector<piece> queue;
    std::uint64_t nodes = 1;
    int best = 0;
    std::vector<drop> best_script{};
    std::vector<drop> script{};
    std::vector<std::pair<int, std::uint64_t>> records{}; // each score, and the moves before it

    void visit(const plain_field& field, int score) {
        if (script.size() == queue.size()) return;
        location start = field.game->spawn_of(queue[script.size()]);
        for (int turns = 0; turns < field.game->pieces[start.piece].shapes.size(); ++turns) {
            start.orientation = static_cast<orientation>(turns);
            if (!field.fits(start)) break;
            for (int shift = 0; field.fits(start.moved({shift, 0})); ++shift) make(field, score, start, {turns, shift});
            for (int shift = -1; field.fits(start.moved({shift, 0})); --shift)
                make(field, score, start, {turns, shift});
        }
    }

    void make(plain_field field, int score, location start, drop move) {
        score += (1 << field.lock(field.dropped(start.moved({move.shift, 0})))) - 1;
        if (score > best) records.emplace_back(score, nodes);
        ++nodes;
        script.push_back(move);
        if (score > best) best_script = script;
        best = std::max(best, score);
        visit(field, score);
        script.pop_back();
    }
};

template <const rules& Rules, backend Backend>
void check_against_plain_search() {
    random_generator random(5);
    int scoring_rounds = 0;
    for (int round = 0; round < 40; ++round) {
        const plain_field field = random_field(Rules, random, Rules.height);
        plain_search plain{deal(Rules, random.next(), round % 4)};
        plain.visit(field, 0);
        scoring_rounds += plain.best > 0 ? 1 : 0;
        exhaustive_solver<Rules, Backend> solver(field.as_field<Rules, Backend>(), plain.queue, 1 + round % 3);
        while (!solver.finished()) solver.advance({.nodes = 97});
        CHECK(solver.nodes() == plain.nodes);
        CHECK(solver.best().score == plain.best);
        CHECK(solver.best().script == plain.best_script);
    }
    CHECK(scoring_rounds > 0);
}

TEST_CASE_TEMPLATE("the solver agrees with a plain recursion on random fields", Backend, EVERY_BACKEND) {
    check_against_plain_search<classic, Backend>();
}

TEST_CASE("and for pentominoes in a 12-wide well") { check_against_plain_search<wide_classic, default_backend>(); }

TEST_CASE_TEMPLATE("after any budget, it has told just the records that a plain recursion has met", Backend,
                   EVERY_BACKEND) {
    random_generator random(6);
    std::size_t records = 0;
    for (int round = 0; round < 50; ++round) {
        const plain_field field = random_field(classic, random, classic.height);
        plain_search plain{deal(classic, random.next(), 3)};
        plain.visit(field, 0);
        records += plain.records.size();
        exhaustive_solver<classic, Backend> solver(field.as_field<classic, Backend>(), plain.queue);
        decltype(plain.records) told;
        solver.on_record(
            [&](const exhaustive_record& record) { told.emplace_back(record.score, record.nodes_before); });
        while (!solver.finished()) {
            const std::uint64_t slice = 1 + static_cast<std::uint64_t>(random.below(40));
            const std::uint64_t goal = std::min(solver.nodes() + slice, plain.nodes);
            solver.advance({.nodes = slice});
            REQUIRE(solver.nodes() == goal);
            const auto met = [&](const auto& record) { return record.second < goal; };
            REQUIRE(std::ssize(told) == std::ranges::count_if(plain.records, met));
        }
        CHECK(told == plain.records);
    }
    CHECK(records > 5);
}

TEST_CASE("the totals for one to six pieces are the original's") {
    for (const auto& row : read_table(data_path("classic/exhaustive.tsv"))) {
        if (sanitized && row[0] == "6") continue;
        exhaustive_solver<classic> solver({}, deal(classic, 12345, std::stoi(row[0])), 2);
        solver.advance({});
        CHECK(std::to_string(solver.nodes()) == row[1]);
        CHECK(std::to_string(solver.best().score) == row[2]);
    }
}

TEST_CASE("records come at the original's counts, and their scripts replay") {
    const auto expected = read_table(data_path("classic/records.tsv"));
    exhaustive_solver<classic> solver({}, deal(classic, 12345, 1000));
    std::size_t seen = 0;
    solver.on_record([&](const exhaustive_record& record) {
        CHECK(std::vector{std::to_string(record.score), std::to_string(record.nodes_before)} == expected.at(seen++));
        classic_game game(12345);
        must(play(game, record.script));
        CHECK(game.score() == record.score);
        CHECK(game.lines() == record.lines);
    });
    solver.advance({.nodes = 14'000'000});
    CHECK(solver.nodes() == 14'000'001);
    CHECK(seen == 19);
}

TEST_CASE("any number of threads finds the same script") {
    const auto solve = [](int threads) {
        exhaustive_solver<classic> solver({}, deal(classic, 12345, 5), threads);
        solver.advance({});
        return std::pair(solver.nodes(), solver.best().script);
    };
    for (const int threads : {2, 3, 8}) CHECK(solve(threads) == solve(1));
}

} // namespace exhaustive_test
