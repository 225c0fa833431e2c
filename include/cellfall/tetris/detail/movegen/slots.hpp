// How both kernels name what they find: by spin, orientation, and the position of the shape's corner.
#pragma once

#include <cellfall/tetris/rules.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// The placement that a kernel means by a position.
template <const rules& Rules>
constexpr placement placement_at(piece which, int kind, int facing, point corner) noexcept {
    return {{which, static_cast<orientation>(facing), corner - Rules.pieces[which].shapes[facing].corner},
            static_cast<spin>(kind)};
}

/// The first orientation with the same cells as this one, under which a placement is given.
constexpr int first_alike(const piece_definition& definition, int facing) noexcept {
    int first = 0;
    while (definition.shapes[first].bits != definition.shapes[facing].bits) ++first;
    return first;
}

/// The most rows that a turn, or the difference between two of its kicks, may span.
inline constexpr int max_kick_span = 16;

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
