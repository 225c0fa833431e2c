// How the bot thinks, and what it finds.
#pragma once

#include <cellfall/search/budget.hpp>
#include <cellfall/tetris/bot_weights.hpp>
#include <cellfall/tetris/child_batch.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// A few hundredths of a second of thought.
inline constexpr std::uint64_t default_bot_nodes = 400'000;

struct bot_options {
    /// For each move. With no limit on time, the answer is the same on any machine and any number of threads.
    search::budget limit{default_bot_nodes};
    bot_weights weights{}; ///< What it values.
    int ranked_moves = 1;  ///< How many moves to follow to the end of the search.
    int threads = 1;
};

/// One of the bot's choices.
struct ranked_move {
    placement move{};
    std::int64_t value = 0; ///< Of its line, in the units of the weights. It is far below 0 if the line may lose.
    bool loses = false;     ///< The line ends the game.

    /// The plan, from `move` on. Where garbage rises on the way, later placements are that much higher.
    std::vector<placement> line{};

    friend bool operator==(const ranked_move&, const ranked_move&) = default;
};

/// Your own worth of stacks, in place of the weights of their features. It sets a value for each child of a batch.
/// Each thread calls a copy of its own.
template <int Width, int Height, backend Backend = default_backend>
using stack_evaluation = std::function<void(const child_batch<Width, Height, Backend>&, std::span<std::int64_t>)>;

}}} // namespace cellfall::CELLFALL_ABI::tetris
