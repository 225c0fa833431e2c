// Reads the escape sequences of keys, in the kitty keyboard protocol and in the older forms that it extends.
#pragma once

#include "terminal/input.hpp"

#include <optional>
#include <string_view>

namespace terminal {

struct key_report {
    std::optional<input> key{}; ///< Its stroke is never a tap.
    int signal = 0;             ///< What the terminal's driver would have sent for it, as it does for Ctrl-C.
};

/// The sequence `ESC [ parameters last`. The report is empty for a key that no app uses.
[[nodiscard]] key_report read_key_report(std::string_view parameters, char last);

} // namespace terminal
