// A level's belts and flows as masks, so that everything on them moves at once.
#pragma once

#include <cellfall/core/detail/unroll.hpp>
#include <cellfall/match3/detail/level/compiled_level.hpp>

#include <algorithm>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// A next cell for some cells: a mask for each way, and the jumps that are no single step.
template <any_bitboard Grid>
struct route {
    struct jump {
        Grid from;
        Grid to;
    };

    fixed_array<Grid, 4> going; // by `ways`
    heap_list<jump> jumps;
    bool only_down = true;

    CELLFALL_COLD void add(point from, point to) {
        const auto way = static_cast<int>(std::find(ways.begin(), ways.end(), to - from) - ways.begin());
        only_down = only_down && way == 0;
        if (way < 4) return going[way].set(from);
        jump& made = jumps.emplace_back();
        made.from.set(from);
        made.to.set(to);
    }

    /// Where these cells lead.
    [[nodiscard]] Grid ahead(const Grid& cells) const noexcept {
        return only_down ? (cells & going[0]).template shifted<below>() : ahead_any_way(cells);
    }

    /// The cells that lead to these.
    [[nodiscard]] Grid behind(const Grid& cells) const noexcept {
        return only_down ? cells.template shifted<above>() & going[0] : behind_any_way(cells);
    }

    /// Those of `through` that lie downstream of these cells, with no other cell on the way.
    [[nodiscard]] Grid downstream(const Grid& cells, const Grid& through) const noexcept {
        Grid reached = ahead(cells) & through;
        if (only_down) return sweep<below>(reached, through & going[0].template shifted<below>());
        for (Grid front = reached; front.any(); reached |= front) front = ahead_any_way(front) & through & ~reached;
        return reached;
    }

    [[nodiscard]] Grid upstream(const Grid& cells, const Grid& through) const noexcept {
        Grid reached = behind(cells) & through;
        if (only_down) return sweep<above>(reached, through & going[0]);
        for (Grid front = reached; front.any(); reached |= front) front = behind_any_way(front) & through & ~reached;
        return reached;
    }

private:
    [[nodiscard]] CELLFALL_NOINLINE Grid ahead_any_way(const Grid& cells) const noexcept {
        Grid reached;
        unroll<4>([&](auto way) { reached |= (cells & going[way]).template shifted<ways[way]>(); });
        for (const jump& each : jumps) reached |= each.to.only_if(cells.intersects(each.from));
        return reached;
    }

    [[nodiscard]] CELLFALL_NOINLINE Grid behind_any_way(const Grid& cells) const noexcept {
        Grid reached;
        unroll<4>([&](auto way) { reached |= cells.template shifted<-ways[way]>() & going[way]; });
        for (const jump& each : jumps) reached |= each.from.only_if(cells.intersects(each.to));
        return reached;
    }
};

template <any_bitboard Grid>
struct flow_masks : route<Grid> {
    Grid generators;
    Grid exits;
    fixed_array<Grid, 8> sliding;  // the cells that have a diagonal, by way and then by side
    heap_list<Grid> by_precedence; // where flows merge, the cells that lead there first, second and so on

    flow_masks() = default;

    CELLFALL_COLD explicit flow_masks(const flow_map& map)
        : generators(copy_of<Grid>(map.generators)), exits(copy_of<Grid>(map.exits)) {
        for (const point cell : map.cells) {
            const flow_map::node& here = map.at(cell);
            const auto way = static_cast<int>(std::find(ways.begin(), ways.end(), here.way) - ways.begin());
            for (int side = 0; side < 2; ++side) sliding[2 * way + side].set(cell, here.slides[side]);
            this->only_down = this->only_down && way == 0;
            if (!here.next) continue;
            this->add(cell, *here.next);
            if (map.at(*here.next).sources == 1) continue;
            if (here.precedence >= size_of(by_precedence))
                by_precedence.resize(static_cast<std::size_t>(here.precedence) + 1);
            entry(by_precedence, here.precedence).set(cell);
        }
    }
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
