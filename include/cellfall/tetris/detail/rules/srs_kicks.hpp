// The kick tables of SRS and its variants.
#pragma once

#include <cellfall/tetris/rotation.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// SRS gives each orientation a list of offsets. A turn tries the old orientation's less the new one's.
using srs_offsets = fixed_array<fixed_vector<point, 5>, 4>;

inline constexpr srs_offsets common_offsets{{{
    {{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
    {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
    {{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
    {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
}}};

inline constexpr srs_offsets i_offsets{{{
    {{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}},
    {{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}},
    {{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}},
    {{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}},
}}};

inline constexpr srs_offsets o_offsets{{{{point{0, 0}}, {point{0, -1}}, {point{-1, -1}}, {point{-1, 0}}}}};

/// With `kicks` off, a piece only turns in place. A half turn's one kick is toward where the piece pointed.
constexpr kick_table table_from(const srs_offsets& offsets, bool kicks) noexcept {
    constexpr fixed_array<point, 4> pointing{{up, right, down, left}};
    kick_table table{};
    for (int from = 0; from < 4; ++from) {
        const auto tries = [&](turn way, int count) {
            kick_list list;
            for (int i = 0; i < count; ++i) {
                const point move = offsets[from][i] - offsets[orientation_after(from, way, 4)][i];
                list.push_back({move.x, move.y, i == 4});
            }
            return list;
        };
        const int count = kicks ? offsets[from].size() : 1;
        table[from] = {tries(turn::clockwise, count), tries(turn::counterclockwise, count), tries(turn::half, 1)};
        const kick in_place = table[from].half[0];
        if (kicks) table[from].half.push_back({in_place.x + pointing[from].x, in_place.y + pointing[from].y});
    }
    return table;
}

constexpr rotation_system srs_family(bool kicks) noexcept {
    return rotation_system(table_from(common_offsets, kicks))
        .with('I', table_from(i_offsets, kicks))
        .with('O', table_from(o_offsets, kicks));
}

/// SRS+ kicks I the same to the left as to the right.
constexpr kick_table symmetric_i_table() noexcept {
    kick_table table = table_from(i_offsets, true);
    table[0].clockwise = {{1, 0}, {2, 0}, {-1, 0}, {-1, -1}, {2, 2}};
    table[1].clockwise = {{0, -1}, {-1, -1}, {2, -1}, {-1, 1}, {2, -2}};
    table[2].clockwise = {{-1, 0}, {1, 0}, {-2, 0}, {1, 1}, {-2, -2}};
    table[3].clockwise = {{0, 1}, {1, 1}, {-2, 1}, {1, -1}, {-2, 2}};
    table[0].counterclockwise = {{0, -1}, {-1, -1}, {2, -1}, {2, -2}, {-1, 1}};
    table[1].counterclockwise = {{-1, 0}, {-2, 0}, {1, 0}, {-2, -2}, {1, 1}};
    table[2].counterclockwise = {{0, 1}, {-2, 1}, {1, 1}, {-2, 2}, {1, -1}};
    table[3].counterclockwise = {{1, 0}, {2, 0}, {-1, 0}, {2, 2}, {-1, -1}};
    return table;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
