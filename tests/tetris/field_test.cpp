// The field against its plain twin, and its text form.
#include "tetris/plain_field.hpp"

namespace field_test {
using namespace testing;

template <const rules& Rules, backend Backend>
void check_against_plain_field() {
    random_generator random(4);
    for (int round = 0; round < 300; ++round) {
        plain_field plain = random_field(Rules, random, Rules.height);
        auto field = plain.as_field<Rules, Backend>();
        for (int move = 0; move < 30; ++move) {
            const auto which = static_cast<piece>(random.below(Rules.pieces.size()));
            const location where{which,
                                 static_cast<orientation>(random.below(Rules.pieces[which].shapes.size())),
                                 {random.below(Rules.width + 4) - 2, random.below(Rules.height + 4) - 2}};
            REQUIRE(field.fits(where) == plain.fits(where));
            if (!plain.fits(where)) continue;
            REQUIRE(field.dropped(where) == plain.dropped(where));
            REQUIRE(field.lock(field.dropped(where)) == plain.lock(plain.dropped(where)));
        }
        REQUIRE(field == plain.as_field<Rules, Backend>());
    }
}

TEST_CASE_TEMPLATE("pieces fit, drop, lock and clear as on a plain field", Backend, EVERY_BACKEND) {
    check_against_plain_field<classic, Backend>();
    check_against_plain_field<wide_classic, Backend>();
}

TEST_CASE("colours move down with their rows") {
    auto field = must(parse_field<classic>("t.........\r\nIIII#x..LL\r\nJJJ_SSZZZZ\r\n"));
    field.fill({piece::o, orientation::north, {6, 2}});
    CHECK(field.full_row_bits() == 0b10);
    CHECK(field.clear_full_rows() == 1);
    CHECK(to_text(field) == "T_____OO__/JJJ_SSZZZZ");
    CHECK(to_text(field.field()) == "#_____##__/###_######");
}

TEST_CASE("a piece named X and garbage stay apart in text") {
    const auto both = must(parse_field<classic>("X#________"));
    CHECK((both.piece_at({0, 0}) == piece::surprise && !both.piece_at({1, 0})));
    CHECK(to_text(both) == "X#________");
    CHECK(to_text(must(parse_field<guideline>("X#________"))) == "XX________");
}

TEST_CASE("a bad field is refused with its place") {
    CHECK(message_of(parse_field<classic>("__________/____Q_____")).starts_with("row 2, column 5: 'Q' is not a cell"));
    CHECK(message_of(parse_field<classic>("XX\x1b")) == "row 1: 'XX\\x1B' has 3 cells, not 10");
    CHECK(to_text(must(parse_field<classic>("-"))) == "-");
}

} // namespace field_test
