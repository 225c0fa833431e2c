// The keys of a rule book, and the files that books name.
#pragma once

#include <cellfall/match3/detail/json/codec.hpp>
#include <cellfall/match3/detail/json/keys.hpp>
#include <cellfall/match3/detail/level/limits.hpp>
#include <cellfall/match3/detail/level/whole_book.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json {

inline constexpr std::array<std::string_view, 3> step_color_names{"own", "partner", "commonest"};
inline constexpr std::array<std::string_view, 4> when_names{"always", "tall", "wide", "random"};
inline constexpr std::array<std::string_view, 3> place_names{"under", "over", "in_place"};
inline constexpr std::array<std::string_view, 3> fires_on_names{"tap", "swap", "both"};
inline constexpr std::array<std::string_view, 5> hit_by_names{"match", "match_beside", "blast", "clear", "exit"};

template <>
struct form<step_color> : choice_form<step_color, step_color_names> {};
template <>
struct form<made_when> : choice_form<made_when, when_names> {};
template <>
struct form<blocker_place> : choice_form<blocker_place, place_names> {};

template <>
inline constexpr std::string_view schema_name<effect_step> = "step";
template <>
inline constexpr std::string_view schema_name<rule_book> = "book";

inline constexpr number_range color_range{0, max_colors - 1};
inline constexpr number_range cells_range{1, max_side* max_side};
inline constexpr number_range points_range{0, max_points};
inline constexpr number_range timer_range{1, max_timer};

using names_form = one_or_more_form<std::string>;
using steps_form = one_or_more_form<effect_step>;

/// A struct of flags, as the names of those that are set. A name after the last flag's stands for all of them.
template <std::regular Flags, const auto& Names, bool Flags::*... Members>
struct flags_form {
    static result<> read(input in, Flags& target) {
        if (!in.value.is_array()) return read_one(in, target);
        for (const node& each : in.value) {
            if (result<> outcome = read_one(in.at(each), target); !outcome) return outcome;
        }
        return {};
    }

    static result<> read_one(input in, Flags& target) {
        const result<std::size_t> found = read_name(in, Names);
        if (!found) return found.error();
        for (std::size_t i = 0; bool Flags::* const flag : {Members...}) {
            if (*found == i++ || *found == sizeof...(Members)) target.*flag = true;
        }
        return {};
    }

    static std::string write(output out, Flags flags) {
        std::vector<std::string> names;
        for (std::size_t i = 0; const bool set : {flags.*Members...}) {
            if (set) names.emplace_back(Names[i]);
            ++i;
        }
        return names_form::write(out, names);
    }

    static node schema() { return one_or_list_of(one_of(Names)); }
};

template <>
struct form<fired_by> : flags_form<fired_by, fires_on_names, &fired_by::tap, &fired_by::swap> {};
template <>
struct form<hit_by> : flags_form<hit_by, hit_by_names, &hit_by::match, &hit_by::match_beside, &hit_by::blast,
                                 &hit_by::clear, &hit_by::exit> {};

struct size_form : form<point> {
    static result<> read(input in, point& size) { return pair_of<int>::read(in, size.x, size.y, "[across, down]"); }
};

struct pictures_form : form<std::vector<grid>> {
    static result<> read(input in, std::vector<grid>& pictures) {
        if (in.value.is_array() && !in.value.empty() && in.value.front().is_string())
            return error{"", R"(must be a list of pictures, each a list of rows: one picture is [["XXX", "XX."]])"};
        return form<std::vector<grid>>::read(in, pictures);
    }
};

/// A combo's `of`.
struct sides_form {
    using sides = pair_of<std::vector<std::string>, names_form>;

    static result<> read(input in, special_combo& combo) {
        return sides::read(in, combo.own, combo.partner, "a list of two, each a special's name or a list of names");
    }
    static std::string write(output out, const special_combo& combo) {
        return sides::write(out, combo.own, combo.partner);
    }
    static node schema() { return sides::schema(); }
};

