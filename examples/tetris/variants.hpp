// The rule sets that --kicks, --spins and --half-turns choose between. Each is a compile-time value.
#pragma once

#include "tetris/commands.hpp"
#include "tetris/scene.hpp"

#include <cellfall/tetris/definitions.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace tetris_program {

/// In the order of `kick_names`.
inline constexpr std::array kick_systems{&srs, &srs_plus, &no_kicks};

inline constexpr int kick_count = kick_systems.size();
inline constexpr int spin_count = 3;
inline constexpr int variant_count = kick_count * spin_count * 2;

template <int Variant>
inline constexpr rules variant_rules = guideline.with_rotation(*kick_systems[Variant % kick_count])
                                           .with_spins(static_cast<spin_rule>(Variant / kick_count % spin_count))
                                           .with_half_turns(Variant >= kick_count * spin_count);

inline int variant_of(const std::string& kicks, const std::string& spins = "none", bool half_turns = false) {
    const auto place_in = [](const std::vector<std::string>& names, const std::string& name) {
        return static_cast<int>(std::find(names.begin(), names.end(), name) - names.begin());
    };
    return place_in(kick_names, kicks) + kick_count * (place_in(spin_names, spins) + (half_turns ? spin_count : 0));
}

/// Calls body(chosen) with the number as a constant. It must be below `Count`.
template <int Count, std::invocable<std::integral_constant<int, 0>> Body>
void as_constant(int chosen, Body body) {
    [&]<int... Number>(std::integer_sequence<int, Number...>) {
        ((chosen == Number ? body(std::integral_constant<int, Number>{}) : void()), ...);
    }(std::make_integer_sequence<int, Count>{});
}

} // namespace tetris_program
