// The import and schema commands, which serve other programs' editors.
#include "match3/level_file.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"
#include "terminal/utf8.hpp"

#include <cellfall/core/utf8.hpp>
#include <cellfall/match3/check.hpp>
#include <cellfall/match3/json.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace match3_program {
namespace {

/// The same JSON, in which whatever a terminal would obey is spelled by its number.
std::string with_controls_escaped(std::string_view json) {
    const std::u32string characters = cellfall::text_tools::decode_utf8(json);
    const std::u32string shown = terminal::decode_printable(json);
    std::u32string escaped;
    for (std::size_t i = 0; i < characters.size(); ++i) {
        if (shown[i] == characters[i] || characters[i] == U'\n') {
            escaped += characters[i];
        } else {
            escaped += U"\\u";
            for (const int shift : {12, 8, 4, 0}) escaped += U"0123456789abcdef"[characters[i] >> shift & 15];
        }
    }
    return cellfall::text_tools::encode_utf8(escaped);
}

/// Whatever is not one of Tiled's files is read as a level, so that a spreadsheet's grid becomes JSON too.
level imported_level(const std::string& path) {
    const std::string text = terminal::read_file(path);
    const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
    const bool is_map = path.ends_with(".tmj") || has("<map") || has("\"tilewidth\"") || has("\"tilesets\"");
    if (!is_map) return read_level(text, path);
    const auto text_of = [&](const std::string& name) { return read_beside(path, name); };
    return terminal::take(parse_tiled_map(text, text_of), terminal::file_label(path));
}

} // namespace

int run_import(const import_options& options) {
    if (!options.file) throw terminal::bad_input("import needs a FILE: a Tiled map, or a spreadsheet's grid");
    const level source = imported_level(*options.file);
    if (!options.unchecked) {
        const std::string label = terminal::file_label(*options.file);
        for (const cellfall::error& each : terminal::take(check(source), label))
            terminal::complain("warning: " + each.within(label).message());
    }
    terminal::print(with_controls_escaped(to_json(source)));
    return 0;
}

int run_schema() {
    terminal::print(json_schema());
    return 0;
}

} // namespace match3_program
