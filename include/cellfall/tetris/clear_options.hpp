// What the perfect-clear solver is asked, and what it answers.
#pragma once

#include <cellfall/tetris/painted_field.hpp>
#include <cellfall/tetris/placements.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

enum class clear_goal : std::uint8_t {
    one,     ///< Stop at the first solution.
    count,   ///< Count the queues that have one, and give the first's.
    tilings, ///< Count them too, and give a solution for every distinct tiling.
};

struct clear_options {
    int lines = 4;    ///< Exactly so many rows are cleared, up to 8. Rows that are full at the start are among them.
    bool hold = true; ///< Whether the hold may be used.
    tetris::movement movement = movement::any;
    clear_goal goal = clear_goal::count;
    int threads = 1;
    const kick_rules* kicks = nullptr; ///< In place of the rules' own. A solver keeps a copy.
    std::optional<piece> held{};       ///< In the hold at the start, in place of a quiz's.
    bool saves = false;                ///< Also find which pieces each queue can leave over.
};

/// One way to make a perfect clear.
template <const rules& Rules, backend Backend = default_backend>
struct clear_solution {
    std::vector<piece> queue;                   ///< The first of the pattern's that can play it.
    std::vector<placement> placements;          ///< In playing order, from the field with its full rows cleared.
    basic_painted_field<Rules, Backend> tiling; ///< That field, with each piece's cells in its rows.
    std::uint64_t queues = 0;                   ///< How many of the pattern's can play this tiling.
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
