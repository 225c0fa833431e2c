// A config file is lines of `name = value`, and `#` starts a comment.
#include "tetris/config.hpp"

#include "terminal/console.hpp"
#include "terminal/files.hpp"
#include "terminal/text.hpp"
#include "terminal/user_folders.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <system_error>
#include <utility>

namespace tetris_program {
namespace {

using terminal::join;
using terminal::quote;

constexpr std::size_t max_config_bytes = std::size_t{1} << 16;
constexpr int max_handling_ticks = 60;

constexpr std::array<std::pair<std::string_view, std::optional<int> handling::*>, 3> handling_names{{
    {"repeat-delay", &handling::repeat_delay},
    {"repeat-interval", &handling::repeat_interval},
    {"soft-drop-interval", &handling::soft_drop_interval},
}};

class config_reader {
public:
    explicit config_reader(std::string file) : file_(std::move(file)) {}

    player_config read(std::string_view text) {
        while (!text.empty()) {
            ++line_;
            const std::string_view whole = text.substr(0, text.find_first_of("\r\n"));
            text.remove_prefix(whole.size());
            text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
            if (const auto line = terminal::trim(whole.substr(0, whole.find('#'))); !line.empty()) read_line(line);
        }
        check_conflicts();
        return config_;
    }

private:
    [[noreturn]] void reject(const std::string& cause) const {
        throw terminal::bad_input(join(file_, ", line ", line_, ": ", cause));
    }

    void read_line(std::string_view line) {
        const std::size_t equals = line.find('=');
        if (equals == std::string_view::npos) reject(quote(line) + " is not of the form name = value");
        const std::string_view written = terminal::trim(line.substr(0, equals));
        const std::string_view value = terminal::trim(line.substr(equals + 1));
        std::string name(written);
        std::ranges::replace_if(name, [](char c) { return c == '_' || c == ' '; }, '-');
        std::string known;
        const auto names = [&](std::string_view each) {
            known += join(known.empty() ? "" : ", ", each);
            if (!terminal::same_letters(name, each)) return false;
            if (const auto [earlier, added] = line_of_.emplace(each, line_); !added)
                reject(join(each, " is already set on line ", earlier->second));
            return true;
        };
        for (const control_entry& each : controls()) {
            if (names(each.name)) return config_.keys.assign(each.what, read_keys(value));
        }
        for (const auto& [each, member] : handling_names) {
            if (!names(each)) continue;
            config_.handling.*member = read_ticks(value);
            return;
        }
        reject(quote(written) + " is not a setting: use one of " + known);
    }

    [[nodiscard]] std::vector<std::string> read_keys(std::string_view value) const {
        std::vector<std::string> keys;
        if (terminal::same_letters(value, "none")) return keys;
        for (const std::string_view word : terminal::split(value, " \t,")) {
            const std::optional<std::string> name = key_named(word);
            if (!name) {
                reject(quote(word) + " is not a key: use one ASCII character, or Left, Right, Up, Down, Space, Enter, "
                                     "Tab, Backspace, Esc, Shift, Comma or Hash");
            }
            if (std::ranges::count(keys, *name) == 0) keys.push_back(*name);
        }
        if (keys.empty()) reject("has no key: write none for none, Comma for a comma, and Hash for #");
        return keys;
    }

    [[nodiscard]] int read_ticks(std::string_view value) const {
        const bool in_milliseconds = value.size() > 2 && terminal::same_letters(value.substr(value.size() - 2), "ms");
        const auto number =
            terminal::parse_number<int>(terminal::trim(value.substr(0, value.size() - (in_milliseconds ? 2 : 0))));
        if (!number || *number < 0 || *number > (in_milliseconds ? 1000 : max_handling_ticks))
            reject(quote(value) + " is not a whole number of ticks from 0 to 60, or a time from 0 ms to 1000 ms");
        if (!in_milliseconds || *number == 0) return *number;
        return std::max((*number * cellfall::tetris::ticks_per_second + 500) / 1000, 1); // 0 would mean at once
    }

    /// Controls are taken in the order of their lines, defaults first, so that the later line is blamed.
    void check_conflicts() {
        std::multimap<int, const control_entry*> by_line;
        for (const control_entry& each : controls()) by_line.emplace(line_of_[each.name], &each);
        std::map<std::string, std::string_view> owners;
        for (const auto& [line, entry] : by_line) {
            line_ = line;
            for (const std::string& name : config_.keys.keys_of(entry->what)) {
                const auto [owner, added] = owners.emplace(name, entry->name);
                if (added) continue;
                const int other = line_of_[owner->second];
                reject(other > 0 ? join(name, " is already a key of ", owner->second, ", on line ", other)
                                 : join(name, " is a key of ", owner->second, " by default: set ", owner->second,
                                        " to other keys, or to none"));
            }
        }
    }

    std::string file_;
    int line_ = 0;
    std::map<std::string_view, int> line_of_;
    player_config config_;
};

std::optional<std::string> usual_config() {
    const auto folder = terminal::config_folder();
    if (std::error_code ignored; !folder || !std::filesystem::exists(*folder / "tetris.conf", ignored))
        return std::nullopt;
    return (*folder / "tetris.conf").string();
}

} // namespace

player_config read_config(const std::optional<std::string>& path) {
    if (path == "") throw terminal::bad_input("--config: the name of the file is empty");
    const std::optional<std::string> found = path ? path : usual_config();
    if (!found) return {};
    return config_reader(terminal::file_label(*found)).read(terminal::read_text(*found, max_config_bytes));
}

} // namespace tetris_program
