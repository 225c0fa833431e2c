// Recordings: how a game started and all that was done to it, which is enough to play it again exactly.
#pragma once

#include <cellfall/tetris/check.hpp>
#include <cellfall/tetris/game.hpp>
#include <cellfall/tetris/placement_script.hpp>

#include <algorithm>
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

    [[nodiscard]] static constexpr action tap(tetris::key tapped) noexcept { return {kind::tap, tapped}; }
    [[nodiscard]] static constexpr action press(tetris::key pressed) noexcept { return {kind::press, pressed}; }
    [[nodiscard]] static constexpr action release(tetris::key freed) noexcept { return {kind::release, freed}; }
    [[nodiscard]] static constexpr action garbage(int count) noexcept {
        return {kind::garbage, {}, std::max(count, 0)};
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
    std::string field = "-";
    std::optional<std::string> queue{}; ///< Fixed pieces, in place of the seed's.
    std::vector<action> actions{};
    std::int64_t ticks = 0; ///< When it ends. Set it before saving.

    friend bool operator==(const recording&, const recording&) = default;
};

/// The limits of a recording's text.
inline constexpr std::size_t max_recording_bytes = std::size_t{32} << 20;
inline constexpr std::int64_t max_recording_ticks = std::int64_t{ticks_per_second} * 3600 * 24 * 7;

/// An empty one, with the rules' name and settings.
[[nodiscard]] inline recording new_recording(const rules& ruleset, std::uint64_t seed = 0) {
    return {std::string(ruleset.name), seed, ruleset.settings};
}

namespace detail {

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
    if (valid) valid = check(tape.settings);
    if (!valid) return valid.error();
    const auto stack = parse_field<Rules, Backend>(tape.field);
    if (!stack) return stack.error().within("field");
    if (!tape.queue) return game_type(tape.seed, tape.settings, *stack);
    auto queue = parse_queue(Rules, *tape.queue);
    if (!queue) return queue.error().within("queue");
    return game_type(randomizer(*std::move(queue)), tape.settings, *stack, tape.seed);
}

/// Only a placement can fail.
template <const rules& Rules, piece_source Source, backend Backend>
result<report> perform(basic_game<Rules, Source, Backend>& played, const action& done) {
    if (done.what == action::kind::tap) return played.tap(done.key);
    if (done.what == action::kind::press) return played.press(done.key);
    if (done.what == action::kind::release) played.release(done.key);
    if (done.what == action::kind::garbage) played.receive_garbage(done.rows);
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
