// Words and draws an estimate.
#include "match3/report.hpp"

#include "match3/descriptions.hpp"
#include "terminal/console.hpp"
#include "terminal/utf8.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace match3_program {
namespace {

std::string percent_of(std::uint64_t part, std::uint64_t whole) {
    return percent(static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1)));
}

std::string right_aligned(const std::string& text, std::size_t width) {
    return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string histogram_of(const difficulty& found, std::optional<int> limit, bool unicode) {
    constexpr std::uint64_t longest = 40;
    const std::vector<histogram_bar> bars = bars_of(found.moves_needed, limit, 12);
    if (bars.empty()) return "";
    const std::uint64_t most = std::ranges::max(bars, {}, &histogram_bar::games).games;
    const std::string_view solid = unicode ? "█" : "#";
    const std::string_view faint = unicode ? "░" : "-";
    std::string text = "     moves   won by then\n";
    std::uint64_t won = 0;
    for (const histogram_bar& bar : bars) {
        won += bar.games;
        text += right_aligned(bar.label, 10) + right_aligned(percent_of(won, found.games), 6) + "  ";
        for (std::uint64_t i = 0; i * most < bar.games * longest; ++i) text += bar.in_time ? solid : faint;
        text += '\n';
    }
    return text;
}

} // namespace

std::string aligned(const text_table& table) {
    std::vector<std::size_t> widths(table.front().size());
    const auto width_of = [](const std::string& cell) { return terminal::decode_printable(cell).size(); };
    for (const std::vector<std::string>& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
    }
    std::string text;
    for (const std::vector<std::string>& row : table) {
        std::string line = terminal::printable(row[0]) + std::string(widths[0] - width_of(row[0]), ' ');
        for (std::size_t i = 1; i < row.size(); ++i)
            line += std::string(2 + widths[i] - width_of(row[i]), ' ') + terminal::printable(row[i]);
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::string percent(double share) {
    const long rounded = std::lround(100 * share);
    if (rounded == 0 && share != 0) return "<1%";
    return rounded == 100 && share != 1 ? ">99%" : join(rounded, '%');
}

int stopped_early(std::string_view undone) {
    terminal::complain(join("cellfall-match3: stopped early, so ", undone));
    return 130;
}

std::vector<histogram_bar> bars_of(const std::vector<std::uint64_t>& needed, std::optional<int> limit, int most) {
    const auto is_used = [](std::uint64_t count) { return count != 0; };
    const auto first = static_cast<int>(std::ranges::find_if(needed, is_used) - needed.begin());
    const int last = static_cast<int>(needed.size()) - 1;
    const int span = (last - first) / most + 1;
    const int edge = std::min(limit.value_or(last), last);
    std::vector<histogram_bar> bars;
    for (int from = first; from <= last;) {
        const int to = std::min(last, from + ((edge - from) % span + span) % span);
        bars.push_back({from == to ? join(from) : join(from, '-', to),
                        std::accumulate(needed.begin() + from, needed.begin() + to + 1, std::uint64_t{0}), to <= edge});
        from = to + 1;
    }
    return bars;
}

std::vector<left_blocker> blockers_left_in(const measured_level& measured) {
    const difficulty& found = measured.found;
    const auto width = static_cast<int>(measured.loaded.source.grid.front().size());
    const auto lost = static_cast<double>(found.games - found.wins - found.failed_starts);
    std::vector<left_blocker> left;
    for (int i = 0; const std::uint64_t count : found.blockers_left) {
        if (count != 0) left.push_back({{i % width, i / width}, static_cast<double>(count) / lost});
        ++i;
    }
    std::ranges::stable_sort(left, std::greater(), &left_blocker::share);
    return left;
}

std::string summary_of(const difficulty& found, const level& source, double target, bool unicode) {
    if (found.games == 0) return "no game has been played";
    if (source.goals.empty()) {
        const auto mean = std::llround(static_cast<double>(found.score) / static_cast<double>(found.games));
        const std::string span = " in " + terminal::counted(found.moves_played / found.games, "move");
        return join("no goals, and a mean score of ", terminal::grouped(mean), found.cut_short != 0 ? span : "");
    }
    const rate_interval range = found.interval();
    const double reach = 100 * std::max(range.high - found.win_rate(), found.win_rate() - range.low);
    const std::string rate = join("won ", percent_of(found.wins, found.games), unicode ? " ± " : " +- ",
                                  terminal::fixed(std::max(reach, 0.1), reach < 0.95 ? 1 : 0), " of the time, and ");
    const long tenths = std::lround(1000 * target);
    const std::string wanted = terminal::fixed(100 * target, tenths % 10 == 0 ? 0 : 1) + '%';
    const auto moves = found.suggested_moves(target);
    if (!moves) return rate + "no limit that was tried makes it " + wanted;
    return join(rate, terminal::counted(*moves, "move"), " would make it ", wanted);
}

std::vector<std::string> findings_of(const measured_level& measured) {
    const difficulty& found = measured.found;
    std::vector<std::string> facts;
    const auto add = [&](std::string_view before, std::uint64_t games, std::string_view after = "") {
        if (games != 0) facts.push_back(join(before, " in ", percent_of(games, found.games), " of games", after));
    };
    const bool has_goals = !measured.loaded.source.goals.empty();
    for (int i = 0; const goal& wanted : measured.loaded.source.goals)
        add(join("The goal of ", describe(wanted), " fails"), found.goal_failures[i++]);
    add("One or two more moves would win", found.near_misses);
    add("A timer runs out", found.endings[static_cast<int>(game_ending::timer)]);
    add("No move is left on the board", found.endings[static_cast<int>(game_ending::no_move)]);
    add("Play was cut short", found.cut_short,
        join(has_goals ? ", which count as lost" : "", ": --max-moves lets it go on"));
    add("No start could be dealt", found.failed_starts);
    if (found.shuffles != 0)
        facts.push_back(join("The board is shuffled ", terminal::counted(found.shuffles, "time"), " in ",
                             terminal::counted(found.games, "game")));
    const std::vector<left_blocker> left = blockers_left_in(measured);
    std::string cells;
    for (std::size_t i = 0; i < std::min<std::size_t>(left.size(), 3); ++i)
        cells += join(i == 0 ? "" : "; ", left[i].cell, " (", percent(left[i].share), ')');
    if (!cells.empty()) facts.push_back("Lost games most often leave a blocker at " + cells);
    const auto score = [&](double share) { return terminal::grouped(found.scores.percentile(share)); };
    if (!found.scores.counts.empty())
        facts.push_back(
            join("The median score is ", score(0.5), ", and 80% lie from ", score(0.1), " to ", score(0.9)));
    return facts;
}

std::string details_of(const measured_level& measured, bool unicode) {
    std::string text = histogram_of(measured.found, measured.loaded.source.moves, unicode);
    for (const std::string& fact : findings_of(measured)) text += join("  ", fact, '\n');
    return text;
}

text_table pack_table(const std::vector<measured_level>& pack) {
    text_table table{{"level", "moves", "won", "95% interval", "near misses", "median score"}};
    for (const auto& [loaded, found] : pack) {
        const bool has_goals = !loaded.source.goals.empty();
        table.push_back({loaded.label, loaded.source.moves ? join(*loaded.source.moves) : "-",
                         has_goals ? percent(found.win_rate()) : "-",
                         has_goals ? join(percent(found.interval().low), " to ", percent(found.interval().high)) : "-",
                         percent_of(found.near_misses, found.games), terminal::grouped(found.scores.percentile(0.5))});
    }
    return table;
}

} // namespace match3_program
