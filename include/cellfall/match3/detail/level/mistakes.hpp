// Notes the first mistake in a level, with the place that the check has reached.
#pragma once

#include <cellfall/match3/detail/level/lookup.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// A check goes on after a mistake where it safely can, so that it reads as a list of rules.
class mistakes {
public:
    /// While one lasts, mistakes are within its place.
    class scope {
    public:
        CELLFALL_COLD scope(mistakes& found, std::string_view place) : found_(found), length_(found.place_.size()) {
            found.place_ = found.place_of(place);
        }
        CELLFALL_COLD scope(mistakes& found, std::string_view list, int index)
            : scope(found, join(list, ' ', index + 1)) {}
        CELLFALL_COLD scope(mistakes& found, std::string_view list, std::string_view name)
            : scope(found, join(list, ", ", quote(name))) {}
        scope(const scope&) = delete;
        scope& operator=(const scope&) = delete;
        CELLFALL_COLD ~scope() { found_.place_.resize(length_); }

    private:
        mistakes& found_;
        std::size_t length_;
    };

    CELLFALL_COLD void add(std::string_view key, std::string_view cause) {
        if (first_) first_ = error{place_of(key), std::string(cause)};
    }

    CELLFALL_COLD void add(const result<>& outcome) {
        if (!outcome) add(outcome.error().place, outcome.error().cause);
    }

    /// These return whether all is well with what they were asked.
    CELLFALL_COLD bool require(bool holds, std::string_view key, std::string_view cause) {
        if (!holds) add(key, cause);
        return holds;
    }

    CELLFALL_COLD bool in_range(std::string_view key, std::int64_t value, std::int64_t least, std::int64_t most) {
        const result<> fits = check_range("", value, least, most);
        if (!fits) add(key, fits.error().cause);
        return fits.has_value();
    }

    CELLFALL_COLD bool at_most(std::string_view key, std::size_t count, int most) {
        return std::cmp_less_equal(count, most) ||
               require(false, key, join("there are ", count, ", and the limit is ", most));
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    bool in_range(std::string_view key, Enum value, Enum last) {
        return require(value <= last, key, "is none of its enumeration's values");
    }

    [[nodiscard]] bool any() const noexcept { return !first_; }
    [[nodiscard]] CELLFALL_COLD result<> outcome() const { return first_; }

private:
    [[nodiscard]] CELLFALL_COLD std::string place_of(std::string_view key) const {
        return join(place_, place_.empty() || key.empty() ? "" : ", ", key);
    }

    std::string place_;
    result<> first_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
