// The definitions of what codec.hpp declares. This is the only way in to nlohmann-json.
#pragma once

#include <cellfall/match3/detail/json/level_file.hpp>
#include <cellfall/match3/detail/json/retune.hpp>
#include <cellfall/match3/detail/json/saved_game.hpp>
#include <cellfall/match3/detail/json/schema.hpp>
#include <cellfall/match3/detail/json/tiled/map.hpp>
#include <cellfall/match3/detail/level/compiled_level.hpp>

#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <backend Backend>
result<level> json_codec<Backend>::read_level(std::string_view text, const book_files& text_of) {
    return json::read_level_file(text, text_of);
}

template <backend Backend>
result<rule_book> json_codec<Backend>::read_book(std::string_view text, const book_files& text_of) {
    result<rule_book> book = json::read_book_file(text);
    if (!book) return book;
    if (const result<> whole = json::read_bases(*book, text_of); !whole) return whole.error().within("extends");
    return book;
}

template <backend Backend>
result<level> json_codec<Backend>::read_tiled_map(std::string_view text, const book_files& text_of) {
    return json::tiled::read_map(text, text_of);
}

template <backend Backend>
result<> json_codec<Backend>::read_game(std::string_view text, const extensions& own, engine<Backend>& game) {
    const auto opened = open_text(text, "the saved game", 8 * max_text_bytes);
    if (!opened) return opened.error();
    result<json::saved_game> saved = json::read_file<json::saved_game>(*opened);
    if (!saved && json::read_file<level>(*opened)) return error{"the saved game", "is a level. Start a game from it"};
    if (!saved) return saved.error();
    if (saved->extra) saved->source.extra = *saved->extra;
    if (const result<> valid = game.compile(saved->source, own); !valid) return valid.error().within("level");
    const result<snapshot> state = json::to_snapshot(*saved, game.level->layout);
    if (!state) return state.error();
    return game.restore(*state);
}

template <backend Backend>
result<std::string> json_codec<Backend>::retune(std::string_view text, int moves,
                                                const std::vector<std::int64_t>& stars) {
    return json::retune_file(text, moves, stars);
}

template <backend Backend>
std::string json_codec<Backend>::write_level(const level& source) {
    return json::write_file(source);
}

template <backend Backend>
std::string json_codec<Backend>::write_book(const rule_book& rules) {
    return json::write_file(rules);
}

template <backend Backend>
std::string json_codec<Backend>::write_game(const engine<Backend>& game) {
    return json::write_file(json::to_saved(game.source(), game.save()));
}

template <backend Backend>
std::string json_codec<Backend>::write_schema() {
    return json::schema_of_files().dump(2) + '\n';
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
