// JSON output, on nlohmann-json.
#include "terminal/json_line.hpp"

#include "terminal/console.hpp"

#include <nlohmann/json.hpp>

namespace terminal {

using nlohmann::json;

json_value::json_value(double value) : text_(json(value).dump()) {}

json_value::json_value(std::string_view value)
    : text_(json(value).dump(-1, ' ', true, json::error_handler_t::replace)) {}

json_value::json_value(const std::vector<json_value>& items) : text_("[") {
    for (const json_value& item : items) text_.append(&item == items.data() ? "" : ",").append(item.text_);
    text_ += ']';
}

json_value json_object(const json_members& members) {
    json_value object;
    object.text_ = "{";
    for (const auto& [name, member] : members)
        object.text_.append(object.text_.size() == 1 ? "\"" : ",\"").append(name).append("\":").append(member.text_);
    object.text_ += '}';
    return object;
}

void print_json(const json_members& members) { print(json_object(members).dump() + "\n"); }

std::string string_under(const std::string& key, const std::string& text) {
    const json object = json::parse(text, nullptr, false);
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

} // namespace terminal
