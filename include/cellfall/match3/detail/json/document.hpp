// A JSON text as nlohmann-json's tree, with what that tree forgets: where each key stood, and how numbers were spelled.
#pragma once

#include <cellfall/match3/board.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <iterator>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json {

/// A number that is no 64-bit integer is held as a binary value: the bytes of its spelling.
using node = nlohmann::json;

inline constexpr std::size_t max_depth = 64;

/// Bytes that are not UTF-8 become the replacement character.
inline std::string string_text(std::string_view text) {
    const std::string dumped = node(text).dump(-1, ' ', false, node::error_handler_t::replace);
    // The format spells every control character but the newline by its number, and levels compare `extra` as text.
    std::string spelled;
    for (std::size_t i = 0; i < dumped.size(); ++i) {
        spelled += dumped[i];
        if (dumped[i] != '\\') continue;
        const std::size_t control = std::string_view("bt  fr").find(dumped[++i]);
        spelled += control == std::string_view::npos ? join(dumped[i]) : join("u000", "89abcd"[control]);
    }
    return spelled;
}

/// Of any value but a list or an object.
inline std::string spelling_of(const node& value) {
    if (value.is_binary()) return {value.get_binary().begin(), value.get_binary().end()};
    return value.is_string() ? string_text(value.get_ref<const std::string&>()) : value.dump();
}

/// Why the parser stopped at a byte: its own reason, without its numbering or its echo of the input, unless the slip is
/// a common one that it does not name.
inline std::string_view syntax_flaw(std::string_view text, std::size_t offset, std::string_view message) noexcept {
    const std::string_view rest = text.substr(offset);
    if (message.find("invalid literal") != std::string_view::npos) {
        for (const std::string_view mark : {"'", "\xE2\x80\x98", "\xE2\x80\x99", "\xE2\x80\x9C", "\xE2\x80\x9D"}) {
            if (rest.starts_with(mark)) return "quotes must be straight and double, as in \"moves\"";
        }
        if (rest.starts_with("\xC2\xA0")) return "there is a no-break space; use a plain one";
        if (rest.starts_with('`')) return "there is a backtick; remove the code fence";
        if (!rest.empty() && to_upper(rest[0]) >= 'A' && to_upper(rest[0]) <= 'Z')
            return "any word but true, false and null must be in double quotes";
    }
    if ((rest.starts_with(']') || rest.starts_with('}')) && trim(text.substr(0, offset)).ends_with(','))
        return "the last entry has a comma after it; remove that";
    message = message.substr(0, message.find("; last read"));
    if (const std::size_t dash = message.find(" - "); dash != std::string_view::npos) return message.substr(dash + 3);
    return "a number is too large";
}

struct member {
    std::string_view key;
    const node* value;
    std::size_t offset; // of the key's end in the text
};

/// It refers to its text, and listens to nlohmann-json's SAX parser, which neither throws nor recurses.
class document {
public:
    document(std::string_view text, std::size_t depth) : text_(text), depth_(depth) {
        const char* const start = text.data();
        if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
            refuse_syntax(zero, "there is a zero byte");
        } else {
            node::sax_parse(cursor{start, &offset_}, cursor{start + text.size(), &offset_}, this,
                            node::input_format_t::json, true, true);
        }
    }
    document(const document&) = delete;
    document& operator=(const document&) = delete;

    [[nodiscard]] const result<>& validity() const noexcept { return validity_; }
    [[nodiscard]] const node& root() const noexcept { return root_; }

    /// In the order of the text. Anything but an object has none.
    [[nodiscard]] std::vector<member> members(const node& object) const {
        std::vector<member> all;
        if (!object.is_object()) return all;
        for (const auto& [key, value] : object.get_ref<const node::object_t&>())
            all.push_back({key, &value, key_offsets_.find(&value)->second});
        std::ranges::sort(all, {}, &member::offset);
        return all;
    }

    [[nodiscard]] std::string line_at(std::size_t offset) const {
        return join("line ", std::ranges::count(text_.substr(0, offset), '\n') + 1);
    }

    /// On one line, with its keys in order and every digit kept.
    [[nodiscard]] std::string text_of(const node& value) const {
        if (!value.is_structured()) return spelling_of(value);
        std::string text;
        const auto add = [&](const std::string& part) { text.append(text.empty() ? "" : ", ").append(part); };
        if (value.is_array()) {
            for (const node& entry : value) add(text_of(entry));
            return join('[', text, ']');
        }
        for (const member& each : members(value)) add(join(string_text(each.key), ": ", text_of(*each.value)));
        return join('{', text, '}');
    }

    // The parser calls the rest.
    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) { return add(value); }
    bool number_float(double /*value*/, std::string spelling) {
        std::ranges::replace(spelling, ',', '.'); // the parser writes the locale's decimal point
        return add(node::binary(std::vector<std::uint8_t>(spelling.begin(), spelling.end())));
    }
    bool string(std::string& value) { return add(value); }
    static bool binary(node::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(node::object()); }
    bool start_array(std::size_t /*size*/) { return open(node::array()); }
    bool end_object() { return end_array(); }
    bool end_array() {
        open_.pop_back();
        return true;
    }

    bool key(std::string& name) {
        latest_ = &(*open_.back())[name];
        return key_offsets_.emplace(latest_, offset_).second ||
               refuse(join("the key ", quote(name), " is given twice"));
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/, const std::exception& why) {
        const std::size_t offset = std::min(std::max<std::size_t>(bytes_read, 1) - 1, text_.size());
        return refuse_syntax(offset, syntax_flaw(text_, offset, why.what()));
    }

private:
    /// Counts the bytes that have been read, which the parser tells its listener only on an error.
    struct cursor {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = const char&;

        const char* byte;
        std::size_t* count;

        reference operator*() const noexcept { return *byte; }
        cursor& operator++() noexcept {
            ++byte;
            ++*count;
            return *this;
        }
        friend bool operator==(cursor, cursor) = default;
    };

    bool add(node value) {
        if (!open_.empty() && open_.back()->is_array()) latest_ = &open_.back()->emplace_back();
        *latest_ = std::move(value);
        return true;
    }

    bool open(node empty) {
        if (open_.size() == depth_) return refuse(join("is nested deeper than the limit of ", depth_));
        add(std::move(empty));
        open_.push_back(latest_);
        return true;
    }

    bool refuse(std::string cause) {
        validity_ = error{line_at(offset_), std::move(cause)};
        return false;
    }

    bool refuse_syntax(std::size_t offset, std::string_view cause) {
        const std::string_view before = text_.substr(0, offset);
        const auto starts_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
        const auto column = std::ranges::count_if(before.substr(before.rfind('\n') + 1), starts_character) + 1;
        validity_ = error{join(line_at(offset), ", column ", column), join("is not valid JSON: ", cause)};
        return false;
    }

    std::string_view text_;
    std::size_t depth_;
    std::size_t offset_ = 0;
    node root_;
    node* latest_ = &root_;
    std::vector<node*> open_;
    std::unordered_map<const node*, std::size_t> key_offsets_; // an object is a std::map, whose values never move
    result<> validity_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json
