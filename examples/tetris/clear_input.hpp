// What `pc` and `cover` are asked: their flags, and what solution-finder's files and a fumen's comment add to them.
#pragma once

#include "tetris/clear_commands.hpp"
#include "tetris/start.hpp"

#include <cellfall/tetris/fumen_page.hpp>
#include <cellfall/tetris/move_options.hpp>
#include <cellfall/tetris/queue_pattern.hpp>

namespace tetris_program {

struct queue_choice {
    queue_pattern pattern;
    std::optional<piece> held;
    bool hold;
    movement allowed;
    kick_rules kicks;
};

struct clear_question {
    painted_field start;
    int lines;
    queue_choice queues;
};

[[nodiscard]] clear_question read_clear_question(const pc_command_options& options);
[[nodiscard]] queue_choice read_cover_queues(const queue_flags& flags);

/// Each argument is a fumen or a file of them. A fumen may end with the pages to use, as in `#2:5`.
[[nodiscard]] std::vector<std::vector<fumen_page>> read_setups(const std::vector<std::string>& arguments);

} // namespace tetris_program
