// Each piece's shapes, ready to be put on a board.
#pragma once

#include <cellfall/core/stamp.hpp>
#include <cellfall/tetris/rules.hpp>

#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// By piece and orientation.
template <const rules& Rules>
inline constexpr auto stamps = [] {
    fixed_array<fixed_array<stamp<Rules.width, Rules.height>, 4>, Rules.pieces.size()> made{};
    for (int i = 0; i < Rules.pieces.size(); ++i) {
        for (int facing = 0; const shape& form : Rules.pieces[static_cast<piece>(i)].shapes) {
            fixed_vector<std::uint64_t, shape::max_size> rows;
            for (int y = 0; y < form.height; ++y) rows.push_back(form.row_bits(y));
            made[i][facing++] = stamp<Rules.width, Rules.height>(rows);
        }
    }
    return made;
}();

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
