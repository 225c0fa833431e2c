// Fumen against the npm package's answers.
#include "tetris/plain_placements.hpp"

#include <cellfall/tetris/fumen.hpp>

#include <nlohmann/json.hpp>

namespace fumen_test {
using namespace testing;

TEST_CASE("every case decodes to its pages, and encodes to its code") {
    for (const std::string& line : split(read_file(data_path("fumen.jsonl")), "\n")) {
        const auto expected = nlohmann::json::parse(line);
        const auto code = expected["fumen"].get<std::string>();
        INFO(code);
        const std::vector<fumen_page> pages = must(parse_fumen(code));
        auto decoded = nlohmann::json::array();
        for (const fumen_page& page : pages) {
            decoded.push_back({{"field", to_text(page.field)}, {"comment", page.comment}});
            if (!page.piece) continue;
            decoded.back()["piece"] = to_text(guideline, std::array{page.piece->piece});
            for (const point at : tetrominoes.cells(*page.piece)) decoded.back()["cells"].push_back({at.x, at.y});
        }
        CHECK(decoded.dump() == expected["pages"].dump());
        CHECK(must(to_fumen(pages)).substr(1) == code.substr(code.find("115@")));
    }
}

TEST_CASE("flags, the garbage row, long runs and any character survive a round trip") {
    std::vector<fumen_page> pages(150);
    pages[0] = {must(parse_field<guideline>("TTT_______")),
                {},
                "50% \xF0\x9F\x99\x82 \xC3\xA9",
                "XXXX_XXXXX",
                true,
                true,
                true};
    pages[1] = {must(parse_field<guideline>("_______TTT/XXXXX_XXXX")), location{piece::o, orientation::west, {1, 5}},
                "", "__________", false};
    CHECK(must(parse_fumen(must(to_fumen(pages)))) == pages);
    CHECK_MESSAGE(must(to_fumen(std::span(pages).first(2))).find("vhA") != std::string::npos,
                  "the second field follows from the first");
}

TEST_CASE("a percent-encoded URL is read as the plain one") {
    CHECK(must(parse_fumen("https://example.org/?v115%40vhA%3FXLJ")) == must(parse_fumen("v115@vhAXLJ")));
}

TEST_CASE("version 110 is read") {
    CHECK(to_text(must(parse_fumen("v110@deF3jbF3tbA4G"))[0].field) == "XXXXXX____/XXXXXX____");
    CHECK(must(parse_fumen("v110@7eAFZI"))[0].piece == must(parse_fumen("v115@vhAFLJ"))[0].piece);
}

TEST_CASE("the flag for colours is kept, on any page") {
    for (const std::string code : {"v115@vhAAAA", "v115@vhAAgH", "v115@vhBAgHAgH", "v115@vhBAAAAgH"})
        CHECK(must(to_fumen(must(parse_fumen(code)))) == code);
}

TEST_CASE("a quiz loses a piece with each page that plays one") {
    const std::string code = "v115@vhCTJYWAFLDmClcJSAVDEHBEooRBPoAVBU+AAAVwBA?AA";
    CHECK(must(parse_fumen(code))[1].comment == "#Q=[](T)I");
    CHECK(must(to_fumen(must(parse_fumen(code)))) == code);
    // The comment that a second page has if it gives none.
    const auto after = [](const std::string& comment, piece played, bool lock = true) {
        const fumen_page page{.piece = location{played, orientation::north, {4, 0}}, .comment = comment, .lock = lock};
        return must(parse_fumen(must(to_fumen(std::array{page})) + "vhAAAA"))[1].comment;
    };
    CHECK(after("#Q=[](T)IOS", piece::i) == "#Q=[T](O)S");
    CHECK(after("#Q=[L](T)IO", piece::l) == "#Q=[T](I)O");
    CHECK(after("#Q=[L](T)IO", piece::i) == "#Q=[L](T)IO");
    CHECK(after("#Q=[L](T)IO", piece::t, false) == "#Q=[L](T)IO");
    CHECK(after("#Q=[L](T)", piece::t) == "#Q=[](L)");
    CHECK(after("#Q=[](T);done", piece::t) == "done");
    CHECK(after("#Q=no quiz", piece::t) == "#Q=no quiz");
}

TEST_CASE("a malformed fumen is refused with the place and the cause") {
    CHECK(message_of(parse_fumen("v105@7eAA4G")) == "the fumen: has no v115@ or v110@ in it: no other version is read");
    CHECK(message_of(parse_fumen("v115@vhAAg")) == "page 1, character 10: the fumen ends in the middle of a page");
    CHECK(message_of(parse_fumen("v115@vhBAgH!AA")) == "page 2, character 12: '!' is not a character of a fumen");
    CHECK(message_of(parse_fumen("v115@AAAA")) == "page 1, character 7: a cell has no such colour");
    CHECK(message_of(parse_fumen("v115@Aevh")) == "page 1, character 9: the field has too many cells");
    CHECK(message_of(parse_fumen("v115@vhABAA")) == "page 1, character 11: the piece lies outside the field");
    CHECK(message_of(fumen_pages({}, must(parse_placements(guideline, "O:north:0,0 T:north:4,9000000")))) ==
          "move 2: the piece does not fit there");
    fumen_page tall;
    tall.field.fill({0, 23});
    CHECK(message_of(to_fumen(std::array{tall})) == "page 1: the field is higher than a fumen's 23 rows");
}

} // namespace fumen_test
