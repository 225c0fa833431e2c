// The one-word tricks and SIMD lanes against loops.
#include "support/testing.hpp"

namespace bits_test {
using namespace cellfall;

constexpr bool agree_with_loops(std::uint64_t word, std::uint64_t mask) {
    std::uint64_t packed = 0;
    std::uint64_t spread = 0;
    int n = 0;
    for (int bit = 0; bit < 64; ++bit) {
        if ((mask >> bit & 1) == 0) continue;
        if (nth_set_bit(mask, n) != bit) return false;
        packed |= (word >> bit & 1) << n;
        spread |= (word >> n++ & 1) << bit;
    }
    return extract_bits(word, mask) == packed && deposit_bits(word, mask) == spread && count_bits(mask) == n;
}

constexpr bool agree_on_random_words(int rounds) {
    random_generator random(1);
    bool agree = agree_with_loops(random.next(), 0) && agree_with_loops(random.next(), low_bits(64));
    for (int i = 0; i < rounds; ++i) {
        const std::uint64_t word = random.next();
        agree = agree && agree_with_loops(word, random.next());
    }
    return agree;
}

TEST_CASE("extract, deposit and select agree with loops") {
    static_assert(agree_on_random_words(20), "at compile time it is the portable forms that run");
    CHECK(agree_on_random_words(10'000));
}

TEST_CASE_TEMPLATE("lanes act one by one", Backend, EVERY_BACKEND) {
    using row = lanes<std::uint16_t, Backend>;
    random_generator random(2);
    for (int round = 0; round < 200; ++round) {
        fixed_array<std::uint16_t, row::size> x{};
        fixed_array<std::uint16_t, row::size> y{};
        for (int i = 0; i < row::size; ++i) {
            x[i] = static_cast<std::uint16_t>(random.next());
            y[i] = random.below(3) == 0 ? x[i] : static_cast<std::uint16_t>(random.next());
        }
        const auto holds = [&](auto on_lanes, auto on_numbers) {
            auto actual = x;
            on_lanes(row::load(x.begin()), row::load(y.begin())).store(actual.begin());
            for (int i = 0; i < row::size; ++i) CHECK(actual[i] == static_cast<std::uint16_t>(on_numbers(x[i], y[i])));
        };
        const auto arithmetic = [](auto a, auto b) { return ((a + b) ^ (a << 3)) - ((~a & b) | (b >> 5)); };
        holds(arithmetic, arithmetic);
        holds([](row a, row b) { return a.equals(b); }, [](int a, int b) { return a == b ? -1 : 0; });
    }
}

} // namespace bits_test
