// Fills batches of children: from single locations, or from all that a placement kernel has found.
#pragma once

#include <cellfall/tetris/child_batch.hpp>
#include <cellfall/tetris/detail/movegen/batch/entry.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// It calls `done()` whenever `batch()` is ready.
template <int Width, int Height, backend Backend>
class child_builder {
public:
    using children = child_batch<Width, Height, Backend>;
    using boards = typename children::boards;
    using found_rows = batch_rows<typename boards::row_lanes, Height>;
    static constexpr int capacity = boards::capacity;

    [[nodiscard]] const children& batch() const noexcept { return batch_; }
    [[nodiscard]] placement_code code(int lane) const noexcept { return batch_.codes_[lane]; }

    /// For the children that follow, which it must outlive.
    void set_parent(const boards& parents, int lane, std::size_t number) noexcept {
        parents_ = &parents;
        parent_lane_ = lane;
        parent_number_ = number;
        spread_parent();
    }

    template <std::invocable Done>
    CELLFALL_INLINE void add(std::uint64_t pattern, point corner, placement_code code, Done& done) {
        const int lane = batch_.size_++;
        batch_.codes_[lane] = code;
        batch_.parents_[lane] = parent_number_;
        batch_.cells_.add(lane, corner, pattern);
        if (lane + 1 < capacity) return;
        flush(done);
        spread_parent();
    }

    template <std::invocable Done>
    CELLFALL_NOINLINE void flush(Done& done) {
        if (batch_.size_ == 0) return;
        batch_.lines_ = batch_.cells_.clear_full_rows().to_array();
        done();
        batch_.size_ = 0;
    }

    /// Keeps a field for `expand`.
    void add_parent(const typename boards::board& cells, std::size_t number) {
        const auto lane = static_cast<int>(numbers_.size() % capacity);
        if (lane == 0) waiting_.emplace_back();
        waiting_.back().set(lane, cells);
        numbers_.push_back(number);
    }

    /// Makes every child of the fields that were kept, and forgets them. find(fields, size, rows) is the kernel.
    template <std::invocable<const boards&, int, found_rows&> Find, std::invocable Done>
    void expand(const piece_definition& definition, piece which, Find find, Done done) {
        for (std::size_t first = 0; first < numbers_.size(); first += capacity) {
            const boards& fields = waiting_[first / capacity];
            const auto size = static_cast<int>(std::min<std::size_t>(capacity, numbers_.size() - first));
            find(fields, size, found_);
            gather_bands(definition, which);
            for (int lane = 0; lane < size; ++lane) {
                set_parent(fields, lane, numbers_[first + static_cast<std::size_t>(lane)]);
                add_children(lane, done);
            }
        }
        flush(done);
        waiting_.clear();
        numbers_.clear();
    }

private:
    static constexpr int band_rows = 64 / Width;

    /// Several rows of one orientation's positions to a word, since a loop over each row's few bits would be all
    /// mispredicted branches.
    struct band {
        fixed_array<std::uint64_t, capacity> corners;
        std::uint64_t pattern;
        placement_code origin; // for the corner at (0, 0)
        int bottom;
    };

    void spread_parent() noexcept { batch_.cells_.spread(batch_.size_, *parents_, parent_lane_); }

    void gather_bands(const piece_definition& definition, piece which) {
        bands_.clear();
        for (int slot = 0, slots = found_.slots(); slot < slots; ++slot) {
            const int kind = slot / 4;
            const int facing = slot % 4;
            for (int y = 0; found_.has_slot(kind, facing) && y <= found_.top; ++y) {
                if (!found_.positions(kind, facing, y).any()) continue;
                const shape& form = definition.shapes[facing];
                const location origin{which, static_cast<orientation>(facing), point{} - form.corner};
                band next{{}, form.bits, code_of({origin, static_cast<spin>(kind)}), y};
                for (int i = 0; i < band_rows && y + i <= found_.top; ++i) {
                    const auto rows = found_.positions(kind, facing, y + i).to_array();
                    for (int lane = 0; lane < capacity; ++lane)
                        next.corners[lane] |= std::uint64_t{rows[lane]} << (Width * i);
                }
                bands_.push_back(next);
                y += band_rows - 1;
            }
        }
    }

    template <std::invocable Done>
    void add_children(int lane, Done& done) {
        for (const band& each : bands_) {
            for (std::uint64_t corners = each.corners[lane]; corners != 0; corners &= corners - 1) {
                const auto bit = static_cast<unsigned>(std::countr_zero(corners));
                const point corner{static_cast<int>(bit % Width), each.bottom + static_cast<int>(bit / Width)};
                add(each.pattern, corner, each.origin + static_cast<placement_code>(256 * corner.y + corner.x), done);
            }
        }
    }

    children batch_;
    const boards* parents_ = nullptr;
    int parent_lane_ = 0;
    std::size_t parent_number_ = 0;
    std::vector<boards> waiting_;
    std::vector<std::size_t> numbers_;
    std::vector<band> bands_;
    found_rows found_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
