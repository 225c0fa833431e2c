// Shows a finished game as a film, with pause, step and speed.
#pragma once

#include "tetris/scene.hpp"

#include <memory>
#include <optional>

namespace tetris_program {

/// A game that plays itself, a tick at a time.
class film {
public:
    film() = default;
    film(const film&) = delete;
    film& operator=(const film&) = delete;
    virtual ~film() = default;

    virtual void rewind() = 0;
    virtual std::optional<outcome> tick() = 0;
    [[nodiscard]] virtual bool ended() const = 0;
    [[nodiscard]] virtual scene now() const = 0;

    /// The other side of a versus game, at the same moment.
    [[nodiscard]] virtual std::optional<scene> opponent() const { return std::nullopt; }

    /// Whether its ticks are those of a game that was played.
    [[nodiscard]] virtual bool timed() const = 0;
};

/// Returns the exit status.
int project(film& shown, int total_pieces, double speed);

} // namespace tetris_program
