// Your own code: fills, match detectors, blockers, goals and effects. Levels, books and saved games refer to it by
// name.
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

class fill_tick;

namespace detail {

struct extension_access;

/// The engine's side of a `fill_tick`.
class fill_target {
public:
    /// Returns false if a wall is in the way.
    virtual bool carry(point from, point to, bool travels) = 0;
    virtual token spawn(point at, point step) = 0;

    fill_tick tick_on(board& cells) noexcept;

protected:
    ~fill_target() = default;
};

} // namespace detail

/// What an extension may use besides the board. Whatever it must remember goes in `memory`, which is copied, compared
/// and saved with the game. Its functions may be called from several threads, for different games, at once.
class extension_context {
public:
    const match3::level& level;
    random_generator& random;
    std::span<std::int64_t> memory; ///< As many numbers as the extension asked for, all 0 at the start.

    /// Adds a custom event, if the game is being recorded.
    void add_event(std::string_view name, point at = {}, std::int64_t value = 0) const {
        if (watcher_ != nullptr) watcher_->on_custom(name, at, value);
    }

#pragma push_macro("emit")
#undef emit
    /// A shorter name for the same, which cannot be used under Qt's macro.
    void emit(std::string_view name, point at = {}, std::int64_t value = 0) const { add_event(name, at, value); }
#pragma pop_macro("emit")

private:
    friend detail::extension_access;

    extension_context(const match3::level& source, random_generator& generator, std::span<std::int64_t> numbers,
                      detail::observer* watcher) noexcept
        : level(source), random(generator), memory(numbers), watcher_(watcher) {}

    detail::observer* watcher_;
};

/// One tick of a fill. Each change shows on the board at once, and gets its events and timing from the recorder.
class fill_tick {
public:
    [[nodiscard]] const match3::board& board() const noexcept { return board_; }

    /// Moves what is in one open cell to an empty one; if it cannot, or a wall is in the way, returns false. It is seen
    /// to travel if the way is a free straight or diagonal line, and otherwise to teleport.
    bool move(point from, point to) { return carry(from, to, true); }
    bool teleport(point from, point to) { return carry(from, to, false); }

    /// Makes an item in an empty cell; if it cannot, returns false. It enters by `step`, or with none appears in place.
    bool spawn(point at, point step = {}) {
        if (!board_.is_empty(at)) return false;
        board_.put(at, target_->spawn(at, {std::clamp(step.x, -1, 1), std::clamp(step.y, -1, 1)}));
        changed_ = true;
        return true;
    }

    [[nodiscard]] bool changed() const noexcept { return changed_; }

private:
    friend detail::fill_target;

    fill_tick(match3::board& cells, detail::fill_target& target) noexcept : board_(cells), target_(&target) {}

    bool carry(point from, point to, bool travels) {
        if (!board_.is_open(from) || !board_.token_at(from) || !board_.is_empty(to)) return false;
        if (!target_->carry(from, to, travels)) return false;
        board_.put(to, *board_.lift(from));
        changed_ = true;
        return true;
    }

    match3::board& board_;
    detail::fill_target* target_;
    bool changed_ = false;
};

inline fill_tick detail::fill_target::tick_on(board& cells) noexcept { return {cells, *this}; }

/// Your own way to close the gaps. A level names it as its `fill`.
struct fill_strategy {
    std::string name;
    /// Called again and again until it changes nothing, up to 4,096 times a fill.
    std::function<void(fill_tick&, extension_context&)> tick;
    bool refills = true; ///< Whether a board with no move is shuffled, rather than ending the game.
    int memory = 0;
};

/// Cells that a detector has found to match.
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

/// What a blocker may change when it has been hit: after the clear and before the fill, or as it leaves by an exit.
struct wave_hit {
    match3::board& board; ///< As for a `turn_end`. The layers have been taken off.
    blocker_id self;
    cell_set cells; ///< Where it was hit.
};

/// A blocker with code of its own. Its first members are as in `blocker_traits`.
struct blocker {
    std::string name;
    blocker_place place = blocker_place::in_place;
    bool falls = false; ///< Only one that lies in place of the item can fall.
    match3::hit_by hit_by{};
    /// Optional. If it changes the board, that fills and cascades before the turn ends.
    std::function<void(turn_end&, extension_context&)> at_turn_end{};
    int memory = 0;
    /// Optional. Previews and hints leave it out.
    std::function<void(wave_hit&, extension_context&)> on_hit{};
};

/// A wave, just before its items go.
struct wave_view {
    const match3::board& board;
    cell_set matched;
    cell_set cleared;
    int number; ///< From 1 in each turn.
};

/// Your own kind of goal. A level names it as a goal's `type`.
struct custom_goal {
    std::string name;
    /// How much of the goal's count this wave achieves. Previews, hints and solvers ask it too, about waves that are
    /// never played, so it should change nothing but its context.
    std::function<int(const wave_view&, const goal&, extension_context&)> progress;
    int memory = 0;
};

/// A `custom` step, as its special, combo or blocker fires.
struct effect_view {
    const match3::board& board;
    point center;
    int color;       ///< What `own` stands for, or `no_color`.
    cell_set struck; ///< By the wave so far.
};

/// Your own step of an effect. A book names it in a `custom` step.
struct custom_effect {
    std::string name;
    /// The cells to strike. Previews, hints and solvers ask it too.
    std::function<cell_set(const effect_view&, extension_context&)> cells;
};

/// A game keeps its own copy of those that it may need. A fill or a goal hides a built-in one of the same name.
struct extensions {
    std::vector<fill_strategy> fills{};
    std::vector<match_detector> detectors{};
    std::vector<blocker> blockers{};
    std::vector<custom_goal> goals{};
    std::vector<custom_effect> effects{};
};

}}} // namespace cellfall::CELLFALL_ABI::match3
