// Recordings: how a game started and all that was done to it, which is enough to play it again exactly.
#pragma once

#include <cellfall/tetris/check.hpp>
#include <cellfall/tetris/game.hpp>
#include <cellfall/tetris/placement_script.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// One call that changes a game, other than a tick.
struct action {
    enum class kind : std::uint8_t { tap, press, release, garbage, play };

    kind what;
    tetris::key key;             ///< For the first three.
    int rows;                    ///< For `garbage`.
    tetris::placement placement; ///< For `play`.
    std::int64_t tick = 0;       ///< The game's `ticks()` when it was done.
    std::optional<int> hole{};   ///< For `garbage`, if the sender chose its column.

    [[nodiscard]] static constexpr action tap(tetris::key tapped) noexcept { return {kind::tap, tapped}; }
    [[nodiscard]] static constexpr action press(tetris::key pressed) noexcept { return {kind::press, pressed}; }
    [[nodiscard]] static constexpr action release(tetris::key freed) noexcept { return {kind::release, freed}; }
    [[nodiscard]] static constexpr action garbage(int count, std::optional<int> column = {}) noexcept {
        action made{kind::garbage, {}, std::max(count, 0)};
        made.hole = column;
        return made;
    }
    [[nodiscard]] static constexpr action play(tetris::placement where) noexcept { return {kind::play, {}, 0, where}; }

    friend constexpr bool operator==(const action&, const action&) = default;

private:
    constexpr action(kind call, tetris::key used, int count = 0, tetris::placement where = {}) noexcept
        : what(call), key(used), rows(count), placement(where) {}
};

/// Its defaults are for the guideline rules. For others, use `new_recording`.
struct recording {
    std::string rules = "guideline"; ///< The `name` of the rule set, under which alone it plays.
    std::uint64_t seed = 0;
    tetris::settings settings{};
    std::string field = "-";            ///< At the start, as `parse_field` reads it.
    std::optional<std::string> queue{}; ///< Fixed pieces, in place of the seed's.
    std::vector<action> actions{};      ///< In the order of their ticks.
    std::int64_t ticks = 0;             ///< When it ends. Set it before saving.

    kick_rules kicks{};

    // The rest of the situation at the start.
    std::string first_pieces{}; ///< Dealt before the seed's, or before `queue`.
    std::string held{};         ///< A piece's letter, or nothing.
    bool can_hold = true;       ///< These last four are as in the situation that it starts from.
    tetris::streak streak{};
    int lines = 0;
    int incoming_garbage = 0;

    friend bool operator==(const recording&, const recording&) = default;
};

/// The limits of a recording's text.
inline constexpr std::size_t max_recording_bytes = std::size_t{32} << 20;
inline constexpr std::int64_t max_recording_ticks = std::int64_t{ticks_per_second} * 3600 * 24 * 7;

/// An empty one, with the rules' name and settings.
[[nodiscard]] inline recording new_recording(const rules& ruleset, std::uint64_t seed = 0) {
    return {std::string(ruleset.name), seed, ruleset.settings};
}

/// An empty one of the game that `basic_game::starting_from(start, seed)` gives.
template <const rules& Rules, backend Backend>
[[nodiscard]] recording new_recording(const basic_situation<Rules, Backend>& start, std::uint64_t seed = 0) {
    return {.rules = std::string(Rules.name),
            .seed = seed,
            .settings = start.settings,
            .field = to_text(start.field),
            .kicks = start.kicks,
            .first_pieces = to_text(Rules, start.queue),
            .held = start.held ? std::string(1, Rules.pieces[*start.held].letter) : "",
            .can_hold = start.can_hold,
            .streak = start.streak,
            .lines = start.lines,
            .incoming_garbage = start.incoming_garbage};
}

namespace detail {

/// Calls visit(name, member, least, most) for each number of a recording's start.
template <std::convertible_to<const recording&> Recording, std::copy_constructible Visit>
void for_each_start_number(Recording& tape, Visit visit) {
    constexpr int large = 1'000'000;
    visit("can-hold", tape.can_hold, 0, 1);
    visit("combo", tape.streak.combo, 0, large);
    visit("back-to-back", tape.streak.back_to_back, 0, 1);
    visit("back-to-backs", tape.streak.back_to_backs, 0, large);
    visit("combo-rows", tape.streak.combo_rows, 0, large);
    visit("lines", tape.lines, 0, large);
    visit("incoming-garbage", tape.incoming_garbage, 0, large);
}

inline result<> check_rules_name(std::string_view recorded, const rules& ruleset) {
    if (same_letters(trim(recorded), ruleset.name)) return {};
    return error{"rules", join("the recording's are ", quote(recorded), ", not ", quote(ruleset.name))};
}

} // namespace detail

