// Drawing on a canvas, and printing one.
#include "terminal/canvas.hpp"

#include "terminal/utf8.hpp"

#include <cellfall/core/utf8.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cwchar>

namespace terminal {
namespace {

std::string escape_for(style look) {
    std::string escape = "\x1b[0";
    if (look.bold) escape += ";1";
    if (look.underline) escape += ";4";
    if (look.reverse) escape += ";7";
    if (look.ink != color::plain) escape += ";38;5;" + std::to_string(codes_of(look.ink).of_256);
    if (look.paper != color::plain) escape += ";48;5;" + std::to_string(codes_of(look.paper).of_256);
    return escape + "m";
}

} // namespace

color_codes codes_of(color which) {
    static constexpr std::array<color_codes, 29> codes{{
        {-1, -1}, {196, 1}, {40, 2},  {220, 3}, {33, 4},  {135, 5}, {45, 6},  {208, 7}, {212, 5}, {255, 7},
        {245, 7}, {239, 4}, {235, 0}, {16, 0},  {24, 6},  {53, 5},  {163, 5}, {153, 6}, {124, 1}, {28, 2},
        {136, 3}, {25, 4},  {91, 5},  {31, 6},  {130, 7}, {168, 5}, {94, 1},  {52, 1},  {180, 3},
    }};
    return codes.at(static_cast<std::size_t>(which));
}

canvas::canvas(int columns, int lines, abilities can)
    : columns_(columns), lines_(lines), can_(can), glyphs_(static_cast<std::size_t>(columns * lines)) {}

const glyph& canvas::at(int column, int line) const {
    return glyphs_.at(static_cast<std::size_t>(line * columns_ + column));
}

int canvas::write(int column, int line, std::string_view text, style look) {
    for (char32_t character : decode_printable(text)) {
        if (character > 0x7E && !can_.unicode) character = U'?';
        const int width = character > 0x7E && wcwidth(static_cast<wchar_t>(character)) == 2 ? 2 : 1;
        if (line >= 0 && line < lines_ && column >= 0 && column + width <= columns_) {
            const auto index = static_cast<std::size_t>(line * columns_ + column);
            glyphs_[index] = {character, look};
            if (width == 2) glyphs_[index + 1] = {0, look};
        }
        column += width;
    }
    return column;
}

void canvas::write_centered(int column, int line, int width, std::string_view text, style look) {
    const int length = write(0, -1, text);
    write(column + (width - length) / 2, line, text, look);
}

void canvas::write_clipped(int column, int line, int width, std::string_view text, style look) {
    canvas strip(width, 1, can_);
    const int length = std::min(strip.write(0, 0, text, look), width);
    for (int i = 0; i < length && column + i < columns_ && line >= 0 && line < lines_; ++i)
        glyphs_.at(static_cast<std::size_t>(line * columns_ + column + i)) = strip.at(i, 0);
}

int canvas::write_wrapped(int column, int line, int width, std::string_view text, style look) {
    const auto room = static_cast<std::size_t>(width);
    while (text.size() > room) {
        const std::size_t space = text.rfind(' ', room);
        write(column, line++, text.substr(0, space == std::string_view::npos ? room : space), look);
        text.remove_prefix(space == std::string_view::npos ? room : space + 1);
    }
    write(column, line, text, look);
    return line + 1;
}

void canvas::frame(int column, int line, int width, int height, style look) {
    for (const int edge : {line - 1, line + height}) {
        const bool top = edge < line;
        write(column - 1, edge, either(top ? "╭" : "╰", "+"), look);
        for (int i = 0; i < width; ++i) write(column + i, edge, either("─", "-"), look);
        write(column + width, edge, either(top ? "╮" : "╯", "+"), look);
    }
    for (int i = 0; i < height; ++i) {
        for (const int side : {column - 1, column + width}) write(side, line + i, either("│", "|"), look);
    }
}

std::string canvas::to_text() const {
    std::string text;
    for (int line = 0; line < lines_; ++line) {
        int end = columns_;
        while (end > 0 && at(end - 1, line).character == U' ' && (!can_.colors || at(end - 1, line).style == style{}))
            --end;
        style current;
        for (int column = 0; column < end; ++column) {
            const glyph& next = at(column, line);
            if (can_.colors && next.style != current) text += escape_for(current = next.style);
            if (next.character != 0) text += cellfall::text_tools::encode_utf8({next.character});
        }
        text += current == style{} ? "\n" : "\x1b[0m\n";
    }
    return text;
}

int write_keys(canvas& page, int column, int line, const std::vector<key_help>& keys) {
    for (const key_help& each : keys) {
        page.write(column, line, each.key, strong);
        page.write(column + 8, line++, each.action, faint);
    }
    return line;
}

} // namespace terminal
