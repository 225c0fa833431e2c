// Reads the forms that a field comes in, and writes fumens.
#include "tetris/start.hpp"

#include "terminal/text.hpp"

#include <cellfall/tetris/fumen.hpp>

#include <algorithm>

namespace tetris_program {

namespace {

bool is_fumen_line(std::string_view line) { return line.find_first_of("@%") != std::string_view::npos; }

/// The lines that hold more than a comment. A link may have a `#` of its own before its fumen.
std::vector<std::string_view> uncommented_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (const std::string_view line : terminal::split(text, "\r\n")) {
        const std::size_t link = std::min(line.find("://"), line.size());
        const bool in_link = link < line.find('#') && is_fumen_line(line.substr(link));
        const std::size_t comment = line.find('#', in_link ? line.find_first_of("@%", link) : 0);
        if (comment > 0) lines.push_back(terminal::trim(line.substr(0, comment)));
    }
    return lines;
}

} // namespace

given_field read_given_field(const start_options& options) {
    const std::string whole =
        options.field_file ? terminal::read_file(*options.field_file) : options.field.value_or("-");
    if (whole.size() > std::size_t{1} << 20 || whole.find('\0') != std::string::npos) return {whole}; // to be refused
    const std::string_view text = without_byte_order_mark(whole);
    if (options.field_file && terminal::trim(text).empty())
        throw terminal::bad_input(field_source(options) + ": is empty; an empty field is written -");
    const std::vector<std::string_view> lines = uncommented_lines(text);
    given_field given;
    auto next = lines.begin();
    if (next != lines.end() && std::ranges::all_of(*next, terminal::is_digit)) given.rows_to_clear = *next++;
    if (const auto first = std::find_if(next, lines.end(), is_fumen_line); first != lines.end()) {
        // A fumen may be broken over several lines. Of several fumens, the first counts.
        const auto last = std::find_if(first + 1, lines.end(), is_fumen_line);
        for (next = first; next != last; ++next) given.fumen += *next;
        given.rows = to_text(terminal::take(parse_fumen(given.fumen), field_source(options))[0].field);
        std::ranges::replace(given.rows, 'X', '#'); // which is garbage under the classic rules too
        return given;
    }
    if (given.rows_to_clear.empty()) return {whole};
    for (; next != lines.end(); ++next) given.rows.append(*next) += '\n';
    return given;
}

std::string fumen_of(const painted_field& start, std::span<const placement> moves) {
    const auto code = to_fumen(terminal::take(fumen_pages(start, moves), "the solution"));
    return code ? *code : "";
}

} // namespace tetris_program
