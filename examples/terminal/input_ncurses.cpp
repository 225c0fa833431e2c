// Keys, and the sequences that ncurses would misread: mouse reports, and those of the keyboard protocol.
#include "terminal/input_ncurses.hpp"

#include "terminal/keyboard.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace terminal {
namespace {

/// Mouse reports are read here, because ncurses reverses those that arrive together, as a touchpad's tap does.
constexpr int sgr_mouse = KEY_MAX + 1000;
constexpr int x10_mouse = KEY_MAX + 1001;

/// With nothing after it for so many milliseconds, an escape is the Esc key.
constexpr int escape_delay = 25;

int next_byte(int milliseconds = 100) {
    wtimeout(stdscr, milliseconds);
    return wgetch(stdscr);
}

std::optional<input> mouse_input(int button, bool pressed, int column, int line) {
    if (button != 0) return std::nullopt;
    return input{pressed ? input::kind::mouse_down : input::kind::mouse_up, 0, column - 1, line - 1};
}

/// The rest of an SGR report: `button;column;line`, and then M for a press or m for a release.
std::optional<input> read_sgr_mouse() {
    std::array<int, 3> numbers{};
    for (std::size_t i = 0; i < numbers.size() && numbers.at(i) < 10'000;) {
        const int code = next_byte();
        if (code == 'M' || code == 'm') return mouse_input(numbers[0], code == 'M', numbers[1], numbers[2]);
        if (code == ';') {
            ++i;
        } else if (code >= '0' && code <= '9') {
            numbers.at(i) = 10 * numbers.at(i) + code - '0';
        } else {
            break;
        }
    }
    return std::nullopt;
}

/// The rest of the older report: the same three numbers as a byte each, with button 3 for any release.
std::optional<input> read_x10_mouse() {
    const auto next_number = [] {
        const int code = next_byte();
        return (code == KEY_BACKSPACE ? '\x7f' : code) - ' '; // ncurses takes that byte for a key
    };
    const int button = next_number();
    const int column = next_number();
    return mouse_input(button == 3 ? 0 : button, button != 3, column, next_number());
}

/// What follows an escape. Where releases are reported Esc has a sequence of its own, so one always follows.
std::optional<input> read_sequence() {
    constexpr int patience = 500;
    const int opener = next_byte(keyboard::reports_releases() ? patience : escape_delay);
    if (opener != '[' && opener != 'O') {
        if (opener != ERR) ungetch(opener);
        return input{input::kind::escape};
    }
    std::string parameters;
    int code = next_byte(patience);
    for (; code >= '0' && code <= '?' && parameters.size() < 256; code = next_byte(patience))
        parameters += static_cast<char>(code);
    if (code == '[') next_byte(); // the Linux console's function keys have one byte more
    if (opener == 'O' && code == 'M') return input{input::kind::enter};
    return code > 0 && code <= '~' ? keyboard::receive(parameters, static_cast<char>(code)) : std::nullopt;
}

} // namespace

void prepare_input(bool mouse, bool releases) {
    keypad(stdscr, !releases);
    set_escdelay(escape_delay);
    if (releases) noqiflush(); // or Ctrl-C and Ctrl-Z could discard a reply that is awaited, or half read
    if (!mouse) return;
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, nullptr);
    define_key(nullptr, KEY_MOUSE);
    define_key("\x1b[<", sgr_mouse);
    define_key("\x1b[M", x10_mouse);
}

std::optional<input> read_input(std::chrono::steady_clock::time_point deadline) {
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    switch (const int code = next_byte(std::max(0, static_cast<int>(wait.count())))) {
    case KEY_LEFT: return input{input::kind::left};
    case KEY_RIGHT: return input{input::kind::right};
    case KEY_UP: return input{input::kind::up};
    case KEY_DOWN: return input{input::kind::down};
    case KEY_ENTER:
    case '\n': return input{input::kind::enter};
    case KEY_BACKSPACE:
    case '\x7f': return input{input::kind::backspace};
    case '\t': return is_keypad(stdscr) ? std::nullopt : std::optional(input{input::kind::tab});
    case '\x1b': return is_keypad(stdscr) ? input{input::kind::escape} : read_sequence();
    case sgr_mouse: return read_sgr_mouse();
    case x10_mouse: return read_x10_mouse();
    default:
        if (code < ' ' || code > 0xFF) return std::nullopt;
        return input{.character = static_cast<char>(std::tolower(code)), .typed = static_cast<char>(code)};
    }
}

} // namespace terminal
