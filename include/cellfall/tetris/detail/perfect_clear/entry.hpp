// The ways into the perfect-clear solver and into cover. solver.hpp and engine.hpp define them.
#pragma once

#include <cellfall/search/detail/running_search.hpp>
#include <cellfall/tetris/clear_options.hpp>
#include <cellfall/tetris/detail/perfect_clear/problem.hpp>
#include <cellfall/tetris/detail/rules/need_definitions.hpp>
#include <cellfall/tetris/queue_set.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

constexpr bool has_only_tetrominoes(const rules& ruleset) noexcept {
    bool only = ruleset.pieces.size() <= piece_kinds;
    for (const piece_definition& each : ruleset.pieces) {
        for (const shape& form : each.shapes) only = only && form.size() == 4 && form.width <= 4;
    }
    return only;
}

template <const rules& Rules>
inline constexpr rules without_spins = Rules.with_spins(spin_rule::none);

/// The queues as far as `size` pieces and a spare one can see. It fails if they are too short for `user`, or too many.
inline result<play_rules> plan_play(const piece_set& pieces, const queue_pattern& queues, bool hold,
                                    std::optional<piece> held, std::size_t size, bool spare, const char* user) {
    if (!held) held = queues.held();
    if (held && !hold) return error{"the held piece", "cannot be played without the hold"};
    if (held && number_of(held) >= pieces.size()) return error{"the held piece", "is not one of the rules' pieces"};
    const std::size_t ahead = held ? 1 : 0;
    if (queues.length() + ahead < size)
        return error{"the queue", join("has ", queues.length() + ahead, " pieces", held ? " with the held one" : "",
                                       ", and ", user, " needs ", size)};
    auto index = queue_index::create(queues, pieces, size + (hold || spare ? 1 : 0) - ahead);
    if (!index) return index.error();
    return play_rules{&pieces, nullptr, *std::move(index), hold, number_of(held)};
}

/// The search for the fewest tilings. Its answers are their numbers in the solver that made it.
class minimal_search : public search::detail::running_search {
public:
    [[nodiscard]] virtual bool proved() const noexcept = 0;
    [[nodiscard]] virtual std::vector<std::size_t> best() const = 0;
};

struct found_tiling {
    std::span<const tile> tiles; // in playing order
    std::vector<piece> queue;
    std::uint64_t queues = 0;
};

class queue_search : public search::detail::running_search {
public:
    [[nodiscard]] virtual const clear_problem& problem() const noexcept = 0;
    [[nodiscard]] virtual std::uint64_t solved() const noexcept = 0;
    [[nodiscard]] virtual queue_set solvable(int saved) const = 0;
    [[nodiscard]] virtual queue_set failing() const = 0;
    [[nodiscard]] virtual std::size_t size() const noexcept = 0;
    [[nodiscard]] virtual found_tiling at(std::size_t number) const = 0;
    [[nodiscard]] virtual std::vector<std::size_t> by_queue() const = 0;
    [[nodiscard]] virtual queue_set queues_of(std::size_t number) const = 0;
    [[nodiscard]] virtual std::unique_ptr<minimal_search> minimal() const = 0;
};

/// All that does not depend on the rules. It is a template only so that cellfall::compiled can hold it, for any rules.
template <std::same_as<void> = void>
struct clear_engine {
    static std::unique_ptr<queue_search> start(clear_problem problem, const clear_options& options);
    static queue_set cover(const play_rules& play, const starting_rows& cells, std::span<const tile> tiles);
};

template <const rules& Rules, backend Backend>
struct perfect_clear {
    static std::shared_ptr<const mover> mover_for(movement allowed, const kick_rules* kicks);
    static clear_solution<Rules, Backend> describe(const queue_search& search, std::size_t number,
                                                   const move_options& moves);
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
