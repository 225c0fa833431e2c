// Names clears and spins.
#include "tetris/afterglow.hpp"

#include "terminal/text.hpp"

#include <array>

namespace tetris_program {

void afterglow::note(const outcome& locked, const scene& after) {
    if (locked.lines == 0 && locked.placement.spin == spin::none) return;
    last_ = locked;
    delayed_ = after.clearing.rows != 0;
    age_ = 0;
}

std::vector<std::string> afterglow::words(const rules& game) const {
    using terminal::join;
    constexpr std::array clears{"SINGLE", "DOUBLE", "TRIPLE", "TETRIS"};
    std::vector<std::string> words;
    if (age_ > std::int64_t{2} * ticks_per_second) return words;
    if (last_.reward.back_to_back) words.emplace_back("BACK-TO-BACK");
    if (last_.placement.spin != spin::none) {
        // Only a T has two kinds of spin.
        const char letter = game.pieces[last_.placement.location.piece].letter;
        words.push_back(join(letter == 'T' && last_.placement.spin == spin::mini ? "MINI " : "", letter, "-SPIN"));
    }
    if (last_.lines > 4) words.push_back(join(last_.lines, " ROWS"));
    if (last_.lines >= 1 && last_.lines <= 4) words.emplace_back(clears.at(static_cast<std::size_t>(last_.lines - 1)));
    if (last_.reward.combo > 0) words.push_back(join("COMBO ", last_.reward.combo));
    if (last_.reward.surge > 0) words.push_back(join("SURGE ", last_.reward.surge));
    if (last_.perfect_clear) words.emplace_back("PERFECT CLEAR");
    return words;
}

row_wipe afterglow::flash() const {
    constexpr int flash_ticks = 12;
    if (delayed_ || age_ >= flash_ticks) return {};
    return {last_.cleared_rows, static_cast<double>(age_) / flash_ticks};
}

} // namespace tetris_program
