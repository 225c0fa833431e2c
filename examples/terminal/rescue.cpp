// The handler uses only what is safe in one, and then lets the signal do what it would have done.
#include "terminal/rescue.hpp"

#include "terminal/keyboard.hpp"

#include <array>
#include <csignal>
#include <cstddef>

#include <termios.h>
#include <unistd.h>

namespace terminal::rescue {
namespace {

constexpr std::array fatal_signals{SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGTRAP,
                                   SIGSYS,  SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};

termios shell_settings{};
std::array<char, 256> exit_codes{};
std::size_t exit_codes_size = 0;
std::array<struct sigaction, fatal_signals.size()> earlier_actions{};
std::array<char, std::size_t{1} << 16> spare_stack{}; // for when the crash is that the stack is full
bool armed = false;

void restore_and_die(int number) {
    disarm();
    keyboard::leave();
    [[maybe_unused]] const auto sent = write(STDOUT_FILENO, exit_codes.data(), exit_codes_size);
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_settings);
    static_cast<void>(std::raise(number));
}

} // namespace

void remember_settings() { tcgetattr(STDIN_FILENO, &shell_settings); }

void arm(std::string_view codes) {
    exit_codes_size = codes.copy(exit_codes.data(), exit_codes.size());
    if (stack_t stack{}; sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        stack.ss_sp = spare_stack.data();
        stack.ss_size = spare_stack.size();
        stack.ss_flags = 0;
        sigaltstack(&stack, nullptr);
    }
    struct sigaction action{};
    action.sa_handler = restore_and_die;
    action.sa_flags = SA_ONSTACK;
    for (std::size_t i = 0; i < fatal_signals.size(); ++i) {
        sigaction(fatal_signals[i], nullptr, &earlier_actions[i]);
        if (earlier_actions[i].sa_handler != SIG_IGN) sigaction(fatal_signals[i], &action, nullptr);
    }
    armed = true;
}

void disarm() {
    for (std::size_t i = 0; armed && i < fatal_signals.size(); ++i)
        sigaction(fatal_signals[i], &earlier_actions[i], nullptr);
    armed = false;
}

} // namespace terminal::rescue
