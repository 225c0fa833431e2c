// The way into the placement kernel for a batch of fields, and the form of its answer. kernel.hpp defines it.
#pragma once

#include <cellfall/core/bitboard_batch.hpp>
#include <cellfall/tetris/detail/movegen/slots.hpp>
#include <cellfall/tetris/detail/rules/need_definitions.hpp>

#include <bit>
#include <concepts>
#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// A bit for each row of a field.
using row_set = std::uint64_t;

/// Rows of positions, with empty ones below and above for kicks to look at.
template <std::semiregular Row, int Height>
struct padded_rows {
    fixed_array<Row, Height + 2 * max_kick_span> rows{};

    Row& operator[](int y) noexcept { return rows[y + max_kick_span]; }
    const Row& operator[](int y) const noexcept { return rows[y + max_kick_span]; }
};

/// What the kernel works on, and leaves its answer in. Each row has a field in every lane.
template <std::semiregular Row, int Height>
struct batch_rows {
    using by_orientation = fixed_array<padded_rows<Row, Height>, 4>;

    padded_rows<Row, Height> free;
    by_orientation fits;
    by_orientation reached;
    padded_rows<Row, 5 * (Height + max_kick_span)> tried; // working space for the run-time kernel's turns
    Row spawn{};                                          // the piece's first position, in row `spawn_y`
    int spawn_y = 0;
    fixed_array<fixed_array<fixed_array<Row, Height + 1>, 4>, 3> found{}; // by spin, orientation and row
    fixed_array<row_set, 4> spin_rows{};                                  // those of `found` that hold spins
    int top = 0;                                                          // the last row that can hold a placement
    unsigned facings = 0;                                                 // a bit for each orientation that can

    [[nodiscard]] Row resting(int facing, int y) const noexcept {
        return reached[facing][y].without(fits[facing][y - 1]);
    }

    [[nodiscard]] Row stuck(int facing, int y) const noexcept {
        return ~(fits[facing][y] << 1 | fits[facing][y] >> 1 | fits[facing][y + 1]);
    }

    /// Where a piece gets without a turn: by a shift, from a position of `fallen` above, or by spawning.
    [[nodiscard]] Row stepped(int facing, int y, const by_orientation& fallen) const noexcept {
        return reached[facing][y] << 1 | reached[facing][y] >> 1 | fallen[facing][y + 1] |
               (facing == 0 && y == spawn_y ? spawn : Row{});
    }

    /// Four for each kind of spin that there may be.
    [[nodiscard]] int slot_count() const noexcept {
        return (spin_rows[0] | spin_rows[1] | spin_rows[2] | spin_rows[3]) == 0 ? 4 : 12;
    }

    [[nodiscard]] bool has_slot(int kind, int facing) const noexcept {
        return (facings >> facing & 1) != 0 && (kind == 0 || spin_rows[facing] != 0);
    }

    [[nodiscard]] Row positions(int kind, int facing, int y) const noexcept {
        return kind == 0 || (spin_rows[facing] >> y & 1) != 0 ? found[kind][facing][y] : Row{};
    }

    [[nodiscard]] CELLFALL_KERNEL int count() const noexcept {
        const auto& [plain, mini, full] = found.items;
        Row counts{};
        // Nothing rests directly above a position that fits, so two rows can be counted as one.
        for (int y = 0; y <= top; y += 2) {
            CELLFALL_UNROLL
            for (int facing = 0; facing < 4; ++facing) {
                if (has_slot(0, facing)) counts += (plain[facing][y] | plain[facing][y + 1]).bit_counts();
            }
        }
        for (int facing = 0; facing < 4 && slot_count() > 4; ++facing) {
            if (!has_slot(0, facing)) continue;
            for (row_set rest = spin_rows[facing]; rest != 0; rest &= rest - 1) {
                const int y = std::countr_zero(rest);
                counts += mini[facing][y].bit_counts() + full[facing][y].bit_counts();
            }
        }
        return counts.sum();
    }
};

template <const rules& Rules, backend Backend>
struct batch_movegen {
    using batch = bitboard_batch<Rules.width, Rules.height, Backend>;
    using rows = batch_rows<typename batch::row_lanes, Rules.height>;

    /// Searches the first `size` lanes. The others get no placements.
    static void find(const batch& fields, int size, piece which, rows& out) noexcept;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
