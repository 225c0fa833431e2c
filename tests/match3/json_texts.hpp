// The stored samples of each JSON format, and ways to change their text.
#pragma once

#include "support/testing.hpp"

#include <cellfall/match3.hpp>
#include <cellfall/match3/json.hpp>

#include <string>

namespace json_texts {
using namespace cellfall::match3;
using testing::message_of;
using testing::must;

inline std::string sample(const std::string& name) { return testing::read_file(testing::data_path("formats/" + name)); }
inline std::string refusal(const std::string& text) { return message_of(parse_level(text)); }
inline bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

/// The text with the first `old` after `from` replaced.
inline std::string replaced(std::string text, const std::string& old, const std::string& fresh,
                            const std::string& from = "") {
    const std::size_t at = text.find(old, text.find(from));
    REQUIRE_MESSAGE(at != std::string::npos, old);
    return text.replace(at, old.size(), fresh);
}

/// A saved game with another value for one of its own one-line members.
inline std::string with_member(std::string text, const std::string& key, const std::string& value) {
    const std::size_t at = text.find("\n  \"" + key + "\": ");
    REQUIRE_MESSAGE(at != std::string::npos, key);
    const std::size_t end = text.find('\n', at + 1);
    return text.replace(at, end - at, "\n  \"" + key + "\": " + value + (text[end - 1] == ',' ? "," : ""));
}

inline game played_on(game current, int moves) {
    while (current.step()) {
    }
    for (; moves > 0 && !current.over(); --moves) must(current.play(current.move_at(0)));
    return current;
}

/// The board and the score after five more moves.
inline std::string ending(const game& start) {
    const game ended = played_on(start, 5);
    return to_text(ended.board(), '/') + " " + std::to_string(ended.score());
}

} // namespace json_texts
