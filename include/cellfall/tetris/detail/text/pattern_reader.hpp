// Reads a queue pattern into draws, measures them, and expands them into queues.
#pragma once

#include <cellfall/tetris/detail/text/lines.hpp>
#include <cellfall/tetris/queue.hpp>
#include <cellfall/tetris/queue_list.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// So many pieces, in every order and without repeats, from a set that has a bit for each.
struct draw {
    std::uint64_t set = 0;
    int count = 1;
};

/// What a text says: the draws of each of its patterns, which all make queues of one length.
struct written_patterns {
    std::vector<std::vector<draw>> each;
    int length = 0;
    std::optional<piece> held;
};

class pattern_reader {
public:
    static result<written_patterns> read(const rules& ruleset, std::string_view text) {
        const auto opened = open_text(text, "the pattern");
        if (!opened) return opened.error();
        pattern_reader reader(ruleset);
        const bool one_line = trim(*opened).find_first_of("\r\n") == std::string_view::npos;
        const result<> done = one_line ? reader.read_line(*opened)
                                       : read_lines(*opened, [&](std::size_t /*number*/, std::string_view line) {
                                             return reader.read_line(line);
                                         });
        if (!done) return done.error();
        if (reader.found_.each.empty()) return error{"the pattern", "is empty"};
        return std::move(reader.found_);
    }

private:
    explicit pattern_reader(const rules& ruleset) noexcept : rules_(ruleset) {}

    /// A line may stand in quotes, as a shell or a spreadsheet leaves them.
    result<> read_line(std::string_view line) {
        text_ = line;
        next_ = 0;
        if (const char mark = peek(); (mark == '\'' || mark == '"') && line.rfind(mark) > next_) {
            const std::size_t last = line.rfind(mark);
            const std::string_view after = trim(line.substr(last + 1));
            if (after.empty() || after.starts_with('#')) text_ = line.substr(0, last);
            next_ += text_.size() < line.size() ? 1U : 0U;
        }
        do {
            if (result<> done = read_pattern(); !done) return done;
        } while (take(';'));
        return {};
    }

    /// Up to a semicolon, a comment or the line's end.
    result<> read_pattern() {
        std::vector<draw> draws;
        std::optional<piece> held;
        if (peek(",") == '#' && same_letters(text_.substr(next_, 3), "#Q=")) {
            if (result<> done = read_quiz(held, draws); !done) return done;
        }
        while (peek(",") != 0 && peek() != ';' && peek() != '#') {
            const result<draw> next = read_draw();
            if (!next) return next.error();
            draws.push_back(*next);
        }
        if (draws.empty()) return {};
        int length = 0;
        for (const draw each : draws) length += each.count;
        if (found_.each.empty()) found_ = {{}, length, held};
        const auto refuse = [&](std::string cause) {
            return error{join("pattern ", found_.each.size() + 1), std::move(cause)};
        };
        if (held != found_.held) return refuse("does not start with the same hold as the first");
        if (length != found_.length) return refuse(join("has ", length, " pieces, and the first has ", found_.length));
        found_.each.push_back(std::move(draws));
        return {};
    }

    /// The start of `#Q=[H](C)REST`. The rest is like any pattern.
    result<> read_quiz(std::optional<piece>& held, std::vector<draw>& draws) {
        const auto malformed = [&] { return fail("a quiz is of the form #Q=[H](C)REST, where H may be left out"); };
        next_ += 3;
        if (!take('[')) return malformed();
        if ((held = rules_.pieces.find(peek()))) ++next_;
        if (!take(']') || !take('(')) return malformed();
        if (peek() == '*' || rules_.pieces.find(peek())) {
            const result<draw> current = read_draw();
            if (!current) return current.error();
            draws.push_back(*current);
        }
        return take(')') ? result<>() : malformed();
    }

    /// The next character that is not white space or `also`, in capitals; 0 at the end.
    char peek(std::string_view also = {}) noexcept {
        while (next_ < text_.size() && (blanks.find(text_[next_]) != std::string_view::npos ||
                                        also.find(text_[next_]) != std::string_view::npos))
            ++next_;
        if (next_ == text_.size()) return 0;
        return text_[next_] == 0 ? '?' : to_upper(text_[next_]);
    }

