// What the reports of `pc` and `cover` share: shares, links, lists of queues, and the table.
#pragma once

#include "terminal/csv.hpp"
#include "terminal/files.hpp"
#include "terminal/json_line.hpp"
#include "tetris/clear_input.hpp"

#include <cellfall/tetris/queue_set.hpp>

#include <functional>

namespace tetris_program {

/// "61.19". Only none is 0.00, and only all is 100.00.
[[nodiscard]] std::string percent_of(std::uint64_t count, std::uint64_t total);

/// "514 of 840 queues (61.19%)".
[[nodiscard]] std::string queue_share(std::uint64_t count, std::uint64_t total);

[[nodiscard]] std::string fumen_link(const std::string& code);

/// Prints lines of queues under a heading, or the JSON member `failing` and a comma. Returns false if it became
/// overdue.
bool print_failing(const std::string& heading, const queue_set& queues, std::uint64_t total, const queue_flags& flags);

/// Prints the last members of a JSON object, with those that say how the queues were taken; or for people, only that.
void print_ending(terminal::json_members members, const queue_choice& queues, const queue_flags& flags);

/// The file of `--csv`, if there is one. After Ctrl-C, or if its queues become overdue, it takes no more rows, and the
/// old file stays.
class clear_table {
public:
    explicit clear_table(const queue_flags& flags);

    [[nodiscard]] bool wanted() const { return file_ && whole_ && !terminal::interrupted(); }
    void add(std::string_view row);

    /// A row for each queue: its pieces that matter, how many whole queues start so, and more(queue).
    void add_queues(const queue_set& queues, const std::function<std::string(std::span<const piece>)>& more);
    void commit();

private:
    std::optional<terminal::output_file> file_;
    bool whole_ = true;
};

} // namespace tetris_program
