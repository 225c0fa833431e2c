// Tables as spreadsheets save them and open them. Failures are thrown as `bad_input`.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace terminal {

struct csv_cell {
    std::string text;  ///< Trimmed.
    std::string place; ///< Such as "seen.csv, line 3, wins".
    char separator = ',';

    [[noreturn]] void refuse(std::string_view cause) const;

    /// A whole number, from 0 up.
    [[nodiscard]] std::uint64_t count() const;

    /// From 0 to 1, which may be written as a percentage.
    [[nodiscard]] double share() const;
};

/// The cells of some columns in each row below the header. The header is the first row that has all their names, in any
/// order and letter case; a space stands for an underscore. Commas, semicolons or tabs part the cells.
[[nodiscard]] std::vector<std::vector<csv_cell>> read_csv(const std::string& path,
                                                          const std::vector<std::string>& columns);

/// A cell that a spreadsheet shows as this text, and never takes for a formula.
[[nodiscard]] std::string csv_text(std::string_view text);

} // namespace terminal
