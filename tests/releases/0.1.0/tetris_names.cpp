// Uses the public names of Tetris as 0.1.0 had them, and plays the recordings and scripts that it stored.
#include "transcript.hpp"

#include <cellfall/tetris.hpp>
#include <cellfall/tetris/batch_placements.hpp>
#include <cellfall/tetris/beam_solver.hpp>
#include <cellfall/tetris/bot.hpp>
#include <cellfall/tetris/check.hpp>
#include <cellfall/tetris/classic.hpp>
#include <cellfall/tetris/controller.hpp>
#include <cellfall/tetris/drop_script.hpp>
#include <cellfall/tetris/evaluation.hpp>
#include <cellfall/tetris/exhaustive.hpp>
#include <cellfall/tetris/field.hpp>
#include <cellfall/tetris/fumen.hpp>
#include <cellfall/tetris/game.hpp>
#include <cellfall/tetris/guideline.hpp>
#include <cellfall/tetris/key.hpp>
#include <cellfall/tetris/key_path.hpp>
#include <cellfall/tetris/objective.hpp>
#include <cellfall/tetris/outcome.hpp>
#include <cellfall/tetris/packed.hpp>
#include <cellfall/tetris/painted_field.hpp>
#include <cellfall/tetris/perfect_clear.hpp>
#include <cellfall/tetris/perft.hpp>
#include <cellfall/tetris/piece.hpp>
#include <cellfall/tetris/placement_script.hpp>
#include <cellfall/tetris/placements.hpp>
#include <cellfall/tetris/queue.hpp>
#include <cellfall/tetris/queue_pattern.hpp>
#include <cellfall/tetris/randomizer.hpp>
#include <cellfall/tetris/recording.hpp>
#include <cellfall/tetris/recording_text.hpp>
#include <cellfall/tetris/rotation.hpp>
#include <cellfall/tetris/rules.hpp>
#include <cellfall/tetris/scoring.hpp>
#include <cellfall/tetris/settings.hpp>
#include <cellfall/tetris/shape.hpp>
#include <cellfall/tetris/situation.hpp>

#include <algorithm>

