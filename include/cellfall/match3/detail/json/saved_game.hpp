// The keys of a saved game, and its board as grids. Whether what they say makes sense is for the engine to judge.
#pragma once

#include <cellfall/match3/detail/json/level.hpp>
#include <cellfall/match3/detail/level/read_grids.hpp>
#include <cellfall/match3/detail/state/snapshot.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json {

inline constexpr std::array<std::string_view, 5> phase_names{"resting", "cascading", "winding_up", "conveying",
                                                             "finale"};

/// The letters of `kinds`, by `item_kind`, whatever letters the book gives those kinds.
inline constexpr std::string_view kind_letters = ".-|B*";

/// A special of which `kinds` cannot say all.
struct saved_special {
    point cell;
    std::string name{};
    int timer = 0;
    bool fresh = false;
    int again = 0;

    friend bool operator==(const saved_special&, const saved_special&) = default;
};

/// It names its source because a JSON tool may change the order of a level's `sources`.
struct saved_drop {
    char source = 0;
    drop_count count{};

    friend bool operator==(const saved_drop&, const saved_drop&) = default;
};

struct saved_game {
    level source;
    std::optional<std::string> extra; // apart from the level, so that it stays as it is even if it is not JSON
    grid colors;
    grid kinds;
    std::vector<saved_special> specials;
    std::vector<blocker_grid> layers;
    std::vector<saved_drop> drops;
    snapshot rest; // but for its `cells`, `fresh`, `armed` and `drops`, which the members above hold
};

template <>
struct form<game_state> : choice_form<game_state, state_names> {};
template <>
struct form<game_ending> : choice_form<game_ending, ending_names> {};
template <>
struct form<phase> : choice_form<phase, phase_names> {};

/// It is in quotes because many JSON tools round numbers above 2^53.
template <>
struct form<random_generator> {
    static result<> read(input in, random_generator& random) {
        const auto state = parse_number<std::uint64_t>(in.value.is_string() ? in.value.get<std::string>() : "");
        if (!state) return in.is_not("a 64-bit number in quotes");
        random = random_generator(*state);
        return {};
    }
    static std::string write(output /*out*/, const random_generator& random) {
        return string_text(join(random.state()));
    }
};

template <key_visitor Keys>
void describe(Keys& key, described<Keys, saved_special>& special) {
    key("cell", special.cell, {.required = true});
    key("name", special.name, {.required = true});
    key("timer", special.timer);
    key("fresh", special.fresh);
    key("again", special.again);
}

template <key_visitor Keys>
void describe(Keys& key, described<Keys, saved_drop>& drop) {
    key("source", drop.source, {.required = true});
    key("total", drop.count.total, {.required = true});
    key("last_move", drop.count.last_move, {.required = true});
}

template <key_visitor Keys>
void describe(Keys& key, described<Keys, saved_memory>& memory) {
    key("fill", memory.fill);
    key("blockers", memory.blockers);
    key("goals", memory.goals);
}

template <key_visitor Keys>
void describe(Keys& key, described<Keys, saved_game>& saved) {
    described<Keys, counters>& counts = saved.rest.counters;
    key.format(1, true);
    key("level", saved.source, {.required = true});
    key("extra", saved.extra);
    key("colors", saved.colors, {.required = true});
    key("kinds", saved.kinds, {.required = true});
    key("specials", saved.specials, {.since = 2});
    key("layers", saved.layers, {.required = true});
    key("spent", saved.rest.spent, {.required = true});
    key("random", counts.random, {.required = true});
    key("score", counts.score, {.required = true});
    key("moves_made", counts.moves_made, {.required = true});
    key("extra_moves", counts.extra_moves, {.required = true});
    key("spawns_used", counts.spawns_used, {.required = true});
    key("drops", saved.drops, {.since = 2});
    key("luck", counts.luck, {.fallback = saved.source.luck, .since = 2});
    key("fill", saved.rest.fill, {.required = true});
    key("state", counts.state, {.required = true});
    key("ending", counts.ending, {.since = 2});
    key("phase", counts.phase, {.required = true});
    key("wave", counts.wave, {.required = true});
    key("pending", counts.pending);
    key("hits", saved.rest.hits, {.required = true});
    key("remaining", saved.rest.remaining, {.required = true});
    key("memory", saved.rest.memory, {.required = true});
}

template <std::invocable<const cell&> Letter>
grid grid_of(const board& cells, Letter letter) {
    const std::string text = write_grid(cells.width(), cells.height(), '/',
                                        [&](point at) { return cells[at].hole ? '#' : letter(cells[at]); });
    const std::vector<std::string_view> rows = split(text, "/");
    return {rows.begin(), rows.end()};
}

inline void store_grids(const board& cells, saved_game& saved) {
    const auto digit = [](int value) { return static_cast<char>('0' + value); };
    saved.colors = grid_of(cells, [&](const cell& here) {
        if (!here.item) return '_';
        return here.item->color == no_color ? '*' : digit(here.item->color);
    });
    saved.kinds = grid_of(cells, [](const cell& here) {
        const item_kind kind = here.item.value_or(item{}).kind;
        return kind <= item_kind::color_bomb ? kind_letters[static_cast<std::size_t>(kind)] : '.';
    });
    for (int i = 0; i < std::ssize(cells.blockers()); ++i) {
        const auto which = static_cast<blocker_id>(i);
        if (cells.with_blocker(which).none()) continue;
        const auto layers = [&](const cell& here) { return here.layers[i] == 0 ? '.' : digit(here.layers[i]); };
        saved.layers.push_back({cells.traits(which).name, grid_of(cells, layers)});
    }
}