    bool take(char wanted) noexcept { return peek() == wanted && ++next_ > 0; }
    [[nodiscard]] error fail(std::string cause) const {
        return {join("character ", std::min(next_ + 1, text_.size())), std::move(cause)};
    }

    result<std::uint64_t> read_piece() {
        const auto which = rules_.pieces.find(peek());
        if (!which) return fail(not_a_piece(rules_, text_.substr(next_)));
        ++next_;
        return std::uint64_t{1} << static_cast<int>(*which);
    }

    result<std::uint64_t> read_brackets() {
        const bool others = take('^');
        std::uint64_t set = 0;
        while (peek(",") != ']') {
            if (peek() == 0) return fail("a [ has no ]");
            result<std::uint64_t> one = read_piece();
            if (!one) return one;
            if ((set & *one) != 0)
                return error{join("character ", next_), join(quote(text_[next_ - 1]), " is in the brackets twice")};
            set |= *one;
        }
        set ^= others ? low_bits(rules_.pieces.size()) : 0;
        if (set == 0) return fail("the brackets hold no piece");
        ++next_;
        return set;
    }

    result<draw> read_draw() {
        const bool several = peek() == '*' || peek() == '[';
        result<std::uint64_t> set = low_bits(rules_.pieces.size());
        if (!take('*')) set = take('[') ? read_brackets() : read_piece();
        if (!set) return set.error();
        const int size = count_bits(*set);
        if (several && take('!')) return draw{*set, size};
        if (!several || !take('P')) return draw{*set};
        const std::size_t first = next_;
        while (next_ < text_.size() && is_digit(text_[next_])) ++next_;
        const int count = parse_number<int>(text_.substr(first, next_ - first)).value_or(0);
        if (count < 1 || count > size)
            return error{join("character ", first), join("a draw from these takes p1 to p", size)};
        return draw{*set, count};
    }

    const rules& rules_;
    std::string_view text_; // the line
    std::size_t next_ = 0;
    written_patterns found_;
};

/// Appends every queue that goes on from `queue`, of which the last `taken` pieces are of the first draw.
inline void expand_draws(std::span<const draw> draws, std::uint64_t left_in_set, int taken, std::vector<piece>& queue,
                         std::vector<piece>& all) {
    if (taken == draws[0].count) {
        if (draws.size() > 1) expand_draws(draws.subspan(1), draws[1].set, 0, queue, all);
        if (draws.size() == 1) all.insert(all.end(), queue.begin(), queue.end());
        return;
    }
    for (std::uint64_t rest = left_in_set; rest != 0; rest &= rest - 1) {
        queue.push_back(static_cast<piece>(std::countr_zero(rest)));
        expand_draws(draws, left_in_set ^ (rest & (0 - rest)), taken + 1, queue, all);
        queue.pop_back();
    }
}

inline constexpr std::uint64_t countless = std::uint64_t{1} << 63;

/// How many queues the patterns' first pieces make, with any that two patterns share counted twice; or `countless`.
inline std::uint64_t count_queues(const written_patterns& patterns, int length) noexcept {
    std::uint64_t total = 0;
    for (const std::vector<draw>& pattern : patterns.each) {
        std::uint64_t queues = 1;
        for (int drawn = 0; const draw each : pattern) {
            for (int i = 0; i < each.count && drawn < length; ++i, ++drawn) {
                const auto choices = static_cast<std::uint64_t>(count_bits(each.set) - i);
                queues = queues > countless / choices ? countless : queues * choices;
            }
        }
        total += std::min(queues, countless - total);
    }
    return total;
}

/// Checks the size before anything is expanded.
inline result<> check_list_limits(const written_patterns& patterns) {
    const std::uint64_t total = count_queues(patterns, patterns.length);
    if (total > max_pattern_queues)
        return error{"the pattern", join("makes ", total == countless ? "over " : "", total,
                                         " queues, and the limit is ", max_pattern_queues)};
    if (patterns.length > max_pattern_length)
        return error{"the pattern", join("has ", patterns.length, " pieces, and the limit is ", max_pattern_length)};
    if (const std::uint64_t pieces = total * static_cast<std::uint64_t>(patterns.length); pieces > max_pattern_pieces)
        return error{"the pattern", join("makes ", pieces, " pieces in all, and the limit is ", max_pattern_pieces)};
    return {};
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
