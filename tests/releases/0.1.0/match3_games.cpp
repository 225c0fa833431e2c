// Plays the Match-3 games that 0.1.0 stored, and compares all that can be seen after each action.
// Usage: FOLDER FILE [GAME]. With a game's name, it plays only that, and prints in full what the digests stand for.
#include "match3_actions.hpp"
#include "match3_extensions.hpp"

#include <optional>

namespace pinned {

class stored_games {
public:
    stored_games(std::string folder, std::string only) : folder_(std::move(folder)), only_(std::move(only)) {}

    void run(const std::string& file) {
        const std::vector<std::string> lines = pieces_of(contents(folder_ + '/' + file), '\n');
        for (std::size_t i = 0; i < lines.size(); ++i) {
            const std::string& line = lines[i];
            const std::string place = file + ':' + std::to_string(i + 1) + ": ";
            std::string in_full;
            while (i + 1 < lines.size() && lines[i + 1].starts_with("  ")) in_full += lines[++i].substr(2) + '\n';
            if (line.starts_with("level ") || line.starts_with("saved ")) {
                open(place, line);
            } else if (current_ && !line.empty()) {
                if (!play_line(place + name_ + ": ", line, in_full)) current_.reset();
            }
        }
    }

private:
    /// `level NAME SEED DIGEST SOURCE` or `saved NAME FILE`. A source is JSON, or else a file.
    void open(const std::string& place, const std::string& line) {
        const std::vector<std::string> word = pieces_of(line, ' ');
        name_ = word[1];
        current_.reset();
        camera_.emplace();
        if (!only_.empty() && only_ != name_) return;
        const std::size_t brace = line.find('{');
        const std::string text =
            brace == std::string::npos ? contents(folder_ + '/' + word.back()) : line.substr(brace);
        const auto opened = word[0] == "saved" ? parse_game(text, own_) : start(text, std::stoull(word[2]));
        if (!expect_at(place + name_, opened ? "opens" : opened.error().message(), "opens")) return;
        current_ = twin_ = *opened;
        if (word[0] == "saved") {
            expect_at(place + name_ + ": saved again", known_json(to_json(*opened)), known_json(text));
        } else {
            expect_at(place + name_ + ": the level's JSON", digest(known_json(to_json(opened->level()))), word[3]);
        }
    }

    [[nodiscard]] result<game> start(const std::string& text, std::uint64_t seed) const {
        const result<level> parsed = parse_level(text);
        if (!parsed) return parsed.error();
        return game::start(*parsed, seed, own_);
    }

    /// After a difference, the rest of that game says nothing new.
    bool play_line(const std::string& place, const std::string& line, const std::string& in_full) {
        const std::string action = line.substr(0, line.find(" = "));
        const std::string returned = act(*current_, action, &*camera_);
        const sight now(returned, *current_, camera_->take());
        if (!only_.empty())
            std::cout << "== " << action << '\n' << now.happenings << now.cells << now.previews << now.saved;
        const int failed_before = failures;
        const std::vector<std::string> names{"what it returned", "the score",    "the state",  "the board and counters",
                                             "the legal moves",  "the previews", "the events", "the saved game"};
        const std::vector<std::string> got = pieces_of(now.line(), ' ');
        const std::vector<std::string> stored = pieces_of(line.substr(action.size() + 3), ' ');
        for (std::size_t i = 0; i < names.size(); ++i)
            expect_at(place + action + ": " + names[i], got[i], stored.at(i));
        if (!in_full.empty()) expect_at(place + action + ": in full", now.happenings + now.cells + now.moves, in_full);

        // The game is the same without a recorder, and when it is saved and loaded in the middle of a turn.
        const bool same = act(*twin_, action, nullptr) == returned && *twin_ == *current_;
        expect_at(place + action + ": without a recorder", same ? "the same" : "another game", "the same");
        if (twin_->in_turn()) {
            const result<game> loaded = parse_game(to_json(*twin_), own_);
            if (expect_at(place + action, loaded ? "loads" : loaded.error().message(), "loads")) twin_ = *loaded;
        }
        return failures == failed_before;
    }

    std::string folder_;
    std::string only_;
    extensions own_ = stored_extensions();
    std::string name_;
    std::optional<game> current_;
    std::optional<game> twin_;
    std::optional<recorder> camera_;
};

} // namespace pinned

int main(int count, char** arguments) {
    if (count >= 3) pinned::stored_games(arguments[1], count > 3 ? arguments[3] : "").run(arguments[2]);
    return pinned::verdict();
}
