// The bitboard batch, stamps and the lanes' bit tricks, against single bitboards.
#include "support/testing.hpp"

#include <cellfall/core/detail/compress.hpp>

#include <set>

namespace batch_test {
using namespace cellfall;

template <int Width, int Height, backend Backend>
void check_batch() {
    using batch = bitboard_batch<Width, Height, Backend>;
    using board = typename batch::board;
    random_generator random(Width);
    for (int round = 0; round < 100; ++round) {
        batch parents;
        fixed_array<board, batch::capacity> expected{};
        for (int lane = 0; board & each : expected) {
            for (int y = random.below(Height); y >= 0; --y)
                each.set_row_bits(y, random.below(3) == 0 ? low_bits(Width) : random.next());
            parents.set(lane++, each);
        }
        batch children = parents;
        const int first = random.below(batch::capacity);
        children.spread(first, parents, 0);
        std::fill(expected.begin() + first, expected.end(), expected[0]);

        const point corner{random.below(Width - 2), random.below(Height - 1)};
        children.add(first, corner, 0x0207);
        const board pattern = board::rectangle(corner, 3, 1) | board::cell(corner + up + right);
        CHECK(stamp<Width, Height>(std::array<std::uint64_t, 2>{7, 2}).template at<Backend>(corner) == pattern);
        expected[first] |= pattern;

        const auto cleared = children.clear_full_rows().to_array();
        int height = 0;
        for (int lane = 0; board & each : expected) {
            CHECK(static_cast<int>(cleared[lane]) == each.clear_full_rows());
            CHECK(children.get(lane++) == each);
            height = std::max(height, each.used_height());
        }
        CHECK(children.used_height() == height);
    }
}

TEST_CASE_TEMPLATE("a batch is so many bitboards", Backend, EVERY_BACKEND) {
    check_batch<10, 20, Backend>();
    check_batch<32, 32, Backend>();
}

TEST_CASE_TEMPLATE("lanes count and flood their bits", Backend, EVERY_BACKEND) {
    using row = lanes<std::uint16_t, Backend>;
    using strip = bitboard<16, 1, scalar>;
    random_generator random(3);
    for (int round = 0; round < 300; ++round) {
        fixed_array<std::uint16_t, row::size> open{};
        fixed_array<std::uint16_t, row::size> seeds{};
        for (int i = 0; i < row::size; ++i) {
            const std::uint64_t draw = random.next();
            open[i] = static_cast<std::uint16_t>(draw | draw >> 16);
            seeds[i] = static_cast<std::uint16_t>(open[i] & draw >> 32 & draw >> 48);
        }
        const auto flooded = row::load(seeds.begin()).template flooded<16>(row::load(open.begin())).to_array();
        int total = 0;
        for (int i = 0; i < row::size; ++i) {
            const auto as_strip = [](std::uint64_t bits) { return strip::from_word(strip::word_type(bits)); };
            CHECK(as_strip(flooded[i]) == flood_fill(as_strip(seeds[i]), as_strip(open[i])));
            CHECK(row::load(open.begin()).bit_counts().to_array()[i] == std::popcount(open[i]));
            total += std::popcount(open[i]);
        }
        CHECK(row::load(open.begin()).count() == total);
    }
}

template <std::unsigned_integral T, backend Backend>
void check_lane_moves() {
    using row = lanes<T, Backend>;
    random_generator random(4);
    for (int round = 0; round < 200; ++round) {
        fixed_array<T, row::size> values{}, sources{}, exponents{};
        std::uint64_t zeros = 0, tops = 0;
        for (int i = 0; i < row::size; ++i) {
            values[i] = static_cast<T>(random.below(3) == 0 ? 0 : random.next() << random.below(8 * sizeof(T)));
            sources[i] = static_cast<T>(random.below(row::size));
            exponents[i] = static_cast<T>(random.below(8 * sizeof(T)));
            zeros |= std::uint64_t{values[i] == 0} << i;
            tops |= std::uint64_t{std::countl_zero(values[i]) == 0} << i;
        }
        const row all = row::load(values.begin());
        CHECK(all.zero_lanes() == zeros);
        CHECK(all.top_bits() == tops);
        const auto permuted = all.permuted(row::load(sources.begin())).to_array();
        const auto bits = row::load(exponents.begin()).template single_bits<8 * sizeof(T)>().to_array();
        for (int i = 0; i < row::size; ++i) {
            CHECK(permuted[i] == values[static_cast<int>(sources[i])]);
            CHECK(bits[i] == T{1} << exponents[i]);
        }

        if constexpr (sizeof(T) == 8) {
            CHECK((all << row(64)) == row{});
            CHECK((all >> row(64)) == row{});
            CHECK((all >> row(63) << row(63)).top_bits() == tops);
        }

        fixed_array<T, 64> table{};
        for (T& each : table) each = static_cast<T>(random.next());
        const std::uint64_t chosen = round == 0 ? ~std::uint64_t{0} : random.next() & random.next();
        std::vector<T> expected;
        for (int i = 0; i < 64; ++i) {
            if ((chosen >> i & 1) != 0) expected.push_back(static_cast<T>(table[i] + 7));
        }
        fixed_array<T, 128> listed{};
        CHECK(std::vector(listed.begin(), detail::compress<Backend>(table, chosen, T{7}, listed.begin())) == expected);
    }
    if constexpr (!std::same_as<Backend, scalar>) check_lane_moves<T, typename Backend::narrower>();
}

TEST_CASE("lanes are permuted, compressed and told as bits, on every back end") {
    check_lane_moves<std::uint16_t, default_backend>();
    check_lane_moves<std::uint64_t, default_backend>();
}

TEST_CASE("a board's hash in a batch follows its cells, and neither its lane nor its back end") {
    bitboard_batch<64, 8> batch;
    bitboard_batch<64, 8, scalar> plain;
    std::set<std::uint64_t> hashes;
    for (int cells = 0; cells < 256; ++cells) {
        bitboard<64, 8> board;
        for (int y = 0; y < 8; ++y) board.set({63, y}, (cells >> y & 1) != 0);
        batch.set(cells % batch.capacity, board);
        plain.set(0, bitboard<64, 8, scalar>(board));
        CHECK(batch.hash(cells % batch.capacity) == plain.hash(0));
        hashes.insert(plain.hash(0));
    }
    CHECK(hashes.size() == 256);
}

} // namespace batch_test
