// What --kicks chooses: a built-in rotation system, or a file's.
#pragma once

#include <cellfall/tetris/kick_rules.hpp>

#include <optional>
#include <string>

namespace tetris_program {

/// `base` with those kicks. It has half turns as asked, or if that is left open, where `league` or the file has them.
/// Throws `bad_input` if the file is bad or lacks half turns that were asked for, or if the rules have other pieces.
[[nodiscard]] cellfall::tetris::rules read_kicks(const cellfall::tetris::rules& base, const std::string& kicks,
                                                 std::optional<bool> half_turns = {});

} // namespace tetris_program
