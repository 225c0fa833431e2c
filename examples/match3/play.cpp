// The play command: the game itself.
#include "match3/play.hpp"

#include "match3/descriptions.hpp"
#include "match3/names.hpp"
#include "match3/panel.hpp"
#include "terminal/console.hpp"
#include "terminal/utf8.hpp"

#include <cellfall/match3/script.hpp>

#include <array>
#include <cstdlib>
#include <random>
#include <utility>

namespace match3_program {

using terminal::input;

namespace {

std::uint64_t seed_from(const start_options& options) {
    return options.seed.value_or(std::random_device()() % 1'000'000);
}

bool adjacent(point a, point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y) == 1; }

} // namespace

play_app::play_app(loaded_level chosen, start_options options)
    : options_(std::move(options)), level_(std::move(chosen)), seed_(seed_from(options_)),
      start_(terminal::take(game::start(level_.source, seed_), level_.label)), stage_(start_),
      cursor_{start_.width() / 2, start_.height() / 2}, message_(about(level_.source)) {}

void play_app::make_trial() {
    trial_ = true;
    stage_.pour();
}

void play_app::restart(loaded_level chosen) {
    const std::uint64_t seed = seed_from(options_);
    const auto started = game::start(chosen.source, seed);
    if (!started) {
        message_ = started.error().within(chosen.label).message();
        level_.next = chosen.next;
        return;
    }
    level_ = std::move(chosen);
    seed_ = seed;
    start_ = *started;
    stage_ = stage(start_);
    cursor_ = {start_.width() / 2, start_.height() / 2};
    message_ = about(level_.source);
}

void play_app::handle(const input& pressed) {
    if (legend_.handle(pressed)) return;
    const bool confirms = pressed.is(' ') || pressed.is(input::kind::enter) || pressed.is(input::kind::mouse_down);
    if (pressed.is(input::kind::character) && !confirms) {
        handle_key(pressed.character);
    } else if (!stage_.poured()) {
        if (confirms) stage_.pour();
    } else if (stage_.current().over()) {
        if (confirms) stage_.skip();
    } else {
        handle_board(pressed);
    }
}

void play_app::handle_key(char key) {
    const game& current = stage_.current();
    picked_.reset();
    hint_.reset();
    if (key == 'q') quit();
    if (key == 'r') restart(level_);
    if (key == 'n' && level_.next) restart(load_built_in(*level_.next, options_.overrides));
    if (!stage_.poured()) return;
    if (key == 'u') message_ = stage_.undo() ? "Undone." : "There is nothing to undo.";
    if (key == 'f' && !current.over()) {
        stage_.set_fill(name_after(current.fill(), fill_names));
        message_ = join("The board now fills by ", current.fill(), '.');
    }
    if (key == 'h') hint_ = current.hint();
    if (hint_) {
        stage_.skip();
        cursor_ = hint_->from;
        message_ = join("Try ", to_text(*hint_), hint_->is_tap() && !taps() ? ": pick it twice." : ".");
    }
}

void play_app::handle_board(const input& pressed) {
    const board_layout cells = layout().cells;
    const auto pointed = cells.cell_at(pressed.column, pressed.line);
    if (const auto next = cells.step(cursor_, pressed)) {
        cursor_ = *next;
        if (picked_ && picked_ != next) pick(*next);
    } else if (pressed.is(' ') || pressed.is(input::kind::enter)) {
        pick(cursor_);
    } else if (pressed.is(input::kind::escape)) {
        picked_.reset();
    } else if (pressed.is(input::kind::mouse_down) && pointed) {
        pick(*pointed);
    } else if (pressed.is(input::kind::mouse_up) && picked_ && pointed && pointed != picked_) {
        // A drag of any length swaps with the neighbour that it mostly went toward.
        const point way = *pointed - *picked_;
        const bool across = std::abs(way.x) >= std::abs(way.y);
        pick(*picked_ + (across ? point{std::clamp(way.x, -1, 1), 0} : point{0, std::clamp(way.y, -1, 1)}));
    }
}

void play_app::pick(point at) {
    stage_.skip();
    cursor_ = at;
    const std::optional<point> first = std::exchange(picked_, std::nullopt);
    const board cells = stage_.current().board();
    const std::optional<token> here = cells.token_at(at);
    const bool fires = stage_.current().is_legal({at});
    if (taps() || (first == at && fires)) {
        play({at});
    } else if (first && adjacent(*first, at)) {
        play({*first, at});
    } else if (first != at && here && (here->item || cells.traits(here->blocker).swaps)) {
        picked_ = at;
        if (fires) message_ = "Pick it again to fire it where it is, or swap it.";
    }
}

