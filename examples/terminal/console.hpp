// What commands that print and exit share: errors, numbers for people, a progress line, and Ctrl-C.
#pragma once

#include "terminal/canvas.hpp"

#include <cellfall/core/result.hpp>

#include <concepts>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace terminal {

/// Ends the program with its message on stderr, and exit status 2.
class bad_input : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The value, or else a `bad_input` that says where it came from: a flag or a file.
template <std::movable T>
T take(cellfall::result<T> outcome, const std::string& source) {
    if (outcome) return *std::move(outcome);
    const cellfall::error& failure = outcome.error();
    throw bad_input((failure.place == source ? failure : failure.within(source)).message());
}

/// No colour when piped, on a dumb terminal, or when NO_COLOR is set; Unicode only in a UTF-8 locale.
[[nodiscard]] abilities stdout_abilities();

void print(std::string_view text);

/// One line on stderr, with control characters removed.
void complain(std::string_view message);

/// 1234567 as "1,234,567".
[[nodiscard]] std::string grouped_digits(std::string digits);

template <std::integral Number>
[[nodiscard]] std::string grouped(Number value) {
    return grouped_digits(std::to_string(value));
}

/// "1 row", "1,200 rows".
template <std::integral Number>
[[nodiscard]] std::string counted(Number value, std::string_view noun) {
    return grouped(value).append(" ").append(noun).append(value == 1 ? "" : "s");
}

[[nodiscard]] std::string fixed(double value, int decimals);

/// "1,234 moves in 0.50 s (2,468 a second)".
[[nodiscard]] std::string work_done(std::uint64_t count, std::string_view noun, double seconds);

/// A line on stderr that is rewritten in place, and wiped at the end. It is silent if stderr cannot do that.
class progress_line {
public:
    progress_line() = default;
    progress_line(const progress_line&) = delete;
    progress_line& operator=(const progress_line&) = delete;
    ~progress_line() { wipe(); }

    /// Returns false once the user has pressed Ctrl-C, so that it can answer a search's "keep going?".
    bool show(std::string_view text);
    void wipe();

private:
    bool shown_ = false;
};

enum class hang_up : std::uint8_t { unless_ignored, always }; ///< `nohup` has it ignored.

/// From now on, Ctrl-C, requests to terminate and a hang-up only set a flag.
void catch_interrupts(hang_up policy = hang_up::unless_ignored);
[[nodiscard]] bool interrupted();

/// For output that can be long. It is overdue a tenth of a second after the limit, or after an interrupt.
void limit_time(double seconds);
[[nodiscard]] bool overdue();

} // namespace terminal
