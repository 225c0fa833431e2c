// The game: a value that keys and ticks step from one state to the next.
#pragma once

#include <cellfall/tetris/detail/game/auto_repeat.hpp>
#include <cellfall/tetris/detail/game/falling_piece.hpp>
#include <cellfall/tetris/detail/game/garbage_queue.hpp>
#include <cellfall/tetris/key.hpp>
#include <cellfall/tetris/outcome.hpp>
#include <cellfall/tetris/painted_field.hpp>
#include <cellfall/tetris/placements.hpp>
#include <cellfall/tetris/randomizer.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// The same calls always give the same game. Once it has ended, keys and ticks do nothing.
template <const rules& Rules, piece_source Source = randomizer, backend Backend = default_backend>
class basic_game {
public:
    using field_type = basic_field<Rules, Backend>;
    using painted_field_type = basic_painted_field<Rules, Backend>;

    /// Settings must pass `check`. Those written in braces start from the guideline's, whatever the rules.
    explicit basic_game(std::uint64_t seed = 0, const tetris::settings& chosen = Rules.settings,
                        const painted_field_type& start = {})
        requires std::same_as<Source, randomizer>
        : basic_game(randomizer(chosen.dealing, seed), chosen, start, seed) {}

    explicit basic_game(Source source, const tetris::settings& chosen = Rules.settings,
                        const painted_field_type& start = {}, std::uint64_t garbage_seed = 0)
        : stack_(start), settings_(chosen), source_(std::move(source)), garbage_(garbage_seed) {
        CELLFALL_ASSERT(chosen.previews >= 0 && chosen.previews <= tetris::settings::max_previews,
                        "a game shows 0 to 16 previews");
        CELLFALL_ASSERT(chosen.level >= 1, "levels count from 1");
        top_up();
        spawn_next();
    }

    /// A key goes down, and acts at once. Left, right and soft drop repeat until they are released.
    report press(key pressed) { return keys_.press(pressed, settings_) ? tap(pressed) : report{}; }
    void release(key released) noexcept { keys_.release(released, settings_); }

    /// A key acts once.
    report tap(key pressed) {
        if (over()) return {};
        switch (pressed) {
        case key::left:
        case key::right:
        case key::soft_drop: return {repeat(pressed, 1)};
        case key::hard_drop:
            score_ += piece_.move(field(), down, Rules.height, settings_) * settings_.scoring.hard_drop_points;
            return {true, lock(piece_.now())};
        case key::clockwise: return {piece_.rotate(field(), turn::clockwise, settings_)};
        case key::counterclockwise: return {piece_.rotate(field(), turn::counterclockwise, settings_)};
        case key::half_turn: return {piece_.rotate(field(), turn::half, settings_)};
        case key::hold: return {swap_with_hold()};
        }
        return {};
    }

    /// A sixtieth of a second: held keys repeat, then gravity acts, then the lock timer.
    report tick() {
        if (over()) return {};
        ++ticks_;
        const location before = current();
        const auto steps = keys_.tick(settings_);
        repeat(steps.sideways, steps.sideways_count);
        repeat(key::soft_drop, steps.down_count);
        if (const auto& table = settings_.gravity; !table.empty()) {
            if (piece_.fall(field(), table[std::min(level(), table.size()) - 1], settings_))
                return {true, lock(piece_.now())};
        }
        return {current() != before};
    }

    /// Locks a piece at once, for a bot: the piece in play, or the one that a hold would bring, which it then makes.
    /// The placement must be one that can be reached from the spawn. It earns no points for dropping.
    result<outcome> play(const placement& where) {
        if (over()) return error{"", detail::why_over(state_)};
        if (!Rules.pieces.has(where.location)) return error{"", "the rules have no such piece or orientation"};
        const piece wanted = where.location.piece;
        const char letter = Rules.pieces[wanted].letter;
        if (wanted != current().piece && !(can_hold() && wanted == (held_ ? *held_ : queue_[0]))) {
            return error{"", detail::join("the piece in play is ", Rules.pieces[current().piece].letter,
                                          ", and a hold does not bring ", letter)};
        }
        if (!placements(field(), wanted).contains(where)) {
            const char* const cause = field().dropped(where.location) != where.location
                                          ? " does not rest there"
                                          : " cannot get there with that spin";
            return error{"",
                         detail::join("the ", letter, field().fits(where.location) ? cause : " does not fit there")};
        }
        if (wanted != current().piece) swap_with_hold();
        piece_ = detail::falling_piece<Rules, Backend>(where);
        return lock(where);
    }

    /// Queues an opponent's attack: rows that share one random hole.
    void receive_garbage(int rows) noexcept { garbage_.add(rows, Rules.width); }

