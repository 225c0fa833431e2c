// Queues of pieces: from a seed, and to and from text.
#pragma once

#include <cellfall/tetris/randomizer.hpp>
#include <cellfall/tetris/rules.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// The first pieces of the game that these rules and this seed give.
[[nodiscard]] inline std::vector<piece> deal(const rules& ruleset, std::uint64_t seed, int count) {
    randomizer source(ruleset.settings.dealing, seed);
    std::vector<piece> queue;
    while (std::ssize(queue) < count) queue.push_back(source.next(ruleset.pieces.size()).value_or(piece{}));
    return queue;
}

[[nodiscard]] inline std::string to_text(const rules& ruleset, std::span<const piece> queue) {
    std::string text;
    for (const piece next : queue) text += ruleset.pieces[next].letter;
    return text;
}

namespace detail {

/// Of the character that the text starts with.
inline std::string not_a_piece(const rules& ruleset, std::string_view text) {
    std::string letters;
    for (const piece_definition& each : ruleset.pieces) letters += each.letter;
    return join(quote_character(text, 0), " is not a piece: use one of ", letters);
}

} // namespace detail

/// Reads pieces' letters, in either case. Commas and white space are skipped.
[[nodiscard]] inline result<std::vector<piece>> parse_queue(const rules& ruleset, std::string_view text) {
    const auto opened = detail::open_text(text, "the queue");
    if (!opened) return opened.error();
    std::vector<piece> queue;
    for (std::size_t i = 0; i < opened->size(); ++i) {
        const char c = (*opened)[i];
        if (c == ',' || detail::blanks.find(c) != std::string_view::npos) continue;
        const auto next = ruleset.pieces.find(c);
        if (!next)
            return error{detail::join("piece ", queue.size() + 1), detail::not_a_piece(ruleset, opened->substr(i))};
        queue.push_back(*next);
    }
    return queue;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