template <key_visitor Keys>
void describe(Keys& key, described<Keys, effect_step>& step) {
    key("rows", step.rows, {.about = "Clears an odd number of whole rows."});
    key("columns", step.columns, {.about = "Clears an odd number of whole columns."});
    key("area", step.area, {.about = "Clears a picture of X and . with odd sides.", .letters = ".Xx"});
    key("color", step.color, {.about = "Clears every item of that colour."});
    key("beside", step.beside, {.about = "With color: it also hits as a match beside."});
    key("into", step.into, {.about = "With color: the specials that its items become, or partner."}, names_form{});
    key("board", step.board, {.about = "Clears everything."});
    key("seek", step.seek, {.about = "Clears so many cells that help the goals.", .range = cells_range});
    key("then", step.then, {.about = "With seek: steps centred on each cell that it finds."}, steps_form{});
    key("again", step.again, {.about = "The item stays, and does these steps in the next wave."}, steps_form{});
    key("custom", step.custom, {.about = "The name of one of your own effects."});
}

template <key_visitor Keys>
void describe(Keys& key, described<Keys, special_traits>& special) {
    key("name", special.name, {.about = "How combos, goals and events name it.", .required = true});
    key("letter", special.letter, {.about = "Its letter in a level's items grid."});
    key("made_by", special.made_by, {.about = "Pictures of X and . for the matches that make it."}, pictures_form{});
    key("group", special.group, {.about = "In tap mode, the smallest group that makes it.", .range = cells_range});
    key("when", special.when, {.about = "Which of the matches that fit make it."});
    key("colored", special.colored, {.about = "Whether it has a colour.", .fallback = true});
    key("matches", special.matches, {.about = "Whether it joins matches. By default, as colored."});
    key("fires_on", special.fires_on, {.about = "How the player may set it off in swap mode."});
    key("effect", special.effect, {.about = "What it clears: steps, centred on its cell."}, steps_form{});
    key("timer", special.timer, {.about = "The moves until it loses the game.", .range = timer_range});
    key("points", special.points, {.about = "Earned when it fires.", .range = points_range});
}

template <key_visitor Keys>
void describe(Keys& key, described<Keys, special_combo>& combo) {
    key("of", combo, {.about = "The two specials: each a name or a list.", .required = true}, sides_form{});
    key("effect", combo.effect, {.about = "Steps, in place of both of their effects."}, steps_form{});
}

template <key_visitor Keys>
void describe(Keys& key, described<Keys, blocker_traits>& blocker) {
    key("name", blocker.name, {.about = "Its key in a level's blockers, and a goal's type.", .required = true});
    key("place", blocker.place, {.about = "Where it lies, as to the item.", .fallback = blocker_place::in_place});
    key("falls", blocker.falls, {.about = "Whether it falls, as items do."});
    key("hit_by", blocker.hit_by, {.about = "What takes a layer off it."});
    key("color", blocker.color, {.about = "Only a match of this colour hits it.", .range = color_range});
    key("swaps", blocker.swaps, {.about = "Whether one that falls may be swapped."});
    key("size", blocker.size, {.about = "Its cells across and down.", .fallback = {1, 1}}, size_form{});
    key("stops_lines", blocker.stops_lines, {.about = "Whether a blast along a line stops at it."});
    key("spreads", blocker.spreads, {.about = "Whether it grows after a move that hits none."});
    key("endless", blocker.endless, {.about = "It never goes, and each hit counts for its goal."});
    key("leaves", blocker.leaves, {.about = "The special or blocker that takes its place."});
    key("effect", blocker.effect, {.about = "Steps, when its last layer goes."}, steps_form{});
}

template <key_visitor Keys>
void describe(Keys& key, described<Keys, book_points>& points) {
    key("item", points.item, {.about = "For each item cleared: 10, unless inherited.", .range = points_range});
    key("layer", points.layer, {.about = "For each layer removed: 20, unless inherited.", .range = points_range});
}

inline bool is_path(std::string_view name) noexcept {
    constexpr std::string_view ending = ".json";
    return name.size() >= ending.size() && same_letters(name.substr(name.size() - ending.size()), ending);
}

