// Every terminal answers a request for its attributes, and in order, so that answer marks the end of all before it.
#include "terminal/keyboard.hpp"

#include "terminal/key_reports.hpp"
#include "terminal/text.hpp"

#include <atomic>
#include <chrono>
#include <csignal>

#include <poll.h>
#include <unistd.h>

namespace terminal::keyboard {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

/// Unambiguous codes, event types, alternate keys, and reports for the keys that give text.
constexpr std::string_view push_mode = "\x1b[>15u";
constexpr int release_flags = 2 | 8;
constexpr std::string_view pop_mode = "\x1b[<u";
constexpr std::string_view ask_mode = "\x1b[?u";
constexpr std::string_view ask_attributes = "\x1b[c";
constexpr std::string_view report_focus = "\x1b[?1004h";
constexpr std::string_view ignore_focus = "\x1b[?1004l";
constexpr milliseconds longest_reply{1000};

// A signal handler reads these.
std::atomic<bool> entered = false;
std::atomic<int> mode_flags = 0;
std::atomic<int> replies_due = 0;
std::atomic<steady_clock::time_point> asked_at;

void send(std::string_view codes) {
    [[maybe_unused]] const auto sent = write(STDOUT_FILENO, codes.data(), codes.size());
}

void ask_for_marker() {
    send(ask_attributes);
    ++replies_due;
    asked_at = steady_clock::now();
}

/// The answer is `ESC [ ? numbers c`.
void swallow_until_marker() {
    for (bool in_reply = false; replies_due > 0;) {
        const auto wait = std::chrono::ceil<milliseconds>(asked_at.load() + longest_reply - steady_clock::now());
        pollfd source{STDIN_FILENO, POLLIN, 0};
        char next = 0;
        if (wait.count() <= 0) break;
        if (poll(&source, 1, static_cast<int>(wait.count())) <= 0) continue;
        if (read(STDIN_FILENO, &next, 1) != 1) break;
        if (in_reply && next == 'c') --replies_due;
        in_reply = next == '?' || (in_reply && (is_digit(next) || next == ';'));
    }
    replies_due = 0;
}

} // namespace

void enter() {
    entered = true;
    send(push_mode);
    send(ask_mode);
    ask_for_marker();
    send("\x1b[H"); // a terminal that takes those codes for "restore the cursor" has moved it from there
}

void leave() {
    if (!entered.exchange(false)) return;
    send(pop_mode);
    if (mode_flags.exchange(0) != 0) {
        send(ignore_focus);
        ask_for_marker();
    }
    swallow_until_marker();
}

bool reports_releases() { return (mode_flags & release_flags) == release_flags; }

std::optional<input> receive(std::string_view parameters, char last) {
    if (parameters.starts_with('?')) {
        if (last == 'c' && replies_due > 0) --replies_due;
        if (last == 'u') mode_flags = parse_number<int>(parameters.substr(1)).value_or(0);
        if (last == 'u' && reports_releases()) send(report_focus);
        return std::nullopt;
    }
    if (parameters.empty() && last == 'O') return input{input::kind::focus_lost};
    auto [key, number] = read_key_report(parameters, last);
    if (number != 0) kill(0, number); // the whole job, so that a script that started the program stops with it
    if (!key || reports_releases()) return key;
    if (key->stroke == stroke::release) return std::nullopt;
    key->stroke = stroke::tap;
    return key;
}

} // namespace terminal::keyboard
