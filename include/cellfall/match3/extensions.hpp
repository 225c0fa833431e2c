// Your own fill strategies, match detectors, blockers and goals. Levels and saved games refer to them by name.
#pragma once

#include <cellfall/core/random.hpp>
#include <cellfall/match3/board.hpp>
#include <cellfall/match3/detail/state/observer.hpp>
#include <cellfall/match3/level.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

namespace detail {
struct context;
}

/// What an extension may use besides the board. Whatever it must remember goes in `memory`, which is copied, compared
/// and saved with the game. Its functions may be called from several threads, for different games, at once.
class extension_context {
public:
    const match3::level& level;
    random_generator& random;
    std::span<std::int64_t> memory; ///< As many numbers as the extension asked for, all 0 at the start.

    /// Adds a custom event, if the game is being recorded.
    void emit(std::string_view name, point at = {}, std::int64_t value = 0) const {
        if (watcher_ != nullptr) watcher_->on_custom(name, at, value);
    }

private:
    friend detail::context;

    extension_context(const match3::level& source, random_generator& generator, std::span<std::int64_t> numbers,
                      detail::observer* watcher) noexcept
        : level(source), random(generator), memory(numbers), watcher_(watcher) {}

    detail::observer* watcher_;
};

/// One tick of a fill. Each change shows on the board at once, and gets its events and timing from the recorder.
class fill_tick {
public:
    [[nodiscard]] const match3::board& board() const noexcept { return board_; }

    /// Moves what is in one open cell to an empty one; if it cannot, returns false. It is seen to travel if the way is
    /// a free straight or diagonal line, and otherwise to teleport.
    bool move(point from, point to) { return carry(from, to, &detail::observer::on_move); }
    bool teleport(point from, point to) { return carry(from, to, &detail::observer::on_teleport); }

    /// Makes an item in an empty cell; if it cannot, returns false. It enters by `step`, or with none appears in place.
    bool spawn(point at, point step = {}) {
        if (!board_.is_empty(at)) return false;
        const item made = next_item_();
        board_[at].item = made;
        if (watcher_ != nullptr) watcher_->on_spawn(at, made, {std::clamp(step.x, -1, 1), std::clamp(step.y, -1, 1)});
        changed_ = true;
        return true;
    }

    [[nodiscard]] bool changed() const noexcept { return changed_; }

private:
    friend detail::context;

    fill_tick(match3::board& cells, std::function<item()> next_item, detail::observer* watcher) noexcept
        : board_(cells), next_item_(std::move(next_item)), watcher_(watcher) {}

    bool carry(point from, point to, void (detail::observer::*report)(point, point)) {
        if (!board_.is_open(from) || !board_.is_empty(to)) return false;
        const auto lifted = board_.lift(from);
        if (!lifted) return false;
        board_.put(to, *lifted);
        if (watcher_ != nullptr) (watcher_->*report)(from, to);
        changed_ = true;
        return true;
    }

    match3::board& board_;
    std::function<item()> next_item_;
    detail::observer* watcher_;
    bool changed_ = false;
};

struct fill_strategy {
    std::string name;
    /// Called again and again until it changes nothing, up to 4,096 times a fill.
    std::function<void(fill_tick&, extension_context&)> tick;
    bool refills = true; ///< Whether a board with no move is shuffled, rather than ending the game.
    int memory = 0;
};

struct detected_match {
    cell_set cells;
    item_kind makes = item_kind::plain; ///< The special item that it makes, if the level has specials.
};

/// Finds matches besides runs of three, in swap mode. It is also asked about boards that are only being tried.
struct match_detector {
    std::string name;
    std::function<std::vector<detected_match>(const board&)> find;
};

/// What a blocker may change when a turn has come to rest.
struct turn_end {
    match3::board& board; ///< Change it freely, but for its holes. An invalid cell is an assertion; with those off, it
                          ///< changes nothing.
    blocker_id self;
    int hits; ///< The layers that this blocker lost during the turn.
};

struct blocker {
    std::string name;
    blocker_place place = blocker_place::in_place;
    bool falls = false; ///< Only one that lies in place of the item can fall.
    match3::hit_by hit_by{};
    /// Optional. If it changes the board, that fills and cascades before the turn ends.
    std::function<void(turn_end&, extension_context&)> at_turn_end{};
    int memory = 0;
};

/// A wave, just before its items go.
struct wave_view {
    const match3::board& board;
    cell_set matched;
    cell_set cleared;
    int number; ///< From 1 in each turn.
};

struct custom_goal {
    std::string name;
    /// How much of the goal's count this wave achieves. Previews, hints and solvers ask it too, about waves that are
    /// never played, so it should change nothing but its context.
    std::function<int(const wave_view&, const goal&, extension_context&)> progress;
    int memory = 0;
};

/// A game keeps its own copy of those that it may need. A fill or a goal hides a built-in one of the same name.
struct extensions {
    std::vector<fill_strategy> fills{};
    std::vector<match_detector> detectors{};
    std::vector<blocker> blockers{};
    std::vector<custom_goal> goals{};
};

namespace detail {

inline constexpr int first_own_blocker = 4;

/// In the order of `blocker_id`.
CELLFALL_COLD inline std::vector<blocker> built_in_blockers() {
    std::vector<blocker> all(first_own_blocker);
    all[0] = {.name = "ice", .place = blocker_place::over, .hit_by = {.match = true, .blast = true}};
    all[1] = {.name = "stone", .place = blocker_place::in_place, .hit_by = {.match_beside = true, .blast = true}};
    all[2] = {.name = "jelly", .place = blocker_place::under, .hit_by = {.clear = true}};
    all[3] = {.name = "collectible", .place = blocker_place::in_place, .falls = true, .hit_by = {.exit = true}};
    return all;
}

} // namespace detail

}}} // namespace cellfall::CELLFALL_ABI::match3
