// Plays a game on the engine and on the plain model side by side, and requires that they agree after every wave.
#pragma once

#include "plain/game.hpp"
#include "random_levels.hpp"
#include "support/testing.hpp"

#include <set>

namespace twins {
using namespace plain;

/// All that a cell holds, such as `1:bomb,t3+2ice`.
inline std::string describe(const board& cells, point at) {
    const cell& here = cells[at];
    std::string text = here.hole ? "#" : "_";
    if (here.item) {
        text = here.item->color == no_color ? "*" : std::to_string(here.item->color);
        if (here.item->kind != item_kind::plain) text += ":" + cells.special(here.item->kind).name;
        if (here.item->timer > 0) text += ",t" + std::to_string(here.item->timer);
        if (here.item->armed) text += ",armed";
    }
    for (int id = 0; const blocker_traits& each : cells.blockers()) {
        if (const int layers = here.layers[id++]; layers > 0) text += "+" + std::to_string(layers) + each.name;
    }
    return text;
}

/// The cells in which two boards differ, for the message of a test that fails.
inline std::string differences(const board& got, const board& expected) {
    std::string text;
    for (const point at : got.area()) {
        if (got[at] != expected[at])
            text += to_text(move{at}) + " is " + describe(got, at) + ", not " + describe(expected, at) + "; ";
    }
    return text;
}

template <backend Backend = default_backend>
class twin_games {
public:
    basic_game<Backend> real;
    array_game model{real};

    explicit twin_games(basic_game<Backend> start) : real(std::move(start)) {
        const board cells = real.board();
        REQUIRE(cells.blockers() == model.cells.book.blockers);
        for (const special_traits& each : model.cells.book.whole.specials)
            REQUIRE(cells.find_special(each.name) == model.cells.book.kind_of(each.name));
        check_state();
        check_full();
    }

    void check_legal_moves() {
        REQUIRE(to_text(real.legal_moves()) == to_text(legal_moves(model.cells)));
        int disagreements = 0;
        for (const point at : model.cells.sites.reading) {
            for (const point step : {point{}, right, down})
                disagreements += real.is_legal({at, at + step}) != is_legal(model.cells, {at, at + step}) ? 1 : 0;
        }
        REQUIRE(disagreements == 0);
    }

    /// Most moves are judged from masks, which must come to what their previews are worth.
    void check_hint() {
        const std::vector<move> moves = real.legal_moves();
        std::vector<std::int64_t> worths;
        worths.reserve(moves.size());
        for (const move each : moves) worths.push_back(real.preview(each).value().worth);
        const auto best = static_cast<int>(std::ranges::max_element(worths) - worths.begin());
        REQUIRE(to_text(real.hint().value()) == to_text(nth(moves, best)));
    }

    /// A wave at a time, and then again at one go.
    void play(move played) {
        basic_game<Backend> whole = real;
        const move_preview foreseen = real.preview(played).value();
        const std::int64_t score = real.score();
        REQUIRE(real.begin_turn(played));
        model.begin_turn(played);
        while (model.step()) {
            CAPTURE(model.wave);
            REQUIRE(real.step());
            check_state();
            if (model.wave == 1 && !model.unfilled.drew) check_preview(foreseen, whole);
        }
        REQUIRE(!real.step());
        check_end_of_turn();
        REQUIRE(testing::must(whole.play(played)) == outcome{model.wave, model.score - score});
        REQUIRE(whole == real);
    }

    void blast(const cell_set& cells) {
        const outcome turn = testing::must(real.blast(cells));
        model.begin_blast(cells);
        while (model.step()) {
        }
        check_end_of_turn();
        REQUIRE(turn.waves == model.wave);
    }

    /// So many random moves, with a booster or a change of luck now and then.
    int play_at_random(int number, int moves) {
        random_generator random(static_cast<std::uint64_t>(number));
        int turn = 0;
        for (; turn < moves && !real.over(); ++turn) {
            CAPTURE(turn);
            if (turn % 3 == number / 48 % 3) check_legal_moves();
            check_hint();
            if (random.below(40) == 0) REQUIRE(real.set_luck(model.luck = random.below(201) - 100));
            if (random.below(12) == 0) {
                blast(cell_set::rectangle({random.below(real.width() - 1), random.below(real.height() - 1)}, 2, 2));
            } else {
                play(random_levels::any_move(real, random));
            }
        }
        return turn;
    }

private:
    [[nodiscard]] random_generator generator() const {
        return match3::detail::game_access::engine_of(real).counters.random;
    }

    void check_state() {
        const board now = real.board();
        REQUIRE(differences(now, model.cells.written_onto(now)) == "");
        REQUIRE(real.score() == model.score);
        for (int i = 0; const std::int64_t remaining : model.remaining) REQUIRE(real.remaining(i++) == remaining);
        REQUIRE(generator().state() == model.random.state());
    }

    void check_full() {
        const points reachable = array_fill(model).reachable();
        REQUIRE(std::ranges::none_of(reachable, [&](point at) { return model.cells.empty(at); }));
    }

    void check_preview(const move_preview& foreseen, const basic_game<Backend>& before) {
        REQUIRE(foreseen.cleared == model.unfilled.summary.cleared);
        REQUIRE(foreseen.specials_made == model.unfilled.summary.specials_made);
        REQUIRE(foreseen.points == model.unfilled.score - before.score());
        for (int i = 0; i < std::ssize(model.remaining); ++i)
            REQUIRE(foreseen.progress[i] == before.remaining(i) - nth(model.unfilled.remaining, i));
    }

    void check_end_of_turn() {
        REQUIRE(!real.in_turn());
        if (!model.ending && legal_moves(model.cells).empty()) follow_shuffle();
        check_state();
        check_full();
        REQUIRE(real.ending() == model.ending);
        const bool won =
            model.remaining.empty() ? model.ending != game_ending::timer : model.ending == game_ending::won;
        REQUIRE(real.state() ==
                (model.ending ? std::array{game_state::lost, game_state::won}[won] : game_state::playing));
        const auto reached = [&](std::int64_t star) { return star <= model.score; };
        REQUIRE(real.stars() == std::ranges::count_if(real.level().stars, reached));
    }

    /// The model has no move, so the engine must have shuffled or ended the game.
    void follow_shuffle() {
        if (real.fill() != "collapse") model.random = generator();
        if (real.over()) {
            model.ending = game_ending::no_move;
            return;
        }
        REQUIRE(real.fill() != "collapse");
        model.note("a shuffle");
        const board after = real.board();
        const points free = model.cells.where([&](point at) { return model.cells.free_item(at); });
        std::vector<item> before;
        std::vector<item> now;
        for (const point at : free) {
            before.push_back(*model.cells[at].item);
            now.push_back(after[at].item.value());
            model.cells[at].item = piece{now.back()};
        }
        REQUIRE(std::ranges::is_permutation(before, now));
        REQUIRE(!legal_moves(model.cells).empty());
        if (real.level().mode == mode::swap)
            REQUIRE(std::ranges::none_of(free, [&](point at) { return in_match(model.cells, at); }));
    }
};

} // namespace twins
