// The full-screen loop that both games run in. Only its implementation knows ncurses.
#pragma once

#include "terminal/canvas.hpp"
#include "terminal/input.hpp"

namespace terminal {

struct extent {
    int columns = 80;
    int lines = 24;
};

class app {
public:
    app() = default;
    app(const app&) = delete;
    app& operator=(const app&) = delete;
    virtual ~app() = default;

    virtual void handle(const input& pressed) = 0;

    /// Called 60 times a second.
    virtual void tick() = 0;

    virtual void draw(canvas& page) const = 0;

    /// The canvas that it needs, given the window's size. It is centred; a smaller window gets a message instead.
    [[nodiscard]] virtual extent size(extent /*window*/) const { return {}; }
    [[nodiscard]] virtual bool uses_mouse() const { return false; }

    /// Whether keys are to be pressed and released, on a terminal that can tell. Such an app gets no mouse.
    [[nodiscard]] virtual bool uses_releases() const { return false; }
    [[nodiscard]] bool done() const { return done_; }

protected:
    void quit() { done_ = true; }

private:
    bool done_ = false;
};

/// Whether `run` can work: there is a terminal on both ends, and the program was built with ncurses.
[[nodiscard]] bool has_screen();

/// Throws `bad_input` unless it can.
void need_screen();

/// Runs an app until it is done or a signal ends it, and puts the terminal back. Returns the exit status.
/// Throws `bad_input` if there is no usable terminal.
int run(app& shown);

} // namespace terminal
