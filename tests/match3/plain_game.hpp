// The plain model of a turn, cell by cell. It takes its start and its shuffles from the engine.
#pragma once

#include "plain_board.hpp"

#include <array>
#include <cstdlib>
#include <utility>

namespace plain {

class array_game {
public:
    array_board cells;
    random_generator random;
    int spawns_used = 0;
    std::int64_t score = 0;
    std::vector<std::int64_t> remaining;

    template <backend Backend>
    explicit array_game(const basic_game<Backend>& start)
        : cells(start.level(), start.board()), rules_(start.level()), colors_(start.colors()) {
        const auto& tally = match3::detail::game_access::engine_of(start).tally;
        random = tally.random;
        spawns_used = tally.spawns_used;
        remaining.assign(tally.remaining.begin(), tally.remaining.begin() + std::ssize(rules_.goals));
    }

    bool in_run(point at) { return run_through(at, right).size() >= 3 || run_through(at, up).size() >= 3; }

    bool is_legal(move played) {
        square& a = cells[played.from];
        square& b = cells[played.to];
        if (!a.piece || !b.piece || played.is_tap() != (rules_.mode == mode::tap)) return false;
        if (played.is_tap()) return fires_on_tap(played.to) || std::ssize(group_at(played.to)) >= rules_.min_group;
        if (!a.open() || !b.open()) return false;
        if ((a.special() && b.special()) || a.color() == no_color || b.color() == no_color) return true;
        std::swap(a.piece, b.piece);
        const bool matches = a.color() != b.color() && (in_run(played.from) || in_run(played.to));
        std::swap(a.piece, b.piece);
        return matches;
    }

    /// Each swap once, and each group once.
    int count_moves() {
        int count = 0;
        cell_set counted;
        for (const point at : cells.reading) {
            count += (is_legal({at, at + right}) ? 1 : 0) + (is_legal({at, at + up}) ? 1 : 0);
            if ((counted.test(at) && !fires_on_tap(at)) || !is_legal({at})) continue;
            ++count;
            for (const point member : fires_on_tap(at) ? points{} : group_at(at)) counted.set(member);
        }
        return count;
    }

    /// Returns the number of waves.
    int play(move played) {
        std::swap(cells[played.from].piece, cells[played.to].piece);
        played_ = {played.from, played.to};
        for (wave_ = 1; wave_ <= max_waves && strike(); ++wave_) {
            fire_specials();
            count_goals();
            clear();
            do {
                cells.fill([&] { return next_color(); });
            } while (collect());
            count_standing();
            played_.clear();
        }
        return wave_ - 1;
    }

private:
    points run_through(point at, point step) {
        const int color = cells[at].color();
        points run;
        if (color == no_color) return run;
        while (cells[at - step].color() == color) at = at - step;
        for (; cells[at].color() == color; at = at + step) run.push_back(at);
        return run;
    }

    points group_at(point at) {
        if (cells[at].color() == no_color) return {};
        points group{at};
        for (std::size_t i = 0; i < group.size(); ++i) {
            for (const point step : {left, right, down, up}) {
                const point next = group[i] + step;
                if (cells[next].color() == cells[at].color() && !has(group, next)) group.push_back(next);
            }
        }
        return group;
    }

    bool fires_on_tap(point at) { return cells[at].special() && cells[at].ice == 0; }
    [[nodiscard]] int height_of(point at) const { return -(at.x * cells.below.x + at.y * cells.below.y); }
    [[nodiscard]] int column_of(point at) const { return at.x * cells.beside.x + at.y * cells.beside.y; }

    /// Marks what the move, or the board as it lies, sets off. Returns whether there is anything.
    bool strike() {
        for (const point at : cells.reading) cells[at].matched = cells[at].blasted = false;
        runs_.clear();
        births_.clear();
        lit_.clear();
        if (rules_.mode == mode::swap) {
            match_runs();
            if (!played_.empty()) fire_pair(played_[0], played_[1]);
        } else if (!played_.empty()) {
            tap(played_[0]);
        }
        return cells.sum([](const square& each) { return each.matched || each.blasted; }) > 0;
    }

