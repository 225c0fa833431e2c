// The game: a value that keys and ticks step from one state to the next.
#pragma once

#include <cellfall/tetris/basic_situation.hpp>
#include <cellfall/tetris/detail/game/controls.hpp>
#include <cellfall/tetris/key.hpp>
#include <cellfall/tetris/outcome.hpp>
#include <cellfall/tetris/painted_field.hpp>
#include <cellfall/tetris/placements.hpp>
#include <cellfall/tetris/randomizer.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// The same calls always give the same game. Once it has ended, keys and ticks do nothing.
template <const rules& Rules, piece_source Source = randomizer, backend Backend = default_backend>
class basic_game {
public:
    using field_type = basic_field<Rules, Backend>;
    using painted_field_type = basic_painted_field<Rules, Backend>;
    using situation_type = basic_situation<Rules, Backend>;

    /// Settings must pass `check_settings`. Those written in braces start from the guideline's, whatever the rules: to
    /// change one of the rules' own, use `settings::with`.
    explicit basic_game(std::uint64_t seed = 0, const tetris::settings& chosen = Rules.settings,
                        const painted_field_type& start = {})
        requires std::same_as<Source, randomizer>
        : basic_game(randomizer(chosen.dealing, seed), chosen, start, seed) {}

    explicit basic_game(Source source, const tetris::settings& chosen = Rules.settings,
                        const painted_field_type& start = {}, std::uint64_t garbage_seed = 0)
        : basic_game(situation_type{.settings = chosen}, std::move(source), start, garbage_seed) {}

    /// From any situation. The seed's pieces follow its queue, and its waiting garbage is one attack, ready to rise.
    [[nodiscard]] static basic_game starting_from(const situation_type& start, std::uint64_t seed = 0)
        requires std::same_as<Source, randomizer>
    {
        return starting_from(start, randomizer(start.settings.dealing, seed), painted_field_type(start.field), seed);
    }

    /// The same with any source, and with a painted field in place of the situation's.
    [[nodiscard]] static basic_game starting_from(const situation_type& start, Source source,
                                                  const painted_field_type& painted, std::uint64_t garbage_seed = 0) {
        return basic_game(start, std::move(source), painted, garbage_seed);
    }

    /// A key goes down, and acts at once unless `keys_wait_for_tick`. Left, right and soft drop repeat until they are
    /// released.
    report press(key pressed) { return keys_.press(now_, pressed); }
    void release(key released) noexcept { keys_.release(now_, released); } ///< A key comes up, and stops repeating.

    /// A key acts once, and at once.
    report tap(key pressed) { return keys_.tap(now_, pressed); }

    /// A sixtieth of a second: held keys repeat, then gravity acts, then the lock timer. Or a delay runs down.
    report tick() { return keys_.tick(now_); }

    /// Locks a piece at once, for a bot: the piece in play, or the one that a hold brings. It holds first if it must.
    /// The placement must be one that can be reached from the spawn, gravity aside. It earns no points for dropping.
    /// In a delay it skips the rest of that, and plays the next piece.
    result<outcome> play(const placement& where) {
        if (phase() == game_phase::falling) return play_at_once(where);
        basic_game later = *this;
        later.now_.skip_delays();
        result<outcome> locked = later.play_at_once(where);
        if (locked) *this = std::move(later);
        return locked;
    }

    /// Queues an opponent's attack. Its hole is in the column that the sender chose, or else as the settings draw it.
    void receive_garbage(int rows) noexcept { receive_garbage(rows, std::nullopt); }
    void receive_garbage(int rows, std::optional<int> hole) noexcept {
        CELLFALL_ASSERT(!hole || (*hole >= 0 && *hole < Rules.width), "the hole is outside the field");
        now_.garbage.add(rows, hole, ticks() + settings().garbage_delay, settings());
    }

    [[nodiscard]] game_state state() const noexcept { return now_.state; }
    [[nodiscard]] bool over() const noexcept { return now_.over(); }

    /// The filled cells, without the piece in play.
    [[nodiscard]] const field_type& field() const noexcept { return now_.stack.field(); }

    /// The same, with the piece that filled each.
    [[nodiscard]] const painted_field_type& painted_field() const noexcept { return now_.stack; }
    [[nodiscard]] const tetris::settings& settings() const noexcept { return now_.settings; }
    [[nodiscard]] const kick_rules& kicks() const noexcept { return now_.kicks; }

    /// Without delays, and once the game is over, it is always `falling`.
    [[nodiscard]] game_phase phase() const noexcept { return now_.phase; }
    [[nodiscard]] int phase_ticks_left() const noexcept { return now_.delay_left; } ///< Of a delay.

