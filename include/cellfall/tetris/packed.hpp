// Pieces and wells as 16-bit numbers, the form that small and embedded games use.
#pragma once

#include <cellfall/core/result.hpp>
#include <cellfall/tetris/field.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// The four rows of a 4 x 4 picture, top first. Its top row is its high four bits, and a row's left cell is its
/// high bit: 0x4E00, a T pointing up, gives 4, 14, 0, 0.
[[nodiscard]] constexpr std::array<std::uint16_t, 4> unpack_rows(std::uint16_t picture) noexcept {
    const auto nibble = [&](int shift) { return static_cast<std::uint16_t>(picture >> shift & 15); };
    return {nibble(12), nibble(8), nibble(4), nibble(0)};
}

/// A piece from one such picture for each orientation. The centre is the second cell of the top row.
[[nodiscard]] constexpr piece_definition packed_piece(char letter,
                                                      std::initializer_list<std::uint16_t> pictures) noexcept {
    detail::require("a piece has one to four orientations", pictures.size() >= 1 && pictures.size() <= 4);
    piece_definition made{letter};
    for (const std::uint16_t picture : pictures) {
        shape::cell_list cells;
        for (int i = 0; i < 16; ++i) {
            if ((picture << i & 0x8000) != 0) cells.push_back({i % 4 - 1, -(i / 4)});
        }
        made.shapes.push_back(shape::of(cells));
    }
    return made;
}

/// A well's rows from the top, and then its floor. A row uses its low `width + 2` bits: the left wall in the highest
/// of them, then the cells from the left, and the right wall in bit 0. An empty 10-wide row is 0x801.
template <const rules& Rules>
    requires(Rules.width <= 14)
using walled_rows = std::array<std::uint16_t, static_cast<std::size_t>(Rules.height) + 1>;

template <const rules& Rules, backend Backend>
[[nodiscard]] constexpr walled_rows<Rules> to_walled_rows(const basic_field<Rules, Backend>& well) noexcept {
    walled_rows<Rules> rows{};
    for (int y = Rules.height - 1; std::uint16_t& row : rows) {
        for (int x = -1; x <= Rules.width; ++x)
            row = static_cast<std::uint16_t>(row << 1 | (well.solid({x, y}) ? 1 : 0));
        --y;
    }
    return rows;
}

/// Refuses rows with a gap in a wall or the floor, or with bits outside the walls.
template <const rules& Rules, backend Backend = default_backend>
[[nodiscard]] result<basic_field<Rules, Backend>> from_walled_rows(std::span<const std::uint16_t> rows) {
    using field_type = basic_field<Rules, Backend>;
    if (std::ssize(rows) != Rules.height + 1) {
        return error{"the well", detail::join("has ", rows.size(), " rows, not ", Rules.height, " and a floor")};
    }
    typename field_type::board cells;
    for (int y = Rules.height - 1; const int row : rows) {
        const auto refuse = [&](const char* cause) { return error{detail::join("row ", Rules.height - y), cause}; };
        if (row >> (Rules.width + 2) != 0) return refuse("has bits outside the walls");
        if (row >> (Rules.width + 1) == 0 || row % 2 == 0) return refuse("lacks a wall");
        if (y < 0 && row + 1 != 1 << (Rules.width + 2)) return refuse("is the floor, and has a gap");
        for (int x = 0; y >= 0 && x < Rules.width; ++x) cells.set({x, y}, (row >> (Rules.width - x) & 1) != 0);
        --y;
    }
    return field_type(cells);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
