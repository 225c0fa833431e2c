// Reads --kicks.
#include "tetris/kicks.hpp"

#include "terminal/console.hpp"
#include "terminal/files.hpp"

#include <cellfall/tetris/kick_file.hpp>
#include <cellfall/tetris/league.hpp>

#include <filesystem>
#include <map>
#include <system_error>

namespace tetris_program {

using namespace cellfall::tetris;

rules read_kicks(const rules& base, const std::string& kicks, std::optional<bool> half_turns) {
    if (base.pieces != tetrominoes)
        throw terminal::bad_input("--kicks: the " + std::string(base.name) +
                                  " rules have pieces that no other kicks suit");
    const std::map<std::string, const rotation_system*> built_in{
        {"srs", &srs}, {"srs+", &srs_plus}, {"league", &league.rotation}, {"none", &no_kicks}};
    if (const auto named = built_in.find(kicks); named != built_in.end())
        return base.with_rotation(*named->second)
            .with_half_turns(half_turns.value_or(base.half_turns || kicks == "league"));
    if (std::error_code ignored; kicks != "-" && !std::filesystem::exists(kicks, ignored))
        throw terminal::bad_input("--kicks: " + kicks + " is not srs, srs+, league or none, and there is no such file");
    const rules loaded = terminal::take(parse_kicks(base, terminal::read_file(kicks)), terminal::file_label(kicks));
    if (half_turns.value_or(false) && !loaded.half_turns)
        throw terminal::bad_input("--half-turns: " + terminal::file_label(kicks) + " has no half turns");
    return loaded.with_half_turns(half_turns.value_or(loaded.half_turns));
}

} // namespace tetris_program
