// Where the program meets fumen.
#include "tetris/start.hpp"

#include "terminal/text.hpp"

#include <cellfall/tetris/fumen.hpp>

namespace tetris_program {

std::string field_text(const start_options& options) {
    std::string text = options.field_file ? terminal::read_file(*options.field_file) : options.field.value_or("-");
    if (options.field_file && terminal::trim(text).empty()) {
        throw terminal::bad_input(terminal::file_label(*options.field_file) +
                                  ": is empty; an empty field is written -");
    }
    if (text.find('@') == std::string::npos) return text;
    const std::string source = options.field_file ? terminal::file_label(*options.field_file) : "--field";
    return to_text(terminal::take(parse_fumen(text), source)[0].field);
}

std::string fumen_of(const painted_field& start, std::span<const placement> moves) {
    const auto code = to_fumen(terminal::take(fumen_pages(start, moves), "the solution"));
    return code ? *code : "";
}

} // namespace tetris_program
