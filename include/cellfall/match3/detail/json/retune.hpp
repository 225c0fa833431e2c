// Changes a level's move limit and stars where they stand in its text, and nothing else.
#pragma once

#include <cellfall/match3/detail/json/level_file.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json {

/// For the text of a valid level in JSON, whose members are set to numbers or lists of numbers.
class number_editor {
public:
    explicit number_editor(std::string_view text) : text_(text), file_(text, max_depth) {}

    /// A list with as many numbers as before keeps its layout and its comments.
    void set(std::string_view key, std::span<const std::int64_t> numbers, bool as_list) {
        std::string written;
        for (const std::int64_t each : numbers) written += join(written.empty() ? "" : ", ", each);
        if (as_list) written = join('[', written, ']');
        const std::optional<member> found = find(key);
        if (!found) return add(join('"', key, "\": ", written));
        const std::vector<std::string_view> old = tokens_of(*found);
        if (old.size() != 2 * numbers.size() + 1 || !as_list) {
            changes_[offset_of(old.front())] = {offset_of(old.back()) + old.back().size(), written};
            return;
        }
        for (std::size_t i = 1; const std::int64_t each : numbers) {
            changes_[offset_of(old[i])] = {offset_of(old[i]) + old[i].size(), join(each)};
            i += 2;
        }
    }

    [[nodiscard]] std::optional<member> find(std::string_view key) const {
        for (const member& each : file_.members(file_.root())) {
            if (same_letters(trim(each.key), key)) return each;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string edited() const {
        std::string text;
        std::size_t done = 0;
        for (const auto& [start, change] : changes_) {
            text.append(text_.substr(done, start - done)).append(change.text);
            done = change.end;
        }
        return text.append(text_.substr(done));
    }

private:
    struct replacement {
        std::size_t end = 0;
        std::string text;
    };

    [[nodiscard]] std::size_t offset_of(std::string_view part) const noexcept {
        return static_cast<std::size_t>(part.data() - text_.data());
    }

    /// The numbers, brackets and commas of its value.
    [[nodiscard]] std::vector<std::string_view> tokens_of(const member& wanted) const {
        std::string_view rest = after_comments(text_.substr(wanted.offset)).substr(1); // past the colon
        std::vector<std::string_view> tokens;
        do {
            rest = after_comments(rest);
            tokens.push_back(rest.substr(0, std::max<std::size_t>(rest.find_first_of("[],}/ \t\r\n"), 1)));
            rest.remove_prefix(tokens.back().size());
        } while (tokens.front() == "[" && tokens.back() != "]");
        return tokens;
    }

    /// It goes before the grid, on a line of its own if that has one.
    void add(const std::string& written) {
        const std::size_t start = text_.rfind('"', find("grid")->offset - 2);
        const std::size_t blanks = text_.find_last_not_of(" \t", start - 1);
        const bool own_line = text_[blanks] == '\n' || text_[blanks] == '\r';
        const std::size_t line_end = text_.substr(0, blanks + 1).ends_with("\r\n") ? blanks - 1 : blanks;
        changes_[start].end = start;
        changes_[start].text += join(written, ',', own_line ? text_.substr(line_end, start - line_end) : " ");
    }

    std::string_view text_;
    document file_;
    std::map<std::size_t, replacement> changes_; // by where they start
};

inline result<std::string> retune_file(std::string_view text, int moves, std::span<const std::int64_t> stars) {
    const auto opened = open_text(text, "the level");
    if (!opened) return opened.error();
    if (!is_json(*opened)) return error{"the level", "is a bare grid, which has no place for a move limit"};
    const result<level> old = read_file<level>(*opened);
    if (!old) return old.error();
    number_editor editor(*opened);
    const std::int64_t limit = moves;
    if (old->moves != moves) editor.set("moves", {&limit, 1}, false);
    if (!std::ranges::equal(old->stars, stars)) {
        constexpr std::int64_t format_with_stars = 2;
        if (editor.find("format")) editor.set("format", {&format_with_stars, 1}, false);
        editor.set("stars", stars, true);
    }
    const auto start = static_cast<std::size_t>(opened->data() - text.data());
    return join(text.substr(0, start), editor.edited(), text.substr(start + opened->size()));
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json
