// The bot's search: one pass of a beam through the known pieces, and then the mean over the pieces that may follow.
#pragma once

#include <cellfall/search/detail/beam_pass.hpp>
#include <cellfall/tetris/bot_options.hpp>
#include <cellfall/tetris/detail/beam/bot_pace.hpp>
#include <cellfall/tetris/detail/beam/placement_problem.hpp>

#include <algorithm>
#include <atomic>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <int Width, int Height, backend Backend>
class bot_engine {
    using problem = placement_problem<Width, Height, Backend>;
    using state = typename problem::state;
    using move = typename problem::move;
    using best_list = std::vector<std::optional<typename problem::ranked>>;

public:
    bot_engine(const problem& game, const bot_options& options, stack_evaluation<Width, Height, Backend> own)
        : pass_(game, options.threads), pace_(options.limit), own_(std::move(own)),
          ranked_(static_cast<std::size_t>(std::max(options.ranked_moves, 1))) {}

    /// It ranks the first moves at once, so that there is always an answer.
    void think_about(const typename problem::board& cells, const std::shared_ptr<const line_rules>& rules) {
        const state start{cells, rules->start};
        keep_lines_that_lead_to(start, *rules);
        start_ = start;
        known_depths_ = std::min(std::max(static_cast<int>(rules->queue.size()), 1), rules->depths());
        for (problem& each : pass_.problems()) each.pose(rules, own_);
        leaders_.clear();
        pace_.begin_move();
        pass_.begin(start_);
        finished_ = known_depths_ == 0;
        if (finished_) return;
        begin_depth();
        advance({.nodes = 1});
    }

    void advance(search::budget slice) {
        const search::detail::meter meter(slice, nodes());
        for (search::progress counted; !finished_ && !meter.spent(nodes());) {
            const std::uint64_t nodes_left =
                std::min(meter.left(nodes()).nodes, std::uint64_t{8192} * pass_.problems().size());
            const bool done = work_on_depth(nodes_left, meter);
            const search::progress used = meter.used(nodes());
            pace_.spend(used.nodes - counted.nodes, used.elapsed - counted.elapsed);
            counted = used;
            if (done && !finished_) begin_depth();
        }
    }

    [[nodiscard]] bool finished() const noexcept { return finished_; }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return pass_.nodes() + other_nodes_; }

    [[nodiscard]] std::vector<ranked_move> moves() const {
        std::vector<ranked_move> found;
        for (const leader& each : leaders_) {
            std::vector<placement> line = pass_.problem().script_of(start_, each.moves).script;
            found.push_back({line[0], each.rank, each.end.line.lost, std::move(line)});
        }
        return found;
    }

