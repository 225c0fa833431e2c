// Checks a whole book's specials, combos and effects, and compiles them.
#pragma once

#include <cellfall/match3/detail/level/compiled_level.hpp>
#include <cellfall/match3/detail/level/mistakes.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline constexpr std::array<std::string_view, first_own_kind> standard_kinds{"plain", "row", "column", "bomb",
                                                                             "color_bomb"};
/// 0 if the book has no such special.
CELLFALL_COLD inline int kind_named(const compiled_level& level, std::string_view key, std::string_view name,
                                    mistakes& found) {
    const int kind = trim(name).empty() ? -1 : index_of(level.layout.specials(), name);
    if (kind <= 0) found.add(key, join(quote(name), " is not one of the book's specials"));
    return std::max(kind, 0);
}

/// Calls visit(cell) for each `X`, counting y from the bottom. Returns the picture's size, or nothing if it is wrong.
template <std::invocable<point> Visit>
CELLFALL_COLD std::optional<point> read_picture(const grid& rows, int limit, mistakes& found, Visit visit) {
    const point size{rows.empty() ? 0 : size_of(trim(rows[0])), size_of(rows)};
    if (size.x == 0 || size.x > limit || size.y > limit) {
        found.add("", join("is ", size.x, " x ", size.y, ", and must be from 1 x 1 to ", limit, " x ", limit));
        return std::nullopt;
    }
    for (int y = 0; y < size.y; ++y) {
        const std::string_view row = trim(entry(rows, y));
        const mistakes::scope here(found, "row", y);
        if (const std::size_t wrong = row.find_first_not_of("Xx."); wrong != std::string_view::npos) {
            found.add("", join(quote_character(row, wrong), " is not a cell here: use X or ."));
            return std::nullopt;
        }
        if (!found.require(size_of(row) == size.x, "", "is not as long as the first")) return std::nullopt;
        for (int x = 0; const char c : row) {
            if (to_upper(c) == 'X') visit(point{x, size.y - 1 - y});
            ++x;
        }
    }
    return size;
}

/// Turns steps into the engine's own. Make one for each effect.
class effect_compiler {
public:
    effect_compiler(compiled_level& level, mistakes& found) noexcept : level_(level), found_(found) {}

    /// `has_item` is whether there is one that `again` could arm.
    CELLFALL_COLD compiled_effect compile(std::string_view key, const std::vector<effect_step>& steps, bool has_item,
                                          int depth = 1) {
        compiled_effect made;
        if (!steps.empty() && depth > max_depth)
            found_.add(key, join("steps are nested deeper than the limit of ", max_depth));
        bool may_arm = has_item;
        for (int i = 0; i < size_of(steps) && !found_.any(); ++i) {
            const effect_step& step = entry(steps, i);
            const mistakes::scope here(found_, join(key, ", step"), i);
            if (++steps_ > max_steps) found_.add("", join("an effect has at most ", max_steps, " steps"));
            if (!step.again.empty() && !std::exchange(may_arm, false))
                found_.add("again", has_item ? "an effect has only one" : "there is no item here to arm");
            check_keys(step);
            made.push_back(compile(step, depth));
        }
        return made;
    }

private:
    using kind = compiled_step::kind;
    static constexpr int max_steps = 64;
    static constexpr int max_depth = 8;
    static constexpr int widest = 2 * max_side - 1;

    CELLFALL_COLD void check_keys(const effect_step& step) {
        int given = 0;
        for (const bool set :
             {step.rows.has_value(), step.columns.has_value(), !step.area.empty(), step.color.has_value(), step.board,
              step.seek.has_value(), !step.again.empty(), !step.custom.empty()})
            given += set ? 1 : 0;
        found_.require(
            given == 1, "",
            "needs exactly one of rows, columns, area, color, board, seek, again and custom, and not an empty one");
        found_.require(step.color || !step.beside, "beside", "goes with color");
        found_.require(step.color || step.into.empty(), "into", "goes with color");
        found_.require(step.seek || step.then.empty(), "then", "goes with seek");
    }

