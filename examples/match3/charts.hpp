// The report's pictures, as SVG for an HTML page. Their classes are styled in html_report.cpp.
#pragma once

#include "match3/report.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace match3_program {

/// Text that a page shows as it is, in an element or in a quoted attribute.
[[nodiscard]] std::string html_text(std::string_view text);

/// The win rates along a pack, with their intervals.
[[nodiscard]] std::string curve_chart(const std::vector<measured_level>& pack);

/// The level as it is written, before any random item is dealt.
[[nodiscard]] std::string board_picture(const level& source);

/// How often lost games left a blocker in each cell. Empty if none did.
[[nodiscard]] std::string heat_map(const measured_level& measured);

/// Empty if no game met its goals.
[[nodiscard]] std::string moves_chart(const measured_level& measured);

} // namespace match3_program
