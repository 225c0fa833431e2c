// The pc command: perfect clears.
#include "terminal/text.hpp"
#include "tetris/clear_output.hpp"

#include <cellfall/tetris/perfect_clear.hpp>

#include <algorithm>
#include <numeric>

namespace tetris_program {
namespace {

using pc_solver = clear_solver<guideline>;

constexpr std::string_view save_letters = "IJLOSTZ";
constexpr search::seconds default_proof_time(10);

/// So many tilings are sorted and shown at a time, while the search goes on.
constexpr std::size_t tilings_at_once = 2000;

/// Shows tilings for people or as JSON, and adds them to the table.
class tiling_printer {
public:
    tiling_printer(const pc_solver& solver, const clear_question& asked, const queue_flags& flags, clear_table* table)
        : solver_(solver), start_(asked.start), held_(asked.queues.held), flags_(flags), table_(table) {
        start_.clear_full_rows();
    }

    [[nodiscard]] std::size_t shown() const { return shown_; }

    /// Under the JSON key `name`. The tilings of a list without a title are not for people or the table.
    void begin_list(const std::string& name, std::string title) {
        if (flags_.json) terminal::print(name == "solutions" ? R"({"solutions":[)" : "\"" + name + "\":[");
        title_ = std::move(title);
        shown_ = 0;
    }

    void end_list() const {
        if (flags_.json) terminal::print("],");
    }

    /// People and the table get those with the most queues first, and JSON gets them in the order of their queues.
    /// With `may_stop`, it leaves out the rest once they are overdue.
    void show(const std::vector<std::size_t>& numbers, bool may_stop = false) {
        std::vector<pc_solver::solution> found;
        found.reserve(numbers.size());
        for (const std::size_t number : numbers) found.push_back(solver_.solution_at(number));
        std::vector<std::size_t> order(numbers.size());
        std::iota(order.begin(), order.end(), std::size_t{0});
        std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) {
            return flags_.json ? found[a].queue < found[b].queue : found[a].queues > found[b].queues;
        });
        std::string text;
        for (const std::size_t i : order) {
            if (may_stop && terminal::overdue()) break;
            ++shown_;
            const std::string fumen = fumen_of(start_, found[i].placements);
            if (flags_.json) text += as_json(found[i], fumen);
            if (flags_.for_people() && !title_.empty()) text += as_text(found[i], fumen);
            if (table_ != nullptr && table_->wanted() && !title_.empty()) add_rows(numbers[i], found[i], fumen);
            if (text.size() > 65'536) terminal::print(std::exchange(text, {}));
        }
        terminal::print(text);
    }

private:
    /// None of these texts has a character that JSON escapes.
    [[nodiscard]] std::string as_json(const pc_solver::solution& each, const std::string& fumen) const {
        return terminal::join(shown_ > 1 ? "," : "", R"({"queue":")", to_text(guideline, each.queue), R"(","script":")",
                              to_text(guideline, each.placements), R"(","tiling":")", to_text(each.tiling),
                              R"(","fumen":")", fumen, R"(","queues":)", each.queues, '}');
    }

    [[nodiscard]] std::string as_text(const pc_solver::solution& each, const std::string& fumen) const {
        return terminal::join(title_, ' ', terminal::grouped(shown_), ": ", queue_share(each.queues, solver_.total()),
                              '\n', draw_field(capture(each.tiling)), "Queue: ", to_text(guideline, each.queue),
                              held_ ? terminal::join(", with ", tetrominoes[*held_].letter, " held") : "",
                              "\nPlay:  ", to_text(guideline, each.placements), "\nFumen: ", fumen_link(fumen), "\n\n");
    }