/// The game as a recording starts it. It fails if the recording is of other rules, or holds something invalid.
template <const rules& Rules, backend Backend = default_backend>
[[nodiscard]] result<basic_game<Rules, randomizer, Backend>> start_of(const recording& tape) {
    using game_type = basic_game<Rules, randomizer, Backend>;
    result<> valid = detail::check_rules_name(tape.rules, Rules);
    if (valid) valid = check_settings(tape.settings);
    detail::for_each_start_number(tape, [&](const char* name, int value, int least, int most) {
        if (valid) valid = detail::check_range(name, value, least, most);
    });
    if (!valid) return valid.error();
    if (!tape.kicks.suits(Rules)) return error{"kicks", "were made from other rules"};
    const auto stack = parse_field<Rules, Backend>(tape.field);
    if (!stack) return stack.error().within("field");
    const auto first = parse_queue(Rules, tape.first_pieces);
    if (!first) return first.error().within("first-pieces");
    const auto held = parse_queue(Rules, tape.held);
    if (!held || held->size() > 1) return error{"held", held ? "takes one piece" : held.error().cause};
    auto queue = parse_queue(Rules, tape.queue.value_or(""));
    if (!queue) return queue.error().within("queue");
    return game_type::starting_from(
        {.queue = *first,
         .held = held->empty() ? std::nullopt : std::optional(held->front()),
         .can_hold = tape.can_hold,
         .streak = tape.streak,
         .lines = tape.lines,
         .incoming_garbage = tape.incoming_garbage,
         .settings = tape.settings,
         .kicks = tape.kicks},
        tape.queue ? randomizer(*std::move(queue)) : randomizer(tape.settings.dealing, tape.seed), *stack, tape.seed);
}

/// Only a placement can fail, or garbage whose hole is outside the field.
template <const rules& Rules, piece_source Source, backend Backend>
result<report> perform(basic_game<Rules, Source, Backend>& played, const action& done) {
    if (done.what == action::kind::tap) return played.tap(done.key);
    if (done.what == action::kind::press) return played.press(done.key);
    if (done.what == action::kind::release) played.release(done.key);
    if (done.what == action::kind::garbage) {
        const result<> inside = detail::check_range("the hole", done.hole.value_or(0), 0, Rules.width - 1);
        if (!inside) return inside.error();
        played.receive_garbage(done.rows, done.hole);
    }
    if (done.what != action::kind::play) return report{};
    const result<outcome> locked = played.play(done.placement);
    if (!locked) return locked.error();
    return report{true, *locked};
}

/// Performs an action, and adds it to the recording at the game's present tick.
template <const rules& Rules, piece_source Source, backend Backend>
result<report> record(recording& tape, basic_game<Rules, Source, Backend>& played, action done) {
    tape.ticks = done.tick = played.ticks();
    result<report> performed = perform(played, done);
    if (performed) tape.actions.push_back(done);
    return performed;
}

/// Plays a recording a step at a time. The recording must outlive it.
class playback {
public:
    explicit playback(const recording& tape) noexcept : tape_(&tape) {}
    explicit playback(const recording&&) = delete;

    template <const rules& Rules, piece_source Source, backend Backend>
    [[nodiscard]] bool ended(const basic_game<Rules, Source, Backend>& played) const noexcept {
        return next_ == tape_->actions.size() && (played.over() || played.ticks() >= tape_->ticks);
    }

    /// The next action if it is due, and otherwise a tick.
    template <const rules& Rules, piece_source Source, backend Backend>
    result<report> step(basic_game<Rules, Source, Backend>& played) {
        if (next_ == tape_->actions.size() || (tape_->actions[next_].tick > played.ticks() && !played.over()))
            return played.tick();
        const action& due = tape_->actions[next_++];
        result<report> performed =
            due.tick == played.ticks() ? perform(played, due) : error{"", "the game has already ended"};
        return performed ? performed : performed.error().within(detail::join("action ", next_, ", at tick ", due.tick));
    }

private:
    const recording* tape_;
    std::size_t next_ = 0;
};

/// The game as a recording leaves it.
template <const rules& Rules, backend Backend = default_backend>
[[nodiscard]] result<basic_game<Rules, randomizer, Backend>> replay(const recording& tape) {
    auto played = start_of<Rules, Backend>(tape);
    for (playback player(tape); played && !player.ended(*played);) {
        if (const result<report> stepped = player.step(*played); !stepped) return stepped.error();
    }
    return played;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
