// Kick tables as .properties files.
#include "tetris/plain_placements.hpp"

#include <cellfall/tetris/kick_file.hpp>

namespace kick_file_test {
using namespace testing;

kick_rules kicks_of(const std::string& text, const rules& base = guideline) {
    return kick_rules(must(parse_kicks(base, text)));
}

/// SRS's file, with the first place that holds one text changed to another.
std::string srs_with(const std::string& from, const std::string& to) {
    std::string text = kicks_to_text(guideline);
    REQUIRE(text.find(from) != std::string::npos);
    return text.replace(text.find(from), from.size(), to);
}

TEST_CASE("the league's kicks are TETR.IO's table") {
    CHECK(kicks_of(read_file(data_path("league.properties")), league) == kick_rules(league));
    CHECK(kick_rules(league.with_rotation(srs_plus)) != kick_rules(league));
}

TEST_CASE("any table is read as it was written") {
    random_generator random(14);
    for (int round = 0; round < 20; ++round) {
        const rules variant =
            guideline.with_rotation(random_kicks(guideline, random, 7)).with_half_turns(round % 2 == 0);
        CHECK(kicks_of(kicks_to_text(variant)) == kick_rules(variant));
    }
}

TEST_CASE("a file may refer on, and have comments, spaces, either case and any line ending") {
    const kick_rules own(guideline);
    const std::string tries = "(0,0)(-1,0)(-1,1)(0,-2)(@-1,-2)";
    CHECK(kicks_of(srs_with("Z.NE=" + tries + "\n",
                            "z.0r = ( 0, 0) (-1,0)(-1,+1)\t(0,-2)(@ -1,-2) # kept\n! this too\n")) == own);
    std::string chained = srs_with("Z.NE=" + tries, "Z.NE=&S.NE");
    chained.replace(chained.find("S.NE=" + tries), 5 + tries.size(), "S.NE= & l.ne");
    CHECK(kicks_of("\xEF\xBB\xBF" + chained) == own);
    std::ranges::replace(chained, '\n', '\r');
    CHECK(kicks_of(chained) == own);
}

TEST_CASE("a bad file is refused with its line and cause") {
    const auto refusal = [](const std::string& to) {
        return message_of(parse_kicks(guideline, srs_with("O.NE=(0,1)\n", to + "\n")));
    };
    CHECK(refusal("O.NE (0,1)") == "line 9: 'O.NE (0,1)' is not of the form T.NE=(0,0)(-1,0)");
    CHECK(refusal("O.NN=(0,1)").starts_with("line 9: 'O.NN' is not a turn"));
    CHECK(refusal("Q.NE=(0,1)") == "line 9: 'Q' is not a piece: use one of IOZSTJL");
    CHECK(refusal("I.NE=(0,1)") == "line 9: I.NE is given twice, first on line 1");
    CHECK(refusal("O.NE=") == "line 9: has no kick after its =");
    CHECK(refusal("O.NE=(0,1)(2;3)") == "line 9, O.NE: '(2;3)' is not a kick, such as (-1,+2) or (@1,-2)");
    CHECK(refusal("O.NE=(0,-8)") == "line 9, O.NE: '(0,-8)' moves further than the limit of 7 cells");
    CHECK(refusal("O.NE=&O.NE") == "line 9, O.NE: its references go round in a circle");
    CHECK(refusal("O.NE=&O.NS") == "line 9, O.NE: refers to O.NS, which has no line");
    CHECK(refusal("") == "O.NE: is missing: every quarter turn needs a line");
    CHECK(refusal("O.NE=(0,1)\nO.NS=(1,1)") == "I.NS: is missing: give every half turn, or none");
    std::string many = "O.NE=";
    for (int i = 0; i < 13; ++i) many += "(0,1)";
    CHECK(refusal(many) == "line 9, O.NE: has more than the limit of 12 kicks");
    CHECK(message_of(parse_kicks(guideline, "# nothing\n")).starts_with("the kicks: there are none"));
    CHECK(message_of(parse_kicks(nes, kicks_to_text(guideline))) ==
          "the kicks: suit only the guideline's pieces, not those of 'nes'");
}

#ifdef CELLFALL_CASES_DIR
TEST_CASE("solution-finder's own files are read") {
    const rules jstris = must(parse_kicks(guideline, read_file(CELLFALL_CASES_DIR "/kicks/jstris180.properties")));
    CHECK(jstris.rotation.table_for('J')[0].half == kick_list{{0, 0}, {0, 1}});
    const rules nullpo = must(parse_kicks(guideline, read_file(CELLFALL_CASES_DIR "/kicks/nullpomino180.properties")));
    CHECK(nullpo.rotation.table_for('Z')[1].half.size() == 12);
}
#endif

} // namespace kick_file_test