    /// A spreadsheet's cell holds 32,767 characters, so a longer list of queues goes on in more rows.
    void add_rows(std::size_t number, const pc_solver::solution& each, const std::string& fumen) {
        std::string pieces;
        for (const placement& move : each.placements) pieces += tetrominoes[move.location.piece].letter;
        std::ranges::sort(pieces);
        const std::string lead = terminal::join(title_, ' ', shown_, ',', pieces, ',', each.queues, ',',
                                                percent_of(each.queues, solver_.total()), ',',
                                                terminal::csv_text(to_text(each.tiling)), ',', fumen_link(fumen), ',');
        std::string row = lead;
        solver_.queues_of(number).for_each([&](std::span<const piece> queue) {
            if (row.size() > lead.size() + 32'000) table_->add(std::exchange(row, lead));
            row.append(row.size() > lead.size() ? " " : "").append(to_text(guideline, queue));
            return table_->wanted();
        });
        table_->add(row);
    }

    const pc_solver& solver_;
    painted_field start_;
    std::optional<piece> held_;
    const queue_flags& flags_;
    clear_table* table_;
    std::string title_;
    std::size_t shown_ = 0;
};

/// Runs the solver, and with `--all` shows its tilings on the way.
search::seconds search_clears(pc_solver& solver, const pc_command_options& options, tiling_printer& printer) {
    terminal::progress_line progress;
    const auto show_new = [&](std::size_t least) {
        while (options.all && !terminal::overdue() && solver.solution_count() >= printer.shown() + least) {
            std::vector<std::size_t> numbers(std::min(tilings_at_once, solver.solution_count() - printer.shown()));
            std::iota(numbers.begin(), numbers.end(), printer.shown());
            progress.wipe();
            printer.show(numbers, /*may_stop=*/true);
        }
    };
    search::budget limit;
    if (options.time) limit.time = search::seconds(*options.time);
    if (options.time) terminal::limit_time(*options.time);
    const search::progress spent = search::run(solver, limit, [&](search::progress /*so_far*/) {
        show_new(tilings_at_once);
        return progress.show(queue_share(solver.solved(), solver.total()) + " solved so far");
    });
    show_new(1);
    return spent.elapsed;
}

struct minimal_set {
    std::vector<std::size_t> numbers;
    bool proved = false;
};

minimal_set search_minimal(const pc_solver& solver, const pc_command_options& options, search::seconds& spent) {
    minimal_solver fewest = solver.minimal();
    terminal::progress_line progress;
    const search::seconds time = options.time ? search::seconds(*options.time) - spent : default_proof_time;
    if (solver.finished()) {
        spent += search::run(fewest, {.time = time}, [&](search::progress /*so_far*/) {
                     return progress.show(terminal::counted(fewest.best().size(), "tiling") + " are enough so far");
                 }).elapsed;
    }
    return {fewest.best(), fewest.proved()};
}

/// The solution for the first queue that has one, which any set that solves them all must hold.
std::vector<std::size_t> first_solution(const pc_solver& solver, std::vector<std::size_t> numbers) {
    if (numbers.empty()) return numbers;
    return {std::ranges::min(numbers, {}, [&](std::size_t number) { return solver.solution_at(number).queue; })};
}

void add_queue_rows(const pc_solver& solver, bool saves, clear_table& table) {
    std::vector<queue_set> columns{solver.solvable()};
    std::string heading = "queue,count,solved";
    for (const char letter : saves ? save_letters : "") {
        columns.push_back(solver.saving(*tetrominoes.find(letter)));
        heading.append(",saves ") += letter;
    }
    table.add(heading);
    table.add_queues(columns[0] | solver.failing(), [&](std::span<const piece> queue) {
        std::string cells;
        for (const queue_set& column : columns) cells += column.count(queue) > 0 ? ",1" : ",0";
        return cells;
    });
}

terminal::json_value report_saves(const pc_solver& solver, const clear_question& asked, std::string& text) {
    terminal::json_members counts;
    for (const char letter : save_letters) {
        const std::uint64_t count = solver.saving(*tetrominoes.find(letter)).count();
        counts.emplace_back(std::string{letter}, count);
        text += terminal::join("Save ", letter, solver.finished() ? ": " : ": at least ",
                               queue_share(count, solver.total()), '\n');
    }
    const int needed = (10 * asked.lines - asked.start.field().cells().count()) / 4 - (asked.queues.held ? 1 : 0);
    if (std::cmp_equal(asked.queues.pattern.length(), needed)) text += "The queues have no piece to spare.\n";
    text += '\n';
    return terminal::json_object(counts);
}

void report_clears(const pc_solver& solver, const clear_question& asked, const pc_command_options& options,
                   const minimal_set& minimal, std::size_t tilings, search::seconds spent) {
    const bool listed = !options.failing || print_failing(solver.finished() ? "Failing" : "Known to fail",
                                                          solver.failing(), solver.total(), options.flags);
    const bool all_shown = tilings == solver.solution_count();
    terminal::json_members members{{"solved", solver.solved()},
                                   {"total", solver.total()},
                                   {"seconds", spent.count()},
                                   {"finished", solver.finished() && listed && all_shown}};
    std::string text;
    if (options.saves) members.emplace_back("saves", report_saves(solver, asked, text));
    text += (solver.finished() ? "" : "Stopped early: at least ") + terminal::grouped(solver.solved()) + " of " +
            terminal::counted(solver.total(), "queue") + " can be solved (" +
            percent_of(solver.solved(), solver.total()) + "%)";
    if (options.all || options.minimal) text += ", by " + terminal::counted(solver.solution_count(), "distinct tiling");
    if (!all_shown) text += ", of which there was time to show " + terminal::grouped(tilings);
    text += ", in " + terminal::fixed(spent.count(), 2) + " s\n";
    if (options.minimal) {
        members.emplace_back("minimal_proved", minimal.proved);
        const std::string size = terminal::counted(minimal.numbers.size(), "tiling");
        text += minimal.proved ? "The minimal set has " + size + ": no smaller one solves them all\n"
                               : "The smallest set found has " + size + ": it is not proved to be minimal\n";
    }
    if (options.flags.for_people()) terminal::print(text);
    print_ending(members, asked.queues, options.flags);
}

} // namespace

