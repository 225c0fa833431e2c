// The levels command.
#include "match3/built_in.hpp"
#include "match3/descriptions.hpp"
#include "match3/names.hpp"
#include "terminal/console.hpp"
#include "terminal/json_line.hpp"

namespace match3_program {
namespace {

std::string padded(std::string text, std::size_t width) {
    text.resize(std::max(width, text.size() + 1), ' ');
    return text;
}

} // namespace

int run_levels(bool json) {
    std::vector<terminal::json_value> entries;
    std::string table = "level       mode  fill          moves  goals\n";
    for (const built_in_level& each : built_in_levels()) {
        const level source = load_built_in(each.name).source;
        std::vector<std::string> goals;
        std::string listed;
        for (const goal& wanted : source.goals)
            listed += join(listed.empty() ? "" : ", ", goals.emplace_back(describe(wanted)));
        const std::string mode_word = name_for(source.mode, mode_names);
        const int moves = source.moves.value_or(0);
        table += join(padded(std::string(each.name), 12), padded(mode_word, 6), padded(source.fill, 14),
                      padded(join(moves), 7), listed, '\n');
        entries.push_back(terminal::json_object({{"name", each.name},
                                                 {"title", source.name},
                                                 {"rules", source.rules ? source.rules->extends : "standard"},
                                                 {"mode", mode_word},
                                                 {"fill", source.fill},
                                                 {"moves", moves},
                                                 {"goals", goals},
                                                 {"about", about(source)}}));
    }
    if (json) {
        terminal::print_json({{"levels", entries}});
    } else {
        terminal::print(table);
    }
    return 0;
}

} // namespace match3_program
