// The parts of the Tetris Bot Protocol (tetris-bot-protocol/tbp-spec) that both of its sides need. The readers throw
// `bad_input`.
#pragma once

#include "tetris/scene.hpp"

#include <cellfall/tetris/situation.hpp>

#include <nlohmann/json.hpp>

#include <cstddef>
#include <string>

namespace tetris_program::protocol {

using nlohmann::json;

inline constexpr std::size_t max_line_bytes = 1 << 16;

/// Null if there is none.
[[nodiscard]] const json& member(const json& object, const char* key);

/// Empty unless it is a string.
[[nodiscard]] std::string text_of(const json& value);

[[nodiscard]] piece read_piece(const json& value, const char* key);
[[nodiscard]] json write_piece(piece which);

[[nodiscard]] placement read_move(const json& move);
[[nodiscard]] json write_move(const placement& move);

/// A position has the guideline's type under any rules, with their settings. `rows` is its field as text, for the
/// cells' letters.
[[nodiscard]] situation read_start(const json& message, const settings& chosen);
[[nodiscard]] json write_start(const situation& now, const std::string& rows);

/// The front end is the judge of what can be reached, so the piece need only fit.
[[nodiscard]] situation after_move(situation now, const placement& move);
void add_piece(situation& now, piece next);

/// The same position, under rules with the same field and pieces.
template <const rules& To, const rules& From>
[[nodiscard]] basic_situation<To> recast(const basic_situation<From>& now) {
    return {.field = basic_field<To>(now.field.cells()),
            .queue = now.queue,
            .held = now.held,
            .streak = now.streak,
            .settings = now.settings,
            .bag = now.bag,
            .garbage_height = now.garbage_height};
}

} // namespace tetris_program::protocol
