// The generator's draws, on which stored games depend.
#include "support/testing.hpp"

#include <array>
#include <map>

namespace random_test {
using namespace cellfall;

TEST_CASE("the generator is SplitMix64") {
    random_generator random(1234567);
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
    CHECK(random_generator(random.state()).next() == 9817491932198370423U);
}

TEST_CASE("a bounded draw scales the high 32 bits") {
    random_generator random(1234567);
    CHECK(random.below(1000) == 350);
    CHECK(random.below(7) == 1);
    CHECK(random.below(1) == 0);
}

TEST_CASE("a bound that does not divide 2^32 has no bias") {
    random_generator random(3);
    int thirds =
        0; // without rejection, a draw below 3 * 2^29 would leave 2 on division by 3 only a quarter of the time
    for (int i = 0; i < 30'000; ++i) thirds += random.below(3 << 29) % 3 == 2 ? 1 : 0;
    CHECK(std::abs(thirds - 10'000) < 400);
}

TEST_CASE("every order is as likely a shuffle, across streams") {
    std::map<std::array<int, 3>, int> seen;
    for (std::uint64_t stream = 0; stream < 6000; ++stream) {
        std::array items{0, 1, 2};
        random_generator(9, stream).shuffle(items.begin(), items.end());
        ++seen[items];
    }
    REQUIRE(seen.size() == 6);
    for (const auto& [order, count] : seen) CHECK(std::abs(count - 1000) < 120);
}

} // namespace random_test
