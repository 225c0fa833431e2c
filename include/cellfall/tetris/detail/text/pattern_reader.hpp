// Reads a queue pattern into draws, measures them, and expands them into queues.
#pragma once

#include <cellfall/tetris/queue.hpp>
#include <cellfall/tetris/queue_list.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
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

class pattern_reader {
public:
    pattern_reader(const rules& ruleset, std::string_view text) noexcept : rules_(ruleset), text_(text) {}

    /// One list of draws for each pattern between semicolons.
    result<std::vector<std::vector<draw>>> read() {
        std::vector<std::vector<draw>> patterns(1);
        while (peek(",") != 0) {
            if (take(';')) {
                patterns.emplace_back();
                continue;
            }
            const result<draw> next = read_draw();
            if (!next) return next.error();
            patterns.back().push_back(*next);
        }
        std::erase_if(patterns, [](const std::vector<draw>& each) { return each.empty(); });
        if (patterns.empty()) return error{"the pattern", "is empty"};
        return patterns;
    }

private:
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
        if (!which) return fail(not_a_piece(rules_, text_[next_]));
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
    std::string_view text_;
    std::size_t next_ = 0;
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

/// Checks the size before anything is expanded, and returns the queues' length.
inline result<int> measure_patterns(const std::vector<std::vector<draw>>& patterns) {
    constexpr std::uint64_t huge = 100'000'000'000'000'000;
    std::uint64_t total = 0;
    int first_length = 0;
    for (int number = 1; const std::vector<draw>& pattern : patterns) {
        std::uint64_t queues = 1;
        int length = 0;
        for (const draw each : pattern) {
            for (int i = 0; i < each.count; ++i, ++length)
                queues = std::min(huge, queues * static_cast<std::uint64_t>(count_bits(each.set) - i));
        }
        if (number == 1) first_length = length;
        if (length != first_length)
            return error{join("pattern ", number), join("has ", length, " pieces, and the first has ", first_length)};
        total = std::min(huge, total + queues);
        ++number;
    }
    if (total > max_pattern_queues)
        return error{"the pattern", join("makes ", total == huge ? "over " : "", total, " queues, and the limit is ",
                                         max_pattern_queues)};
    if (first_length > max_pattern_length)
        return error{"the pattern", join("has ", first_length, " pieces, and the limit is ", max_pattern_length)};
    if (const std::uint64_t pieces = total * static_cast<std::uint64_t>(first_length); pieces > max_pattern_pieces)
        return error{"the pattern", join("makes ", pieces, " pieces in all, and the limit is ", max_pattern_pieces)};
    return first_length;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
