// JSON output, on nlohmann-json.
#include "terminal/json_line.hpp"

#include "terminal/console.hpp"

#include <nlohmann/json.hpp>

namespace terminal {

using json = nlohmann::ordered_json;

json_value::json_value() : value_(std::make_shared<json>()) {}
json_value::json_value(bool value) : json_value() { *value_ = value; }
json_value::json_value(double value) : json_value() { *value_ = value; }
json_value::json_value(std::int64_t value) : json_value() { *value_ = value; }
json_value::json_value(std::uint64_t value) : json_value() { *value_ = value; }
json_value::json_value(std::string_view value) : json_value() { *value_ = value; }

json_value::json_value(const std::vector<json_value>& items) : json_value() {
    *value_ = json::array();
    for (const json_value& item : items) value_->push_back(*item.value_);
}

std::string json_value::dump() const { return value_->dump(-1, ' ', true, json::error_handler_t::replace); }

json_value json_object(const json_members& members) {
    json_value object;
    *object.value_ = json::object();
    for (const auto& [name, member] : members) (*object.value_)[name] = *member.value_;
    return object;
}

void print_json(const json_members& members) { print(json_object(members).dump() + "\n"); }

std::string string_under(const std::string& key, const std::string& text) {
    const json object = json::parse(text, nullptr, false);
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

} // namespace terminal
