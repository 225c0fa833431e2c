// Starts games from drawn boards, and draws them again.
#pragma once

#include "support/testing.hpp"

#include <cellfall/match3.hpp>

namespace drawn {
using namespace cellfall;
using namespace cellfall::match3;
using testing::message_of;
using testing::must;

inline grid rows(std::string_view text) { return testing::split(text, "/"); }

inline level with_grid(level rules, std::string_view cells) {
    rules.grid = rows(cells);
    return rules;
}

inline game start(const level& rules, std::string_view cells, const extensions& own = {}) {
    return must(game::start(with_grid(rules, cells), 0, own));
}

inline std::string picture(const game& current) { return to_text(current.board(), '/'); }

/// The board after a move's first wave.
inline std::string after(game& current, move played) {
    REQUIRE(current.begin_turn(played));
    REQUIRE(current.step());
    return picture(current);
}

/// Its new items are all 7, and appear where the old ones were: so the first wave can be read off the board.
inline game marking(level rules, std::string_view before, const extensions& own = {}) {
    rules.colors = 8;
    rules.fill = "replace";
    rules.specials = true;
    rules.spawns.assign(200, 7);
    return start(rules, before, own);
}

/// The same in tap mode, where nothing cascades.
inline game tapping(level rules, std::string_view before, const extensions& own = {}) {
    rules.mode = mode::tap;
    return marking(rules, before, own);
}

template <std::invocable<const cell&> Letter>
std::string drawing(const board& cells, Letter letter) {
    return cellfall::detail::write_grid(cells.width(), cells.height(), '/',
                                        [&](point at) { return letter(cells[at]); });
}

/// The special items, in the letters of a level's `items`.
inline std::string specials(const game& current) {
    const board cells = current.board();
    return drawing(cells, [&](const cell& each) {
        return each.item && each.item->kind != item_kind::plain ? cells.special(each.item->kind).letter : '.';
    });
}

inline std::string layers(const game& current, blocker_id blocker) {
    return drawing(current.board(), [&](const cell& each) { return ".123456789"[each.layers_of(blocker)]; });
}

inline std::string layers(const game& current, std::string_view blocker) {
    return layers(current, current.board().find_blocker(blocker).value());
}

/// The events of one kind.
template <std::copyable Kind>
std::vector<Kind> all_of(const timeline& film) {
    std::vector<Kind> found;
    for (const event& each : film.events()) {
        if (const Kind* wanted = each.as<Kind>()) found.push_back(*wanted);
    }
    return found;
}

/// Plays the next wave, and marks the cells whose items it clears with an `x`.
inline std::string next_cleared(game& current) {
    recorder camera;
    REQUIRE(current.step(&camera));
    cell_set cleared;
    for (const events::clear& each : all_of<events::clear>(camera.take())) cleared.set(each.cell);
    return cellfall::detail::write_grid(current.width(), current.height(), '/',
                                        [&](point at) { return cleared.test(at) ? 'x' : '.'; });
}

inline std::string cleared(game& current, move played) {
    REQUIRE(message_of(current.begin_turn(played)) == "no error");
    return next_cleared(current);
}

inline std::string cleared(game&& current, move played) { return cleared(current, played); }

/// Five of each colour, and no two alike side by side. The middle one is a 1.
inline constexpr std::string_view motley = "01234/23401/40123/12340/34012";

} // namespace drawn
