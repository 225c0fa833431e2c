// The one way in which cellfall reports bad input: a value, or an error that names the cause and the place.
#pragma once

#include <cellfall/core/config.hpp>

#include <concepts>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>

namespace cellfall { inline namespace CELLFALL_ABI {

struct error {
    std::string place; ///< Such as "row 3, column 5" or "move 12".
    std::string cause;

    /// One line for a person to read: "place: cause".
    [[nodiscard]] std::string message() const { return place.empty() ? cause : place + ": " + cause; }

    /// The same error as seen from further out: in a file, say.
    [[nodiscard]] error within(const std::string& outer) const {
        return {place.empty() ? outer : outer + ", " + place, cause};
    }

    friend bool operator==(const error&, const error&) = default;
};

/// A T or an error. Test it before reading it: reading the side that is absent aborts.
/// `result<>` is the outcome of an action that has no value to give; `return {};` is its success.
template <class T = std::monostate>
    requires std::is_object_v<T>
class [[nodiscard]] result {
public:
    result()
        requires std::same_as<T, std::monostate>
    = default;
    result(const T& value) : state_(std::in_place_index<0>, value) {}
    result(T&& value) : state_(std::in_place_index<0>, std::move(value)) {}
    result(cellfall::error failure) : state_(std::in_place_index<1>, std::move(failure)) {}

    [[nodiscard]] bool has_value() const noexcept { return state_.index() == 0; }
    explicit operator bool() const noexcept { return has_value(); }

    [[nodiscard]] T& operator*() & noexcept { return present(std::get_if<0>(&state_)); }
    [[nodiscard]] const T& operator*() const& noexcept { return present(std::get_if<0>(&state_)); }
    /// By value, so that `for (auto x : *parse(text))` does not dangle.
    [[nodiscard]] T operator*() && { return std::move(**this); }
    [[nodiscard]] T* operator->() noexcept { return &**this; }
    [[nodiscard]] const T* operator->() const noexcept { return &**this; }

    [[nodiscard]] const cellfall::error& error() const noexcept { return present(std::get_if<1>(&state_)); }

private:
    template <std::destructible Side>
    static Side& present(Side* side) noexcept {
        CELLFALL_ASSERT(side != nullptr, "test a result before reading its value or its error");
        if (side == nullptr) std::abort();
        return *side;
    }

    std::variant<T, cellfall::error> state_;
};

}} // namespace cellfall::CELLFALL_ABI
