// The moves that lead to each state of a beam, with common beginnings stored once.
#pragma once

#include <cellfall/search/budget.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search::detail {

/// A layer of steps for each depth. Those of the last layer are in the order of the beam's states.
template <std::semiregular Move>
class trail {
public:
    struct step {
        std::uint32_t parent;
        Move move;
    };

    [[nodiscard]] int depth() const noexcept { return static_cast<int>(layers_.size()); }
    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    [[nodiscard]] std::span<const step> last_layer() const noexcept { return layers_.back(); }

    void begin_layer(std::size_t states) { layers_.emplace_back().reserve(states); }

    /// Adds a state to the last layer: a child of one in the layer before.
    void extend(std::uint32_t parent, const Move& move) {
        layers_.back().push_back({parent, move});
        ++size_;
    }

    /// Adds a state to the last layer, by all the moves that lead to it.
    void add(std::span<const Move> line) {
        std::uint32_t parent = 0;
        for (std::size_t i = 0; i < line.size(); ++i) {
            layers_[i].push_back({parent, line[i]});
            parent = static_cast<std::uint32_t>(layers_[i].size() - 1);
        }
        size_ += line.size();
    }

    [[nodiscard]] std::vector<Move> moves_to(int depth, std::size_t index) const {
        std::vector<Move> moves(static_cast<std::size_t>(depth));
        for (std::size_t i = moves.size(); i-- > 0; index = layers_[i][index].parent) moves[i] = layers_[i][index].move;
        return moves;
    }

    /// Whether the steps have doubled since they were pruned, or the pruning is under way.
    [[nodiscard]] bool overgrown() const noexcept {
        return pruned_layers_ > 0 || (!layers_.empty() && size_ > 2 * kept_ + 4 * layers_.back().size());
    }

    /// Drops the steps that lead to no state of the last layer, which renumbers those of the others. Nearly every line
    /// dies out within a few moves, so a small multiple of the width is left. Returns false if it ran out of time.
    bool prune(const meter& clock) {
        while (++pruned_layers_ < layers_.size()) {
            const std::size_t later = layers_.size() - pruned_layers_;
            keep_parents(layers_[later - 1], layers_[later]);
            if (clock.out_of_time()) return false;
        }
        pruned_layers_ = 0;
        kept_ = size_;
        return true;
    }

private:
    void keep_parents(std::vector<step>& layer, std::span<step> children) {
        std::vector<std::uint32_t> renumbered(layer.size());
        for (const step& child : children) renumbered[child.parent] = 1;
        std::uint32_t kept = 0;
        for (std::size_t i = 0; i < layer.size(); ++i) {
            layer[kept] = layer[i];
            kept += std::exchange(renumbered[i], kept);
        }
        for (step& child : children) child.parent = renumbered[child.parent];
        size_ -= layer.size() - kept;
        if (kept < layer.size()) layer = std::vector(layer.begin(), layer.begin() + kept);
    }

    std::vector<std::vector<step>> layers_;
    std::size_t size_ = 0;
    std::size_t kept_ = 0;          // by the last pruning
    std::size_t pruned_layers_ = 0; // by one that is under way
};

}}} // namespace cellfall::CELLFALL_ABI::search::detail
