// The pc command: perfect clears.
#include "terminal/json_line.hpp"
#include "tetris/clear_commands.hpp"
#include "tetris/kicks.hpp"
#include "tetris/start.hpp"

#include <cellfall/tetris/perfect_clear.hpp>

namespace tetris_program {
namespace {

struct clear_report {
    std::uint64_t solved = 0;
    std::uint64_t total = 0;
    double seconds = 0;
    bool finished = false;
    std::vector<clear_solution<guideline>> solutions{};
};

clear_report find_clears(const field& start, queue_list queues, const clear_options& options) {
    auto created = clear_solver<guideline>::create(start, std::move(queues), options);
    if (!created) throw terminal::bad_input(created.error().message());
    terminal::progress_line progress;
    const search::progress spent = search::run(*created, {}, [&](search::progress /*so_far*/) {
        return progress.show(terminal::grouped(created->solved()) + " of " +
                             terminal::counted(created->total(), "queue") + " solved so far");
    });
    return {created->solved(), created->total(), spent.elapsed.count(), created->finished(), created->solutions()};
}

void print_clears(const clear_report& found, const painted_field& start, bool all) {
    std::string text;
    for (const auto& each : found.solutions) {
        text += draw_field(capture(each.tiling)) + "Queue: " + to_text(guideline, each.queue) +
                "\nPlay:  " + to_text(guideline, each.placements) + "\nFumen: " + fumen_of(start, each.placements) +
                "\n\n";
    }
    const double percent = 100 * static_cast<double>(found.solved) / static_cast<double>(found.total);
    text += std::string(found.finished ? "" : "Stopped early: at least ") + terminal::grouped(found.solved) + " of " +
            terminal::counted(found.total, "queue") + " can be solved (" + terminal::fixed(percent, 2) + "%)";
    if (all) text += ", by " + terminal::counted(found.solutions.size(), "distinct tiling");
    terminal::print(text + ", in " + terminal::fixed(found.seconds, 2) + " s\n");
}

} // namespace

int run_pc(const clear_command_options& options) {
    if (!options.start.queue) throw terminal::bad_input("pc needs --queue");
    painted_field start = read_field<guideline>(options.start);
    terminal::catch_interrupts();
    queue_list queues = terminal::take(parse_pattern(guideline, *options.start.queue), "--queue");
    const std::string kicks_name = options.kicks.value_or("srs");
    const kick_rules kicks = kicks_name == "srs" && !options.half_turns
                                 ? kick_rules()
                                 : kick_rules(read_kicks(guideline, kicks_name, options.half_turns));
    const clear_options chosen{options.lines,
                               !options.no_hold,
                               options.hard_drop ? movement::hard_drop : movement::any,
                               options.all ? clear_goal::tilings : clear_goal::count,
                               options.threads,
                               &kicks};
    const clear_report found = find_clears(start.field(), std::move(queues), chosen);
    start.clear_full_rows();
    if (!options.json) {
        print_clears(found, start, options.all);
        return 0;
    }
    std::vector<terminal::json_value> solutions;
    solutions.reserve(found.solutions.size());
    for (const auto& each : found.solutions) {
        solutions.push_back(terminal::json_object({{"queue", to_text(guideline, each.queue)},
                                                   {"script", to_text(guideline, each.placements)},
                                                   {"tiling", to_text(each.tiling)},
                                                   {"fumen", fumen_of(start, each.placements)}}));
    }
    terminal::print_json({{"solved", found.solved},
                          {"total", found.total},
                          {"seconds", found.seconds},
                          {"finished", found.finished},
                          {"solutions", solutions}});
    return 0;
}

} // namespace tetris_program