void play_app::play(move played) {
    hint_.reset();
    const auto begun = stage_.play(played);
    message_ = begun ? "" : join("No: ", begun.error().cause, '.');
    tell_outcome();
}

void play_app::tick() {
    stage_.tick();
    tell_outcome();
}

void play_app::tell_outcome() {
    const std::optional<outcome> turn = stage_.take_outcome();
    if (!turn) return;
    message_ = "+" + terminal::counted(turn->points, "point");
    if (turn->waves > 1) message_ += join(" in ", turn->waves, " waves");
    if (stage_.shuffled()) message_ += ". No move was left, so the board is shuffled.";
}

screen_layout play_app::layout() const { return {start_.width(), start_.height(), window_}; }

terminal::extent play_app::size(terminal::extent window) const {
    window_ = window;
    return layout().size;
}

scene play_app::marked_scene() const {
    scene now = stage_.shown();
    if (!stage_.poured() || stage_.current().over()) return now;
    if (const auto group = taps() && stage_.at_rest() ? stage_.current().preview({cursor_}) : std::nullopt)
        now.glows.push_back({group->cleared, color::gray});
    if (hint_) now.glows.push_back({cell_set::cell(hint_->from) | cell_set::cell(hint_->to), color::cyan, "??"});
    now.glows.push_back({cell_set::cell(cursor_), color::white, "[]"});
    if (picked_) now.glows.push_back({cell_set::cell(*picked_), color::orange, "<>"});
    return now;
}

void play_app::draw(canvas& page) const {
    if (legend_.is_open()) {
        legend_.draw(page, start_.level(), stage_.shown());
        return;
    }
    const screen_layout where = layout();
    const bool fires = picked_ && stage_.current().is_legal({*picked_});
    draw_title(page, where, level_.title(), join(name_for(level_.source.mode, mode_names), " mode, seed ", seed_));
    draw_scene(page, where, marked_scene());
    draw_progress(page, where, stage_, start_);
    draw_keys(page, where,
              {{page.either("←↑↓→", "<^v>"), picked_ ? "swap" : "move"},
               {"Space", taps() || fires ? "tap" : "pick"},
               {"Mouse", taps() ? "click" : "pick, drag"},
               {"H", "hint"},
               {"U", "undo"},
               {"L", "legend"},
               {"F", "change fill"},
               {"R", "restart"},
               {"Q", trial_ ? "editor" : "quit"},
               level_.next ? terminal::key_help{"N", "next level"} : terminal::key_help{}});
    draw_message(page, where, message_);
    if (!stage_.poured()) draw_banner(page, where.cells, color::yellow, {"Press Space to pour"});
    if (stage_.at_rest() && stage_.current().over()) draw_ending(page);
}

void play_app::draw_ending(canvas& page) const {
    const game& ended = stage_.current();
    const bool won = ended.state() == game_state::won;
    constexpr std::array<std::string_view, ending_names.size()> headings{
        "YOU WIN", "OUT OF MOVES", "NO MOVE IS POSSIBLE", "A TIMER RAN OUT", "STOPPED"};
    const std::vector<std::string> lines{name_for(*ended.ending(), headings),
                                         won ? stars_for(page, ended.level(), ended.score()) : "",
                                         terminal::counted(ended.score(), "point"),
                                         "in " + terminal::counted(ended.moves_made(), "move"),
                                         "",
                                         won && level_.next ? "N for the next level" : "R to try again, U to undo"};
    draw_banner(page, layout().cells, won ? color::green : color::red, lines);
}

std::string play_app::summary() const {
    return terminal::printable(level_.title()) + ". " + outcome_of(stage_.current());
}

std::string unmet_goals(const game& ended) {
    std::string text;
    for (int i = 0; const goal& wanted : ended.level().goals) {
        if (const std::int64_t remaining = ended.remaining(i++); remaining > 0)
            text += join("Goal of ", describe(wanted), ": ", terminal::grouped(remaining), " to go\n");
    }
    return text;
}

std::string outcome_of(const game& played) {
    return join("Score ", terminal::grouped(played.score()), " after ", terminal::counted(played.moves_made(), "move"),
                played.over() ? ": " + name_for(played.state(), state_names) : "",
                played.ending() == game_ending::timer ? " to a timer" : "",
                played.level().stars.empty() ? "" : ", " + terminal::counted(played.stars(), "star"));
}

int run_play(const start_options& options) {
    play_app app(load_level(options.level, options.overrides), options);
    const int status = terminal::run(app);
    terminal::print(app.summary() + "\n");
    return status;
}

} // namespace match3_program
