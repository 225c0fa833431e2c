// Recordings as text: version 2 is written, and 1 is read too. docs/tetris-formats.md describes them.
#pragma once

#include <cellfall/tetris/detail/text/recording_lines.hpp>
#include <cellfall/tetris/recording.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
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
    std::string text = join(detail::recording_mark, " 2\nrules ", one_word(tape.rules, detail::blanks, '-'), "\nseed ",
                            tape.seed, "\nfield ", one_word(tape.field, "/\r\n", '/'), '\n');
    if (tape.queue) text += join("queue ", one_word(*tape.queue, detail::blanks, ','), '\n');
    if (!tape.first_pieces.empty())
        text += join("first-pieces ", one_word(tape.first_pieces, detail::blanks, ','), '\n');
    if (!tape.held.empty()) text += join("held ", one_word(tape.held, detail::blanks, ','), '\n');
    detail::for_each_start_number(
        tape, [&](const char* name, int value, int /*least*/, int /*most*/) { text += join(name, ' ', value, '\n'); });
    text += detail::write_settings(tape.settings);
    if (const rules& variant = tape.kicks.or_else(ruleset); tape.kicks) {
        text += join("spins ", detail::names_of<spin_rule>[static_cast<int>(variant.spins)], '\n',
                     detail::write_kicks(variant, "kick "));
    }
    for (const action& done : tape.actions) {
        std::string detail_word(to_text(done.key));
        if (done.what == action::kind::garbage)
            detail_word = done.hole ? join(done.rows, ':', *done.hole) : join(done.rows);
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
    const auto look = [&](std::size_t /*number*/, std::string_view line) -> result<> {
        const std::vector<std::string_view> words = detail::split(line, detail::blanks);
        if (words.size() != 2 || !detail::same_letters(words[0], "rules")) return {};
        name = words[1];
        return error{}; // which ends the reading
    };
    if (text.size() <= max_recording_bytes) static_cast<void>(detail::read_lines(text, look));
    return name;
}

/// It fails if the text names other rules. Settings that it does not name are the rules' own.
[[nodiscard]] inline result<recording> parse_recording(const rules& ruleset, std::string_view text) {
    using detail::join;
    const auto opened = detail::open_text(text, "the recording", max_recording_bytes);
    if (!opened) return opened.error();
    if (!is_recording(text)) return error{"line 1", join("a recording starts with '", detail::recording_mark, " 2'")};
    detail::recording_reader reader(ruleset);
    const result<> read = detail::read_lines(
        *opened, [&](std::size_t number, std::string_view line) { return reader.read(number, line); });
    if (!read) return read.error();
    return std::move(reader).finish();
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
