// The game on screen: the menu, and one match after another.
#pragma once

#include "terminal/screen.hpp"
#include "tetris/held_keys.hpp"
#include "tetris/match_view.hpp"
#include "tetris/menu.hpp"

#include <memory>
#include <optional>

namespace tetris_program {

class play_app : public terminal::app {
public:
    /// With no `first` game, it opens on the menu.
    play_app(play_setup setup, const std::optional<game_choice>& first);

    void handle(const terminal::input& pressed) override;
    void tick() override;
    void draw(terminal::canvas& page) const override;
    [[nodiscard]] bool uses_releases() const override { return true; }

    /// The last match in which a piece was played, or else the last of all. Null if none was started.
    [[nodiscard]] const match* last_played() const;
    [[nodiscard]] const best_results& results() const { return results_; }

private:
    void start(game_choice choice);
    void handle_in_menu(const terminal::input& pressed);
    void obey(control what);
    void pause();
    void catch_up();
    [[nodiscard]] bool counts() const;

    play_setup setup_;
    best_results results_;
    std::optional<menu> menu_; ///< While it is shown.
    std::unique_ptr<match> match_;
    std::unique_ptr<match> earlier_;
    held_keys held_;
    match_view view_;
    int hinted_piece_ = 0;
    bool judged_ = false;
};

} // namespace tetris_program
