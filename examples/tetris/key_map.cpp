// The controls, and the names of keys.
#include "tetris/key_map.hpp"

#include "terminal/text.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace tetris_program {
namespace {

struct named_key {
    std::string_view name;
    terminal::input::kind what;
    char character = 0;
    std::string_view symbol = name;
};

using key_kind = terminal::input::kind;

/// The last two mean something else in a config file.
constexpr std::array<named_key, 12> named_keys{{
    {"Left", key_kind::left, 0, "←"},
    {"Right", key_kind::right, 0, "→"},
    {"Up", key_kind::up, 0, "↑"},
    {"Down", key_kind::down, 0, "↓"},
    {"Enter", key_kind::enter},
    {"Esc", key_kind::escape},
    {"Backspace", key_kind::backspace},
    {"Tab", key_kind::tab},
    {"Shift", key_kind::shift},
    {"Space", key_kind::character, ' '},
    {"Comma", key_kind::character, ',', ","},
    {"Hash", key_kind::character, '#', "#"},
}};

std::string name_of_key(key_kind what, char character) {
    for (const named_key& each : named_keys) {
        if (each.what == what && each.character == character) return std::string(each.name);
    }
    return {static_cast<char>(std::toupper(static_cast<unsigned char>(character)))};
}

} // namespace

const std::vector<control_entry>& controls() {
    using cellfall::tetris::key;
    static const std::vector<control_entry> all{
        {control::left, "left", "move left", "Left", key::left},
        {control::right, "right", "move right", "Right", key::right},
        {control::clockwise, "clockwise", "turn right", "Up X", key::clockwise},
        {control::counterclockwise, "counterclockwise", "turn left", "Z", key::counterclockwise},
        {control::half_turn, "half-turn", "half turn", "A", key::half_turn},
        {control::soft_drop, "soft-drop", "soft drop", "Down", key::soft_drop},
        {control::hard_drop, "hard-drop", "hard drop", "Space", key::hard_drop},
        {control::hold, "hold", "hold", "C", key::hold},
        {control::hint, "hint", "hint", "H"},
        {control::pause, "pause", "pause", "P Esc"},
        {control::restart, "restart", "restart", "R"},
        {control::menu, "menu", "menu", "M"},
        {control::bits, "bits", "show bits", "B"},
        {control::quit, "quit", "quit", "Q"},
    };
    return all;
}

std::optional<std::string> key_named(std::string_view word) {
    if (word.size() == 1 && word[0] > ' ' && word[0] <= '~') return name_of_key(key_kind::character, word[0]);
    if (terminal::same_letters(word, "Escape")) word = "Esc";
    if (terminal::same_letters(word, "Return")) word = "Enter";
    for (const named_key& each : named_keys) {
        if (terminal::same_letters(word, each.name) || word == each.symbol) return std::string(each.name);
    }
    return std::nullopt;
}

key_map::key_map() {
    for (const control_entry& each : controls()) {
        const std::vector<std::string_view> names = terminal::split(each.default_keys, " ");
        keys_.emplace_back(names.begin(), names.end());
    }
}

const std::vector<std::string>& key_map::keys_of(control what) const {
    return keys_.at(static_cast<std::size_t>(what));
}

void key_map::assign(control what, std::vector<std::string> names) {
    keys_.at(static_cast<std::size_t>(what)) = std::move(names);
}

std::optional<control> key_map::control_of(const terminal::input& pressed) const {
    // With Shift down, a key keeps its own meaning unless its shifted character has one.
    for (const char character : {pressed.typed, pressed.character}) {
        const std::string name = name_of_key(pressed.what, character);
        for (const control_entry& each : controls()) {
            if (std::ranges::count(keys_of(each.what), name) > 0) return each.what;
        }
    }
    return std::nullopt;
}

std::string key_map::label(control what, bool unicode) const {
    std::string text;
    for (const std::string& name : keys_of(what)) {
        const auto* const named = std::ranges::find(named_keys, name, &named_key::name);
        text += terminal::join(text.empty() ? "" : " ", unicode && named != named_keys.end() ? named->symbol : name);
    }
    return text;
}

} // namespace tetris_program
