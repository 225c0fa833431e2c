// The one place where the game is compiled for each rule set.
#include "tetris/any_game.hpp"

#include "terminal/text.hpp"
#include "tetris/advice.hpp"

#include <concepts>
#include <utility>

namespace tetris_program {
namespace {

/// Nothing is worth building when the goal is the bottom row.
constexpr bot_weights digging_weights{.rows_with_holes = -3000,
                                      .overhangs = 0,
                                      .ready_rows = 0,
                                      .well_depth = 0,
                                      .t_slots = 0,
                                      .t_slot_rows = 0,
                                      .t_notches = 0,
                                      .t_triples = 0,
                                      .t_triple_rows = 0,
                                      .first_cover = -600,
                                      .ready_pairs = 0,
                                      .back_to_back = 0,
                                      .attack = 0,
                                      .late_attack = 0,
                                      .one_row = 0,
                                      .two_rows = 0,
                                      .three_rows = 0,
                                      .wasted_t = 0,
                                      .wasted_i = 0};

template <const rules& Rules>
class game_under final : public any_game {
public:
    explicit game_under(basic_game<Rules> played) : game_(std::move(played)) {}

    [[nodiscard]] std::unique_ptr<any_game> copy() const override { return std::make_unique<game_under>(game_); }

    result<report> perform(const action& done) override { return tetris::perform(game_, done); }
    report tick() override { return game_.tick(); }
    result<report> step(playback& player) override { return player.step(game_); }
    [[nodiscard]] bool ended(const playback& player) const override { return player.ended(game_); }

    [[nodiscard]] standing now() const override { return standing_of(game_); }
    [[nodiscard]] scene picture() const override { return capture(game_); }
    [[nodiscard]] std::string field_rows() const override { return to_text(game_.painted_field()); }

    [[nodiscard]] bool has(key which) const override {
        switch (which) {
        case key::hard_drop: return game_.settings().hard_drop;
        case key::sonic_drop: return game_.settings().sonic_drop;
        case key::hold: return game_.settings().hold;
        case key::half_turn: return game_.kicks().or_else(Rules).half_turns;
        default: return true;
        }
    }

    [[nodiscard]] std::optional<placement> advice(std::uint64_t nodes) const override {
        if constexpr (std::same_as<basic_game<Rules>, classic_game>) {
            return advise(game_, nodes);
        } else {
            auto seen = situation_of(game_);
            if (game_.instant_gravity()) seen.movement = movement::instant_gravity;
            seen.delayed_garbage = 0; // the delay will be over before it locks
            const bool digs = game_.settings().goal.garbage_rows > 0;
            return bot_search<Rules>({.limit = {nodes}, .weights = digs ? digging_weights : bot_weights{}})
                .suggest(seen);
        }
    }

    [[nodiscard]] std::vector<key> keys_toward(const placement& move) const override {
        return tetris_program::keys_toward(game_, move);
    }

private:
    basic_game<Rules> game_;
};

template <const rules& Rules>
result<std::unique_ptr<any_game>> start_under(const recording& tape) {
    auto started = start_of<Rules>(tape);
    if (!started) return started.error();
    return std::unique_ptr<any_game>(std::make_unique<game_under<Rules>>(*std::move(started)));
}

} // namespace

const std::vector<const rules*>& rule_sets() {
    static const std::vector<const rules*> all{&guideline, &classic, &league, &nes, &tgm};
    return all;
}

result<const rules*> rules_named(std::string_view name) {
    std::string known;
    for (const rules* const each : rule_sets()) {
        if (terminal::same_letters(name, each->name)) return each;
        known += terminal::join(known.empty() ? "" : ", ", each->name);
    }
    return error{"rules", terminal::quote(name) + " is not one of " + known};
}

result<std::unique_ptr<any_game>> start_any_game(const recording& tape) {
    const auto named = rules_named(tape.rules);
    if (!named) return named.error();
    return under_rules(**named, [&] < const rules& Rules > { return start_under<Rules>(tape); });
}

} // namespace tetris_program
