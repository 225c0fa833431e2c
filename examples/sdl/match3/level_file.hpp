// Reads a level from a file.
#pragma once

#include "courtyard.hpp"

#include <cellfall/core/text_tools.hpp>
#include <cellfall/match3/json.hpp>

#include <filesystem>
#include <fstream>

/// It stops one byte past the most that the parser takes.
inline cellfall::result<std::string> read_file(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::string text((1 << 20) + 1, '\0');
    file.read(text.data(), std::ssize(text));
    if (!file.is_open() || file.bad())
        return cellfall::error{"", "cannot read " + cellfall::text_tools::quote(path.string())};
    return text.substr(0, static_cast<std::size_t>(file.gcount()));
}

/// The library opens no file, so it asks for the text of a book that the level names by a path.
inline cellfall::result<match3::level> read_level(const std::filesystem::path& path) {
    const auto text = read_file(path);
    if (!text) return text.error();
    return match3::parse_level(*text, [&](const std::string& book) { return read_file(path.parent_path() / book); });
}
