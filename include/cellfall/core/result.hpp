// The one way in which cellfall reports bad input: a value, or an error that names the cause and the place.
#pragma once

#include <cellfall/core/config.hpp>

#include <concepts>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>

namespace cellfall { inline namespace CELLFALL_ABI {

/// Why some input was refused.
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

namespace detail {

// One copy of each serves every result.
CELLFALL_NOINLINE inline void move_error(error& from, void* to) noexcept { ::new (to) error(std::move(from)); }
CELLFALL_NOINLINE inline void destroy_error(error& failure) noexcept { failure.~error(); }

/// An assertion's message is fixed text, so the error has a line of its own before it.
[[noreturn]] CELLFALL_COLD inline void abort_for_absent_side([[maybe_unused]] const error* failure) noexcept {
#ifndef NDEBUG
    if (failure != nullptr) {
        static_cast<void>(std::fprintf(stderr, "cellfall: the result is an error: %s%s%s\n", failure->place.c_str(),
                                       failure->place.empty() ? "" : ": ", failure->cause.c_str()));
    }
#endif
    CELLFALL_ASSERT(false, "test a result before reading its value or its error");
    std::abort();
}

} // namespace detail

/// A T or an error. Test it before reading it: reading the side that is absent aborts.
/// `result<>` is the outcome of an action that has no value to give; `return {};` is its success.
template <class T = std::monostate>
    requires std::is_object_v<T>
class [[nodiscard]] result {
public:
    result() noexcept
        requires std::same_as<T, std::monostate>
        : value_(), holds_(side::value) {}
    result(const T& value) : value_(value), holds_(side::value) {}
    result(T&& value) : value_(std::move(value)), holds_(side::value) {}
    result(cellfall::error failure) noexcept : holds_(side::error) { detail::move_error(failure, storage()); }

    result(const result& other)
        requires std::is_copy_constructible_v<T>
        : holds_(other.holds_) {
        if (holds_ == side::value) ::new (storage()) T(other.value_);
        if (holds_ == side::error) ::new (storage()) cellfall::error(other.error_);
    }
    result(result&& other) noexcept(std::is_nothrow_move_constructible_v<T>) { take(other); }
    ~result() { clear(); }

    result& operator=(result other) noexcept(std::is_nothrow_move_constructible_v<T>) {
        clear();
        take(other);
        return *this;
    }

    [[nodiscard]] bool has_value() const noexcept { return holds_ == side::value; }
    explicit operator bool() const noexcept { return has_value(); }

    [[nodiscard]] T& operator*() & noexcept {
        insist_on(side::value);
        return value_;
    }
    [[nodiscard]] const T& operator*() const& noexcept {
        insist_on(side::value);
        return value_;
    }
    /// By value, so that `for (auto x : *parse(text))` does not dangle.
    [[nodiscard]] T operator*() && { return std::move(**this); }
    [[nodiscard]] T* operator->() noexcept { return &**this; }
    [[nodiscard]] const T* operator->() const noexcept { return &**this; }

    [[nodiscard]] const cellfall::error& error() const noexcept {
        insist_on(side::error);
        return error_;
    }

private:
    enum class side : std::uint8_t { neither, value, error };

    void* storage() noexcept { return &error_; }

    void insist_on(side wanted) const noexcept {
        if (holds_ != wanted) detail::abort_for_absent_side(holds_ == side::error ? &error_ : nullptr);
    }

    void take(result& other) {
        if (other.holds_ == side::value) ::new (storage()) T(std::move(other.value_));
        if (other.holds_ == side::error) detail::move_error(other.error_, storage());
        holds_ = other.holds_;
    }

    void clear() noexcept {
        if (holds_ == side::value) value_.~T();
        if (holds_ == side::error) detail::destroy_error(error_);
        holds_ = side::neither;
    }

    // A std::variant would cost each type of result about eighty functions to compile.
    union {
        T value_;
        cellfall::error error_;
    };
    side holds_ = side::neither; // stays so only if a T throws as it is assigned
};

}} // namespace cellfall::CELLFALL_ABI