inline std::vector<saved_special> specials_of(const snapshot& state) {
    std::vector<saved_special> specials;
    for (const point at : state.cells.area()) {
        const item here = state.cells[at].item.value_or(item{});
        saved_special special{.cell = at, .timer = here.timer, .fresh = std::ranges::count(state.fresh, at) > 0};
        if (const auto armed = std::ranges::find(state.armed, at, &armed_item::cell); armed != state.armed.end())
            special.again = armed->again;
        if (here.kind <= item_kind::color_bomb && special == saved_special{at}) continue;
        special.name = state.cells.special(here.kind).name;
        specials.push_back(std::move(special));
    }
    return specials;
}

/// Leaves out whatever follows from the rest, so that a game needs a new key only for something new.
inline saved_game to_saved(const level& source, snapshot state) {
    saved_game saved{source, {}, {}, {}, specials_of(state), {}, {}, std::move(state)};
    if (!source.extra.empty()) saved.extra = std::exchange(saved.source.extra, {});
    store_grids(saved.rest.cells, saved);
    for (const item_source& each : source.sources) {
        for (std::size_t i = 0; i < each.drops.size(); ++i)
            saved.drops.push_back({each.letter, saved.rest.drops[saved.drops.size()]});
    }
    std::optional<game_ending>& ending = saved.rest.counters.ending;
    if (ending != game_ending::timer && ending != game_ending::stopped) ending.reset();
    for (auto* const lists : {&saved.rest.memory.blockers, &saved.rest.memory.goals}) {
        if (std::ranges::all_of(*lists, std::ranges::empty)) lists->clear();
    }
    return saved;
}

inline result<> lay_saved_grids(const saved_game& saved, board& cells) {
    if (saved.colors.empty()) return error{"colors", "has no rows"};
    result<> read = read_cells(cells, "colors", saved.colors, "01234567*_#", [&](point at, char c) -> const char* {
        cells[at] = {.hole = c == '#'};
        if (is_digit(c) || c == '*') cells[at].item = item{c == '*' ? no_color : c - '0'};
        return nullptr;
    });
    if (!read) return read;
    read = read_cells(cells, "kinds", saved.kinds, ".-|B*#", [&](point at, char c) -> const char* {
        if (c == '.' || c == '#') return nullptr;
        if (!cells[at].item) return "there is no item here";
        cells[at].item->kind = static_cast<item_kind>(kind_letters.find(c));
        return nullptr;
    });
    if (!read) return read;
    for (const blocker_grid& each : saved.layers) {
        const auto which = cells.find_blocker(each.name);
        if (!which) return error{"layers", not_one_of(each.name, cells.blockers())};
        read = read_cells(cells, each.name, each.layers, "0123456789.#", [&](point at, char c) -> const char* {
            cells[at].set_layers(*which, is_digit(c) ? c - '0' : 0);
            return nullptr;
        });
        if (!read) return read.error().within("layers");
    }
    return {};
}

inline result<> lay_saved_special(const saved_special& special, snapshot& state) {
    if (!state.cells.in_bounds(special.cell) || !state.cells[special.cell].item)
        return error{"cell", join("there is no item at ", special.cell)};
    item& here = *state.cells[special.cell].item;
    const auto kind = state.cells.find_special(special.name);
    if (kind.value_or(item_kind::plain) == item_kind::plain)
        return error{"name", join(quote(special.name), " is not one of the book's specials")};
    if (here.kind != item_kind::plain && here.kind != kind) return error{"name", "is not the one that `kinds` has"};
    if (result<> fits = check_range("timer", special.timer, 0, std::numeric_limits<std::uint8_t>::max()); !fits)
        return fits;
    here.kind = *kind;
    here.timer = static_cast<std::uint8_t>(special.timer);
    if (special.fresh) state.fresh.push_back(special.cell);
    if (special.again != 0) state.armed.push_back({special.cell, special.again});
    return {};
}

inline result<> order_drops(const saved_game& saved, std::vector<drop_count>& counts) {
    for (const item_source& source : saved.source.sources) {
        const std::size_t first = counts.size();
        for (const saved_drop& each : saved.drops) {
            if (to_upper(each.source) == to_upper(source.letter)) counts.push_back(each.count);
        }
        if (counts.size() - first != source.drops.size())
            return error{"drops", join("must have an entry for each drop of the source ", quote(source.letter))};
    }
    if (counts.size() != saved.drops.size()) return error{"drops", "names a source that the level does not have"};
    return {};
}

/// `layout` is any board of the saved game's level.
inline result<snapshot> to_snapshot(const saved_game& saved, const board& layout) {
    snapshot state = saved.rest;
    state.cells = layout;
    if (const result<> laid = lay_saved_grids(saved, state.cells); !laid) return laid.error();
    if (const result<> ordered = order_drops(saved, state.drops); !ordered) return ordered.error();
    cell_set listed;
    for (const saved_special& each : saved.specials) {
        result<> laid = lay_saved_special(each, state);
        if (laid && listed.test(each.cell)) laid = error{"cell", join(each.cell, " is given twice")};
        if (!laid) return laid.error().within(join("specials, entry ", listed.count() + 1));
        listed.set(each.cell);
    }
    return state;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json
