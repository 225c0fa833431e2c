// Reads the lines of a recording.
#pragma once

#include <cellfall/tetris/detail/text/settings_lines.hpp>
#include <cellfall/tetris/recording.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

inline constexpr std::string_view recording_mark = "cellfall-recording";
inline constexpr std::array<std::string_view, 5> action_names{"tap", "press", "release", "garbage", "play"};

inline result<> read_tick(recording& tape, std::string_view word) {
    const auto tick = parse_number<std::int64_t>(word);
    if (!tick || *tick < tape.ticks || *tick > max_recording_ticks)
        return error{"", join(quote(word), " is not a tick from ", tape.ticks, " to ", max_recording_ticks)};
    tape.ticks = *tick;
    return {};
}

inline result<action> parse_action(const rules& ruleset, action::kind what, std::string_view word) {
    if (what == action::kind::play) {
        const auto where = parse_placement(ruleset, word);
        if (!where) return where.error();
        return action::play(*where);
    }
    if (what == action::kind::garbage) {
        const auto rows = parse_number<int>(word);
        if (!rows || *rows < 0) return error{"", join(quote(word), " is not a number of rows")};
        return action::garbage(*rows);
    }
    const auto used = named<key>(key_names, word);
    if (!used) {
        std::string cause = join(quote(word), " is not a key: use one of");
        for (const std::string_view name : key_names) cause += join(' ', name);
        return error{"", cause};
    }
    if (what == action::kind::tap) return action::tap(*used);
    return what == action::kind::press ? action::press(*used) : action::release(*used);
}

inline result<> read_recorded_action(recording& tape, const rules& ruleset, std::span<const std::string_view> words) {
    const auto what = words.size() == 3 ? named<action::kind>(action_names, words[1]) : std::nullopt;
    if (!what) return error{"", "an action is a tick, one of tap, press, release, garbage or play, and one more word"};
    if (result<> timed = read_tick(tape, words[0]); !timed) return timed;
    const result<action> done = parse_action(ruleset, *what, words[2]);
    if (!done) return done.error();
    tape.actions.emplace_back(*done).tick = tape.ticks;
    return {};
}

inline result<> note_once(std::vector<std::string_view>& given, std::string_view name) {
    if (std::ranges::any_of(given, [&](std::string_view each) { return same_letters(each, name); }))
        return error{"", join(quote(name), " is given twice")};
    given.push_back(name);
    return {};
}

/// Calls visit(number, words) for each line that has any, for as long as it returns true.
template <std::predicate<std::size_t, std::span<const std::string_view>> Visit>
void for_each_line(std::string_view text, Visit visit) {
    const char newline = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    for (std::size_t start = 0, number = 1; start < text.size(); ++number) {
        const std::size_t end = std::min(text.find(newline, start), text.size());
        const std::vector<std::string_view> words = split(text.substr(start, end - start), blanks);
        if (!words.empty() && !visit(number, words)) return;
        start = end + 1;
    }
}

inline result<> read_recorded_line(recording& tape, const rules& ruleset, std::span<const std::string_view> words) {
    if (is_digit(words[0][0])) return read_recorded_action(tape, ruleset, words);
    const auto is = [&](std::string_view name) { return same_letters(words[0], name); };
    if (!is("rules") && !is("field") && !is("queue") && !is("seed") && !is("end"))
        return read_setting(tape.settings, words[0], words.subspan(1));
    if (words.size() != 2) return error{"", join(quote(words[0]), " takes one word")};
    if (is("rules")) return check_rules_name(words[1], ruleset);
    if (is("field")) tape.field = words[1];
    if (is("queue")) tape.queue = words[1];
    if (is("seed")) {
        const auto seed = parse_number<std::uint64_t>(words[1]);
        if (!seed) return error{"", join(quote(words[1]), " is not a seed")};
        tape.seed = *seed;
    }
    return is("end") ? read_tick(tape, words[1]) : result<>();
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