    [[nodiscard]] game_state state() const noexcept { return state_; }
    [[nodiscard]] bool over() const noexcept { return state_ != game_state::playing; }
    [[nodiscard]] const field_type& field() const noexcept { return stack_.field(); }
    [[nodiscard]] const painted_field_type& painted_field() const noexcept { return stack_; }
    [[nodiscard]] const tetris::settings& settings() const noexcept { return settings_; }

    /// The piece in play. After a block out it is the piece that did not fit; after other endings, the last one.
    [[nodiscard]] location current() const noexcept { return piece_.now().location; }
    [[nodiscard]] location ghost() const noexcept { return field().dropped(current()); }
    [[nodiscard]] std::optional<piece> held() const noexcept { return held_; }
    [[nodiscard]] bool can_hold() const noexcept {
        return settings_.hold && !hold_used_ && !over() && (held_ || !queue_.empty());
    }

    /// Valid until the game next changes.
    [[nodiscard]] std::span<const piece> previews() const noexcept {
        return {queue_.begin(), queue_.begin() + std::min(queue_.size(), settings_.previews)};
    }

    [[nodiscard]] std::int64_t score() const noexcept { return score_; }
    [[nodiscard]] int lines() const noexcept { return lines_; }
    [[nodiscard]] int pieces() const noexcept { return pieces_; } ///< How many have locked.
    [[nodiscard]] int attack() const noexcept { return attack_; } ///< All of it, before any cancelling.
    [[nodiscard]] int incoming_garbage() const noexcept { return garbage_.rows(); }
    [[nodiscard]] std::int64_t ticks() const noexcept { return ticks_; }
    [[nodiscard]] tetris::streak streak() const noexcept { return streak_; }
    [[nodiscard]] int level() const noexcept { return settings_.level_after(lines_); }

    friend bool operator==(const basic_game&, const basic_game&) = default;

private:
    bool repeat(key pressed, int times) noexcept {
        if (pressed != key::soft_drop)
            return piece_.move(field(), pressed == key::left ? left : right, times, settings_) > 0;
        const int rows = piece_.move(field(), down, times, settings_);
        score_ += rows * settings_.scoring.soft_drop_points;
        return rows > 0;
    }

    outcome lock(placement where) {
        stack_.fill(where.location);
        outcome result{.placement = where, .cleared_rows = stack_.full_row_bits()};
        result.lines = stack_.clear_full_rows();
        result.perfect_clear = field().cells().none();
        result.reward =
            score_lock(settings_.scoring, {result.lines, where.spin, result.perfect_clear}, level(), streak_);
        result.garbage_sent = garbage_.cancel(result.reward.attack);
        score_ += result.reward.points;
        attack_ += result.reward.attack;
        lines_ += result.lines;
        ++pieces_;
        if (detail::locks_out(Rules, where.location)) state_ = game_state::lock_out;
        if (result.lines == 0) result.garbage_risen = raise_garbage();
        hold_used_ = false;
        if (!over()) spawn_next();
        return result;
    }

    int raise_garbage() noexcept {
        int risen = 0;
        for (; !over() && risen < settings_.garbage_per_lock && garbage_.rows() > 0; ++risen) {
            if (!stack_.raise(garbage_.take_row())) state_ = game_state::garbage_out;
        }
        return risen;
    }

    bool swap_with_hold() {
        if (!can_hold()) return false;
        hold_used_ = true;
        if (const auto released = std::exchange(held_, current().piece)) {
            spawn(*released);
        } else {
            spawn_next();
        }
        return true;
    }

    void spawn_next() {
        if (!queue_.empty()) {
            spawn(queue_[0]);
            queue_.erase(0);
            top_up();
        } else if (const auto last = std::exchange(held_, std::nullopt)) {
            spawn(*last);
        } else {
            state_ = game_state::out_of_pieces;
        }
    }

    void spawn(piece which) noexcept {
        piece_ = detail::falling_piece<Rules, Backend>(which);
        if (!field().fits(current())) state_ = game_state::block_out;
    }

    /// Keeps at least one piece waiting, shown or not, so that a first hold knows whether it has one to take.
    void top_up() {
        while (queue_.size() < std::max(settings_.previews, 1)) {
            const std::optional<piece> next = source_.next(Rules.pieces.size());
            if (!next) return;
            queue_.push_back(*next);
        }
    }

    painted_field_type stack_;
    tetris::settings settings_;
    Source source_;
    detail::garbage_queue garbage_;
    detail::falling_piece<Rules, Backend> piece_;
    detail::auto_repeat keys_;
    fixed_vector<piece, tetris::settings::max_previews> queue_;
    std::optional<piece> held_;
    bool hold_used_ = false;
    game_state state_ = game_state::playing;
    tetris::streak streak_;
    std::int64_t score_ = 0;
    std::int64_t ticks_ = 0;
    int lines_ = 0;
    int pieces_ = 0;
    int attack_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
