// The forms that values take in JSON. Each reads a value, saying what it wanted if that does not fit, writes it, and
// gives its JSON Schema.
#pragma once

#include <cellfall/match3/detail/json/document.hpp>
#include <cellfall/match3/detail/level/lookup.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json {

inline constexpr int newest_format = 2;

/// A value to be read.
struct input {
    const document& file;
    const node& value;
    int format = newest_format; ///< The one that the file says it has.

    [[nodiscard]] input at(const node& inner) const noexcept { return {file, inner, format}; }

    [[nodiscard]] error is_not(std::string_view wanted) const {
        std::string found = value.is_array() ? "a list" : "an object";
        if (value.is_string()) {
            found = "the text " + quote(value.get_ref<const std::string&>());
        } else if (!value.is_structured()) {
            found = spelling_of(value).substr(0, 40);
        }
        return {"", join("is ", found, ", and must be ", wanted)};
    }
};

/// Where a value is to be written. Text is laid out for people to edit: outside a list, each member of an object and
/// each entry of a list has a line of its own, unless those entries are mere numbers.
struct output {
    int& format; ///< The oldest that has all the keys written so far.
    bool on_lines = true;

    [[nodiscard]] output in_line() const noexcept { return {format, false}; }

    [[nodiscard]] std::string enclose(char opening, const std::vector<std::string>& parts, char closing) const {
        std::string text(1, opening);
        for (const std::string& part : parts) {
            if (text.size() > 1) text += on_lines ? "," : ", ";
            if (on_lines) text += "\n  ";
            for (const char c : part) text.append(1, c).append(c == '\n' ? 2 : 0, ' ');
        }
        return join(text, on_lines && !parts.empty() ? "\n" : "", closing);
    }
};

/// The schemas from which those of the forms are made.
inline node of_type(const char* type) { return {{"type", type}}; }
inline node list_of(const node& entry) { return {{"type", "array"}, {"items", entry}}; }
inline node table_of(const node& entry) { return {{"type", "object"}, {"additionalProperties", entry}}; }
inline node either(const node& one, const node& other) { return {{"anyOf", node::array({one, other})}}; }
inline node one_or_list_of(const node& entry) { return either(entry, list_of(entry)); }
inline node matching(const std::string& pattern) { return {{"type", "string"}, {"pattern", pattern}}; }

inline node one_of(std::span<const std::string_view> names) {
    node schema = of_type("string");
    for (const std::string_view name : names) schema["enum"].push_back(name);
    return schema;
}

/// A type's usual form. That of a struct with keys is in keys.hpp.
template <std::copyable T>
struct form;

template <class Form, class T>
concept form_of = requires(input in, output out, T value) {
    { Form::read(in, value) } -> std::same_as<result<>>;
    { Form::write(out, value) } -> std::same_as<std::string>;
};

template <>
struct form<bool> {
    static result<> read(input in, bool& target) {
        if (!in.value.is_boolean()) return in.is_not("true or false");
        target = in.value.get<bool>();
        return {};
    }
    static std::string write(output /*out*/, bool value) { return value ? "true" : "false"; }
    static node schema() { return of_type("boolean"); }
};

template <>
struct form<std::string> {
    static result<> read(input in, std::string& target) {
        if (!in.value.is_string()) return in.is_not("text in quotes");
        target = in.value.get<std::string>();
        return {};
    }
    static std::string write(output /*out*/, const std::string& value) { return string_text(value); }
    static node schema() { return of_type("string"); }
};

template <>
struct form<char> {
    static result<> read(input in, char& target) {
        std::string text;
        if (!form<std::string>::read(in, text) || trim(text).size() != 1) return in.is_not("one letter in quotes");
        target = trim(text)[0];
        return {};
    }
    static std::string write(output /*out*/, char value) { return string_text({&value, 1}); }
    static node schema() { return matching("^.$"); }
};

/// Some tools write 20 as 20.0.
template <std::copyable Number>
    requires std::signed_integral<Number>
struct form<Number> {
    static result<> read(input in, Number& target) {
        if (!in.value.is_number() && !in.value.is_binary()) return in.is_not("a whole number");
        const std::string spelling = spelling_of(in.value);
        const std::size_t digits = spelling.find_first_of(".eE");
        if (spelling.find_first_not_of(".0", digits) != std::string::npos) return in.is_not("a whole number");
        const auto number = parse_number<Number>(spelling.substr(0, digits));
        if (!number) return error{"", join(quote(spelling), " is too large")};
        target = *number;
        return {};
    }
    static std::string write(output /*out*/, Number value) { return join(value); }
    static node schema() { return of_type("integer"); }
};

