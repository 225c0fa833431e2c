// The work behind events, timelines and the recorder. Its definitions are in the other files of this folder.
#pragma once

#include <cellfall/match3/board.hpp>

#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

struct event;
struct job;
struct sprite;
class timeline;

namespace detail {

class tracker;

/// A template only so that instantiate.hpp can compile it once, whatever a file has included before that.
template <std::same_as<void> Once = void>
struct animation {
    [[nodiscard]] static std::vector<job> jobs_of(std::span<const event> all);
    static void apply_events(std::span<const event> all, board& cells);
    [[nodiscard]] static std::vector<sprite> sprites_at(const timeline& film, double tick);
    [[nodiscard]] static board board_at(const timeline& film, double tick);
    [[nodiscard]] static tracker* new_tracker();
};

} // namespace detail

}}} // namespace cellfall::CELLFALL_ABI::match3
