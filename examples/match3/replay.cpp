// The replay command.
#include "match3/event_json.hpp"
#include "match3/names.hpp"
#include "match3/play.hpp"
#include "match3/projector.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"

#include <cellfall/match3/script.hpp>

#include <algorithm>
#include <span>
#include <utility>

namespace match3_program {
namespace {

/// Prints the events of one timeline after another, timed and numbered as if they were of one.
class event_printer {
public:
    event_printer(terminal::output_file& out, board cells) : out_(out), cells_(std::move(cells)) {}

    void add(timeline film) {
        const int length = film.length();
        const int first_order = next_order_;
        for (event& each : std::move(film).events()) {
            out_.add(next_order_ == 0 ? "" : ",");
            next_order_ = std::max(next_order_, (each.order += first_order) + 1);
            out_.add(json_of(each, cells_, start_).dump());
        }
        start_ += length;
    }

private:
    terminal::output_file& out_;
    board cells_;
    int next_order_ = 0;
    std::int64_t start_ = 0;
};

/// The script is played again for its events, so that only a few waves of them are ever held.
void print_replay(game played, std::span<const move> script, const game& ended) {
    const std::string rows = to_text(ended.board());
    const std::string head = terminal::json_object({{"score", ended.score()},
                                                    {"moves", ended.moves_made()},
                                                    {"state", name_for(ended.state(), state_names)},
                                                    {"stars", ended.stars()},
                                                    {"ending", ended.ending() ? name_for(*ended.ending(), ending_names)
                                                                              : terminal::json_value()},
                                                    {"board", terminal::split(rows, "\n")}})
                                 .dump();
    terminal::output_file out("-");
    out.add(head.substr(0, head.size() - 1) + R"(,"events":[)");
    event_printer printer(out, ended.board());
    recorder camera;
    played.pour(&camera);
    for (const move next : script) {
        printer.add(camera.take());
        terminal::take(played.begin_turn(next, &camera), "the script");
        for (int wave = 1; played.step(&camera); ++wave) {
            if (wave % 4 == 0) printer.add(camera.take());
        }
    }
    printer.add(camera.take());
    out.add("]}\n");
    out.commit();
}

} // namespace

int run_replay(const replay_options& options) {
    if (options.file == "-" && options.start.level == "-")
        throw terminal::bad_input("standard input can hold the level or the script, but not both");
    const loaded_level loaded = load_level(options.start.level, options.start.overrides);
    const std::string source = options.file ? terminal::file_label(*options.file) : "--script";
    const auto script = terminal::take(
        parse_moves(options.file ? terminal::read_file(*options.file) : options.script.value_or("")), source);
    const game start = terminal::take(game::start(loaded.source, options.start.seed.value_or(0)), loaded.label);
    game played = start;
    terminal::take(play(played, script), source);
    if (options.json) {
        print_replay(start, script, played);
        return 0;
    }
    const int status = terminal::has_screen() ? project(loaded.title(), start, script, options.speed.value_or(1)) : 0;
    terminal::print(print_board(played) + outcome_of(played) + "\n" + unmet_goals(played));
    return status;
}

} // namespace match3_program
