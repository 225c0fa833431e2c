// The terminal's keyboard mode, in which it reports releases if it knows the kitty keyboard protocol.
#pragma once

#include "terminal/input.hpp"

#include <optional>
#include <string_view>

namespace terminal::keyboard {

/// Asks for releases. Each screen has its own mode, so call it on the alternate one.
void enter();

/// Puts the mode back, and swallows the replies and reports that are still on their way, which the shell would
/// otherwise get. Call it before the alternate screen is left. It is safe in a signal handler.
void leave();

/// Whether the terminal has said that it reports releases.
[[nodiscard]] bool reports_releases();

/// Takes the sequence `ESC [ parameters last`: a key, a change of focus, or a reply to `enter`.
[[nodiscard]] std::optional<input> receive(std::string_view parameters, char last);

} // namespace terminal::keyboard
