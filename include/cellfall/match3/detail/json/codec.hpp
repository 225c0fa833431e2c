// What json.hpp calls. The definitions are in definitions.hpp, so that they can be compiled once for a program.
#pragma once

#include <cellfall/match3/detail/engine.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// From the path of a book or a tileset to its text.
using book_files = std::function<result<std::string>(const std::string&)>;

template <backend Backend>
struct json_codec {
    static result<level> read_level(std::string_view text, const book_files& text_of);
    static result<rule_book> read_book(std::string_view text, const book_files& text_of);
    static result<level> read_tiled_map(std::string_view text, const book_files& text_of);
    static result<> read_game(std::string_view text, const extensions& own, engine<Backend>& game);
    static std::string write_level(const level& source);
    static std::string write_book(const rule_book& rules);
    static std::string write_game(const engine<Backend>& game);
    static std::string write_schema();
    static result<std::string> retune(std::string_view text, int moves, const std::vector<std::int64_t>& stars);
};

/// The one that goes with `engine_for<Backend>`.
#ifdef CELLFALL_MATCH3_EXTERN
template <backend Backend>
using json_codec_for = json_codec<default_backend>;
#else
template <backend Backend>
using json_codec_for = json_codec<Backend>;
#endif

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
