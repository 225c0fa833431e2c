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

/// The special items, in the letters of a level's `items`.
inline std::string specials(const game& current) {
    const board cells = current.board();
    return cellfall::detail::write_grid(cells.width(), cells.height(), '/', [&](point at) {
        return match3::detail::kind_letters[static_cast<std::size_t>(cells[at].item.value_or(item{}).kind)];
    });
}

inline std::string layers(const game& current, blocker_id blocker) {
    const board cells = current.board();
    return cellfall::detail::write_grid(cells.width(), cells.height(), '/',
                                        [&](point at) { return ".123456789"[cells[at].layers_of(blocker)]; });
}

} // namespace drawn
