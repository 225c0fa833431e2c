// Lines from a pipe or a terminal, without ever waiting for longer than asked.
#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

namespace terminal {

class line_reader {
public:
    /// Of a longer line it keeps one byte more than `longest`, which shows that it was too long.
    line_reader(int descriptor, std::size_t longest) : descriptor_(descriptor), longest_(longest) {}

    /// The next whole line, if it has come or comes with one more read. A negative wait is for ever.
    [[nodiscard]] std::optional<std::string> next(std::chrono::milliseconds wait);

    /// The input is closed, and every line has been taken.
    [[nodiscard]] bool ended() const { return closed_ && line_.empty() && start_ == unread_.size(); }
    [[nodiscard]] std::size_t bytes_read() const { return bytes_read_; }

private:
    std::optional<std::string> take_line();

    int descriptor_;
    std::size_t longest_;
    std::string line_;
    std::string unread_;
    std::size_t start_ = 0; // in `unread_`
    std::size_t bytes_read_ = 0;
    bool closed_ = false;
};

} // namespace terminal
