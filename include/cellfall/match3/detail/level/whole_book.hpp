// Spells out what a book inherits.
#pragma once

#include <cellfall/match3/detail/books/blast.hpp>
#include <cellfall/match3/detail/books/palace.hpp>
#include <cellfall/match3/detail/books/standard.hpp>
#include <cellfall/match3/detail/books/sweets.hpp>
#include <cellfall/match3/detail/level/mistakes.hpp>
#include <cellfall/match3/names.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline constexpr int max_book_depth = 16;
inline constexpr int max_combos = 1024;
inline constexpr int max_book_blockers = 256;
inline constexpr int max_own_specials = 27;

CELLFALL_COLD inline bool same_names(const std::vector<std::string>& a, const std::vector<std::string>& b) {
    const auto within = [](const std::vector<std::string>& some, const std::vector<std::string>& all) {
        bool found = true;
        for (const std::string& name : some) found = found && index_of(all, name) >= 0;
        return found;
    };
    return within(a, b) && within(b, a);
}

inline bool replaces(const special_combo& a, const special_combo& b) {
    return (same_names(a.own, b.own) && same_names(a.partner, b.partner)) ||
           (same_names(a.own, b.partner) && same_names(a.partner, b.own));
}

template <class Named>
    requires requires(Named each) { each.name; }
bool replaces(const Named& a, const Named& b) noexcept {
    return same_letters(a.name, b.name);
}

/// New entries come first, and the others take the places of those that they replace.
template <std::destructible Entry>
CELLFALL_COLD std::vector<Entry> inherit(const std::vector<Entry>& own, const std::vector<Entry>& inherited) {
    heap_list<const Entry*> order;
    order.resize(own.size() + inherited.size());
    for (std::size_t i = 0; i < own.size(); ++i) order[i] = &own[i];
    for (std::size_t slot = own.size(); const Entry& old : inherited) {
        order[slot] = &old;
        for (std::size_t i = 0; i < own.size() && order[slot] == &old; ++i) {
            if (order[i] != nullptr && replaces(own[i], old)) order[slot] = std::exchange(order[i], nullptr);
        }
        ++slot;
    }
    heap_list<Entry> all;
    for (const Entry* each : order) {
        if (each != nullptr) all.push_back(*each);
    }
    return all.to_vector();
}

CELLFALL_COLD inline bool within_limits(const rule_book& book, mistakes& found) {
    found.at_most("specials", book.specials.size(), max_own_specials + 4);
    found.at_most("combos", book.combos.size(), max_combos);
    found.at_most("blockers", book.blockers.size(), max_book_blockers);
    for (int i = 0; i < size_of(book.combos) && !found.any(); ++i) {
        const mistakes::scope here(found, "combos, combo", i);
        found.at_most("of", std::max(entry(book.combos, i).own.size(), entry(book.combos, i).partner.size()),
                      max_own_specials + 4);
    }
    return !found.any();
}

/// By its place in `book_names`.
CELLFALL_COLD inline const rule_book& built_in_book(int index) {
    static const std::array<rule_book, book_names.size()> books{standard_book(), sweets_book(), palace_book(),
                                                                blast_book()};
    return entry(books, index);
}

inline rule_book whole_book_of(const rule_book& book, mistakes& found, int depth = 1);

/// The whole of the book that this one extends.
CELLFALL_COLD inline rule_book base_of(const rule_book& book, mistakes& found, int depth) {
    if (!book.base.empty()) {
        if (depth >= max_book_depth)
            found.add("extends", join("the limit is ", max_book_depth, " books that extend each other"));
        if (!found.require(book.base.size() == 1, "base", "a book extends one other") || found.any()) return {};
        const mistakes::scope here(found, book.extends.empty() ? "extends" : quote(book.extends));
        return whole_book_of(book.base[0], found, depth + 1);
    }
    if (const int built_in = index_of(book_names, book.extends); built_in >= 0) return built_in_book(built_in);
    if (!book.extends.empty())
        found.add("extends",
                  join(not_one_of(book.extends, book_names), ", nor the path of a .json file that has been read"));
    return {};
}

inline rule_book whole_book_of(const rule_book& book, mistakes& found, int depth) {
    if (!within_limits(book, found)) return {};
    const rule_book base = base_of(book, found, depth);
    rule_book whole{.specials = inherit(book.specials, base.specials),
                    .combos = inherit(book.combos, base.combos),
                    .blockers = inherit(book.blockers, base.blockers),
                    .points = {book.points.item ? book.points.item : base.points.item,
                               book.points.layer ? book.points.layer : base.points.layer},
                    .touch_combos = book.touch_combos ? book.touch_combos : base.touch_combos,
                    .finale = book.finale ? book.finale : base.finale};
    within_limits(whole, found);
    return whole;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
