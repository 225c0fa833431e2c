// A libFuzzer target for each parser, chosen by the environment variable PARSER. Each also uses what it has read,
// and checks that writing it and reading it again gives the same.
#include "fuzz/targets.hpp"

#include <cellfall/match3.hpp>
#include <cellfall/match3/json.hpp>
#include <cellfall/tetris.hpp>
#include <cellfall/tetris/fumen.hpp>
#include <cellfall/tetris/kick_file.hpp>
#include <cellfall/tetris/queue_pattern.hpp>
#include <cellfall/tetris/recording_text.hpp>
#include <cellfall/tetris/weights_file.hpp>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iterator>

namespace fuzz {
using namespace cellfall;

void try_field(std::string_view text) {
    if (const auto read = tetris::parse_field<tetris::guideline>(text))
        expect(*tetris::parse_field<tetris::guideline>(to_text(*read)) == *read);
}

/// A few characters can rightly make millions of queues, so only a small pattern is also listed.
void try_pattern(std::string_view text) {
    const auto read = tetris::queue_pattern::parse(tetris::guideline, text);
    if (!read) return;
    expect(read->size() > 0 && read->length() > 0);
    if (read->size() > 1000 || read->is_cut()) return;
    if (const auto listed = tetris::parse_pattern(tetris::guideline, text))
        expect(listed->size() == read->size() && tetris::queue_pattern(*listed).size() == read->size());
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

void try_kicks(std::string_view text) {
    const auto read = tetris::parse_kicks(tetris::guideline, text);
    if (!read) return;
    const tetris::kick_rules kicks(*read);
    expect(tetris::kick_rules(*tetris::parse_kicks(tetris::guideline, kicks_to_text(*read))) == kicks);
    const auto cave = tetris::parse_field<tetris::guideline>("XX____XXX_/X___X_____/X_XXXX__XX")->field();
    for (const tetris::placement found :
         placements(cave, static_cast<tetris::piece>(text.size() % 7), {.kicks = &kicks}))
        expect(key_path(cave, found, {}, {.kicks = &kicks}).has_value());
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

/// An effect, and one of each kind that keeps numbers, for texts to name.
match3::extensions own_extensions() {
    const auto mark = [](match3::extension_context& own) { return static_cast<int>(own.memory.back() ^= 1) & 1; };
    return {.fills = {{"own", [=](match3::fill_tick& /*tick*/, auto& own) { mark(own); }, true, 2}},
            .blockers = {{.name = "moss", .at_turn_end = [=](auto& /*turn*/, auto& own) { mark(own); }, .memory = 1}},
            .goals = {{"own", [=](const auto& /*wave*/, const auto& /*goal*/, auto& own) { return mark(own); }, 1}},
            .effects = {{"own", [](const match3::effect_view& view, auto& /*own*/) { return ~view.struck; }}}};
}

/// The books that a level may name by a path: one that is sound, one that extends it, and one that extends itself.
result<std::string> book_file(const std::string& path) {
    static const std::string sample(
        std::istreambuf_iterator<char>(std::ifstream("tests/data/formats/book-2.json").rdbuf()), {});
    if (path == "book-2.json") return sample;
    if (path == "more.json") return std::string(R"({"extends": "book-2.json", "points": {"item": 1}})");
    if (path == "loop.json") return std::string(R"({"extends": "loop.json"})");
    return error{"", "cannot be opened"};
}

/// Ends the turn, plays the hint, and stops in the middle of one more turn.
void play_on(match3::game played) {
    match3::recorder camera;
    played.pour(&camera);
    while (played.step(&camera)) {
    }
    if (const auto next = played.hint()) expect(played.play(*next, &camera).has_value());
    const match3::timeline film = camera.take();
    expect(film.board_at(film.length()) == played.board());
    if (played.move_count() > 0) expect(played.begin_turn(played.move_at(0)).has_value());
    played.step();
    expect(*match3::parse_game(to_json(played), own_extensions()) == played);
}

void start_and_play(const match3::level& source) {
    const bool sound = match3::check(source, own_extensions()).has_value();
    if (const auto started = match3::game::start(source, 0, own_extensions())) {
        expect(sound);
        play_on(*started);
    }
}

void try_level(std::string_view text) {
    const auto read = match3::parse_level(text, book_file);
    if (!read) return;
    // A bare grid may hold bytes that are not UTF-8, which JSON cannot.
    if (text.starts_with('{')) expect(*match3::parse_level(to_json(*read), book_file) == *read);
    start_and_play(*read);
}

void try_tiled_map(std::string_view text) {
    static const std::string tileset(
        std::istreambuf_iterator<char>(std::ifstream("tests/data/tiled/cells.tsj").rdbuf()), {});
    const auto read = match3::parse_tiled_map(text, [](const std::string& path) {
        return path == "cells.tsj" ? result<std::string>(tileset) : book_file(path);
    });
    if (!read) return;
    expect(*match3::parse_level(to_json(*read), book_file) == *read);
    start_and_play(*read);
}

/// Plays a book on a level that has its first few specials in the top rows, and its first few blockers below them.
void try_book(std::string_view text) {
    const auto read = match3::parse_book(text, book_file);
    if (!read) return;
    expect(*match3::parse_book(to_json(*read), book_file) == *read);
    const match3::grid blank(6, "......");
    match3::level source{.mode = text.size() % 3 == 0 ? match3::mode::tap : match3::mode::swap,
                         .specials = true,
                         .grid = blank,
                         .items = blank,
                         .rules = *read};
    for (std::size_t i = 0; i < 12 && i < read->specials.size(); ++i) {
        if (read->specials[i].letter != 0) source.items[i % 2][i / 2] = read->specials[i].letter;
    }
    for (std::size_t i = 0; i < 6 && i < read->blockers.size(); ++i) {
        source.blockers.push_back({read->blockers[i].name, blank});
        source.blockers[i].layers[2 + i / 3 * 2][i % 3 * 2] = '1';
    }
    start_and_play(source);
}

void try_saved_game(std::string_view text) {
    if (const auto read = match3::parse_game(text, own_extensions())) play_on(*read);
}

void try_weights(std::string_view text) {
    if (const auto read = tetris::parse_weights(text)) expect(*tetris::parse_weights(to_text(*read)) == *read);
}

target_list all_targets() {
    target_list all = program_targets();
    all.insert({{"field", try_field},
                {"pattern", try_pattern},
                {"script", try_scripts},
                {"fumen", try_fumen},
                {"recording", try_recording},
                {"level", try_level},
                {"book", try_book},
                {"saved-game", try_saved_game},
                {"tiled", try_tiled_map},
                {"kicks", try_kicks},
                {"weights", try_weights}});
    return all;
}

} // namespace fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) { // NOLINT(readability-identifier-naming)
    static const char* const chosen = std::getenv("PARSER");
    static const auto target = fuzz::all_targets().at(chosen != nullptr ? chosen : "field");
    target({data, size});
    return 0;
}
