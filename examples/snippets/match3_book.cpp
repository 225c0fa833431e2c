// A rule book and its level in C++, sounds from events, a hammer, and undo.
#include <cellfall/match3.hpp>

#include <iostream>
#include <tuple>

using namespace cellfall;
using namespace cellfall::match3;

level potting_shed() {
    const rule_book book{
        .extends = "standard",
        .specials = {{.name = "moth", .letter = 'M', .made_by = {{"XX", "XX"}}, .effect = {{.seek = 1}}}},
        .combos = {{.own = {"moth"}, .partner = {"bomb"}, .effect = {{.seek = 3}}}},
        .blockers = {{.name = "pot", .hit_by = {.match_beside = true, .blast = true}, .color = 2}}};

    level shed{.moves = 25, .specials = true, .grid = grid(4, ".....")};
    shed.rules = book;
    shed.blockers = {{"pot", {".....", ".....", ".....", ".212."}}};
    shed.goals = {{.type = "pot", .count = 2}};
    shed.belts = {{{0, 2}, {1, 2}, {2, 2}, {3, 2}, {4, 2}}};
    shed.generators = {"..a..", ".....", ".....", "....."};
    shed.sources = {{.letter = 'a', .drops = {{.what = "moth", .every = 5}}}};
    return shed;
}

void play_sound(const std::string& name, int tick) { std::cout << name << " at " << tick << '\n'; }

void play_sounds(const timeline& film) {
    const board& cells = film.before();
    for (const event& each : film.events()) {
        if (each.as<events::match>() != nullptr) play_sound("match", each.start);
        if (const auto* hit = each.as<events::blocker_hit>()) play_sound(cells.traits(hit->blocker).name, each.start);
        if (const auto* fired = each.as<events::special_fired>())
            play_sound(cells.special(fired->item.kind).name, each.start);
    }
}

int main() {
    game current = *game::start(potting_shed(), 1);
    recorder camera;
    camera.sync(current.board());
    const token_id before = camera.id_at({1, 1});

    const std::pair saved(current, camera);
    if (current.blast_cell({1, 0}, &camera)) play_sounds(camera.take());
    std::tie(current, camera) = saved; // undo

    std::cout << current.board()[{1, 0}].layers_of(*current.board().find_blocker("pot")) << " layers, "
              << (camera.id_at({1, 1}) == before ? "the same id, " : "another id, ")
              << check_level(potting_shed())->size() << " warnings\n";
}

// Prints:
// pot at 0
// 2 layers, the same id, 0 warnings
