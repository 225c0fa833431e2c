// A picture of a game at one moment, free of templates, and how it is drawn.
#pragma once

#include "terminal/canvas.hpp"

#include <cellfall/tetris.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tetris_program {

using namespace cellfall;
using namespace cellfall::tetris;

struct tile {
    point at;
    std::optional<piece> owner; ///< None for garbage.
};

struct scene {
    const rules* game = nullptr;
    std::vector<tile> stack{};
    std::optional<location> current{};
    std::optional<location> ghost{};
    std::optional<location> hint{};
    std::optional<piece> held{};
    bool can_hold = false;
    std::vector<piece> preview{};
    std::int64_t score = 0;
    int lines = 0;
    int level = 0;
    int pieces = 0;
    game_state state = game_state::playing;
    std::string field_hex{};
    std::string piece_hex{};
};

/// What a program adds around the game.
struct overlay {
    std::string title;
    std::vector<terminal::key_help> keys{};
    std::vector<std::string> banner{}; ///< Shown across the well.
    std::string status{};
    bool hex = false;
};

/// The words and the flash that linger after a lock.
class afterglow {
public:
    void note(const outcome& locked);
    void tick() { ++age_; }

    [[nodiscard]] std::vector<std::string> words() const;
    [[nodiscard]] std::uint64_t flashing_rows() const { return age_ < 8 ? last_.cleared_rows : 0; }

private:
    outcome last_;
    std::int64_t age_ = 0;
};

template <const rules& Rules>
[[nodiscard]] scene capture(const basic_painted_field<Rules>& field) {
    scene now{&Rules};
    for (const point at : field.field().cells()) now.stack.push_back({at, field.piece_at(at)});
    now.field_hex = field.field().cells().word().to_hex();
    return now;
}

template <const rules& Rules>
[[nodiscard]] scene capture(const basic_game<Rules>& game) {
    scene now = capture(game.painted_field());
    if (!game.over()) {
        now.current = game.current();
        now.ghost = game.ghost();
        now.piece_hex = basic_field<Rules>::cells_of(game.current()).word().to_hex();
    }
    now.held = game.held();
    now.can_hold = game.can_hold();
    now.preview.assign(game.previews().begin(), game.previews().end());
    now.score = game.score();
    now.lines = game.lines();
    now.level = game.level();
    now.pieces = game.pieces();
    now.state = game.state();
    return now;
}

/// Fills an 80 x 24 canvas.
void draw(terminal::canvas& page, const scene& now, const afterglow& glow, const overlay& extras);

/// The stack alone, for printing.
[[nodiscard]] std::string draw_field(const scene& now);

[[nodiscard]] std::string name_of(game_state state);

} // namespace tetris_program
