// A picture of a game at one moment, free of templates.
#pragma once

#include <cellfall/tetris.hpp>
#include <cellfall/tetris/recording.hpp>

#include <algorithm>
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

/// How a game stands, in numbers.
struct standing {
    game_state state = game_state::playing;
    bool has_piece = false; ///< It has none during a delay, or once it is over.
    std::int64_t score = 0;
    std::int64_t ticks = 0;
    int lines = 0;
    int level = 0;
    int pieces = 0;
    int attack = 0;
    int garbage_lines = 0; ///< The cleared rows that held any.
    int incoming_garbage = 0;
    int ready_garbage = 0; ///< The part of it that the next lock can raise.

    [[nodiscard]] bool over() const { return state != game_state::playing; }
    [[nodiscard]] bool topped_out() const {
        return over() && state != game_state::out_of_pieces && state != game_state::finished;
    }
};

/// Rows that are being wiped away.
struct row_wipe {
    std::uint64_t rows = 0; ///< Bit y for row y.
    double progress = 0;    ///< From 0 to 1.
};

struct scene {
    const rules* game = nullptr;
    tetris_program::standing standing{};
    std::vector<tile> stack{};
    row_wipe clearing{}; ///< During a clear delay. Those rows are still in `stack`.
    std::optional<location> current{};
    std::optional<location> ghost{};
    std::optional<location> hint{};
    std::optional<piece> held{};
    bool has_hold = false;
    bool can_hold = false;
    std::vector<piece> preview{};
    std::string field_hex{};
    std::string piece_hex{};
};

template <const rules& Rules>
[[nodiscard]] standing standing_of(const basic_game<Rules>& game) {
    return {.state = game.state(),
            .has_piece = !game.over() && game.phase() == game_phase::falling,
            .score = game.score(),
            .ticks = game.ticks(),
            .lines = game.lines(),
            .level = game.level(),
            .pieces = game.pieces(),
            .attack = game.attack(),
            .garbage_lines = game.garbage_lines(),
            .incoming_garbage = game.incoming_garbage(),
            .ready_garbage = game.ready_garbage()};
}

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
    now.standing = standing_of(game);
    if (now.standing.has_piece) {
        now.current = game.current();
        now.ghost = game.ghost();
        now.piece_hex = basic_field<Rules>::cells_of(game.current()).word().to_hex();
    }
    if (game.phase() == game_phase::clearing) {
        const int delay = game.settings().at_level(game.settings().clear_delay, game.level());
        now.clearing = {game.clearing_rows(), 1 - 1.0 * game.phase_ticks_left() / std::max(delay, 1)};
    }
    now.held = game.held();
    now.has_hold = game.settings().hold;
    now.can_hold = game.can_hold();
    now.preview.assign(game.previews().begin(), game.previews().end());
    return now;
}

/// "block out", for people.

/// "1:02.50".
[[nodiscard]] std::string clock_text(std::int64_t ticks);

/// "Score 58: 43 rows with 112 pieces", as a line.
[[nodiscard]] std::string summary_of(const standing& now);

} // namespace tetris_program
