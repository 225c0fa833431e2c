// What a run is, for every colour at once. Everything that looks for one asks here.
#pragma once

#include <cellfall/core/bit_planes.hpp>
#include <cellfall/core/detail/out_of_line.hpp>
#include <cellfall/match3/detail/level/frame.hpp>

#include <type_traits>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Which cells are joined to the next one up, and to the next one on the right.
template <any_bitboard Grid>
struct links {
    Grid vertical;
    Grid horizontal;

    /// Of the neighbours among some cells.
    [[nodiscard]] static links among(const Grid& cells) noexcept {
        return {cells & cells.template shifted<below>(), cells & cells.template shifted<leftward>()};
    }

    /// Those that join two cells of one colour.
    [[nodiscard]] links of_one_color(const bit_planes<Grid, 3>& colors) const noexcept {
        return {vertical & ~colors.template differs_from<above>(),
                horizontal & ~colors.template differs_from<rightward>()};
    }

    [[nodiscard]] Grid vertical_cells() const noexcept { return vertical | vertical.template shifted<above>(); }
    [[nodiscard]] Grid horizontal_cells() const noexcept {
        return horizontal | horizontal.template shifted<rightward>();
    }
    [[nodiscard]] Grid cells() const noexcept { return vertical_cells() | horizontal_cells(); }

    /// All that is joined to these cells. Each round waits for the last, so a small board does best in plain registers.
    [[nodiscard]] CELLFALL_KERNEL Grid around(const Grid& seeds) const noexcept {
        using cells = std::conditional_t<sizeof(Grid) <= 16, bitboard<Grid::width, Grid::height, scalar>, Grid>;
        const cells up(vertical);
        const cells along(horizontal);
        cells joined(seeds);
        const auto grow = [&] {
            joined |= (joined & up).template shifted<above>() | (joined.template shifted<below>() & up);
            joined |= (joined & along).template shifted<rightward>() | (joined.template shifted<leftward>() & along);
            return joined;
        };
        for (cells before; joined != before; grow()) before = grow(); // two rounds to a branch
        return Grid(joined);
    }

    /// The links that have another after them. Applied n times, what is left starts a run of n + 2 or more.
    [[nodiscard]] links longer() const noexcept {
        return {vertical & vertical.template shifted<below>(), horizontal & horizontal.template shifted<leftward>()};
    }

    /// The links of every run of three or more.
    [[nodiscard]] links runs() const noexcept {
        const links starts = longer();
        return {starts.vertical_cells(), starts.horizontal_cells()};
    }

    [[nodiscard]] Grid crossings() const noexcept { return vertical_cells() & horizontal_cells(); }
    [[nodiscard]] links within(const Grid& region) const noexcept { return {vertical & region, horizontal & region}; }
    [[nodiscard]] bool any() const noexcept { return (vertical | horizontal).any(); }
};

/// The colours of the items that can match.
template <any_bitboard Grid>
struct color_map {
    bit_planes<Grid, 3> colors;
    Grid matchable;

    [[nodiscard]] Grid with_color(int color) const noexcept { return colors.equal_to(color) & matchable; }

    /// The cells whose item has the colour of the one a Step away.
    template <point Step>
    [[nodiscard]] Grid same_as() const noexcept {
        return outlined<Grid>(
            [&] { return matchable & matchable.template shifted<-Step>() & ~colors.template differs_from<Step>(); });
    }

    template <point Step>
    [[nodiscard]] color_map shifted() const noexcept {
        color_map moved{colors, matchable.template shifted<Step>()};
        moved.colors.transform([](const Grid& plane) { return plane.template shifted<Step>(); });
        return moved;
    }

    /// The cells that have one colour in both maps.
    [[nodiscard]] Grid same_as(const color_map& other) const noexcept {
        Grid differing;
        CELLFALL_UNROLL
        for (int bit = 0; bit < 3; ++bit) differing |= colors.planes[bit] ^ other.colors.planes[bit];
        return matchable & other.matchable & ~differing;
    }

    [[nodiscard]] links<Grid> same_color() const noexcept {
        return outlined<Grid>([&] { return links<Grid>::among(matchable).of_one_color(colors); });
    }
};

/// The cells in which one more item would be in a run with these.
template <any_bitboard Grid>
Grid completing_runs(const Grid& same) noexcept {
    const auto along = [&]<point Step>() {
        const Grid before = same.template shifted<Step>();
        const Grid after = same.template shifted<-Step>();
        return (before & after) | (before & same).template shifted<Step>() | (after & same).template shifted<-Step>();
    };
    return along.template operator()<above>() | along.template operator()<rightward>();
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
