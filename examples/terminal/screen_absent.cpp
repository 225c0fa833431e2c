// Stands in for the screen where ncurses was not found.
#include "terminal/console.hpp"
#include "terminal/screen.hpp"

namespace terminal {

bool has_screen() { return false; }

int run(app& /*shown*/) {
    throw bad_input("this command needs ncurses: install it (libncurses-dev on Debian) and build again");
}

} // namespace terminal
