// Reads typed values out of a JSON tree, and says what was expected where one does not fit.
#pragma once

#include <cellfall/match3/detail/json/tree.hpp>
#include <cellfall/match3/detail/level/compiled_level.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline error mismatch(const json_node& found, std::string_view wanted) {
    std::string what = found.kind == json_kind::array ? "a list" : "an object";
    if (found.kind < json_kind::array)
        what = found.kind == json_kind::string ? "the text " + quote(found.text) : found.text.substr(0, 40);
    return {"", join("is ", what, ", and must be ", wanted)};
}

inline result<> read_json(const json_node& node, bool& target) {
    if (node.kind != json_kind::boolean) return mismatch(node, "true or false");
    target = node.text == "true";
    return {};
}

inline result<> read_json(const json_node& node, std::string& target) {
    if (node.kind != json_kind::string) return mismatch(node, "text in quotes");
    target = node.text;
    return {};
}

/// Some tools write 20 as 20.0.
template <std::signed_integral Number>
result<> read_json(const json_node& node, Number& target) {
    const std::string_view spelling = node.text;
    const std::size_t dot = std::min(spelling.find('.'), spelling.size());
    if (node.kind != json_kind::number || spelling.find_first_not_of(".0", dot) != std::string_view::npos ||
        spelling.find_first_of("eE") != std::string_view::npos)
        return mismatch(node, "a whole number");
    const auto value = parse_number<Number>(spelling.substr(0, dot));
    if (!value) return error{"", join(quote(spelling), " is too large")};
    target = *value;
    return {};
}

inline result<> read_json(const json_node& node, point& target) {
    if (node.kind != json_kind::array || node.children.size() != 2) return mismatch(node, "a cell, [x, y]");
    const result<> first = read_json(node.children[0], target.x);
    return first ? read_json(node.children[1], target.y) : first;
}

template <std::regular T>
result<> read_json(const json_node& node, std::optional<T>& target) {
    return read_json(node, target.emplace());
}

template <std::regular T>
result<> read_json(const json_node& node, std::vector<T>& target) {
    if (node.kind != json_kind::array) return mismatch(node, "a list in square brackets");
    for (const json_node& child : node.children) {
        if (const result<> read = read_json(child, target.emplace_back()); !read)
            return read.error().within(join("entry ", target.size()));
    }
    return {};
}

/// The fewest letters to add, drop or change.
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t changed = diagonal + (to_upper(letter) == to_upper(b[i - 1]) ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

inline std::string unknown_key(std::string_view key, const std::vector<std::string_view>& known) {
    const auto distance = [&](std::string_view name) { return edit_distance(key.substr(0, 40), name); };
    const auto unlikeness = [&](std::string_view name) { return 2 * distance(name) + (name.starts_with(key) ? 0 : 1); };
    const std::string_view nearest = std::ranges::min(known, {}, unlikeness);
    if (distance(nearest) > 2) return "the key " + not_one_of(key, known);
    return join("the key ", quote(key), " is unknown: did you mean ", quote(nearest), '?');
}

/// Reads an object's members by name, in either letter case. A member that is null counts as absent.
class object_reader {
public:
    explicit object_reader(const json_node& object) : object_(object) {}

    template <std::invocable<const json_node&> Read>
    object_reader& with(std::string_view key, Read read, bool needed = false) {
        known_.push_back(key);
        const json_node* found = nullptr;
        for (const json_node& member : object_.children) {
            if (!same_letters(trim(member.key), key)) continue;
            if (found != nullptr) note({join("line ", member.line), join("the key ", quote(key), " is given twice")});
            found = &member;
        }
        if (found == nullptr || found->kind == json_kind::null) {
            if (needed) note({std::string(key), "is missing"});
        } else if (const result<> outcome = read(*found); !outcome) {
            note(outcome.error().within(std::string(key)));
        }
        return *this;
    }

    template <std::regular T>
    object_reader& optional(std::string_view key, T& target) {
        return with(key, [&](const json_node& node) { return read_json(node, target); });
    }

    template <std::regular T>
    object_reader& required(std::string_view key, T& target) {
        return with(key, [&](const json_node& node) { return read_json(node, target); }, true);
    }

    /// `names` are in the order of the enumeration.
    template <class Enum>
        requires std::is_enum_v<Enum>
    object_reader& choice(std::string_view key, Enum& target, std::span<const std::string_view> names,
                          bool needed = false) {
        const auto read = [&](const json_node& node) -> result<> {
            if (node.kind != json_kind::string) return mismatch(node, "a name in quotes");
            const int found = index_of(names, node.text);
            if (found < 0) return error{"", not_one_of(node.text, names)};
            target = static_cast<Enum>(found);
            return {};
        };
        return with(key, read, needed);
    }

    /// A newer format may have any keys, so this mistake is reported before all others.
    object_reader& format(int newest, bool needed) {
        const auto read = [&](const json_node& node) -> result<> {
            int number = 0;
            result<> outcome = read_json(node, number);
            if (!outcome) return outcome;
            newer_ = number > newest;
            if (!newer_) return check_range("", number, 1, newest);
            return error{"", join("is ", number, ", and this release reads up to ", newest, ": use a newer cellfall")};
        };
        return with("format", read, needed);
    }

    /// The first mistake. An unknown key comes before the rest, as it explains a missing one.
    [[nodiscard]] result<> finish() const {
        if (object_.kind != json_kind::object) return mismatch(object_, "an object in braces");
        for (const json_node& member : object_.children) {
            if (!newer_ && index_of(known_, member.key) < 0)
                return error{join("line ", member.line), unknown_key(member.key, known_)};
        }
        return outcome_;
    }

private:
    void note(error failure) {
        if (outcome_) outcome_ = std::move(failure);
    }

    const json_node& object_;
    std::vector<std::string_view> known_;
    result<> outcome_;
    bool newer_ = false;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
