// Cover against solution-finder's answers.
#include "tetris/plain_field.hpp"

#include <cellfall/tetris/cover.hpp>
#include <cellfall/tetris/fumen.hpp>

namespace cover_test {
using namespace testing;
using cellfall::text_tools::join;

/// "each any all", or the error.
std::string counts_of(const std::vector<std::vector<fumen_page>>& setups, const std::string& pattern,
                      const cover_options& options = {}) {
    const auto found = find_cover(setups, must(queue_pattern::parse(guideline, pattern)), options);
    if (!found) return found.error().message();
    queue_set any = found->front().queues;
    queue_set all = any;
    std::string each;
    for (const setup_cover& setup : *found) {
        any = any | setup.queues;
        all = all & setup.queues;
        each += join(each.empty() ? "" : ",", setup.queues.count());
    }
    return join(each, ' ', any.count(), ' ', all.count());
}

std::vector<fumen_page> setup_of(const std::string& rows, const std::string& script) {
    return must(fumen_pages(must(parse_field<guideline>(rows)), must(parse_placements(guideline, script))));
}

TEST_CASE("the queues that build each setup, any and all are solution-finder's") {
    for (const auto& row : read_table(data_path("cover.tsv"))) {
        INFO(row[7]);
        std::vector<std::vector<fumen_page>> setups;
        for (const std::string& code : split(row[7], " ")) setups.push_back(must(parse_fumen(code)));
        const movement allowed = row[1] == "hard" ? movement::hard_drop : movement::any;
        CHECK(counts_of(setups, row[2], {row[0] == "yes", allowed}) == join(row[3], ' ', row[4], ' ', row[5]));
    }
    CHECK(counts_of({must(parse_fumen("v115@vhF2OJTtBSxB0qBJmBlpB"))}, "*p7", {.mirror = true}) ==
          "2184,2184 3696 672");
}

TEST_CASE("a mirror image has the mirrored cells and pieces") {
    const std::array setups{setup_of("SX________", "L:north:3,0 S:east:5,1 I:west:9,1 O:south:1,2 T:east:7,1")};
    const auto found = must(find_cover(setups, must(queue_pattern::parse(guideline, "*p7")), {.mirror = true}));
    CHECK(to_text(found[0].tiling) == "_________I/OO___S_T_I/OO__LSSTTI/SXLLL_ST_I");
    CHECK(to_text(found[1].tiling) == "I_________/I_T_Z___OO/ITTZZJ__OO/I_TZ_JJJXZ");
}

TEST_CASE("a piece that a clear splits waits for that clear") {
    const std::vector<std::vector<fumen_page>> setups{setup_of("XXXXXX____/XXXXXXXX__", "I:north:7,1 O:north:8,0")};
    CHECK(counts_of(setups, "IO", {.hold = false}) == "1 1 1");
    CHECK(counts_of(setups, "OI", {.hold = false}) == "0 0 0");
    CHECK(counts_of(setups, "OI") == "1 1 1");
    CHECK(counts_of(setups, "*", {.held = piece::o}) == "1 1 1");
}

TEST_CASE("a setup that makes no sense is refused") {
    std::vector<fumen_page> pages = setup_of("-", "I:north:1,0 O:north:0,1");
    CHECK(counts_of({pages}, "I") == "the queue: has 1 pieces, and a setup needs 2");
    CHECK(counts_of({pages, {fumen_page()}}, "IO").starts_with("setup 2: has no page that locks a piece"));
    pages[1].piece->center.y = 0;
    CHECK(counts_of({pages}, "IO") == "setup 1, page 2: the piece does not fit there");
    pages[1].field = {};
    CHECK(counts_of({pages}, "IO") == "setup 1, page 2: its field is not the one that the earlier pieces leave");
    std::string squares;
    for (int i = 0; i < 65; ++i) squares += join("O:north:", 2 * (i % 5), ",0 ");
    CHECK(counts_of({setup_of("-", squares)}, "O") == "setup 1, page 65: the limit is 64 pieces, in 32 rows");
}

} // namespace cover_test
