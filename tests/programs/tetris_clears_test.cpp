// The pc and cover commands of cellfall-tetris, with the files that solution-finder's users have.
#include "programs/process.hpp"

namespace tetris_clears_test {
using namespace testing;
using nlohmann::json;

const std::string pc = "cellfall-tetris pc ";
const std::string opener = pc + "--field XXXXX____X/XXXXXX___X/XXXXXXX__X/XXXXXX___X --queue '*p4' ";
const std::string well = "XXXXXXX___\nXXXXXXX___\nXXXXXXX___\nXXXXXXX___\n";
const std::string cover = "cellfall-tetris cover ";
const std::string setup = "v115@vhF2OJTtBSxB0qBJmBlpB";

std::string share_of(const std::string& flags) {
    const json found = run_json(pc + flags);
    return found["solved"].dump() + " of " + found["total"].dump();
}

TEST_CASE("field files and pattern files are read as solution-finder reads them") {
    const scratch_folder folder;
    const auto from = [&](const std::string& text, const std::string& flags = "--queue '*p4'") {
        return "--field-file " + folder.write("field.txt", text) + " " + flags;
    };
    CHECK(share_of(from("4\n" + well)) == "352 of 840");
    CHECK(share_of(from("\xEF\xBB\xBF# by me@home, 100%\r\n4 # rows\r\n\r\n" + well + "# end")) == "352 of 840");
    CHECK(share_of(from("#######___\n#######___\n#######___\n#######___\n")) == "352 of 840");
    CHECK(share_of(from(well, "--queue-file " + folder.write("patterns.txt", "O,*p2\nI,*p2\n"))) == "10 of 84");
    CHECK(share_of(from("2\nXXXXXXXX__\nXXXXXXXX__\n", "--queue OII")) == "1 of 1");
    CHECK(share_of(from("2\nXXXXXXXX__\nXXXXXXXX__\n", "--queue OSSSSSS --lines 4")) == "0 of 1");
    CHECK(
        share_of(from("# v115@vhAAgH\nhttps://example.org/#?d=v115@9gF8DeF8De?\nF8DeF8NeZHJ # this\nv115@vhAAgH\n")) ==
        "352 of 840");
    CHECK(refusal_of(pc + from("12\n" + well)).ends_with("'12' is not a number of rows from 1 to 8: give --lines"));
    CHECK(refusal_of(pc + from(std::string("\xFF\xFE#\0\n\0@\0", 8))).ends_with("is UTF-16; save it as UTF-8"));
    CHECK(refusal_of(pc + from("4\nXXX\n")).ends_with("field.txt, row 1: 'XXX' has 3 cells, not 10"));
    CHECK(share_of("--field XXXXXX____/XXXXXX____/XXXXXX____/XXXXXX____ --queue '*p7,*p5'") == "8951040 of 12700800");
}

TEST_CASE("pc alone locks a page's piece, and reads its comment") {
    const std::string with_piece = " --field v115@9gF8DeF8DeF8DeF8NeZHJ";
    CHECK(share_of("--queue '*p4'" + with_piece) == "352 of 840");
    CHECK(run_json("cellfall-tetris perft --queue SZ --kicks none" + with_piece)["nodes"] == 302);
    // Two rows of XXXXXXXX__, with the comments "2 -p *p2 --hold avoid", "2nd PC", "#Q=[O](S)Z" and "2 -d tspin".
    const std::string pages =
        "--field 'v115@RhH8BeH8LeAgWdAyno2ANI98AQPk/AFbcsANcTDEko?o2AByL5DEBAAAvhCAAPIAS1STASY03BA"
        "APWAFLDmClcJSAV?jiSAVG88A4c88AZXBAAAAPOAyno2AN288AQu8QEJ2BAA' ";
    CHECK(share_of(pages) == "6 of 42");
    CHECK(share_of(pages + "--queue OS --held Z") == "1 of 1");
    CHECK(refusal_of(pc + pages + "--page 2 --queue O") == "the queue: has 1 pieces, and the field needs 6");
    const json quiz = run_json(pc + pages + "--page 3 --lines 2");
    CHECK((quiz["solved"] == 1 && quiz["held"] == "O" && quiz["solutions"][0]["queue"] == "SZ"));
    CHECK(share_of(pages + "--page 3 --lines 2 --queue SZ") == "0 of 1");
    CHECK(refusal_of(pc + pages + "--page 4 --queue O") ==
          "--field, the comment of page 4: --drop 'tspin' is not understood: give soft, hard or 180");
    CHECK(refusal_of(pc + pages + "--page 5") == "--page: is 5, and the field has 4 pages");
    CHECK(refusal_of(pc + pages + "--held TI") == "--held: 'TI' is not one piece");
}

TEST_CASE("pc gives failing queues, saves and a minimal set") {
    const json found = run_json(opener + "--all --minimal --failing --saves");
    CHECK((found["solutions"].size() == 18 && found["minimal"].size() == 16 && found["minimal_proved"] == true));
    CHECK((found["failing"].size() == 840 - 514 && found["failing"][0] == "IJLO" && found["saves"]["T"] == 64));
    const json hurried = run_json(opener + "--minimal --time 0");
    CHECK((hurried["minimal_proved"] == false && hurried["finished"] == false));
    const std::string shown = run_shell(opener + "--minimal").out;
    CHECK(shown.starts_with("Minimal 1: 96 of 840 queues (11.43%)\n"));
    CHECK(shown.find("Fumen: https://fumen.zui.jp/?v115@") != std::string::npos);
    CHECK(shown.ends_with("The minimal set has 16 tilings: no smaller one solves them all\n"));
}

TEST_CASE("the table has a row for each queue, or for each tiling") {
    const scratch_folder folder;
    const std::string file = folder.write("old.csv", "kept");
    CHECK(refusal_of(opener + "--lines 3 --csv " + file).starts_with("the field: is 4 rows high"));
    CHECK(read_file(file) == "kept");
    run_json(opener + "--saves --csv " + file);
    const auto queues = split(read_file(file), "\n");
    REQUIRE(queues.size() == 841);
    CHECK(queues[0] == "queue,count,solved,saves I,saves J,saves L,saves O,saves S,saves T,saves Z");
    CHECK(queues[3] == "IJLT,1,1,0,1,1,0,0,0,0");
    const auto tilings = split(run_shell(opener + "--all --csv -").out, "\n");
    REQUIRE(tilings.size() == 19);
    const auto cells = split(tilings[1], ",");
    CHECK((cells[1] == "ILT" && cells[2] == "96" && cells[3] == "11.43" && split(cells[6], " ").size() == 96));
    CHECK(refusal_of(opener + "--csv " + folder.path("no/such.csv")).find("cannot write it") != std::string::npos);
}

TEST_CASE("after Ctrl-C the counts agree with the tilings, and the old table stays") {
    const scratch_folder folder;
    const std::string out = folder.path("out.json");
    const std::string table = folder.write("old.csv", "kept");
    // The first tilings are printed while the search goes on. A shell's background job may ignore SIGINT itself.
    const std::string search = pc + "--all --json --threads 1 --lines 6 --queue TIOLJSZTIOLJSZTI --csv " + table;
    const auto done = run_shell(search + " >" + out + " & while kill -0 $! && ! grep -qs queue " + out +
                                "; do sleep 0.05; done; kill $!; wait $!");
    const json found = json::parse(read_file(out));
    CHECK((done.status == 0 && found["finished"] == false && found["solved"] == 1 && !found["solutions"].empty()));
    CHECK(read_file(table) == "kept");
}

TEST_CASE("cover takes fumens, files of them and ranges of pages") {
    const scratch_folder folder;
    const json mirrored = run_json(cover + setup + " --queue '*p7' --mirror --failing --csv " + folder.path("out.csv"));
    CHECK((mirrored["each"] == json{2184, 2184} && mirrored["any"] == 3696 && mirrored["all"] == 672));
    CHECK((mirrored["total"] == 5040 && mirrored["failing"].size() == 5040 - 3696));
    CHECK(read_file(folder.path("out.csv")).starts_with("queue,count,setup 1,setup 1 mirrored\nIJLOSTZ,1,0,1\n"));
    const std::string file = folder.write("setups.txt", "# two\r\n" + setup + " # whole\r\n" + setup + "#1:2\r\n");
    CHECK(run_json(cover + file + " --no-hold --hard-drop --queue JOLZIT")["each"] == json{1, 1});
    CHECK(run_json(cover + file + " --no-hold --queue OJTTTT")["each"] == json{0, 1});
    CHECK(refusal_of(cover + "'" + setup + "#3:9' --queue '*p7'") ==
          "setup 1: '3:9' is not a range of pages within 1:6");
    CHECK(refusal_of(cover + setup) == "cover needs --queue or --queue-file");
    CHECK(refusal_of(cover + "setups.txt --queue T") == "'setups.txt' is not a fumen, and there is no such file");
}

} // namespace tetris_clears_test
