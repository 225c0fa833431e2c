// JSON text to and from a tree that keeps the order of keys, the spelling of numbers, and each value's line.
#pragma once

#include <cellfall/core/detail/utf8.hpp>
#include <cellfall/match3/board.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <iterator>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline constexpr std::size_t max_json_depth = 64;

enum class json_kind : std::uint8_t { null, boolean, number, string, array, object };

struct json_node {
    json_kind kind{};
    std::string text{}; // of a string, its contents; of any other single value, its spelling
    std::string key{};  // in the object that holds it
    int line = 0;
    std::vector<json_node> children{};
};

/// Walks over a text and counts its lines, which the parser tells its listener only on an error.
struct tracking_iterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    int* line;

    reference operator*() const noexcept { return *at; }
    tracking_iterator& operator++() noexcept {
        *line += *at++ == '\n' ? 1 : 0;
        return *this;
    }
    friend bool operator==(tracking_iterator, tracking_iterator) = default;
};

inline std::string place_of_byte(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view last_line = before.substr(before.rfind('\n') + 1);
    return join("line ", std::ranges::count(before, '\n') + 1, ", column ", decode_utf8(last_line).size() + 1);
}

/// The parser's reason, without its own numbering or its echo of the input.
inline std::string_view reason_in(std::string_view message) noexcept {
    message = message.substr(0, message.find("; last read"));
    if (const std::size_t dash = message.find(" - "); dash != std::string_view::npos) return message.substr(dash + 3);
    return "a number is too large";
}

/// Listens to nlohmann-json's SAX parser, which neither throws nor recurses.
class tree_builder {
public:
    static result<json_node> parse(std::string_view text, std::size_t depth) {
        if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos)
            return error{place_of_byte(text, zero), "is not valid JSON: there is a zero byte"};
        tree_builder builder(text, depth);
        const char* const start = text.data();
        const tracking_iterator first{start, &builder.line_};
        const tracking_iterator last{start + text.size(), &builder.line_};
        if (!nlohmann::json::sax_parse(first, last, &builder, nlohmann::json::input_format_t::json, true, true))
            return builder.failure_;
        return std::move(builder.open_[0].node.children[0]);
    }

    bool null() { return add(json_kind::null, "null"); }
    bool boolean(bool value) { return add(json_kind::boolean, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return add(json_kind::number, join(value)); }
    bool number_unsigned(std::uint64_t value) { return add(json_kind::number, join(value)); }
    bool number_float(double /*value*/, std::string spelling) {
        std::ranges::replace(spelling, ',', '.'); // the parser writes the locale's decimal point
        return add(json_kind::number, std::move(spelling));
    }
    bool string(std::string& value) { return add(json_kind::string, value); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(json_kind::object); }
    bool start_array(std::size_t /*size*/) { return open(json_kind::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        key_ = name;
        key_line_ = line_;
        return open_.back().keys.insert(name).second || refuse(join("the key ", quote(name), " is given twice"));
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/, const std::exception& why) {
        failure_ = {place_of_byte(text_, std::max<std::size_t>(bytes_read, 1) - 1),
                    join("is not valid JSON: ", reason_in(why.what()))};
        return false;
    }

private:
    struct container {
        json_node node{};
        std::set<std::string> keys{};
    };

    tree_builder(std::string_view text, std::size_t depth) : text_(text), depth_(depth) {}

    json_node next_node(json_kind kind, std::string text) {
        const bool keyed = open_.back().node.kind == json_kind::object;
        return {kind, std::move(text), std::exchange(key_, {}), keyed ? key_line_ : line_};
    }

    bool add(json_kind kind, std::string text) {
        open_.back().node.children.push_back(next_node(kind, std::move(text)));
        return true;
    }

    bool open(json_kind kind) {
        if (open_.size() > depth_) return refuse(join("is nested deeper than the limit of ", depth_));
        open_.push_back({next_node(kind, {})});
        return true;
    }

    bool close() {
        json_node finished = std::move(open_.back().node);
        open_.pop_back();
        open_.back().node.children.push_back(std::move(finished));
        return true;
    }

    bool refuse(std::string cause) {
        failure_ = {join("line ", line_), std::move(cause)};
        return false;
    }

    std::string_view text_;
    std::size_t depth_;
    std::vector<container> open_{1}; // the first holds the document
    std::string key_;
    int key_line_ = 1;
    int line_ = 1;
    error failure_;
};

/// Bytes that are not UTF-8 become the replacement character.
inline std::string json_string(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string quoted = "\"";
    for (const char32_t code : decode_utf8(text)) {
        if (code == U'"' || code == U'\\') quoted += '\\';
        if (code == U'\n') {
            quoted += "\\n";
        } else if (code < U' ') {
            quoted += join("\\u00", digits[code / 16], digits[code % 16]);
        } else {
            append_utf8(quoted, code);
        }
    }
    return quoted + '"';
}

/// On one line.
inline std::string json_text(const json_node& node) {
    if (node.kind == json_kind::string) return json_string(node.text);
    if (node.kind < json_kind::array) return node.text;
    const bool keyed = node.kind == json_kind::object;
    std::string text = keyed ? "{" : "[";
    for (const json_node& child : node.children) {
        if (text.size() > 1) text += ", ";
        if (keyed) text += json_string(child.key) + ": ";
        text += json_text(child);
    }
    return text + (keyed ? '}' : ']');
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
