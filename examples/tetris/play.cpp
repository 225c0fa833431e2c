// The play command: the game itself.
#include "terminal/screen.hpp"
#include "tetris/advice.hpp"
#include "tetris/start.hpp"

#include <cellfall/tetris/recording_text.hpp>

#include <filesystem>
#include <random>
#include <system_error>

namespace tetris_program {
namespace {

using terminal::input;

std::optional<key> key_for(const input& pressed) {
    if (pressed.is(input::kind::left)) return key::left;
    if (pressed.is(input::kind::right)) return key::right;
    if (pressed.is(input::kind::down)) return key::soft_drop;
    if (pressed.is(input::kind::up) || pressed.is('x')) return key::clockwise;
    if (pressed.is('z')) return key::counterclockwise;
    if (pressed.is(' ')) return key::hard_drop;
    if (pressed.is('c')) return key::hold;
    return std::nullopt;
}

struct played_game {
    recording tape;
    std::string summary;
    int pieces = 0;
};

template <const rules& Rules>
class play_app : public terminal::app {
public:
    explicit play_app(play_options options) : options_(std::move(options)) { restart(); }

    void handle(const input& pressed) override {
        if (pressed.is('q')) quit();
        if (pressed.is('r')) restart();
        if (pressed.is('b')) hex_ = !hex_;
        if (pressed.is('p') || pressed.is(input::kind::escape)) paused_ = !paused_;
        if (pressed.is(input::kind::resumed)) paused_ = true;
        if (paused_ || game_.over() || options_.bot) return;
        if (pressed.is('h')) hint_ = hint_ ? std::nullopt : advise(game_);
        if (const auto tapped = key_for(pressed)) note(*record(tape_, game_, action::tap(*tapped)));
    }

    void tick() override {
        if (paused_) return;
        glow_.tick();
        note(game_.tick());
        if (options_.bot && !game_.over() && game_.ticks() % 3 == 0) let_bot_move();
    }

    void draw(terminal::canvas& page) const override {
        overlay extras{.title = "cellfall " + options_.rules,
                       .status = "seed " + std::to_string(static_cast<std::int64_t>(tape_.seed)),
                       .hex = hex_};
        extras.keys = {{page.either("← →", "< >"), "move"},
                       {page.either("↑ X", "Up X"), "turn right"},
                       {"Z", "turn left"},
                       {page.either("↓", "Down"), "soft drop"},
                       {"Space", "hard drop"},
                       Rules.settings.hold ? terminal::key_help{"C", "hold"} : terminal::key_help{},
                       {},
                       {"H", "hint"},
                       {"P", "pause"},
                       {"R", "restart"},
                       {"B", "show bits"},
                       {"Q", "quit"}};
        if (options_.bot) extras.keys.erase(extras.keys.begin(), extras.keys.end() - 4);
        if (paused_) extras.banner = {"", "PAUSED", "P to go on", ""};
        if (game_.over()) extras.banner = {"", "GAME OVER", name_of(game_.state()), "R to play again", ""};
        scene now = capture(game_);
        if (hint_ && !options_.bot) now.hint = hint_->location;
        if (now.hint && now.hint->piece != game_.current().piece) extras.status = "hint: hold first";
        tetris_program::draw(page, now, glow_, extras);
    }

    /// The game in progress, unless nothing has been played since a restart: then the one before.
    [[nodiscard]] played_game last_played() const {
        played_game now{tape_, summary_of(game_), game_.pieces()};
        now.tape.ticks = game_.ticks();
        return game_.pieces() == 0 && earlier_ ? *earlier_ : now;
    }

private:
    void restart() {
        if (game_.pieces() > 0) earlier_ = last_played();
        tape_ = new_recording(Rules, checked_seed(Rules, options_.seed.value_or(std::random_device()() % 1'000'000)));
        tape_.settings.level = options_.level;
        if (options_.bot) tape_.settings.gravity = {}; // the bot takes no time, and its keys are only for show
        hint_.reset();
        keys_.clear();
        game_ = *start_of<Rules>(tape_);
        glow_ = {};
        paused_ = false;
    }

    void note(const report& step) {
        if (!step.lock) return;
        glow_.note(*step.lock);
        hint_.reset();
    }

    /// One key of its plan, or a whole run of soft drops.
    void let_bot_move() {
        if (keys_.empty()) {
            const auto wanted = advise(game_);
            keys_ = wanted ? keys_to(game_, *wanted) : std::vector{key::hard_drop};
        }
        for (bool more = true; more; keys_.erase(keys_.begin())) {
            note(*record(tape_, game_, action::tap(keys_[0])));
            more = keys_[0] == key::soft_drop && keys_[1] == key::soft_drop;
        }
    }

    basic_game<Rules> game_;
    play_options options_;
    recording tape_;
    std::optional<played_game> earlier_;
    std::optional<placement> hint_;
    std::vector<key> keys_;
    afterglow glow_;
    bool paused_ = false;
    bool hex_ = false;
};

template <const rules& Rules>
int play_under(const play_options& options) {
    play_app<Rules> app(options);
    const int status = terminal::run(app);
    const played_game last = app.last_played();
    if (std::error_code ignored;
        options.record && last.pieces == 0 && std::filesystem::exists(*options.record, ignored)) {
        terminal::complain(*options.record + " is left as it was, since no piece was played");
    } else if (options.record) {
        terminal::write_file(*options.record, to_text(Rules, last.tape));
    }
    if (options.record != "-") terminal::print(last.summary);
    return status;
}

} // namespace

int run_play(const play_options& options) {
    if (options.record) terminal::check_writable(*options.record);
    return options.rules == "classic" ? play_under<classic>(options) : play_under<guideline>(options);
}

} // namespace tetris_program
