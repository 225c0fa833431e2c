// How the engine tells a recorder what it does.
#pragma once

#include <cellfall/match3/board.hpp>
#include <cellfall/match3/move.hpp>
#include <cellfall/match3/outcome.hpp>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// The calls are virtual so that a program with no recorder compiles none of one. Cells are the level's own.
class observer {
public:
    /// Comes first in every call of the game that is given an observer.
    virtual void on_begin(const board& now) = 0;
    virtual void on_wave(int number) = 0;

    virtual void on_swap(move played, bool accepted) = 0;
    virtual void on_match(const cell_set& cells, match_shape shape) = 0;
    virtual void on_special_made(point at, item made) = 0;
    /// An effect: of the item in a cell, or else of a blocker there.
    virtual void on_fired(point at, bool by_item, const cell_set& blast) = 0;
    virtual void on_clear(const cell_set& cells, clear_cause cause) = 0;
    virtual void on_hit(const cell_set& cells, blocker_id blocker, int layers) = 0;
    /// A blocker has come to these cells, with one layer.
    virtual void on_placed(const cell_set& cells, blocker_id blocker) = 0;
    virtual void on_goal(int goal, std::int64_t remaining) = 0;
    virtual void on_custom(std::string_view name, point at, std::int64_t value) = 0;

    /// Moves and spawns come in an order in which each finds its way free.
    virtual void on_move(point from, point to) = 0;
    virtual void on_teleport(point from, point to) = 0;
    /// A thing enters a cell by a step, or appears in it if the step is zero.
    virtual void on_spawn(point at, const token& made, point step) = 0;
    /// The item in a cell, which this fill has made, had another colour all along.
    virtual void on_redrawn(point at, int color) = 0;
    /// Everything on them goes to its next cell at once.
    virtual void on_belts(const std::vector<std::vector<point>>& belts) = 0;

    virtual void on_shuffle(std::span<const move> moves) = 0;
    virtual void on_edit(const board& now) = 0;

    /// The fill just reported was a rehearsal on an emptied board. This is the start that it should deliver.
    virtual void on_poured(const board& start) = 0;

protected:
    observer() = default;
    observer(const observer&) = default;
    observer& operator=(const observer&) = default;
    ~observer() = default;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
