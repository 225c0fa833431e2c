// Recordings as text, in format version 1. docs/tetris-formats.md describes it.
#pragma once

#include <cellfall/tetris/detail/text/recording_lines.hpp>
#include <cellfall/tetris/recording.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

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
