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

/// The game is ahead of what is shown of it, the score and the goals too, which follows the timeline. A turn that is
/// too long to play between two frames is played and shown in parts.
class stage {
public:
    /// The board is shown empty until `pour`.
    explicit stage(game started);

    void pour() { poured_ = true; }
    void tick(double speed = 1);
    void skip(); ///< The rest of a long turn then passes unseen, over the next ticks.

    /// Each of these cuts short an animation that is still running.
    cellfall::result<> play(move played);
    void set_fill(const std::string& name);
    bool undo();

    [[nodiscard]] const game& current() const { return game_; }
    [[nodiscard]] bool poured() const { return poured_; }
    [[nodiscard]] bool at_rest() const { return poured_ && now_ >= film_.length() && !game_.in_turn(); }
    [[nodiscard]] bool shuffled() const; ///< Whether the last turn ended in a shuffle.

    /// What the last move did, once: as soon as its turn has been played.
    [[nodiscard]] std::optional<outcome> take_outcome();

    [[nodiscard]] scene shown() const;
    [[nodiscard]] std::int64_t shown_score() const;
    [[nodiscard]] std::int64_t shown_remaining(int goal) const;

private:
    void play_waves();
    void roll();

    game game_;
    game before_; // the animation
    fixtures fixtures_;
    bool shows_exits_ = false; // even if the level names none, since something leaves by them
    std::vector<game> history_;
    recorder recorder_;
    timeline film_;
    double now_ = 0;
    std::optional<outcome> turn_; // so far
    bool skipping_ = false;
    bool poured_ = false;
};

} // namespace match3_program
