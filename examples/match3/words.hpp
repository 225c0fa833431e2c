// Goes between values and the words by which the program's flags, screens and output call them.
#pragma once

#include <cellfall/match3/words.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace match3_program {

/// In the order of the values.
using word_list = std::span<const std::string_view>;

template <class Enum>
    requires std::is_enum_v<Enum>
std::string word_for(Enum value, word_list words) {
    return std::string(words[static_cast<std::size_t>(value)]);
}

/// The list's size if the word is not in it.
inline std::size_t position_of(std::string_view word, word_list words) {
    return static_cast<std::size_t>(std::ranges::find(words, word) - words.begin());
}

/// After the last comes the first.
inline std::string word_after(std::string_view word, word_list words) {
    return std::string(words[(position_of(word, words) + 1) % words.size()]);
}

inline std::vector<std::string> choices(word_list words) { return {words.begin(), words.end()}; }

} // namespace match3_program
