// Starts, talks to and ends a program on POSIX.
#include "terminal/child_process.hpp"

#include "terminal/console.hpp"
#include "terminal/text.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
extern char** environ;
#endif

namespace terminal {
namespace {

using namespace std::chrono_literals;

/// No program may start while a new pipe could still be inherited.
std::mutex& starting_lock() {
    static std::mutex only;
    return only;
}

void close_end(int& descriptor) {
    if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

/// Returns 0, or the number of the error.
int spawn(pid_t& id, std::vector<std::string> command, const std::array<int, 3>& streams) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& each : command) arguments.push_back(each.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int target = 0; const int stream : streams) posix_spawn_file_actions_adddup2(&files, stream, target++);
    sigset_t restored;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    const std::scoped_lock lock(starting_lock());
    const int failure = posix_spawnp(&id, arguments[0], &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

} // namespace

child_process::pipe_ends::pipe_ends() {
    const std::scoped_lock lock(starting_lock());
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw bad_input("cannot make a pipe: " + std::generic_category().message(errno));
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    reading = ends[0];
    writing = ends[1];
}

child_process::pipe_ends::~pipe_ends() {
    close_end(reading);
    close_end(writing);
}

child_process::child_process(const std::vector<std::string>& command, std::size_t longest_line)
    : output_(out_.reading, longest_line), complaints_(err_.reading, 200) {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN)); // so that writing to a dead program is only an error
    if (const int failure = spawn(id_, command, {in_.reading, out_.writing, err_.writing}))
        throw bad_input("cannot start '" + command[0] + "': " + std::generic_category().message(failure));
    for (int* const its_end : {&in_.reading, &out_.writing, &err_.writing}) close_end(*its_end);
    fcntl(in_.writing, F_SETFL, O_NONBLOCK);
}

void child_process::send(std::string_view text) {
    unsent_ += text;
    const ssize_t count = unsent_.empty() ? 0 : write(in_.writing, unsent_.data(), unsent_.size());
    if (count > 0) unsent_.erase(0, static_cast<std::size_t>(count));
}

std::optional<std::string> child_process::read_line(std::chrono::milliseconds wait) {
    send("");
    static_cast<void>(last_complaint()); // a full pipe would stop it
    if (output_.ended()) std::this_thread::sleep_for(wait);
    return output_.next(wait);
}

const std::string& child_process::last_complaint() {
    const std::size_t enough = complaints_.bytes_read() + (1 << 17);
    while (complaints_.bytes_read() < enough) {
        const auto line = complaints_.next(0ms);
        if (!line) break;
        if (!trim(*line).empty()) last_complaint_ = trim(*line);
    }
    return last_complaint_;
}

std::optional<std::string> child_process::ending() const {
    // It is not reaped yet, so that its number still names its group.
    siginfo_t state{};
    if (waitid(P_PID, static_cast<id_t>(id_), &state, WEXITED | WNOHANG | WNOWAIT) != 0) return "ended";
    if (state.si_pid == 0) return std::nullopt;
    return join(state.si_code == CLD_EXITED ? "exited with status " : "was killed by signal ", state.si_status);
}

double child_process::stop() {
    if (id_ == 0) return processor_seconds_;
    close_end(in_.writing);
    for (int waits = 0; waits < 50 && !ending(); ++waits) std::this_thread::sleep_for(2ms);
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL); // in case it has left its group
    rusage used{};
    while (wait4(id_, nullptr, 0, &used) < 0 && errno == EINTR) {
    }
    id_ = 0;
    for (const timeval part : {used.ru_utime, used.ru_stime})
        processor_seconds_ += static_cast<double>(part.tv_sec) + static_cast<double>(part.tv_usec) / 1e6;
    return processor_seconds_;
}

} // namespace terminal
