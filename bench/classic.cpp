// The steps of classic Tetris, and its exhaustive search, on each back end and on an array of 16-bit rows.
#include "backends.hpp"
#include "row_array_tetris.hpp"

#include <cellfall/tetris/exhaustive.hpp>

namespace bench::classic_tetris {

using namespace cellfall;
using namespace cellfall::tetris;
using benchmark::DoNotOptimize;
using benchmark::State;

constexpr location falling = classic.spawn_of(piece::l);
constexpr int search_pieces = 5;
constexpr std::uint64_t search_moves = 11'703'073;

/// Two of its rows are full.
template <backend Backend>
basic_field<classic, Backend> stack() {
    return parse_field<classic, Backend>("XX______X_/XXXXXXXXXX/XXX_XXXX_X/XXXXXXXXXX/XXXXX_XXXX")->field();
}

row_array::well well_of(const classic_field& field) { return {to_walled_rows(field)}; }

/// Times step(a, b), with the inputs hidden from the optimiser.
template <std::copyable A, std::copyable B, std::invocable<A, B> Step>
void time_step(State& state, A a, B b, Step step) {
    const A* first = &a;
    const B* second = &b;
    for ([[maybe_unused]] auto round : state) {
        DoNotOptimize(first);
        DoNotOptimize(second);
        auto outcome = step(*first, *second);
        DoNotOptimize(&outcome);
    }
}

void finish_search(State& state, std::uint64_t moves, int best) {
    if (moves != search_moves || best != 1) state.SkipWithError("the search gave a wrong answer");
    state.counters["moves"] = {static_cast<double>(moves), benchmark::Counter::kIsIterationInvariantRate};
}

void add_bitboard_cases() {
    add_for_each_backend("classic/shift", []<backend Backend>(Backend, State& state) {
        time_step(state, stack<Backend>().cells(), 0,
                  [](const auto& cells, int) { return cells.template shifted<down + right>(); });
    });
    add_for_each_backend("classic/collision", []<backend Backend>(Backend, State& state) {
        time_step(state, stack<Backend>().cells(), stack<Backend>().cells_of(falling),
                  [](const auto& a, const auto& b) { return a.intersects(b); });
    });
    add_for_each_backend("classic/drop", []<backend Backend>(Backend, State& state) {
        time_step(state, stack<Backend>(), falling,
                  [](const auto& field, const location& where) { return field.dropped(where); });
    });
    add_for_each_backend("classic/clear", []<backend Backend>(Backend, State& state) {
        time_step(state, stack<Backend>().cells(), 0,
                  [](auto cells, int) { return std::pair(cells.clear_full_rows(), cells); });
    });
    add_for_each_backend("classic/search", []<backend Backend>(Backend, State& state) {
        for ([[maybe_unused]] auto round : state) {
            exhaustive_solver<classic, Backend> solver({}, deal(classic, 12345, search_pieces));
            solver.advance({});
            finish_search(state, solver.nodes(), solver.best().score);
        }
    });
}

void add_baseline_cases() {
    using namespace row_array;
    static const well rows = well_of(stack<default_backend>());
    benchmark::RegisterBenchmark("classic/shift/rows", [](State& state) {
        time_step(state, rows, 0, [](const well& before, int) {
            well after = {{empty_row}};
            for (int y = 1; y < 20; ++y)
                after[y] = static_cast<std::uint16_t>((before[y - 1] & 0x7FE) >> 1 | empty_row);
            after[20] = full_row;
            return after;
        });
    });
    benchmark::RegisterBenchmark("classic/collision/rows", [](State& state) {
        time_step(state, rows, sprite_of(falling),
                  [](const well& a, const sprite& b) { return collides(a, b, b.top); });
    });
    benchmark::RegisterBenchmark("classic/drop/rows", [](State& state) {
        time_step(state, rows, sprite_of(falling), [](const well& a, const sprite& b) { return landing(a, b); });
    });
    benchmark::RegisterBenchmark("classic/clear/rows", [](State& state) {
        time_step(state, rows, 0, [](well copy, int) { return std::pair(clear_rows(copy, 0, 19), copy); });
    });
    benchmark::RegisterBenchmark("classic/search/rows", [](State& state) {
        for ([[maybe_unused]] auto round : state) {
            row_array::search solver(deal(classic, 12345, search_pieces));
            solver.visit(well_of({}), 0, 0);
            finish_search(state, solver.nodes(), solver.best());
        }
    });
}

const bool registered = (add_bitboard_cases(), add_baseline_cases(), true);

} // namespace bench::classic_tetris
