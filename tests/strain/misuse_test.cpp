// What a programmer is told before a broken precondition ends the program.
#include "support/testing.hpp"

#include <array>
#include <csignal>

#include <sys/wait.h>
#include <unistd.h>

namespace misuse_test {

TEST_CASE("reading the value of a failure shows its error") {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const pid_t child = fork();
    if (child == 0) {
        static_cast<void>(std::signal(SIGABRT, [](int /*number*/) { _exit(0); }));
        dup2(ends[1], STDERR_FILENO);
        _exit(1 + *cellfall::result<int>(cellfall::error{"row 3", "is too short"}));
    }
    close(ends[1]);
    int status = -1;
    waitpid(child, &status, 0);
    std::array<char, 1000> told{};
    CHECK(read(ends[0], told.data(), told.size() - 1) > 0);
    close(ends[0]);
    CHECK(status == 0);
    CHECK(std::string_view(told.data()).starts_with("cellfall: the result is an error: row 3: is too short\n"));
}

} // namespace misuse_test
