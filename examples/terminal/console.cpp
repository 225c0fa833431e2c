// Plain output, and signals, on POSIX.
#include "terminal/console.hpp"

#include "terminal/utf8.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include <langinfo.h>
#include <unistd.h>

namespace terminal {
namespace {

std::atomic<bool> interrupt_seen = false;

using steady = std::chrono::steady_clock;

steady::time_point output_deadline = steady::time_point::max();

bool obeys_escapes(int stream) {
    const char* const name = std::getenv("TERM");
    return isatty(stream) != 0 && name != nullptr && *name != 0 && std::string_view(name) != "dumb";
}

void write_to(std::FILE* stream, std::string_view text) {
    const bool written = std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
    if (!written && stream == stdout) throw bad_input("standard output: cannot write to it");
}

} // namespace

abilities stdout_abilities() {
    static const bool unicode =
        std::setlocale(LC_CTYPE, "") != nullptr && std::string_view(nl_langinfo(CODESET)) == "UTF-8";
    const char* const no_color = std::getenv("NO_COLOR");
    return {unicode, obeys_escapes(STDOUT_FILENO) && (no_color == nullptr || *no_color == 0)};
}

void print(std::string_view text) { write_to(stdout, text); }

void complain(std::string_view message) { write_to(stderr, printable(message) + "\n"); }

std::string grouped_digits(std::string digits) {
    const std::size_t first = digits.starts_with('-') ? 1 : 0;
    for (std::size_t end = digits.size(); end > first + 3; end -= 3) digits.insert(end - 3, 1, ',');
    return digits;
}

std::string fixed(double value, int decimals) {
    std::array<char, 64> text{};
    static_cast<void>(std::snprintf(text.data(), text.size(), "%.*f", decimals, value));
    return text.data();
}

std::string work_done(std::uint64_t count, std::string_view noun, double seconds) {
    std::string text = counted(count, noun) + " in " + fixed(seconds, 2) + " s";
    if (seconds < 0.01) return text;
    return text + " (" + grouped(static_cast<std::uint64_t>(static_cast<double>(count) / seconds)) + " a second)";
}

bool progress_line::show(std::string_view text) {
    if (obeys_escapes(STDERR_FILENO)) {
        write_to(stderr, "\r" + printable(text.substr(0, 79)) + "\x1b[K");
        shown_ = true;
    }
    return !interrupted();
}

void progress_line::wipe() {
    if (shown_) static_cast<void>(std::fputs("\r\x1b[K", stderr));
    shown_ = false;
}

void catch_interrupts(hang_up policy) {
    const auto note = [](int /*number*/) { interrupt_seen = true; };
    for (const int number : {SIGINT, SIGTERM}) static_cast<void>(std::signal(number, note));
    struct sigaction inherited{};
    sigaction(SIGHUP, nullptr, &inherited);
    if (policy == hang_up::always || inherited.sa_handler != SIG_IGN) static_cast<void>(std::signal(SIGHUP, note));
}

bool interrupted() { return interrupt_seen; }

void limit_time(double seconds) {
    const std::chrono::duration<double> with_grace(seconds + 0.1);
    output_deadline =
        std::min(output_deadline, steady::now() + std::chrono::duration_cast<steady::duration>(with_grace));
}

bool overdue() {
    if (interrupted()) limit_time(0);
    return steady::now() > output_deadline;
}

} // namespace terminal
