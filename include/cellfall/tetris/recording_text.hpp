// Recordings as text, in format version 1. docs/tetris-formats.md describes it.
#pragma once

#include <cellfall/tetris/detail/settings_text.hpp>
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

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

inline constexpr std::size_t max_recording_bytes = std::size_t{32} << 20;
inline constexpr std::int64_t max_recording_ticks = std::int64_t{ticks_per_second} * 3600 * 24 * 7;

namespace detail {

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

} // namespace detail

/// The rules give the pieces' letters.
[[nodiscard]] inline std::string to_text(const rules& ruleset, const recording& tape) {
    using detail::join;
    const auto one_word = [](std::string_view text, std::string_view separators, char between) {
        std::string word;
        for (const std::string_view part : detail::split(text, separators))
            word.append(word.empty() ? 0 : 1, between).append(part);
        return word.empty() ? std::string(1, between == '/' ? '-' : between) : word;
    };
    std::string text = join(detail::recording_mark, " 1\nrules ", one_word(tape.rules, detail::blanks, '-'), "\nseed ",
                            tape.seed, "\nfield ", one_word(tape.field, "/\r\n", '/'), '\n');
    if (tape.queue) text += join("queue ", one_word(*tape.queue, detail::blanks, ','), '\n');
    text += detail::write_settings(tape.settings);
    for (const action& done : tape.actions) {
        std::string detail_word(to_text(done.key));
        if (done.what == action::kind::garbage) detail_word = join(done.rows);
        if (done.what == action::kind::play) detail_word = to_text(ruleset, done.placement);
        text += join(done.tick, ' ', detail::action_names[static_cast<std::size_t>(done.what)], ' ', detail_word, '\n');
    }
    return text + join("end ", tape.ticks, '\n');
}

/// Whether a text claims to be a recording.
[[nodiscard]] inline bool is_recording(std::string_view text) noexcept {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    return detail::same_letters(detail::trim(text).substr(0, detail::recording_mark.size()), detail::recording_mark);
}

/// The name of the rules that a recording's text asks for, if it gives one: for choosing those to read it with.
[[nodiscard]] inline std::optional<std::string> recorded_rules(std::string_view text) {
    std::optional<std::string> name;
    const auto look = [&](std::size_t /*number*/, std::span<const std::string_view> words) {
        if (words.size() == 2 && detail::same_letters(words[0], "rules")) name = words[1];
        return !name;
    };
    if (text.size() <= max_recording_bytes) detail::for_each_line(text, look);
    return name;
}

/// It fails if the text names other rules. Settings that it does not name are the rules' own.
[[nodiscard]] inline result<recording> parse_recording(const rules& ruleset, std::string_view text) {
    using detail::join;
    const auto opened = detail::open_text(text, "the recording", max_recording_bytes);
    if (!opened) return opened.error();
    if (!is_recording(text)) return error{"line 1", join("a recording starts with '", detail::recording_mark, " 1'")};
    recording tape = new_recording(ruleset);
    bool begun = false;
    bool ended = false;
    std::vector<std::string_view> given;
    result<> read;
    detail::for_each_line(*opened, [&](std::size_t number, std::span<const std::string_view> words) {
        if (ended) read = error{"", "nothing may follow the end line"};
        if (!begun && (words.size() != 2 || words[1] != "1"))
            read = error{"", join("the version is ", detail::quote(words.back()), ", and this release reads 1")};
        if (read && begun && !detail::is_digit(words[0][0])) read = detail::note_once(given, words[0]);
        if (read && begun) read = detail::read_recorded_line(tape, ruleset, words);
        if (!read) read = read.error().within(join("line ", number));
        begun = true;
        ended = detail::same_letters(words[0], "end");
        return read.has_value();
    });
    if (!read) return read.error();
    if (!ended) return error{"the recording", "has no end line: it has been cut short"};
    return tape;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
