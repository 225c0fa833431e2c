// Queue patterns such as `T,*p4` and `[SZL]!`, as solution-finder's users write them.
#pragma once

#include <cellfall/tetris/detail/text/pattern_reader.hpp>
#include <cellfall/tetris/queue.hpp>
#include <cellfall/tetris/queue_list.hpp>

#include <cstddef>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// `T` is that piece; `[SZL]`, `[^T]` and `*` are one of a set; `p2` after a set is every ordered draw of two, and `!`
/// every order of all. Commas and spaces are optional, and `;` joins patterns of one length.
[[nodiscard]] inline result<queue_list> parse_pattern(const rules& ruleset, std::string_view text) {
    const auto opened = detail::open_text(text, "the pattern");
    if (!opened) return opened.error();
    const auto patterns = detail::pattern_reader(ruleset, *opened).read();
    if (!patterns) return patterns.error();
    const result<int> length = detail::measure_patterns(*patterns);
    if (!length) return length.error();
    std::vector<piece> queue;
    std::vector<piece> all;
    for (const auto& pattern : *patterns) detail::expand_draws(pattern, pattern[0].set, 0, queue, all);
    return queue_list(all, static_cast<std::size_t>(*length));
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
