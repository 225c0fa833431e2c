// Pieces, the sets that they come in, and where one lies in a field.
#pragma once

#include <cellfall/tetris/shape.hpp>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// A piece's number in its set. The names hold for the built-in sets; in your own, use `piece_set::find`.
enum class piece : std::uint8_t { i, o, z, s, t, j, l, surprise };

/// Which of a piece's shapes shows. Each clockwise turn steps to the next.
enum class orientation : std::uint8_t { north, east, south, west };

enum class spin : std::uint8_t { none, mini, full };

/// Where a piece is in a field. The rules' `pieces.cells` gives the cells that it covers.
struct location {
    tetris::piece piece{};
    tetris::orientation orientation{};
    point center{};

    [[nodiscard]] constexpr location moved(point step) const noexcept { return {piece, orientation, center + step}; }

    friend constexpr auto operator<=>(const location&, const location&) = default;
};

/// Where a piece locks, and how it got there.
struct placement {
    tetris::location location{};
    tetris::spin spin{};

    friend constexpr auto operator<=>(const placement&, const placement&) = default;
};

/// One kind of piece, in each of its orientations.
struct piece_definition {
    char letter = '?';               ///< Its name in fields, queues and scripts: a capital letter or a digit.
    fixed_vector<shape, 4> shapes{}; ///< One to four, in clockwise order from the one that spawns.

    /// A drawing for each orientation, as `shape::drawn` reads them. They need not be turns of each other.
    [[nodiscard]] static constexpr piece_definition drawn(char name,
                                                          std::initializer_list<std::string_view> drawings) noexcept {
        detail::require("a piece has one to four orientations", drawings.size() >= 1 && drawings.size() <= 4);
        piece_definition made{name};
        for (const std::string_view drawing : drawings) made.shapes.push_back(shape::drawn(drawing));
        return made;
    }

    /// Four orientations from one drawing, turned about its centre, which the drawing marks with `@` or `+`.
    [[nodiscard]] static constexpr piece_definition rotating(char name, std::string_view north) noexcept {
        detail::require("mark the centre of a rotating piece with @ or +",
                        north.find_first_of("@+") != std::string_view::npos);
        piece_definition made{name};
        for (shape next = shape::drawn(north); made.shapes.size() < 4; next = next.turned())
            made.shapes.push_back(next);
        return made;
    }

    friend constexpr bool operator==(const piece_definition&, const piece_definition&) = default;
};

/// The pieces of a rule set. A `piece` is a position in this list.
class piece_set {
public:
    static constexpr int max_size = 36;

    constexpr piece_set(std::initializer_list<piece_definition> definitions) noexcept {
        detail::require("a set has 1 to 36 pieces", definitions.size() >= 1 && definitions.size() <= max_size);
        for (const piece_definition& next : definitions) {
            detail::require("a piece's name is a capital letter or a digit",
                            (next.letter >= 'A' && next.letter <= 'Z') || detail::is_digit(next.letter));
            detail::require("two pieces have the same letter", !find(next.letter));
            detail::require("a piece has one to four orientations", !next.shapes.empty());
            definitions_.push_back(next);
        }
    }

    [[nodiscard]] constexpr int size() const noexcept { return definitions_.size(); }
    [[nodiscard]] constexpr const piece_definition* begin() const noexcept { return definitions_.begin(); }
    [[nodiscard]] constexpr const piece_definition* end() const noexcept { return definitions_.end(); }
    [[nodiscard]] constexpr const piece_definition& operator[](piece which) const noexcept {
        return definitions_[static_cast<int>(which)];
    }

    [[nodiscard]] constexpr const shape& shape_of(const location& where) const noexcept {
        return (*this)[where.piece].shapes[static_cast<int>(where.orientation)];
    }

    /// The cells that a piece covers.
    [[nodiscard]] constexpr shape::cell_list cells(const location& where) const noexcept {
        return shape_of(where).cells(where.center);
    }

    /// Whether the set has this piece, and the piece this orientation.
    [[nodiscard]] constexpr bool has(const location& where) const noexcept {
        return static_cast<int>(where.piece) < size() &&
               static_cast<int>(where.orientation) < (*this)[where.piece].shapes.size();
    }

    /// The piece with a letter, in either case.
    [[nodiscard]] constexpr std::optional<piece> find(char letter) const noexcept {
        for (int i = 0; i < size(); ++i) {
            if (definitions_[i].letter == detail::to_upper(letter)) return static_cast<piece>(i);
        }
        return std::nullopt;
    }

    friend constexpr bool operator==(const piece_set&, const piece_set&) = default;

private:
    fixed_vector<piece_definition, max_size> definitions_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
