// The game on the screen, for the play command and for the editor's trials.
#pragma once

#include "match3/legend.hpp"
#include "match3/stage.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace match3_program {

class play_app : public terminal::app {
public:
    /// Throws `bad_input` if the level cannot be played.
    play_app(loaded_level chosen, start_options options);

    void handle(const terminal::input& pressed) override;
    void tick() override;
    void draw(canvas& page) const override;
    [[nodiscard]] terminal::extent size(terminal::extent window) const override;
    [[nodiscard]] bool uses_mouse() const override { return true; }

    /// For the editor: the board pours at once, and Q is shown to lead back.
    void make_trial();

    [[nodiscard]] std::string summary() const;

private:
    [[nodiscard]] screen_layout layout() const;
    [[nodiscard]] scene marked_scene() const;
    [[nodiscard]] bool taps() const { return level_.source.mode == mode::tap; }

    void restart(loaded_level chosen);
    void handle_key(char key);
    void handle_board(const terminal::input& pressed);
    void pick(point at);
    void play(move played);
    void tell_outcome();
    void draw_ending(canvas& page) const;

    start_options options_;
    loaded_level level_;
    std::uint64_t seed_;
    game start_;
    stage stage_;
    point cursor_;
    std::optional<point> picked_;
    std::optional<move> hint_;
    std::string message_;
    legend legend_;
    bool trial_ = false;
    mutable terminal::extent window_; // as `size` last saw it
};

/// "Score 1,200 after 12 moves: won", and its stars if the level has any.
[[nodiscard]] std::string outcome_of(const game& played);

/// A line for each goal that has not been met.
[[nodiscard]] std::string unmet_goals(const game& ended);

} // namespace match3_program
