// Reads lines on POSIX.
#include "terminal/line_reader.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

#include <poll.h>
#include <unistd.h>

namespace terminal {

std::optional<std::string> line_reader::take_line() {
    const std::size_t end = std::min(unread_.find('\n', start_), unread_.size());
    line_.append(unread_, start_, std::min(end - start_, longest_ + 1 - line_.size()));
    start_ = std::min(end + 1, unread_.size());
    if (end == unread_.size() && (!closed_ || line_.empty())) return std::nullopt;
    return std::exchange(line_, {});
}

std::optional<std::string> line_reader::next(std::chrono::milliseconds wait) {
    if (auto line = take_line(); line || closed_) return line;
    pollfd watched{descriptor_, POLLIN, 0};
    if (poll(&watched, 1, static_cast<int>(wait.count())) <= 0) return std::nullopt;
    unread_.resize(1 << 16);
    const ssize_t count = read(descriptor_, unread_.data(), unread_.size());
    closed_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    unread_.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    start_ = 0;
    bytes_read_ += unread_.size();
    return take_line();
}

} // namespace terminal
