// Fills batches of children. It first lists where each piece goes, and then locks a whole batch of them at once.
#pragma once

#include <cellfall/core/detail/compress.hpp>
#include <cellfall/tetris/child_batch.hpp>
#include <cellfall/tetris/detail/movegen/batch/entry.hpp>
#include <cellfall/tetris/detail/movegen/piece_rows.hpp>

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
    [[nodiscard]] placement_code code(int lane) const noexcept { return batch_.code(lane); }
    [[nodiscard]] found_rows& found() noexcept { return found_; }

    /// A bit for each lane whose child clears a row or spins.
    [[nodiscard]] std::uint64_t eventful() const noexcept {
        const row spins = row::load(batch_.spots_.begin()) >> spot_layout::spin;
        return ~(spins | row::load(batch_.lines_.begin())).zero_lanes();
    }

    /// Calls visit(number, lanes) for each parent in the batch, with a bit for each of its children's lanes.
    template <std::invocable<std::size_t, std::uint64_t> Visit>
    CELLFALL_INLINE void for_each_parent(Visit visit) const {
        const std::size_t* number = batch_.parents_.begin();
        for (std::uint64_t starts = batch_.first_children_; starts != 0;) {
            const std::uint64_t first = starts & (0 - starts);
            starts ^= first;
            visit(*number++, ((starts & (0 - starts)) - first) & low_bits(batch_.size_));
        }
    }

    /// Names the piece of the children that follow. Flush before it changes.
    void begin(const piece_definition& definition, piece which) noexcept {
        rows_ = piece_rows<Width, Height, Backend>(definition);
        for (int facing = 0; facing < definition.shapes.size(); ++facing) {
            const shape& form = definition.shapes[facing];
            for (int kind = 0; kind < 3; ++kind) {
                const location origin{which, static_cast<orientation>(facing), point{} - form.corner};
                batch_.origins_[4 * kind + facing] = code_of({origin, static_cast<spin>(kind)});
            }
        }
    }

    /// Makes the children that `found()` holds for the first `size` fields. number(lane) names each field.
    template <std::invocable<int> Number, std::invocable Done>
    CELLFALL_NOINLINE void add_found(const boards& fields, int size, Number number, Done& done) {
        gather_bands();
        fixed_array<const spot*, capacity + 1> starts;
        spot* end = make_room(static_cast<int>(bands_.size()) * size * Width * band_rows);
        for (int lane = 0; lane < size; ++lane) {
            starts[lane] = end;
            for (const band& each : bands_)
                end = cellfall::detail::compress<Backend>(band_spots, each.corners[lane], each.origin, end);
        }
        starts[size] = end;
        for (int lane = 0; lane < size; ++lane) take(fields, lane, number(lane), starts[lane], starts[lane + 1], done);
    }

    template <std::invocable Done>
    CELLFALL_INLINE void flush(Done& done) {
        if (batch_.size_ == 0) return;
        lock_pieces();
        done();
        empty_batch();
    }

    /// Keeps a field for `expand`.
    void add_parent(const typename boards::board& cells, std::size_t number) {
        const std::size_t place = numbers_.size() / capacity;
        const auto lane = static_cast<int>(numbers_.size() % capacity);
        if (place == waiting_.size()) waiting_.emplace_back();
        if (lane == 0) waiting_[place].assign(0, [](int /*y*/) { return row{}; });
        waiting_[place].set(lane, cells);
        numbers_.push_back(number);
    }

    /// Makes every child of the fields that were kept, and forgets them. find(fields, size, rows) is the kernel.
    template <std::invocable<const boards&, int, found_rows&> Find, std::invocable Done>
    void expand(const piece_definition& definition, piece which, Find find, Done done) {
        if (numbers_.empty()) return;
        const expansion running(*this);
        begin(definition, which);
        for (std::size_t first = 0; first < numbers_.size(); first += capacity) {
            const boards& fields = waiting_[first / capacity];
            const auto size = static_cast<int>(std::min<std::size_t>(capacity, numbers_.size() - first));
            find(fields, size, found_);
            add_found(fields, size, [&](int lane) { return numbers_[first + static_cast<std::size_t>(lane)]; }, done);
        }
        flush(done);
    }

private:
    using spot = typename boards::row_type;
    using row = typename boards::row_lanes;
    static constexpr int band_rows = 64 / Width;

    /// Leaves no parent or child behind, even if `done` throws.
    class expansion {
    public:
        explicit expansion(child_builder& owner) noexcept : owner_(owner) {}
        expansion(const expansion&) = delete;
        expansion& operator=(const expansion&) = delete;
        ~expansion() {
            owner_.numbers_.clear();
            owner_.empty_batch();
        }

    private:
        child_builder& owner_;
    };

    /// Several rows of one orientation's positions to a word, since a loop over each row's few bits would be all
    /// mispredicted branches.
    struct band {
        fixed_array<std::uint64_t, capacity> corners;
        spot origin; // of its first bit
    };

    static constexpr fixed_array<spot, 64> band_spots = [] {
        fixed_array<spot, 64> spots{};
        for (int bit = 0; bit < band_rows * Width; ++bit)
            spots[bit] = static_cast<spot>(spot_layout::of(0, {bit % Width, bit / Width}));
        return spots;
    }();

    void empty_batch() noexcept {
        batch_.size_ = 0;
        batch_.first_children_ = 0;
    }

    /// Returns where a list of so many spots can start. Registers reach past both its ends.
    spot* make_room(int spots) {
        const auto room = static_cast<std::size_t>(spots) + 2 * capacity + 64;
        if (listed_.size() < room) listed_.resize(room);
        return listed_.data() + capacity;
    }

    CELLFALL_KERNEL void gather_bands() {
        bands_.clear();
        for (int slot = 0, end = found_.slot_count(); slot < end; ++slot) {
            const int kind = slot / 4;
            const int facing = slot % 4;
            for (int y = 0; found_.has_slot(kind, facing) && y <= found_.top; ++y) {
                if (!found_.positions(kind, facing, y).any()) continue;
                band next{{}, static_cast<spot>(spot_layout::of(slot, {0, y}))};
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

    /// Gives one parent's spots the next lanes, in as many batches as that takes.
    template <std::invocable Done>
    CELLFALL_INLINE void take(const boards& fields, int lane, std::size_t number, const spot* next, const spot* end,
                              Done& done) {
        while (next != end) {
            const int first = batch_.size_;
            const int count = std::min(capacity - first, static_cast<int>(end - next));
            const row kept = row::first(first);
            ((row::load(batch_.spots_.begin()) & kept) | row::load(next - first).without(kept))
                .store(batch_.spots_.begin());
            batch_.cells_.spread(first, fields, lane);
            batch_.parents_[count_bits(batch_.first_children_)] = number;
            batch_.first_children_ |= std::uint64_t{1} << first;
            batch_.size_ = first + count;
            next += count;
            if (first + count == capacity) flush(done);
        }
    }

    void lock_pieces() noexcept {
        const row spots = row::load(batch_.spots_.begin());
        const row columns = (spots & row(63)).template single_bits<Width>() & row::first(batch_.size_);
        const row facings = spots >> spot_layout::facing & row(3);
        batch_.lines_ = rows_.lock(batch_.cells_, facings, spots >> spot_layout::y & row(63), columns, 0).to_array();
    }

    children batch_;
    piece_rows<Width, Height, Backend> rows_;
    std::vector<boards> waiting_;
    std::vector<std::size_t> numbers_;
    std::vector<band> bands_;
    std::vector<spot> listed_;
    found_rows found_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
