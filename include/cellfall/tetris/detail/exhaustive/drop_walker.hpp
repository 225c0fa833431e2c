// One thread's depth-first walk through the tree of classic moves, which can pause and give work away.
#pragma once

#include <cellfall/tetris/detail/movegen/drop_table.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Aligned so that two threads' walkers never share a cache line.
template <const rules& Rules, backend Backend>
class alignas(64) drop_walker {
    using table = drop_table<Rules, Backend>;
    using board = typename table::board;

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
    drop_walker(const table& moves, std::span<const piece> queue) : table_(&moves), frames_(queue.size() + 1) {
        for (std::size_t depth = 0; depth < queue.size(); ++depth) {
            frames_[depth].to_place = queue[depth];
            frames_[depth].spawn = basic_field<Rules, Backend>::cells_of(Rules.spawn_of(queue[depth]));
        }
    }

    void start(const board& field) {
        frames_[0].field = field;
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
    struct frame {
        board field;
        board spawn; // the cells of the piece to place, where it appears
        piece to_place{};
        int score = 0;
        int lines = 0;
        int next = 0;
        int end = 0;
        typename table::move_list moves{};
    };

    /// The hot loop. It stops early after a move that fills a row, and leaves that field in the next frame.
    CELLFALL_KERNEL int walk_to_clear(int limit) noexcept {
        const board* const cells = table_->cells();
        frame* const root = frames_.data();
        const frame* const deepest = root + pieces() - 1;
        frame* here = root + depth_ - 1;
        int left = limit;
        bool full = false;
        while (left > 0 && !full) {
            if (here->next == here->end) {
                if (here == root) break;
                --here;
                continue;
            }
            frame& child = here[1];
            const board field = here->field;
            const std::uint32_t* const first = here->moves.begin() + here->next;
            const std::uint32_t* const last = first + std::min(here->end - here->next, left);
            const std::uint32_t* move = first;
            board after;
            bool goes_on = false;
            do {
                after = field | cells[*move++];
                full = after.has_full_row();
                goes_on = here != deepest && !after.intersects(child.spawn);
            } while (!full && !goes_on && move != last);
            here->next += static_cast<int>(move - first);
            left -= static_cast<int>(move - first);
            if (!full && !goes_on) continue;
            child.field = after;
            child.score = here->score;
            child.lines = here->lines;
            if (!full) enter(*++here);
        }
        depth_ = static_cast<std::size_t>(here - root) + 1;
        cleared_ = full;
        if (!full) unwind();
        return limit - left;
    }

    void enter(frame& entered) noexcept {
        entered.next = 0;
        entered.end = table_->list(entered.to_place, entered.field, entered.moves);
    }

    void unwind() noexcept {
        while (depth_ > 0 && frames_[depth_ - 1].next == frames_[depth_ - 1].end) --depth_;
    }

    [[nodiscard]] std::size_t pieces() const noexcept { return frames_.size() - 1; }

    [[nodiscard]] find describe(const frame& reached, int moves_before) const {
        find found{reached.score, reached.lines, static_cast<std::uint64_t>(moves_before)};
        for (const frame& each : std::span(frames_).first(depth_)) {
            found.where.push_back(each.next - 1);
            found.script.push_back(table::as_drop(each.moves[each.next - 1]));
        }
        return found;
    }

    const table* table_;
    std::vector<frame> frames_; // one for each piece, and one for the field after the last
    std::size_t depth_ = 0;     // how many frames are in use
    bool cleared_ = false;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
