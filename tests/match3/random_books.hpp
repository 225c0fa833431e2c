// Seeded random rule books that between them use every key.
#pragma once

#include <cellfall/match3.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace random_levels {
using namespace cellfall;
using namespace cellfall::match3;

class dice {
public:
    dice(int number, std::uint64_t stream) : random_(static_cast<std::uint64_t>(number), stream) {}

    int below(int bound) { return random_.below(bound); }
    bool one_in(int times) { return below(times) == 0; }

    char pick(const char* letters) { return pick(std::string_view(letters)); }

    template <std::ranges::random_access_range List>
    std::ranges::range_value_t<List> pick(const List& options) {
        return options[static_cast<std::size_t>(below(static_cast<int>(options.size())))];
    }

    template <std::ranges::random_access_range List>
    void shuffle(List& options) {
        random_.shuffle(options.begin(), options.end());
    }

private:
    random_generator random_;
};

class book_maker : dice {
public:
    explicit book_maker(int number) : dice(number, 2) {}

    rule_book make(int colors) {
        rule_book made{.extends = one_in(3) ? "standard" : ""};
        names_ = {"moth", "wasp", "bomb", "toad", "newt", "row"};
        names_.resize(static_cast<std::size_t>(1 + below(6)));
        for (std::size_t i = 0; i < names_.size(); ++i) made.specials.push_back(special(names_[i], "MWBTN-"[i]));
        if (!made.extends.empty()) names_.insert(names_.end(), {"column", "color_bomb"});
        for (int count = below(5); count > 0; --count) made.combos.push_back({some_names(), some_names(), effect()});
        for (const char* name : {"pot", "vine", "moss", "urn", "fog"}) {
            if (!one_in(3)) made.blockers.push_back(blocker(name, colors));
        }
        if (one_in(6)) made.blockers.push_back(changed_built_in(colors));
        for (blocker_traits& each : made.blockers) {
            if (!each.endless && one_in(3)) each.leaves = heir(each, pick(made.blockers));
        }
        if (one_in(3)) made.points = {below(30), below(50)};
        if (one_in(2)) made.touch_combos = true;
        if (one_in(2)) made.finale = pick(names_);
        return made;
    }

private:
    grid picture() {
        static const std::vector<grid> pictures{{"XXXX"},
                                                {"XXXX"},
                                                {"XXX"},
                                                {"XXXXX"},
                                                {"XX", "XX"},
                                                {"XX", "XX"},
                                                {"X..", "X..", "XXX"},
                                                {"XXX", ".X.", ".X."},
                                                {"XXX", "X.."},
                                                {"XXX", "XX."},
                                                {"XX.", ".XX"},
                                                {"X..", ".X.", "..X"},
                                                {".X.", "X.X", ".X."},
                                                {"XXX", "X.X", "XXX"},
                                                {"XX.XX"},
                                                {"....", ".XXX", "..X."},
                                                {"X....", "....X", "X....", ".....", "..X.."}};
        return pick(pictures);
    }

    special_traits special(const std::string& name, char letter) {
        special_traits made{.name = name, .letter = letter, .colored = !one_in(3)};
        for (int count = below(3); count > 0; --count) made.made_by.push_back(picture());
        if (!one_in(4)) made.group = 3 + below(4);
        if (one_in(2))
            made.when = pick(std::array{made_when::tall, made_when::wide, made_when::random, made_when::random});
        if (made.colored && one_in(5)) made.matches = false;
        if (!one_in(6)) made.effect = effect();
        if (!made.effect.empty()) made.fires_on = {one_in(3), one_in(3)};
        if (one_in(6)) made.timer = 2 + below(6);
        if (one_in(2)) made.points = below(100);
        return made;
    }

    std::vector<std::string> some_names() {
        std::vector<std::string> some = names_;
        shuffle(some);
        some.resize(std::min(some.size(), static_cast<std::size_t>(1 + below(3))));
        return some;
    }

    std::vector<effect_step> effect(bool may_repeat = true, int depth = 0) {
        std::vector<effect_step> steps;
        for (int count = one_in(3) ? 2 : 1; count > 0; --count) steps.push_back(step(depth));
        if (may_repeat && one_in(5)) steps.insert(steps.begin() + below(2), {.again = effect(depth < 2, depth + 1)});
        return steps;
    }

    effect_step step(int depth) {
        const int kind = below(depth < 2 ? 25 : 19);
        if (kind < 4) return {.rows = one_in(4) ? 3 : 1};
        if (kind < 8) return {.columns = one_in(4) ? 3 : 1};
        if (kind < 13) return {.area = area()};
        if (kind == 13) return one_in(3) ? effect_step{.board = true} : effect_step{.seek = 1};
        if (kind >= 19)
            return {.seek = 1 + below(3), .then = one_in(2) ? effect(false, depth + 1) : std::vector<effect_step>{}};
        effect_step made{.color = static_cast<step_color>(below(3)), .beside = one_in(3)};
        if (one_in(3)) made.into = one_in(3) ? std::vector<std::string>{"partner"} : some_names();
        return made;
    }

    grid area() {
        grid rows(static_cast<std::size_t>(1 + 2 * below(3)),
                  std::string(static_cast<std::size_t>(1 + 2 * below(3)), '.'));
        for (std::string& row : rows) {
            for (char& c : row) c = one_in(2) ? 'X' : '.';
        }
        rows[0][0] = 'X';
        return rows;
    }

    blocker_traits blocker(const std::string& name, int colors) {
        blocker_traits made{.name = name, .place = static_cast<blocker_place>(std::min(below(5), 2))};
        const bool in_place = made.place == blocker_place::in_place;
        made.falls = in_place && one_in(3);
        made.hit_by = {!in_place && !one_in(3), one_in(2), !one_in(3), made.place == blocker_place::under && one_in(2),
                       one_in(made.falls ? 2 : 20)};
        if (one_in(4)) made.color = below(colors);
        made.swaps = made.falls && one_in(2);
        if (in_place && !made.falls && one_in(3)) made.size = {1 + below(3), 1 + below(2)};
        made.stops_lines = one_in(4);
        made.spreads = !made.falls && made.size == point{1, 1} && one_in(3);
        made.endless = one_in(8);
        if (!made.endless && one_in(4)) made.effect = effect(false);
        return made;
    }

    blocker_traits changed_built_in(int colors) {
        if (one_in(2)) return {.name = "collectible", .falls = true, .hit_by = {.exit = true}, .swaps = true};
        return {.name = "ice", .place = blocker_place::over, .hit_by = {true, true, true}, .color = below(colors)};
    }

    std::string heir(const blocker_traits& leaver, const blocker_traits& other) {
        const bool fits = other.size == point{1, 1} || other.size == leaver.size;
        return fits && one_in(2) ? other.name : pick(names_);
    }

    std::vector<std::string> names_; // of the specials
};

} // namespace random_levels
