// One thread's walk through the tree of classic moves, which can pause and give work away.
//
// It goes depth first over batches of neighbouring fields. It is therefore ahead of a walk by single fields, but tells
// only what that would have seen.
#pragma once

#include <cellfall/tetris/detail/exhaustive/drop_frame.hpp>
#include <cellfall/tetris/field.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// The plan for each depth of a queue. Walkers point into it.
template <const rules& Rules, backend Backend>
class drop_plans {
public:
    using plan = typename drop_frame<Rules, Backend>::plan;

    explicit drop_plans(std::span<const piece> queue) : queue_(queue.begin(), queue.end()) {
        for (int which = 0; which < kinds; ++which) {
            for (int next = 0; next < kinds; ++next)
                plans_.emplace_back(static_cast<piece>(which), static_cast<piece>(next));
        }
        if (!queue.empty()) plans_.emplace_back(queue.back(), std::nullopt);
    }

    [[nodiscard]] std::size_t size() const noexcept { return queue_.size(); }

    [[nodiscard]] const plan& operator[](std::size_t depth) const noexcept {
        if (depth + 1 == size()) return plans_.back();
        return plans_[static_cast<std::size_t>(queue_[depth]) * kinds + static_cast<std::size_t>(queue_[depth + 1])];
    }

private:
    static constexpr int kinds = Rules.pieces.size();

    std::vector<piece> queue_;
    std::vector<plan> plans_;
};

/// Aligned so that two threads' walkers never share a cache line.
template <const rules& Rules, backend Backend>
class alignas(64) drop_walker {
    static constexpr int capacity = drop_frame<Rules, Backend>::capacity;

public:
    /// Each move's place in its list. Paths compare in the order in which one thread would visit them.
    using path = std::vector<int>;

    struct find {
        int score = 0;
        int lines = 0;
        std::uint64_t moves_before = 0; ///< Within the walk that found it.
        path where{};
        std::vector<drop> script{};
    };

    /// Idle, until it starts or takes work.
    explicit drop_walker(const drop_plans<Rules, Backend>& plans) : plans_(&plans) {}

    void start(const typename basic_field<Rules, Backend>::board& field) {
        if (plans_->size() == 0) return;
        next_frame().batch.fields.set(0, field);
        enter(1, field.has_full_row());
    }

    [[nodiscard]] bool idle() const noexcept { return depth_ == 0 && told_ == made_; }

    /// The path of the next move that fills a row or goes on.
    [[nodiscard]] path position() const {
        path where(depth_);
        trace([&](std::size_t depth, int event) { where[depth] = frames_[depth].batch.index_of(event); });
        return where;
    }

    /// The depth of the shallowest moves that it could give away, and so the largest; the queue's length if none.
    [[nodiscard]] std::size_t spare_depth() const noexcept {
        for (std::size_t depth = 0; depth < depth_; ++depth) {
            if (frames_[depth].end - frames_[depth].next > (depth + 1 < depth_ ? 0 : 1)) return depth;
        }
        return plans_->size();
    }

    /// Takes the later half of the other's shallowest untried moves, if it has any to spare.
    void take_work_from(drop_walker& other) {
        const std::size_t depth = other.spare_depth();
        if (depth == plans_->size()) return;
        frames_.assign(other.frames_.begin(), other.frames_.begin() + static_cast<std::ptrdiff_t>(depth) + 1);
        depth_ = depth + 1;
        for (frame& each : frames_) each.counted = false;
        frames_[depth].next = other.frames_[depth].end = (frames_[depth].next + frames_[depth].end) / 2;
    }

    /// Goes on by up to `limit` moves, and returns how many. Each one that beats the score so far goes into `finds`.
    std::uint64_t walk(int limit, int score_to_beat, std::vector<find>& finds) {
        const std::uint64_t goal = told_ + static_cast<std::uint64_t>(limit);
        std::uint64_t next_look = 0;
        while (depth_ > 0) {
            const std::optional<tally> record = step(score_to_beat);
            while (depth_ > 0 && top().next == top().end) --depth_;
            if (made_ < next_look && !record) continue;
            const std::uint64_t before = moves_passed();
            if (before >= goal) break;
            next_look = made_ + static_cast<std::uint64_t>(limit);
            if (record) score_to_beat = finds.emplace_back(describe(*record, before - told_)).score;
        }
        const std::uint64_t passed = std::min(goal, moves_passed()) - told_;
        told_ += passed;
        return passed;
    }

private:
    struct tally {
        int score = 0;
        int lines = 0;
        int event = 0; // the one in the frame before that led here
    };

