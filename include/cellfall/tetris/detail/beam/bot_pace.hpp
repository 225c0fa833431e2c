// Shares a move's budget among the depths of the bot's search.
#pragma once

#include <cellfall/search/budget.hpp>

#include <algorithm>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

class bot_pace {
public:
    explicit bot_pace(search::budget limit) noexcept : limit_(limit) {}

    /// The speed is remembered from move to move.
    void begin_move() noexcept {
        past_nodes_ = (past_nodes_ + static_cast<double>(nodes_)) / 2;
        past_time_ = (past_time_ + time_) / 2;
        nodes_ = 0;
        time_ = {};
    }

    void spend(std::uint64_t nodes, search::seconds time) noexcept {
        nodes_ += nodes;
        time_ += time;
    }

    [[nodiscard]] bool out_of_time() const noexcept { return time_ >= limit_.time; }

    /// How many states of this cost each of some stages can have, once the nodes that are committed have been spent.
    [[nodiscard]] int width(std::uint64_t committed, int stages, std::uint64_t nodes_of_a_state) const noexcept {
        std::uint64_t left = limit_.nodes - std::min(limit_.nodes, nodes_);
        if (limit_.time != search::budget{}.time) {
            const double speed = (past_nodes_ + static_cast<double>(nodes_)) / (past_time_ + time_).count();
            left =
                std::min(left, static_cast<std::uint64_t>(std::clamp((limit_.time - time_).count() * speed, 0., 1e15)));
        }
        const std::uint64_t share = (left - std::min(left, committed)) / static_cast<std::uint64_t>(stages);
        return static_cast<int>(std::clamp<std::uint64_t>(share / nodes_of_a_state, 1, widest));
    }

private:
    static constexpr std::uint64_t widest = 1 << 17;

    search::budget limit_;
    std::uint64_t nodes_ = 0;
    search::seconds time_{};
    double past_nodes_ = 2000; // a cautious guess, which the first depths soon outweigh
    search::seconds past_time_{0.0002};
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