private:
    /// The best line so far of one first move.
    struct leader {
        state end;
        std::vector<move> moves;
        std::int64_t rank;
    };

    static constexpr std::size_t most_kept_lines = 64;

    [[nodiscard]] const line_rules& rules() const noexcept { return pass_.problem().rules(); }

    /// The last search's best lines go on, if they began with the move that was played and nothing else has changed.
    void keep_lines_that_lead_to(const state& start, const line_rules& next) {
        std::erase_if(kept_, [&](const std::vector<move>& line) {
            const state played = pass_.problem().apply(start_, line[0], 0);
            return line.size() < 2 || played.cells != start.cells || played.line.risen > 0 ||
                   played.line.spare != start.line.spare || !next.follows(rules(), static_cast<int>(line.size()) - 1);
        });
        for (std::vector<move>& line : kept_) line.erase(line.begin());
    }

    void add_kept_lines() {
        if (kept_.empty() || std::ssize(kept_[0]) != pass_.depth()) return;
        for (const std::vector<move>& line : kept_) {
            state now = start_;
            int depth = 0;
            for (; depth < pass_.depth() && pass_.problem().allows(now, line[static_cast<std::size_t>(depth)], depth);
                 ++depth)
                now = pass_.problem().apply(now, line[static_cast<std::size_t>(depth)], depth);
            if (depth == pass_.depth() && !now.line.lost) pass_.add(now, line);
        }
        kept_.clear();
    }

    void begin_depth() {
        const std::uint64_t placements = 5 * Width / 2;
        const std::uint64_t choices = start_.line.spare ? 2 : 1;
        const int stages = known_depths_ - pass_.depth();
        values_.clear();
        forecasting_ = stages == 0;
        if (forecasting_) return;
        const std::uint64_t next_choices = stages > 1 ? choices : choices - 1 + rules().bag.size();
        const int width = pace_.width(pass_.states().size() * choices * placements, stages, next_choices * placements);
        pass_.begin_depth(pass_.depth() == 0 ? std::max(width, static_cast<int>(ranked_)) : width);
    }

    /// Returns whether the depth is done. One that the move's time does not allow ends with what it has.
    bool work_on_depth(std::uint64_t nodes_left, const search::detail::meter& clock) {
        if (forecasting_) {
            if (!forecast_some(nodes_left) && !pace_.out_of_time()) return false;
            finish();
            return true;
        }
        if (!pass_.expand_some(nodes_left, clock) && !pace_.out_of_time()) return false;
        if (!pass_.select(clock, [](const state& /*made*/, std::size_t /*index*/) {})) return false;
        follow_leaders();
        return true;
    }

    void follow_leaders() {
        lead(
            pass_.ranks().size(), [&](std::size_t i) { return std::pair(i, pass_.ranks()[i]); },
            [&](leader& behind) { extend(behind, pass_.depth() - 1); });
        finished_ = leaders_.empty() || leaders_[0].end.line.lost;
        if (finished_) return kept_.clear();
        add_kept_lines();
    }

    /// A first move that has dropped out of the beam goes on by its best child, so that its value can be compared.
    void extend(leader& behind, int depth) {
        other_nodes_ += pass_.problems()[0].best_children(std::span(&behind.end, 1), depth, best_);
        const auto& child = *std::ranges::max_element(
            best_, {}, [](const auto& each) { return each ? std::optional(each->rank) : std::nullopt; });
        if (!child) {
            behind.end.line.lost = true;
            behind.rank -= problem::doomed;
            return;
        }
        behind.end = pass_.problem().apply(behind.end, child->made, depth);
        behind.moves.push_back(child->made);
        behind.rank = child->rank;
        pass_.add(behind.end, behind.moves);
    }

    /// Takes the new leaders from so many states. nth(i) is the index and the rank of the i-th best.
    template <std::invocable<std::size_t> Nth, std::invocable<leader&> CatchUp>
    void lead(std::size_t count, Nth nth, CatchUp catch_up) {
        std::vector<leader> earlier = std::exchange(leaders_, {});
        const auto is_new = [&](const state& end) {
            return std::ranges::none_of(leaders_, [&](const leader& each) { return each.end.first == end.first; });
        };
        for (std::size_t i = 0; i < count && leaders_.size() < ranked_; ++i) {
            const auto [index, rank] = nth(i);
            const state& end = pass_.states()[index];
            if (is_new(end)) leaders_.push_back({end, pass_.moves_to(index), rank});
        }
        for (leader& behind : earlier) {
            if (leaders_.size() == ranked_ || !is_new(behind.end)) continue;
            if (!behind.end.line.lost) catch_up(behind);
            leaders_.push_back(std::move(behind));
        }
        for (leader& each : leaders_) { // a later loss is the better one
            if (each.end.line.lost) each.rank = -problem::doomed + std::ssize(each.moves);
        }
        for (auto next = leaders_.begin(); next != leaders_.end(); ++next) // few, and all but sorted
            std::rotate(
                std::ranges::upper_bound(leaders_.begin(), next, next->rank, std::ranges::greater(), &leader::rank),
                next, next + 1);
    }

    /// A state is worth the mean, over the pieces of the bag, of the best that it can do with that piece or its spare.
    std::uint64_t forecast(problem& worker, std::span<const state> states, std::span<std::int64_t> values) const {
        best_list best;
        const std::uint64_t nodes = worker.best_children(states, known_depths_, best);
        const std::size_t kinds = best.size() / states.size();
        for (std::size_t i = 0; i < states.size(); ++i) {
            const auto rank_with = [&](std::optional<piece> played) {
                const auto child = played ? best[i * kinds + static_cast<std::size_t>(*played)] : std::nullopt;
                return child ? child->rank : -problem::doomed;
            };
            const std::optional<piece> spare = states[i].line.spare;
            std::int64_t sum = 0;
            for (const piece next : rules().bag)
                sum += std::max(rank_with(next), rank_with(spare) + rules().spare_worth(next));
            // Whatever comes next, this line is longer than one that has lost.
            values[i] =
                states[i].line.lost ? -problem::doomed : std::max(sum / std::ssize(rules().bag), -problem::doomed / 2);
        }
        return nodes;
    }

    /// Returns whether every state has its value.
    bool forecast_some(std::uint64_t nodes_left) {
        constexpr std::size_t chunk = 32;
        const std::size_t first = values_.size();
        const auto chunks = static_cast<std::size_t>(std::max<std::uint64_t>(nodes_left / 4096, 1));
        values_.resize(std::min(pass_.states().size(), first + chunks * chunk));
        std::atomic<std::uint64_t> nodes = 0;
        search::detail::share(
            pass_.pool(), (values_.size() - first + chunk - 1) / chunk, [&](std::size_t task, int worker) {
                const std::size_t begin = first + task * chunk;
                const std::size_t count = std::min(chunk, values_.size() - begin);
                nodes += forecast(pass_.problems()[static_cast<std::size_t>(worker)],
                                  pass_.states().subspan(begin, count), std::span(values_).subspan(begin, count));
            });
        other_nodes_ += nodes;
        return values_.size() == pass_.states().size();
    }

    void finish() {
        std::vector<std::size_t> order(values_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(-values_[i], i); });
        lead(
            order.size(), [&](std::size_t i) { return std::pair(order[i], values_[order[i]]); },
            [&](leader& behind) {
                other_nodes_ += forecast(pass_.problems()[0], std::span(&behind.end, 1), std::span(&behind.rank, 1));
            });
        order.resize(std::min({order.size(), order.size() / 4 + 1, most_kept_lines}));
        kept_.clear();
        for (const std::size_t i : order) kept_.push_back(pass_.moves_to(i));
        finished_ = true;
    }

    search::detail::beam_pass<problem> pass_;
    bot_pace pace_;
    stack_evaluation<Width, Height, Backend> own_;
    std::size_t ranked_;
    state start_{};
    int known_depths_ = 0;
    bool forecasting_ = false; // past those depths
    bool finished_ = true;
    std::uint64_t other_nodes_ = 0; // besides the beam's
    std::vector<leader> leaders_;
    std::vector<std::int64_t> values_;    // of the last depth's states, as far as they have been forecast
    std::vector<std::vector<move>> kept_; // all of one length
    best_list best_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