    struct frame {
        drop_frame<Rules, Backend> batch;
        fixed_array<tally, capacity> tallies{};
        bool counted = true; // or else another walker made its moves
        int next = 0;        // the events from here to `end` are yet to be followed
        int end = 0;
    };

    [[nodiscard]] frame& top() noexcept { return frames_[depth_ - 1]; }

    frame& next_frame() {
        if (frames_.size() == depth_) frames_.emplace_back();
        return frames_[depth_];
    }

    /// Plays the top frame's next events into a new frame. It stops before a new best score, since all that comes
    /// before that must be counted first, and returns it once it is the very next.
    CELLFALL_KERNEL std::optional<tally> step(int score_to_beat) {
        frame& children = next_frame();
        frame& here = top();
        const int first = here.next;
        int size = std::min(here.end - first, capacity);
        const auto cleared = here.batch.play(first, size, children.batch.fields);
        for (int lane = 0; lane < size; ++lane) {
            children.tallies[lane] = here.tallies[here.batch.field_of(first + lane)];
            children.tallies[lane].event = first + lane;
        }
        for (std::uint64_t rest = ~cleared.zero_lanes() & low_bits(size); rest != 0; rest &= rest - 1) {
            const int lane = std::countr_zero(rest);
            const auto lines = static_cast<int>(cleared.to_array()[lane]);
            tally& sum = children.tallies[lane];
            sum.score += look_up(Rules.settings.scoring.points.plain, lines);
            sum.lines += lines;
            if (sum.score <= score_to_beat) continue;
            if (lane == 0) return sum;
            size = lane;
            break;
        }
        here.next += size;
        if (depth_ < plans_->size()) enter(size, false);
        return std::nullopt;
    }

    /// Makes every move in the next frame. If any is an event, that becomes the top frame.
    void enter(int size, bool has_full_row) {
        frame& entered = frames_[depth_];
        made_ += static_cast<std::uint64_t>(entered.batch.enter((*plans_)[depth_], size, has_full_row));
        entered.counted = true;
        entered.next = 0;
        entered.end = entered.batch.events();
        if (entered.end > 0) ++depth_;
    }

    /// Calls visit(depth, event) for the top frame's next event, and then for each that led to it.
    template <std::invocable<std::size_t, int> Visit>
    void trace(Visit visit) const {
        if (depth_ == 0) return;
        int event = frames_[depth_ - 1].next;
        for (std::size_t depth = depth_; depth-- > 0;) {
            visit(depth, event);
            event = frames_[depth].tallies[frames_[depth].batch.field_of(event)].event;
        }
    }

    /// Those of the moves that it has made which come before the next event.
    [[nodiscard]] std::uint64_t moves_passed() const noexcept {
        std::uint64_t later = depth_ > 0 && frames_[depth_ - 1].counted ? 1 : 0; // that event itself
        trace([&](std::size_t depth, int event) {
            if (frames_[depth].counted) later += static_cast<std::uint64_t>(frames_[depth].batch.moves_after(event));
        });
        return made_ - later;
    }

    /// Of the next event.
    [[nodiscard]] find describe(const tally& sum, std::uint64_t moves_before) const {
        find found{sum.score, sum.lines, moves_before, position(), std::vector<drop>(depth_)};
        trace([&](std::size_t depth, int event) { found.script[depth] = frames_[depth].batch.move_of(event); });
        return found;
    }

    const drop_plans<Rules, Backend>* plans_;
    std::vector<frame> frames_;
    std::size_t depth_ = 0;  // how many frames are in use
    std::uint64_t made_ = 0; // moves, over its whole life
    std::uint64_t told_ = 0; // those of them that `walk` has returned
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
