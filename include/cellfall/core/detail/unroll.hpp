// Loops and branches whose index is a compile-time constant.
#pragma once

#include <cellfall/core/config.hpp>

#include <concepts>
#include <type_traits>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace detail {

template <int Value>
using constant = std::integral_constant<int, Value>;

template <class Body, int... Index>
CELLFALL_INLINE constexpr void call_each([[maybe_unused]] Body& body,
                                         std::integer_sequence<int, Index...> /*indices*/) {
    (body(constant<Index>{}), ...);
}

/// Calls body(0) to body(Count - 1). The body's `auto` parameter can be used as a template argument.
template <int Count, class Body>
CELLFALL_INLINE constexpr void unroll(Body body) {
    call_each(body, std::make_integer_sequence<int, Count>{});
}

/// Calls body(index) with the index as a constant: the one run-time branch into templated code.
template <int Count, class Body>
CELLFALL_INLINE constexpr void dispatch(int index, Body body) {
    CELLFALL_ASSERT(index >= 0 && index < Count, "the index is out of range");
    unroll<Count>([&](auto candidate) {
        if (candidate == index) body(candidate);
    });
}

}}} // namespace cellfall::CELLFALL_ABI::detail
