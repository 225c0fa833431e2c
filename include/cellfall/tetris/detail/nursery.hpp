// Makes the children of some fields a batch at a time, clears their rows, and weighs their stacks.
#pragma once

#include <cellfall/tetris/batch_placements.hpp>
#include <cellfall/tetris/detail/measure.hpp>

#include <concepts>
#include <cstdint>

namespace cellfall::inline CELLFALL_ABI::tetris::detail {

/// `Tag` is whatever the caller must remember of a child until its batch is done.
template <trait_set Wanted, const rules& Rules, backend Backend, std::semiregular Tag>
class nursery {
public:
    using batch = basic_field_batch<Rules, Backend>;

    /// A child that has been measured.
    struct child {
        const nursery& owner;
        int lane;
        const Tag& tag;
        int lines;
        std::int32_t worth; ///< The weighted sum of its traits.

        [[nodiscard]] int operator[](trait which) const noexcept {
            return static_cast<int>(owner.traits_[which][lane]);
        }
        [[nodiscard]] basic_field<Rules, Backend> field() const noexcept { return owner.children_[lane]; }
    };

    explicit nursery(const by_trait<std::int32_t>& weights) noexcept : weights_(weights) {}

    void set_parent(const batch& parents, int lane) noexcept { children_.set_parent(parents, lane); }

    /// Calls done(child) for each child, in order, at some time up to `flush`.
    template <std::invocable<const child&> Done>
    void add(const location& where, const Tag& tag, Done& done) {
        tags_[children_.size()] = tag;
        children_.push_child(where);
        if (children_.full()) flush(done);
    }

    template <std::invocable<const child&> Done>
    CELLFALL_KERNEL void flush(Done& done) {
        if (children_.size() == 0) return;
        const auto lines = children_.clear_full_rows();
        stack_survey<Wanted, Rules.width, Rules.height, Backend>::run(children_.cells(), traits_);
        fixed_array<std::int32_t, batch::capacity> worth{};
        unroll<static_cast<int>(trait::count)>([&](auto i) {
            if constexpr ((Wanted >> i & 1) != 0) {
                for (int lane = 0; lane < batch::capacity; ++lane)
                    worth[lane] += weights_.values[i] * static_cast<std::int32_t>(traits_.values[i][lane]);
            }
        });
        for (int lane = 0; lane < children_.size(); ++lane)
            done(child{*this, lane, tags_[lane], static_cast<int>(lines[lane]), worth[lane]});
        children_.clear();
    }

private:
    batch children_;
    by_trait<std::int32_t> weights_;
    fixed_array<Tag, batch::capacity> tags_{};
    by_trait<fixed_array<typename batch::boards::row_bits, batch::capacity>> traits_{};
};

} // namespace cellfall::inline CELLFALL_ABI::tetris::detail
