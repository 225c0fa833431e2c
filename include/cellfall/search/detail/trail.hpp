// The moves that lead to each state of a beam, with common beginnings stored once.
#pragma once

#include <cellfall/core/config.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search::detail {

template <std::semiregular Move>
class trail {
public:
    using index = std::uint32_t;
    static constexpr index root = 0;

    void clear() noexcept {
        steps_.resize(1);
        kept_ = 1;
    }

    index extend(index parent, const Move& move) {
        steps_.push_back({parent, move});
        return static_cast<index>(steps_.size() - 1);
    }

    [[nodiscard]] std::vector<Move> moves_to(index tip) const {
        std::vector<Move> moves;
        for (; tip != root; tip = steps_[tip].parent) moves.push_back(steps_[tip].move);
        std::ranges::reverse(moves);
        return moves;
    }

    /// Once the steps have doubled, drops those that lead to none of the tips, and renumbers the tips.
    /// Nearly every line dies out within a few moves, so what is left is a small multiple of the width.
    void prune(std::span<index> tips, index& extra_tip) {
        if (steps_.size() < 2 * kept_ + 4 * tips.size()) return;
        std::vector<index> renumbered(steps_.size());
        for (const index tip : tips) renumbered[tip] = 1;
        renumbered[extra_tip] = 1;
        for (std::size_t i = steps_.size(); i-- > 1;) renumbered[steps_[i].parent] |= renumbered[i];
        renumbered[root] = root;
        kept_ = 1;
        for (std::size_t i = 1; i < steps_.size(); ++i) {
            if (renumbered[i] == 0) continue;
            steps_[kept_] = {renumbered[steps_[i].parent], steps_[i].move};
            renumbered[i] = static_cast<index>(kept_++);
        }
        steps_.resize(kept_);
        for (index& tip : tips) tip = renumbered[tip];
        extra_tip = renumbered[extra_tip];
    }

    [[nodiscard]] std::size_t size() const noexcept { return steps_.size(); }

private:
    struct step {
        index parent = root;
        Move move{};
    };

    std::vector<step> steps_ = std::vector<step>(1);
    std::size_t kept_ = 1;
};

}}} // namespace cellfall::CELLFALL_ABI::search::detail
