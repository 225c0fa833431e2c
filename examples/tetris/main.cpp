// cellfall-tetris.
#include "tetris/commands.hpp"

int main(int argc, char** argv) { return tetris_program::run_program({argv + 1, argv + argc}); }
