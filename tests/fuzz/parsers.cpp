// A libFuzzer target for each parser, chosen by the environment variable PARSER. Each also uses what it has read,
// and checks that writing it and reading it again gives the same.
#include "tetris/bot_protocol.hpp"

#include <cellfall/match3.hpp>
#include <cellfall/match3/json.hpp>
#include <cellfall/tetris/fumen.hpp>
#include <cellfall/tetris/queue_pattern.hpp>
#include <cellfall/tetris/recording_text.hpp>

#include <algorithm>
#include <cstdlib>
#include <map>

namespace fuzz {
using namespace cellfall;

void expect(bool holds) {
    if (!holds) std::abort();
}

void try_field(std::string_view text) {
    if (const auto read = tetris::parse_field<tetris::guideline>(text))
        expect(*tetris::parse_field<tetris::guideline>(to_text(*read)) == *read);
}

/// A few characters can rightly make millions of queues, so a pattern that might is measured but not expanded.
void try_pattern(std::string_view text) {
    if (std::ranges::count_if(text, [](char c) { return c == '*' || c == '[' || c == '!' || c == 'p' || c == 'P'; }) >
        3) {
        const auto draws = tetris::detail::pattern_reader(tetris::guideline, text).read();
        if (const auto length = draws ? tetris::detail::measure_patterns(*draws) : draws.error())
            expect(*length > 0 && *length <= tetris::max_pattern_length);
        return;
    }
    if (const auto read = tetris::parse_pattern(tetris::guideline, text))
        expect(read->size() > 0 && read->length() > 0);
}

void try_scripts(std::string_view text) {
    static const auto puzzle = *match3::game::start({.grid = match3::grid(5, "....I")});
    auto classic = tetris::classic_game(1);
    auto modern = tetris::game(1);
    auto matching = puzzle;
    if (const auto read = tetris::parse_drops(text); read && play(classic, *read))
        expect(classic.pieces() == std::ssize(*read));
    if (const auto read = tetris::parse_placements(tetris::guideline, text)) {
        const bool drawn = tetris::fumen_pages({}, *read).has_value();
        if (play(modern, *read)) expect(drawn && modern.pieces() == std::ssize(*read));
    }
    if (const auto read = match3::parse_moves(text); read && play(matching, *read))
        expect(matching.moves_made() == std::ssize(*read));
}

void try_fumen(std::string_view text) {
    const auto read = tetris::parse_fumen(text);
    if (!read) return;
    if (const auto written = tetris::to_fumen(*read)) expect(*tetris::parse_fumen(*written) == *read);
}

void try_recording(std::string_view text) {
    const auto read = tetris::parse_recording(tetris::guideline, text);
    const std::string rules = tetris::recorded_rules(text).value_or("guideline");
    if (!read || read->ticks > 20'000) return;
    expect(detail::same_letters(rules, read->rules));
    const auto played = tetris::replay<tetris::guideline>(*read);
    const auto again = tetris::parse_recording(tetris::guideline, to_text(tetris::guideline, *read));
    expect(again.has_value() && (!played || *tetris::replay<tetris::guideline>(*again) == *played));
}

/// One of each kind that keeps numbers, for texts to name.
match3::extensions own_extensions() {
    const auto mark = [](match3::extension_context& own) { return static_cast<int>(own.memory.back() ^= 1) & 1; };
    return {.fills = {{"own", [=](match3::fill_tick& /*tick*/, auto& own) { mark(own); }, true, 2}},
            .blockers = {{.name = "moss", .at_turn_end = [=](auto& /*turn*/, auto& own) { mark(own); }, .memory = 1}},
            .goals = {{"own", [=](const auto& /*wave*/, const auto& /*goal*/, auto& own) { return mark(own); }, 1}}};
}

void play_on(match3::game played) {
    match3::recorder camera;
    played.pour(&camera);
    while (played.step(&camera)) {
    }
    if (const auto next = played.hint()) expect(played.play(*next, &camera).has_value());
    const match3::timeline film = camera.take();
    expect(film.board_at(film.length()) == played.board() &&
           *match3::parse_game(to_json(played), own_extensions()) == played);
}

void try_level(std::string_view text) {
    const auto read = match3::parse_level(text);
    if (!read) return;
    const bool sound = match3::check(*read, own_extensions()).has_value();
    if (const auto started = match3::game::start(*read, 0, own_extensions())) {
        expect(sound);
        play_on(*started);
    }
}

void try_saved_game(std::string_view text) {
    if (const auto read = match3::parse_game(text, own_extensions())) play_on(*read);
}

void try_bot(std::string_view text) {
    tetris_program::bot_protocol protocol([](const tetris::situation& seen) -> std::optional<tetris::placement> {
        if (seen.queue.empty()) return std::nullopt;
        const auto found = placements(seen.field, seen.queue[0]);
        return found.empty() ? std::nullopt : std::optional(*found.begin());
    });
    for (const std::string_view line : detail::split(text, "\n")) {
        if (const auto reply = protocol.answer(line)) expect(reply->find('\n') == std::string::npos);
    }
}

} // namespace fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) { // NOLINT(readability-identifier-naming)
    using namespace fuzz;
    static const std::map<std::string_view, void (*)(std::string_view)> targets{
        {"field", try_field},         {"pattern", try_pattern}, {"script", try_scripts},        {"fumen", try_fumen},
        {"recording", try_recording}, {"level", try_level},     {"saved-game", try_saved_game}, {"bot", try_bot}};
    static const char* const chosen = std::getenv("PARSER");
    targets.at(chosen != nullptr ? chosen : "field")({data, size});
    return 0;
}
