// The text tools, and UTF-8 that is whole, broken and cut short.
#include "support/testing.hpp"

#include <cellfall/core/utf8.hpp>

namespace text_test {
namespace tools = cellfall::text_tools;

TEST_CASE("the text tools split, read numbers and quote") {
    CHECK(tools::split(" a ,, b c\n", ",") == std::vector<std::string_view>{"a", "b c"});
    CHECK(tools::parse_number<int>("+12") == 12);
    CHECK_FALSE(tools::parse_number<int>("12 "));
    CHECK_FALSE(tools::parse_number<std::uint8_t>("256"));
    CHECK(tools::join("at ", cellfall::point{1, -2}, ' ', 3, tools::quote("\x1b[")) == "at 1,-2 3'\\x1B['");
}

TEST_CASE("a quotation names the characters that look like others") {
    CHECK(tools::quote("1\u2026\u201C\u00E9\xE2") == "'1<U+2026 ellipsis><U+201C curly quote><U+00E9>\\xE2'");
    CHECK(tools::quote(std::string(41, 'x')) == "'" + std::string(40, 'x') + "...'");
}

TEST_CASE("characters of every length survive a round trip through UTF-8") {
    const std::string utf8 = "a\xC3\xA9\xE2\x82\xAC\xF0\x9F\x99\x82";
    CHECK((tools::decode_utf8(utf8) == U"a\u00E9\u20AC\U0001F642"));
    CHECK((tools::decode_utf8<char16_t>(utf8) == u"a\u00E9\u20AC\U0001F642"));
    CHECK(tools::encode_utf8(tools::decode_utf8(utf8)) == utf8);
    CHECK(tools::encode_utf8(tools::decode_utf8<char16_t>(utf8)) == utf8);
    CHECK(tools::decode_utf8("").empty());
}

TEST_CASE("what cannot be converted is replaced, and the rest is kept") {
    CHECK((tools::decode_utf8("x\xFFy\xC0\x9Bz\xE2\x82") == U"x\uFFFDy\uFFFD\uFFFDz\uFFFD\uFFFD"));
    CHECK(tools::encode_utf8(std::u16string{0xDC00, u'x', 0xD800, u'y', 0xD800}) ==
          "\xEF\xBF\xBDx\xEF\xBF\xBDy\xEF\xBF\xBD");
    CHECK(tools::encode_utf8({0x110000, U'x'}) == "\xEF\xBF\xBDx");
}

} // namespace text_test
