// The player's best result in each kind of game, kept in a file. No failure of it stops a game.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tetris_program {

struct game_result {
    std::int64_t score = 0;
    std::int64_t ticks = 0;
    std::int64_t lines = 0;
    std::int64_t pieces = 0;
};

enum class ranking : std::uint8_t { by_score, by_time };

/// A kind of game is named as "sprint guideline" or "versus league hard".
class best_results {
public:
    best_results();

    /// Reads the file again. One that cannot be understood is moved aside.
    void load();

    [[nodiscard]] std::optional<game_result> best(const std::string& kind) const;

    /// Keeps a result if it beats the best, which another running game may just have set. Returns whether it does.
    bool offer(const std::string& kind, const game_result& made, ranking order);

    /// What the player must be told, each as a line.
    [[nodiscard]] const std::vector<std::string>& notices() const { return notices_; }

private:
    /// Returns whether the file may be written: it was understood, or is not there.
    bool read_file();
    bool move_aside(const std::string& cause);
    void tell(const std::string& notice);

    std::optional<std::filesystem::path> path_;
    std::map<std::string, game_result> results_;
    std::vector<std::string> notices_;
};

} // namespace tetris_program
