// Uses the public names of Match-3 that the stored games do not, under CELLFALL_MATCH3_EXTERN, as 0.1.0 had them.
#include "match3_extensions.hpp"
#include "match3_text.hpp"
#include "transcript.hpp"

#include <cellfall/match3.hpp>
#include <cellfall/match3/board.hpp>
#include <cellfall/match3/check.hpp>
#include <cellfall/match3/difficulty.hpp>
#include <cellfall/match3/estimate.hpp>
#include <cellfall/match3/events.hpp>
#include <cellfall/match3/extensions.hpp>
#include <cellfall/match3/game.hpp>
#include <cellfall/match3/json.hpp>
#include <cellfall/match3/level.hpp>
#include <cellfall/match3/move.hpp>
#include <cellfall/match3/names.hpp>
#include <cellfall/match3/outcome.hpp>
#include <cellfall/match3/players.hpp>
#include <cellfall/match3/recorder.hpp>
#include <cellfall/match3/script.hpp>
#include <cellfall/match3/solver.hpp>
#include <cellfall/match3/timeline.hpp>
#include <cellfall/match3/view.hpp>

#include <cmath>

namespace pinned {

const level garden{.name = "Garden",
                   .mode = mode::swap,
                   .colors = 4,
                   .fill = "slide",
                   .gravity = gravity::down,
                   .moves = 6,
                   .specials = true,
                   .scoring = scoring::standard,
                   .min_group = 2,
                   .grid = {".#...", "..I..", ".....", ".....", "SS..."},
                   .goals = {{.type = "stone"}, {.type = "color", .count = 40, .color = 2, .length = 0}},
                   .ice = {},
                   .stone = {},
                   .jelly = {".....", ".....", "..2..", ".....", "....."},
                   .blockers = {blocker_grid{.name = "moss", .layers = {}}},
                   .items = {"...C.", ".....", ".....", "B....", "....."},
                   .generators = {},
                   .flow = {},
                   .portals = {},
                   .weights = {1, 2, 3, 2},
                   .spawns = {0, 1},
                   .detectors = {},
                   .extra = R"({"b": 1.50, "a": []})"};
const level reds{.moves = 5, .grid = grid(5, "....."), .goals = {{.type = "color", .count = 3}}};

void constants() {
    PIN(max_side >= 32, max_colors >= 8, max_layers >= 9, max_blockers >= 10, max_goals >= 8,
        max_solution_moves >= 1000);
    PIN(no_color, max_waves, ticks_per_second, mode_names[0], mode_names[1], scoring_names[0], scoring_names[1]);
    for (std::size_t i = 0; i < 6; ++i) PIN(fill_names[i], gravity_names[i % 4], state_names[i % 3]);
    PIN(mode::tap, gravity::up, gravity::left, gravity::right, scoring::samegame, game_state::playing, game_state::won,
        game_state::lost);
    PIN(blocker_id::ice, blocker_id::stone, blocker_id::jelly, blocker_id::collectible, clear_cause::match,
        clear_cause::blast, clear_cause::edit);
    PIN(match_shape::line, match_shape::l, match_shape::t, match_shape::cross, match_shape::group, match_shape::custom);
    PIN(portal{.from = {0, 1}, .to = {2, 3}} == portal{{0, 1}, {2, 3}}, goal{"run", 1, 0, 4}.length,
        outcome{1, 30} == outcome{.waves = 1, .points = 30});
}

void levels() {
    PIN(known_json(to_json(garden)), *parse_level(to_json(garden)) == garden, parse_grid("12/3.")->grid[1]);
    PIN(check(garden, stored_extensions()).has_value(), check(level{.grid = {"?"}}).has_value(),
        check<scalar>(reds).has_value());
    PIN(spelt(*written_board(garden, stored_extensions())), parse_level("{\"nonsense\": 1}").has_value());
    PIN(known_json(to_json(*parse_level("\xEF\xBB\xBF// a bare grid\r\n ..i \r\n\r\ns#_/123\r\n"))));
    PIN(known_json(to_json(*parse_level(R"({"Fill": "FLOW", /* why */ "moves": null, "grid": ["...", "..."],
        "portals": [{"from": [0, 0], "to": [2, 1]}, [[1, 0], [0, 1]]]})"))));
    PIN(to_text(*parse_moves("v1 1,2\n3,4:3,5")), parse_moves("1;2").has_value(),
        to_text(match3::move{.from = {1, 2}, .to = {1, 2}}));
}

void boards(board cells) {
    PIN(to_text(cells), to_text(cells, '|'), cells.in_bounds({5, 0}), cells.is_open({0, 0}), cells.is_empty({1, 3}),
        cells[{1, 4}].hole);
    const blocker_traits ice = cells.traits(blocker_id::ice);
    PIN(ice.name, ice.place == blocker_place::over, ice.falls,
        ice.hit_by == hit_by{.match = true, .match_beside = false, .blast = true, .clear = false, .exit = false});
    const token parcel = *cells.lift(cells.with_blocker(blocker_id::collectible).first());
    cells.put({4, 4}, token{.item = item{2, item_kind::row}, .blocker = {}, .layers = 0});
    PIN(parcel.blocker, parcel.layers, spelt(*cells.token_at({4, 4})->item), cells[{2, 2}].layers[2],
        cells[{2, 2}] == cell{}, parcel == token{});
    PIN(to_text(board(2, 1, {blocker_traits{"rock", blocker_place::in_place}})), board() == cells);
}

void animation(game current) {
    recorder camera;
    const board before = current.board();
    const move_preview seen = *current.preview(current.move_at(0));
    PIN(seen.specials_made, seen.descent >= 0, seen.progress[0], seen.progress[1],
        current.play(current.move_at(0), &camera)->points);
    const timeline film = camera.take();
    board after = film.before();
    apply_events(film.events(), after);
    const token_id id = camera.id_at({4, 0});
    PIN(id, film.length(), film.before() == before, after == current.board(), spelt(film.board_at(film.length() / 2.0)),
        timeline().length());
    for (const double tick : {3.1, film.length() * 0.83}) {
        std::string all;
        for (const sprite& each : film.sprites_at(tick))
            all += words(each.id, std::lround(each.x * 97), std::lround(each.y * 97), std::lround(each.scale * 97),
                         each.token.layers, "");
        PIN(all);
    }
    std::size_t in_jobs = 0;
    for (const job& each : jobs_of(film.events()))
        in_jobs +=
            each.order == each.events[0].order && each.start + each.length <= film.length() ? each.events.size() : 0;
    PIN(in_jobs, film.events().size(), film.events()[0].as<events::swap>() != nullptr,
        film.events()[0].as<events::clear>() != nullptr);
}

/// A back end that match3_engine.cpp does not compile, and a game saved on one and loaded on the other.
void other_back_end(const game& current) {
    basic_game<scalar> plain = *basic_game<scalar>::start(garden, 7, stored_extensions());
    PIN(to_json(plain) == to_json(current), *parse_game<scalar>(to_json(current), stored_extensions()) == plain);
    PIN(plain.play(plain.move_at(1))->points);
    PIN(spelt(plain.board()), basic_player_view<scalar>(plain).imagine(1).play(plain.move_at(0)).has_value());
}

void own_rules() {
    const fill_strategy appear{.name = "appear",
                               .tick =
                                   [](fill_tick& tick, extension_context& own) {
                                       for (const point at : tick.board().area()) tick.spawn(at);
                                       own.memory[0] += tick.changed() ? own.level.min_group : 0;
                                   },
                               .refills = true,
                               .memory = 1};
    const match_detector none{.name = "none", .find = [](const board&) { return std::vector<detected_match>{}; }};
    const custom_goal waves{"waves", [](const wave_view&, const goal&, extension_context&) { return 1; }};
    game current =
        *game::start({.fill = "appear", .grid = grid(4, "...."), .goals = {{"waves", 9}}, .detectors = {"none"}}, 2,
                     extensions{{appear}, {none}, {blocker{"unused"}}, {waves}});
    PIN(current.play(current.move_at(0))->waves);
    PIN(known_json(to_json(current)), detected_match{.cells = {}, .makes = item_kind::bomb}.makes);
    PIN(current.set_fill("appear").has_value());
    PIN(known_json(to_json(current))); // the fill's memory starts afresh
}

match3::move first_move(const player_view& seen, random_generator& /*unused*/) { return seen.move_at(0); }

/// What the built-in players and the solver choose may improve, so only what must hold of any answer is pinned.
void players(const game& current) {
    static_assert(player<random_player> && player<greedy_player> && player<lookahead_player, scalar>);
    const player_view seen(current);
    PIN(to_text(seen.board()), seen.width(), seen.height(), seen.colors(), seen.mode(), seen.gravity(),
        seen.goals().size(), seen.state());
    PIN(seen.score(), seen.remaining(1), *seen.moves_left(), seen.move_count(), to_text(seen.legal_moves()),
        seen.preview(*seen.hint()).has_value());
    const sandbox dream = seen.imagine(3);
    random_generator random(1);
    PIN(dream.view().move_count(), current.is_legal(random_player{}(seen, random)),
        current.is_legal(greedy_player{}(seen, random)),
        current.is_legal(lookahead_player{.candidates = 2, .samples = 1}(seen, random)),
        current.is_legal(*current.hint()));

    const estimate_options options{.games = 12, .first_game = 3, .seed = 5, .threads = 2, .max_moves = 9};
    difficulty found = *estimate(reds, options, &first_move, {}, [](const difficulty&) { return true; });
    const rate_interval range = found.interval();
    PIN(found.games, found.wins, found.failed_starts, found.cut_short, found.moves_needed[1], found.goal_failures[0],
        found.moves_played, found.waves, found.score);
    PIN(found.win_rate(), range.low, range.high, found.suggested_moves(0.5).value_or(-1), seed_of_game(5, 3),
        found == found);
    estimator<> running = *estimator<>::start(reds, {.games = 2});
    while (!running.finished()) running.advance({.nodes = 10});
    PIN((found += running.so_far()).games, running.max_moves(), running.nodes() > 0);

    game start = *game::start(reds, 7);
    solver searcher(start, {.width = 4});
    searcher.advance({});
    const solution best = solve(start, {.width = 4});
    const basic_solution<> searched = searcher.best_searched();
    PIN(searcher.finished(), searcher.width(), searcher.nodes() > 0, searcher.best().script == best.script,
        searched.script.empty());
    PIN(play(start, best.script).has_value() && start == best.end, best.end.over(),
        std::same_as<solver, basic_solver<>>, std::same_as<sandbox, basic_sandbox<>>);
}

void all() {
    const game current = *game::start(garden, 7, stored_extensions());
    PIN(current.width(), current.height(), current.move_count(), *current.restarted(7) == current,
        spelt(current.restarted(8)->board()));
    constants(), levels(), boards(current.board()), animation(current), other_back_end(current), own_rules(),
        players(current);
}

} // namespace pinned

int main(int count, char** arguments) { return pinned::run_pins(count, arguments, pinned::all); }
