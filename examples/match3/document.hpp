// The file that the editor has open, and what saving over it would lose.
#pragma once

#include "match3/built_in.hpp"
#include "match3/level_file.hpp"
#include "terminal/files.hpp"

#include <filesystem>
#include <string>
#include <system_error>
#include <utility>

namespace match3_program {

struct document {
    std::string path;
    level saved{.moves = 20, .specials = true, .grid = grid(9, std::string(9, '.'))};
    std::string text; // as it was last read or written
    bool bare_grid = false;

    explicit document(std::string name) : path(std::move(name)), text(on_disk()) {
        if (terminal::trim(text).empty()) {
            for (const built_in_level& each : built_in_levels()) {
                if (each.name == path) saved = read_level(each.json, path);
            }
            return;
        }
        saved = read_level(text, path);
        bare_grid = !is_json(text);
    }

    [[nodiscard]] std::string on_disk() const {
        std::error_code ignored;
        return std::filesystem::exists(path, ignored) ? terminal::read_file(path) : "";
    }

    /// Empty if nothing would be lost.
    [[nodiscard]] std::string_view loss() const {
        if (on_disk() != text) return "changes that another program has made to the file";
        if (has_comments(text)) return "the file's comments";
        for (const std::string_view row : terminal::split(is_json(text) ? std::string_view() : text, "/\r\n")) {
            if (row.find_first_of(",;\t") != std::string_view::npos) return "the spreadsheet's columns";
        }
        return "";
    }

    void write(const level& source) {
        std::string fresh = level_text(source, bare_grid);
        terminal::write_file(path, fresh);
        text = std::move(fresh);
        saved = source;
    }
};

} // namespace match3_program
