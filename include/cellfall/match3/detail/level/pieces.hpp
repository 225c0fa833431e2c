// Numbers a level's specials and blockers, and checks and compiles the blockers.
#pragma once

#include <cellfall/match3/detail/level/compile_book.hpp>
#include <cellfall/match3/detail/level/whole_book.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline constexpr std::array<std::string_view, first_own_blocker> built_in_blockers{"ice", "stone", "jelly",
                                                                                   "collectible"};

CELLFALL_COLD inline void check_names(const rule_book& book, mistakes& found) {
    heap_list<std::string_view> taken;
    const auto claim = [&](std::string_view list, std::string_view name) {
        const mistakes::scope here(found, list, name);
        found.require(!name.empty() && name == trim(name), "name", "is empty, or has a space at an end");
        found.require(!same_letters(name, "plain") && !same_letters(name, "partner"), "name",
                      "has a meaning of its own");
        found.require(index_of(taken, name) < 0, "name", "another special or blocker has it");
        taken.push_back(name);
    };
    for (const blocker_traits& each : book.blockers) claim("blockers", each.name);
    for (const std::string_view name : built_in_blockers) taken.push_back(name);
    for (const special_traits& each : book.specials) claim("specials", each.name);
}

/// By kind.
CELLFALL_COLD inline std::vector<special_traits> number_specials(const rule_book& book, mistakes& found) {
    constexpr std::string_view letters = "ABDEFGHIJKLMNOPQRSTUVWXYZ-|*+@$%&";
    heap_list<special_traits> all;
    all.push_back({std::string(standard_kinds[0])});
    for (int kind = 1; kind < first_own_kind; ++kind) {
        const int listed = index_of(book.specials, entry(standard_kinds, kind));
        listed >= 0 ? all.push_back(entry(book.specials, listed)) : all.emplace_back();
    }
    for (const special_traits& each : book.specials) {
        if (index_of(standard_kinds, each.name) <= 0) all.push_back(each);
        if (each.letter == 0) continue;
        const mistakes::scope here(found, "specials", each.name);
        const char letter = to_upper(each.letter);
        if (letters.find(letter) == std::string_view::npos)
            found.add("letter", join(quote(each.letter), " is not one of ", letters));
        for (const special_traits* earlier = book.specials.data(); earlier != &each && !found.any(); ++earlier) {
            if (to_upper(earlier->letter) == letter)
                found.add("letter", join(quote(earlier->name), " has ", quote(each.letter), " too"));
        }
    }
    found.at_most("specials, besides the standard four", all.size() - first_own_kind, max_own_specials);
    return all.to_vector();
}

CELLFALL_COLD inline void check_blocker(const blocker_traits& each, mistakes& found) {
    const bool fixed_in_place = each.place == blocker_place::in_place && !each.falls;
    found.in_range("place", each.place, blocker_place::in_place);
    found.require(!each.falls || each.place == blocker_place::in_place, "falls",
                  "one that falls must lie in place of the item");
    found.require(!each.swaps || each.falls, "swaps", "only one that falls can be swapped");
    found.in_range("color", each.color.value_or(0), 0, max_colors - 1);
    found.in_range("size", each.size.x, 1, max_side);
    found.in_range("size", each.size.y, 1, max_side);
    found.require(each.size == point{1, 1} || (fixed_in_place && !each.spreads), "size",
                  "a large blocker lies in place of items, and neither falls nor spreads");
}

/// Gathers a level's blockers, by number.
class blocker_roster {
public:
    CELLFALL_COLD blocker_roster(compiled_level& level, const rule_book& book, mistakes& found)
        : level_(level), book_(book), found_(found) {
        constexpr std::array<hit_by, first_own_blocker> causes{
            {{.match = true, .blast = true}, {.match_beside = true, .blast = true}, {.clear = true}, {.exit = true}}};
        constexpr std::array places{blocker_place::over, blocker_place::in_place, blocker_place::under,
                                    blocker_place::in_place};
        for (int i = 0; i < first_own_blocker; ++i) {
            const std::string_view name = entry(built_in_blockers, i);
            const blocker_traits usual{std::string(name), entry(places, i), entry(causes, i).exit, entry(causes, i)};
            const int own = index_of(book.blockers, name);
            all_.push_back(own >= 0 ? entry(book.blockers, own) : usual);
            level.blockers.push_back({});
        }
    }

