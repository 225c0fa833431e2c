// The full-screen loop on ncurses, which sends the terminal only what changed.
#include "terminal/console.hpp"
#include "terminal/input_ncurses.hpp"
#include "terminal/keyboard.hpp"
#include "terminal/rescue.hpp"
#include "terminal/screen.hpp"

#include <algorithm>
#include <array>
#include <atomic>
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

/// So are those that are still due when ticks have taken this long, so that keys are heard.
constexpr auto longest_catch_up = std::chrono::milliseconds(50);

std::atomic<bool> stop_requested = false;

/// ncurses has a handler of its own for Ctrl-Z, but it loses any that comes during a refresh.
void catch_stop_requests() {
    static_cast<void>(std::signal(SIGTSTP, [](int /*number*/) { stop_requested = true; }));
}

/// What `endwin` would send.
std::string leaving_codes(bool mouse) {
    std::string codes = mouse ? "\x1b[?1006;1000l" : "";
    for (const char* const name : {"sgr0", "cnorm", "rmkx", "rmcup"}) {
        const std::string_view code = tigetstr(name) == nullptr ? "" : tigetstr(name);
        codes += code.substr(0, code.find("$<")); // without its padding
    }
    return codes;
}

#if defined(NCURSES_EXT_COLORS) && NCURSES_EXT_COLORS >= 20170401
constexpr bool takes_rgb = true;
void define_pair(short pair, int ink, int paper) { init_extended_pair(pair, ink, paper); }
#else
constexpr bool takes_rgb = false;
void define_pair(short pair, int ink, int paper) {
    init_pair(pair, static_cast<short>(ink), static_cast<short>(paper));
}
#endif

/// One of xterm's colours from 16 on: a cube of six levels, and then 24 greys.
int rgb_of(int code) {
    if (code >= 232) return 0x010101 * (8 + 10 * (code - 232));
    const auto level = [&](int stride) {
        const int step = (code - 16) / stride % 6;
        return step == 0 ? 0 : 55 + 40 * step;
    };
    return level(36) << 16 | level(6) << 8 | level(1);
}

/// A terminal with direct colour takes the numbers from 8 on as red, green and blue.
int number_of(color which) {
    const color_codes codes = codes_of(which);
    if (COLORS == 256) return codes.of_256;
    return takes_rgb && COLORS == 1 << 24 && which != color::plain ? rgb_of(codes.of_256) : codes.of_8;
}

/// Owns the terminal while it lives.
class screen {
public:
    explicit screen(const app& shown)
        : can_(stdout_abilities()), handle_(newterm(nullptr, stdout, stdin)), mouse_(shown.uses_mouse()),
          releases_(shown.uses_releases()) {
        if (handle_ == nullptr) throw bad_input("this terminal is not known: set TERM, to xterm-256color for example");
        if (tigetstr("cup") == nullptr) {
            endwin();
            throw bad_input("this terminal cannot move its cursor: set TERM, to xterm-256color for example");
        }
        cbreak();
        noecho();
        curs_set(0);
        prepare_input(mouse_, releases_);
        can_.colors = can_.colors && has_colors();
        if (can_.colors) {
            start_color();
            use_default_colors();
        }
        take_terminal();
    }

    screen(const screen&) = delete;
    screen& operator=(const screen&) = delete;

    ~screen() {
        give_terminal_back();
        delscreen(handle_);
    }

    /// Stops the process, and returns on `fg`.
    void suspend() const {
        give_terminal_back();
        static_cast<void>(std::signal(SIGTSTP, SIG_DFL));
        static_cast<void>(std::raise(SIGTSTP));
        catch_stop_requests();
        if (!interrupted()) take_terminal();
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
        std::optional<input> pressed = read_input(deadline);
        if (pressed && (pressed->is(input::kind::mouse_down) || pressed->is(input::kind::mouse_up))) {
            pressed->column -= left_;
            pressed->line -= top_;
        }
        return pressed;
    }

private:
    void take_terminal() const {
        rescue::arm(leaving_codes(mouse_));
        werase(stdscr);
        wrefresh(stdscr); // which goes to the alternate screen
        if (releases_) keyboard::enter();
    }

    static void give_terminal_back() {
        keyboard::leave();
        if (!isendwin()) endwin();
        rescue::disarm();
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
        std::pair colors{number_of(look.ink), number_of(look.paper)};
        if (colors.first == colors.second) colors.first = -1; // with eight colours, some pairs would be invisible
        if (!can_.colors || (colors.first < 0 && colors.second < 0)) return 0;
        const auto [entry, added] = pairs_.try_emplace(colors, static_cast<short>(pairs_.size() + 1));
        if (added) define_pair(entry->second, colors.first, colors.second);
        return entry->second < COLOR_PAIRS ? entry->second : short{0};
    }

    abilities can_; // first, since asking for them sets the locale, which `newterm` reads
    SCREEN* handle_;
    bool mouse_;
    bool releases_;
    int left_ = 0;
    int top_ = 0;
    std::map<std::pair<int, int>, short> pairs_;
};

} // namespace

bool has_screen() {
    const char* const name = std::getenv("TERM");
    return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 && name != nullptr &&
           std::string_view(name) != "dumb";
}

void need_screen() {
    if (!has_screen()) throw bad_input("this command needs a terminal on standard input and output, with TERM set");
}

int run(app& shown) {
    need_screen();
    catch_interrupts(hang_up::always); // there is no game without its terminal
    catch_stop_requests();
    rescue::remember_settings();
    screen display(shown);
    auto next_tick = steady::now();
    while (!shown.done() && !interrupted()) {
        const bool visible = display.show(shown);
        const auto pressed = display.read(visible ? next_tick : steady::now() + 6 * tick_length);
        const bool stopping = stop_requested.exchange(false);
        if (stopping) display.suspend();
        if (!visible || stopping || steady::now() - next_tick > longest_stall) {
            if (!visible && pressed && pressed->is('q')) break;
            shown.handle({input::kind::resumed});
            next_tick = steady::now();
        }
        if (pressed && visible) shown.handle(*pressed);
        for (const auto now = steady::now(); visible && next_tick <= now; next_tick += tick_length) {
            shown.tick();
            if (steady::now() - now > longest_catch_up) next_tick = steady::now() - tick_length;
        }
        // Time that the app itself took is dropped without counting as an absence.
        if (steady::now() - next_tick > longest_stall / 2) next_tick = steady::now();
    }
    return interrupted() ? 130 : 0;
}

} // namespace terminal