    CELLFALL_COLD compiled_step compile(const effect_step& step, int depth) {
        compiled_step made;
        if (step.rows || step.columns) {
            const std::string_view key = step.rows ? "rows" : "columns";
            const int lines = step.rows ? *step.rows : *step.columns;
            if (found_.in_range(key, lines, 1, widest))
                found_.require(lines % 2 == 1, key, "must be odd, so as to have a centre");
            made.does = step.rows.has_value() != level_.frame.sideways() ? kind::rows : kind::columns;
            made.number = lines / 2;
        } else if (step.color) {
            compile_color(step, made);
        } else if (step.seek) {
            found_.in_range("seek", *step.seek, 1, max_side * max_side);
            made.does = kind::seek;
            made.number = *step.seek;
            made.then = compile("then", step.then, false, depth + 1);
        } else if (!step.again.empty()) {
            heap_list<compiled_effect>& agains = level_.book.agains;
            agains.emplace_back();
            found_.at_most("again", agains.size(), (1 << again_bits) - 1);
            made.does = kind::again;
            made.number = size_of(agains);
            compiled_effect later = compile("again", step.again, true, depth + 1);
            entry(agains, made.number - 1) = std::move(later);
        } else if (!step.custom.empty()) {
            made.does = kind::custom;
            made.number = index_of(level_.known.effects, step.custom);
            if (made.number < 0) found_.add("custom", not_one_of(step.custom, level_.known.effects));
        } else if (step.board) {
            made.area.push_back({{-max_side, -max_side}, {max_side, max_side}});
        } else {
            compile_area(step.area, made.area);
        }
        return made;
    }

    CELLFALL_COLD void compile_color(const effect_step& step, compiled_step& made) {
        found_.in_range("color", *step.color, step_color::commonest);
        found_.at_most("into", step.into.size(), max_steps);
        made.does = kind::color;
        made.color = *step.color;
        made.beside = step.beside;
        for (const std::string& name : step.into)
            made.into.push_back(same_letters(trim(name), "partner") ? 0 : kind_named(level_, "into", name, found_));
    }

    /// A box for each stretch of a row, joined to the one above it if that is just as wide.
    CELLFALL_COLD void compile_area(const grid& picture, heap_list<box>& boxes) {
        const mistakes::scope here(found_, "area");
        heap_list<box> stretches;
        const auto size = read_picture(picture, widest, found_, [&](point at) {
            if (stretches.empty() || stretches.back().most + right != at) stretches.push_back({at, at});
            stretches.back().most = at;
        });
        if (!size ||
            !found_.require(size->x % 2 == 1 && size->y % 2 == 1, "", "must have odd sides, so as to have a centre"))
            return;
        for (const box& next : stretches) {
            if (!boxes.empty() && boxes.back().least + down == next.least && boxes.back().most.x == next.most.x) {
                boxes.back().least = next.least;
            } else {
                boxes.push_back(next);
            }
        }
        const point center{size->x / 2, size->y / 2};
        for (box& each : boxes) each = level_.frame.box_to_frame(each.least - center, each.most - center);
    }

    compiled_level& level_;
    mistakes& found_;
    int steps_ = 0;
};

CELLFALL_COLD inline void compile_picture(compiled_level& level, recipe made, const grid& rows, mistakes& found) {
    constexpr int largest = 9;
    cell_set picture;
    if (!read_picture(rows, largest, found, [&](point at) { picture.set(at); })) return;
    made.size = picture.count();
    if (!found.require(made.size >= 3, "", "needs at least three X's")) return;
    const bool loose = links<cell_set>::among(picture).runs().cells() != picture;
    for (const shape& each : orientations_of(picture)) {
        if (loose && each.extent.x > matching_shapes::max_extent)
            found.add("", "is a match by itself, so it must fit in 5 x 5");
        if (found.any() || level.taps()) continue;
        if (loose) level.book.loose.add(each);
        made.picture = each;
        if (meets(made.when, each.extent, level.frame)) level.book.recipes.push_back(made);
    }
}

