// Plays a script on the screen.
#include "match3/projector.hpp"

#include "match3/legend.hpp"
#include "match3/panel.hpp"
#include "terminal/playback_controls.hpp"

#include <cstddef>
#include <utility>

namespace match3_program {
namespace {

class projector : public terminal::app {
public:
    projector(std::string title, const game& start, std::span<const move> script, double speed)
        : title_(std::move(title)), start_(start), script_(script), stage_(start), controls_(speed) {
        stage_.pour();
    }

    void handle(const terminal::input& pressed) override {
        if (legend_.handle(pressed)) return;
        if (pressed.is('q')) quit();
        if (pressed.is('r')) {
            stage_ = stage(start_);
            stage_.pour();
        } else if (const auto wanted = controls_.handle(pressed, made())) {
            if (*wanted < made()) {
                stage_.undo();
            } else if (*wanted > made() && made() < total() && !stage_.current().in_turn()) {
                play_next();
            }
            stage_.skip();
        }
    }

    void tick() override {
        constexpr double rest_ticks = 30; // between moves, with the next one marked
        if (legend_.is_open()) return;
        stage_.tick(controls_.pace());
        rested_ = stage_.at_rest() ? rested_ + controls_.pace() : 0;
        if (rested_ >= rest_ticks && made() < total()) play_next();
    }

    void draw(canvas& page) const override {
        const screen_layout where = layout();
        scene shown = stage_.shown();
        if (legend_.is_open()) {
            legend_.draw(page, start_.level(), shown);
            return;
        }
        if (stage_.at_rest() && made() < total())
            shown.glows.push_back({cell_set::cell(next().from) | cell_set::cell(next().to), color::white, "[]"});
        draw_title(page, where, title_, "replay");
        draw_scene(page, where, shown);
        draw_progress(page, where, stage_, start_);
        std::vector<terminal::key_help> keys = terminal::playback_controls::keys(page);
        keys.push_back({"L", "legend"});
        draw_keys(page, where, keys);
        draw_message(page, where, controls_.status(made(), total(), made() == total() && stage_.at_rest()));
    }

    [[nodiscard]] terminal::extent size(terminal::extent window) const override {
        window_ = window;
        return layout().size;
    }

private:
    [[nodiscard]] screen_layout layout() const { return {start_.width(), start_.height(), window_}; }
    [[nodiscard]] int made() const { return stage_.current().moves_made(); }
    [[nodiscard]] int total() const { return static_cast<int>(script_.size()); }
    [[nodiscard]] move next() const { return script_[static_cast<std::size_t>(made())]; }

    void play_next() {
        terminal::take(stage_.play(next()), "the script");
        rested_ = 0;
    }

    std::string title_;
    game start_;
    std::span<const move> script_;
    stage stage_;
    terminal::playback_controls controls_;
    legend legend_;
    double rested_ = 0;
    mutable terminal::extent window_; // as `size` last saw it
};

} // namespace

int project(const std::string& title, const game& start, std::span<const move> script, double speed) {
    projector app(title, start, script, speed);
    return terminal::run(app);
}

} // namespace match3_program
