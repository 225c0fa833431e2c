// Words and draws an estimate.
#include "match3/report.hpp"

#include "match3/descriptions.hpp"
#include "terminal/console.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace match3_program {
namespace {

/// Only none is 0%, and only all is 100%.
std::string percent(std::uint64_t part, std::uint64_t whole) {
    const long rounded = std::lround(100 * static_cast<double>(part) / static_cast<double>(whole));
    if (rounded == 0 && part != 0) return "<1%";
    return rounded == 100 && part != whole ? ">99%" : join(rounded, '%');
}

std::string right_aligned(const std::string& text, std::size_t width) {
    return std::string(width - std::min(width, text.size()), ' ') + text;
}

struct histogram_bar {
    std::string label;
    std::uint64_t games = 0;
    bool in_time = false;
};

/// About a dozen bars of equal span, none of which straddles the move limit.
std::vector<histogram_bar> bars_of(const std::vector<std::uint64_t>& needed, std::optional<int> limit) {
    const auto is_used = [](std::uint64_t count) { return count != 0; };
    const auto first = static_cast<int>(std::ranges::find_if(needed, is_used) - needed.begin());
    const int last = static_cast<int>(needed.size()) - 1;
    const int span = (last - first) / 12 + 1;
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

std::string histogram_of(const difficulty& found, std::optional<int> limit, bool unicode) {
    constexpr std::uint64_t longest = 40;
    const std::vector<histogram_bar> bars = bars_of(found.moves_needed, limit);
    if (bars.empty()) return "";
    const std::uint64_t most = std::ranges::max(bars, {}, &histogram_bar::games).games;
    const std::string_view solid = unicode ? "█" : "#";
    const std::string_view faint = unicode ? "░" : "-";
    std::string text = "     moves   won by then\n";
    std::uint64_t won = 0;
    for (const histogram_bar& bar : bars) {
        won += bar.games;
        text += right_aligned(bar.label, 10) + right_aligned(percent(won, found.games), 6) + "  ";
        for (std::uint64_t i = 0; i * most < bar.games * longest; ++i) text += bar.in_time ? solid : faint;
        text += '\n';
    }
    return text;
}

} // namespace

std::string summary_of(const difficulty& found, const level& source, double target, bool unicode) {
    if (found.games == 0) return "no game has been played";
    if (source.goals.empty()) {
        const auto mean = std::llround(static_cast<double>(found.score) / static_cast<double>(found.games));
        const std::string span = " in " + terminal::counted(found.moves_played / found.games, "move");
        return join("no goals, and a mean score of ", terminal::grouped(mean), found.cut_short != 0 ? span : "");
    }
    const rate_interval range = found.interval();
    const double reach = 100 * std::max(range.high - found.win_rate(), found.win_rate() - range.low);
    const std::string rate = join("won ", percent(found.wins, found.games), unicode ? " ± " : " +- ",
                                  terminal::fixed(std::max(reach, 0.1), reach < 0.95 ? 1 : 0), " of the time, and ");
    const long tenths = std::lround(1000 * target);
    const std::string wanted = terminal::fixed(100 * target, tenths % 10 == 0 ? 0 : 1) + '%';
    const auto moves = found.suggested_moves(target);
    if (!moves) return rate + "no limit that was tried makes it " + wanted;
    return join(rate, terminal::counted(*moves, "move"), " would make it ", wanted);
}

std::string details_of(const difficulty& found, const level& source, bool unicode) {
    std::string text = histogram_of(found, source.moves, unicode);
    for (int i = 0; const goal& wanted : source.goals) {
        if (const std::uint64_t failures = found.goal_failures[i++]; failures != 0)
            text +=
                join("  The goal of ", describe(wanted), " fails in ", percent(failures, found.games), " of games\n");
    }
    if (found.cut_short != 0) {
        text += join("  Play was cut short in ", percent(found.cut_short, found.games), " of games",
                     source.goals.empty() ? "" : ", which count as lost", ": --max-moves lets it go on\n");
    }
    if (found.failed_starts != 0)
        text += join("  No start could be dealt in ", percent(found.failed_starts, found.games), " of games\n");
    return text;
}

} // namespace match3_program
