// Where the program meets fumen.
#include "tetris/start.hpp"

#include "terminal/text.hpp"

#include <cellfall/tetris/fumen.hpp>

#include <algorithm>

namespace tetris_program {

std::string field_text(const start_options& options) {
    std::string text = options.field_file ? terminal::read_file(*options.field_file) : options.field.value_or("-");
    if (options.field_file && terminal::trim(text).empty())
        throw terminal::bad_input(field_source(options) + ": is empty; an empty field is written -");
    if (text.find_first_of("@%") == std::string::npos) return text;
    text = to_text(terminal::take(parse_fumen(text), field_source(options))[0].field);
    std::ranges::replace(text, 'X', '#'); // which is garbage under the classic rules too
    return text;
}

std::string fumen_of(const painted_field& start, std::span<const placement> moves) {
    const auto code = to_fumen(terminal::take(fumen_pages(start, moves), "the solution"));
    return code ? *code : "";
}

} // namespace tetris_program
