// The words and the flash that linger after a lock.
#pragma once

#include "tetris/scene.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace tetris_program {

class afterglow {
public:
    /// `after` is the game just after the lock.
    void note(const outcome& locked, const scene& after);
    void tick() { ++age_; }

    [[nodiscard]] std::vector<std::string> words(const rules& game) const;

    /// Where rows were, if the rules took them away with no delay. Play goes on beneath it.
    [[nodiscard]] row_wipe flash() const;

private:
    outcome last_;
    bool delayed_ = false;
    std::int64_t age_ = 0;
};

} // namespace tetris_program
