// A batch of neighbouring fields at one depth of the exhaustive search, with all their moves made.
#pragma once

#include <cellfall/core/detail/compress.hpp>
#include <cellfall/tetris/detail/movegen/batch_drops.hpp>
#include <cellfall/tetris/detail/movegen/piece_rows.hpp>
#include <cellfall/tetris/drop.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// A move is an event if it fills a row, or if the next piece can appear after it. The others are only counted.
/// The order of a field's moves is: for each number of turns, no shift, then rightward, then leftward.
template <const rules& Rules, backend Backend>
class drop_frame {
    using drops = batch_drops<Rules, Backend>;
    using row = typename drops::row;
    using bits = typename drops::boards::row_type;
    static constexpr int width = Rules.width;

public:
    static constexpr int capacity = row::size;

    /// What does not change from one batch to the next, for a piece and the one after it.
    struct plan {
        plan(piece placed, std::optional<piece> next) : which(placed), next_piece(next), rows(Rules.pieces[placed]) {
            for (int turns = 0; const shape& form : Rules.pieces[which].shapes) {
                const int start = drops::start_of(which, turns).x;
                for (int x = 0; x < width; ++x) {
                    events[turns / turns_per_word][turns % turns_per_word * width + order_of(x, start)] =
                        static_cast<bits>(turns << turns_shift | x);
                }
                for (int y = 0; next && y < Rules.height; ++y) leave_room[turns][y] = clear_of(form, y, *next);
                ++turns;
            }
        }

        piece which;
        std::optional<piece> next_piece;
        piece_rows<width, Rules.height, Backend> rows;
        fixed_array<fixed_array<bits, 64>, 4> events{};               // for each bit of each word of `list_events`
        fixed_array<fixed_array<bits, Rules.height>, 4> leave_room{}; // by turns and row: the moves clear of the next
    };

    typename drops::boards fields;

    /// Makes every move in the first `size` fields, and returns how many there are. With a full row, every one is an
    /// event.
    CELLFALL_KERNEL int enter(const plan& steps, int size, bool has_full_row) {
        plan_ = &steps;
        drops_.make(fields, size, steps.which);
        row has_room{};
        if (steps.next_piece) {
            const shape& next = Rules.pieces[*steps.next_piece].shapes[0];
            has_room = fields.under(next.bits, Rules.spawn + next.corner).equals(row{});
        }
        fixed_array<row, 4> eventful = has_full_row ? drops_.legal : fixed_array<row, 4>{};
        lowest_ = has_full_row ? 0 : Rules.height;
        for (const auto& each : drops_.landings) {
            lowest_ = std::min(lowest_, each.y);
            eventful[each.turns] |= (each.moves & has_room & row(steps.leave_room[each.turns][each.y])) |
                                    drops::filling(fields, steps.which, each);
        }
        list_events(eventful);
        return move_counts().sum();
    }

    [[nodiscard]] int events() const noexcept { return event_count_; }
    [[nodiscard]] int field_of(int event) const noexcept { return static_cast<int>(code_of(event) >> field_shift); }

    /// Plays `count` events from `first` into the lanes of `children`, and returns the rows that each clears.
    CELLFALL_KERNEL row play(int first, int count, typename drops::boards& children) const noexcept {
        const row codes = row::load(&events_[static_cast<std::size_t>(first)]) & row::first(count);
        const row parents = codes >> field_shift;
        const row turns = codes >> turns_shift & row(3);
        const row columns = (codes & row(63)).template single_bits<width>();
        row bottoms{};
        for (const auto& each : drops_.landings) {
            const row here = each.moves.permuted(parents) & columns & turns.equals(row(static_cast<bits>(each.turns)));
            bottoms |= row(static_cast<bits>(each.y)).without(here.equals(row{}));
        }
        children.assign(fields.used_height(), [&](int y) { return fields.row(y).permuted(parents); });
        return plan_->rows.lock(children, turns, bottoms, columns & row::first(count), lowest_);
    }

    [[nodiscard]] drop move_of(int event) const noexcept {
        const auto turns = static_cast<int>(code_of(event) >> turns_shift & 3);
        return {turns, static_cast<int>(code_of(event) & 63) - drops::start_of(plan_->which, turns).x};
    }

    /// How many moves of its own field come before an event.
    [[nodiscard]] int index_of(int event) const noexcept {
        const auto [turns, shift] = move_of(event);
        const auto legal = [&](int i) { return std::uint64_t{drops_.legal[i].to_array()[field_of(event)]}; };
        const int x = drops::start_of(plan_->which, turns).x + shift;
        int index = shift >= 0 ? shift : count_bits(legal(turns) >> x) - 1;
        for (int i = 0; i < turns; ++i) index += count_bits(legal(i));
        return index;
    }

    /// How many moves of the whole frame come after an event.
    [[nodiscard]] int moves_after(int event) const noexcept {
        return move_counts().without(row::first(field_of(event))).sum() - index_of(event) - 1;
    }

private:
    static constexpr int turns_shift = 6, field_shift = 8; // an event's code has its column below these
    static constexpr int turns_per_word = std::min(64 / width, 4);

    /// Counts up in the order of the moves of one number of turns.
    static constexpr int order_of(int x, int start) noexcept { return x >= start ? x - start : width - 1 - x; }

    static bits clear_of(const shape& form, int y, piece next) noexcept {
        const shape& spawned = Rules.pieces[next].shapes[0];
        const point corner = Rules.spawn + spawned.corner;
        std::uint64_t overlapping = 0;
        for (int i = 0; i < form.size(); ++i) {
            const point cell = form.cell(i) - form.corner;
            const int spawned_row = y + cell.y - corner.y;
            if (spawned_row >= 0 && spawned_row < spawned.height)
                overlapping |= spawned.row_bits(spawned_row) << corner.x >> cell.x;
        }
        return static_cast<bits>(~overlapping);
    }

    [[nodiscard]] bits code_of(int event) const noexcept { return events_[static_cast<std::size_t>(event)]; }

    [[nodiscard]] row move_counts() const noexcept {
        row counts{};
        for (const row& moves : drops_.legal) counts += moves.bit_counts();
        return counts;
    }

    void list_events(const fixed_array<row, 4>& eventful) {
        const row any = eventful[0] | eventful[1] | eventful[2] | eventful[3];
        event_count_ = 0;
        if (!any.any()) return;
        fixed_array<fixed_array<bits, capacity>, 4> ordered{};
        for (int turns = 0; turns < 4 && drops_.legal[turns].any(); ++turns) {
            const int start = drops::start_of(plan_->which, turns).x;
            row moves = eventful[turns] >> start;
            for (int x = 0; x < start; ++x) moves |= (eventful[turns] >> x & row(1)) << order_of(x, start);
            ordered[turns] = moves.to_array();
        }
        events_.resize(4 * width * capacity + 64);
        bits* end = events_.data();
        for (std::uint64_t lanes = ~any.zero_lanes() & low_bits(capacity); lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            for (int first = 0; first < 4; first += turns_per_word) {
                std::uint64_t word = 0;
                for (int i = 0; i < turns_per_word && first + i < 4; ++i)
                    word |= std::uint64_t{ordered[first + i][lane]} << i * width;
                end = cellfall::detail::compress<Backend>(plan_->events[first / turns_per_word], word,
                                                          static_cast<bits>(lane << field_shift), end);
            }
        }
        event_count_ = static_cast<int>(end - events_.data());
    }

    const plan* plan_ = nullptr;
    drops drops_;
    std::vector<bits> events_; // in order, and then room for a register to reach into
    int event_count_ = 0;
    int lowest_ = 0; // no move changes a row below this
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
