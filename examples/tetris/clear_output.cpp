// Long lists are printed as they are made.
#include "tetris/clear_output.hpp"

#include "terminal/text.hpp"

#include <algorithm>

namespace tetris_program {
namespace {

std::string cause_of_stop() { return terminal::interrupted() ? "Ctrl-C" : "--time"; }

} // namespace

std::string percent_of(std::uint64_t count, std::uint64_t total) {
    const double percent = 100 * static_cast<double>(count) / static_cast<double>(total);
    return terminal::fixed(count == 0 || count == total ? percent : std::clamp(percent, 0.01, 99.99), 2);
}

std::string queue_share(std::uint64_t count, std::uint64_t total) {
    return terminal::grouped(count) + " of " + terminal::counted(total, "queue") + " (" + percent_of(count, total) +
           "%)";
}

std::string fumen_link(const std::string& code) { return "https://fumen.zui.jp/?" + code; }

bool print_failing(const std::string& heading, const queue_set& queues, std::uint64_t total, const queue_flags& flags) {
    if (!flags.json && !flags.for_people()) return true;
    std::string text = flags.json ? R"("failing":[)" : heading + ": " + queue_share(queues.count(), total);
    std::size_t listed = 0;
    const bool whole = queues.for_each([&](std::span<const piece> queue) {
        if (flags.json) {
            text.append(listed == 0 ? "\"" : ",\"").append(to_text(guideline, queue)) += '"';
        } else {
            text.append(listed % (78 / (queue.size() + 1)) == 0 ? "\n  " : " ").append(to_text(guideline, queue));
        }
        ++listed;
        if (text.size() < 65'536) return true;
        terminal::print(std::exchange(text, {}));
        return !terminal::overdue();
    });
    const std::string ending = whole ? "\n\n" : "\n  and more, which " + cause_of_stop() + " cut short\n\n";
    terminal::print(text + (flags.json ? "]," : ending));
    return whole;
}

void print_ending(terminal::json_members members, const queue_choice& queues, const queue_flags& flags) {
    if (queues.held) members.emplace_back("held", std::string{tetrominoes[*queues.held].letter});
    if (queues.pattern.is_cut()) members.emplace_back("counted_pieces", std::uint64_t{queues.pattern.length()});
    if (flags.json) terminal::print(terminal::json_object(members).dump().substr(1) + "\n");
    if (flags.for_people() && queues.pattern.is_cut())
        terminal::print(
            terminal::join("The queues are counted by their first ", queues.pattern.length(), " pieces.\n"));
}

clear_table::clear_table(const queue_flags& flags) {
    if (flags.csv) file_.emplace(*flags.csv);
}

void clear_table::add(std::string_view row) {
    if (!wanted()) return;
    file_->add(row);
    file_->add("\n");
}

void clear_table::add_queues(const queue_set& queues, const std::function<std::string(std::span<const piece>)>& more) {
    queues.for_each([&](std::span<const piece> queue) {
        add(terminal::join(to_text(guideline, queue), ',', queues.count(queue), more(queue)));
        whole_ = !terminal::overdue();
        return wanted();
    });
}

void clear_table::commit() {
    if (wanted()) return file_->commit();
    if (file_) terminal::complain("--csv: the table is not written, since " + cause_of_stop() + " cut it short");
}

} // namespace tetris_program
