// Stands in for the screen where ncurses was not found.
#include "terminal/console.hpp"
#include "terminal/screen.hpp"

namespace terminal {

bool has_screen() { return false; }

void need_screen() {
    throw bad_input("this command needs ncurses: install it (libncurses-dev on Debian) and build again");
}

int run(app& /*shown*/) {
    need_screen();
    return 0;
}

} // namespace terminal
