// A game's changing state as plain data, which is what a saved game holds beside its level.
#pragma once

#include <cellfall/match3/detail/state/counters.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// What each extension keeps. One may have asked for more since, and then the rest starts at 0.
struct saved_memory {
    using numbers = std::vector<std::int64_t>;

    numbers fill;
    std::vector<numbers> blockers; // the level's own, by their numbers
    std::vector<numbers> goals;

    friend bool operator==(const saved_memory&, const saved_memory&) = default;
};

struct armed_item {
    point cell;
    /// Which of the book's `again` steps it is to do. They count from 1: through the specials and then the combos, and
    /// each before those inside it.
    int again = 0;

    friend bool operator==(const armed_item&, const armed_item&) = default;
};

struct drop_count {
    int total = 0;
    int last_move = 0;

    friend bool operator==(const drop_count&, const drop_count&) = default;
};

struct snapshot {
    board cells;              // with its timers. Whether an item is armed is taken from `armed`.
    std::vector<point> spent; // pinned items that have matched, and stayed
    std::vector<point> fresh; // items with a timer that have arrived in this turn
    std::vector<armed_item> armed;
    /// But for `fill`, `hits`, `remaining` and `memory`, which follow. Its `ending` need only be given where that is
    /// `timer` or `stopped`.
    detail::counters counters;
    std::string fill;
    std::vector<int> hits;
    std::vector<std::int64_t> remaining;
    saved_memory memory;
    std::vector<drop_count> drops; // of every source in turn
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
