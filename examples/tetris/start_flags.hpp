// The flags that several commands share.
#pragma once

#include "terminal/command_line.hpp"
#include "tetris/commands.hpp"

#include <string>

namespace tetris_program {

inline const std::string kicks_help = "The rotation system: srs, srs+, league, none, or a .properties file";

inline terminal::command with_field(terminal::command command, start_options& start) {
    return command
        .text("--field", start.field, "Rows from the top, joined by /, with _ for empty and # for filled; or a fumen")
        .text("--field-file", start.field_file, "Read the field from a file, or - for standard input")
        .exclusive("--field", "--field-file");
}

inline terminal::command with_start(terminal::command command, start_options& start) {
    return with_field(command, start)
        .seed(start.seed, "The seed of the pieces (12345)")
        .text("--queue", start.queue, "The pieces' letters, in place of a seed; X is the classic surprise")
        .exclusive("--seed", "--queue");
}

} // namespace tetris_program
