// The check command.
#include "match3/level_file.hpp"
#include "terminal/console.hpp"
#include "terminal/json_line.hpp"
#include "terminal/utf8.hpp"

#include <cellfall/match3/check.hpp>

namespace match3_program {

int run_check(const check_options& options) {
    std::vector<std::string> warnings;
    std::vector<std::string> errors;
    for (const std::string& name : options.levels) {
        try {
            const loaded_level loaded = load_level(name, options.overrides);
            const auto found = terminal::take(check(loaded.source), loaded.label);
            for (const cellfall::error& each : found) {
                warnings.push_back(each.within(loaded.label).message());
                if (!options.json) terminal::print("warning: " + terminal::printable(warnings.back()) + "\n");
            }
            if (!options.json && found.empty()) terminal::print(terminal::printable(loaded.label) + ": ok\n");
        } catch (const terminal::bad_input& failure) {
            terminal::complain("cellfall-match3: " + errors.emplace_back(failure.what()));
        }
    }
    const bool any_checked = errors.size() < options.levels.size();
    if (options.json && any_checked) terminal::print_json({{"warnings", warnings}, {"errors", errors}});
    return errors.empty() ? 0 : 2;
}

} // namespace match3_program
