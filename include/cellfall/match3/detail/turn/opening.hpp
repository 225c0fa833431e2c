// From a level to a game that is ready to play: its size class, its first fill, and its deal.
#pragma once

#include <cellfall/match3/detail/level/compile.hpp>
#include <cellfall/match3/detail/level/warnings.hpp>
#include <cellfall/match3/detail/turn/turn.hpp>

#include <algorithm>
#include <memory>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Lays the level out and fills it once, leaving its random colours open.
template <any_bitboard Grid>
CELLFALL_COLD void lay_out(const sized_level<Grid>& level, position<Grid>& position, counters& counters) {
    position = {};
    counters = {.random = counters.random, .luck = level.source.luck, .fill = level.fill};
    counters.memory.resize(level.memory_size);
    for (int i = 0; i < level.goals.size(); ++i) counters.remaining[i] = level.goals[i].count;
    const turn_context<Grid> context{level, position, counters, nullptr, true};
    load(context, level.layout);
    refill(context);
    counters.hits = {};
}

template <any_bitboard Grid>
CELLFALL_COLD std::shared_ptr<const compiled_level> with_masks(compiled_level& compiled,
                                                               const playfield<Grid>& /*size*/) {
    std::unique_ptr<sized_level<Grid>> level(new sized_level<Grid>(std::move(compiled)));
    if (level->own_fill(level->fill) == nullptr) lay_out(*level, level->opening, level->opening_counters);
    return std::shared_ptr<const compiled_level>(static_cast<compiled_level*>(level.release()));
}

/// Returns how many moves are legal: 0 if no deal has any, and -1 if that is so of a board with nothing to deal.
template <any_bitboard Grid>
CELLFALL_NOINLINE int deal_start(const turn_context<Grid>& context, legal_moves<Grid>& moves, std::uint64_t seed) {
    const sized_level<Grid>& level = context.level;
    moves.shuffles = 0;
    context.position = level.opening;
    context.counters = level.opening_counters;
    context.counters.random = random_generator(seed);
    if (level.own_fill(level.fill) != nullptr) lay_out(level, context.position, context.counters); // it may draw
    const Grid random = context.position.undecided;
    for (int deal = 0; deal < max_deals; ++deal) {
        if (const int count = decide_colors(context) ? find_moves(context, moves) : 0; count > 0) {
            count_standing(context);
            judge(level, context.counters);
            return count;
        }
        if (random.none()) return -1;
        write(context.position.colors, context.position.undecided = random, 0);
    }
    return 0;
}

template <backend Backend>
CELLFALL_COLD result<> engine<Backend>::compile(const match3::level& source, const extensions& own) {
    const std::unique_ptr<compiled_level> compiled(new compiled_level(source, own));
    if (result<> valid = compile_level(*compiled); !valid) return valid;
    using sizes = any_playfield<Backend>;
    const int depth = compiled->frame.depth();
    const int columns = compiled->frame.columns();
    if (depth > sizes::medium_grid::width || columns > sizes::medium_grid::height) {
        field.large_one.reset(new playfield<typename sizes::large_grid>());
    } else if (depth > sizes::small_grid::width || columns > sizes::small_grid::height) {
        field.medium_one.reset(new playfield<typename sizes::medium_grid>());
    }
    level = sizes::visit(field, [&](const auto& size) { return with_masks(*compiled, size); });
    return {};
}

CELLFALL_COLD inline error why_no_start(const compiled_level& level, bool anything_to_deal) {
    if (!anything_to_deal) return {"grid", "the board starts with no legal move"};
    const std::string wanted =
        level.taps() ? join("a group of ", level.source.min_group, " to tap") : "a legal move and no match";
    return {"grid", join("no start with ", wanted, " was found in ", max_deals, " tries")};
}

template <backend Backend>
result<> engine<Backend>::start(std::uint64_t seed) {
    move_count =
        change(*this, nullptr, [&](const auto& context, auto& moves) { return deal_start(context, moves, seed); });
    if (counters.bad_detector) return unknown_special_detected();
    if (move_count <= 0) return why_no_start(*level, move_count == 0);
    return {};
}

/// It fills an emptied copy, and the recorder then gives the items their real colours.
template <backend Backend>
CELLFALL_COLD void engine<Backend>::pour(observer& watcher) const {
    const board dealt = to_board();
    board emptied = dealt;
    for (const point cell : level->cells) emptied.lift(cell);
    watcher.on_begin(emptied);
    watcher.on_wave(0);
    engine rehearsal = *this;
    change(rehearsal, &watcher, [&](auto context, auto& /*moves*/) {
        context.starting = true;
        load(context, emptied);
        run_strategy(context);
    });
    watcher.on_poured(dealt);
}

/// A large board gets fewer seeds, since each failure takes longer.
template <backend Backend>
CELLFALL_COLD result<std::vector<error>> engine<Backend>::try_starts() {
    const int seeds = std::min(16, max_side * max_side / (size().x * size().y));
    int failures = 0;
    int first = 0;
    for (int seed = seeds - 1; seed >= 0; --seed) {
        const bool started = start(static_cast<std::uint64_t>(seed)).has_value();
        failures += started ? 0 : 1;
        first = started ? seed : first;
    }
    if (const result<> started = start(static_cast<std::uint64_t>(first)); !started) return started.error();
    if (failures == 0) return std::vector<error>();
    return std::vector<error>{{"grid", join(failures, " of the first ", seeds, " seeds give no start")}};
}

template <backend Backend>
CELLFALL_COLD result<std::vector<error>> engine<Backend>::warnings(const match3::level& source, const extensions& own) {
    engine game;
    if (const result<> valid = game.compile(source, own); !valid) return valid.error();
    result<std::vector<error>> about_seeds = game.try_starts();
    if (!about_seeds) return about_seeds;
    const cell_set matched =
        game.level->taps() ? cell_set() : change(game, nullptr, [](const auto& context, auto& /*moves*/) {
            return context.on_screen(find_runs(colors_of(context.position), {}).cells() | other_matches(context));
        });
    std::vector<error> all = warnings_about(*game.level, matched);
    if (game.counters.ending && all.empty()) all.push_back({"goals", "are all met before the first move"});
    all.insert(all.end(), about_seeds->begin(), about_seeds->end());
    return all;
}

template <backend Backend>
CELLFALL_COLD result<board> engine<Backend>::written_board(const match3::level& source, const extensions& own) {
    const std::unique_ptr<compiled_level> compiled(new compiled_level(source, own));
    mistakes found;
    compile_board(*compiled, found);
    if (found.any()) return found.outcome().error();
    return compiled->layout;
}

template <backend Backend>
CELLFALL_COLD result<rule_book> engine<Backend>::whole_book(const rule_book& rules) {
    mistakes found;
    rule_book whole = whole_book_of(rules, found);
    if (found.any()) return found.outcome().error();
    return whole;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
