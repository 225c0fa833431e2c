// The replay command.
#include "terminal/json_line.hpp"
#include "terminal/screen.hpp"
#include "tetris/projector.hpp"
#include "tetris/start.hpp"

namespace tetris_program {
namespace {

/// Each move's keys, then its fall a row at a time.
class drop_film : public film {
public:
    drop_film(const classic_game& start, std::vector<drop> script)
        : start_(start), game_(start), script_(std::move(script)) {}

    void rewind() override {
        game_ = start_;
        done_ = {};
    }

    std::optional<outcome> tick() override {
        const drop move = script_[static_cast<std::size_t>(game_.pieces())];
        if (done_ != move && ++ticks_ % 4 != 0) return std::nullopt;
        if (done_.turns < move.turns) {
            ++done_.turns;
            game_.tap(key::clockwise);
        } else if (done_.shift != move.shift) {
            done_.shift += move.shift < 0 ? -1 : 1;
            game_.tap(move.shift < 0 ? key::left : key::right);
        } else if (!game_.tap(key::soft_drop).moved) {
            done_ = {};
            return game_.tap(key::hard_drop).lock;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool ended() const override { return game_.pieces() == std::ssize(script_); }
    [[nodiscard]] scene now() const override { return capture(game_); }

private:
    classic_game start_;
    classic_game game_;
    std::vector<drop> script_;
    drop done_;
    unsigned ticks_ = 0;
};

} // namespace

int run_replay(const replay_options& options) {
    if (!options.script && !options.file) throw terminal::bad_input("replay needs a SCRIPT, or --file");
    const std::string source = options.file ? terminal::file_label(*options.file) : "the script";
    const auto script =
        terminal::take(parse_drops(options.file ? terminal::read_file(*options.file) : *options.script), source);
    const classic_game start = start_game<classic>(options.start);
    classic_game game = start;
    terminal::take(play(game, script), source);
    if (options.json) {
        terminal::print_json({{"score", game.score()},
                              {"lines", game.lines()},
                              {"pieces", game.pieces()},
                              {"field", game.painted_field().to_text()}});
        return 0;
    }
    drop_film shown(start, script);
    const int status = terminal::has_screen() ? project(shown, game.pieces(), options.speed.value_or(1)) : 0;
    terminal::print(draw_field(capture(game.painted_field())) + "Score " + terminal::grouped(game.score()) + ": " +
                    terminal::counted(game.lines(), "row") + " with " + terminal::counted(game.pieces(), "piece") +
                    "\n");
    return status;
}

} // namespace tetris_program
