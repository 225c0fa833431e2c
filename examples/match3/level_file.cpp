// Level files, and the files that they name.
#include "match3/level_file.hpp"

#include "match3/built_in.hpp"
#include "match3/names.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"
#include "terminal/json_line.hpp"

#include <cellfall/match3/check.hpp>
#include <cellfall/match3/json.hpp>

#include <filesystem>
#include <system_error>

namespace match3_program {
namespace {

std::string without_comments(std::string_view text) {
    std::string kept;
    bool quoted = false;
    while (!text.empty()) {
        if (!quoted && (text.starts_with("//") || text.starts_with("/*"))) {
            const bool block = text[1] == '*';
            const std::size_t end = block ? text.find("*/", 2) : text.find_first_of("\r\n");
            text.remove_prefix(end == std::string_view::npos ? text.size() : end + (block ? 2 : 1));
        } else {
            quoted = quoted != (text[0] == '"');
            const std::string_view next = text.substr(0, text[0] == '\\' ? 2 : 1);
            kept += next;
            text.remove_prefix(next.size());
        }
    }
    return kept;
}

} // namespace

loaded_level load_level(const std::optional<std::string>& name, const level_overrides& overrides) {
    if (!name) return load_built_in(built_in_levels().front().name, overrides);
    std::error_code ignored;
    const bool looks_like_path = *name == "-" || name->find_first_of("./") != std::string::npos;
    const auto found = std::filesystem::status(*name, ignored);
    if (!looks_like_path && (!exists(found) || is_directory(found))) return load_built_in(*name, overrides);
    const std::string label = terminal::file_label(*name);
    return {overridden(read_level(terminal::read_file(*name), *name), overrides), label};
}

loaded_level load_built_in(std::string_view name, const level_overrides& overrides) {
    const std::vector<built_in_level> all = built_in_levels();
    std::string wanted(name);
    std::ranges::replace(wanted, ' ', '-');
    std::string names;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const std::string label(all[i].name);
        if (terminal::same_letters(label, wanted))
            return {overridden(read_level(all[i].json, label), overrides), label,
                    std::string(all[(i + 1) % all.size()].name)};
        names += join(i == 0 ? "" : ", ", label);
    }
    throw terminal::bad_input(join(terminal::quote(name), " is neither a file nor a built-in level: ", names));
}

cellfall::result<std::string> read_beside(const std::string& path, const std::string& name) {
    const std::string found = (std::filesystem::path(path).parent_path() / name).string();
    try {
        return terminal::read_file(found == "-" ? "./-" : found);
    } catch (const terminal::bad_input& failure) {
        return cellfall::error{"", failure.what()};
    }
}

level read_level(std::string_view text, const std::string& path) {
    const auto read_book = [&](const std::string& book) { return read_beside(path, book); };
    return terminal::take(parse_level(text, read_book), terminal::file_label(path));
}

level overridden(level source, const level_overrides& overrides) {
    if (!overrides.mode.empty()) source.mode = static_cast<mode>(position_of(overrides.mode, mode_names));
    if (!overrides.gravity.empty())
        source.gravity = static_cast<gravity>(position_of(overrides.gravity, gravity_names));
    if (!overrides.fill.empty()) source.fill = overrides.fill;
    if (overrides.colors) source.colors = static_cast<int>(*overrides.colors);
    if (overrides.move_limit) source.moves = static_cast<int>(*overrides.move_limit);
    return source;
}

std::string level_text(const level& source, bool prefer_grid) {
    if (!prefer_grid || source != level{.grid = source.grid}) return to_json(source);
    std::string text;
    for (const std::string& row : source.grid) text += row + '\n';
    return text;
}

bool is_json(std::string_view text) { return without_comments(text).find('{') != std::string::npos; }

bool has_comments(std::string_view text) { return without_comments(text) != text; }

rule_book book_of(const level& source) {
    const auto whole = whole_book(source.rules.value_or(rule_book{.extends = "standard"}));
    return whole ? *whole : rule_book{};
}

cell_set cells_with(const grid& rows, char letter) {
    cell_set cells;
    for (int y = static_cast<int>(rows.size()) - 1; const std::string& row : rows) {
        for (int x = 0; const char each : row) {
            if (x < max_side && y < max_side && terminal::same_letters({&each, 1}, {&letter, 1})) cells.set({x, y});
            ++x;
        }
        --y;
    }
    return cells;
}

std::string about(const level& source) { return terminal::string_under("about", source.extra); }

} // namespace match3_program
