// Reads the lines of a recording.
#pragma once

#include <cellfall/tetris/detail/text/kick_lines.hpp>
#include <cellfall/tetris/detail/text/settings_lines.hpp>
#include <cellfall/tetris/recording.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

inline constexpr std::string_view recording_mark = "cellfall-recording";
inline constexpr std::array<std::string_view, 5> action_names{"tap", "press", "release", "garbage", "play"};

template <>
inline constexpr name_list names_of<spin_rule>{"none", "t", "all", "all-mini"};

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
        const std::size_t colon = word.find(':');
        const auto rows = parse_number<int>(word.substr(0, colon));
        if (!rows || *rows < 0) return error{"", join(quote(word), " is not a number of rows")};
        if (colon == std::string_view::npos) return action::garbage(*rows);
        const result<int> hole = read_number(word.substr(colon + 1), 0, ruleset.width - 1);
        if (!hole) return hole.error().within("the hole");
        return action::garbage(*rows, *hole);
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

/// Takes a recording's lines one by one.
class recording_reader {
public:
    explicit recording_reader(const rules& ruleset)
        : rules_(&ruleset), tape_(new_recording(ruleset)), kicks_(ruleset) {}

    result<> read(std::size_t number, std::string_view line) {
        const std::vector<std::string_view> words = split(line, blanks);
        if (ended_) return error{"", "nothing may follow the end line"};
        if (!std::exchange(begun_, true)) return read_version(words);
        if (is_digit(words[0][0])) return read_recorded_action(tape_, *rules_, words);
        if (same_letters(words[0], "kick")) return kicks_.read(number, trim(line.substr(words[0].size())));
        if (std::ranges::any_of(given_, [&](std::string_view each) { return same_letters(each, words[0]); }))
            return error{"", join(quote(words[0]), " is given twice")};
        given_.push_back(words[0]);
        return read_named(words[0], std::span(words).subspan(1));
    }

    result<recording> finish() && {
        if (!ended_) return error{"the recording", "has no end line: it has been cut short"};
        if (kicks_.empty() && !spins_) return std::move(tape_);
        const result<rules> variant = kicks_.empty() ? *rules_ : kicks_.finish();
        if (!variant) return variant.error();
        tape_.kicks = kick_rules(variant->with_spins(spins_.value_or(rules_->spins)));
        return std::move(tape_);
    }

private:
    result<> read_version(std::span<const std::string_view> words) {
        if (words.size() != 2 || (words[1] != "1" && words[1] != "2"))
            return error{"", join("the version is ", quote(words.back()), ", and this release reads 1 and 2")};
        if (words[1] == "2") return {};
        settings& old = tape_.settings;
        old.corrected_timing = false;
        if (old.blocked_spawn == blocked_spawn::one_higher) old.blocked_spawn = blocked_spawn::block_out;
        return {};
    }

    result<> read_named(std::string_view name, std::span<const std::string_view> words) {
        std::optional<result<>> read;
        const auto read_number_line = [&](std::string_view each, auto& member, int least, int most) {
            if (!same_letters(each, name)) return;
            const result<> done = read_values(member, words, least, most);
            read = done ? done : done.error().within(std::string(each));
        };
        for_each_setting(tape_.settings, read_number_line);
        for_each_start_number(tape_, read_number_line);
        if (same_letters(name, "spins")) read_number_line("spins", spins_.emplace(), 0, 0);
        return read ? *read : read_word(name, words);
    }

    result<> read_word(std::string_view name, std::span<const std::string_view> words) {
        const auto is = [&](std::string_view known) { return same_letters(name, known); };
        if (std::ranges::none_of(std::array{"rules", "field", "queue", "first-pieces", "held", "seed", "end"}, is))
            return error{"", join(quote(name), " is not a setting")};
        if (words.size() != 1) return error{"", join(quote(name), " takes one word")};
        if (is("rules")) return check_rules_name(words[0], *rules_);
        if (is("field")) tape_.field = words[0];
        if (is("queue")) tape_.queue = words[0];
        if (is("first-pieces")) tape_.first_pieces = words[0];
        if (is("held")) tape_.held = words[0];
        if (is("seed")) {
            const auto seed = parse_number<std::uint64_t>(words[0]);
            if (!seed) return error{"", join(quote(words[0]), " is not a seed")};
            tape_.seed = *seed;
        }
        ended_ = is("end");
        return ended_ ? read_tick(tape_, words[0]) : result<>();
    }

    const rules* rules_;
    recording tape_;
    kick_reader kicks_;
    std::optional<spin_rule> spins_;
    std::vector<std::string_view> given_;
    bool begun_ = false;
    bool ended_ = false;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
