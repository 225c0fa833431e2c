// Adds up a match, for people or as JSON.
#include "tetris/versus_report.hpp"

#include "terminal/console.hpp"
#include "terminal/json_line.hpp"
#include "terminal/text.hpp"

#include <algorithm>
#include <vector>

namespace tetris_program {
namespace {

struct match_sums {
    std::int64_t rounds = 0;
    std::vector<std::int64_t> attack{0, 0};
    std::vector<double> processor_seconds{0, 0};
};

match_sums sums_of(const versus_report& match) {
    match_sums sums;
    for (const auto& [number, played] : match.games) {
        sums.rounds += played.rounds;
        for (const std::size_t side : {0U, 1U}) {
            sums.attack[side] += played.attack.at(side);
            sums.processor_seconds[side] += played.processor_seconds.at(side);
        }
    }
    return sums;
}

std::size_t verdict_index(const versus_result& played) { return static_cast<std::size_t>(played.winner.value_or(2)); }

void print_match_json(const versus_report& match, const match_sums& sums) {
    constexpr std::array verdicts{"win", "loss", "draw"};
    std::vector<terminal::json_value> results;
    results.reserve(match.games.size());
    for (const auto& [number, played] : match.games) {
        results.push_back(terminal::json_object({{"game", number + 1},
                                                 {"result", verdicts.at(verdict_index(played))},
                                                 {"pieces", played.rounds},
                                                 {"reason", played.reason}}));
    }
    const rate_interval range = match.tally.interval();
    terminal::print_json({{"wins", match.tally.wins},
                          {"losses", match.tally.losses},
                          {"draws", match.tally.draws},
                          {"win_rate", match.tally.win_rate()},
                          {"interval", std::vector{range.low, range.high}},
                          {"pieces", sums.rounds},
                          {"attack", sums.attack},
                          {"processor_seconds", sums.processor_seconds},
                          {"seconds", match.seconds},
                          {"finished", match.finished},
                          {"results", results}});
}

std::string reasons_of(const versus_report& match) {
    constexpr std::array verdicts{"The opponent lost ", "The bot lost ", "They drew "};
    std::map<std::pair<std::size_t, std::string>, int> counts;
    for (const auto& [number, played] : match.games) ++counts[{verdict_index(played), played.reason}];
    std::string text;
    for (const auto& [kind, count] : counts)
        text += terminal::join(verdicts.at(kind.first), terminal::counted(count, "game"), ": ", kind.second, "\n");
    return text;
}

} // namespace

std::string score_line(const versus_tally& tally) {
    return terminal::join("Won ", terminal::grouped(tally.wins), ", lost ", terminal::grouped(tally.losses), ", drew ",
                          terminal::grouped(tally.draws));
}

void print_report(const versus_report& match, bool json) {
    using terminal::fixed;
    const match_sums sums = sums_of(match);
    if (json) return print_match_json(match, sums);
    std::string text = score_line(match.tally);
    if (const rate_interval range = match.tally.interval(); match.tally.wins + match.tally.losses > 0) {
        text += terminal::join(": ", fixed(100 * match.tally.win_rate(), 1), "% of those decided (95% interval ",
                               fixed(100 * range.low, 1), " to ", fixed(100 * range.high, 1), ")");
    }
    text += "\n" + reasons_of(match);
    const auto rounds = static_cast<double>(std::max<std::int64_t>(sums.rounds, 1));
    for (const std::size_t side : {0U, 1U}) {
        text += terminal::join(
            side == 0 ? "Bot:      " : "Opponent: ", fixed(static_cast<double>(sums.attack[side]) / rounds, 3),
            " rows of attack and ", fixed(1000 * sums.processor_seconds[side] / rounds, 1),
            " ms of processor time a piece\n");
    }
    terminal::print(text + terminal::work_done(static_cast<std::uint64_t>(sums.rounds), "round", match.seconds) +
                    (match.finished ? "\n" : "\nStopped early\n"));
}

} // namespace tetris_program
