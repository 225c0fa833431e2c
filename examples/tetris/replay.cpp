// The replay command: classic scripts, placement scripts and recordings.
#include "terminal/json_line.hpp"
#include "terminal/screen.hpp"
#include "terminal/text.hpp"
#include "tetris/advice.hpp"
#include "tetris/any_game.hpp"
#include "tetris/projector.hpp"
#include "tetris/start.hpp"
#include "tetris/well_view.hpp"

#include <cellfall/tetris/recording_text.hpp>

#include <algorithm>
#include <filesystem>
#include <system_error>

namespace tetris_program {
namespace {

std::vector<key> keys_for(const classic_game& /*before*/, drop move) {
    std::vector<key> keys(static_cast<std::size_t>(move.turns), key::clockwise);
    keys.insert(keys.end(), static_cast<std::size_t>(std::abs(move.shift)), move.shift < 0 ? key::left : key::right);
    return keys;
}

std::vector<key> keys_for(const game& before, const placement& move) { return keys_toward(before, move); }

result<outcome> play_move(classic_game& played, drop move) { return play(played, move); }
result<outcome> play_move(game& played, const placement& move) { return played.play(move); }

/// Acts each move out, its keys and then its fall, on a copy; the game itself takes the move as written.
template <const rules& Rules, std::regular Move>
class script_film : public film {
public:
    script_film(const basic_game<Rules>& start, std::vector<Move> script)
        : start_(start), game_(start), acted_(start), script_(std::move(script)) {}

    void rewind() override {
        acted_ = game_ = start_;
        keys_.reset();
    }

    std::optional<outcome> tick() override {
        const Move& move = script_[static_cast<std::size_t>(game_.pieces())];
        if (!keys_) keys_ = keys_for(game_, move);
        if (!keys_->empty()) {
            if (keys_->front() != key::soft_drop && ++ticks_ % 4 != 0) return std::nullopt;
            acted_.tap(keys_->front());
            keys_->erase(keys_->begin());
            return std::nullopt;
        }
        if (acted_.tap(key::soft_drop).moved) return std::nullopt;
        const outcome locked = terminal::take(play_move(game_, move), "the script");
        acted_ = game_;
        keys_.reset();
        return locked;
    }

    [[nodiscard]] bool ended() const override { return game_.pieces() == std::ssize(script_); }

    [[nodiscard]] scene now() const override {
        scene shown = capture(acted_);
        shown.standing.score = game_.score();
        return shown;
    }

    [[nodiscard]] bool timed() const override { return false; }

private:
    basic_game<Rules> start_;
    basic_game<Rules> game_;
    basic_game<Rules> acted_;
    std::vector<Move> script_;
    std::optional<std::vector<key>> keys_;
    unsigned ticks_ = 0;
};

class recorded_film : public film {
public:
    /// Throws `bad_input` unless the recording plays to its end.
    recorded_film(const std::string& text, const std::string& source)
        : tape_(terminal::take(
              parse_recording(*terminal::take(rules_named(recorded_rules(text).value_or("guideline")), source), text),
              source)),
          start_(terminal::take(start_any_game(tape_), source)), end_(start_->copy()), game_(start_->copy()),
          player_(tape_) {
        for (playback whole(tape_); !end_->ended(whole);) terminal::take(end_->step(whole), source);
    }

    void show_beside(std::unique_ptr<recorded_film> other) { other_ = std::move(other); }
    [[nodiscard]] const any_game& end() const { return *end_; }

    void rewind() override {
        game_ = start_->copy();
        player_ = playback(tape_);
        if (other_) other_->rewind();
    }

    std::optional<outcome> tick() override {
        std::optional<outcome> locked;
        for (const std::int64_t start = game_->now().ticks; !locked && game_->now().ticks == start && !ended();)
            locked = terminal::take(game_->step(player_), "the recording").lock;
        const std::int64_t until = game_->now().ticks + (locked || ended() ? 1 : 0);
        while (other_ && !other_->ended() && other_->game_->now().ticks < until) other_->tick();
        return locked;
    }

