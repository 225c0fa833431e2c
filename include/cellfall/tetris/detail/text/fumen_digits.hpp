// The layers under a fumen's pages: base-64 digits, and comments as JavaScript's `escape` writes them.
#pragma once

#include <cellfall/core/detail/text.hpp>
#include <cellfall/core/utf8.hpp>

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

using namespace cellfall::detail;

inline constexpr std::string_view fumen_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Numbers are written lowest digit first.
inline void write_digits(std::string& code, int value, int count) {
    for (int i = 0; i < count; ++i, value /= 64) code += fumen_digits[static_cast<std::size_t>(value % 64)];
}

/// Reads numbers from a fumen's data. After a failure it gives zeros, and keeps the first error.
class digit_reader {
public:
    digit_reader(std::string_view text, std::size_t start) noexcept : text_(text), next_(start) {}

    [[nodiscard]] bool at_end() noexcept {
        while (next_ < text_.size() && (text_[next_] == '?' || blanks.find(text_[next_]) != std::string_view::npos))
            ++next_;
        return next_ == text_.size();
    }

    int read(int count) {
        int value = 0;
        for (int i = 0; i < count && !failure_; ++i) {
            const std::size_t digit = at_end() ? std::string_view::npos : fumen_digits.find(text_[next_]);
            if (next_ == text_.size()) return fail("the fumen ends in the middle of a page");
            ++next_;
            if (digit == std::string_view::npos)
                return fail(join(quote_character(text_, next_ - 1), " is not a character of a fumen"));
            value |= static_cast<int>(digit) << (6 * i);
        }
        return failure_ ? 0 : value;
    }

    int fail(std::string cause) {
        if (!failure_) failure_ = error{join("character ", next_), std::move(cause)};
        return 0;
    }

    [[nodiscard]] const std::optional<error>& failure() const noexcept { return failure_; }

private:
    std::string_view text_;
    std::size_t next_;
    std::optional<error> failure_;
};

inline constexpr std::string_view hex_digits = "0123456789ABCDEF";

/// The unit that so many hexadecimal digits at the start of a text stand for.
inline std::optional<char16_t> parse_hex(std::string_view text, std::size_t digits) noexcept {
    if (text.size() < digits) return std::nullopt;
    std::uint16_t value = 0;
    const char* const first = text.data();
    if (std::from_chars(first, first + digits, value, 16).ptr != first + digits) return std::nullopt;
    return value;
}

inline std::string escape(std::string_view utf8) {
    std::string escaped;
    for (const char16_t unit : text_tools::decode_utf8<char16_t>(utf8)) {
        const auto c = static_cast<char>(unit);
        if (unit < 0x80 && (fumen_digits.find(c) != std::string_view::npos ||
                            std::string_view("@*_-.").find(c) != std::string_view::npos)) {
            escaped += c;
            continue;
        }
        escaped += unit > 0xFF ? "%u" : "%";
        for (int shift = unit > 0xFF ? 12 : 4; shift >= 0; shift -= 4)
            escaped += hex_digits[std::size_t{unit} >> shift & 15];
    }
    return escaped;
}

/// A `%` that starts no escape stands for itself.
inline std::string unescape(std::string_view text) {
    std::u16string units;
    while (!text.empty()) {
        const auto wide = text.starts_with("%u") ? parse_hex(text.substr(2), 4) : std::nullopt;
        const auto narrow = text.starts_with('%') ? parse_hex(text.substr(1), 2) : std::nullopt;
        units += wide.value_or(narrow.value_or(static_cast<unsigned char>(text[0])));
        text.remove_prefix(1 + (wide ? 5U : 0U) + (narrow ? 2U : 0U));
    }
    return text_tools::encode_utf8(units);
}

/// A comment is its escaped length, and then four printable characters, in base 96, to every five digits.
inline constexpr std::size_t max_comment_length = 4095;

inline std::string read_comment(digit_reader& reader) {
    const auto length = static_cast<std::size_t>(reader.read(2));
    std::string escaped;
    while (escaped.size() < length) {
        int four = reader.read(5);
        for (int i = 0; i < 4; ++i, four /= 96) escaped += static_cast<char>(' ' + four % 96);
    }
    escaped.resize(length);
    return unescape(escaped);
}

inline void write_comment(std::string& code, std::string_view escaped) {
    write_digits(code, static_cast<int>(escaped.size()), 2);
    for (std::size_t first = 0; first < escaped.size(); first += 4) {
        int four = 0;
        for (std::size_t i = std::min(first + 4, escaped.size()); i-- > first;) four = four * 96 + (escaped[i] - ' ');
        write_digits(code, four, 5);
    }
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
