// SameGame as a beam problem, on a state that holds only the items and the score.
#pragma once

#include <cellfall/core/bit_planes.hpp>
#include <cellfall/core/regions.hpp>
#include <cellfall/match3/detail/state/goals.hpp>
#include <cellfall/search/candidates.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// The grid lies on its side, as in the engine's frame: items fall to the left, and empty rows close downward.
template <any_bitboard Grid>
class samegame_problem {
public:
    struct state {
        Grid items;
        bit_planes<Grid, 3> colors;
        fixed_array<std::int16_t, max_colors> counts{};
        int score = 0;

        void add(point at, int color) noexcept {
            items.set(at);
            colors.fill(Grid::cell(at), color);
            ++counts[color];
        }
    };

    /// A cell of the group to clear.
    using move = std::uint16_t;

    [[nodiscard]] static constexpr point cell_of(move tap) noexcept { return {tap % Grid::width, tap / Grid::width}; }

    explicit samegame_problem(const state& start) noexcept
        : commonest_(static_cast<int>(std::ranges::max_element(start.counts) - start.counts.begin())) {}

    void expand(std::span<const state> states, int /*depth*/, search::candidates<move>& out) const {
        for (std::size_t parent = 0; parent < states.size(); ++parent) {
            const state& now = states[parent];
            const links<Grid> joined = links_of(now);
            for (Grid rest = joined.cells(); rest.any();) {
                const point at = rest.first();
                const Grid group = joined.around(Grid::cell(at));
                rest ^= group;
                const state next = without(now, group, now.colors.at(at));
                const std::int64_t rank = rank_of(next);
                if (out.wants(rank)) out.add(parent, static_cast<move>(at.y * Grid::width + at.x), rank, key_of(next));
            }
        }
    }

    [[nodiscard]] static state apply(const state& now, move tap, int /*depth*/) noexcept {
        return without(now, links_of(now).around(Grid::cell(cell_of(tap))), now.colors.at(cell_of(tap)));
    }

    [[nodiscard]] static std::int64_t value(const state& now, int /*depth*/) noexcept { return now.score; }

private:
    // What a rank is made of, in sixteenths of a point. They were tuned on random 15 x 15 boards of five colours.
    static constexpr int per_point = 16;
    static constexpr int commonest_kept = 14; // for each point that a colour would score if it went in one group
    static constexpr int other_kept = 1;
    static constexpr int per_item = 50;
    static constexpr int per_link = 100; // these four count only the other colours
    static constexpr int per_region = -500;
    static constexpr int per_loner = -350;
    static constexpr int per_buried_loner = -400; // more, in the two layers where little can fall
    static constexpr int per_commonest_region = -400;

    CELLFALL_INLINE static links<Grid> links_of(const state& now) noexcept {
        return color_map<Grid>{now.colors, now.items}.same_color();
    }

    CELLFALL_INLINE static state without(const state& now, const Grid& group, int color) noexcept {
        state next = now;
        const Grid kept = now.items ^ group;
        next.items = packed_left(kept);
        next.colors.transform([&](const Grid& plane) { return carry_along_rows(plane, kept, next.items); });
        for (Grid emptied = now.items & ~next.items & Grid::column(0); emptied.any();) {
            const int row = emptied.used_height() - 1;
            emptied.set({0, row}, false);
            next.items = next.items.without_row(row);
            next.colors.transform([&](const Grid& plane) { return plane.without_row(row); });
        }
        const int size = group.count();
        next.counts[color] = static_cast<std::int16_t>(now.counts[color] - size);
        next.score += samegame_points(size) + (kept.none() ? empty_board_bonus : 0);
        return next;
    }

    [[nodiscard]] CELLFALL_INLINE std::int64_t rank_of(const state& now) const noexcept {
        return per_point * now.score + promise(now) + tidiness(now);
    }

    /// What saving the colours up might add to the score.
    [[nodiscard]] CELLFALL_INLINE int promise(const state& now) const noexcept {
        int total = (commonest_kept - other_kept) * samegame_points(now.counts[commonest_]);
        int items = 0;
        int stranded = 0;
        for (const int count : now.counts) {
            total += other_kept * samegame_points(count);
            items += count;
            stranded += count == 1 ? 1 : 0;
        }
        const bool bonus_to_come = items != 0 && stranded == 0;
        return total + per_item * items + (bonus_to_come ? per_point * empty_board_bonus : 0);
    }

    /// How near the colours are to being gathered. Once the others have gone, the commonest is one group by itself.
    [[nodiscard]] CELLFALL_INLINE int tidiness(const state& now) const noexcept {
        const links<Grid> joined = links_of(now);
        const Grid others = now.items & ~now.colors.equal_to(commonest_);
        const Grid loners = others & ~joined.cells();
        // Most regions have one top right corner, so the corners count them without a flood fill.
        const Grid corners = now.items & ~(joined.vertical | joined.horizontal);
        return per_link * (others & joined.vertical).count() + per_region * (corners & others).count() +
               per_commonest_region * (corners & ~others).count() + per_loner * loners.count() +
               per_buried_loner * (loners & floor_).count();
    }

    static std::uint64_t key_of(const state& now) noexcept {
        std::uint64_t key = now.items.hash();
        for (const Grid& plane : now.colors.planes) key = mix_bits(key) + plane.hash();
        return key;
    }

    Grid floor_ = Grid::rectangle({}, 2, Grid::height);
    int commonest_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
