// The interleaved bitboard, against the ordinary one.
#include "support/testing.hpp"

namespace interleaved_test {
using namespace cellfall;

template <int Width, int Height, backend Backend>
void check_interleaved() {
    using interleaved = interleaved_bitboard<Width, Height, Backend>;
    using board = typename interleaved::board;
    random_generator random(Width);
    for (int round = 0; round < 50; ++round) {
        board a;
        board b;
        for (int y = 0; y < Height; ++y) {
            a.set_row_bits(y, round % 2 == 0 ? random.next() : low_bits(random.below(2) * random.below(Width + 1)));
            b.set_row_bits(y, random.next() | mix_bits(a.row_bits(y)));
        }
        // Going back to a bitboard would hide a stray bit, and comparing does not.
        const auto same = [](const interleaved& found, const board& expected) {
            return found == interleaved(expected) && found.to_bitboard() == expected;
        };
        const interleaved first(a);
        const interleaved second(b);
        CHECK(first.count() == a.count());
        CHECK(first.without(first).none());
        CHECK(same(first | ~second, a | ~b));
        CHECK(same(first ^ second, a ^ b));
        CHECK(same(first.without(second), a & ~b));
        CHECK(same(sweep<down>(first, second), sweep<down>(a, b)));
        CHECK(same(interleaved::template rectangle<point{-1, 2}, 4, 30>(), board::rectangle({-1, 2}, 4, 30)));
        [&]<point... Step>(std::integral_constant<point, Step>...) {
            CHECK((same(first.template shifted<Step>(), a.shifted(Step)) && ...));
        }(std::integral_constant<point, up>{}, std::integral_constant<point, point{2, -3}>{},
          std::integral_constant<point, point{-1, 6}>{}, std::integral_constant<point, 24 * up>{},
          std::integral_constant<point, 27 * down>{}, std::integral_constant<point, Width * left>{});
    }
}

TEST_CASE_TEMPLATE("an interleaved bitboard moves its cells as a bitboard does", Backend, EVERY_BACKEND) {
    check_interleaved<10, 24, Backend>();
    check_interleaved<10, 40, Backend>();
    check_interleaved<7, 6, Backend>();
    check_interleaved<64, 9, Backend>();
}

TEST_CASE("a shorter interleaved bitboard drops the rows that do not fit") {
    CHECK(interleaved_bitboard<10, 21>(bitboard<10, 40>::all()).to_bitboard() == bitboard<10, 21>::all());
}

} // namespace interleaved_test
