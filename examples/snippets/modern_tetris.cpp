// The modern game: its placements, kicks, delays, attacks and text forms.
#include <cellfall/tetris.hpp>
#include <cellfall/tetris/fumen.hpp>
#include <cellfall/tetris/kick_file.hpp>
#include <cellfall/tetris/recording_text.hpp>

#include <iostream>

using namespace cellfall::tetris;

inline constexpr rules versus =
    guideline.with_rotation(srs_plus).with_half_turns().with_spins(spin_rule::all).with_name("versus");

void play_by_keys() {
    game played(/*seed=*/1, {.level = 5});
    played.press(key::left);
    for (int frame = 0; frame < 20; ++frame) played.tick();
    played.release(key::left);
    if (const auto locked = played.tap(key::hard_drop).lock) std::cout << to_text(guideline, locked->placement) << '\n';
}

void list_placements() {
    const auto stack = parse_field<guideline>("XXXX______/XXX___XXXX/XXXX_XXXXX");
    if (!stack) return;
    for (const placement move : placements(stack->field(), piece::t)) {
        field after = stack->field();
        if (after.lock(move.location) < 2) continue;
        std::cout << to_text(guideline, move) << " in " << key_path(stack->field(), move)->size() << " keys\n";
    }
}

void search_in_batches() {
    field_batch fields;
    while (!fields.full()) fields.push_back(field());
    batch_placements<guideline> found;
    found.find(fields, piece::l);
    std::cout << found.size() / fields.size() << " placements in each field\n";
}

void start_otherwise() {
    const classic_game old(/*seed=*/1, classic.settings.with(&settings::previews, 3));
    game puzzle = game::starting_from({.field = parse_field<guideline>("XXX____XXX")->field(),
                                       .queue = {piece::t},
                                       .held = piece::i,
                                       .incoming_garbage = 4});
    puzzle.tap(key::hold);
    std::cout << old.previews().size() << " previews; " << puzzle.tap(key::hard_drop).lock->garbage_sent
              << " rows sent\n";
}

void use_kicks(std::string_view file_text) {
    const cellfall::result<rules> loaded = parse_kicks(guideline, file_text);
    if (!loaded) return;
    const kick_rules kicks(*loaded);
    const game played = game::starting_from({.kicks = kicks}, /*seed=*/1);
    std::cout << placements(played.field(), piece::t, {.kicks = &kicks}).size() << " placements\n";
}

void fade_rows(std::uint64_t rows, int ticks_left) {
    if (ticks_left == 1) std::cout << "rows " << rows << " have faded\n";
}

void animate_a_clear() {
    game played(randomizer({piece::i, piece::t}), {.entry_delay = {6}, .clear_delay = {20}},
                *parse_field<guideline>("XXX____XXX"));
    played.tap(key::hard_drop);
    while (played.phase() == game_phase::clearing) {
        fade_rows(played.clearing_rows(), played.phase_ticks_left());
        played.tick();
    }
}

void send(const outcome& locked, league_game& opponent) {
    for (const int rows : locked.attacks_sent()) opponent.receive_garbage(rows);
}

void attack() {
    league_game sender(randomizer({piece::i}), league.settings, *parse_field<league>("XXX____XXX"));
    league_game opponent;
    send(*sender.tap(key::hard_drop).lock, opponent);
    std::cout << opponent.incoming_garbage() << " rows wait\n";
}

void record_and_share() {
    recording tape = new_recording(guideline, /*seed=*/1);
    game played = *start_of<guideline>(tape);
    const report step = *record(tape, played, action::tap(key::hard_drop));
    tape.ticks = played.ticks();
    const auto again = replay<guideline>(*parse_recording(guideline, to_text(guideline, tape)));
    std::cout << (*again == played ? "the same game\n" : "another game\n");
    std::cout << *to_fumen(*fumen_pages({}, std::array{step.lock->placement})) << '\n';
}

int main() {
    play_by_keys();
    list_placements();
    search_in_batches();
    start_otherwise();
    use_kicks(kicks_to_text(league));
    animate_a_clear();
    attack();
    record_and_share();
    std::cout << *recorded_rules(to_text(versus, new_recording(versus))) << '\n';
}

// Prints:
// S:north:1,0
// T:south:4,1:full in 21 keys
// 34 placements in each field
// 3 previews; 6 rows sent
// 34 placements
// rows 1 have faded
// 5 rows wait
// the same game
// v115@vhAXLJ
// versus