int run_pc(const pc_command_options& options) {
    const clear_question asked = read_clear_question(options);
    const bool by_tiling = options.all || options.minimal;
    const queue_choice& queues = asked.queues;
    auto solver = pc_solver::create(asked.start.field(), queues.pattern,
                                    {asked.lines, queues.hold, queues.allowed,
                                     by_tiling ? clear_goal::tilings : clear_goal::count, options.threads,
                                     &queues.kicks, queues.held, options.saves});
    if (!solver) throw terminal::bad_input(solver.error().message());
    terminal::catch_interrupts();
    clear_table table(options.flags);
    if (by_tiling) table.add("name,pieces,count,percent,tiling,fumen,queues");
    tiling_printer printer(*solver, asked, options.flags, by_tiling ? &table : nullptr);
    printer.begin_list("solutions", options.minimal && !options.all ? "" : "Tiling");
    search::seconds spent = search_clears(*solver, options, printer);
    const std::size_t tilings = options.all ? printer.shown() : solver->solution_count();
    const minimal_set minimal = options.minimal ? search_minimal(*solver, options, spent) : minimal_set();
    if (!by_tiling) printer.show(std::vector<std::size_t>(solver->solution_count()));
    if (options.minimal && !options.all) printer.show(first_solution(*solver, minimal.numbers));
    printer.end_list();
    if (options.minimal) {
        printer.begin_list("minimal", "Minimal");
        printer.show(minimal.numbers);
        printer.end_list();
    }
    if (!by_tiling && table.wanted()) add_queue_rows(*solver, options.saves, table);
    report_clears(*solver, asked, options, minimal, tilings, spent);
    table.commit();
    return 0;
}

} // namespace tetris_program
