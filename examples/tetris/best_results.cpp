// The file is JSON: {"version": 1, "results": {"sprint guideline": {"score": 0, "ticks": 0, ...}}}.
#include "tetris/best_results.hpp"

#include "terminal/console.hpp"
#include "terminal/files.hpp"
#include "terminal/text.hpp"
#include "terminal/user_folders.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace tetris_program {
namespace {

using result_table = std::map<std::string, game_result>;

constexpr int results_version = 1;
constexpr std::size_t max_results_bytes = std::size_t{1} << 20;

constexpr std::array<std::pair<const char*, std::int64_t game_result::*>, 4> result_members{{
    {"score", &game_result::score},
    {"ticks", &game_result::ticks},
    {"lines", &game_result::lines},
    {"pieces", &game_result::pieces},
}};

/// While it lives, other games wait to use the folder. Where there are no locks, they do not.
class folder_lock {
public:
    explicit folder_lock(const std::filesystem::path& folder) : handle_(open(folder.c_str(), O_RDONLY | O_DIRECTORY)) {
        if (handle_ >= 0) flock(handle_, LOCK_EX);
    }

    folder_lock(const folder_lock&) = delete;
    folder_lock& operator=(const folder_lock&) = delete;

    ~folder_lock() {
        if (handle_ >= 0) close(handle_);
    }

private:
    int handle_;
};

cellfall::result<result_table> parse_results(const std::string& text) {
    const cellfall::error damaged{"", "is damaged"};
    const auto file = nlohmann::json::parse(text, nullptr, false);
    if (text.size() > max_results_bytes || !file.contains("version") || !file["version"].is_number_unsigned())
        return damaged;
    if (file["version"] > results_version) return cellfall::error{"", "is of a later version"};
    if (file["version"] != results_version || !file.contains("results") || !file["results"].is_object()) return damaged;
    result_table table;
    for (const auto& entry : file["results"].items()) {
        for (const auto& [name, member] : result_members) {
            if (!entry.value().contains(name) || !entry.value()[name].is_number_unsigned()) return damaged;
            if ((table[entry.key()].*member = entry.value()[name].get<std::int64_t>()) < 0) return damaged;
        }
    }
    return table;
}

std::string results_text(const result_table& table) {
    nlohmann::json file{{"version", results_version}};
    for (const auto& [kind, best] : table) {
        for (const auto& [name, member] : result_members) file["results"][kind][name] = best.*member;
    }
    return file.dump(2) + "\n";
}

} // namespace

best_results::best_results() {
    if (const auto folder = terminal::data_folder()) path_ = *folder / "tetris-results.json";
}

void best_results::load() {
    if (!path_) return;
    const folder_lock lock(path_->parent_path());
    read_file();
}

std::optional<game_result> best_results::best(const std::string& kind) const {
    const auto found = results_.find(kind);
    return found == results_.end() ? std::nullopt : std::optional(found->second);
}

bool best_results::offer(const std::string& kind, const game_result& made, ranking order) {
    std::error_code ignored; // the write will fail too, and say why
    if (path_) std::filesystem::create_directories(path_->parent_path(), ignored);
    const folder_lock lock(path_ ? path_->parent_path() : "");
    const bool writable = path_ && read_file();
    if (const auto old = best(kind);
        old && (order == ranking::by_time ? made.ticks >= old->ticks : made.score <= old->score))
        return false;
    results_[kind] = made;
    if (!path_) tell("Best results are not saved: HOME is not set");
    try {
        if (writable) terminal::write_file(path_->string(), results_text(results_));
    } catch (const terminal::bad_input& failure) {
        tell(terminal::join("Best results are not saved: ", failure.what()));
    }
    return true;
}

bool best_results::read_file() {
    if (std::error_code ignored; !std::filesystem::exists(*path_, ignored)) return true;
    try {
        const auto table = parse_results(terminal::read_file(path_->string(), max_results_bytes));
        if (!table) return move_aside(table.error().cause);
        for (const auto& [kind, best] : *table) results_[kind] = best;
        return true;
    } catch (const terminal::bad_input& failure) {
        tell(terminal::join("Best results are not saved: ", failure.what()));
        return false;
    }
}

bool best_results::move_aside(const std::string& cause) {
    std::error_code failure;
    std::string aside;
    for (int number = 1; aside.empty() || exists(std::filesystem::symlink_status(aside, failure)); ++number)
        aside = terminal::join(path_->string(), ".kept-", number);
    std::filesystem::rename(*path_, aside, failure);
    tell(failure ? terminal::join("Best results are not saved: ", path_->string(), " ", cause,
                                  ", and cannot be moved: ", failure.message())
                 : terminal::join("The file of best results ", cause, ", and is kept as ", aside));
    return !failure;
}

void best_results::tell(const std::string& notice) {
    if (std::ranges::count(notices_, notice) == 0) notices_.push_back(notice);
}

} // namespace tetris_program
