// The programs' JSON, above all what `--json` prints. Only the implementation includes nlohmann-json: it is slow.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace terminal {

/// A JSON value, as its text. Objects keep their keys in the order given.
class json_value {
public:
    json_value() = default; ///< null
    json_value(bool value) : text_(value ? "true" : "false") {}
    json_value(double value);
    json_value(std::int64_t value) : text_(std::to_string(value)) {}
    json_value(std::uint64_t value) : text_(std::to_string(value)) {}
    json_value(int value) : json_value(std::int64_t{value}) {}
    json_value(std::string_view value);
    json_value(const std::string& value) : json_value(std::string_view(value)) {}
    json_value(const char* value) : json_value(std::string_view(value)) {}
    json_value(const std::vector<json_value>& items);

    template <std::convertible_to<json_value> Item>
    json_value(const std::vector<Item>& items) : json_value(std::vector<json_value>(items.begin(), items.end())) {}

    [[nodiscard]] const std::string& dump() const { return text_; }

private:
    friend json_value json_object(const std::vector<std::pair<std::string, json_value>>& members);

    std::string text_ = "null";
};

using json_members = std::vector<std::pair<std::string, json_value>>;

/// The names are distinct, and are the program's own words: they are not escaped.
[[nodiscard]] json_value json_object(const json_members& members);

void print_json(const json_members& members);

/// The string under a key, if the text is a JSON object that has one there; otherwise empty.
[[nodiscard]] std::string string_under(const std::string& key, const std::string& text);

} // namespace terminal
