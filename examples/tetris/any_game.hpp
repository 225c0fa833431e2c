// A game under any of the program's rule sets, so that all that is built on it is compiled once.
#pragma once

#include "tetris/scene.hpp"

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tetris_program {

class any_game {
public:
    any_game() = default;
    any_game(const any_game&) = delete;
    any_game& operator=(const any_game&) = delete;
    virtual ~any_game() = default;

    [[nodiscard]] virtual std::unique_ptr<any_game> copy() const = 0;

    virtual result<report> perform(const action& done) = 0;
    virtual report tick() = 0;
    virtual result<report> step(playback& player) = 0;
    [[nodiscard]] virtual bool ended(const playback& player) const = 0;

    [[nodiscard]] virtual standing now() const = 0;
    [[nodiscard]] virtual scene picture() const = 0;
    [[nodiscard]] virtual std::string field_rows() const = 0;

    /// Whether the key does anything under these rules and settings.
    [[nodiscard]] virtual bool has(key which) const = 0;

    /// The bot's move, from what the player can see.
    [[nodiscard]] virtual std::optional<placement> advice(std::uint64_t nodes) const = 0;

    /// The taps that bring a piece to a placement, short of locking it. None if there is no way.
    [[nodiscard]] virtual std::vector<key> keys_toward(const placement& move) const = 0;
};

/// The game as a recording starts it. It fails if the recording is invalid, or of rules that the program lacks.
[[nodiscard]] result<std::unique_ptr<any_game>> start_any_game(const recording& tape);

/// The program's rule sets, and the one of a name in either case.
[[nodiscard]] const std::vector<const rules*>& rule_sets();
[[nodiscard]] result<const rules*> rules_named(std::string_view name);

/// Calls use.operator()<Rules>() for the one of `rule_sets` that this is.
template <std::copy_constructible Use>
auto under_rules(const rules& named, Use use) {
    if (&named == &classic) return use.template operator()<classic>();
    if (&named == &league) return use.template operator()<league>();
    if (&named == &nes) return use.template operator()<nes>();
    if (&named == &tgm) return use.template operator()<tgm>();
    return use.template operator()<guideline>();
}

} // namespace tetris_program
