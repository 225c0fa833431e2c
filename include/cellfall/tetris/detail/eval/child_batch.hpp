// Makes the children of some fields a batch at a time, clears their rows, and weighs their stacks.
#pragma once

#include <cellfall/tetris/batch_placements.hpp>
#include <cellfall/tetris/detail/eval/stack_traits.hpp>

#include <concepts>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// `Tag` is whatever the caller must remember of a child until its batch is done.
template <trait_set Wanted, const rules& Rules, backend Backend, std::semiregular Tag>
class child_batch {
public:
    using batch = basic_field_batch<Rules, Backend>;
    using stacks = appraisal<Wanted, Rules.width, Rules.height, Backend>;

    /// A child that has been measured.
    struct child {
        const child_batch& owner;
        const stacks& measured;
        int lane;
        const Tag& tag;
        int lines;
        std::int32_t worth; ///< The weighted sum of its traits.

        [[nodiscard]] int operator[](trait which) const noexcept { return measured.amount(which, lane); }
        [[nodiscard]] basic_field<Rules, Backend> field() const noexcept { return owner.children_[lane]; }
    };

    explicit child_batch(const by_trait<std::int32_t>& weights) noexcept : weights_(weights) {}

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
        const stacks measured(children_.cells(), weights_);
        for (int lane = 0; lane < children_.size(); ++lane)
            done(child{*this, measured, lane, tags_[lane], static_cast<int>(lines[lane]), measured.worth(lane)});
        children_.clear();
    }

private:
    batch children_;
    by_trait<std::int32_t> weights_;
    fixed_array<Tag, batch::capacity> tags_{};
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
