// A game, with its history and the animation that is catching up with it.
#pragma once

#include "match3/scene.hpp"

#include <cellfall/match3/game.hpp>
#include <cellfall/match3/recorder.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace match3_program {

/// The game changes at once. What is shown of it, the score and the goals too, follows the timeline.
class stage {
public:
    /// The board is shown empty until `pour`.
    explicit stage(game started);

    void pour() { poured_ = true; }
    void tick(double speed = 1);
    void skip() { now_ = film_.length(); }

    /// Each of these cuts short an animation that is still running.
    cellfall::result<outcome> play(move played);
    void set_fill(const std::string& name);
    bool undo();

    [[nodiscard]] const game& current() const { return game_; }
    [[nodiscard]] bool poured() const { return poured_; }
    [[nodiscard]] bool at_rest() const { return poured_ && now_ >= film_.length(); }
    [[nodiscard]] bool shuffled() const; ///< Whether the last turn ended in a shuffle.

    [[nodiscard]] scene shown() const;
    [[nodiscard]] std::int64_t shown_score() const;
    [[nodiscard]] std::int64_t shown_remaining(int goal) const;

private:
    void roll(game before);

    game game_;
    game before_; // the animation
    fixtures fixtures_;
    bool shows_exits_ = false; // even if the level names none, since something leaves by them
    std::vector<game> history_;
    recorder recorder_;
    timeline film_;
    double now_ = 0;
    bool poured_ = false;
};

} // namespace match3_program
