// Which keys of the keyboard do what.
#pragma once

#include "terminal/input.hpp"

#include <cellfall/tetris/key.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tetris_program {

/// What a key can do. The first ones move the piece.
enum class control : std::uint8_t {
    left,
    right,
    clockwise,
    counterclockwise,
    half_turn,
    soft_drop,
    hard_drop,
    hold,
    hint,
    pause,
    restart,
    menu,
    bits,
    quit
};

struct control_entry {
    control what;
    std::string_view name; ///< In the config file.
    std::string_view help;
    std::string_view default_keys;
    std::optional<cellfall::tetris::key> move{};
};

/// In the order of `control`.
[[nodiscard]] const std::vector<control_entry>& controls();
[[nodiscard]] inline const control_entry& entry_of(control what) {
    return controls().at(static_cast<std::size_t>(what));
}

/// A key's name as we spell it, "Left" or "X", from any spelling that we take.
[[nodiscard]] std::optional<std::string> key_named(std::string_view word);

class key_map {
public:
    key_map(); ///< The defaults.

    [[nodiscard]] const std::vector<std::string>& keys_of(control what) const;
    void assign(control what, std::vector<std::string> names);

    [[nodiscard]] std::optional<control> control_of(const terminal::input& pressed) const;

    /// For the screen, with arrows if it has them: "↑ X".
    [[nodiscard]] std::string label(control what, bool unicode) const;

private:
    std::vector<std::vector<std::string>> keys_;
};

} // namespace tetris_program
