// The names by which the program's flags, screens and output call the library's values, in the values' order.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace match3_program {

using word_list = std::vector<std::string>;

inline const word_list mode_words{"swap", "tap"};
inline const word_list gravity_words{"down", "up", "left", "right"};
inline const word_list fill_words{"replace", "fall", "fall-through", "slide", "flow", "collapse"};
inline const word_list state_words{"playing", "won", "lost"};

template <class Enum>
    requires std::is_enum_v<Enum>
const std::string& word_for(Enum value, const word_list& words) {
    return words.at(static_cast<std::size_t>(value));
}

/// The list's size if the word is not in it.
inline std::size_t position_of(std::string_view word, const word_list& words) {
    return static_cast<std::size_t>(std::ranges::find(words, word) - words.begin());
}

/// After the last comes the first.
inline const std::string& word_after(std::string_view word, const word_list& words) {
    return words[(position_of(word, words) + 1) % words.size()];
}

} // namespace match3_program
