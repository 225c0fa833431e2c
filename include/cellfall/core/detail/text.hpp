// What every parser shares: the text tools, and the checks of a text's size and a number's range.
#pragma once

#include <cellfall/core/detail/heap_list.hpp>
#include <cellfall/core/result.hpp>
#include <cellfall/core/text_tools.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace detail {

using text_tools::is_digit;
using text_tools::join;
using text_tools::parse_number;
using text_tools::quote;
using text_tools::same_letters;
using text_tools::split;
using text_tools::trim;

inline std::string quote_character(std::string_view text, std::size_t at) {
    return quote(first_character(text.substr(at)));
}

/// No parser reads a longer text, unless it states a limit of its own.
inline constexpr std::size_t max_text_bytes = std::size_t{1} << 20;

CELLFALL_COLD inline result<> check_range(std::string place, std::int64_t value, std::int64_t least,
                                          std::int64_t most) {
    if (value >= least && value <= most) return {};
    return error{std::move(place), join("is ", value, ", and must be from ", least, " to ", most)};
}

/// What a parser does first: checks the size and the encoding, and drops a byte-order mark.
inline result<std::string_view> open_text(std::string_view text, const char* what, std::size_t limit = max_text_bytes) {
    if (text.size() > limit) return error{what, join("is larger than the limit of ", limit, " bytes")};
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return error{what, "is UTF-16; save it as UTF-8"};
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    return text;
}

}}} // namespace cellfall::CELLFALL_ABI::detail
