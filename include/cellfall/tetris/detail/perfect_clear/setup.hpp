// Turns a fumen's pages into a tiling, and into their mirror image.
#pragma once

#include <cellfall/tetris/detail/perfect_clear/tiling.hpp>
#include <cellfall/tetris/fumen_page.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

struct setup {
    std::vector<fumen_page> pages;
    std::vector<tile> tiles; // in the first page's rows

    /// Pages that lock no piece are left out.
    static result<setup> of(std::span<const fumen_page> given) {
        setup made;
        starting_rows cells{};
        std::uint32_t open = ~std::uint32_t{0};
        field::board expected;
        for (std::size_t number = 1; number <= given.size(); ++number) {
            const fumen_page& page = given[number - 1];
            if (!page.piece || !page.lock) continue;
            const auto refuse = [&](std::string cause) { return error{join("page ", number), std::move(cause)}; };
            field now = page.field.field();
            if (made.tiles.empty()) cells = rows_of(expected = now.cells());
            if (now.cells() != expected) return refuse("its field is not the one that the earlier pieces leave");
            if (!now.fits(*page.piece)) return refuse("the piece does not fit there");
            if ((expected | field::cells_of(*page.piece)).used_height() > count_bits(open) ||
                made.tiles.size() == max_tiling_pieces)
                return refuse(join("the limit is ", max_tiling_pieces, " pieces, in ", max_tiling_rows, " rows"));
            made.tiles.push_back(tile::of(tetrominoes, *page.piece, open));
            made.tiles.back().add_to(tetrominoes, cells);
            made.pages.push_back({page.field, page.piece});
            open = open_rows(cells);
            now.lock(*page.piece);
            expected = now.cells();
        }
        if (made.tiles.empty()) return error{"", "has no page that locks a piece: coloured cells alone give no order"};
        return made;
    }

private:
    using field = basic_field<guideline>;
};

constexpr piece mirror_image(piece which) noexcept {
    using enum piece;
    return fixed_array<piece, 7>{{i, o, s, z, t, l, j}}[static_cast<int>(which)];
}

/// Each page must have a piece.
inline std::vector<fumen_page> mirror_image(std::span<const fumen_page> pages) {
    std::vector<fumen_page> images;
    for (const fumen_page& page : pages) {
        fumen_page& image = images.emplace_back();
        for (const point cell : page.field.field().cells()) {
            const std::optional<piece> which = page.field.piece_at(cell);
            image.field.fill({9 - cell.x, cell.y}, which ? std::optional(mirror_image(*which)) : which);
        }
        const auto facing = static_cast<orientation>((4 - static_cast<int>(page.piece->orientation)) % 4);
        const shape& form = tetrominoes.shape_of(*page.piece);
        const point corner = page.piece->center + form.corner;
        image.piece = location{mirror_image(page.piece->piece), facing};
        image.piece->center = point{10 - form.width - corner.x, corner.y} - tetrominoes.shape_of(*image.piece).corner;
    }
    return images;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
