// Loads a pack, and finds its levels in a table.
#include "match3/pack.hpp"

#include "terminal/files.hpp"

#include <cellfall/match3/check.hpp>

#include <filesystem>
#include <set>

namespace match3_program {
namespace {

/// 0 if the name is not the level's, and otherwise the higher the more surely it is.
int fit_of(const loaded_level& loaded, std::string_view name) {
    const std::filesystem::path file(loaded.label);
    if (name == loaded.label) return 3;
    if (terminal::same_letters(name, file.filename().string()) || terminal::same_letters(name, file.stem().string()))
        return 2;
    return terminal::same_letters(name, terminal::trim(loaded.title())) ? 1 : 0;
}

} // namespace

std::vector<loaded_level> load_pack(const std::vector<std::string>& names) {
    std::vector<loaded_level> pack;
    std::set<std::filesystem::path> files;
    for (const std::string& name : names) {
        const loaded_level& loaded = pack.emplace_back(load_level(name));
        terminal::take(check(loaded.source), loaded.label);
        std::error_code ignored;
        if (!files.insert(std::filesystem::weakly_canonical(std::filesystem::absolute(loaded.label), ignored)).second)
            throw terminal::bad_input(loaded.label + ": is given twice");
    }
    return pack;
}

std::vector<std::size_t> rows_of(const std::vector<loaded_level>& pack,
                                 const std::vector<std::vector<terminal::csv_cell>>& rows, const std::string& file) {
    std::vector<std::size_t> found(pack.size(), rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const terminal::csv_cell& name = rows[row][0];
        if (name.text.empty()) name.refuse("");
        std::vector<int> fits(pack.size());
        std::ranges::transform(pack, fits.begin(), [&](const loaded_level& each) { return fit_of(each, name.text); });
        const auto best = std::ranges::max_element(fits);
        if (*best == 0) {
            terminal::complain(join("cellfall-match3: ", name.place, ": ", terminal::quote(name.text),
                                    " is none of the levels given, and is left out"));
            continue;
        }
        if (std::ranges::count(fits, *best) > 1)
            name.refuse("could be more than one of the levels: give its whole path");
        std::size_t& own = found[static_cast<std::size_t>(best - fits.begin())];
        if (own != rows.size()) name.refuse("already has a row, at " + rows[own][0].place);
        own = row;
    }
    for (std::size_t i = 0; i < pack.size(); ++i) {
        if (found[i] == rows.size())
            throw terminal::bad_input(join(terminal::file_label(file), ": has no row for ", pack[i].label));
    }
    return found;
}

tuning_options options_for(const pack_options& pack, terminal::progress_line& progress, const std::string& doing) {
    terminal::catch_interrupts();
    return {
        static_cast<std::uint64_t>(pack.games.value_or(1000)), pack.seed.value_or(0), pack.threads,
        [&](std::uint64_t games) { return progress.show(join(terminal::counted(games, "game"), " played: ", doing)); }};
}

} // namespace match3_program
