// Writes JSON that is laid out for people to read and to edit.
#pragma once

#include <cellfall/match3/detail/json/tree.hpp>
#include <cellfall/match3/level.hpp>

#include <concepts>
#include <ranges>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Moves all lines but the first one step to the right.
inline std::string indented(std::string_view text) {
    std::string moved;
    for (const char c : text) moved.append(1, c).append(c == '\n' ? 2 : 0, ' ');
    return moved;
}

/// On one line.
template <std::ranges::range Items, std::invocable<std::ranges::range_value_t<Items>> Write>
std::string json_list(const Items& items, Write write) {
    std::string text;
    for (const auto& each : items) text.append(text.empty() ? "" : ", ").append(write(each));
    return join('[', text, ']');
}

/// With each item on a line of its own.
template <std::ranges::range Items, std::invocable<std::ranges::range_value_t<Items>> Write>
std::string json_lines(const Items& items, Write write) {
    std::string text;
    for (const auto& each : items) text.append(text.empty() ? "\n" : ",\n").append(write(each));
    return text.empty() ? "[]" : join('[', indented(text), "\n]");
}

template <std::ranges::range Numbers>
std::string json_numbers(const Numbers& numbers) {
    return json_list(numbers, [](auto number) { return join(number); });
}

inline std::string json_point(point at) { return join('[', at.x, ", ", at.y, ']'); }
inline std::string json_grid(const grid& rows) { return json_lines(rows, json_string); }

/// An object with each member on a line of its own.
class object_writer {
public:
    void add(std::string_view key, std::string_view json) {
        members_ += join(members_.empty() ? "\n" : ",\n", json_string(key), ": ", json);
    }

    void add_grid(std::string_view key, const grid& rows) {
        if (!rows.empty()) add(key, json_grid(rows));
    }

    [[nodiscard]] std::string text() const { return members_.empty() ? "{}" : join('{', indented(members_), "\n}"); }

private:
    std::string members_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
