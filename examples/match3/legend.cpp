// Lists a level's specials, blockers, fixtures and combos, a page at a time.
#include "match3/legend.hpp"

#include "match3/descriptions.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace match3_program {
namespace {

struct legend_entry {
    tile look;
    std::string name;
    std::string text;
};

std::vector<legend_entry> fixture_entries(const canvas& page, const level& source, const fixtures& built) {
    std::vector<legend_entry> entries;
    const auto add = [&](std::string_view sign, color ink, color face, std::string name, std::string text) {
        entries.push_back({{std::string(sign), "", ink, face}, std::move(name), std::move(text)});
    };
    if (!source.walls.empty()) {
        add(page.either("━━━", "---"), wall_color, color::plain, "wall",
            "Nothing swaps or falls across it. Matches and blasts do cross it.");
    }
    if (!source.belts.empty()) {
        add(page.either("⇒⇒↻", ">>j"), color::white, belt_color, "belt",
            "Carries its items one cell on after each move, and the last one back to its start.");
    }
    if (built.exits.any())
        add(page.either(" ▼ ", " V "), exit_color, color::black, "exit", "Under a cell where things leave.");
    if (!source.portals.empty()) {
        add(page.either("○ ○", "o o"), color::orange, color::plain, "portal",
            "What flows out of an orange one arrives at a cyan one.");
    }
    for (const item_source& each : source.sources) {
        std::vector<std::string> drops(each.drops.size());
        std::ranges::transform(each.drops, drops.begin(), &source_drop::what);
        add(join(' ', each.letter, ' '), color::green, color::plain, "source",
            drops.empty() ? "Has its own mix of colours." : "Brings " + one_of(drops) + ".");
    }
    return entries;
}

std::vector<legend_entry> legend_entries(const canvas& page, const level& source, const scene& shown) {
    const board& cells = shown.cells;
    const looks look(cells, page);
    std::vector<legend_entry> entries;
    const bool has_specials = source.specials || !source.items.empty() || source.rules;
    for (std::size_t i = 1; has_specials && i < cells.specials().size(); ++i) {
        const special_traits& each = cells.specials()[i];
        if (!each.name.empty())
            entries.push_back({look.sample(static_cast<item_kind>(i)), each.name, describe(each, source)});
    }
    for (const blocker_id each : blockers_in_play(source, cells))
        entries.push_back({look.of(each), cells.traits(each).name, describe(cells.traits(each))});
    std::ranges::move(fixture_entries(page, source, shown.fixtures), std::back_inserter(entries));
    const rule_book book = book_of(source);
    if (const std::string finale = source.finale.value_or(book.finale.value_or("")); !finale.empty())
        entries.push_back(
            {{}, "finale", "After a win, each spare move makes and fires a special: " + one_of({finale}) + "."});
    if (!has_specials || (source.mode == mode::tap && book.touch_combos != true)) return entries;
    for (std::string heading = source.mode == mode::tap ? "side by side" : "swapped";
         const special_combo& each : book.combos) {
        entries.push_back({{},
                           std::exchange(heading, ""),
                           join(one_of(each.own), ", with ", one_of(each.partner), ": ", describe(each.effect))});
    }
    return entries;
}

} // namespace

std::vector<blocker_id> blockers_in_play(const level& source, const board& cells) {
    std::vector<blocker_id> found;
    const auto add = [&](std::optional<blocker_id> blocker) {
        if (blocker && std::ranges::count(found, *blocker) == 0) found.push_back(*blocker);
    };
    for (std::size_t i = 0; i < cells.blockers().size(); ++i) {
        if (cells.with_blocker(static_cast<blocker_id>(i)).any()) add(static_cast<blocker_id>(i));
    }
    for (const item_source& each : source.sources) {
        for (const source_drop& drop : each.drops) add(cells.find_blocker(drop.what));
    }
    for (std::size_t i = 0; i < found.size();) add(cells.find_blocker(cells.traits(found[i++]).leaves)); // it grows
    return found;
}

bool legend::handle(const terminal::input& pressed) {
    if (pressed.is('l')) {
        first_ = first_ ? next_ : 0;
        return true;
    }
    if (!first_) return false;
    if (!pressed.is(terminal::input::kind::mouse_down) && !pressed.is(terminal::input::kind::resumed)) first_.reset();
    return true;
}

void legend::draw(canvas& page, const level& source, const scene& shown) const {
    constexpr int text_column = 20;
    const int width = page.columns() - text_column - 1;
    const int last_line = page.lines() - 1;
    const std::vector<legend_entry> entries = legend_entries(page, source, shown);
    page.write(1, 0, "Legend", {.ink = color::yellow, .bold = true});
    if (entries.empty()) page.write(1, 2, "This level has only plain items.");
    next_.reset();
    int line = 2;
    for (std::size_t i = first_.value_or(0); i < entries.size() && !next_; ++i) {
        const legend_entry& entry = entries[i];
        const int lines = canvas(0, 0, page.can()).write_wrapped(0, 0, width, entry.text);
        if (i != first_ && line + lines >= last_line) {
            next_ = i;
        } else {
            draw_named(page, {1, line}, text_column - 2, entry.look, entry.name, terminal::strong);
            line = page.write_wrapped(text_column, line, width, entry.text);
        }
    }
    page.write(0, last_line, std::string(static_cast<std::size_t>(page.columns()), ' '));
    page.write(1, last_line, next_ ? "L shows more. Any other key goes back." : "Any key goes back.", terminal::faint);
}

} // namespace match3_program
