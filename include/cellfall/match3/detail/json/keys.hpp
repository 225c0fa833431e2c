// Structs as JSON objects. A struct's `describe` lists its keys once, for a reader, a writer or a schema to go through.
#pragma once

#include <cellfall/match3/detail/json/forms.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json {

struct number_range {
    int least;
    int most;
};

template <std::copyable T>
struct key_rule {
    std::string_view about{}; ///< What a text editor shows for the key.
    bool required = false;
    bool always_written = false;
    T fallback{};  ///< The value of a key that is absent. A key that has this value is not written.
    int since = 1; ///< The format that brought the key.

    // These are only for the schema: the engine checks values when a level is used.
    std::optional<number_range> range{};
    std::span<const std::string_view> usual{}; ///< Names to offer, where any may be given.
    std::string_view letters{};                ///< Those of a grid, as in a regular expression's brackets.
};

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

/// Finds keys in either letter case. A member that is null counts as absent.
class key_reader {
public:
    static constexpr bool reads = true;

    explicit key_reader(input in) : in_(in), members_(in.file.members(in.value)) {}

    template <std::copyable T, form_of<T> Form = form<T>>
    void operator()(std::string_view key, T& target, const key_rule<T>& rule = {}, Form /*form*/ = {}) {
        if (const node* const found = find(key, rule.required, rule.since)) {
            note(key, Form::read(in_.at(*found), target));
        } else {
            target = rule.fallback;
        }
    }

    /// The key `format`, of a file that first had the format `oldest`.
    void format(int oldest, bool required) {
        int number = 0;
        (*this)("format", number, {.required = required, .fallback = newest_format});
        newer_ = number > newest_format;
        if (newer_) {
            note("format", error{"", join("is ", number, ", and this release reads up to ", newest_format,
                                          ": use a newer cellfall")});
        }
        note("format", check_range("", number, oldest, newest_format));
        in_.format = std::min(in_.format, number);
    }

    /// The first mistake. An unknown key comes before the rest, as it explains a missing one; but a newer format may
    /// have any keys.
    [[nodiscard]] result<> finish() const {
        if (!in_.value.is_object()) return in_.is_not("an object in braces");
        for (const member& each : members_) {
            if (!newer_ && index_of(known_, each.key) < 0)
                return error{in_.file.line_at(each.offset), unknown_key(each.key, known_)};
        }
        return outcome_;
    }

private:
    const node* find(std::string_view key, bool required, int since) {
        known_.push_back(key);
        const node* found = nullptr;
        for (const member& each : members_) {
            if (!same_letters(trim(each.key), key)) continue;
            if (found != nullptr && outcome_)
                outcome_ = error{in_.file.line_at(each.offset), join("the key ", quote(key), " is given twice")};
            found = each.value;
        }
        if (found == nullptr || found->is_null()) {
            if (required) note(key, error{"", "is missing"});
            return nullptr;
        }
        if (since > in_.format)
            note(key, error{"", join("is not in format ", in_.format, ": change the file's \"format\" to ", since)});
        return found;
    }

    void note(std::string_view key, const result<>& outcome) {
        if (outcome_ && !outcome) outcome_ = outcome.error().within(std::string(key));
    }

    input in_;
    std::vector<member> members_;
    std::vector<std::string_view> known_;
    result<> outcome_;
    bool newer_ = false;
};

class key_writer {
public:
    static constexpr bool reads = false;

    explicit key_writer(output out) : out_(out) {}

    template <std::copyable T, form_of<T> Form = form<T>>
    void operator()(std::string_view key, const T& value, const key_rule<T>& rule = {}, Form /*form*/ = {}) {
        if (!rule.required && !rule.always_written && value == rule.fallback) return;
        out_.format = std::max(out_.format, rule.since);
        members_.push_back(join(string_text(key), ": ", Form::write(out_, value)));
    }

