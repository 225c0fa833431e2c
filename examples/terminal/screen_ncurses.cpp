// The full-screen loop on ncurses, which sends the terminal only what changed.
#include "terminal/console.hpp"
#include "terminal/screen.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cctype>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <optional>
#include <string>
#include <utility>

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <unistd.h>

namespace terminal {
namespace {

using steady = std::chrono::steady_clock;
constexpr auto tick_length = std::chrono::nanoseconds(1'000'000'000 / 60);

/// After a longer stall, the ticks that were missed are dropped.
constexpr auto longest_stall = std::chrono::milliseconds(500);

/// Mouse reports are read here, because ncurses reverses those that arrive together, as a touchpad's tap does.
constexpr int sgr_mouse = KEY_MAX + 1000;
constexpr int x10_mouse = KEY_MAX + 1001;

std::atomic<bool> stop_requested = false;

/// ncurses has a handler of its own for Ctrl-Z, but it loses any that comes during a refresh.
void catch_stop_requests() {
    static_cast<void>(std::signal(SIGTSTP, [](int /*number*/) { stop_requested = true; }));
}

/// Gives the terminal back and stops the process. It returns on `fg`, and the next refresh redraws.
void stop_until_resumed() {
    endwin();
    static_cast<void>(std::signal(SIGTSTP, SIG_DFL));
    static_cast<void>(std::raise(SIGTSTP));
    catch_stop_requests();
}

/// Owns the terminal while it lives.
class screen {
public:
    explicit screen(bool mouse) : handle_(newterm(nullptr, stdout, stdin)) {
        if (handle_ == nullptr) throw bad_input("this terminal is not known: set TERM, to xterm-256color for example");
        if (tigetstr("cup") == nullptr) {
            endwin();
            throw bad_input("this terminal cannot move its cursor: set TERM, to xterm-256color for example");
        }
        cbreak();
        noecho();
        keypad(stdscr, true);
        curs_set(0);
        set_escdelay(25);
        can_ = {stdout_abilities().unicode, stdout_abilities().colors && has_colors()};
        if (can_.colors) {
            start_color();
            use_default_colors();
        }
        if (mouse) {
            mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, nullptr);
            define_key(nullptr, KEY_MOUSE);
            define_key("\x1b[<", sgr_mouse);
            define_key("\x1b[M", x10_mouse);
        }
    }

    screen(const screen&) = delete;
    screen& operator=(const screen&) = delete;

    ~screen() {
        endwin();
        delscreen(handle_);
    }

    /// Returns false if the window is too small for the app.
    bool show(const app& shown) {
        const extent need = shown.size({COLS, LINES});
        const bool fits = COLS >= need.columns && LINES >= need.lines;
        canvas page(fits ? need.columns : COLS, fits ? need.lines : LINES, can_);
        if (fits) {
            shown.draw(page);
        } else {
            const auto text = [](int columns, int lines) {
                return std::to_string(columns) + "x" + std::to_string(lines);
            };
            page.write_wrapped(0, 0, std::max(COLS, 1),
                               "The window is too small: it is " + text(COLS, LINES) + " and needs " +
                                   text(need.columns, need.lines) + ". Enlarge it, or press Q to quit.");
        }
        paint(page);
        return fits;
    }

    /// Returns as soon as there is input, or at the deadline.
    [[nodiscard]] std::optional<input> read(steady::time_point deadline) const {
        const auto wait = std::chrono::ceil<std::chrono::milliseconds>(deadline - steady::now());
        wtimeout(stdscr, std::max(0, static_cast<int>(wait.count())));
        switch (const int code = wgetch(stdscr)) {
        case KEY_LEFT: return input{input::kind::left};
        case KEY_RIGHT: return input{input::kind::right};
        case KEY_UP: return input{input::kind::up};
        case KEY_DOWN: return input{input::kind::down};
        case KEY_ENTER:
        case '\n': return input{input::kind::enter};
        case KEY_BACKSPACE:
        case '\x7f': return input{input::kind::backspace};
        case '\x1b': return input{input::kind::escape};
        case sgr_mouse: return read_sgr_mouse();
        case x10_mouse: return read_x10_mouse();
        default:
            if (code < ' ' || code > 0xFF) return std::nullopt;
            return input{.character = static_cast<char>(std::tolower(code)), .typed = static_cast<char>(code)};
        }
    }

private:
    /// The rest of an SGR report: `button;column;line`, and then M for a press or m for a release.
    [[nodiscard]] std::optional<input> read_sgr_mouse() const {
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
    [[nodiscard]] std::optional<input> read_x10_mouse() const {
        const int button = next_byte() - ' ';
        const int column = next_byte() - ' ';
        return mouse_input(button == 3 ? 0 : button, button != 3, column, next_byte() - ' ');
    }

    [[nodiscard]] std::optional<input> mouse_input(int button, bool pressed, int column, int line) const {
        if (button != 0) return std::nullopt;
        return input{pressed ? input::kind::mouse_down : input::kind::mouse_up, 0, column - 1 - left_, line - 1 - top_};
    }

    static int next_byte() {
        wtimeout(stdscr, 100);
        return wgetch(stdscr);
    }

    void paint(const canvas& page) {
        left_ = (COLS - page.columns()) / 2;
        top_ = (LINES - page.lines()) / 2;
        werase(stdscr);
        for (int line = 0; line < page.lines(); ++line) {
            for (int column = 0; column < page.columns(); ++column) {
                const auto [character, look] = page.at(column, line);
                if (character == 0) continue;
                const std::array<wchar_t, 2> text{static_cast<wchar_t>(character), 0};
                wattr_set(stdscr,
                          (look.bold ? A_BOLD : A_NORMAL) | (look.reverse ? A_REVERSE : A_NORMAL) |
                              (look.underline ? A_UNDERLINE : A_NORMAL),
                          pair_for(look), nullptr);
                mvwaddwstr(stdscr, top_ + line, left_ + column, text.data());
            }
        }
        wrefresh(stdscr);
    }

    short pair_for(style look) {
        const auto code = [](color which) { return COLORS >= 256 ? codes_of(which).of_256 : codes_of(which).of_8; };
        std::pair colors{code(look.ink), code(look.paper)};
        if (colors.first == colors.second) colors.first = -1; // with eight colours, some pairs would be invisible
        if (!can_.colors || (colors.first < 0 && colors.second < 0)) return 0;
        const auto [entry, added] = pairs_.try_emplace(colors, static_cast<short>(pairs_.size() + 1));
        if (added) init_pair(entry->second, colors.first, colors.second);
        return entry->second < COLOR_PAIRS ? entry->second : short{0};
    }

    SCREEN* handle_;
    abilities can_;
    int left_ = 0;
    int top_ = 0;
    std::map<std::pair<short, short>, short> pairs_;
};

} // namespace

bool has_screen() {
    const char* const name = std::getenv("TERM");
    return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 && name != nullptr &&
           std::string_view(name) != "dumb";
}

int run(app& shown) {
    if (!has_screen()) throw bad_input("this command needs a terminal on standard input and output, with TERM set");
    catch_interrupts();
    catch_stop_requests();
    screen display(shown.uses_mouse());
    auto next_tick = steady::now();
    while (!shown.done() && !interrupted()) {
        const bool visible = display.show(shown);
        const auto pressed = display.read(visible ? next_tick : steady::now() + 6 * tick_length);
        const bool stopping = stop_requested.exchange(false);
        if (stopping) stop_until_resumed();
        if (!visible || stopping || steady::now() - next_tick > longest_stall) {
            if (!visible && pressed && pressed->is('q')) break;
            shown.handle({input::kind::resumed});
            next_tick = steady::now();
        }
        if (pressed && visible) shown.handle(*pressed);
        for (const auto now = steady::now(); visible && next_tick <= now; next_tick += tick_length) shown.tick();
        // Time that the app itself took, as a bot does on a slow machine, is dropped without counting as an absence.
        if (steady::now() - next_tick > longest_stall / 2) next_tick = steady::now();
    }
    return interrupted() ? 130 : 0;
}

} // namespace terminal
