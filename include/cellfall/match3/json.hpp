// Levels and saved games as JSON, which docs/level-format.md describes. This header needs nlohmann-json.
#pragma once

#include <cellfall/match3/detail/json/saving.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

/// Reads JSON, or a bare grid: up to 1 MiB, nested up to 64 deep. Keys and types are checked here; cells, names and
/// ranges when the level is used, by `game::start` or `check`.
[[nodiscard]] inline result<level> parse_level(std::string_view text) {
    const auto opened = detail::open_text(text, "the level");
    if (!opened) return opened.error();
    result<level> parsed = level{};
    if (detail::is_json(*opened)) {
        const auto tree = detail::tree_builder::parse(*opened, detail::max_json_depth);
        if (!tree) return tree.error();
        if (const result<> read = detail::read_json(*tree, *parsed); !read) return read.error();
    } else {
        parsed = parse_grid(detail::without_line_comments(*opened));
    }
    if (parsed) detail::tidy(*parsed);
    return parsed;
}

/// With each row of a grid on a line of its own. An `extra` that is not JSON is written as a string.
[[nodiscard]] inline std::string to_json(const level& source) {
    detail::object_writer members = detail::level_members(source);
    if (!source.extra.empty()) {
        const auto tree = detail::tree_builder::parse(source.extra, detail::max_json_depth - 1);
        members.add("extra", tree ? detail::json_text(*tree) : detail::json_string(source.extra));
    }
    return members.text() + '\n';
}

/// The whole game, with its level and its random generator. It may be in the middle of a turn.
template <backend Backend>
[[nodiscard]] std::string to_json(const basic_game<Backend>& current) {
    return detail::json_snapshot(detail::snapshot_of(detail::game_access::engine_of(current)));
}

/// A game equal to the one that was saved, on any back end, from up to 8 MiB. Give it the extensions that that one had.
template <backend Backend = default_backend>
[[nodiscard]] result<basic_game<Backend>> parse_game(std::string_view text, const extensions& own = {}) {
    const auto opened = detail::open_text(text, "the saved game", 8 * detail::max_text_bytes);
    if (!opened) return opened.error();
    const auto tree = detail::tree_builder::parse(*opened, detail::max_json_depth);
    if (!tree) return tree.error();
    detail::snapshot saved;
    if (const result<> read = detail::read_snapshot(*tree, saved); !read) return read.error();
    auto prepared = detail::engine<Backend>::prepare(saved.source, own);
    if (!prepared) return prepared.error().within("level");
    auto loaded = detail::game_access::blank_game<Backend>(*std::move(prepared));
    if (const result<> restored = detail::restore(detail::game_access::engine_of(loaded), saved); !restored)
        return restored.error();
    return loaded;
}

}}} // namespace cellfall::CELLFALL_ABI::match3
