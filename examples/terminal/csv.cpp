// RFC 4180's quoting, with the separators and number forms that spreadsheets use.
#include "terminal/csv.hpp"

#include "terminal/console.hpp"
#include "terminal/files.hpp"
#include "terminal/utf8.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

namespace terminal {
namespace {

struct record {
    int line = 0;
    std::vector<std::string> cells{{}};
    bool closed = true; ///< Its last quote is.
};

/// Takes one record off the text. `line` counts the line ends that have been passed.
record take_record(std::string_view& text, char separator, int& line) {
    record row{line};
    bool opened = false; // the cell began with a quote
    while (!text.empty()) {
        const std::string_view next = text.substr(0, text.starts_with("\r\n") ? 2 : 1);
        text.remove_prefix(next.size());
        const bool line_end = next[0] == '\r' || next[0] == '\n';
        line += line_end ? 1 : 0;
        if (line_end && row.closed) break;
        if (next[0] == separator && row.closed) {
            row.cells.emplace_back();
            opened = false;
        } else if (next[0] == '"' && (opened || trim(row.cells.back()).empty())) {
            if (opened && row.closed) row.cells.back() += '"';
            opened = true;
            row.closed = !row.closed;
        } else {
            row.cells.back() += next;
        }
    }
    for (std::string& cell : row.cells) cell = std::string(trim(cell));
    return row;
}

/// Where each of the columns is, if this row has them all.
std::optional<std::vector<std::size_t>> places_in(record header, const std::vector<std::string>& columns,
                                                  const std::string& file) {
    for (std::string& cell : header.cells) std::ranges::replace(cell, ' ', '_');
    std::vector<std::size_t> places;
    for (const std::string& name : columns) {
        const auto has_name = [&](const std::string& cell) { return same_letters(cell, name); };
        const auto found = std::ranges::find_if(header.cells, has_name);
        if (found == header.cells.end()) return std::nullopt;
        if (std::ranges::count_if(header.cells, has_name) > 1)
            throw bad_input(join(file, ", line ", header.line, ": two columns are named ", quote(name)));
        places.push_back(static_cast<std::size_t>(found - header.cells.begin()));
    }
    return places;
}

std::optional<std::vector<std::vector<csv_cell>>>
read_rows(std::string_view text, char separator, const std::vector<std::string>& columns, const std::string& file) {
    int line = 1;
    record header;
    std::optional<std::vector<std::size_t>> places;
    while (!places && !text.empty()) places = places_in(header = take_record(text, separator, line), columns, file);
    if (!places) return std::nullopt;
    std::vector<std::vector<csv_cell>> rows;
    while (!text.empty()) {
        record row = take_record(text, separator, line);
        const std::string place = join(file, ", line ", row.line);
        if (!row.closed) throw bad_input(place + ": a quote is never closed");
        while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
        if (row.cells.empty()) continue;
        if (row.cells.size() > header.cells.size())
            throw bad_input(
                join(place, ": has ", row.cells.size(), " cells, and the header has ", header.cells.size()));
        row.cells.resize(header.cells.size());
        rows.emplace_back();
        for (std::size_t i = 0; i < columns.size(); ++i)
            rows.back().push_back({row.cells[(*places)[i]], join(place, ", ", columns[i]), separator});
    }
    return rows;
}

} // namespace

void csv_cell::refuse(std::string_view cause) const {
    throw bad_input(join(place, ": ", text.empty() ? "is empty" : join(quote(text), ' ', cause)));
}

std::uint64_t csv_cell::count() const {
    // 1,000 is a thousand where commas part the cells. Elsewhere it may be 1, and so may 1.000 anywhere.
    std::string digits = text;
    const std::size_t point = digits.find_last_not_of('0');
    const std::size_t zeros = digits.size() - point - 1;
    if (point != std::string::npos && (digits[point] == '.' || digits[point] == ',') && (zeros == 1 || zeros == 2))
        digits.resize(point);
    for (std::size_t group = digits.size(); group > 4 && separator == ',' && digits[group - 4] == ',';)
        digits.erase(group -= 4, 1);
    const auto number = parse_number<std::uint64_t>(digits);
    if (!number) refuse("is not a whole number in plain digits, such as 1200");
    return *number;
}

double csv_cell::share() const {
    const bool percent = text.ends_with('%');
    std::string digits(trim(std::string_view(text).substr(0, text.size() - (percent ? 1 : 0))));
    std::ranges::replace(digits, ',', '.');
    char* end = nullptr;
    const double number = std::strtod(digits.c_str(), &end) / (percent ? 100 : 1);
    const bool in_range = number >= 0 && number <= 1;
    if (digits.empty() || end != digits.c_str() + digits.size() || !in_range)
        refuse("is not a share from 0 to 1, such as 0.6 or 60%");
    return number;
}

std::vector<std::vector<csv_cell>> read_csv(const std::string& path, const std::vector<std::string>& columns) {
    const std::string file = file_label(path);
    const std::string text = read_text(path);
    for (const char separator : {',', ';', '\t'}) {
        if (auto rows = read_rows(text, separator, columns, file)) return *std::move(rows);
    }
    std::string names;
    for (const std::string& name : columns) names += join(names.empty() ? "" : ", ", name);
    throw bad_input(join(file, ": no row names all of the columns ", names));
}

std::string csv_text(std::string_view text) {
    const std::string shown = printable(text);
    std::string cell = trim(shown).find_first_of("=+-@") == 0 ? "\"'" : "\"";
    for (const char each : shown) cell.append(each == '"' ? 2 : 1, each);
    return cell + '"';
}

} // namespace terminal