/// What a book extends, which its `extends` and `base` hold between them.
struct extends_form {
    static result<> read(input in, rule_book& book);
    static std::string write(output out, const rule_book& book);
    static node schema();
};

inline rule_book extending_nothing(rule_book book) {
    book.extends.clear();
    book.base.clear();
    return book;
}

template <key_visitor Keys>
void describe(Keys& key, described<Keys, rule_book>& book) {
    key.format(2, false);
    describe_schema_key(key, book.schema);
    key("extends", book, {.about = "The book to start from.", .fallback = extending_nothing(book)}, extends_form{});
    key("specials", book.specials, {.about = "Special items."});
    key("combos", book.combos, {.about = "What two specials do when they are swapped."});
    key("blockers", book.blockers, {.about = "Kinds of blocker."});
    key("points", book.points, {.about = "The points for an item and for a layer."}, in_line_form<book_points>{});
    key("touch_combos", book.touch_combos, {.about = "Whether a tap combines specials that touch."});
    key("finale", book.finale, {.about = "The special that each unused move becomes after a win."});
}

inline result<> extends_form::read(input in, rule_book& book) {
    if (in.value.is_object()) return form<rule_book>::read(in, book.base.emplace_back());
    if (in.value.is_string()) book.extends = trim(in.value.get_ref<const std::string&>());
    if (book.extends.empty())
        return in.is_not("a book in braces, a built-in book's name, or a path that ends in .json");
    respell(book.extends, book_names);
    return {};
}

inline std::string extends_form::write(output out, const rule_book& book) {
    if (book.base.empty() || is_path(book.extends)) return string_text(book.extends);
    return form<rule_book>::write(out, book.base[0]);
}

inline node extends_form::schema() {
    return either(form<rule_book>::schema(), either(one_of(book_names), matching(R"(\.[jJ][sS][oO][nN]$)")));
}

/// A level's `rules`. A name or a path is a book that extends that one, and adds nothing.
struct rules_form {
    static result<> read(input in, std::optional<rule_book>& rules) {
        rule_book& book = rules.emplace();
        return in.value.is_object() ? form<rule_book>::read(in, book) : extends_form::read(in, book);
    }
    static std::string write(output out, const std::optional<rule_book>& rules) {
        const bool named = !rules->extends.empty() && extending_nothing(*rules) == rule_book{};
        return named ? extends_form::write(out, *rules) : form<rule_book>::write(out, *rules);
    }
    static node schema() { return extends_form::schema(); }
};

inline result<rule_book> read_book_file(std::string_view text) {
    const auto opened = open_text(text, "the book");
    if (!opened) return opened.error();
    return read_file<rule_book>(*opened);
}

/// Reads the file that a book extends into its `base`, then the one that that extends, and so on.
inline result<> read_bases(rule_book& first, const book_files& text_of) {
    std::vector<std::string> paths;
    std::string place;
    std::size_t bytes = 0;
    int depth = 1;
    for (rule_book* book = &first; is_path(book->extends) || !book->base.empty(); book = book->base.data()) {
        ++depth;
        if (!book->base.empty()) continue;
        const std::string& path = book->extends;
        place += join(paths.empty() ? "" : ", extends ", quote(path));
        if (!text_of) return error{place, "is another file, and no way to read one was given"};
        if (std::ranges::count(paths, path) > 0) return error{place, "makes a loop: a book cannot extend itself"};
        if (depth > max_book_depth)
            return error{place, join("is past the limit of ", max_book_depth, " books that extend each other")};
        paths.push_back(path);
        const result<std::string> text = text_of(path);
        if (!text) return text.error().within(place);
        bytes += text->size();
        if (bytes > max_text_bytes)
            return error{place, join("takes the books' files past the limit of ", max_text_bytes, " bytes in all")};
        result<rule_book> base = read_book_file(*text);
        if (!base) return base.error().within(place);
        book->base.push_back(*std::move(base));
    }
    return {};
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json
