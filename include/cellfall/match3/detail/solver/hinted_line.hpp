// A line that hints play to the game's end, a slice at a time.
#pragma once

#include <cellfall/match3/detail/players/turn_clock.hpp>
#include <cellfall/match3/game.hpp>

#include <cstdint>
#include <iterator>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// It adds each move to the script and the game once its turn has ended. A node is a move.
template <backend Backend>
class hinted_line {
public:
    hinted_line(std::vector<move>& script, basic_game<Backend>& end, int max_moves)
        : script_(&script), end_(&game_access::engine_of(end)), ahead_(*end_), max_moves_(max_moves) {}

    void advance(search::budget limit) {
        const search::detail::meter time(limit, nodes());
        turn_clock clock(time, ahead_.size());
        while (!finished() && !time.spent(nodes())) {
            if (!ahead_.in_turn()) ahead_.make_move(hint_ = ahead_.hint());
            if (!clock.finish_turn(ahead_) || finished()) return;
            script_->push_back(hint_);
            *end_ = ahead_;
        }
    }

    [[nodiscard]] bool finished() const noexcept {
        return !end_->ready() || std::ssize(*script_) >= max_moves_ || ahead_.counters.bad_detector;
    }

    [[nodiscard]] std::uint64_t nodes() const noexcept { return script_->size(); }

private:
    std::vector<move>* script_;
    engine_for<Backend>* end_;
    engine_for<Backend> ahead_;
    move hint_;
    int max_moves_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
