// Draws the editor's side panel.
#include "match3/edit_panel.hpp"

#include "match3/descriptions.hpp"
#include "match3/names.hpp"
#include "match3/panel.hpp"
#include "terminal/console.hpp"

namespace match3_program {

scene draft_scene(const level& source, const board& cells) {
    scene shown = scene_at_rest(cells);
    shown.fixtures = fixtures_of(source);
    add_flow(shown.fixtures, source);
    for (const point at : cells_with(source.generators, 'G'))
        shown.fixtures.marks.push_back({at, "G", "G", color::green});
    return shown;
}

void draw_edit_panel(canvas& page, const screen_layout& where, const level& source, const brush& used) {
    constexpr int indent = 15;
    constexpr int room = screen_layout::panel_width - indent;
    int line = 1;
    const auto show = [&](std::string_view key, std::string_view name, const std::string& value) {
        page.write(where.panel, line, key, terminal::strong);
        page.write(where.panel + 6, line, name, terminal::faint);
        page.write_clipped(where.panel + indent, line++, room, value);
    };
    show("P", "brush", used.name());
    show("R", "rules", book_label(source));
    show("M V", "mode", join(name_for(source.mode, mode_names), ", gravity ", name_for(source.gravity, gravity_names)));
    show("F", "fill", source.fill);
    show("K", "colours", source.colors ? join(*source.colors) : "default");
    show("X", "specials", source.specials ? "on" : "off");
    show("+ -", "moves", source.moves ? terminal::grouped(*source.moves) : "no limit");
    show("E", "goals", "");
    std::string goals;
    for (const goal& wanted : source.goals) goals += join(goals.empty() ? "" : ", ", describe(wanted));
    if (canvas(0, 0, page.can()).write_wrapped(0, 0, room, goals) > 3)
        goals = terminal::counted(source.goals.size(), "goal");
    page.write_wrapped(where.panel + indent, line - 1, room, goals.empty() ? "none" : goals);
    draw_keys(page, where,
              {{"0-7", "colour"}, {". _", "any, empty"}, {"#", "hole"},      {"I S", "ice, stone"}, {"J", "jelly"},
               {"C", "parcel"},   {"B", "special"},      {"G", "generator"}, {"D", "direction"},    {"|", "wall"},
               {"Z", "exit"},     {"@", "portal"},       {"Space", "paint"}, {"Mouse", "paint"},    {"[]{}", "resize"},
               {"N", "name"},     {"O", "brush's goal"}, {"L", "legend"},    {"U", "undo"},         {"T", "try it"},
               {"W", "write"},    {"Q", "quit"}});
}

} // namespace match3_program
