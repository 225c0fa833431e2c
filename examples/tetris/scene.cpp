// A game's standing, in words.
#include "tetris/scene.hpp"

#include "terminal/console.hpp"
#include "terminal/text.hpp"

namespace tetris_program {

std::string clock_text(std::int64_t ticks) {
    const auto two_digits = [](std::int64_t number) { return terminal::join(number / 10, number % 10); };
    const std::int64_t hundredths = ticks * 100 / ticks_per_second;
    return terminal::join(hundredths / 6000, ":", two_digits(hundredths / 100 % 60), ".", two_digits(hundredths % 100));
}

std::string summary_of(const standing& now) {
    return "Score " + terminal::grouped(now.score) + ": " + terminal::counted(now.lines, "row") + " with " +
           terminal::counted(now.pieces, "piece") + "\n";
}

} // namespace tetris_program
