// The guideline game, its placements, and its text forms.
#include <cellfall/tetris.hpp>
#include <cellfall/tetris/fumen.hpp>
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
    record_and_share();
    std::cout << *recorded_rules(to_text(versus, new_recording(versus))) << '\n';
}

// Prints:
// S:north:1,0
// T:south:4,1:full in 21 keys
// 34 placements in each field
// the same game
// v115@vhAXLJ
// versus