namespace pinned {
using namespace cellfall;
using namespace cellfall::tetris;

#if !defined(CELLFALL_NO_XSIMD) && __has_include(<xsimd/xsimd.hpp>)
#if defined(__AVX512BW__)
static_assert(avx512::bits == 512);
#elif defined(__AVX2__)
static_assert(avx2::bits == 256 && sse2::bits == 128 && std::same_as<default_backend, avx2>);
#elif defined(__aarch64__)
static_assert(neon::bits == 128);
#endif
#endif

inline constexpr rules wide{
    .name = "wide",
    .width = 12,
    .height = 24,
    .visible_height = 22,
    .pieces = {piece_definition::drawn('U', {"#.#/###", "##./#../##.", "###/#.#", ".##/..#/.##"}),
               piece_definition::rotating('P', "#@#/##."), packed_piece('T', {0x4E00, 0x4640})},
    .spawn = {5, 21},
    .rotation = {},
    .half_turns = false,
    .spins = spin_rule::none,
    .settings = classic_settings};
inline constexpr rules versus =
    guideline.with_rotation(srs_plus).with_half_turns().with_spins(spin_rule::all).with_name("versus");
static_assert(std::same_as<game::painted_field_type, basic_painted_field<guideline>> &&
              std::same_as<game::field_type, field>);
static_assert(std::same_as<field_batch, basic_field_batch<guideline>> &&
              std::same_as<shape::cell_list::value_type, point>);
const painted_field stack = *parse_field<guideline>("XXXX______/LLL___XXXX/XXXX_XXXXX");
const std::string folder = "tetris/";

std::string spelt(const rules& set, const outcome& lock) {
    return words(to_text(set, lock.placement), lock.lines, lock.cleared_rows, lock.perfect_clear, lock.reward.points,
                 lock.reward.attack, lock.reward.combo, lock.reward.back_to_back, lock.garbage_sent,
                 lock.garbage_risen);
}

template <class Game>
std::string standing(const Game& played) {
    return words(static_cast<int>(played.state()), played.score(), played.lines(), played.pieces(), played.attack(),
                 played.level(), played.ticks(), played.incoming_garbage(), played.streak().combo,
                 played.streak().back_to_back, to_text(played.painted_field()));
}

void pieces_and_rules() {
    PIN(piece::i, piece::o, piece::z, piece::s, piece::t, piece::j, piece::l, piece::surprise, spin::none, spin::mini,
        spin::full, spin_rule::t);
    PIN(orientation::north, orientation::east, orientation::south, orientation::west, dealing::bag, dealing::uniform,
        dealing::classic);
    PIN(game_state::playing, game_state::block_out, game_state::lock_out, game_state::garbage_out,
        game_state::out_of_pieces, ticks_per_second, gravity_unit);
    for (const key each : {key::left, key::right, key::soft_drop, key::hard_drop, key::clockwise, key::counterclockwise,
                           key::half_turn, key::hold})
        PIN(each, to_text(each));
    const location at = guideline.spawn_of(piece::t).moved(down);
    const shape& form = tetrominoes.shape_of(at);
    PIN(at.piece, at.orientation, at.center.y, form.bits, form.corner.x, form.width, form.height, form.size(),
        form.cell(3).y, form.row_bits(1), form.turned().width);
    PIN(shape::of(form.cells()) == form, shape::drawn(".#./#@#") == form, shape::max_size >= 8,
        piece_set::max_size >= 36, tetrominoes.has(at), tetrominoes.cells(at)[0].x);
    for (const piece_definition& each : classic_pieces)
        PIN(each.letter, each.shapes.size(), each.shapes[0].bits,
            each == classic.pieces[*classic.pieces.find(each.letter)]);
    for (const rotation_system* system : {&srs, &srs_plus, &no_kicks}) {
        std::string all;
        for (const char letter : {'T', 'I', 'O'})
            for (const turn_kicks& from : system->table_for(letter))
                for (const turn way : {turn::clockwise, turn::counterclockwise, turn::half})
                    for (const kick each : from[way]) all += words(each.x, each.y, each.upgrades_spin, "");
        PIN(digest(all, 12));
    }
    kick_table table{};
    table[0] = {.clockwise = kick_list{kick{}, kick{1, 0, true}}, .counterclockwise = {kick{}}, .half = {kick{}}};
    PIN(rotation_system(table).with('I', {}).table_for('T') == table, guideline.with_spawn({3, 19}).spawn.x,
        wide.pieces.size(), unpack_rows(0x4E00)[1]);
    PIN(to_text(guideline, deal(guideline, 1, 21)), to_text(classic, deal(classic, 12345, 40)),
        to_text(guideline, *parse_queue(guideline, "t, i o")));

    const scoring pay{.points = {.plain = reward_table{0, 7}, .mini_spin = {1}, .full_spin = {2, 30}},
                      .perfect_clear_points = {0, 9},
                      .back_to_back_percent = 200,
                      .combo_points = 3,
                      .times_level = true,
                      .soft_drop_points = 1,
                      .hard_drop_points = 2,
                      .attack = clear_rewards{{0, 1}, {0}, {0, 2}},
                      .combo_attack = {0, 1},
                      .back_to_back_attack = 1,
                      .perfect_clear_attack = 4};
    streak chain{.combo = 1, .back_to_back = true};
    const reward earned = score_lock(pay, line_clear{.lines = 1, .spin = spin::full, .perfect_clear = true}, 2, chain);
    const settings chosen{.dealing = dealing::uniform,
                          .hold = true,
                          .previews = 3,
                          .level = 2,
                          .lines_per_level = 5,
                          .gravity = {100},
                          .lock_delay = 9,
                          .lock_resets = 2,
                          .repeat_delay = 4,
                          .repeat_interval = 1,
                          .soft_drop_interval = 1,
                          .garbage_per_lock = 2,
                          .scoring = pay};
    PIN(earned.points, earned.attack, chain.combo, chosen.level_after(11), check(chosen).has_value(),
        check(settings{.previews = -1}).has_value(), settings::max_previews >= 16, chosen == settings{});
}

/// The order of placements is not promised.
template <class Set>
std::string sorted(const Set& found) {
    std::vector<placement> all;
    for (const placement each : found) all.push_back(each);
    std::ranges::sort(all);
    return to_text(guideline, all);
}

void fields() {
    field plain = stack.field();
    const location slot{.piece = piece::t, .orientation = orientation::south, .center = {4, 1}};
    PIN(plain.solid({-1, 0}), plain.fits(slot), field::cells_of(slot).count(),
        plain.dropped(guideline.spawn_of(piece::o)).center.y, field(plain.cells()) == plain,
        std::hash<field>{}(plain) != std::hash<field>{}({}));
    PIN(to_text(guideline, *plain.turned({piece::t, orientation::east, {4, 1}}, turn::clockwise)),
        key_path(plain, placement{.location = slot, .spin = spin::full})->size());
    const placement_set<guideline> found = placements(plain, piece::t, movement::any);
    int visited = 0;
    found.for_each([&](const placement&) { ++visited; });
    PIN(sorted(found), found.size(), found.empty(), found.contains({slot, spin::full}), visited,
        sorted(placements(plain, piece::i, movement::hard_drop)));
    field_batch parents, children;
    parents.push_back(plain), children.clear(), children.set_parent(parents, 0), children.push_child(slot);
    PIN(children.clear_full_rows()[0], parents.size(), parents.full() == (field_batch::capacity == 1),
        parents.cells().get(0) == plain.cells());
    batch_placements<guideline> batch;
    batch.find(parents, piece::t);
    batch.for_each(0, [&](const placement& each) { visited -= found.contains(each) ? 1 : 0; });
    PIN(batch.size(), visited, to_text(children[0]),
        perft(plain, deal(guideline, 1, 2), perft_options{.batched = true, .threads = 1}));
    painted_field picture = stack;
    picture.fill(slot), picture.fill({9, 2}), picture.fill({8, 2}, piece::z);
    PIN(picture.filled({0, 0}), *picture.piece_at({0, 1}), picture.full_row_bits(), plain.lock(slot));
    PIN(picture.clear_full_rows());
    PIN(picture.raise(3));
    const walled_rows<guideline> rows = to_walled_rows(plain);
    PIN(to_text(picture, '\n'), rows[0], rows[39], rows[40], *from_walled_rows<guideline>(rows) == plain,
        painted_field(plain) == picture, to_text(classic_painted_field(classic_field())));
}

struct only_o {
    std::optional<piece> next(int /*count*/) { return piece::o; }
};

void games() {
    game played(1, {.level = 5});
    const report pressed = played.press(key::left);
    for (int frame = 0; frame < 20; ++frame) played.tick();
    played.release(key::left), played.receive_garbage(2), played.tap(key::hold);
    PIN(pressed.moved, pressed.lock.has_value(), *played.held(), played.can_hold(), played.current().piece,
        played.ghost().center.y, to_text(guideline, played.previews()), played.settings().level);
    PIN(spelt(guideline, *played.tap(key::hard_drop).lock));
    PIN(standing(played), played.over(), played.field() == played.painted_field().field(), played == game(1));
    static_assert(piece_source<only_o> && piece_source<randomizer>);
    basic_game<wide, only_o, scalar> own(only_o{});
    PIN(spelt(wide, *play(own, drop{.turns = 1, .shift = -2})), *randomizer(dealing::uniform, 3).next(7));
    game fixed(randomizer(*parse_queue(guideline, "T")), {}, stack);
    PIN(play(fixed, *parse_placements(guideline, "v1 t:south:4,1:full")).has_value());
    PIN(standing(fixed), to_text(drop{1, -3}), to_text(*parse_drops("v1 0:1\n2:-3")));

    recording tape = new_recording(guideline, 1);
    game live = *start_of<guideline>(tape);
    for (const action each :
         {action::press(key::right), action::release(key::right), action::garbage(1), action::tap(key::hard_drop)})
        PIN(record(tape, live, each).has_value(), each.what, each.rows, each.tick);
    tape.ticks = live.ticks();
    PIN(*replay<guideline>(*parse_recording(guideline, to_text(guideline, tape))) == live, tape.rules, tape.seed,
        tape.field, tape.queue.has_value(), tape.actions[0].key, tape.settings.hold, tape == tape);
    const action last = action::play({live.ghost()});
    PIN(perform(live, last).has_value(), last.what == action::kind::play, last.placement.spin,
        max_recording_bytes >= 32U << 20, max_recording_ticks >= 36'288'000);
}

/// Every step of a stored recording. Written again, it must still be the same game.
template <const rules& Rules>
void play_recording(const std::string& name, const std::string& text) {
    const recording tape = *parse_recording(Rules, text);
    auto played = *start_of<Rules>(tape);
    std::string steps;
    for (playback player(tape); !player.ended(played);) {
        const result<report> step = player.step(played);
        if (!step) break;
        if (step->lock) steps += words(played.ticks(), spelt(Rules, *step->lock), "");
        if (step->moved && !played.over()) steps += to_text(Rules, placement{played.current()});
    }
    const auto again = replay<Rules>(*parse_recording(Rules, to_text(Rules, tape)));
    PIN(name, is_recording(text), standing(played), digest(steps, 12), again && standing(*again) == standing(played));
}

void stored() {
    for (const std::string& name : pieces_of(contents(folder + "recordings.txt"), '\n')) {
        const std::string text = contents(folder + name);
        const std::string set = recorded_rules(text).value_or("guideline");
        if (set == "guideline") play_recording<guideline>(name, text);
        if (set == "classic") play_recording<classic>(name, text);
        if (set == "versus") play_recording<versus>(name, text);
    }
    classic_game old(12345);
    game modern(12345);
    PIN(play(old, *parse_drops(contents(folder + "classic-script.txt"))).has_value(),
        play(modern, *parse_placements(guideline, contents(folder + "guideline-script.txt"))).has_value());
    PIN(standing(old), standing(modern));

    const std::vector<fumen_page> pages{{.field = stack,
                                         .piece = location{piece::t, orientation::south, {4, 1}},
                                         .comment = "spin",
                                         .garbage_row = "XXXX_XXXXX",
                                         .lock = true,
                                         .rise = true,
                                         .mirror = true},
                                        {}};
    PIN(*to_fumen(pages), *parse_fumen(*to_fumen(pages)) == pages, max_fumen_pages >= 100'000,
        *to_fumen(*fumen_pages(stack, *parse_placements(guideline, "T:south:4,1 O:north:8,0"))));
    const queue_list queues = *parse_pattern(guideline, "T,[SZL]p2,[^IOZSTJ];[IO]!,*p2");
    PIN(queues.size(), queues.length(), queue_list(queues[0]).size(), queue_list(queues[0], 2).size(),
        max_pattern_queues >= 10'000'000, max_pattern_length >= 100, max_pattern_pieces >= 200'000'000);
}

/// Exact searches give their answers. Of the others, only what must hold of any answer is pinned.
void solvers() {
    const std::vector<piece> queue = deal(classic, 12345, 3);
    exhaustive_solver<classic> every(parse_field<classic>("######____/######____")->field(), queue, 1);
    int records = 0;
    every.on_record([&](const exhaustive_record& found) { records += found.nodes_before <= 1'000'000 ? 1 : 0; });
    while (!every.finished()) every.advance({.nodes = 10'000});
    PIN(every.nodes(), every.best().score, every.best().lines, to_text(every.best().script), records);
    drop_solver<classic> drops(classic_field(), queue, objective::survival, {.width = 2});
    drops.advance({});
    const scored_script<drop> best = drops.best();
    classic_game old(12345);
    PIN(drops.finished(), drops.nodes() > 0, best.script.size(),
        play(old, best.script).has_value() && old.score() == best.score);

    game played(1);
    const situation seen = situation_of(played);
    PIN(to_text(seen.field), to_text(guideline, seen.queue), seen.held.has_value(), seen.can_hold, seen.streak.combo,
        seen.lines, seen.incoming_garbage, seen.settings.previews);
    placement_solver<guideline> placer(seen, objective::score, {.width = 2});
    placer.advance({});
    PIN(play(played, placer.best().script).has_value(),
        suggest(basic_situation<guideline>(seen), {.nodes = 50}).has_value(), default_bot_nodes > 0);
    PIN(played.play(*suggest(played, {.nodes = 50})).has_value());

    using bench = basic_field<benchmark_rules<10>>;
    const bench low = parse_field<benchmark_rules<10>>("X_X____X__/XXX___X_XX")->field();
    for (const features& f : {dellacherie, bcts, dt10, dt20, features_of(low, {piece::t, orientation::north, {4, 0}})})
        PIN(f.landing_height, f.eroded_cells, f.row_transitions, f.column_transitions, f.holes, f.wells, f.well_runs,
            f.hole_depth, f.rows_with_holes, f.diversity);
    controller<benchmark_rules<10>> chooser(bcts);
    evaluator<benchmark_rules<10>> trial(features{.holes = 1}, evaluation_options{.games = 3, .seed = 1, .threads = 1});
    trial.advance({});
    const evaluation_result measured = trial.so_far();
    PIN(low.fits(*chooser.choose(low, piece::t)), chooser.max_weight > 2404, trial.finished(), trial.nodes() > 0,
        measured.games, measured.lines, measured.mean_lines, measured.standard_error);

    const field well = parse_field<guideline>("XXXXXXX___/XXXXXXX___/XXXXXXX___/XXXXXXX___")->field();
    const clear_options options{
        .lines = 4, .hold = true, .movement = movement::any, .goal = clear_goal::tilings, .threads = 1};
    const auto all = *find_perfect_clears(well, *parse_pattern(guideline, "O,*p3"), options);
    auto one = *clear_solver<guideline>::create(well, *parse_pattern(guideline, "[JLO]!"), {.goal = clear_goal::one});
    one.advance({});
    const clear_solution<guideline> first = all.solutions().at(0);
    PIN(all.solved(), all.total(), all.solutions().size(), first.queue.size(), first.placements.size(),
        first.tiling.full_row_bits(), one.finished(), one.nodes() > 0, one.solutions().size(), clear_goal::count);
}

} // namespace pinned

/// It runs in this folder.
int main(int count, char** arguments) {
    using namespace pinned;
    return run_pins(count, arguments, [] { pieces_and_rules(), fields(), games(), stored(), solvers(); });
}
