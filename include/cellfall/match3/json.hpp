// Levels, rule books and saved games as JSON: see docs/level-format.md and saved-games.md. The code behind this header
// needs nlohmann-json.
#pragma once

#include <cellfall/match3/detail/json/codec.hpp>
#include <cellfall/match3/game.hpp>

#include <concepts>
#include <functional>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// Reads JSON, or a bare grid: up to 1 MiB, nested up to 64 deep. Keys and types are checked here; cells, names and
/// ranges when the level is used, by `game::start` or `check_level`.
[[nodiscard]] inline result<level> parse_level(std::string_view text) {
    return detail::json_codec<default_backend>::read_level(text, {});
}

/// For a level that may name its book by a path. `text_of` is given each path as it is written, which starts from the
/// level's folder, and returns that file's text. The path comes from the level, so it decides which files may be read.
[[nodiscard]] inline result<level> parse_level(std::string_view text,
                                               const std::function<result<std::string>(const std::string&)>& text_of) {
    return detail::json_codec<default_backend>::read_level(text, text_of);
}

/// Reads a book's own file, as `parse_level` reads a level's.
[[nodiscard]] inline result<rule_book>
parse_book(std::string_view text, const std::function<result<std::string>(const std::string&)>& text_of = {}) {
    return detail::json_codec<default_backend>::read_book(text, text_of);
}

/// A level from a map that Tiled saved as JSON, of up to 1 MiB: docs/importing.md says how to draw one. `text_of` is
/// also given the paths of the tilesets that the map uses and does not embed.
[[nodiscard]] inline result<level>
parse_tiled_map(std::string_view text, const std::function<result<std::string>(const std::string&)>& text_of = {}) {
    return detail::json_codec<default_backend>::read_tiled_map(text, text_of);
}

/// The JSON Schema, in draft 7, of levels' and books' files.
[[nodiscard]] inline std::string json_schema() { return detail::json_codec<default_backend>::write_schema(); }

/// With each row of a grid on a line of its own. An `extra` that is not JSON is written as a string, and a book that
/// was read from a path as that path.
[[nodiscard]] inline std::string to_json(const level& source) {
    return detail::json_codec<default_backend>::write_level(source);
}

/// A level's JSON with another move limit and other stars, and all else as it was: comments, layout and line ends.
/// Stars need format 2, so they also raise a `format` of 1.
[[nodiscard]] inline result<std::string> with_moves_and_stars(std::string_view text, int moves,
                                                              const std::vector<std::int64_t>& stars) {
    return detail::json_codec<default_backend>::retune(text, moves, stars);
}

/// A book's own file. It is a template so that `to_json({...})` means a level.
template <std::same_as<rule_book> Book>
[[nodiscard]] std::string to_json(const Book& rules) {
    return detail::json_codec<default_backend>::write_book(rules);
}

/// The whole game, with its level, its whole book and its random generator. It may be in the middle of a turn.
template <backend Backend>
[[nodiscard]] std::string to_json(const basic_game<Backend>& current) {
    return detail::json_codec_for<Backend>::write_game(detail::game_access::engine_of(current));
}

/// A game equal to the one that was saved, on any back end, from up to 8 MiB. Give it the extensions that that one had.
template <backend Backend = default_backend>
[[nodiscard]] result<basic_game<Backend>> parse_game(std::string_view text, const extensions& own = {}) {
    auto loaded = detail::game_access::blank_game<Backend>();
    const result<> read = detail::json_codec_for<Backend>::read_game(text, own, detail::game_access::engine_of(loaded));
    if (!read) return read.error();
    return loaded;
}

}}} // namespace cellfall::CELLFALL_ABI::match3

#ifndef CELLFALL_MATCH3_EXTERN
#include <cellfall/match3/detail/json/definitions.hpp>
#endif
