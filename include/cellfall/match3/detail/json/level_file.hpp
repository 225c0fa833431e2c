// A level's file as people write it: JSON or a bare grid, with comments, and in either letter case.
#pragma once

#include <cellfall/match3/detail/json/level.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json {

/// The text from its first character that is neither white space nor in a comment.
inline std::string_view after_comments(std::string_view text) noexcept {
    for (text = trim(text); text.starts_with("//") || text.starts_with("/*"); text = trim(text)) {
        const bool block = text[1] == '*';
        const std::size_t end = block ? text.find("*/", 2) : text.find_first_of("\r\n");
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + (block ? 2 : 1));
    }
    return text;
}

/// Each cell stays in its row and its column, as a spreadsheet counts them.
inline std::string without_line_comments(std::string_view text) {
    const std::string_view body = after_comments(text);
    if (body.empty()) return {};
    const std::string_view before = text.substr(0, static_cast<std::size_t>(body.data() - text.data()));
    const std::size_t margin = before.find_last_not_of(" \t") + 1;
    std::string kept(before.substr(0, margin));
    std::erase_if(kept, [](char c) { return c != '\r' && c != '\n'; });
    for (text.remove_prefix(margin); !text.empty();) {
        const std::size_t comment = std::min(text.find("//"), text.size());
        kept += text.substr(0, comment);
        text.remove_prefix(std::min(text.find_first_of("\r\n", comment), text.size()));
    }
    return kept;
}

/// No grid has a brace in it or opens with a bracket, so such a text is JSON, if perhaps with a mistake before it.
inline bool is_json(std::string_view text) {
    if (is_workbook(text)) return false;
    return after_comments(text).starts_with('[') || without_line_comments(text).find('{') != std::string::npos;
}

/// Letters that the level or its book chose stay in the case that they were given.
inline void tidy_grid(grid& rows, bool own_letters = false) {
    for (std::string& row : rows) row = as_typed(row);
    std::erase_if(rows, [](const std::string& row) { return trim(row).empty(); });
    for (std::string& row : rows) {
        row = std::string(trim(row));
        if (own_letters) continue;
        for (char& c : row) {
            if (std::string_view("isbcg").find(c) != std::string_view::npos) c = to_upper(c);
            if (c == 'V') c = 'v';
        }
    }
}

/// Gives cells and built-in names their usual spelling, so that levels that mean the same compare equal.
inline void tidy(level& read) {
    constexpr std::array<std::string_view, 8> goal_types{"color", "score", "collect", "run",
                                                         "ice",   "stone", "jelly",   "collectible"};
    for (grid* rows : {&read.grid, &read.ice, &read.stone, &read.jelly, &read.flow, &read.exits}) tidy_grid(*rows);
    for (blocker_grid& each : read.blockers) tidy_grid(each.layers);
    for (std::string& row : read.exits) std::ranges::replace(row, 'e', 'E');
    tidy_grid(read.items, read.rules.has_value());
    tidy_grid(read.generators, !read.sources.empty());
    respell(read.fill, fill_names);
    for (goal& each : read.goals) {
        respell(each.type, goal_types);
        if (!each.name.empty()) respell(each.type, std::array<std::string_view, 1>{"special"});
    }
}

inline bool is_book(std::string_view text) {
    const result<rule_book> book = read_file<rule_book>(text);
    return book && !(book->extends.empty() && book->specials.empty() && book->combos.empty() && book->blockers.empty());
}

inline bool has_keys(std::string_view text, const char* one, const char* other) {
    const document file(text, max_depth);
    return file.validity() && file.root().contains(one) && file.root().contains(other);
}

inline result<level> read_level_file(std::string_view text, const book_files& text_of) {
    const auto opened = open_text(text, "the level");
    if (!opened) return opened.error();
    result<level> read = is_json(*opened) ? read_file<level>(*opened) : parse_grid(without_line_comments(*opened));
    if (!read && is_book(*opened))
        return error{"the level", "is a rule book. To try it, name it in a level's \"rules\""};
    if (!read && has_keys(*opened, "layers", "tilesets"))
        return error{"the level", "is a Tiled map. Import it to make it a level"};
    if (!read && has_keys(*opened, "level", "random")) return error{"the level", "is a saved game, and not a level"};
    if (!read) return read;
    tidy(*read);
    if (const result<> whole = read->rules ? read_bases(*read->rules, text_of) : result<>(); !whole)
        return whole.error().within("rules");
    return read;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json
