// The keys with which both programs' replays are paused, stepped and sped up.
#pragma once

#include "terminal/console.hpp"
#include "terminal/screen.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace terminal {

class playback_controls {
public:
    explicit playback_controls(double speed) : speed_(speed) {}

    /// Returns the number of moves to jump to, from the `made` so far, if the key asks for a jump.
    [[nodiscard]] std::optional<int> handle(const input& pressed, int made) {
        if (pressed.is(' ') || pressed.is('p')) paused_ = !paused_;
        if (pressed.is('+') || pressed.is('=')) speed_ = std::min(speed_ * 2, 1000.0);
        if (pressed.is('-')) speed_ = std::max(speed_ / 2, 0.1);
        if (pressed.is('r')) return 0;
        if (!pressed.is(input::kind::left) && !pressed.is(input::kind::right)) return std::nullopt;
        paused_ = true;
        return std::max(made + (pressed.is(input::kind::left) ? -1 : 1), 0);
    }

    /// The ticks of the film that pass in one of the screen's.
    [[nodiscard]] double pace() const { return paused_ ? 0 : speed_; }

    [[nodiscard]] std::string status(int made, int total, bool ended) const {
        std::string text = "move " + grouped(made) + " of " + grouped(total) + ", speed " + fixed(speed_, 1);
        if (ended || paused_) text += ended ? ", the end" : ", paused";
        return text;
    }

    [[nodiscard]] static std::vector<key_help> keys(const canvas& page) {
        return {
            {"Space", "pause"}, {page.either("← →", "< >"), "step"}, {"+ -", "speed"}, {"R", "restart"}, {"Q", "quit"}};
    }

private:
    double speed_;
    bool paused_ = false;
};

} // namespace terminal
