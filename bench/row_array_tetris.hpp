// The baseline for classic Tetris: a well of 16-bit rows with walls, as small games keep it.
#pragma once

#include <cellfall/tetris.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace bench::row_array {

using cellfall::fixed_array;
using well = fixed_array<std::uint16_t, 21>; // the top row first, and the floor last

inline constexpr std::uint16_t empty_row = 0x801;
inline constexpr std::uint16_t full_row = 0xFFF;

struct sprite {
    fixed_array<std::uint16_t, 6> rows{};
    int height = 0;
    int top = 0;

    [[nodiscard]] sprite shifted(int step) const {
        sprite moved = *this;
        for (std::uint16_t& row : moved.rows) row = static_cast<std::uint16_t>(step > 0 ? row >> 1 : row << 1);
        return moved;
    }
};

inline sprite sprite_of(const cellfall::tetris::location& where) {
    const auto cells = cellfall::tetris::classic.pieces.cells(where);
    sprite made{.height = cellfall::tetris::classic.pieces.shape_of(where).height,
                .top = 19 - cells[cells.size() - 1].y};
    for (const cellfall::point at : cells) made.rows[19 - at.y - made.top] |= static_cast<std::uint16_t>(0x400 >> at.x);
    return made;
}

inline bool collides(const well& rows, const sprite& piece, int top) {
    int overlap = 0;
    for (int i = 0; i < piece.height; ++i) overlap |= rows[top + i] & piece.rows[i];
    return overlap != 0;
}

inline int landing(const well& rows, const sprite& piece) {
    int top = piece.top;
    while (!collides(rows, piece, top + 1)) ++top;
    return top;
}

/// Looks only at rows `first` to `last`.
inline int clear_rows(well& rows, int first, int last) {
    int cleared = 0;
    for (int y = first; y <= last; ++y) {
        if (rows[y] != full_row) continue;
        std::copy_backward(rows.begin(), rows.begin() + y, rows.begin() + y + 1);
        rows[0] = empty_row;
        ++cleared;
    }
    return cleared;
}

/// The exhaustive search, in the same order and with the same count as the library's.
class search {
public:
    explicit search(std::span<const cellfall::tetris::piece> queue) {
        using namespace cellfall::tetris;
        for (const piece next : queue) {
            auto& turns = queue_.emplace_back();
            for (int i = 0; i < classic.pieces[next].shapes.size(); ++i)
                turns.push_back(sprite_of({next, static_cast<orientation>(i), classic.spawn}));
        }
    }

    void visit(const well& rows, std::size_t depth, int score) {
        ++nodes_;
        best_ = std::max(best_, score);
        if (depth == queue_.size()) return;
        for (const sprite& start : queue_[depth]) {
            if (collides(rows, start, start.top)) break;
            for (sprite piece = start; !collides(rows, piece, piece.top); piece = piece.shifted(1))
                make(rows, piece, depth, score);
            for (sprite piece = start.shifted(-1); !collides(rows, piece, piece.top); piece = piece.shifted(-1))
                make(rows, piece, depth, score);
        }
    }

    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    [[nodiscard]] int best() const { return best_; }

private:
    void make(well rows, const sprite& piece, std::size_t depth, int score) {
        const int top = landing(rows, piece);
        for (int i = 0; i < piece.height; ++i) rows[top + i] |= piece.rows[i];
        visit(rows, depth + 1, score + (1 << clear_rows(rows, top, top + piece.height - 1)) - 1);
    }

    std::vector<std::vector<sprite>> queue_;
    std::uint64_t nodes_ = 0;
    int best_ = 0;
};

} // namespace bench::row_array
