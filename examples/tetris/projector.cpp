// The full-screen replay.
#include "tetris/projector.hpp"

#include "terminal/playback_controls.hpp"
#include "terminal/screen.hpp"
#include "tetris/game_screen.hpp"

#include <chrono>

namespace tetris_program {
namespace {

using terminal::input;

class projector : public terminal::app {
public:
    projector(film& shown, int total_pieces, double speed)
        : film_(shown), total_pieces_(total_pieces), controls_(speed) {}

    void handle(const input& pressed) override {
        if (pressed.is('q')) quit();
        if (pressed.is('b')) hex_ = !hex_;
        if (const auto pieces = controls_.handle(pressed, sought_.value_or(pieces_))) seek(*pieces);
    }

    void tick() override {
        if (sought_) return wind_on();
        glow_.tick();
        for (owed_ += controls_.pace(); owed_ >= 1; owed_ -= 1) advance();
    }

    void draw(terminal::canvas& page) const override {
        const scene now = film_.now();
        overlay extras{
            .title = "cellfall replay", .subtitle = std::string(now.game->name), .timed = film_.timed(), .hex = hex_};
        for (const auto [key, action] : terminal::playback_controls::keys(page))
            extras.help.push_back({std::string(key), action});
        extras.help.insert(extras.help.end() - 1, {"B", "show bits"});
        extras.status = controls_.status(pieces_, total_pieces_, film_.ended());
        if (const auto other = film_.opponent()) {
            extras.opponent = {*other, {}, "attack " + std::to_string(other->standing.attack)};
            extras.status = std::to_string(pieces_) + " of " + std::to_string(total_pieces_); // all that fits
        }
        tetris_program::draw(page, now, glow_, extras);
    }

private:
    void advance() {
        if (film_.ended()) return;
        if (const auto locked = film_.tick()) {
            glow_.note(*locked, film_.now());
            ++pieces_;
        }
    }

    void seek(int pieces) {
        if (pieces <= pieces_) {
            film_.rewind();
            pieces_ = 0;
        }
        sought_ = pieces;
        wind_on();
    }

    /// A long way takes several ticks, between which keys are heard.
    void wind_on() {
        const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(12);
        while (pieces_ < *sought_ && !film_.ended()) {
            if (std::chrono::steady_clock::now() > until) return;
            glow_ = {};
            advance();
        }
        sought_.reset();
    }

    film& film_;
    int total_pieces_;
    terminal::playback_controls controls_;
    double owed_ = 0; // ticks of the film that are due
    int pieces_ = 0;
    std::optional<int> sought_;
    afterglow glow_;
    bool hex_ = false;
};

} // namespace

int project(film& shown, int total_pieces, double speed) {
    projector app(shown, total_pieces, speed);
    return terminal::run(app);
}

} // namespace tetris_program