    void list_runs(const points& among, std::size_t least) {
        for (const point at : among) {
            for (const point step : {right, up}) {
                if (cells[at - step].color() == cells[at].color()) continue;
                const points run = run_through(at, step);
                if (run.size() >= least) runs_.push_back(run);
            }
        }
    }

    void match_runs() {
        list_runs(cells.reading, 3);
        std::erase_if(runs_, [&](const points& run) {
            return std::ranges::all_of(run, [&](point at) { return cells[at].spent; });
        });
        for (std::vector<points> rest = runs_; !rest.empty();) {
            points match{rest[0][0]};
            points crossings;
            points longest;
            const auto touches = [&](const points& run) { return std::ranges::find_first_of(run, match) != run.end(); };
            for (auto run = rest.begin(); run != rest.end(); run = std::ranges::find_if(rest, touches)) {
                if (longest.empty()) match.clear();
                for (const point at : *run) (has(match, at) ? crossings : match).push_back(at);
                if (run->size() > longest.size()) longest = *run;
                rest.erase(run);
            }
            item_kind makes = item_kind::plain;
            if (longest.size() == 4) makes = longest[0].y == longest[1].y ? item_kind::column : item_kind::row;
            if (!crossings.empty()) makes = item_kind::bomb;
            if (longest.size() >= 5) makes = item_kind::color_bomb;
            add_match(match, makes, crossings);
        }
    }

    void tap(point at) {
        if (fires_on_tap(at)) {
            cells[at].blasted = true;
            return;
        }
        const points group = group_at(at);
        list_runs(group, 2);
        const int wide = std::ranges::max(group, {}, &point::x).x - std::ranges::min(group, {}, &point::x).x;
        const int tall = std::ranges::max(group, {}, &point::y).y - std::ranges::min(group, {}, &point::y).y;
        const bool lies_flat = wide == tall ? cells.below.x == 0 : wide > tall;
        item_kind makes = item_kind::plain;
        if (group.size() >= 5) makes = lies_flat ? item_kind::column : item_kind::row;
        if (group.size() >= 7) makes = group.size() >= 9 ? item_kind::color_bomb : item_kind::bomb;
        add_match(group, makes, {});
    }

    void add_match(points match, item_kind makes, const points& crossings) {
        for (const point at : match) cells[at].matched = true;
        std::erase_if(match, [&](point at) { return !cells[at].cleared(); });
        if (!rules_.specials || makes == item_kind::plain || match.empty()) return;
        const point birth = std::ranges::min(match, {}, [&](point at) {
            return std::array{has(played_, at) ? 0 : 1, has(crossings, at) ? 0 : 1, height_of(at), column_of(at)};
        });
        births_.emplace_back(birth, item{makes == item_kind::color_bomb ? no_color : cells[birth].color(), makes});
    }

    void blast(point center, int reach_x, int reach_y) {
        for (const point at : cells.reading) {
            if (!cells[at].hole && std::abs(at.x - center.x) <= reach_x && std::abs(at.y - center.y) <= reach_y)
                cells[at].blasted = true;
        }
    }

    void blast_color(int color, item_kind becomes = item_kind::plain) {
        for (const point at : cells.reading) {
            if (cells[at].color() != color) continue;
            cells[at].blasted = true;
            if (becomes != item_kind::plain && cells[at].cleared()) cells[at].piece->kind = becomes;
        }
    }

    void fire_pair(point from, point to) {
        const auto count = [&](item_kind kind) {
            return (cells[from].kind() == kind ? 1 : 0) + (cells[to].kind() == kind ? 1 : 0);
        };
        const int bombs = count(item_kind::bomb);
        if (count(item_kind::color_bomb) == 1) {
            if (cells[to].color() == no_color) std::swap(from, to);
            blast_color(cells[to].color(), cells[to].kind());
            cells[from].blasted = true;
            lit_ = {from};
            return;
        }
        if (count(item_kind::plain) > 0) return;
        lit_ = {from, to};
        if (count(item_kind::color_bomb) == 2) blast(to, max_side, max_side);
        blast(to, bombs == 2 ? 2 : max_side, bombs);
        blast(to, bombs, bombs == 2 ? 2 : max_side);
    }

    int commonest_color() {
        std::vector<int> counts(static_cast<std::size_t>(colors_));
        for (const point at : cells.reading) {
            const square& here = cells[at];
            if (here.color() != no_color && !here.matched && !here.blasted)
                ++counts[static_cast<std::size_t>(here.color())];
        }
        return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    }

