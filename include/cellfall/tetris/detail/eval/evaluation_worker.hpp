// One thread's share of a controller's benchmark.
#pragma once

#include <cellfall/core/random.hpp>
#include <cellfall/tetris/controller.hpp>

#include <atomic>
#include <cstdint>
#include <optional>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// One thread's game in progress, and its sums. Those are integers, so that the order of adding does not matter.
template <const rules& Rules, backend Backend>
struct alignas(64) evaluation_worker {
    controller<Rules, Backend> player;
    basic_field<Rules, Backend> well{};
    std::optional<random_generator> random{}; // none between games
    std::uint64_t lines = 0;
    std::uint64_t pieces = 0;
    std::uint64_t games = 0;
    std::uint64_t ended_lines = 0;
    std::uint64_t high_squares = 0;
    std::uint64_t low_squares = 0;

    /// Plays so many pieces, and takes the number of each new game from `next_game` until it reaches `game_count`.
    void play(std::uint64_t count, std::uint64_t seed, std::atomic<std::uint64_t>& next_game,
              std::uint64_t game_count) noexcept {
        for (; count > 0; --count, ++pieces) {
            if (!random) {
                const std::uint64_t number = next_game++;
                if (number >= game_count) return;
                random.emplace(seed, number);
            }
            if (const auto where = player.choose(well, static_cast<piece>(random->below(Rules.pieces.size())))) {
                lines += static_cast<std::uint64_t>(well.lock(*where));
            } else {
                end_game();
            }
        }
    }

    void end_game() noexcept {
        const std::uint64_t high = lines >> 32;
        const std::uint64_t low = lines & low_bits(32);
        high_squares += (high * high << 32) + 2 * high * low + (low * low >> 32);
        low_squares += low * low & low_bits(32);
        ended_lines += std::exchange(lines, 0);
        ++games;
        well = {};
        random.reset();
    }
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
