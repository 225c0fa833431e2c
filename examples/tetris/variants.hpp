// The rule sets that --kicks, --spins and --half-turns choose between. Each is a compile-time value.
#pragma once

#include "tetris/scene.hpp"

#include <cellfall/tetris/definitions.hpp>

#include <array>
#include <concepts>
#include <string>
#include <type_traits>
#include <utility>

namespace tetris_program {

inline constexpr std::array kick_systems{&srs, &srs_plus, &no_kicks};
inline constexpr int variant_count = 3 * 3 * 2;

template <int Variant>
inline constexpr rules variant_rules = guideline.with_rotation(*kick_systems[Variant % 3])
                                           .with_spins(static_cast<spin_rule>(Variant / 3 % 3))
                                           .with_half_turns(Variant >= 9);

inline int variant_of(const std::string& kicks, const std::string& spins = "none", bool half_turns = false) {
    const auto number = [](const std::string& choice, const char* second, const char* third) {
        return (choice == second ? 1 : 0) + (choice == third ? 2 : 0);
    };
    return number(kicks, "srs+", "none") + 3 * number(spins, "t", "all") + (half_turns ? 9 : 0);
}

/// Calls body(chosen) with the number as a constant. It must be below `Count`.
template <int Count, std::invocable<std::integral_constant<int, 0>> Body>
void as_constant(int chosen, Body body) {
    [&]<int... Number>(std::integer_sequence<int, Number...>) {
        ((chosen == Number ? body(std::integral_constant<int, Number>{}) : void()), ...);
    }(std::make_integer_sequence<int, Count>{});
}

} // namespace tetris_program
