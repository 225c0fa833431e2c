// An estimate as one HTML page, which has no script and loads nothing.
#include "match3/charts.hpp"
#include "match3/descriptions.hpp"
#include "terminal/console.hpp"

namespace match3_program {
namespace {

constexpr std::string_view page_head = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Difficulty report</title>
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #222; background: #fff; max-width: 960px; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
section { border-top: 1px solid #ccc; margin-top: 2em; break-inside: avoid }
table { border-collapse: collapse; width: 100% }
th, td { padding: .2em .6em; text-align: right; border-bottom: 1px solid #eee }
th:first-child, td:first-child { text-align: left }
a { color: #1f5fa8 }
.pictures { display: flex; flex-wrap: wrap; gap: 1.5em }
figure { margin: 0; max-width: 100% }
figcaption { color: #555; font-size: 13px }
svg { max-width: 100%; height: auto }
text { font-size: 12px; text-anchor: middle; dominant-baseline: central; pointer-events: none }
path { fill: none }
.axis { fill: #555 } .on-dark { fill: #fff } .tiny { font-size: 9px }
.rule { stroke: #ddd } .limit { stroke: #222; stroke-dasharray: 3 }
.curve { stroke: #1f5fa8; stroke-width: 1.5 } .point, .in-time { fill: #1f5fa8 } .late { fill: #b8c4d2 }
.interval { stroke: #1f5fa8; stroke-width: 7; stroke-opacity: .3 }
.floor { fill: #f1f0ec; stroke: #fff } .heat { fill: #b3261e }
.under { fill: #f0c3e0 } .solid { fill: #6b625a } .over { fill: #9fd8f0; fill-opacity: .6; stroke: #4a9ec4 }
.wall { stroke: #222; stroke-width: 4 } .exit { fill: #2c8a3d }
.belt { stroke: #c99a1c; stroke-width: 6; stroke-opacity: .5 } .portal { stroke-width: 2; stroke-dasharray: 4 }
.any { fill: #c4c1b8 } .special { stroke: #222 }
.red { fill: #e5534b } .green { fill: #4cb05c } .yellow { fill: #e8c83a } .blue { fill: #5590e6 }
.purple { fill: #a874dc } .cyan { fill: #4cc8d4 } .orange { fill: #f0923c } .pink { fill: #f29ac4 }
</style>
</head>
<body>
<h1>Difficulty report</h1>
)";

std::string element(std::string_view tag, std::string_view content) {
    return join('<', tag, '>', content, "</", tag, ">\n");
}

std::string figure_of(const std::string& picture, std::string_view caption) {
    return picture.empty() ? "" : element("figure", picture + element("figcaption", caption));
}

std::string html_table(const std::vector<measured_level>& pack) {
    std::string rows;
    for (std::size_t i = 0; const std::vector<std::string>& cells : pack_table(pack)) {
        const std::string_view tag = i == 0 ? "th" : "td";
        std::string row = element(
            tag, i == 0 ? cells[0]
                        : join(i, ". <a href=\"#level-", i, "\">", html_text(pack[i - 1].loaded.title()), "</a>"));
        for (std::size_t column = 1; column < cells.size(); ++column) row += element(tag, html_text(cells[column]));
        rows += element("tr", row);
        ++i;
    }
    return element("table", rows);
}

std::string section_of(const measured_level& measured, std::size_t number, double target) {
    const level& source = measured.loaded.source;
    std::string aims = source.moves ? terminal::counted(*source.moves, "move") : "no move limit";
    for (const goal& wanted : source.goals) aims += "; " + describe(wanted);
    std::string facts = element("li", html_text("It is " + summary_of(measured.found, source, target, true)));
    if (source.goals.empty()) facts.clear();
    for (const std::string& fact : findings_of(measured)) facts += element("li", html_text(fact));
    return join("<section id=\"level-", number, "\">\n",
                element("h2", join(number, ". ", html_text(measured.loaded.title()))),
                element("p", html_text(join(measured.loaded.label, ": ", aims))), "<div class=\"pictures\">\n",
                figure_of(board_picture(source), "The board. A grey dot is a random item."),
                figure_of(heat_map(measured), "Blockers left, in % of lost games"),
                figure_of(moves_chart(measured), "Moves needed. Pale games ran out first."), "</div>\n",
                element("ul", facts), "</section>\n");
}

} // namespace

std::string html_report(const std::vector<measured_level>& pack, std::string_view method, double target) {
    std::string page =
        join(page_head, element("p", html_text(method)),
             figure_of(curve_chart(pack), "Each level's win rate, with its 95% interval"), html_table(pack));
    for (std::size_t i = 0; i < pack.size(); ++i) page += section_of(pack[i], i + 1, target);
    return page + "</body>\n</html>\n";
}

} // namespace match3_program
