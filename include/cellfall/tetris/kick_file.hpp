// Kick tables as solution-finder's `.properties` files. docs/tetris-formats.md describes them.
#pragma once

#include <cellfall/tetris/detail/text/kick_lines.hpp>
#include <cellfall/tetris/guideline.hpp>
#include <cellfall/tetris/kick_rules.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// These rules with the file's kicks, and with half turns if it has them: pass that to `kick_rules`.
/// A file gives moves of the centres of `tetrominoes`, so it fails for rules with other pieces.
[[nodiscard]] inline result<rules> parse_kicks(const rules& base, std::string_view text) {
    if (base.pieces != tetrominoes)
        return error{"the kicks",
                     detail::join("suit only the guideline's pieces, not those of ", detail::quote(base.name))};
    const auto opened = detail::open_text(text, "the kicks");
    if (!opened) return opened.error();
    detail::kick_reader reader(base);
    const result<> read = detail::read_lines(*opened, [&](std::size_t number, std::string_view line) -> result<> {
        line = detail::trim(line.substr(0, line.find('#')));
        if (line.empty() || line.starts_with('!')) return {};
        if (line.ends_with('=')) return error{"", "has no kick after its ="};
        return reader.read(number, line);
    });
    if (!read) return read.error();
    if (reader.empty()) return error{"the kicks", "there are none: each line is of the form T.NE=(0,0)(-1,0)"};
    return reader.finish();
}

/// The file that `parse_kicks` would read as these rules' kicks.
[[nodiscard]] inline std::string kicks_to_text(const rules& ruleset) { return detail::write_kicks(ruleset, ""); }

}}} // namespace cellfall::CELLFALL_ABI::tetris
