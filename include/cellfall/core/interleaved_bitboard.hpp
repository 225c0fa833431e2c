// A bitboard that is packed for moving up and down.
#pragma once

#include <cellfall/core/bitboard.hpp>
#include <cellfall/core/detail/interleaving.hpp>

#include <concepts>
#include <cstdint>
#include <utility>

namespace cellfall { inline namespace CELLFALL_ABI {

/// Its rows go to four limbs in turn. A vertical move is then a rotation of the limbs and one
/// shift, about half of what it costs a `bitboard`. It has only the operations that a flood fill needs.
template <int Width, int Height, backend Backend = default_backend>
    requires(Width >= 1 && Width <= 64 && Height >= 1)
class interleaved_bitboard {
    using self = interleaved_bitboard;
    using interleaving = detail::interleaving<Width>;
    using part = lanes<std::uint64_t, decltype(detail::widest_dividing<Backend, 4>())>;
    static constexpr int blocks = (Height + interleaving::rows_per_block - 1) / interleaving::rows_per_block;

public:
    static constexpr int width = Width;
    static constexpr int height = Height;
    using backend_type = Backend;
    using board = bitboard<Width, Height, Backend>;

    /// Heights that are a multiple of this waste no room.
    static constexpr int rows_per_block = interleaving::rows_per_block;

    using limb_array = fixed_array<std::uint64_t, 4 * blocks>;

    constexpr interleaved_bitboard() noexcept = default;

    /// From a board of the same width. Rows that do not fit are dropped.
    template <int OtherHeight>
    constexpr explicit interleaved_bitboard(const bitboard<Width, OtherHeight, Backend>& cells) noexcept
        : interleaved_bitboard(regrouped<true>(cells.word().store()).trimmed()) {}

    [[nodiscard]] CELLFALL_FLAT constexpr board to_bitboard() const noexcept {
        limb_array limbs;
        store(limbs.begin());
        regrouped<false>(limbs).store(limbs.begin());
        return board::from_word(board::word_type::load(limbs.begin()));
    }

    /// The cells of a rectangle from its bottom-left corner, as far as they are on the board.
    template <point Corner, int Columns = Width, int Rows = Height>
    [[nodiscard]] CELLFALL_FLAT static constexpr interleaved_bitboard rectangle() noexcept {
        return load(known_rectangle<Corner, Columns, Rows>);
    }

    /// The same to `load` later. Unlike a board, it can be a constant on every back end.
    [[nodiscard]] static constexpr limb_array rectangle_limbs(point corner, int columns, int rows) noexcept {
        return interleaving::template rectangle<blocks>(corner, corner + point{columns, rows}, Height);
    }

    /// The limbs must be some that `store` wrote.
    [[nodiscard]] CELLFALL_FLAT static constexpr interleaved_bitboard load(const limb_array& limbs) noexcept {
        return made([&](int i) { return part::load(&limbs[i * part::size]); });
    }

    constexpr void store(std::uint64_t* limbs) const noexcept {
        CELLFALL_UNROLL
        for (int i = 0; i < part_count; ++i) parts_[i].store(limbs + i * part::size);
    }

    /// Stores the same cells for a board of this width that is at least as high to `load`.
    template <int Limbs>
        requires(Limbs >= 4 * blocks)
    constexpr void store_extended(fixed_array<std::uint64_t, Limbs>& limbs) const noexcept {
        store(limbs.begin()); // a shorter board's limbs are the first of a taller one's
        CELLFALL_UNROLL
        for (int i = 4 * blocks; i < Limbs; i += part::size) part{}.store(&limbs[i]);
    }

    [[nodiscard]] CELLFALL_FLAT constexpr bool any() const noexcept {
        part merged = parts_[0];
        CELLFALL_UNROLL
        for (int i = 1; i < part_count; ++i) merged |= parts_[i];
        return merged.any();
    }

    [[nodiscard]] CELLFALL_FLAT constexpr bool none() const noexcept { return !any(); }

    [[nodiscard]] constexpr int count() const noexcept { return count_of(fixed_array<self, 1>{{*this}}); }

    /// The cells of several boards, which is quicker than counting each.
    template <int Count>
    [[nodiscard]] CELLFALL_FLAT static constexpr int count_of(const fixed_array<self, Count>& boards) noexcept {
        part counts{};
        CELLFALL_UNROLL
        for (int i = 0; i < Count * part_count; ++i)
            counts += boards[i / part_count].parts_[i % part_count].bit_counts();
        return counts.sum();
    }

    /// Every cell moved by Step. Cells that leave the board are lost; nothing wraps.
    template <point Step>
    [[nodiscard]] CELLFALL_FLAT constexpr interleaved_bitboard shifted() const noexcept {
        if constexpr (Step.x <= -Width || Step.x >= Width || Step.y <= -Height || Step.y >= Height) {
            return {};
        } else if constexpr (Step == point{}) {
            return *this;
        } else if constexpr (Step.y == 0) {
            return made([&](int i) { return parts_[i].shifted(Step.x); }) & rectangle<Step>();
        } else if constexpr (Step.x == 0) {
            return Step.y < 0 && blocks == 1 ? raised<Step.y>() : raised<Step.y>() & rectangle<point{}>();
        } else {
            return shifted<Step.y * up>().template shifted<Step.x * right>();
        }
    }

