// Every place where a piece can lock, for many fields at once. This is the fastest way to search.
#pragma once

#include <cellfall/tetris/placements.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// As many fields as a register has lanes: 32 on AVX-512, 16 on AVX2, and 1 on scalar.
template <const rules& Rules, backend Backend = default_backend>
class basic_field_batch {
public:
    using field_type = basic_field<Rules, Backend>;
    using boards = bitboard_batch<Rules.width, Rules.height, Backend>;
    static constexpr int capacity = boards::capacity;

    [[nodiscard]] int size() const noexcept { return size_; }
    [[nodiscard]] bool full() const noexcept { return size_ == capacity; }
    [[nodiscard]] const boards& cells() const noexcept { return cells_; }
    [[nodiscard]] field_type operator[](int lane) const noexcept { return field_type(cells_.get(lane)); }

    void clear() noexcept {
        size_ = 0;
        spread_ = false;
    }

    void push_back(const field_type& field) noexcept {
        if (size_ == 0) cells_ = {};
        cells_.set(size_++, field.cells());
    }

    /// Names a field of another batch as the parent of the children that follow. That batch must outlive them.
    void set_parent(const basic_field_batch& parents, int lane) noexcept {
        parents_ = &parents;
        parent_lane_ = lane;
        spread_ = false;
    }

    /// Adds the parent with a piece locked into it. Its full rows stay until `clear_full_rows`.
    void push_child(const location& where) noexcept {
        if (!spread_) cells_.spread(size_, parents_->cells_, parent_lane_);
        spread_ = true;
        const shape& form = Rules.pieces.shape_of(where);
        cells_.add(size_++, where.center + form.corner, form.bits);
    }

    /// Returns how many rows each field lost.
    fixed_array<typename boards::row_type, capacity> clear_full_rows() noexcept {
        spread_ = false;
        return cells_.clear_full_rows().to_array();
    }

private:
    boards cells_;
    int size_ = 0;
    const basic_field_batch* parents_ = nullptr;
    int parent_lane_ = 0;
    bool spread_ = false; // whether the unused lanes already hold the parent
};

/// The same placements, in the same order, as `placements` gives for each field alone.
/// It holds some 50 KB of working space, so make one and use it again.
template <const rules& Rules, backend Backend = default_backend>
class batch_placements {
    using movegen = detail::movegen<Rules, Backend>;

public:
    /// Replaces what it holds. Call it before the others.
    void find(const basic_field_batch<Rules, Backend>& fields, piece which) noexcept {
        piece_ = which;
        detail::need_definitions<Rules, Backend>();
        movegen::find(fields.cells(), fields.size(), which, found_);
    }

    void find(const basic_field_batch<Rules, Backend>& fields, piece which, const move_options& options) noexcept {
        piece_ = which;
        detail::need_definitions<Rules, Backend>();
        movegen::find(fields.cells(), fields.size(), which, options, found_);
    }

    /// Over all the fields.
    [[nodiscard]] int size() const noexcept { return found_.count(); }

    /// Visits one field's placements.
    template <std::invocable<const placement&> Visit>
    void for_each(int lane, Visit visit) const {
        constexpr int per_word = 64 / Rules.width;
        for (int slot = 0, end = found_.slot_count(); slot < end; ++slot) {
            if (!found_.has_slot(slot / 4, slot % 4)) continue;
            // Several rows to a word, since a loop over each row's few bits would be all mispredicted branches.
            for (int base = 0; base <= found_.top; base += per_word) {
                std::uint64_t corners = 0;
                for (int y = std::min(base + per_word - 1, found_.top); y >= base; --y) {
                    corners = corners << (Rules.width % 64) | found_.positions(slot / 4, slot % 4, y).to_array()[lane];
                }
                for (; corners != 0; corners &= corners - 1) {
                    const int bit = std::countr_zero(corners);
                    visit(detail::placement_at<Rules>(piece_, slot / 4, slot % 4,
                                                      {bit % Rules.width, base + bit / Rules.width}));
                }
            }
        }
    }

private:
    typename movegen::rows found_;
    piece piece_{};
};

}}} // namespace cellfall::CELLFALL_ABI::tetris

#ifndef CELLFALL_COMPILED
#include <cellfall/tetris/detail/movegen/batch/kernel.hpp>
#endif
