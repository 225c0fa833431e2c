// The targets for what only the programs read. Those that want a file get one in the folder $XDG_DATA_HOME/cellfall.
#include "fuzz/targets.hpp"
#include "terminal/console.hpp"
#include "terminal/csv.hpp"
#include "terminal/key_reports.hpp"
#include "terminal/user_folders.hpp"
#include "tetris/best_results.hpp"
#include "tetris/bot_protocol.hpp"
#include "tetris/config.hpp"

#include <fstream>

namespace fuzz {
namespace {

std::string only_file(const char* name, std::string_view text) {
    const std::filesystem::path folder = terminal::data_folder().value();
    expect(folder.parent_path().filename() == "fuzz-files");
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder);
    std::ofstream(folder / name, std::ios::binary) << text;
    return (folder / name).string();
}

void try_bot(std::string_view text) {
    tetris_program::bot_protocol protocol([](const cellfall::tetris::situation& seen) -> tetris_program::suggestion {
        if (seen.queue.empty()) return {};
        const auto found = placements(seen.field, seen.queue[0]);
        return found.empty() ? tetris_program::suggestion{} : tetris_program::suggestion{.moves = {*found.begin()}};
    });
    for (const std::string_view line : cellfall::text_tools::split(text, "\n")) {
        if (const auto reply = protocol.answer(line)) expect(reply->find('\n') == std::string::npos);
    }
}

void try_config(std::string_view text) {
    const std::string path = only_file("tetris.conf", text);
    try {
        const int delay = tetris_program::read_config(path).handling.repeat_delay.value_or(0);
        expect(delay >= 0 && delay <= 60);
    } catch (const terminal::bad_input& refusal) {
        expect(std::string_view(refusal.what()).starts_with(path));
    }
}

void try_table(std::string_view text) {
    const std::string path = only_file("seen.csv", text);
    try {
        for (const std::vector<terminal::csv_cell>& row : terminal::read_csv(path, {"level", "games", "win_rate"})) {
            expect(terminal::csv_text(row[0].text).find('\n') == std::string::npos);
            expect(row[2].share() <= 1 && row[1].text.size() >= std::to_string(row[1].count()).size());
        }
    } catch (const terminal::bad_input& refusal) {
        expect(std::string_view(refusal.what()).starts_with(path));
    }
}

/// Whatever the file held, it is either read or kept aside.
void try_results(std::string_view text) {
    const std::string path = only_file("tetris-results.json", text);
    tetris_program::best_results results;
    results.load();
    expect(std::filesystem::exists(results.notices().empty() ? path : path + ".kept-1"));
}

void try_key_report(std::string_view text) {
    if (text.empty()) return;
    const terminal::key_report report = terminal::read_key_report(text.substr(0, text.size() - 1), text.back());
    if (report.key) expect(report.signal == 0 && report.key->stroke != terminal::stroke::tap);
}

} // namespace

target_list program_targets() {
    return {{"bot", try_bot},
            {"config", try_config},
            {"table", try_table},
            {"results", try_results},
            {"key-report", try_key_report}};
}

} // namespace fuzz
