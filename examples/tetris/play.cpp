// The play command: the game itself.
#include "terminal/screen.hpp"
#include "tetris/start.hpp"

#include <random>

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
        if (const auto action = key_for(pressed); action && !paused_) note(game_.tap(*action));
    }

    void tick() override {
        if (paused_) return;
        glow_.tick();
        note(game_.tick());
    }

    void draw(terminal::canvas& page) const override {
        overlay extras{.title = "cellfall " + options_.rules,
                       .status = "seed " + std::to_string(static_cast<std::int64_t>(seed_)),
                       .hex = hex_};
        extras.keys = {{page.either("← →", "< >"), "move"},
                       {page.either("↑ X", "Up X"), "turn right"},
                       {"Z", "turn left"},
                       {page.either("↓", "Down"), "soft drop"},
                       {"Space", "hard drop"},
                       {},
                       {"P", "pause"},
                       {"R", "restart"},
                       {"B", "show bits"},
                       {"Q", "quit"}};
        if (paused_) extras.banner = {"", "PAUSED", "P to go on", ""};
        if (game_.over()) extras.banner = {"", "GAME OVER", name_of(game_.state()), "R to play again", ""};
        tetris_program::draw(page, capture(game_), glow_, extras);
    }

    [[nodiscard]] std::string summary() const {
        return "Score " + terminal::grouped(game_.score()) + ": " + terminal::counted(game_.lines(), "row") + " with " +
               terminal::counted(game_.pieces(), "piece") + "\n";
    }

private:
    void restart() {
        seed_ = checked_seed(Rules, options_.seed.value_or(std::random_device()() % 1'000'000));
        settings chosen = Rules.settings;
        chosen.level = options_.level;
        game_ = basic_game<Rules>(seed_, chosen);
        glow_ = {};
        paused_ = false;
    }

    void note(const report& step) {
        if (step.lock) glow_.note(*step.lock);
    }

    basic_game<Rules> game_;
    play_options options_;
    std::uint64_t seed_ = 0;
    afterglow glow_;
    bool paused_ = false;
    bool hex_ = false;
};

} // namespace

int run_play(const play_options& options) {
    play_app<classic> app(options);
    const int status = terminal::run(app);
    terminal::print(app.summary());
    return status;
}

} // namespace tetris_program
