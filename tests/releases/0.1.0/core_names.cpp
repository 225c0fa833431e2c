// Uses the public names of the core and of the search, and the macros that configure them, as 0.1.0 had them.
#ifndef CELLFALL_NO_XSIMD
#define CELLFALL_NO_XSIMD
#endif
#define CELLFALL_NO_BMI2
inline int broken_preconditions = 0;
#define CELLFALL_ASSERT(condition, message) static_cast<void>((condition) || ++broken_preconditions > 0)

#include "transcript.hpp"

#include <cellfall/core.hpp>
#include <cellfall/core/backend.hpp>
#include <cellfall/core/bit_planes.hpp>
#include <cellfall/core/bitboard.hpp>
#include <cellfall/core/bitboard_batch.hpp>
#include <cellfall/core/bitboard_text.hpp>
#include <cellfall/core/bits.hpp>
#include <cellfall/core/config.hpp>
#include <cellfall/core/fixed_vector.hpp>
#include <cellfall/core/interleaved_bitboard.hpp>
#include <cellfall/core/lanes.hpp>
#include <cellfall/core/point.hpp>
#include <cellfall/core/random.hpp>
#include <cellfall/core/regions.hpp>
#include <cellfall/core/result.hpp>
#include <cellfall/core/stamp.hpp>
#include <cellfall/core/wide_word.hpp>
#include <cellfall/search/beam.hpp>
#include <cellfall/search/beam_options.hpp>
#include <cellfall/search/budget.hpp>
#include <cellfall/search/candidates.hpp>

namespace pinned {
using namespace cellfall;

using board = bitboard<7, 6>;
static_assert(std::same_as<default_backend, scalar> && backend<scalar::narrower> && direction<up> &&
              !direction<up + left>);
static_assert(any_bitboard<board> && shiftable<board> && std::same_as<board::backend_type, scalar>);
static_assert(bitboard<7, 6, scalar>::row(0).shifted<up>().count() == 7);
const board shape = *parse_bitboard<board>("..X..../XXXXXXX/.XX..X./X..X.XX");

void bitboards() {
    const board a = shape;
    const board b = board::rectangle({1, 1}, 3, 2);
    PIN(board::width, board::height, scalar::name, scalar::bits, !version.empty(), board::in_bounds({7, 0}));
    PIN(to_text(a & b), to_text(a | b), to_text(a ^ b), to_text(~a), a == b, board::all().count());
    PIN(to_text(board::cell({2, 3}) | board::column(5)), a.test({0, 0}), a.row_bits(1), a.column_bits(2));
    PIN(a.any(), a.none(), a.intersects(b), a.count(), a.used_height(), a.first().x, a.nth(5).y,
        a.only_if(false).any());
    PIN(to_text(a.shifted<left>()), to_text(a.shifted<2 * up + right>()), to_text(a.shifted(-right - up)));
    PIN(a.has_full_row(), to_text(a.full_rows()), to_text(a.without_row(1)), board::from_word(a.word()) == a);
    PIN(a.hash() == board(a).hash(), std::hash<board>{}(a) != std::hash<board>{}(b), bitboard<7, 2>(a).count());
    PIN(to_text(neighbors(b)), to_text(flood_fill(board::cell({0, 2}), a)), to_text(shadow<down>(b)));
    PIN(to_text(sweep<down>(board::row(5), ~b)), to_text(compact<down>(a & b, a)), to_text(packed_left(a)));
    PIN(to_text(carry_along_rows(a & b, a, packed_left(a))), to_text(chosen_by(0b1011, a)));
    board c = a;
    c.set({6, 5}), c.set({0, 0}, false), c.set_row_bits(4, 5), c |= b, c ^= board::column(3), c &= ~board::cell({6, 0});
    c |= board::row(1);
    PIN(c.clear_full_rows());
    for (const point at : c) PIN(at.x, at.y, at < point{3, 3});
    b.for_each([](point at) { PIN(at.x, at.y); });
    [[maybe_unused]] const board::iterator first = a.begin();
    [[maybe_unused]] const board::word_type word = a.word();
}

void other_boards() {
    bit_planes<board, 3> depth;
    depth.fill(shape, 5), depth.decrement(board::row(2));
    depth.generate(board::row(5), [n = 0]() mutable { return n++; });
    depth.transform([](board plane) { return plane.shifted<right>(); });
    PIN(depth.at({1, 2}), depth.sum(), depth.nonzero().count(), depth.equal_to(4).count(), depth.planes[0].count());
    PIN(to_text(depth.differs_from<up>()), depth == depth);
    const std::vector<std::uint64_t> rows{3, 6};
    PIN(to_text(stamp<7, 6>(rows).at({2, 1})));

    using dealt = interleaved_bitboard<7, 6>;
    static_assert(any_interleaved_bitboard<dealt> && std::same_as<dealt::board, board>);
    const dealt a(shape);
    dealt b = dealt::rectangle<point{1, 1}, 3, 2>();
    dealt::limb_array limbs = dealt::rectangle_limbs({1, 1}, 3, 2);
    PIN(dealt::load(limbs) == b, a.any(), a.none(), a.without(b).count(),
        dealt::count_of(fixed_array<dealt, 2>{{a, b}}));
    b |= a.shifted<up>(), b ^= a, b &= ~(a & b) | (a ^ b), b.store(limbs.begin());
    PIN(to_text(dealt::load(limbs).to_bitboard()), neighbors(a).count(), compact<down>(a, a).count(), dealt::width);
    PIN(flood_fill(a & b, a).count(), shadow<down>(a).count(), sweep<down>(a, b).count());

    using boards = bitboard_batch<7, 6>;
    boards one, two;
    one.set(0, shape), two.spread(0, one, 0), two.add(0, {0, 4}, 3);
    const boards::row_lanes cleared = two.clear_full_rows();
    PIN(boards::capacity, cleared.sum(), to_text(two.get(0)), one.row(2) == boards::full_row(), one.used_height() >= 4);
    one.assign(2, [](int y) { return boards::row_lanes(static_cast<boards::row_type>(y + 1)); });
    PIN(to_text(boards::board(one.get(0))));
}

void words_and_lanes() {
    using word = wide_word<150>;
    word a(0xF0F1);
    a <<= 60, a |= word(9), a ^= word::each_limb(64), a &= ~word(1), a >>= 1, a.set(149), a.set_limb(1, 77);
    word::limb_array limbs = a.store();
    a.store(limbs.begin());
    PIN(word::bits, word::limb_count, a.to_hex(), a.count(), a.find(), a.find(70), a.bit_width(), a.limb(1), a.test(3));
    PIN(word::load(limbs) == a, word::load(limbs.begin()) == word::assemble(limbs), a.any(), a.none(),
        a.intersects(~a));
    PIN((((a << 65) | (a >> 3)) ^ (a & word(255))).to_hex(), wide_word<64>(a).to_hex(), a.hash() != word().hash());
    PIN(a.limbs_moved<1>().to_hex(), a.each_limb_shifted(-1).to_hex(), a.each_limb_shifted_up(2).to_hex(),
        a.each_limb_plus(word(1)).to_hex());
    word(0x50).for_each([](int bit) { PIN(bit); });
    PIN(low_bits(5), count_bits(77), extract_bits(0xABCD, 0xF0F0), deposit_bits(0xAB, 0xF0F0), nth_set_bit(0xF0, 2),
        mix_bits(1));

    using lane = lanes<std::uint32_t>;
    lane::value_type stored = 0x3C;
    lane b = lane::load(&stored);
    b |= lane(1), b ^= lane(4), b &= ~lane(8), b += lane::assemble(&stored), b.store(&stored);
    PIN(lane::size, stored, b.to_array()[0], b.count(), b.bit_counts().sum(), b.any(), b.intersects(lane(2)),
        lane::first(1).any());
    PIN(lane(4).flooded<16>(lane(0x5E)).sum(), b.without(lane(1)).sum(), b.equals(b).count(),
        lanes<std::uint64_t>(5).window<0>({}).sum(), b.shifted(-1).sum());
    PIN((((b + b - lane(1)) * lane(3) << 2 >> 1 ^ b) | (b & lane(7))).sum(), b == b);
}

void small_types() {
    random_generator random(7);
    std::vector<int> cards{0, 1, 2, 3, 4};
    random.shuffle(cards.begin(), cards.end());
    PIN(cards[0], cards[1], cards[2], random.below(1000), random_generator(7, 2).next(), random_generator().next());
    PIN(random.state(), random_generator(random.state()) == random);
    fixed_vector<int, 4> few{1, 2};
    few.push_back(3), few.erase(0);
    PIN(few[0], few.size(), few.empty(), few.capacity(), few.end() - few.begin(), few == few,
        fixed_array<int, 3>::size());
    few.clear();
    const result<int> bad = error{.place = "row 1", .cause = "why"};
    PIN(bad.has_value(), bad.error().within("file").message(), bad.error().place, bad.error().cause,
        bad.error() == error{});
    PIN(*result<int>(3), result<std::string>("ab")->size(), static_cast<bool>(result<>()),
        parse_bitboard<board>("?").has_value());
    PIN(broken_preconditions, few.empty(), fixed_array<int, 1>{{4}}.items[0]);
    static_cast<void>(random.below(-1));
    PIN(broken_preconditions);
}

struct countdown {
    using state = int;
    using move = char;

