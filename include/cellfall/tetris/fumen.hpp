// Fumen: the text in which players share fields and sequences.
#pragma once

#include <cellfall/tetris/detail/text/fumen_pages.hpp>
#include <cellfall/tetris/detail/text/fumen_quiz.hpp>
#include <cellfall/tetris/fumen_page.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// Reads `v115@...`, `m115@...`, `d115@...` or their version 110, alone or in a URL, which may be percent-encoded.
/// A quiz, `#Q=[H](C)REST`, has on each page the pieces that are left by then.
[[nodiscard]] inline result<std::vector<fumen_page>> parse_fumen(std::string_view text) {
    const auto opened = detail::open_text(text, "the fumen");
    if (!opened) return opened.error();
    const std::string plain =
        opened->find('%') == std::string_view::npos ? std::string(*opened) : detail::unescape(*opened);
    const std::size_t mark = std::min(plain.find("115@"), plain.find("110@"));
    if (mark == std::string_view::npos)
        return error{"the fumen", "has no v115@ or v110@ in it: no other version is read"};
    const int size = plain[mark + 2] == '5' ? detail::fumen_cells : detail::old_fumen_cells;
    detail::digit_reader reader(std::string_view(plain).substr(0, plain.find_first_of("&#", mark)), mark + 4);
    std::vector<fumen_page> pages;
    std::string cells(detail::fumen_cells, '_');
    std::size_t comment_bytes = 0;
    for (int repeats = 0; pages.empty() || !reader.at_end();) {
        repeats = repeats > 0 ? repeats - 1 : detail::read_changes(reader, size, cells);
        fumen_page page{.comment = pages.empty() ? "" : detail::comment_after(pages.back()),
                        .garbage_row = cells.substr(230)};
        for (int i = 0; i < 230; ++i) {
            if (const char letter = cells[static_cast<std::size_t>(i)]; letter != '_')
                page.field.fill(detail::fumen_cell(i), tetrominoes.find(letter));
        }
        detail::read_action(reader, size, pages.empty(), page);
        comment_bytes += page.comment.size();
        if (pages.size() == max_fumen_pages || comment_bytes > 16 * detail::max_text_bytes)
            reader.fail("the limit is 100,000 pages, and 16 MiB of comments");
        if (reader.failure()) return reader.failure()->within(detail::join("page ", pages.size() + 1));
        cells = detail::cells_after(std::move(cells), page);
        pages.push_back(std::move(page));
    }
    return pages;
}

/// Writes version 115. It fails if a page holds more than a fumen can.
[[nodiscard]] inline result<std::string> to_fumen(std::span<const fumen_page> pages) {
    if (pages.empty()) return error{"the fumen", "needs at least one page"};
    std::string code;
    std::string before(detail::fumen_cells, '_');
    std::size_t counter = 0; // where the count of unchanged pages stands, while it can still grow
    for (std::size_t i = 0; i < pages.size(); ++i) {
        const auto cells = detail::cells_of(pages[i]);
        if (!cells) return cells.error().within(detail::join("page ", i + 1));
        if (*cells == before && counter != 0 && code[counter] != detail::fumen_digits.back()) {
            code[counter] = detail::fumen_digits[detail::fumen_digits.find(code[counter]) + 1];
        } else {
            detail::write_changes(code, before, *cells);
            counter = *cells == before ? code.size() : 0;
            if (counter != 0) detail::write_digits(code, 0, 1);
        }
        detail::write_action(code, pages[i], i == 0,
                             pages[i].comment != (i == 0 ? "" : detail::comment_after(pages[i - 1])));
        before = detail::cells_after(*cells, pages[i]);
    }
    std::string text = "v115@";
    for (const char c : code) text.append(text.size() % 48 == 47 ? "?" : "") += c;
    return text;
}

/// A page for each placement, played in turn from a field. It fails if one does not fit.
[[nodiscard]] inline result<std::vector<fumen_page>> fumen_pages(const basic_painted_field<guideline>& start,
                                                                 std::span<const placement> moves) {
    basic_painted_field<guideline> stack = start;
    std::vector<fumen_page> pages;
    pages.reserve(moves.size());
    for (const placement& move : moves) {
        if (!stack.field().fits(move.location))
            return error{detail::join("move ", pages.size() + 1), "the piece does not fit there"};
        pages.push_back({stack, move.location});
        stack.fill(move.location);
        stack.clear_full_rows();
    }
    if (pages.empty()) pages.push_back({stack});
    return pages;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
