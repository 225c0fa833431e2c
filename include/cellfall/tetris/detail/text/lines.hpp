// Goes through the lines of a text, whichever way they end.
#pragma once

#include <cellfall/tetris/detail/rules/require.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Calls read(number, line) for each line that is not blank, until it fails. The error then gets the line's number.
template <std::invocable<std::size_t, std::string_view> Read>
result<> read_lines(std::string_view text, Read read) {
    const char newline = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    for (std::size_t start = 0, number = 1; start < text.size(); ++number) {
        const std::size_t end = std::min(text.find(newline, start), text.size());
        const std::string_view line = trim(text.substr(start, end - start));
        if (const result<> done = line.empty() ? result<>() : read(number, line); !done)
            return done.error().within(join("line ", number));
        start = end + 1;
    }
    return {};
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