    static state apply(state now, move step, int /*depth*/) { return step == '+' ? now + 3 : 2 * now; }
    static std::int64_t value(state now, int /*depth*/) { return now; }
    static void expand(std::span<const state> states, int depth, search::candidates<move>& out) {
        for (std::size_t parent = 0; depth < 6 && parent < states.size(); ++parent) {
            for (const move step : {'+', '*'}) {
                const state child = apply(states[parent], step, depth);
                if (child <= 100 && out.wants(child))
                    out.add(parent, step, child, mix_bits(static_cast<std::uint64_t>(child)));
            }
        }
    }
};

/// The beam is wide enough to hold every state, so its answer is the best that there is.
void searches() {
    static_assert(search::beam_problem<countdown> && search::resumable<search::beam_search<countdown>>);
    search::beam_search beam(countdown{}, 1,
                             search::beam_options{.width = 64, .time = {}, .max_width = 64, .threads = 1});
    beam.advance(search::budget{.nodes = 1, .time = search::seconds(60)});
    const search::progress spent =
        search::run(beam, {}, [](search::progress now) { return now.elapsed < search::seconds(60); });
    PIN(beam.finished(), beam.best_state(), beam.best_value(), beam.best_moves().size(), beam.width(),
        beam.depth() >= 0, spent.nodes <= beam.nodes());
}

} // namespace pinned

int main(int count, char** arguments) {
    using namespace pinned;
    return run_pins(count, arguments,
                    [] { bitboards(), other_boards(), words_and_lanes(), small_types(), searches(); });
}