    /// It is left out where the object around this one already says as much, as a level does for its book.
    void format(int oldest, bool /*required*/) {
        has_format_ = oldest == 1 || out_.format < oldest;
        out_.format = std::max(out_.format, oldest);
    }

    /// The format comes first, though it is known last.
    [[nodiscard]] std::string finish() {
        if (has_format_) members_.insert(members_.begin(), join("\"format\": ", out_.format));
        return out_.enclose('{', members_, '}');
    }

private:
    output out_;
    std::vector<std::string> members_;
    bool has_format_ = false;
};

/// Makes the JSON Schema of an object. It has keys and names only as they are written, in lower case.
class key_lister {
public:
    static constexpr bool reads = false;

    template <std::copyable T, form_of<T> Form = form<T>>
    void operator()(std::string_view key, const T& /*value*/, const key_rule<T>& rule = {}, Form /*form*/ = {}) {
        node& listed = add(key, Form::schema(), rule.about, rule.required, rule.since);
        if (rule.range) listed.update({{"minimum", rule.range->least}, {"maximum", rule.range->most}});
        if (!rule.usual.empty()) listed.update(either(one_of(rule.usual), of_type("string")));
        if (!rule.letters.empty()) listed["items"] = matching(join("^[", rule.letters, "]*$"));
    }

    void format(int oldest, bool required) {
        add("format", of_type("integer"), "The version of the file format.", required, oldest)
            .update({{"minimum", oldest}, {"maximum", newest_format}});
        oldest_ = oldest;
    }

    [[nodiscard]] const node& finish() const noexcept { return schema_; }

private:
    node& add(std::string_view key, node form_schema, std::string_view about, bool required, int since) {
        const std::string name(key);
        if (required) schema_["required"].push_back(name);
        if (since > oldest_) schema_["dependencies"][name]["properties"]["format"]["minimum"] = since;
        form_schema["description"] = about;
        return schema_["properties"][name] = std::move(form_schema);
    }

    node schema_{{"type", "object"}, {"additionalProperties", false}};
    int oldest_ = newest_format;
};

template <class Keys>
concept key_visitor = requires(Keys key, int value) {
    std::bool_constant<Keys::reads>{};
    key("key", value);
    key.format(1, false);
};

/// The struct that a `describe` is given.
template <key_visitor Keys, std::copyable T>
using described = std::conditional_t<Keys::reads, T, const T>;

/// A struct that has a name is defined once in the schema and referred to, so it may hold itself.
template <std::copyable T>
inline constexpr std::string_view schema_name{};

template <std::copyable T>
node schema_of_keys() {
    key_lister keys;
    describe(keys, T{});
    return keys.finish();
}

template <std::copyable T>
struct form {
    static result<> read(input in, T& target) {
        key_reader keys(in);
        describe(keys, target);
        return keys.finish();
    }
    static std::string write(output out, const T& value) {
        key_writer keys(out);
        describe(keys, value);
        return keys.finish();
    }
    static node schema() {
        if constexpr (schema_name<T>.empty()) return schema_of_keys<T>();
        return {{"$ref", join("#/definitions/", schema_name<T>)}};
    }
};

/// The key `$schema`. Release 0.1.0 refuses it, so we write it only in format 2; but people add it to any file.
template <key_visitor Keys>
void describe_schema_key(Keys& key, described<Keys, std::string>& address) {
    key("$schema", address,
        {.about = "Where a text editor finds this schema.", .since = std::same_as<Keys, key_writer> ? 2 : 1});
}

template <std::copyable T>
result<T> read_file(std::string_view text) {
    const document file(text, max_depth);
    T value{};
    const result<> outcome = file.validity() ? form<T>::read({file, file.root()}, value) : file.validity();
    if (!outcome) return outcome.error();
    return value;
}

/// In the oldest format that has its keys.
template <std::copyable T>
std::string write_file(const T& value) {
    int format = 1;
    return form<T>::write({format}, value) + '\n';
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json
