// Cover: which queues can build a setup, a fumen with a locked piece on each page.
#pragma once

#include <cellfall/tetris/detail/perfect_clear/entry.hpp>
#include <cellfall/tetris/detail/perfect_clear/setup.hpp>
#include <cellfall/tetris/fumen_page.hpp>
#include <cellfall/tetris/queue_pattern.hpp>
#include <cellfall/tetris/queue_set.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

struct cover_options {
    bool hold = true; ///< Whether the hold may be used.
    tetris::movement movement = movement::any;
    const kick_rules* kicks = nullptr; ///< In place of SRS.
    std::optional<piece> held{};       ///< In the hold at the start, in place of a quiz's.
    bool mirror = false;               ///< Each setup is followed by its mirror image.
};

/// What `find_cover` finds for one setup.
struct setup_cover {
    std::vector<fumen_page> pages;         ///< A page for each piece.
    basic_painted_field<guideline> tiling; ///< The first page's field, with each piece's cells in its rows.
    queue_set queues;                      ///< Those that can build it. One call's sets can be combined.
};

/// The pieces may be played in any order that the hold allows, each to the same cells of the starting rows, so long as
/// it can get there and rest. It fails if a setup's pages do not follow from each other, or the queues are too short.
template <backend Backend = default_backend>
[[nodiscard]] result<std::vector<setup_cover>> find_cover(std::span<const std::vector<fumen_page>> setups,
                                                          const queue_pattern& queues,
                                                          const cover_options& options = {}) {
    detail::need_definitions<guideline, Backend>();
    std::vector<detail::setup> plans;
    std::size_t longest = 0;
    for (std::size_t i = 0; i < setups.size(); ++i) {
        for (int mirrored = 0; mirrored < (options.mirror ? 2 : 1); ++mirrored) {
            auto plan = detail::setup::of(mirrored == 0 ? setups[i] : detail::mirror_image(plans.back().pages));
            if (!plan) return plan.error().within(detail::join("setup ", i + 1));
            longest = std::max(longest, plan->tiles.size());
            plans.push_back(*std::move(plan));
        }
    }
    auto play = detail::plan_play(tetrominoes, queues, options.hold, options.held, longest, false, "a setup");
    if (!play) return play.error();
    play->moves = detail::perfect_clear<guideline, Backend>::mover_for(options.movement, options.kicks);
    std::vector<setup_cover> all;
    for (detail::setup& plan : plans) {
        basic_painted_field<guideline> tiling = plan.pages[0].field;
        queue_set builders = detail::clear_engine<>::cover(*play, detail::rows_of(tiling.field().cells()), plan.tiles);
        detail::paint(tiling, plan.tiles);
        all.push_back({std::move(plan.pages), tiling, std::move(builders)});
    }
    return all;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris

#ifndef CELLFALL_COMPILED
#include <cellfall/tetris/detail/perfect_clear/solver.hpp>
#endif
