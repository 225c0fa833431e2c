// Makes this program's allocations and thread starts fail, one at a time.
#pragma once

#include <atomic>
#include <cstdint>

namespace faults {

/// Counts down with each use of some resource. The use that finds it at 0 fails.
class fuse {
public:
    void arm(std::int64_t successes) noexcept { left_ = successes; }
    [[nodiscard]] bool blows() noexcept { return left_ >= 0 && left_-- == 0; }

    /// Returns whether it has blown.
    bool disarm() noexcept { return left_.exchange(-1) < 0; }

private:
    std::atomic<std::int64_t> left_ = -1;
};

inline fuse allocation;
inline fuse thread_start;

inline std::atomic<std::int64_t> blocks_held = 0;
inline std::atomic<int> threads_running = 0; ///< Besides the first.

} // namespace faults
