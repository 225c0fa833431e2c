// Kick tables in solution-finder's notation, `T.NE=(0,0)(-1,0)`, as kick files and recordings hold them.
#pragma once

#include <cellfall/core/detail/script.hpp>
#include <cellfall/tetris/detail/text/lines.hpp>
#include <cellfall/tetris/queue.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// The furthest that a kick in a text may move a piece, each way.
inline constexpr int max_written_kick = 7;

/// `T.NE`. The way is named by where it would lead a piece of four orientations.
inline std::string turn_name(char letter, int from, turn way) {
    constexpr std::string_view compass = "NESW";
    return {letter, '.', compass[static_cast<std::size_t>(from)],
            compass[static_cast<std::size_t>(orientation_after(from, way, 4))]};
}

/// A line for each turn, after a prefix.
inline std::string write_kicks(const rules& ruleset, std::string_view prefix) {
    std::string text;
    for_each_turn(ruleset, [&](const piece_definition& each, int from, turn way) {
        text += join(prefix, turn_name(each.letter, from, way), '=');
        for (const kick tried : ruleset.rotation.table_for(each.letter)[from][way])
            text += join('(', tried.center_column_rule ? "!" : "", tried.upgrades_spin ? "@" : "",
                         point{tried.x, tried.y}, ')');
        text += '\n';
    });
    return text;
}

/// Takes the lines one by one, and then puts them together.
class kick_reader {
public:
    explicit kick_reader(const rules& base) noexcept : base_(&base) {}

    [[nodiscard]] bool empty() const noexcept { return entries_.empty(); }

    result<> read(std::size_t number, std::string_view line) {
        std::string text;
        for (const char c : line) text.append(blanks.find(c) == std::string_view::npos ? 1 : 0, c);
        const std::size_t equals = text.find_first_of("=:");
        if (equals == std::string::npos) return error{"", join(quote(line), " is not of the form T.NE=(0,0)(-1,0)")};
        const result<std::string> name = read_name(std::string_view(text).substr(0, equals));
        if (!name) return name.error();
        if (const auto earlier = entries_.find(*name); earlier != entries_.end())
            return error{"", join(*name, " is given twice, first on line ", earlier->second.line)};
        const result<> done = read_entry(std::string_view(text).substr(equals + 1), entries_[*name] = entry{number});
        return done ? done : done.error().within(*name);
    }

    /// The rules with these kicks, and with half turns if any line gave one.
    [[nodiscard]] result<rules> finish() const {
        const bool half_turns =
            std::ranges::any_of(entries_, [](const auto& each) { return is_half_turn(each.first); });
        const rules turning = base_->with_half_turns(half_turns);
        std::map<char, kick_table> tables;
        result<> complete;
        for_each_turn(turning, [&](const piece_definition& each, int from, turn way) {
            const result<kick_list> kicks = resolve(turn_name(each.letter, from, way));
            if (complete && !kicks) complete = kicks.error();
            turn_kicks& ways = tables[each.letter][from];
            if (!half_turns) ways.half = {};
            kick_list& quarter = way == turn::clockwise ? ways.clockwise : ways.counterclockwise;
            if (kicks) (way == turn::half ? ways.half : quarter) = *kicks;
        });
        if (!complete) return complete.error();
        const result<rotation_system> system = system_of(tables);
        if (!system) return system.error();
        return turning.with_rotation(*system);
    }

private:
    struct entry {
        std::size_t line = 0;
        kick_list kicks{};
        std::string same_as{};
    };

    static bool is_half_turn(const std::string& name) noexcept {
        return (name[2] == 'N' || name[2] == 'S') == (name[3] == 'N' || name[3] == 'S');
    }

    /// As in solution-finder, 0, R, 2 and L are other names for N, E, S and W.
    [[nodiscard]] result<std::string> read_name(std::string_view word) const {
        constexpr std::string_view compass = "NESW0R2L";
        const std::size_t from = word.size() == 4 && word[1] == '.' ? compass.find(to_upper(word[2])) : compass.npos;
        const std::size_t to = from != compass.npos ? compass.find(to_upper(word[3])) : compass.npos;
        if (to == compass.npos || from % 4 == to % 4)
            return error{"", join(quote(word), " is not a turn: give a piece and two of N, E, S and W, as in T.NE")};
        if (!base_->pieces.find(word[0])) return error{"", not_a_piece(*base_, word)};
        return std::string{to_upper(word[0]), '.', compass[from % 4], compass[to % 4]};
    }

    result<> read_entry(std::string_view text, entry& made) const {
        if (text.starts_with('&')) {
            const result<std::string> other = read_name(text.substr(1));
            if (!other) return other.error();
            made.same_as = *other;
            return {};
        }
        while (!text.empty()) {
            const std::string_view written = text.substr(0, std::min(text.find(')'), text.size() - 1) + 1);
            const result<kick> next = read_kick(written);
            if (!next) return next.error();
            if (made.kicks.size() == kick_list::capacity())
                return error{"", join("has more than the limit of ", kick_list::capacity(), " kicks")};
            made.kicks.push_back(*next);
            text.remove_prefix(written.size());
        }
        return {};
    }

    static result<kick> read_kick(std::string_view written) {
        std::string_view rest = written;
        const auto take = [&](char mark) {
            const bool marked = rest.starts_with(mark);
            rest.remove_prefix(marked ? 1 : 0);
            return marked;
        };
        const bool bracketed = take('(') && rest.ends_with(')');
        const bool center_column_rule = take('!');
        const bool upgrades_spin = take('@');
        const auto move = bracketed ? parse_pair(rest.substr(0, rest.size() - 1), ',') : std::nullopt;
        if (!move) return error{"", join(quote(written), " is not a kick, such as (-1,+2) or (@1,-2)")};
        if (std::min(move->x, move->y) < -max_written_kick || std::max(move->x, move->y) > max_written_kick)
            return error{"", join(quote(written), " moves further than the limit of ", max_written_kick, " cells")};
        return kick{move->x, move->y, upgrades_spin, center_column_rule};
    }

    [[nodiscard]] result<kick_list> resolve(const std::string& name) const {
        auto found = entries_.find(name);
        if (found == entries_.end()) {
            return error{name, is_half_turn(name) ? "is missing: give every half turn, or none"
                                                  : "is missing: every quarter turn needs a line"};
        }
        for (std::size_t steps = 0; !found->second.same_as.empty(); ++steps) {
            const auto& [own, referring] = *found;
            const std::string place = join("line ", referring.line, ", ", own);
            if (steps > entries_.size()) return error{place, "its references go round in a circle"};
            found = entries_.find(referring.same_as);
            if (found == entries_.end())
                return error{place, join("refers to ", referring.same_as, ", which has no line")};
        }
        return found->second.kicks;
    }

    /// The table that most pieces have becomes the common one.
    static result<rotation_system> system_of(const std::map<char, kick_table>& tables) {
        const auto unlike = [&](const auto& one) {
            return std::ranges::count_if(tables, [&](const auto& other) { return other.second != one.second; });
        };
        const auto& common = *std::ranges::min_element(tables, {}, unlike);
        if (unlike(common) > 8) return error{"the kicks", "at most eight pieces can have kicks of their own"};
        rotation_system system(common.second);
        for (const auto& [letter, table] : tables) {
            if (table != common.second) system = system.with(letter, table);
        }
        return system;
    }

    const rules* base_;
    std::map<std::string, entry> entries_; // by the turn's name
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
