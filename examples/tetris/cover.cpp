// The cover command: the queues that can build each of some setups.
#include "terminal/text.hpp"
#include "tetris/clear_output.hpp"

#include <cellfall/tetris/cover.hpp>
#include <cellfall/tetris/fumen.hpp>

namespace tetris_program {
namespace {

std::string setup_name(std::size_t i, bool mirror) {
    return terminal::join(i / (mirror ? 2 : 1) + 1, mirror && i % 2 == 1 ? " mirrored" : "");
}

void write_cover_table(const std::vector<setup_cover>& setups, const cover_command_options& options) {
    clear_table table(options.flags);
    std::string heading = "queue,count";
    for (std::size_t i = 0; i < setups.size(); ++i) heading += ",setup " + setup_name(i, options.mirror);
    table.add(heading);
    table.add_queues(setups[0].queues | ~setups[0].queues, [&](std::span<const piece> queue) {
        std::string cells;
        for (const setup_cover& each : setups) cells += each.queues.count(queue) > 0 ? ",1" : ",0";
        return cells;
    });
    table.commit();
}

} // namespace

int run_cover(const cover_command_options& options) {
    const queue_flags& flags = options.flags;
    const std::vector<std::vector<fumen_page>> given = read_setups(options.setups);
    const queue_choice queues = read_cover_queues(flags);
    if (flags.csv) terminal::check_writable(*flags.csv);
    const auto found =
        find_cover(given, queues.pattern, {queues.hold, queues.allowed, &queues.kicks, queues.held, options.mirror});
    if (!found) throw terminal::bad_input(found.error().message());
    terminal::catch_interrupts();
    if (flags.csv) write_cover_table(*found, options);

    const std::uint64_t total = queues.pattern.size();
    queue_set any = found->front().queues;
    queue_set all = any;
    std::vector<std::uint64_t> counts;
    for (const setup_cover& each : *found) {
        any = any | each.queues;
        all = all & each.queues;
        counts.push_back(each.queues.count());
        if (!flags.for_people()) continue;
        terminal::print("Setup " + setup_name(counts.size() - 1, options.mirror) + ": " +
                        queue_share(counts.back(), total) + "\n" + draw_field(capture(each.tiling)) +
                        "Fumen: " + fumen_link(terminal::take(to_fumen(each.pages), "the setup")) + "\n\n");
    }
    if (flags.json) terminal::print("{");
    const bool whole = !options.failing || print_failing("Failing", ~any, total, flags);
    if (flags.for_people() && counts.size() > 1)
        terminal::print("Any: " + queue_share(any.count(), total) + "\nAll: " + queue_share(all.count(), total) + "\n");
    print_ending({{"each", counts}, {"any", any.count()}, {"all", all.count()}, {"total", total}, {"finished", whole}},
                 queues, flags);
    return 0;
}

} // namespace tetris_program
