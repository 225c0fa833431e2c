// cellfall-bot: `cellfall-tetris bot` for front ends, which pass no arguments.
#include "tetris/commands.hpp"

int main(int argc, char** argv) {
    std::vector<std::string> arguments(argv, argv + argc);
    arguments[0] = "bot";
    return tetris_program::run_program(arguments);
}