/// The position of a name in quotes among `names`.
template <std::ranges::range Names>
result<std::size_t> read_name(input in, const Names& names) {
    if (!in.value.is_string()) return in.is_not("a name in quotes");
    const auto& name = in.value.get_ref<const std::string&>();
    if (const int found = index_of(names, name); found >= 0) return static_cast<std::size_t>(found);
    return error{"", not_one_of(name, names)};
}

/// Gives a name that is among `names` their spelling.
template <std::ranges::range Names>
void respell(std::string& name, const Names& names) {
    if (const int found = index_of(names, name); found >= 0) name = names[static_cast<std::size_t>(found)];
}

/// An enumeration, with its names in the order of its values.
template <std::regular Enum, const auto& Names>
struct choice_form {
    static result<> read(input in, Enum& target) {
        const result<std::size_t> found = read_name(in, Names);
        if (!found) return found.error();
        target = static_cast<Enum>(*found);
        return {};
    }
    static std::string write(output /*out*/, Enum value) { return string_text(Names[static_cast<std::size_t>(value)]); }
    static node schema() { return one_of(Names); }
};

template <std::copyable T>
struct form<std::optional<T>> {
    static result<> read(input in, std::optional<T>& target) { return form<T>::read(in, target.emplace()); }
    static std::string write(output out, const std::optional<T>& value) {
        return value ? form<T>::write(out, *value) : "null";
    }
    static node schema() { return form<T>::schema(); }
};

template <std::copyable T>
struct form<std::vector<T>> {
    static result<> read(input in, std::vector<T>& target) {
        if (!in.value.is_array()) return in.is_not("a list in square brackets");
        for (const node& each : in.value) {
            const result<> outcome = form<T>::read(in.at(each), target.emplace_back());
            if (outcome) continue;
            std::string place = join("entry ", target.size());
            if constexpr (requires(T named) { named.name; }) {
                if (!target.back().name.empty()) place += join(" (", quote(target.back().name), ')');
            }
            return outcome.error().within(place);
        }
        return {};
    }

    static std::string write(output out, const std::vector<T>& list) {
        constexpr bool numbers =
            std::integral<T> || std::same_as<T, point> || std::same_as<T, std::vector<std::int64_t>>;
        std::vector<std::string> entries;
        entries.reserve(list.size());
        for (const T& each : list) entries.push_back(form<T>::write(out.in_line(), each));
        return (numbers ? out.in_line() : out).enclose('[', entries, ']');
    }

    static node schema() { return list_of(form<T>::schema()); }
};

template <std::copyable T>
struct in_line_form : form<T> {
    static std::string write(output out, const T& value) { return form<T>::write(out.in_line(), value); }
};

/// A list whose only entry needs no brackets. A lone name is also written so.
template <std::copyable T>
struct one_or_more_form {
    static result<> read(input in, std::vector<T>& target) {
        return in.value.is_array() ? form<std::vector<T>>::read(in, target) : form<T>::read(in, target.emplace_back());
    }
    static std::string write(output out, const std::vector<T>& list) {
        if (std::same_as<T, std::string> && list.size() == 1) return form<T>::write(out, list[0]);
        return form<std::vector<T>>::write(out, list);
    }
    static node schema() { return one_or_list_of(form<T>::schema()); }
};

/// Two members of a struct, as a list of two.
template <std::copyable T, form_of<T> Form = form<T>>
struct pair_of {
    static result<> read(input in, T& first, T& second, std::string_view wanted) {
        if (!in.value.is_array() || in.value.size() != 2) return in.is_not(wanted);
        const result<> outcome = Form::read(in.at(in.value.front()), first);
        return outcome ? Form::read(in.at(in.value.back()), second) : outcome;
    }
    static std::string write(output out, const T& first, const T& second) {
        return join('[', Form::write(out.in_line(), first), ", ", Form::write(out.in_line(), second), ']');
    }
    static node schema() { return {{"type", "array"}, {"items", Form::schema()}, {"minItems", 2}, {"maxItems", 2}}; }
};

template <>
struct form<point> {
    static result<> read(input in, point& cell) { return pair_of<int>::read(in, cell.x, cell.y, "a cell, [x, y]"); }
    static std::string write(output out, point cell) { return pair_of<int>::write(out, cell.x, cell.y); }
    static node schema() { return pair_of<int>::schema(); }
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json
