// Loads a pack, and finds its levels in a table.
#include "match3/pack.hpp"

#include "terminal/files.hpp"

#include <cellfall/match3/check.hpp>

#include <filesystem>
#include <locale>
#include <map>
#include <set>

namespace match3_program {
namespace {

/// Finds the levels that a name can mean: by their paths, or else by their files' names, or else by their titles.
class level_index {
public:
    explicit level_index(const std::vector<loaded_level>& pack) {
        for (std::size_t i = 0; i < pack.size(); ++i) {
            const std::filesystem::path file(pack[i].label);
            paths_[pack[i].label].insert(i);
            files_[caseless(file.filename().string())].insert(i);
            files_[caseless(file.stem().string())].insert(i);
            titles_[caseless(std::string(terminal::trim(pack[i].title())))].insert(i);
        }
    }

    [[nodiscard]] std::set<std::size_t> find(const std::string& name) const {
        if (paths_.contains(name)) return paths_.at(name);
        const std::string key = caseless(name);
        if (files_.contains(key)) return files_.at(key);
        return titles_.contains(key) ? titles_.at(key) : std::set<std::size_t>();
    }

private:
    static std::string caseless(std::string name) {
        for (char& c : name) c = std::toupper(c, std::locale::classic());
        return name;
    }

    std::map<std::string, std::set<std::size_t>> paths_, files_, titles_;
};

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
    const level_index levels(pack);
    std::vector<std::size_t> found(pack.size(), rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const terminal::csv_cell& name = rows[row][0];
        if (name.text.empty()) name.refuse("");
        const std::set<std::size_t> meant = levels.find(name.text);
        if (meant.empty()) {
            terminal::complain(join("cellfall-match3: ", name.place, ": ", terminal::quote(name.text),
                                    " is none of the levels given, and is left out"));
            continue;
        }
        if (meant.size() > 1) name.refuse("could be more than one of the levels: give its whole path");
        std::size_t& own = found[*meant.begin()];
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
