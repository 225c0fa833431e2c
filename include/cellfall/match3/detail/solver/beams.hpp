// Chooses the beam search that suits a game.
#pragma once

#include <cellfall/match3/detail/solver/game_problem.hpp>
#include <cellfall/match3/detail/solver/line_search.hpp>
#include <cellfall/match3/detail/solver/samegame_problem.hpp>
#include <cellfall/search/beam.hpp>

#include <algorithm>
#include <memory>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

template <search::beam_problem Problem, backend Backend>
class line_beam final : public line_search<engine<Backend>> {
public:
    line_beam(const engine<Backend>& start, const Problem& problem, const typename Problem::state& first,
              search::beam_options options, int max_width)
        : start_(start), beam_(problem, first, within(max_width, options)) {}

    void advance(search::budget limit) override { beam_.advance(limit); }
    [[nodiscard]] bool finished() const noexcept override { return beam_.finished(); }
    [[nodiscard]] std::uint64_t nodes() const noexcept override { return beam_.nodes(); }
    [[nodiscard]] int width() const noexcept override { return beam_.width(); }

    std::vector<move> best_line(engine<Backend>& end) const override {
        std::vector<move> line;
        if constexpr (std::same_as<Problem, game_problem<Backend>>) {
            for (const auto step : beam_.best_moves()) line.push_back(Problem::unpacked(step));
            end = beam_.best_state();
        } else {
            end = start_;
            for (const auto step : beam_.best_moves()) {
                line.push_back({end.level->frame.to_level(Problem::cell_of(step))});
                static_cast<void>(end.play(line.back(), nullptr));
            }
        }
        return line;
    }

private:
    static search::beam_options within(int max_width, search::beam_options options) noexcept {
        options.max_width = std::min(options.max_width, max_width);
        if (options.width) options.width = std::min(*options.width, max_width);
        return options;
    }

    engine<Backend> start_;
    search::beam_search<Problem> beam_;
};

/// Whether the items' colours are all that matters, and the score all that is asked for.
template <backend Backend>
bool is_samegame(const engine<Backend>& start, int max_moves) {
    const level& rules = start.source();
    if (rules.mode != mode::tap || rules.scoring != scoring::samegame || start.counters.fill != fills::collapse)
        return false;
    if (rules.specials || rules.min_group != 2 || !rules.goals.empty() || !rules.blockers.empty()) return false;
    if (!rules.walls.empty() || !rules.belts.empty() || !start.ready()) return false;
    return inspect(start, [&](const auto& level, const auto& field) {
        return level.area.count() == start.size().x * start.size().y && field.position.present == 0 &&
               field.position.specials().none() &&
               start.moves_left().value_or(max_moves) >= field.position.items.count() / 2;
    });
}

template <any_bitboard Grid, backend Backend>
std::unique_ptr<line_search<engine<Backend>>> search_samegame(const engine<Backend>& start,
                                                              const search::beam_options& options, int max_width) {
    using problem = samegame_problem<Grid>;
    const board cells = start.to_board();
    typename problem::state first;
    for (const point at : cells.area()) {
        if (cells[at].item) first.add(start.level->frame.to_frame(at), cells[at].item->color);
    }
    return std::make_unique<line_beam<problem, Backend>>(start, problem(first), first, options, max_width);
}

template <backend Backend>
std::unique_ptr<line_search<engine<Backend>>> search_lines(const engine<Backend>& start,
                                                           const search::beam_options& options, int max_moves) {
    using sizes = any_playfield<Backend>;
    if (is_samegame(start, max_moves)) {
        return start.field.large_one ? search_samegame<typename sizes::large_grid>(start, options, 1 << 17)
                                     : search_samegame<typename sizes::medium_grid>(start, options, 1 << 18);
    }
    const int small_or_medium = start.field.medium_one ? 1 << 14 : 1 << 15;
    return std::make_unique<line_beam<game_problem<Backend>, Backend>>(
        start, game_problem<Backend>(start, max_moves), start, options,
        start.field.large_one ? 1 << 13 : small_or_medium);
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
