// A report is `key:shifted:base;modifiers:event`, and all but the key may be left out.
#include "terminal/key_reports.hpp"

#include "terminal/text.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

namespace terminal {
namespace {

constexpr int control_bit = 4;
constexpr int command_bits = 2 | control_bit | 8 | 16 | 32; // every modifier but Shift and the two locks

constexpr int first_keypad_code = 57399;
constexpr std::string_view keypad_characters = "0123456789./*-+\r=,";

constexpr std::array<std::pair<int, input::kind>, 10> named_codes{{
    {'\t', input::kind::tab},
    {'\r', input::kind::enter},
    {'\x1b', input::kind::escape},
    {'\x7f', input::kind::backspace},
    {57417, input::kind::left}, // the keypad's arrows
    {57418, input::kind::right},
    {57419, input::kind::up},
    {57420, input::kind::down},
    {57441, input::kind::shift},
    {57447, input::kind::shift},
}};

/// Unlike `split`, it counts the parts that are empty.
std::string_view part_of(std::string_view text, char separator, int index) {
    for (; index > 0; --index) {
        const std::size_t end = text.find(separator);
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
    }
    return text.substr(0, text.find(separator));
}

int parameter(std::string_view parameters, int field, int subfield, int otherwise) {
    return parse_number<int>(part_of(part_of(parameters, ';', field), ':', subfield)).value_or(otherwise);
}

bool is_ascii_text(int code) { return code >= ' ' && code <= '~'; }

std::optional<input> coded_key(std::string_view parameters) {
    int code = parameter(parameters, 0, 0, 0);
    if (code >= first_keypad_code && code < first_keypad_code + std::ssize(keypad_characters))
        code = static_cast<unsigned char>(keypad_characters[static_cast<std::size_t>(code - first_keypad_code)]);
    for (const auto& [known, what] : named_codes) {
        if (code == known) return input{what};
    }
    // A letter of another alphabet counts as the one that a US keyboard has in its place.
    if (!is_ascii_text(code)) code = parameter(parameters, 0, 2, 0);
    if (!is_ascii_text(code)) return std::nullopt;
    const int shifted = parameter(parameters, 0, 1, 0);
    return input{.character = static_cast<char>(code),
                 .typed = static_cast<char>(is_ascii_text(shifted) ? shifted : code)};
}

std::optional<input> reported_key(std::string_view parameters, char last) {
    switch (last) {
    case 'A': return input{input::kind::up};
    case 'B': return input{input::kind::down};
    case 'C': return input{input::kind::right};
    case 'D': return input{input::kind::left};
    case 'u': return coded_key(parameters);
    default: return std::nullopt;
    }
}

int signal_with_control(const input& key) {
    if (key.is('c')) return SIGINT;
    if (key.is('z')) return SIGTSTP;
    return key.is('\\') ? SIGQUIT : 0;
}

} // namespace

key_report read_key_report(std::string_view parameters, char last) {
    std::optional<input> key = reported_key(parameters, last);
    if (!key) return {};
    key->stroke = static_cast<stroke>(std::clamp(parameter(parameters, 1, 1, 1), 1, 3));
    const int modifiers = std::max(parameter(parameters, 1, 0, 1), 1) - 1;
    if (key->stroke == stroke::release || (modifiers & command_bits) == 0) return {key};
    const bool signals = key->stroke == stroke::press && (modifiers & command_bits) == control_bit;
    return {.signal = signals ? signal_with_control(*key) : 0};
}

} // namespace terminal
