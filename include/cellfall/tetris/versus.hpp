// A referee for two players that trade garbage, and the tally of a match of such games.
#pragma once

#include <cellfall/core/rate_interval.hpp>
#include <cellfall/tetris/recording.hpp>
#include <cellfall/tetris/situation.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// A round counts as this long, for garbage that must wait and for recordings.
inline constexpr int ticks_per_round = 30;

/// A player's placements in order of preference, or the reason why it has none.
using versus_moves = result<std::vector<placement>>;

/// One game between sides 0 and 1. In a round each places one piece, with no gravity, and then the attacks arrive.
template <const rules& Rules, backend Backend = default_backend>
class versus_game {
public:
    using game_type = basic_game<Rules, randomizer, Backend>;
    using situation_type = basic_situation<Rules, Backend>;

    /// Game `number` of a match. Games 2k and 2k + 1 have the same two seeds, with the sides exchanged, so that luck
    /// cancels. Both sides begin from `start`, without its gravity and goal.
    explicit versus_game(std::uint64_t seed, std::uint64_t number = 0, situation_type start = {}) {
        start.settings.gravity = {};
        start.settings.goal = {};
        random_generator random(seed, number / 2);
        const fixed_array<std::uint64_t, 2> seeds{{random.next(), random.next()}};
        for (const std::uint64_t side : {number % 2, 1 - number % 2}) {
            const std::uint64_t own = seeds[static_cast<int>(side)];
            sides_.push_back({game_type::starting_from(start, own), new_recording(start, own)});
        }
        pass_time();
    }

    /// Each side plays the first of its moves that is legal, and loses if none is. It does nothing once it is over.
    void play_round(const versus_moves& first, const versus_moves& second) {
        if (over()) return;
        sides_[0].sent = sides_[0].play(first);
        sides_[1].sent = sides_[1].play(second);
        ++rounds_;
        for (const int side : {0, 1}) {
            for (const int rows : sent(side)) send_garbage(1 - side, rows);
        }
        if (over()) return;
        pass_time();
    }

    /// An attack from outside the game: a handicap, say.
    void send_garbage(int side, int rows) {
        player_side& to = sides_[index_of(side)];
        if (!over()) static_cast<void>(record(to.tape, to.played, action::garbage(rows))); // it cannot fail
    }

    [[nodiscard]] const game_type& game(int side) const noexcept { return side_at(side).played; }
    [[nodiscard]] const recording& tape(int side) const noexcept { return side_at(side).tape; }
    [[nodiscard]] attack_list sent(int side) const noexcept { return side_at(side).sent; } ///< In the last round.
    [[nodiscard]] std::optional<placement> last_move(int side) const noexcept { return side_at(side).last_move; }
    [[nodiscard]] int rounds() const noexcept { return rounds_; }

    /// Why a side has lost, if it has.
    [[nodiscard]] const std::optional<std::string>& loss(int side) const noexcept { return side_at(side).loss; }
    [[nodiscard]] bool over() const noexcept { return loss(0) || loss(1); }

    /// Nothing while it goes on, or if both lost in one round.
    [[nodiscard]] std::optional<int> winner() const noexcept {
        if (loss(0).has_value() == loss(1).has_value()) return std::nullopt;
        return loss(0) ? 1 : 0;
    }

private:
    struct player_side {
        game_type played;
        recording tape;
        std::optional<std::string> loss{};
        attack_list sent{};
        std::optional<placement> last_move{};

        attack_list play(const versus_moves& moves) {
            if (!moves) {
                loss = moves.error().message();
                return {};
            }
            std::string first_fault = "it suggested none";
            for (const placement& move : *moves) {
                const result<report> done = record(tape, played, action::play(move));
                note_ending();
                if (done) last_move = move;
                if (done) return done->lock.value_or(outcome{}).attacks_sent();
                if (&move == moves->data()) first_fault = done.error().message();
            }
            loss = "no legal move: " + first_fault;
            return {};
        }

        void note_ending() {
            if (played.over()) loss = detail::cause_of_ending(played.state());
        }
    };

    [[nodiscard]] static std::size_t index_of(int side) noexcept {
        CELLFALL_ASSERT(side == 0 || side == 1, "the sides are 0 and 1");
        return static_cast<std::size_t>(side);
    }

    [[nodiscard]] const player_side& side_at(int side) const noexcept { return sides_[index_of(side)]; }

    void pass_time() {
        for (player_side& each : sides_) {
            for (int tick = 0; tick < ticks_per_round; ++tick) each.played.tick();
            each.tape.ticks = each.played.ticks();
            each.note_ending();
        }
    }

    std::vector<player_side> sides_;
    int rounds_ = 0;
};

/// From side 0's view.
struct versus_tally {
    std::uint64_t wins = 0;
    std::uint64_t losses = 0;
    std::uint64_t draws = 0;

    /// Takes a game's `winner`, so one that was stopped is a draw.
    void add(std::optional<int> winner) noexcept {
        if (winner)
            ++(*winner == 0 ? wins : losses);
        else
            ++draws;
    }

    /// Of the games that were decided, or 0.5 if none was.
    [[nodiscard]] double win_rate() const noexcept {
        return wins + losses == 0 ? 0.5 : static_cast<double>(wins) / static_cast<double>(wins + losses);
    }

    [[nodiscard]] rate_interval interval() const noexcept { return wilson_interval(wins, wins + losses); }

    friend constexpr bool operator==(const versus_tally&, const versus_tally&) = default;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