    /// The same as `& ~other`, in one instruction a register.
    [[nodiscard]] CELLFALL_FLAT constexpr interleaved_bitboard
    without(const interleaved_bitboard& other) const noexcept {
        return made([&](int i) { return parts_[i].without(other.parts_[i]); });
    }

    CELLFALL_FLAT friend constexpr self operator&(const self& a, const self& b) noexcept {
        return made([&](int i) { return a.parts_[i] & b.parts_[i]; });
    }
    CELLFALL_FLAT friend constexpr self operator|(const self& a, const self& b) noexcept {
        return made([&](int i) { return a.parts_[i] | b.parts_[i]; });
    }
    CELLFALL_FLAT friend constexpr self operator^(const self& a, const self& b) noexcept {
        return made([&](int i) { return a.parts_[i] ^ b.parts_[i]; });
    }
    CELLFALL_FLAT friend constexpr self operator~(const self& a) noexcept { return rectangle<point{}>().without(a); }

    constexpr self& operator&=(const self& other) noexcept { return *this = *this & other; }
    constexpr self& operator|=(const self& other) noexcept { return *this = *this | other; }
    constexpr self& operator^=(const self& other) noexcept { return *this = *this ^ other; }

    friend constexpr bool operator==(const interleaved_bitboard&, const interleaved_bitboard&) = default;

private:
    static constexpr int per_block = 4 / part::size;
    static constexpr int part_count = blocks * per_block;

    template <point Corner, int Columns, int Rows>
    static constexpr limb_array known_rectangle = rectangle_limbs(Corner, Columns, Rows);

    /// A pack, since a compiler takes far longer over a loop in every operation.
    template <std::invocable<int> Make>
    CELLFALL_INLINE static constexpr self made(const Make& make) noexcept {
        return [&]<int... Part>(std::integer_sequence<int, Part...>) {
            return interleaved_bitboard(make(Part)...);
        }(std::make_integer_sequence<int, part_count>{});
    }

    template <std::same_as<part>... Parts>
    constexpr explicit interleaved_bitboard(Parts... parts) noexcept : parts_{{parts...}} {}

    /// Of a value for each limb of a block, those for the limbs in register i.
    static constexpr part share(const detail::limb_block& values, int i) noexcept {
        return part::load(&values[i % per_block * part::size]);
    }

    template <bool Interleaves, int Limbs>
    CELLFALL_INLINE static constexpr self regrouped(const fixed_array<std::uint64_t, Limbs>& limbs) noexcept {
        return made([&](int i) {
            part rows{};
            CELLFALL_UNROLL
            for (int k = 0; k < 4 * interleaving::transfers_per_limb; ++k) {
                const auto& [from, to] = interleaving::template transfers<Interleaves>[k];
                const int limb = i / per_block * 4 + k / interleaving::transfers_per_limb;
                if (limb < Limbs) rows |= (part(limbs[limb]) >> share(from, i) & part(low_bits(Width))) << share(to, i);
            }
            return rows;
        });
    }

    [[nodiscard]] CELLFALL_FLAT constexpr self trimmed() const noexcept {
        return Height % interleaving::rows_per_block == 0 ? *this : *this & rectangle<point{}>();
    }

    /// A move by whole blocks and then up by less than one. It leaves stray bits above the rows that it raises.
    template <int Rows>
    [[nodiscard]] CELLFALL_FLAT constexpr self raised() const noexcept {
        constexpr int rest =
            (Rows % interleaving::rows_per_block + interleaving::rows_per_block) % interleaving::rows_per_block;
        constexpr int first = (4 - rest % 4) % 4;
        const self rotated = made([&](int i) {
            const auto later = [&](int n) { return parts_[i - i % per_block + (i + n) % per_block]; };
            return later(first / part::size).template window<first % part::size>(later(first / part::size + 1));
        });
        return made([&](int i) {
            const auto& [raise, lower] = interleaving::template raise_and_lower<rest>.items;
            const int from = i - (Rows - rest) / interleaving::rows_per_block * per_block;
            part moved{};
            if (from >= 0 && from < part_count) moved = rotated.parts_[from] << share(raise, i);
            if (from >= per_block && from < part_count + per_block)
                moved |= rotated.parts_[from - per_block] >> share(lower, i);
            return moved;
        });
    }

    fixed_array<part, part_count> parts_{};
};

/// Any instance of `interleaved_bitboard`.
template <class T>
concept any_interleaved_bitboard = std::same_as<T, interleaved_bitboard<T::width, T::height, typename T::backend_type>>;

}} // namespace cellfall::CELLFALL_ABI
