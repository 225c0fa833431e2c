// The objects of a Tiled file, of whose many fields only a few are read.
#pragma once

#include <cellfall/match3/detail/json/keys.hpp>

#include <concepts>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json::tiled {

inline constexpr std::string_view too_old =
    "is in the format of Tiled 1.1: save the file with a newer one, and its json plugin in place of json1";

/// A value that is left to be read later, when its type is known.
struct unread {
    const node* value = nullptr;
};

/// Reads fields one after another, and keeps the first mistake. A field that is absent leaves its target as it is.
class fields {
public:
    explicit fields(input in) : in_(in) {
        if (!in.value.is_object()) outcome_ = in.is_not("an object in braces");
    }

    template <std::copyable T>
    fields& may_have(const char* key, T& target) {
        const auto found = in_.value.find(key);
        if (!outcome_ || found == in_.value.end() || found->is_null()) return *this;
        if (const result<> outcome = read(*found, target); !outcome) outcome_ = outcome.error().within(key);
        return *this;
    }

    template <std::copyable T>
    fields& has(const char* key, T& target) {
        const auto found = in_.value.find(key);
        if (outcome_ && (found == in_.value.end() || found->is_null())) outcome_ = error{key, "is missing"};
        return may_have(key, target);
    }

    [[nodiscard]] result<> finish() const { return outcome_; }

private:
    template <std::copyable T>
    result<> read(const node& value, T& target) const {
        return form<T>::read(in_.at(value), target);
    }

    static result<> read(const node& value, unread& target) {
        target.value = &value;
        return {};
    }

    result<> read(const node& value, std::span<const node>& entries) const {
        if (value.is_object()) return error{"", std::string(too_old)};
        if (!value.is_array()) return in_.at(value).is_not("a list in square brackets");
        entries = value.get_ref<const node::array_t&>();
        return {};
    }

    input in_;
    result<> outcome_;
};

/// A custom property of a map or a tile.
struct property {
    std::string name;
    const node* value;
};

inline result<> read_properties(input owner, std::vector<property>& all) {
    std::span<const node> entries;
    if (result<> listed = fields(owner).may_have("properties", entries).finish(); !listed) return listed;
    for (const node& entry : entries) {
        std::string name;
        unread held;
        if (const result<> read = fields(owner.at(entry)).has("name", name).has("value", held).finish(); !read)
            return read.error().within(join("properties, entry ", all.size() + 1));
        all.push_back({std::move(name), held.value});
    }
    return {};
}

/// Layers, groups and properties whose names start as comments do are the designer's own.
inline bool is_ignored(std::string_view name) noexcept { return trim(name).starts_with("//"); }

inline bool is_xml(std::string_view text) noexcept { return trim(text).starts_with('<'); }

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json::tiled
