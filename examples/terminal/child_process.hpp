// Another program, on the other end of pipes. Nothing that it does can make a call here wait without a limit.
#pragma once

#include "terminal/line_reader.hpp"

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace terminal {

class child_process {
public:
    /// Starts it with no shell, in a process group of its own. Throws `bad_input` if it cannot be started.
    child_process(const std::vector<std::string>& command, std::size_t longest_line);
    child_process(const child_process&) = delete;
    child_process& operator=(const child_process&) = delete;
    ~child_process() { stop(); }

    /// It is written as the program takes it, here and in `read_line`.
    void send(std::string_view text);

    /// Nothing if no whole line came within about that time.
    [[nodiscard]] std::optional<std::string> read_line(std::chrono::milliseconds wait);
    [[nodiscard]] std::size_t bytes_read() const { return output_.bytes_read(); }

    /// How it ended, if it has: "exited with status 3", say.
    [[nodiscard]] std::optional<std::string> ending() const;

    /// Its last line on stderr.
    [[nodiscard]] const std::string& last_complaint();

    /// Closes its input, gives it a moment, and kills its whole group. Returns its processor time in seconds.
    double stop();

private:
    /// Both ends are closed when it goes.
    struct pipe_ends {
        pipe_ends();
        pipe_ends(const pipe_ends&) = delete;
        pipe_ends& operator=(const pipe_ends&) = delete;
        ~pipe_ends();

        int reading = -1;
        int writing = -1;
    };

    pipe_ends in_;
    pipe_ends out_;
    pipe_ends err_;
    line_reader output_;
    line_reader complaints_;
    std::string unsent_;
    std::string last_complaint_;
    int id_ = 0;
    double processor_seconds_ = 0;
};

} // namespace terminal
