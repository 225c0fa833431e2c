// The lookahead player's choice of a move: it tries the most promising ones on imagined games.
#pragma once

#include <cellfall/match3/detail/players/turn_clock.hpp>
#include <cellfall/match3/detail/turn/worth.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <std::copyable Engine>
class lookahead {
public:
    /// The game must have a legal move, and stay as it is until one is chosen.
    lookahead(const Engine& start, int candidates, int samples, std::uint64_t seed)
        : start_(&start), samples_(std::max(samples, 0)), seed_(seed) {
        for (int i = 0; i < start.move_count; ++i) {
            const rated next{start.move_at(i), start.preview(start.move_at(i)).worth};
            moves_.insert(std::upper_bound(moves_.begin(), moves_.end(), next, better), next);
            if (std::ssize(moves_) > std::max(candidates, 1)) moves_.pop_back();
        }
    }

    /// Nothing if the time runs out first. The next call then goes on from there.
    [[nodiscard]] std::optional<move> choose(turn_clock& clock) {
        for (; trial_ < std::ssize(moves_) * samples_; ++trial_) {
            if (!try_out(moves_[static_cast<std::size_t>(trial_ / samples_)], clock)) return std::nullopt;
        }
        return std::min_element(moves_.begin(), moves_.end(), better)->choice;
    }

private:
    struct rated {
        move choice;
        std::int64_t value = 0;
    };

    static constexpr int turns = 2;

    static bool better(const rated& a, const rated& b) noexcept { return a.value > b.value; }

    /// Plays a move and a greedy reply. A gain counts for more if the first move makes it, and so does a win.
    bool try_out(rated& first, turn_clock& clock) {
        if (turn_ == turns) {
            imagined_ = *start_;
            imagined_.reseed(mix_bits(seed_ + static_cast<std::uint64_t>(trial_ % samples_)));
            promise_ = 0;
            turn_ = 0;
        }
        for (; turn_ < turns; ++turn_) {
            if (imagined_.ready()) {
                const move next = turn_ == 0 ? first.choice : imagined_.hint();
                const move_preview expected = imagined_.preview(next);
                promise_ += worth::special_made * expected.specials_made + worth::cell_below_cargo * expected.descent;
                imagined_.make_move(next);
            }
            if (!clock.finish_turn(imagined_)) return false;
            first.value += (1 + 2 * turn_) * (promise_ + gain());
        }
        return true;
    }

    [[nodiscard]] std::int64_t gain() const noexcept {
        const counters& now = imagined_.counters;
        std::int64_t total = now.score - start_->counters.score;
        for (int i = 0; i < std::ssize(start_->source().goals); ++i) {
            const std::int64_t needed = start_->counters.remaining[i];
            if (needed > 0) total += worth::whole_goal * (needed - now.remaining[i]) / needed;
        }
        if (now.ending == game_ending::won) total += worth::whole_goal;
        if (now.ending == game_ending::timer) total -= worth::last_tick;
        return total;
    }

    const Engine* start_;
    int samples_;
    std::uint64_t seed_;
    std::vector<rated> moves_;
    std::ptrdiff_t trial_ = 0; // each move has one for each sample
    Engine imagined_;
    int turn_ = turns;
    std::int64_t promise_ = 0; // of the specials that the imagined moves made, and the cargo that they lowered
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
