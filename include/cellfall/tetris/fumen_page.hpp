// One page of a fumen.
#pragma once

#include <cellfall/tetris/guideline.hpp>
#include <cellfall/tetris/painted_field.hpp>

#include <cstddef>
#include <optional>
#include <string>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

struct fumen_page {
    basic_painted_field<guideline> field{}; ///< Before the piece. A fumen holds 23 rows.
    std::optional<location> piece{};        ///< The piece that the page shows in play.
    std::string comment{};                  ///< UTF-8, and not to be trusted: it may hold control characters.
    std::string garbage_row = "__________"; ///< The row below the floor, in the letters of a field.
    bool lock = true;    ///< Whether the next page starts with the piece locked and full rows cleared.
    bool rise = false;   ///< Whether the garbage row is then pushed in.
    bool mirror = false; ///< Whether the field is then mirrored.

    /// The flag for the guideline's colours. Left empty it is as usual: set on the first page, and on no other.
    std::optional<bool> guideline_colors{};

    friend bool operator==(const fumen_page&, const fumen_page&) = default;
};

inline constexpr std::size_t max_fumen_pages = 100'000;

}}} // namespace cellfall::CELLFALL_ABI::tetris
