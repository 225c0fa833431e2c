// The wide word against std::bitset.
#include "support/testing.hpp"

#include <bitset>

namespace wide_word_test {
using namespace cellfall;

template <int Bits, backend Backend>
struct properties {
    using word = wide_word<Bits, Backend>;
    using model = std::bitset<static_cast<std::size_t>(Bits)>;

    static model model_of(const word& value) {
        const auto limbs = value.store();
        model bits;
        for (int i = 0; i < 64 * word::limb_count; ++i) {
            const bool set = (limbs[i / 64] >> (i % 64) & 1) != 0;
            if (i < Bits) bits[static_cast<std::size_t>(i)] = set;
            if (i >= Bits && set) FAIL("a bit is set past the end");
        }
        return bits;
    }

    static word random_word(random_generator& random) {
        typename word::limb_array limbs{};
        for (std::uint64_t& limb : limbs) limb = random.below(3) == 0 ? 0 : random.next();
        return word::load(limbs);
    }

    static void check_operators(const word& a, const word& b) {
        const model x = model_of(a);
        const model y = model_of(b);
        CHECK(model_of(a & b) == (x & y));
        CHECK(model_of(a | b) == (x | y));
        CHECK(model_of(a ^ b) == (x ^ y));
        CHECK(model_of(~a) == ~x);
        CHECK((a == b) == (x == y));
        CHECK(a.intersects(b) == (x & y).any());
        CHECK(a.any() == x.any());
        CHECK(a.none() == x.none());
        CHECK(a.count() == static_cast<int>(x.count()));
        CHECK(a.hash() == wide_word<Bits, scalar>::load(a.store()).hash());
        CHECK((a.hash() == b.hash()) == (x == y));
        CHECK(model_of(a.template limbs_moved<1>()) == x << 64);
        CHECK(model_of(a.template limbs_moved<-3>()) == x >> 192);
    }

    static void check_limbs(const word& a, const word& b, int count) {
        auto sums = a.store();
        auto shifts = a.store();
        for (int i = 0; i < word::limb_count; ++i) {
            sums[i] += b.limb(i);
            shifts[i] = count >= 0 ? shifts[i] << count : shifts[i] >> -count;
        }
        CHECK(a.each_limb_plus(b) == word::load(sums));
        CHECK(a.each_limb_shifted(count) == word::load(shifts));
    }

    static void check_bits(const word& a) {
        word rebuilt;
        int previous = -1;
        a.for_each([&](int bit) {
            if (!a.test(bit) || a.find(previous + 1) != bit) FAIL("iteration and find disagree at ", bit);
            rebuilt.set(previous = bit);
        });
        CHECK(rebuilt == a);
        CHECK(a.find(previous + 1) == Bits);
        CHECK(a.bit_width() == previous + 1);
        rebuilt.set(Bits / 2, false);
        CHECK(model_of(rebuilt) == model_of(a).reset(Bits / 2));
    }

    static void check() {
        static_assert(sizeof(word) == sizeof(wide_word<Bits, scalar>) &&
                      alignof(word) == alignof(wide_word<Bits, scalar>));
        random_generator random(Bits);
        for (int round = 0; round < 200; ++round) {
            const word a = random_word(random);
            const word b = round % 10 == 0 ? a : random_word(random);
            check_operators(a, b);
            check_limbs(a, b, random.below(127) - 63);
            check_bits(a);
            for (const int count : {0, 1, 63, 64, 65, Bits - 1, Bits, Bits + 70, random.below(Bits)}) {
                CHECK(model_of(a << count) == model_of(a) << static_cast<std::size_t>(count));
                CHECK(model_of(a >> count) == model_of(a) >> static_cast<std::size_t>(count));
            }
        }
    }
};

TEST_CASE_TEMPLATE("a wide word behaves like a bitset", Backend, EVERY_BACKEND) {
    properties<64, Backend>::check();
    properties<100, Backend>::check();
    properties<256, Backend>::check();
    properties<700, Backend>::check();
    properties<1024, Backend>::check();
}

TEST_CASE_TEMPLATE("a hex dump puts the highest digit first", Backend, EVERY_BACKEND) {
    CHECK((wide_word<72, Backend>(0xABC) << 60).to_hex() == "ab c000000000000000");
}

static_assert((wide_word<200, scalar>(5) << 130 >> 129).find() == 1, "scalar words work at compile time");

} // namespace wide_word_test
