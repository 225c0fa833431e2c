// Queue patterns, as lists and as graphs.
#include "tetris/plain_field.hpp"

#include <cellfall/tetris/queue_pattern.hpp>

namespace queue_pattern_test {
using namespace testing;

std::string listed(std::string_view pattern) {
    const queue_list queues = must(parse_pattern(guideline, pattern));
    CHECK(must(queue_pattern::parse(guideline, pattern)).size() == queues.size());
    std::string text;
    for (std::size_t i = 0; i < queues.size(); ++i) text += to_text(guideline, queues[i]) + " ";
    return text;
}

TEST_CASE("patterns expand to their distinct queues") {
    const auto size_of = [](const char* pattern) { return must(parse_pattern(guideline, pattern)).size(); };
    CHECK(size_of("t, [szl] [^T]*") == 3 * 6 * 7);
    CHECK(size_of("[S,Z,L]p2 [IO]!") == 12);
    CHECK(size_of("T*; *T;") == 13);
    CHECK(to_text(guideline, must(parse_pattern(guideline, "T[LI]!"))[0]) == "TIL");
}

TEST_CASE("a bad pattern is refused with the place and the cause") {
    const auto refusal = [](std::string_view pattern) { return message_of(parse_pattern(guideline, pattern)); };
    CHECK(refusal("T,[SZS]") == "character 6: 'S' is in the brackets twice");
    CHECK(refusal("[SZ]p3") == "character 5: a draw from these takes p1 to p2");
    CHECK(refusal("[SZ") == "character 3: a [ has no ]");
    CHECK(refusal("Tp2").starts_with("character 2: 'p' is not a piece"));
    CHECK(refusal("TI;O") == "pattern 2: has 1 pieces, and the first has 2");
    CHECK(refusal("*!,*!") == "the pattern: makes 25401600 queues, and the limit is 10000000");
    CHECK(refusal("********" + std::string(32, 'T')) ==
          "the pattern: makes 230592040 pieces in all, and the limit is 200000000");
    CHECK(refusal(" ") == "the pattern: is empty");
}

TEST_CASE("a file has a pattern on each line, and comments") {
    CHECK(must(parse_pattern(guideline, "O,*p2\nI,*p2\n")).size() == 84);
    CHECK(listed("\xEF\xBB\xBF# openers; *p7\r\n\r\nT,I # best\r\n'O,[SZ]'\r\n\"L,J\" # quoted\r\n") == "OZ OS TI LJ ");
    CHECK(listed("TI\rOS") == "OS TI ");
}

TEST_CASE("a quiz gives a queue and a held piece") {
    CHECK(listed("#Q=[](T)IO") == "TIO ");
    CHECK(listed(" #q=[s] (t) io") == "STIO ");
    const queue_pattern asked = must(queue_pattern::parse(guideline, "#Q=[S](T)I*"));
    CHECK((asked.held() == piece::s && asked.length() == 3 && asked.size() == 7));
}

TEST_CASE("a bad file is refused with its line") {
    const auto refusal = [](std::string_view pattern) { return message_of(queue_pattern::parse(guideline, pattern)); };
    CHECK(refusal("TI\n\nT,X").starts_with("line 3, character 3: 'X' is not a piece"));
    CHECK(refusal("TI\nTIO") == "line 2, pattern 2: has 3 pieces, and the first has 2");
    CHECK(refusal("[TI\nO]") == "line 1, character 3: a [ has no ]");
    CHECK(refusal("#Q=[T](I)O;IO") == "pattern 2: does not start with the same hold as the first");
    CHECK(refusal("#Q=[TI](O)") == "character 6: a quiz is of the form #Q=[H](C)REST, where H may be left out");
    CHECK(refusal("T,\xC2\xA0I").starts_with("character 3: '<U+00A0 no-break space>' is not a piece"));
    CHECK(refusal("# nothing\n") == "the pattern: is empty");
}

TEST_CASE("a pattern of any size is counted, as far as a count can go") {
    const queue_pattern five = must(queue_pattern::parse(guideline, "*!*!*!*!*!"));
    CHECK((five.size() == 3'252'016'064'102'400'000 && !five.is_cut()));
    const queue_pattern six = must(queue_pattern::parse(guideline, "*!*!*!*!*!*!"));
    CHECK((six.size() == five.size() && six.length() == 35 && six.is_cut()));
    CHECK(must(queue_pattern::parse(guideline, "*!*!T;*!*!*")).size() == std::uint64_t{5040} * 5040 * 7);
}

} // namespace queue_pattern_test
