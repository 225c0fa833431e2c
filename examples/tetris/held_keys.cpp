// The game repeats a held key itself, so the terminal's repeats only tell that a key is still down.
#include "tetris/held_keys.hpp"

#include <algorithm>

namespace tetris_program {

void held_keys::strike(const terminal::input& pressed, key meaning, match& played) {
    if (pressed.stroke == terminal::stroke::tap) return played.act(action::tap(meaning));
    if (pressed.stroke == terminal::stroke::repeat) {
        // A key that was held through a pause or a restart takes hold again, if it is one that repeats.
        const bool repeats = meaning == key::left || meaning == key::right || meaning == key::soft_drop;
        if (!repeats || find(pressed) != down_.end()) return;
    }
    release(pressed, played); // in case its release was lost
    if (holds(meaning)) played.act(action::release(meaning));
    down_.push_back({pressed, meaning});
    played.act(action::press(meaning));
}

void held_keys::release(const terminal::input& released, match& played) {
    const auto found = find(released);
    if (found == down_.end()) return;
    const key meaning = found->meaning;
    down_.erase(found);
    if (!holds(meaning)) played.act(action::release(meaning));
}

void held_keys::release_all(match& played) {
    while (!down_.empty()) release(terminal::input(down_.back().stroke), played);
}

std::vector<held_keys::held_key>::const_iterator held_keys::find(const terminal::input& stroke) const {
    return std::ranges::find_if(down_, [&](const held_key& each) {
        return each.stroke.what == stroke.what && each.stroke.character == stroke.character;
    });
}

bool held_keys::holds(key meaning) const { return std::ranges::count(down_, meaning, &held_key::meaning) > 0; }

} // namespace tetris_program
