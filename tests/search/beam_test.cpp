// The beam search, on a puzzle small enough to solve exactly.
#include "support/testing.hpp"

#include <cellfall/search/beam.hpp>

#include <map>
#include <set>

namespace beam_test {
using namespace cellfall;

/// A walk on a ring of 997 places, each of which pays differently at each step. Many walks meet, and some places kill.
struct ring_walk {
    using move = int;

    struct state {
        int place = 0;
        std::int64_t pay = 0;
    };

    int steps = 30;
    int deadly_percent = 0;

    static std::uint64_t luck(int place, int depth) {
        return mix_bits(static_cast<std::uint64_t>(place * 1000 + depth));
    }

    static state apply(const state& from, move step, int depth) {
        const int place = (from.place * 5 + step) % 997;
        return {place, from.pay + static_cast<std::int64_t>(luck(place, depth) % 50)};
    }

    void expand(std::span<const state> states, int depth, search::candidates<move>& out) const {
        for (std::size_t i = 0; i < states.size() && depth < steps; ++i) {
            for (move step = 0; step < 4; ++step) {
                const state next = apply(states[i], step, depth);
                if (static_cast<int>(luck(next.place, depth) / 50 % 100) < (depth == 20 ? deadly_percent : 0)) continue;
                if (out.wants(next.pay)) out.add(i, step, next.pay, static_cast<std::uint64_t>(next.place));
            }
        }
    }

    static std::int64_t value(const state& reached, int /*depth*/) { return reached.pay; }
};

std::int64_t best_by_dynamic_programming(int steps) {
    std::map<int, std::int64_t> best{{0, 0}};
    for (int depth = 0; depth < steps; ++depth) {
        std::map<int, std::int64_t> next;
        for (const auto& [place, pay] : best) {
            for (int step = 0; step < 4; ++step) {
                const auto reached = ring_walk::apply({place, pay}, step, depth);
                next[reached.place] = std::max(next[reached.place], reached.pay);
            }
        }
        best = next;
    }
    return std::ranges::max_element(best, {}, [](const auto& entry) { return entry.second; })->second;
}

TEST_CASE("it widens until every state fits, which takes merging duplicates, and is then exact") {
    search::beam_search beam(ring_walk{}, {});
    beam.advance({});
    CHECK(beam.width() == 1024);
    CHECK(beam.best_value() == best_by_dynamic_programming(30));
    ring_walk::state replayed;
    for (int depth = 0; const int step : beam.best_moves()) replayed = ring_walk::apply(replayed, step, depth++);
    CHECK(replayed.pay == beam.best_value());
}

TEST_CASE("one width gives one answer, on any threads and in any slices") {
    search::beam_search whole(ring_walk{.steps = 300}, {}, {.width = 300});
    whole.advance({});
    for (const int threads : {1, 2, 5}) {
        search::beam_search sliced(ring_walk{.steps = 300}, {}, {.width = 300, .threads = threads});
        while (!sliced.finished()) sliced.advance({.nodes = threads == 1 ? 100U : 50'000U});
        CHECK(sliced.best_moves() == whole.best_moves());
        CHECK(sliced.nodes() == whole.nodes());
    }
}

TEST_CASE("when the whole beam dies, a wider one follows") {
    const ring_walk narrow_gate{.deadly_percent = 99};
    search::beam_search fixed(narrow_gate, {}, {.width = 2});
    fixed.advance({});
    CHECK(fixed.best_moves().size() == 20);
    search::beam_search widening(narrow_gate, {});
    widening.advance({});
    CHECK(widening.best_moves().size() == 30);
}

TEST_CASE("the trail of moves follows the width, not the states seen") {
    search::detail::trail<int> trail;
    random_generator random(1);
    const search::detail::meter no_time({.time = search::seconds(0)}, 0);
    for (int depth = 0; depth < 5000; ++depth) {
        trail.begin_layer(100);
        for (int i = 0; i < 100; ++i)
            trail.extend(depth == 0 ? 0 : static_cast<std::uint32_t>(random.below(50)), depth);
        while (trail.overgrown()) trail.prune(no_time);
    }
    CHECK(trail.size() < 20'000);
    CHECK(trail.moves_to(5000, 7)[1234] == 1234);
}

/// A tree with many twins and few ranks, whose kept states are written down.
struct crowded_tree {
    using move = int;
    using state = std::uint64_t;

    std::vector<state>* kept;

    static state apply(state from, move step, int /*depth*/) {
        return mix_bits(from * 8 + static_cast<state>(step)) % 90'001;
    }
    static std::int64_t rank_of(state reached) { return static_cast<std::int64_t>(reached % 7); }

    static void expand(std::span<const state> states, int depth, search::candidates<move>& out) {
        for (std::size_t i = 0; i < states.size() && depth < 8; ++i) {
            for (move step = 0; step < 8; ++step) {
                const state next = apply(states[i], step, depth);
                if (out.wants(rank_of(next))) out.add(i, step, rank_of(next), next);
            }
        }
    }

    [[nodiscard]] std::int64_t value(state reached, int /*depth*/) const {
        kept->push_back(reached);
        return 0;
    }
};

TEST_CASE("a wide beam keeps what sorting all the children would, and a short slice does only a part of a depth") {
    constexpr std::size_t width = 40'000;
    std::vector<std::uint64_t> expected{1};
    std::vector<std::uint64_t> level{1};
    for (int depth = 0; depth < 8; ++depth) {
        std::set<std::pair<std::int64_t, std::uint64_t>> children;
        for (const std::uint64_t parent : std::exchange(level, {})) {
            for (int step = 0; step < 8; ++step) {
                const std::uint64_t next = crowded_tree::apply(parent, step, depth);
                children.emplace(-crowded_tree::rank_of(next), next);
            }
        }
        for (auto next = children.begin(); next != children.end() && level.size() < width; ++next)
            level.push_back(next->second);
        expected.insert(expected.end(), level.begin(), level.end());
    }
    REQUIRE(level.size() == width);

    std::vector<std::uint64_t> kept;
    search::beam_search beam(crowded_tree{&kept}, 1, {.width = width, .threads = 3});
    std::size_t most_in_a_slice = 0;
    while (!beam.finished()) {
        const std::size_t before = kept.size();
        beam.advance({.time = search::seconds(0.00002)});
        most_in_a_slice = std::max(most_in_a_slice, kept.size() - before);
    }
    CHECK((kept == expected));
    CHECK(most_in_a_slice < width / 2);
}

} // namespace beam_test
