// The lookahead player: it tries the most promising moves on imagined games.
#pragma once

#include <cellfall/match3/detail/turn/hint.hpp>
#include <cellfall/match3/detail/turn/turn.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Plays a move and a greedy reply. A gain counts for more if the first move makes it, and so does a win.
template <backend Backend>
std::int64_t try_out(const engine<Backend>& start, engine<Backend>& imagined, move first) {
    const compiled_level& level = *start.level;
    const counters& now = imagined.counters;
    std::int64_t promise = 0;
    std::int64_t value = 0;
    for (int turn = 0; turn < 2; ++turn) {
        if (imagined.ready()) {
            const move next = turn == 0 ? first : imagined.hint();
            const move_preview expected = imagined.preview(next);
            promise += worth::special_made * expected.specials_made + worth::cell_below_cargo * expected.descent;
            static_cast<void>(imagined.play(next, nullptr));
        }
        std::int64_t gain = promise + now.score - start.counters.score;
        for (int i = 0; i < level.goals.size(); ++i) {
            const std::int64_t needed = start.counters.remaining[i];
            if (needed > 0) gain += worth::whole_goal * (needed - now.remaining[i]) / needed;
        }
        if (now.ending == game_ending::won) gain += worth::whole_goal;
        if (now.ending == game_ending::timer) gain -= worth::last_tick;
        value += (1 + 2 * turn) * gain;
    }
    return value;
}

template <backend Backend>
move engine<Backend>::look_ahead(int candidates, int samples, std::uint64_t seed) const {
    struct rated {
        move choice;
        std::int64_t value = 0;
    };
    const auto better = [](const rated& a, const rated& b) { return a.value > b.value; };
    std::vector<rated> moves;
    for (int i = 0; i < move_count; ++i) {
        const rated next{move_at(i), preview(move_at(i)).worth};
        moves.insert(std::upper_bound(moves.begin(), moves.end(), next, better), next);
        if (size_of(moves) > std::max(candidates, 1)) moves.pop_back();
    }
    engine imagined;
    for (rated& each : moves) {
        for (int sample = 0; sample < samples; ++sample) {
            imagined = *this;
            imagined.reseed(mix_bits(seed + static_cast<std::uint64_t>(sample)));
            each.value += try_out(*this, imagined, each.choice);
        }
    }
    return std::min_element(moves.begin(), moves.end(), better)->choice;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
