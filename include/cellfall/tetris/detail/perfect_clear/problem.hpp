// What the searches for tilings and queues are given. None of them is a template: the rules come in through a mover.
#pragma once

#include <cellfall/tetris/detail/perfect_clear/queue_index.hpp>
#include <cellfall/tetris/detail/perfect_clear/tiling.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

using clear_board = bitboard<10, max_clear_rows, scalar>;
using setup_board = bitboard<10, max_tiling_rows, scalar>;

/// The placement generator, with its kicks and movement, and without spins: they make no difference to what is built.
class mover {
public:
    mover() = default;
    mover(const mover&) = delete;
    mover& operator=(const mover&) = delete;
    virtual ~mover() = default;

    [[nodiscard]] virtual bool reaches(const setup_board& cells, const location& where) const noexcept = 0;

    /// Appends the placements that lie inside the lowest rows.
    virtual void list(const clear_board& cells, int rows, piece which, std::vector<location>& found) const = 0;
};

/// A piece's number, or `piece_kinds` for none.
constexpr int number_of(std::optional<piece> which) noexcept { return which ? static_cast<int>(*which) : piece_kinds; }

/// How many there are of each piece, in five bits each.
using piece_counts = std::uint64_t;

constexpr piece_counts one_of(int which) noexcept { return piece_counts{1} << 5 * which; }
constexpr bool has_one(piece_counts counts, int which) noexcept { return (counts >> 5 * which & 31) != 0; }

/// A bit for each kind that there is one of.
constexpr std::uint32_t kinds_in(piece_counts counts) noexcept {
    std::uint32_t kinds = 0;
    for (int i = 0; i < piece_kinds; ++i) kinds |= (has_one(counts, i) ? 1U : 0U) << i;
    return kinds;
}

/// Who plays: the pieces, how they move, and the queues that they come in.
struct play_rules {
    const piece_set* pieces = nullptr;
    std::shared_ptr<const mover> moves;
    std::shared_ptr<const queue_index> queues;
    bool hold = true;
    int held = piece_kinds;
};

struct clear_problem {
    play_rules play;
    clear_board cells; // without full rows
    int rows = 0;      // that remain to be cleared
    int size = 0;      // the pieces in a solution
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
