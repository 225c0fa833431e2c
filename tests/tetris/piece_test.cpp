// Piece sets, sequences, and the 16-bit forms.
#include "tetris/plain_field.hpp"

namespace piece_test {
using namespace testing;

TEST_CASE("the classic pieces spawn as the original draws them") {
    std::string drawn;
    for (int i = 0; i < classic.pieces.size(); ++i) {
        const piece_definition& definition = classic.pieces[static_cast<piece>(i)];
        for (int y = 19; y > 12; --y) {
            std::string line;
            for (const shape& form : definition.shapes) {
                std::string row(10, '.');
                for (const point at : form.cells(classic.spawn))
                    row[static_cast<std::size_t>(at.x)] = at.y == y ? '#' : row[static_cast<std::size_t>(at.x)];
                line += (line.empty() ? "" : "  ") + row;
            }
            if (line.find('#') != std::string::npos) drawn += line + "\n";
        }
    }
    std::string expected;
    for (const std::string& line : split(read_file(data_path("classic/pieces.txt")), "\n")) {
        if (line.starts_with('.')) expected += line + "\n";
    }
    CHECK(drawn == expected);
}

TEST_CASE("the classic sequence is the original's") {
    std::string digits;
    for (const piece next : deal(classic, 12345, 1000)) digits += std::to_string(static_cast<int>(next));
    CHECK(digits + "\n" == read_file(data_path("classic/sequence-12345.txt")));
    CHECK(deal(classic, static_cast<std::uint64_t>(-12345), 50) == deal(classic, 12345, 50));
}

TEST_CASE("a queue is read in either case, and a stray letter is named") {
    CHECK(to_text(classic, must(parse_queue(classic, "i, o x\r\n"))) == "IOX");
    CHECK(message_of(parse_queue(classic, "IO Q")) == "piece 3: 'Q' is not a piece: use one of IOZSTJLX");
}

TEST_CASE("a 16-bit number is a 4 x 4 picture") {
    CHECK(unpack_rows(0x4E00) == std::array<std::uint16_t, 4>{4, 14, 0, 0});
    CHECK(packed_piece('T', {0x4E00, 0x4640}) == piece_definition::drawn('T', {".#../###.", ".#../.##./.#.."}));
}

TEST_CASE("a field converts to and from rows with walls") {
    const classic_field field = must(parse_field<classic>("X_________/XX_____X_X")).field();
    auto rows = to_walled_rows(field);
    CHECK(rows[0] == 0x801);
    CHECK(rows[18] == 0xC01);
    CHECK(rows[19] == 0xE0B);
    CHECK(rows[20] == 0xFFF);
    CHECK(must(from_walled_rows<classic>(rows)) == field);

    rows[20] = 0xFEF;
    CHECK(message_of(from_walled_rows<classic>(rows)) == "row 21: is the floor, and has a gap");
    rows[2] = 0x800;
    CHECK(message_of(from_walled_rows<classic>(rows)) == "row 3: lacks a wall");
    rows[1] = 0x1801;
    CHECK(message_of(from_walled_rows<classic>(rows)) == "row 2: has bits outside the walls");
    CHECK(message_of(from_walled_rows<classic>(std::span(rows).first(20))) ==
          "the well: has 20 rows, not 20 and a floor");
}

} // namespace piece_test
