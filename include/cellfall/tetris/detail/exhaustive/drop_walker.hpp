// One thread's depth-first walk through the tree of classic moves, which can pause and give work away.
#pragma once

#include <cellfall/tetris/detail/movegen/column_drops.hpp>
#include <cellfall/tetris/drop.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Aligned so that two threads' walkers never share a cache line.
template <const rules& Rules, backend Backend>
class alignas(64) drop_walker {
    using drops = column_drops<Rules, Backend>;
    using columns = column_field<Rules, Backend>;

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
    explicit drop_walker(std::span<const piece> queue) : frames_(queue.size() + 1) {
        for (std::size_t depth = 0; depth < queue.size(); ++depth) {
            frames_[depth].to_place = queue[depth];
            frames_[depth].spawn = columns::of(basic_field<Rules, Backend>::cells_of(Rules.spawn_of(queue[depth])));
        }
        frames_.back().spawn = columns::of(basic_field<Rules, Backend>::board::all()); // nothing goes on after the last
    }

    void start(const typename basic_field<Rules, Backend>::board& field) {
        frames_[0].field = columns::of(field);
        if (pieces() > 0) enter(frames_[depth_++]);
        unwind();
    }

    [[nodiscard]] bool idle() const noexcept { return depth_ == 0; }

    /// The path of the move that it will make next.
    [[nodiscard]] path position() const {
        path where;
        for (std::size_t depth = 0; depth < depth_; ++depth)
            where.push_back(frames_[depth].next - (depth + 1 < depth_ ? 1 : 0));
        return where;
    }

    /// The depth of the shallowest moves that it could give away, and so the largest; the queue's length if none.
    [[nodiscard]] std::size_t spare_depth() const noexcept {
        for (std::size_t depth = 0; depth + 1 < depth_; ++depth) {
            if (frames_[depth].next < frames_[depth].end) return depth;
        }
        return depth_ > 0 && frames_[depth_ - 1].end - frames_[depth_ - 1].next > 1 ? depth_ - 1 : pieces();
    }

    /// Takes the later half of the other's shallowest untried moves, if it has any to spare.
    void take_work_from(drop_walker& other) {
        const std::size_t depth = other.spare_depth();
        if (depth == pieces()) return;
        depth_ = depth + 1;
        std::copy_n(other.frames_.begin(), depth_, frames_.begin());
        for (frame& above : std::span(frames_).first(depth)) above.end = above.next;
        frames_[depth].next = other.frames_[depth].end = (frames_[depth].next + frames_[depth].end) / 2;
        while (frames_[depth].events[frames_[depth].event].index < frames_[depth].next &&
               frames_[depth].event < frames_[depth].event_count)
            ++frames_[depth].event;
    }

    /// Makes up to `limit` moves, and returns how many. Each one that beats the score so far goes into `finds`.
    std::uint64_t walk(int limit, int score_to_beat, std::vector<find>& finds) {
        int made = 0;
        while (made < limit && !idle()) {
            made += walk_to_clear(limit - made);
            if (!cleared_) continue;
            frame& child = frames_[depth_];
            const int lines = child.field.clear_full_rows();
            child.score += look_up(Rules.settings.scoring.points.plain, lines);
            child.lines += lines;
            if (child.score > score_to_beat) {
                score_to_beat = child.score;
                finds.push_back(describe(child, made - 1));
            }
            if (depth_ < pieces() && !child.field.intersects(child.spawn)) enter(frames_[depth_++]);
            unwind();
        }
        return static_cast<std::uint64_t>(made);
    }

private:
    /// Entering it makes all its moves. The walk then only counts those that neither fill a row nor go on.
    struct frame {
        columns field;
        columns spawn; // the cells of the piece to place, where it appears
        piece to_place{};
        int score = 0;
        int lines = 0;
        int next = 0;
        int end = 0;
        int event = 0; // the first that is not before `next`
        int event_count = 0;
        fixed_array<listed_drop, 4 * Rules.width + 1> events{};
    };

    /// The hot loop. It stops early after a move that fills a row, and leaves that field in the next frame.
    CELLFALL_KERNEL int walk_to_clear(int limit) noexcept {
        frame* const root = frames_.data();
        frame* here = root + depth_ - 1;
        int left = limit;
        cleared_ = false;
        while (left > 0) {
            const listed_drop move = here->events[here->event];
            const bool reached = here->event < here->event_count && move.index < here->end;
            const int steps = (reached ? move.index + 1 : here->end) - here->next;
            here->next += std::min(steps, left);
            left -= steps;
            if (left < 0 || (!reached && here == root)) break;
            if (!reached) {
                --here;
                continue;
            }
            ++here->event;
            frame& child = here[1];
            child.field.set(here->field, here->to_place, move.turns, move.left, move.depth);
            child.score = here->score;
            child.lines = here->lines;
            cleared_ = move.fills_row;
            if (cleared_) break;
            if (drops_.make(child.to_place, child.field, here[2].spawn) || drops_.size() > left) {
                list_events(*++here);
            } else {
                left -= drops_.size(); // most fields are such dead ends
            }
        }
        depth_ = static_cast<std::size_t>(here - root) + 1;
        if (!cleared_) unwind();
        return limit - std::max(left, 0);
    }

    void enter(frame& entered) noexcept {
        drops_.make(entered.to_place, entered.field, (&entered)[1].spawn);
        list_events(entered);
    }

    void list_events(frame& entered) const noexcept {
        int count = 0;
        drops_.for_each(true, [&](listed_drop move) { entered.events[count++] = move; });
        entered.next = entered.event = 0;
        entered.end = drops_.size();
        entered.event_count = count;
    }

    void unwind() noexcept {
        while (depth_ > 0 && frames_[depth_ - 1].next == frames_[depth_ - 1].end) --depth_;
    }

    [[nodiscard]] std::size_t pieces() const noexcept { return frames_.size() - 1; }

    [[nodiscard]] find describe(const frame& reached, int moves_before) const {
        find found{reached.score, reached.lines, static_cast<std::uint64_t>(moves_before)};
        for (const frame& each : std::span(frames_).first(depth_)) {
            found.where.push_back(each.next - 1);
            const location where = drops::location_of(each.to_place, each.events[each.event - 1]);
            found.script.push_back({static_cast<int>(where.orientation), where.center.x - Rules.spawn.x});
        }
        return found;
    }

    drops drops_;               // of the frame that was last entered
    std::vector<frame> frames_; // one for each piece, and one for the field after the last
    std::size_t depth_ = 0;     // how many frames are in use
    bool cleared_ = false;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
