// The full-screen replay.
#include "tetris/projector.hpp"

#include "terminal/console.hpp"
#include "terminal/screen.hpp"

#include <algorithm>

namespace tetris_program {
namespace {

using terminal::input;

class projector : public terminal::app {
public:
    projector(film& shown, int total_pieces, double speed) : film_(shown), total_pieces_(total_pieces), speed_(speed) {}

    void handle(const input& pressed) override {
        if (pressed.is('q')) quit();
        if (pressed.is('b')) hex_ = !hex_;
        if (pressed.is(' ') || pressed.is('p')) paused_ = !paused_;
        if (pressed.is('+') || pressed.is('=')) speed_ = std::min(speed_ * 2, 1000.0);
        if (pressed.is('-')) speed_ = std::max(speed_ / 2, 0.1);
        if (pressed.is('r')) seek(0);
        if (pressed.is(input::kind::left) || pressed.is(input::kind::right)) {
            paused_ = true;
            seek(pieces_ + (pressed.is(input::kind::left) ? -1 : 1));
        }
    }

    void tick() override {
        glow_.tick();
        if (paused_) return;
        for (owed_ += speed_; owed_ >= 1; owed_ -= 1) advance();
    }

    void draw(terminal::canvas& page) const override {
        overlay extras{.title = "cellfall replay", .hex = hex_};
        extras.keys = {{"Space", "pause"}, {page.either("← →", "< >"), "step"},
                       {"+ -", "speed"},   {"R", "restart"},
                       {"B", "show bits"}, {"Q", "quit"}};
        extras.status = "move " + terminal::grouped(pieces_) + " of " + terminal::grouped(total_pieces_) + ", speed " +
                        terminal::fixed(speed_, 1);
        if (film_.ended() || paused_) extras.status += film_.ended() ? ", the end" : ", paused";
        tetris_program::draw(page, film_.now(), glow_, extras);
    }

private:
    void advance() {
        if (film_.ended()) return;
        if (const auto locked = film_.tick()) {
            glow_.note(*locked);
            ++pieces_;
        }
    }

    void seek(int pieces) {
        if (pieces <= pieces_) {
            film_.rewind();
            pieces_ = 0;
        }
        while (pieces_ < pieces && !film_.ended()) {
            glow_ = {};
            advance();
        }
    }

    film& film_;
    int total_pieces_;
    double speed_;
    double owed_ = 0; // ticks of the film that are due
    int pieces_ = 0;
    afterglow glow_;
    bool paused_ = false;
    bool hex_ = false;
};

} // namespace

int project(film& shown, int total_pieces, double speed) {
    projector app(shown, total_pieces, speed);
    return terminal::run(app);
}

} // namespace tetris_program
