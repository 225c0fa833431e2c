// What `calibrate` and `tune` share: a pack of levels, a table with a row for each, and how they are played.
#pragma once

#include "match3/level_file.hpp"
#include "terminal/console.hpp"
#include "terminal/csv.hpp"

#include <cellfall/match3/tuning_types.hpp>

#include <string>
#include <vector>

namespace match3_program {

/// Each is checked, and none may come twice.
[[nodiscard]] std::vector<loaded_level> load_pack(const std::vector<std::string>& names);

/// Which of a table's rows is each level's. A row's first cell is a level as the command names it, its file's name with
/// or without the ending, or its title. Rows of other levels are named on stderr, and left out.
[[nodiscard]] std::vector<std::size_t> rows_of(const std::vector<loaded_level>& pack,
                                               const std::vector<std::vector<terminal::csv_cell>>& rows,
                                               const std::string& file);

/// They show their progress after `doing`, and stop on Ctrl-C. Both must outlive them.
[[nodiscard]] tuning_options options_for(const pack_options& pack, terminal::progress_line& progress,
                                         const std::string& doing);

} // namespace match3_program
