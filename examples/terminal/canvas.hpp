// A grid of styled characters. The games draw on one; it is then shown on the screen or printed.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace terminal {

enum class color : std::uint8_t {
    plain,
    red,
    green,
    yellow,
    blue,
    purple,
    cyan,
    orange,
    pink,
    white,
    gray,
    shadow,
    night,
    black,
    frost,
    plum,
    berry,
    ice,
    dark_red,
    dark_green,
    dark_yellow,
    dark_blue,
    dark_purple,
    dark_cyan,
    dark_orange,
    dark_pink,
    brown,
    cocoa,
    tan
};

struct color_codes {
    short of_256;
    short of_8;
};

[[nodiscard]] color_codes codes_of(color which);

struct style {
    color ink = color::plain;
    color paper = color::plain;
    bool bold = false;
    bool reverse = false;
    bool underline = false;

    friend bool operator==(style, style) = default;
};

inline constexpr style faint{.ink = color::gray};
inline constexpr style strong{.bold = true};

struct glyph {
    char32_t character = U' '; ///< 0 in the second column of a wide character.
    terminal::style style;
};

/// What the output can show.
struct abilities {
    bool unicode = false;
    bool colors = false;
};

/// Columns count from the left and lines from the top. Whatever falls outside is dropped.
class canvas {
public:
    canvas(int columns, int lines, abilities can);

    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int lines() const { return lines_; }
    [[nodiscard]] abilities can() const { return can_; }
    [[nodiscard]] const glyph& at(int column, int line) const;

    [[nodiscard]] bool shows_unicode() const { return can_.unicode; }

    /// The first if the output can show Unicode, and otherwise the second.
    [[nodiscard]] std::string_view either(std::string_view unicode, std::string_view ascii) const {
        return can_.unicode ? unicode : ascii;
    }

    /// Writes UTF-8 text, and returns the column after it. Control characters become `?`.
    int write(int column, int line, std::string_view text, style look = {});
    void write_centered(int column, int line, int width, std::string_view text, style look = {});

    /// Writes as much of the text as fits in `width` columns.
    void write_clipped(int column, int line, int width, std::string_view text, style look = {});

    /// Writes text over several lines, breaking at spaces. Returns the line after it.
    int write_wrapped(int column, int line, int width, std::string_view text, style look = {});

    /// A border around the given area, outside it.
    void frame(int column, int line, int width, int height, style look = faint);

    /// For printing, with colour escapes if the output can show them.
    [[nodiscard]] std::string to_text() const;

private:
    int columns_;
    int lines_;
    abilities can_;
    std::vector<glyph> glyphs_;
};

/// A key and what it does.
struct key_help {
    std::string_view key;
    std::string_view action;
};

/// Lists keys downward from a place, and returns the line after them.
int write_keys(canvas& page, int column, int line, const std::vector<key_help>& keys);

} // namespace terminal
