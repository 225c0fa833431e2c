// What the scripts of every game share: moves between white space, and errors that give the move's number.
#pragma once

#include <cellfall/core/detail/text.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace detail {

/// Two numbers with a separator between them.
inline std::optional<point> parse_pair(std::string_view text, char separator) noexcept {
    const std::size_t middle = text.find(separator);
    if (middle == std::string_view::npos) return std::nullopt;
    const auto first = parse_number<int>(text.substr(0, middle));
    const auto second = parse_number<int>(text.substr(middle + 1));
    if (!first || !second) return std::nullopt;
    return point{*first, *second};
}

/// A script may open with its version, as the word `v1`. One that has none is version 1.
template <std::regular Move, std::invocable<std::string_view> Parse>
result<std::vector<Move>> read_script(std::string_view text, Parse parse_move) {
    const auto opened = open_text(text, "the script");
    if (!opened) return opened.error();
    const std::vector<std::string_view> words = split(*opened, blanks);
    std::size_t next = 0;
    if (!words.empty() && to_upper(words[0][0]) == 'V' && parse_number<int>(words[0].substr(1))) {
        if (words[0].substr(1) != "1")
            return error{"the script", join("is version ", quote(words[0]), ", and this release reads v1")};
        ++next;
    }
    heap_list<Move> moves;
    for (; next < words.size(); ++next) {
        const result<Move> move = parse_move(words[next]);
        if (!move) return move.error().within(join("move ", moves.size() + 1));
        moves.push_back(*move);
    }
    return moves.to_vector();
}

template <std::regular Move, std::invocable<Move> Write>
std::string write_script(std::span<const Move> moves, Write write_move) {
    std::string text;
    for (const Move& move : moves) text.append(text.empty() ? "" : " ").append(write_move(move));
    return text;
}

template <std::regular Move, std::invocable<Move> Play>
result<> play_script(std::span<const Move> moves, Play play_move) {
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (const auto played = play_move(moves[i]); !played) return played.error().within(join("move ", i + 1));
    }
    return {};
}

}}} // namespace cellfall::CELLFALL_ABI::detail
