// What the player did: a key, the mouse, or coming back to the program.
#pragma once

#include <cstdint>

namespace terminal {

/// Keys are tapped, unless the app has asked for releases and the terminal reports them.
enum class stroke : std::uint8_t { tap, press, repeat, release };

struct input {
    enum class kind : std::uint8_t {
        character,
        left,
        right,
        up,
        down,
        enter,
        escape,
        backspace,
        mouse_down,
        mouse_up,
        resumed,    ///< The program was suspended, or its window was too small, and now it is back.
        tab,        ///< Only for an app that asks for releases, like the next two.
        shift,      ///< Either Shift key.
        focus_lost, ///< The keys that are down will have no release.
    };

    kind what = kind::character;
    char character = 0; ///< Letters arrive in lower case. Where releases are reported, it is what the key gives alone.
    int column = 0;     ///< Where the mouse was, on the canvas.
    int line = 0;
    char typed = 0; ///< The character in its own case, or one byte of it in UTF-8.
    terminal::stroke stroke = stroke::tap;

    [[nodiscard]] bool is(char c) const { return what == kind::character && character == c; }
    [[nodiscard]] bool is(kind other) const { return what == other; }
};

} // namespace terminal