    void fire_specials() {
        for (std::size_t next = lit_.size();; ++next) {
            for (const point at : cells.reading) {
                if (cells[at].special() && cells[at].cleared() && !has(lit_, at)) lit_.push_back(at);
            }
            if (next == lit_.size()) return;
            const point at = lit_[next];
            const item_kind kind = cells[at].kind();
            if (kind == item_kind::row) blast(at, max_side, 0);
            if (kind == item_kind::column) blast(at, 0, max_side);
            if (kind == item_kind::bomb) blast(at, 1, 1);
            if (kind == item_kind::color_bomb) blast_color(commonest_color());
        }
    }

    void advance(const std::function<std::int64_t(const goal&)>& progress) {
        for (std::size_t i = 0; i < remaining.size(); ++i)
            remaining[i] = std::max<std::int64_t>(remaining[i] - progress(rules_.goals[i]), 0);
    }

    void count_goals() {
        advance([&](const goal& wanted) -> std::int64_t {
            if (wanted.type == "run")
                return std::ranges::count_if(runs_,
                                             [&](const points& run) { return std::ssize(run) >= wanted.length; });
            if (wanted.type != "color") return 0;
            return cells.sum([&](const square& each) { return each.cleared() && each.color() == wanted.color; });
        });
    }

    void count_standing() {
        for (std::size_t i = 0; i < remaining.size(); ++i) {
            const goal& wanted = rules_.goals[i];
            if (wanted.type == "score") remaining[i] = std::max<std::int64_t>(wanted.count - score, 0);
            if (wanted.type == "ice") remaining[i] = cells.sum(&square::ice);
            if (wanted.type == "stone") remaining[i] = cells.sum(&square::stone);
            if (wanted.type == "jelly") remaining[i] = cells.sum(&square::jelly);
        }
    }

    void add_points(int items, int layers) {
        if (rules_.scoring == scoring::standard) score += (10 * items + 20 * layers) * wave_;
        if (rules_.scoring == scoring::samegame && items > 2) score += (items - 2) * (items - 2);
    }

    void clear() {
        const int items = cells.sum(&square::cleared);
        int layers = 0;
        const auto hit = [&](int& blocker, bool struck) {
            if (!struck || blocker == 0) return;
            --blocker;
            ++layers;
        };
        for (const point at : cells.reading) {
            square& here = cells[at];
            const bool goes = here.cleared();
            hit(here.jelly, goes);
            hit(here.ice, here.matched || here.blasted);
            hit(here.stone, here.blasted || cells[at + left].matched || cells[at + right].matched ||
                                cells[at + down].matched || cells[at + up].matched);
            if (goes) here.piece.reset();
            here.spent = here.piece && (here.spent || here.matched);
        }
        for (const auto& birth : births_) cells[birth.first].piece = birth.second;
        add_points(items, layers);
        const int left_over = cells.sum([](const square& each) { return each.piece.has_value(); });
        if (rules_.scoring == scoring::samegame && items > 0 && left_over == 0) score += 1000;
    }

    bool collect() {
        int collected = 0;
        for (const point at : cells.reading) {
            if (cells[at].exit && std::exchange(cells[at].collectible, false)) ++collected;
        }
        add_points(0, collected);
        advance([&](const goal& wanted) { return wanted.type == "collect" ? collected : 0; });
        return collected > 0;
    }

    int next_color() {
        if (spawns_used < std::ssize(rules_.spawns)) return rules_.spawns[static_cast<std::size_t>(spawns_used++)];
        if (rules_.weights.empty()) return random.below(colors_);
        std::vector<int> bag;
        for (int color = 0; const int weight : rules_.weights)
            bag.insert(bag.end(), static_cast<std::size_t>(weight), color++);
        return bag[static_cast<std::size_t>(random.below(static_cast<int>(bag.size())))];
    }

    level rules_;
    int colors_;
    int wave_ = 0;
    points played_; // during a move's first wave
    std::vector<points> runs_;
    std::vector<std::pair<point, item>> births_;
    points lit_; // the special items that have been triggered, in order
};

} // namespace plain
