// A fumen's quiz, `#Q=[H](C)REST`: a comment that loses a piece with each page that plays one.
#pragma once

#include <cellfall/core/detail/text.hpp>
#include <cellfall/tetris/fumen_page.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

using namespace cellfall::detail;

struct quiz {
    std::string held;  // a letter, or none
    std::string queue; // from the piece in play
    std::string after; // a `;` and the comment for when the pieces have run out

    /// Nothing if the comment is of another form.
    static std::optional<quiz> read(std::string comment) {
        if (!comment.starts_with("#Q=")) return std::nullopt;
        std::erase_if(comment, [](char c) { return blanks.find(c) != std::string_view::npos; });
        std::string_view rest = comment;
        bool formed = true;
        const auto letters_after = [&](std::string_view mark, std::size_t most) {
            formed = formed && rest.starts_with(mark);
            rest.remove_prefix(formed ? mark.size() : rest.size());
            const std::string letters(rest.substr(0, std::min(rest.find_first_not_of("IOZSTJLiozstjl"), most)));
            rest.remove_prefix(letters.size());
            return letters;
        };
        quiz made{letters_after("#Q=[", 1), letters_after("](", 1), {}};
        made.queue += letters_after(")", rest.size());
        made.after = rest;
        return formed ? std::optional(made) : std::nullopt;
    }

    /// A piece that the hold cannot bring into play changes nothing.
    void play(char letter) {
        if (queue.starts_with(letter)) {
            queue.erase(0, 1);
        } else if (held.starts_with(letter) || (held.empty() && queue.find(letter) == 1)) {
            const std::size_t used = held.empty() ? 2 : 1;
            held = queue.substr(0, 1);
            queue.erase(0, used);
        }
    }

    [[nodiscard]] std::string text() const {
        if (queue.empty() && !held.empty()) return join("#Q=[](", held, ')', after);
        if (queue.empty()) return after.substr(after.starts_with(';') ? 1 : 0);
        return join("#Q=[", held, "](", queue[0], ')', queue.substr(1), after);
    }
};

/// The comment of the next page, unless that gives one of its own.
inline std::string comment_after(const fumen_page& page) {
    std::optional<quiz> asked = quiz::read(page.comment);
    if (!asked) return page.comment;
    if (page.lock && page.piece) asked->play(tetrominoes[page.piece->piece].letter);
    return asked->text();
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