    /// Bit y is set if row y is about to go. Until it does, it is still in the field.
    [[nodiscard]] std::uint64_t clearing_rows() const noexcept {
        return phase() == game_phase::clearing ? now_.stack.full_row_bits() : 0;
    }

    /// The piece in play. After a block out it is the piece that did not fit; in a delay, and after other endings, the
    /// last one.
    [[nodiscard]] location current() const noexcept { return now_.falling.now().location; }

    /// Where the piece in play would land if it were dropped.
    [[nodiscard]] location ghost() const noexcept { return field().dropped(current()); }
    [[nodiscard]] std::optional<piece> held() const noexcept { return now_.supply.held(); }
    [[nodiscard]] bool can_hold() const noexcept { return now_.can_hold(); } ///< Whether the hold key would work now.

    /// Valid until the game next changes.
    [[nodiscard]] std::span<const piece> previews() const noexcept { return now_.supply.previews(); }

    /// What the piece after the previews is drawn from, as a player can count it. Empty unless pieces come in bags.
    [[nodiscard]] std::vector<piece> bag() const { return now_.supply.bag(); }

    [[nodiscard]] std::int64_t score() const noexcept { return now_.score; }
    [[nodiscard]] int lines() const noexcept { return now_.lines; }                 ///< The rows cleared.
    [[nodiscard]] int garbage_lines() const noexcept { return now_.garbage_lines; } ///< Those that held garbage.
    [[nodiscard]] int pieces() const noexcept { return now_.pieces; }               ///< How many have locked.
    [[nodiscard]] int attack() const noexcept { return now_.attack; }               ///< All, before any cancelling.
    [[nodiscard]] int incoming_garbage() const noexcept { return now_.garbage.rows(); }
    [[nodiscard]] int ready_garbage() const noexcept { return now_.garbage.rows_ready(ticks()); } ///< Past its delay.
    [[nodiscard]] std::int64_t ticks() const noexcept { return now_.ticks; }                      ///< Since the start.
    [[nodiscard]] tetris::streak streak() const noexcept { return now_.streak; }
    [[nodiscard]] int level() const noexcept { return now_.level(); }

    /// Whether this level has 20G: from the first tick on, a piece falls at its spawn and after each move.
    [[nodiscard]] bool instant_gravity() const noexcept { return now_.has_20g(); }

    friend bool operator==(const basic_game&, const basic_game&) = default;

private:
    basic_game(const situation_type& start, Source source, const painted_field_type& painted, std::uint64_t seed)
        : now_(checked(start), std::move(source), painted, seed) {}

    static const situation_type& checked(const situation_type& start) noexcept {
        [[maybe_unused]] const tetris::settings& chosen = start.settings;
        CELLFALL_ASSERT(chosen.previews >= 0 && chosen.previews <= tetris::settings::max_previews,
                        "a game shows 0 to 16 previews");
        CELLFALL_ASSERT(chosen.level >= chosen.first_level, "levels count from first_level");
        CELLFALL_ASSERT(start.kicks.suits(Rules), "the kicks were made from other rules");
        return start;
    }

    [[nodiscard]] result<> check_playable(const placement& where) const {
        if (over()) return error{"", detail::why_over(state())};
        if (!Rules.pieces.has(where.location)) return error{"", "the rules have no such piece or orientation"};
        const piece wanted = where.location.piece;
        const char letter = Rules.pieces[wanted].letter;
        if (wanted != current().piece && !(can_hold() && wanted == now_.supply.spare())) {
            return error{"", detail::join("the piece in play is ", Rules.pieces[current().piece].letter,
                                          ", and a hold does not bring ", letter)};
        }
        if (placements(field(), wanted, move_options_of(settings(), kicks())).contains(where)) return {};
        const char* const cause = field().dropped(where.location) != where.location
                                      ? " does not rest there"
                                      : " cannot get there with that spin";
        return error{"", detail::join("the ", letter, field().fits(where.location) ? cause : " does not fit there")};
    }

    result<outcome> play_at_once(const placement& where) {
        if (const result<> playable = check_playable(where); !playable) return playable.error();
        if (where.location.piece != current().piece) now_.hold();
        now_.falling = {where, settings()};
        now_.rows_dropped = 0;
        const outcome locked = now_.lock().value_or(outcome{});
        now_.end_delays({});
        return locked;
    }

    detail::playfield<Rules, Source, Backend> now_;
    detail::controls<Rules, Source, Backend> keys_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
