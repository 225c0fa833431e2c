// Every place where a piece can lock, for one field.
#pragma once

#include <cellfall/tetris/detail/movegen/choice.hpp>
#include <cellfall/tetris/field.hpp>
#include <cellfall/tetris/move_options.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// Placements that cover the same cells with the same spin count once, under the first orientation that has those
/// cells. It allocates nothing.
template <const rules& Rules, backend Backend = default_backend>
class placement_set {
    using board = typename basic_field<Rules, Backend>::board;

public:
    /// Empty if the piece cannot spawn.
    placement_set(const basic_field<Rules, Backend>& field, piece which) noexcept : piece_(which) {
        detail::need_definitions<Rules, Backend>();
        detail::movegen<Rules, Backend>::find(field, which, found_);
    }

    placement_set(const basic_field<Rules, Backend>& field, piece which, const move_options& options) noexcept
        : piece_(which) {
        detail::need_definitions<Rules, Backend>();
        detail::movegen<Rules, Backend>::find(field, which, options, found_);
    }

    placement_set(const basic_field<Rules, Backend>& field, piece which, movement allowed) noexcept
        : placement_set(field, which, move_options{allowed}) {}

    [[nodiscard]] int size() const noexcept { return found_.count; }
    [[nodiscard]] bool empty() const noexcept { return size() == 0; }

    /// Any orientation that covers the same cells will do.
    [[nodiscard]] bool contains(const placement& wanted) const noexcept {
        const location& where = wanted.location;
        const auto kind = static_cast<int>(wanted.spin);
        if (where.piece != piece_ || 4 * kind >= found_.slot_count || !basic_field<Rules, Backend>().fits(where))
            return false;
        const int facing = detail::first_alike(Rules.pieces[piece_], static_cast<int>(where.orientation));
        return found_.positions(4 * kind + facing).test(where.center + Rules.pieces.shape_of(where).corner);
    }

    /// In order of spin, orientation, row and column: the same on every back end.
    template <std::invocable<const placement&> Visit>
    void for_each(Visit visit) const {
        for (int slot = 0; slot < found_.slot_count; ++slot) {
            found_.positions(slot).for_each(
                [&](point corner) { visit(detail::placement_at<Rules>(piece_, slot / 4, slot % 4, corner)); });
        }
    }

    class iterator {
    public:
        using value_type = placement;
        using difference_type = std::ptrdiff_t;

        iterator() = default;
        explicit iterator(const placement_set& owner) noexcept
            : owner_(&owner), corner_(owner.found_.positions(0).begin()) {
            skip_empty_slots();
        }

        placement operator*() const noexcept {
            return detail::placement_at<Rules>(owner_->piece_, slot_ / 4, slot_ % 4, *corner_);
        }

        iterator& operator++() noexcept {
            ++corner_;
            skip_empty_slots();
            return *this;
        }

        iterator operator++(int) noexcept {
            const iterator before = *this;
            ++*this;
            return before;
        }

        bool operator==(const iterator&) const = default;
        bool operator==(std::default_sentinel_t /*end*/) const noexcept { return slot_ == owner_->found_.slot_count; }

    private:
        void skip_empty_slots() noexcept {
            while (corner_ == std::default_sentinel && ++slot_ < owner_->found_.slot_count)
                corner_ = owner_->found_.positions(slot_).begin();
        }

        const placement_set* owner_ = nullptr;
        typename board::iterator corner_;
        int slot_ = 0;
    };

    [[nodiscard]] iterator begin() const noexcept { return iterator(*this); }
    [[nodiscard]] std::default_sentinel_t end() const noexcept { return {}; }

private:
    typename detail::movegen<Rules, Backend>::found found_;
    piece piece_;
};

template <const rules& Rules, backend Backend>
[[nodiscard]] placement_set<Rules, Backend> placements(const basic_field<Rules, Backend>& field, piece which) noexcept {
    return {field, which};
}

template <const rules& Rules, backend Backend>
[[nodiscard]] placement_set<Rules, Backend> placements(const basic_field<Rules, Backend>& field, piece which,
                                                       const move_options& options) noexcept {
    return {field, which, options};
}

template <const rules& Rules, backend Backend>
[[nodiscard]] placement_set<Rules, Backend> placements(const basic_field<Rules, Backend>& field, piece which,
                                                       movement allowed) noexcept {
    return {field, which, allowed};
}

}}} // namespace cellfall::CELLFALL_ABI::tetris

#ifndef CELLFALL_COMPILED
#include <cellfall/tetris/detail/movegen/single/kernel.hpp>
#include <cellfall/tetris/detail/movegen/table/kernel.hpp>
#endif
