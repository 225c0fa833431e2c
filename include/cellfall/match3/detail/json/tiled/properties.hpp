// A Tiled map's custom properties, as the keys of a level.
#pragma once

#include <cellfall/match3/detail/json/level.hpp>
#include <cellfall/match3/detail/json/tiled/fields.hpp>

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json::tiled {

/// One of a level's grids, which a layer of the same name is to fill.
struct grid_key {
    std::string_view name;
    grid* rows;
};

/// Goes through a level's keys: it notes the grids, and reads each of the others from the property of its name.
class property_reader {
public:
    static constexpr bool reads = true;

    property_reader(input map, std::vector<property> properties) : map_(map), properties_(std::move(properties)) {}

    template <std::copyable T, form_of<T> Form = form<T>>
    void operator()(std::string_view key, T& target, const key_rule<T>& rule = {}, Form /*form*/ = {}) {
        const node* const value = find(key);
        if constexpr (std::same_as<Form, form<grid>>) {
            grids_.push_back({key, &target});
            if (value != nullptr) note(key, error{"", "is a grid: paint it in a tile layer of that name"});
        } else {
            constexpr bool may_be_empty = std::same_as<T, std::optional<std::string>>;
            constexpr bool is_text = may_be_empty || std::same_as<Form, form<std::string>>;
            target = rule.fallback;
            if (value == nullptr || (is_blank(*value) && !may_be_empty)) return;
            note(key, is_text ? Form::read(map_.at(*value), target) : read_typed<T, Form>(*value, target));
        }
    }

    /// The level gets the format that its keys need when it is written.
    static void format(int /*oldest*/, bool /*required*/) noexcept {}

    [[nodiscard]] const std::vector<grid_key>& grids() const noexcept { return grids_; }
    [[nodiscard]] const std::vector<std::string_view>& keys() const noexcept { return keys_; }

    [[nodiscard]] result<> finish() const {
        for (const property& each : properties_) {
            if (!is_ignored(each.name) && index_of(keys_, each.name) < 0)
                return error{"the map's properties", unknown_key(each.name, keys_)};
        }
        return outcome_;
    }

private:
    static bool is_blank(const node& value) {
        return value.is_string() && trim(value.get_ref<const std::string&>()).empty();
    }

    /// Tiled's properties are strings by default, so one may hold any JSON. A mere word needs no quotes.
    template <std::copyable T, form_of<T> Form>
    result<> read_typed(const node& value, T& target) const {
        if (!value.is_string()) return Form::read(map_.at(value), target);
        const std::string_view text = trim(value.get_ref<const std::string&>());
        const document held(text, max_depth - 1);
        if (held.validity()) return held.root().is_null() ? result<>() : Form::read({held, held.root()}, target);
        return text.starts_with('[') || text.starts_with('{') ? held.validity() : Form::read(map_.at(value), target);
    }

    const node* find(std::string_view key) {
        keys_.push_back(key);
        const node* found = nullptr;
        for (const property& each : properties_) {
            if (!same_letters(trim(each.name), key)) continue;
            if (found != nullptr) note(key, error{"", "is given twice"});
            found = each.value;
        }
        return found;
    }

    void note(std::string_view key, const result<>& outcome) {
        if (outcome_ && !outcome) outcome_ = outcome.error().within("property " + quote(key));
    }

    input map_;
    std::vector<property> properties_;
    std::vector<std::string_view> keys_;
    std::vector<grid_key> grids_;
    result<> outcome_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json::tiled