CELLFALL_COLD inline void compile_special(compiled_level& level, const special_traits& special, mistakes& found) {
    compiled_book& book = level.book;
    const int kind = index_of(level.layout.specials(), special.name);
    compiled_special& made = entry(book.specials, kind);
    made = {special.colored, special.matches.value_or(special.colored), special.timer.value_or(0), special.points};
    found.require(made.colored || !made.matches, "matches", "only an item with a colour can match");
    found.in_range("timer", special.timer.value_or(1), 1, max_timer);
    found.in_range("points", special.points, 0, max_points);
    found.in_range("when", special.when, made_when::random);
    found.in_range("group", special.group.value_or(1), 1, max_side * max_side);
    found.at_most("made_by", special.made_by.size(), 32);
    made.effect = effect_compiler(level, found).compile("effect", special.effect, true);

    const recipe way{special.group.value_or(0), size_of(book.listed_kinds), special.when};
    book.listed_kinds.push_back(kind);
    if (special.group && level.taps()) book.recipes.push_back(way);
    for (int i = 0; i < size_of(special.made_by) && !found.any(); ++i) {
        const mistakes::scope here(found, "made_by, picture", i);
        compile_picture(level, way, entry(special.made_by, i), found);
    }

    const auto mark = [&](unsigned& set, bool member) { set |= member ? 1U << kind : 0; };
    mark(book.without_effect, made.effect.empty());
    mark(book.fired_by_tap, special.fires_on.tap && !made.effect.empty());
    mark(book.fired_by_swap, special.fires_on.swap && !made.effect.empty());
    mark(book.scoring, made.points != 0);
    for (const compiled_step& step : made.effect) mark(book.arming, step.does == compiled_step::kind::again);
}

CELLFALL_COLD inline void compile_combos(compiled_level& level, const std::vector<special_combo>& combos,
                                         mistakes& found) {
    compiled_book& book = level.book;
    for (auto& row : book.combo_of) {
        for (std::uint16_t& first : row) first = static_cast<std::uint16_t>(combos.size());
    }
    for (int i = 0; i < size_of(combos) && !found.any(); ++i) {
        const special_combo& combo = entry(combos, i);
        const mistakes::scope here(found, "combos, combo", i);
        found.require(!combo.own.empty() && !combo.partner.empty(), "of", "needs a special on each side");
        found.require(!combo.effect.empty(), "effect", "is missing or empty");
        compiled_combo& made = book.combos.emplace_back();
        made.effect = effect_compiler(level, found).compile("effect", combo.effect, true);
        for (const compiled_step& step : made.effect) made.converts = made.converts || !step.into.empty();
        for (const std::string& own : combo.own) {
            for (const std::string& partner : combo.partner) {
                std::uint16_t& first =
                    book.combo_of[kind_named(level, "of", own, found)][kind_named(level, "of", partner, found)];
                first = std::min(first, static_cast<std::uint16_t>(i));
            }
        }
    }
}

/// Puts the largest first, and works out what the commonest matches make.
CELLFALL_COLD inline void rank_recipes(compiled_book& book) {
    heap_list<recipe> ranked;
    for (int size = max_side * max_side; size > 0; --size) {
        for (const recipe& each : book.recipes) {
            if (each.size == size) ranked.push_back(each);
        }
    }
    book.recipes = std::move(ranked);
    int tall = book.surest_group;
    int wide = book.surest_group;
    for (const recipe& each : book.recipes) {
        book.smallest_recipe = each.size;
        if (each.when != made_when::wide) tall = each.size;
        if (each.when != made_when::tall) wide = each.size;
    }
    book.surest_group = std::max(tall, wide);
    for (int place = 0; place < 9; ++place) { // where two runs of three cross
        fixed_array<std::uint64_t, 3> columns{};
        for (int y = 0; y < 3; ++y) columns[y] = y == place / 3 ? 7 : 1U << place % 3;
        if (recipes_within(book, columns.begin(), 3, 5) == 0) book.every_crossing_makes = false;
    }
    for (int length = 3; length <= max_side; ++length) {
        for (const point run : {point{1, length}, point{length, 1}}) {
            book.made_by_run[run.y == 1 ? 1 : 0][length] = book.best_recipes(length, [&](const recipe& each) {
                return each.picture.extent.x <= run.x && each.picture.extent.y <= run.y;
            });
        }
    }
}

CELLFALL_COLD inline void compile_book(compiled_level& level, const rule_book& rules, mistakes& found) {
    compiled_book& book = level.book;
    book.specials.resize(level.layout.specials().size());
    for (const special_traits& special : rules.specials) {
        const mistakes::scope here(found, "specials", special.name);
        compile_special(level, special, found);
    }
    compile_combos(level, rules.combos, found);
    if (!level.source.specials) book.recipes.clear();
    rank_recipes(book);
    book.touch_combos = rules.touch_combos.value_or(false);
    book.item_points = rules.points.item.value_or(10);
    book.layer_points = rules.points.layer.value_or(20);
    found.in_range("points, item", book.item_points, 0, max_points);
    found.in_range("points, layer", book.layer_points, 0, max_points);
    if (rules.finale && !rules.finale->empty()) book.finale = kind_named(level, "finale", *rules.finale, found);
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