    CELLFALL_COLD std::vector<blocker_traits> gather() {
        for (const blocker_grid& each : level_.source.blockers) {
            if (index_of(all_, each.name) >= 0) found_.add("blockers", join("there are two named ", quote(each.name)));
            if (!enrol(each.name)) found_.add("blockers", not_one_of(each.name, level_.known.blockers, book_.blockers));
        }
        for (const item_source& source : level_.source.sources) {
            for (const source_drop& drop : source.drops) enrol(drop.what);
        }
        for (int i = 0; i < size_of(all_); ++i) enrol(std::string(entry(all_, i).leaves));
        return all_.to_vector();
    }

private:
    /// Returns false if there is no such blocker.
    CELLFALL_COLD bool enrol(std::string_view name) {
        if (index_of(all_, name) >= 0) return true;
        const int extension = index_of(level_.known.blockers, name);
        const int listed = index_of(book_.blockers, name);
        if (name.empty() || (extension < 0 && listed < 0)) return false;
        if (size_of(all_) == max_blockers) {
            found_.add("blockers", join("a level has at most ", max_blockers - first_own_blocker, " of its own"));
            return true;
        }
        compiled_blocker made;
        if (extension >= 0) {
            const blocker& own = entry(level_.known.blockers, extension);
            all_.push_back({own.name, own.place, own.falls, own.hit_by});
            made.extension = extension;
            made.memory = level_.reserve(own.memory);
            const mistakes::scope here(found_, "blockers", own.name);
            check_blocker(all_.back(), found_);
        } else {
            all_.push_back(entry(book_.blockers, listed));
        }
        level_.blockers.push_back(made);
        return true;
    }

    compiled_level& level_;
    const rule_book& book_;
    mistakes& found_;
    heap_list<blocker_traits> all_;
};

/// A special, or one of the level's blockers.
inline piece_id piece_named(const compiled_level& level, std::string_view name) noexcept {
    if (name.empty()) return {};
    const int blocker = index_of(level.layout.blockers(), name);
    return {blocker < 0 ? std::max(index_of(level.layout.specials(), name), 0) : 0, blocker};
}

/// Those that the level does not use are checked too, so that a shared book fails for every level or none.
CELLFALL_COLD inline void check_leaves_and_effects(compiled_level& level, const rule_book& book, mistakes& found) {
    for (const blocker_traits& each : book.blockers) {
        const mistakes::scope here(found, "blockers", each.name);
        effect_compiler(level, found).compile("effect", each.effect, false);
        const int listed = index_of(book.blockers, each.leaves);
        const bool known = listed >= 0 || index_of(built_in_blockers, each.leaves) >= 0 ||
                           index_of(book.specials, each.leaves) >= 0 ||
                           index_of(level.known.blockers, each.leaves) >= 0;
        if (!each.leaves.empty() && !known)
            found.add("leaves", not_one_of(each.leaves, book.specials, built_in_blockers, book.blockers));
        const point size = listed >= 0 ? entry(book.blockers, listed).size : each.size;
        found.require(size == each.size || size == point{1, 1}, "leaves",
                      "what it leaves must have its size, or one cell");
    }
}

CELLFALL_COLD inline void compile_blocker(compiled_level& level, int number, mistakes& found) {
    const blocker_traits& traits = entry(level.layout.blockers(), number);
    compiled_blocker& made = level.blockers[number];
    made.place = traits.place;
    made.falls = traits.falls;
    made.hit_by = traits.hit_by;
    made.endless = traits.endless;
    made.color = traits.color.value_or(no_color);
    made.footprint = level.frame.box_to_frame({0, 1 - traits.size.y}, {traits.size.x - 1, 0});
    made.leaves = piece_named(level, traits.leaves);
    made.effect = effect_compiler(level, found).compile("effect", traits.effect, false);

    blocker_sets& sets = level.blockers_that;
    const auto mark = [&](unsigned& set, bool member) { set |= member ? 1U << number : 0; };
    mark(sets.over, traits.place == blocker_place::over);
    mark(sets.falling, traits.falls);
    mark(sets.exiting, traits.hit_by.exit && !traits.endless);
    mark(sets.swapping, traits.swaps);
    mark(sets.large, traits.size != point{1, 1});
    mark(sets.stopping_lines, traits.stops_lines);
    mark(sets.spreading, traits.spreads);
    mark(sets.leaving, !traits.leaves.empty() && !traits.endless);
    mark(sets.with_effect, !traits.effect.empty() && !traits.endless);
    if (made.leaves.blocker >= 0) sets.arriving |= 1U << made.leaves.blocker;
    if (made.extension < 0) return;
    mark(sets.with_on_hit, entry(level.known.blockers, made.extension).on_hit != nullptr);
    mark(sets.with_turn_end, entry(level.known.blockers, made.extension).at_turn_end != nullptr);
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
