// Bit planes, and the operations that move their cells, against plain lists.
#include "support/testing.hpp"

#include <cellfall/core/bit_planes.hpp>
#include <cellfall/core/regions.hpp>

#include <algorithm>

namespace bit_planes_test {
using namespace cellfall;

template <any_bitboard Board>
Board scattered(random_generator& random, int percent) {
    Board cells;
    for (const point at : Board::all()) cells.set(at, random.below(100) < percent);
    return cells;
}

template <any_bitboard Board>
void check_planes(random_generator& random) {
    const auto cells = scattered<Board>(random, random.below(101));
    const auto chosen = scattered<Board>(random, 30);
    random_generator twin = random;
    bit_planes<Board, 3> numbers;
    numbers.generate(cells, [&] { return random.below(8); });
    bit_planes<Board, 3> lowered = numbers;
    lowered.decrement(chosen & numbers.nonzero());
    bit_planes<Board, 3> filled = numbers;
    filled.fill(chosen, 5);
    const Board nonzero = numbers.nonzero();
    const Board sixes = numbers.equal_to(6);
    const Board steps = numbers.template differs_from<up>();

    int sum = 0;
    bool same = true;
    for (const point at : Board::all()) {
        const int value = cells.test(at) ? twin.below(8) : 0;
        sum += value;
        same = same && numbers.at(at) == value && nonzero.test(at) == (value != 0) && sixes.test(at) == (value == 6) &&
               steps.test(at) == (value != numbers.at(at + up)) && filled.at(at) == (chosen.test(at) ? 5 : value) &&
               lowered.at(at) == (chosen.test(at) ? std::max(value - 1, 0) : value);
    }
    CHECK(same);
    CHECK(numbers.sum() == sum);
}

template <any_bitboard Board>
void check_carrying(random_generator& random) {
    const auto from = scattered<Board>(random, random.below(101));
    const auto marked = scattered<Board>(random, 50);
    Board packed;
    Board carried;
    point next;
    for (const point at : from) {
        if (at.y != next.y) next = {0, at.y};
        packed.set(next);
        carried.set(next, marked.test(at));
        ++next.x;
    }
    CHECK(packed_left(from) == packed);
    CHECK(carry_along_rows(marked, from, packed) == carried);
    CHECK(carry_along_rows(carried, packed, from) == (marked & from));
    CHECK(from.only_if(true) == from);
    CHECK(from.only_if(false).none());
    CHECK(Board::from_word(from.word()) == from);
    if (from.any()) CHECK(from.first() == *from.begin());
}

TEST_CASE_TEMPLATE("bit planes hold a number in each cell", Backend, EVERY_BACKEND) {
    random_generator random(1);
    for (int round = 0; round < 100; ++round) {
        check_planes<bitboard<10, 12, Backend>>(random);
        check_planes<bitboard<32, 7, Backend>>(random);
    }
}

TEST_CASE_TEMPLATE("cells are packed and carried along their rows", Backend, EVERY_BACKEND) {
    random_generator random(2);
    for (int round = 0; round < 100; ++round) {
        check_carrying<bitboard<10, 12, Backend>>(random);
        check_carrying<bitboard<32, 7, Backend>>(random);
        check_carrying<bitboard<9, 9, Backend>>(random);
    }
}

TEST_CASE_TEMPLATE("each_limb repeats a value as far as the word goes", Backend, EVERY_BACKEND) {
    CHECK(wide_word<136, Backend>::each_limb(0x1234).to_hex() == "34 0000000000001234 0000000000001234");
}

} // namespace bit_planes_test
