// The legend: a screen that says what each piece of a level is, and does.
#pragma once

#include "match3/scene.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace match3_program {

/// The blockers that are on the board, or that the level can bring there.
[[nodiscard]] std::vector<blocker_id> blockers_in_play(const level& source, const board& cells);

class legend {
public:
    /// L opens it and turns its pages, and any other key or a click closes it. Returns whether it took the input.
    bool handle(const terminal::input& pressed);

    [[nodiscard]] bool is_open() const { return first_.has_value(); }

    void draw(canvas& page, const level& source, const scene& shown) const;

private:
    std::optional<std::size_t> first_;        // the entry at the top of the page
    mutable std::optional<std::size_t> next_; // and of the next page, as `draw` last found it
};

} // namespace match3_program
