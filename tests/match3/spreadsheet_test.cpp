// Bare grids as spreadsheets and word processors save them.
#include "json_texts.hpp"

namespace spreadsheet_test {
using namespace json_texts;

const level clean{.grid = {"0.#", "I12"}};

TEST_CASE("a grid is the same with anything between its cells") {
    for (const std::string text : {
             "0,.,#\nI,1,2",
             "0;.;#\r\nI;1;2\r\n",
             "0\t.\t#\rI\t1\t2\r",
             "0 . #\n  I  1  2 \n",
             "0, ., #\nI,\t1,\t2",
             "0,.,#/I,1,2",
             "\xEF\xBB\xBF\"0\",\".\",\"#\"\r\n\"I\", \" 1\" ,2\r\n",
             "sep=;\r\n0;.;#\r\nI;1;2\r\n",
             "0.0,.,#\nI,\"1,0\",2.00",
             "0,0;.;#\nI;1,00;2",
             "0\xC2\xA0.\xC2\xA0#\nI 1 2\xC2\xA0",
         }) {
        CAPTURE(text);
        CHECK(must(parse_grid(text)) == clean);
        CHECK(must(parse_level(text)) == clean);
    }
}

TEST_CASE("empty rows and columns around a grid are left out, as are blank lines and comments") {
    for (const std::string text : {
             "0,.,#,,\nI,1,2,,\n,,,,\n\"\",,,,\n",
             ";;;\n;0;.;#\n;I;1;2",
             "\t\t\t\n\t0\t.\t#\t\n\tI\t1\t2\n\t\t\t\n",
             "0,.,#\n\n  \nI,1,2,",
             "/* mine, */ // and; mine\n\t0\t.\t#\t// top\n// between\n\ti\t1\t2",
         }) {
        CAPTURE(text);
        CHECK(must(parse_level(text)) == clean);
    }
}

TEST_CASE("a sheet of one column has a whole row in each cell") {
    CHECK(must(parse_level("\"0.#\"\n\"I12\"\n")) == clean);
    CHECK(must(parse_level(",0.#,\n,I12,\n")) == clean);
    CHECK(must(parse_level("\"0.#\",\n\"I12\"")) == clean);
    CHECK(must(parse_level("1.0,\n2.0,")).grid == grid{"1.0", "2.0"});
}

TEST_CASE("tabs and spaces around plain rows are only margins") {
    CHECK(must(parse_level("\t0.#\t\n\t\t\nI12 \t")) == clean);
    CHECK(must(parse_level("0\t\n\t1")).grid == grid{"0", "1"});
}

TEST_CASE("an ellipsis is three dots") {
    CHECK(must(parse_grid("\xE2\x80\xA6#\n....")).grid == grid{"...#", "...."});
    CHECK(must(parse_level("{\"grid\": [\"\xE2\x80\xA6#\xC2\xA0\"]}")).grid == grid{"...#"});
}

TEST_CASE("an empty cell is named by the sheet's own row and column") {
    const std::string empty = ": is empty: write . for a random item, _ for no item or # for a hole";
    CHECK(refusal("0,,#\nI,1,2") == "row 1, column 2" + empty);
    CHECK(refusal("\t.\t#\nI\t1\t2") == "row 1, column 1" + empty);
    CHECK(refusal("0\t.\t\r\nI\t1\t2") == "row 1, column 3" + empty);
    CHECK(refusal("0;.;#\r\nI;1") == "row 2, column 3" + empty);
    CHECK(refusal("0,.,#\n,,\nI,1,2") == "row 2, column 1" + empty);
    CHECK(refusal("// mine\r\n\r\n,,\r\n,0,.\r\n,1,\"\"") == "row 5, column 3" + empty);
    CHECK(refusal(",A,B\n1,.,.") == "row 1, column 1" + empty);
}

TEST_CASE("whatever else a sheet holds is named") {
    CHECK(refusal("Level 1,,\n0,.,#") ==
          "row 1, column 1: 'Level 1' is not one letter: give each cell a column, and add "
          "no title, heading or note");
    CHECK(refusal("0 .#\nI12") ==
          "row 1, column 2: '.#' is not one letter: put spaces between all cells or none, and add no title");
    CHECK(refusal("0,\"1,2\"").starts_with("row 1, column 2: '1,2' is not one letter"));
    CHECK(refusal("0,1/2\n0,1").starts_with("row 1, column 2: '1/2' is not one letter"));
    CHECK(refusal("0,1.5").starts_with("row 1, column 2: '1.5' is not one letter"));
    CHECK(refusal("0,1;2").starts_with("row 1, column 1: '0,1' is not one letter"));
    CHECK(refusal("0,\x1B[2J").starts_with("row 1, column 2: '\\x1B[2J' is not one letter"));
    CHECK(refusal("0,\"1\n2\",3") == "row 1, column 2: has a quote that does not end with the cell");
    CHECK(refusal("PK\x03\x04{") == "the level: is a workbook or a zip archive; save the sheet as CSV");
    CHECK(message_of(check(must(parse_level(",,\n,,")))) == "grid: is missing or empty: a level needs one");
}

} // namespace spreadsheet_test
