// The start menu: the choice of a game, above the best results.
#pragma once

#include "terminal/canvas.hpp"
#include "terminal/input.hpp"
#include "tetris/best_results.hpp"
#include "tetris/game_choice.hpp"

#include <cstdint>

namespace tetris_program {

class menu {
public:
    explicit menu(const game_choice& start);

    /// Takes the arrows. Starting and quitting are for the caller.
    void handle(const terminal::input& pressed);
    void draw(terminal::canvas& page, const best_results& results) const;

    [[nodiscard]] const game_choice& choice() const { return choice_; }

private:
    enum class item : std::uint8_t { mode, rules, level, opponent };

    [[nodiscard]] int items() const { return choice_.mode == game_mode::versus ? 4 : 3; }
    void change(int step);
    void draw_items(terminal::canvas& page) const;
    void draw_results(terminal::canvas& page, const best_results& results) const;

    game_choice choice_;
    item item_ = item::mode;
};

} // namespace tetris_program