    [[nodiscard]] bool ended() const override { return game_->ended(player_); }
    [[nodiscard]] scene now() const override { return game_->picture(); }
    [[nodiscard]] std::optional<scene> opponent() const override {
        return other_ ? std::optional(other_->now()) : std::nullopt;
    }
    [[nodiscard]] bool timed() const override { return true; }

private:
    recording tape_;
    std::unique_ptr<any_game> start_;
    std::unique_ptr<any_game> end_;
    std::unique_ptr<any_game> game_;
    playback player_;
    std::unique_ptr<recorded_film> other_;
};

int present(const replay_options& options, const scene& ended, const std::string& field_rows, film& shown) {
    const standing& last = ended.standing;
    if (options.json) {
        std::string state(to_text(last.state));
        std::ranges::replace(state, ' ', '_');
        terminal::print_json({{"score", last.score},
                              {"lines", last.lines},
                              {"pieces", last.pieces},
                              {"field", field_rows},
                              {"attack", last.attack},
                              {"level", last.level},
                              {"state", state}});
        return 0;
    }
    const int status = terminal::has_screen() ? project(shown, last.pieces, options.speed.value_or(1)) : 0;
    terminal::print(draw_field(ended) + summary_of(last));
    return status;
}

template <const rules& Rules, std::regular Move>
int replay_script(const replay_options& options, result<std::vector<Move>> parsed, const std::string& source) {
    const std::vector<Move> script = terminal::take(std::move(parsed), source);
    basic_game<Rules> played = start_game<Rules>(options.start);
    script_film<Rules, Move> shown(played, script);
    terminal::take(play(played, script), source);
    return present(options, capture(played), to_text(played.painted_field()), shown);
}

int replay_recording(const replay_options& options, const std::string& text, const std::string& source) {
    recorded_film shown(text, source);
    if (const auto& path = options.opponent_file) {
        shown.show_beside(std::make_unique<recorded_film>(terminal::read_file(*path, max_recording_bytes),
                                                          terminal::file_label(*path)));
    }
    return present(options, shown.end().picture(), shown.end().field_rows(), shown);
}

/// A placement starts with a letter, and a classic move with a number. With no move, only a surprise means classic.
bool is_placement_script(const std::string& text, const start_options& start) {
    const std::size_t colon = text.find(':');
    if (terminal::trim(text).empty()) return start.queue.value_or("").find_first_of("Xx") == std::string::npos;
    return colon != std::string::npos && colon > 0 && std::isalpha(static_cast<unsigned char>(text[colon - 1])) != 0;
}

} // namespace

int run_replay(const replay_options& options) {
    if (!options.script && !options.file) throw terminal::bad_input("replay needs a SCRIPT, or --file");
    if (std::error_code ignored; options.script && options.script->find(':') == std::string::npos &&
                                 std::filesystem::is_regular_file(*options.script, ignored))
        throw terminal::bad_input("the script: " + terminal::quote(*options.script) + " is a file: use --file");
    if (options.file == "-" && options.start.field_file == "-")
        throw terminal::bad_input("--file and --field-file cannot both read standard input");
    const std::string source = options.file ? terminal::file_label(*options.file) : "the script";
    const std::string text = options.file ? terminal::read_file(*options.file, max_recording_bytes) : *options.script;
    if (!is_recording(text)) {
        if (options.opponent_file) throw terminal::bad_input("--opponent-file: " + source + " is not a recording");
        if (is_placement_script(text, options.start))
            return replay_script<guideline>(options, parse_placements(guideline, text), source);
        return replay_script<classic>(options, parse_drops(text), source);
    }
    const start_options& start = options.start;
    if (start.seed || start.queue || start.field || start.field_file)
        throw terminal::bad_input(source + ": a recording has its own seed, queue and field");
    return replay_recording(options, text, source);
}

} // namespace tetris_program
