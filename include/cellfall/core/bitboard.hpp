// A set of cells on a grid, one bit a cell.
#pragma once

#include <cellfall/core/detail/packing.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>

namespace cellfall { inline namespace CELLFALL_ABI {

/// Up to 64 cells wide, and of any height. Its size and layout are the same on every back end.
template <int Width, int Height, backend Backend = default_backend>
    requires(Width >= 1 && Width <= 64 && Height >= 1)
class bitboard {
    using packing = detail::packing<Width, Height>;

public:
    static constexpr int width = Width;
    static constexpr int height = Height;
    using backend_type = Backend;
    using word_type = wide_word<64 * packing::limb_count, Backend>;
    using iterator = typename packing::iterator;

    constexpr bitboard() noexcept = default;

    /// From a board of the same width. Rows that do not fit are dropped.
    template <int OtherHeight, backend OtherBackend>
    constexpr explicit bitboard(const bitboard<Width, OtherHeight, OtherBackend>& other) noexcept
        : word_(other.word()) {
        if constexpr (OtherHeight > Height) word_ &= all().word_;
    }

    [[nodiscard]] static constexpr bitboard all() noexcept { return bitboard(mask<packing::whole_row>()); }

    /// The cells of a rectangle from its bottom-left corner, as far as they are on the board.
    [[nodiscard]] static constexpr bitboard rectangle(point corner, int columns, int rows) noexcept {
        const std::uint64_t row = low_bits(corner.x + columns) & ~low_bits(corner.x) & packing::whole_row;
        return bitboard(word_type::load(packing::repeat(row, corner.y, std::min(corner.y + rows, Height))));
    }

    [[nodiscard]] static constexpr bitboard row(int y) noexcept { return rectangle({0, y}, Width, 1); }
    [[nodiscard]] static constexpr bitboard column(int x) noexcept { return rectangle({x, 0}, 1, Height); }

    [[nodiscard]] static constexpr bitboard cell(point at) noexcept {
        const int bit = bit_of(at);
        typename packing::limb_array limbs{};
        CELLFALL_UNROLL
        for (int i = 0; i < packing::used_limbs; ++i) limbs[i] = std::uint64_t{i == bit >> 6} << (bit & 63);
        return bitboard(word_type::assemble(limbs));
    }

    [[nodiscard]] static constexpr bool in_bounds(point at) noexcept {
        return at.x >= 0 && at.x < Width && at.y >= 0 && at.y < Height;
    }

    /// A cell outside the board is never set.
    [[nodiscard]] constexpr bool test(point at) const noexcept { return in_bounds(at) && word_.test(bit_of(at)); }
    constexpr void set(point at, bool value = true) noexcept { word_.set(bit_of(at), value); }

    /// Row y as a number, in which bit x is column x.
    [[nodiscard]] constexpr std::uint64_t row_bits(int y) const noexcept {
        const int start = bit_of({0, y});
        return word_.limb(start >> 6) >> (start & 63) & packing::whole_row;
    }

    /// `Count` rows from row `First` up as one number, in which bit Width * y + x is column x of row First + y.
    template <int First, int Count>
        requires(First >= 0 && Count >= 1 && First + Count <= Height && Count * Width <= 64)
    [[nodiscard]] constexpr std::uint64_t band_bits() const noexcept {
        constexpr int limb = packing::limb_of(First);
        constexpr int in_first_limb = (limb + 1) * packing::rows_per_limb - First;
        std::uint64_t bits = word_.limb(limb) >> packing::shift_of(First);
        if constexpr (Count > in_first_limb) bits |= word_.limb(limb + 1) << in_first_limb * Width;
        return bits & low_bits(Count * Width);
    }

    constexpr void set_row_bits(int y, std::uint64_t bits) noexcept {
        const int start = bit_of({0, y});
        const std::uint64_t changes = (row_bits(y) ^ bits) & packing::whole_row;
        word_.set_limb(start >> 6, word_.limb(start >> 6) ^ changes << (start & 63));
    }

    /// Column x as a number, in which bit y is row y.
    [[nodiscard]] constexpr std::uint64_t column_bits(int x) const noexcept
        requires(Height <= 64)
    {
        CELLFALL_ASSERT(x >= 0 && x < Width, "the column is outside the board");
        const auto limbs = word_.store();
        std::uint64_t bits = 0;
        CELLFALL_UNROLL
        for (int i = 0; i < packing::used_limbs; ++i)
            bits |= packing::gather_column(limbs[i], x) << (i * packing::rows_per_limb);
        return bits;
    }

    [[nodiscard]] CELLFALL_FLAT constexpr bool any() const noexcept { return word_.any(); }
    [[nodiscard]] CELLFALL_FLAT constexpr bool none() const noexcept { return word_.none(); }
    [[nodiscard]] CELLFALL_FLAT constexpr bool intersects(const bitboard& other) const noexcept {
        return word_.intersects(other.word_);
    }
    [[nodiscard]] CELLFALL_FLAT constexpr int count() const noexcept { return word_.count(); }

    /// The number of rows up to and including the highest that has a cell.
    [[nodiscard]] constexpr int used_height() const noexcept {
        const int bits = word_.bit_width();
        return bits == 0 ? 0 : packing::cell_of(bits - 1).y + 1;
    }

    /// This board or an empty one, chosen without a branch: for conditions that a processor cannot predict.
    [[nodiscard]] CELLFALL_FLAT constexpr bitboard only_if(bool condition) const noexcept {
        return bitboard(word_ & word_type::each_limb(0 - std::uint64_t{condition}));
    }

    /// Every cell moved by Step. Cells that leave the board are lost; nothing wraps.
    template <point Step>
    [[nodiscard]] CELLFALL_FLAT constexpr bitboard shifted() const noexcept {
        if constexpr (Step.x <= -Width || Step.x >= Width || Step.y <= -Height || Step.y >= Height) {
            return {};
        } else if constexpr (Step == point{}) {
            return *this;
        } else {
            // A row moves by some whole limbs and some rows more; those that then overflow land one limb higher.
            constexpr int per_limb = packing::rows_per_limb;
            constexpr int rows = (Step.y % per_limb + per_limb) % per_limb;
            constexpr int limbs = (Step.y - rows) / per_limb;
            word_type moved = word_.template limbs_moved<limbs>().each_limb_shifted(rows * Width + Step.x);
            if constexpr (rows != 0) {
                moved |= word_.template limbs_moved<limbs + 1>().each_limb_shifted((rows - per_limb) * Width + Step.x);
            }
            return bitboard(moved & mask<packing::columns_after(Step.x)>());
        }
    }

    /// The same for a step that is known only at run time, which is slower.
    [[nodiscard]] constexpr bitboard shifted(point step) const noexcept {
        if (step.x <= -Width || step.x >= Width || step.y <= -Height || step.y >= Height) return {};
        constexpr int per_limb = packing::rows_per_limb;
        const int rows = (step.y % per_limb + per_limb) % per_limb;
        const int limbs = (step.y - rows) / per_limb;
        const auto by_limbs = [&](int n) { return n >= 0 ? word_ << 64 * n : word_ >> -64 * n; };
        word_type moved = by_limbs(limbs).each_limb_shifted(rows * Width + step.x);
        if (rows != 0) moved |= by_limbs(limbs + 1).each_limb_shifted((rows - per_limb) * Width + step.x);
        return bitboard(moved & word_type::load(packing::repeat(packing::columns_after(step.x))));
    }

    [[nodiscard]] constexpr bool has_full_row() const noexcept { return carries().intersects(mask<last_column>()); }

    /// The cells of every row that is full.
    [[nodiscard]] constexpr bitboard full_rows() const noexcept {
        // Move each mark to its row's first cell. Added to a row of ones, it flips every cell of that row.
        const word_type marks = (carries() & mask<last_column>()).each_limb_shifted(1 - Width);
        const word_type others = mask<last_column - 1>();
        return bitboard(others.each_limb_plus(marks) ^ others);
    }

    /// Without row y: the rows above it move down one.
    [[nodiscard]] constexpr bitboard without_row(int y) const noexcept {
        CELLFALL_ASSERT(y >= 0 && y < Height, "the row is outside the board");
        const bitboard below(word_type::load(packing::rows_below(y)));
        return (*this & below) | (shifted<down>() & ~below);
    }

    /// Removes the full rows, moving the others down, and returns how many there were.
    constexpr int clear_full_rows() noexcept {
        int cleared = 0;
        for (; has_full_row(); ++cleared)
            *this = without_row(packing::cell_of((carries() & mask<last_column>()).find()).y);
        return cleared;
    }

    /// The cells in order: bottom row first, each from the left. `for_each` is the faster of the two.
    [[nodiscard]] constexpr iterator begin() const noexcept { return iterator(word_.store()); }
    [[nodiscard]] constexpr std::default_sentinel_t end() const noexcept { return {}; }

    template <std::invocable<point> Visit>
    constexpr void for_each(Visit visit) const {
        word_.for_each([&](int bit) { visit(packing::cell_of(bit)); });
    }

    /// The cell that has `n` cells before it in that order.
    [[nodiscard]] constexpr point nth(int n) const noexcept {
        CELLFALL_ASSERT(n >= 0 && n < count(), "the board has no such cell");
        const auto limbs = word_.store();
        int limb = 0;
        int skipped = 0;
        for (int i = 0, seen = 0; i + 1 < packing::used_limbs; ++i) {
            seen += count_bits(limbs[i]);
            const int beyond = n >= seen ? 1 : 0; // as a number, since a branch on it could not be predicted
            limb += beyond;
            skipped += count_bits(limbs[i]) & -beyond;
        }
        return packing::cell_of(limb * 64 + nth_set_bit(limbs[limb], n - skipped));
    }

    /// The first cell in that order. The board must have one.
    [[nodiscard]] constexpr point first() const noexcept {
        CELLFALL_ASSERT(any(), "the board is empty");
        return packing::cell_of(word_.find());
    }

    /// The same on every back end and platform.
    [[nodiscard]] constexpr std::uint64_t hash() const noexcept { return word_.hash(); }

    /// The bits themselves. They are in the order of the cells, but where each lies may change between releases.
    [[nodiscard]] constexpr const word_type& word() const noexcept { return word_; }

    /// The bits must be among those of `all().word()`.
    [[nodiscard]] static constexpr bitboard from_word(const word_type& bits) noexcept {
        CELLFALL_ASSERT(!bits.intersects(~all().word_), "a bit that is no cell's is set");
        return bitboard(bits);
    }

    CELLFALL_FLAT friend constexpr bitboard operator&(const bitboard& a, const bitboard& b) noexcept {
        return bitboard(a.word_ & b.word_);
    }
    CELLFALL_FLAT friend constexpr bitboard operator|(const bitboard& a, const bitboard& b) noexcept {
        return bitboard(a.word_ | b.word_);
    }
    CELLFALL_FLAT friend constexpr bitboard operator^(const bitboard& a, const bitboard& b) noexcept {
        return bitboard(a.word_ ^ b.word_);
    }
    CELLFALL_FLAT friend constexpr bitboard operator~(const bitboard& a) noexcept { return a ^ all(); }

    CELLFALL_FLAT constexpr bitboard& operator&=(const bitboard& other) noexcept { return *this = *this & other; }
    CELLFALL_FLAT constexpr bitboard& operator|=(const bitboard& other) noexcept { return *this = *this | other; }
    CELLFALL_FLAT constexpr bitboard& operator^=(const bitboard& other) noexcept { return *this = *this ^ other; }

    friend constexpr bool operator==(const bitboard&, const bitboard&) = default;

private:
    static constexpr std::uint64_t last_column = std::uint64_t{1} << (Width - 1);

    constexpr explicit bitboard(const word_type& word) noexcept : word_(word) {}

    template <std::uint64_t Row>
    static constexpr word_type mask() noexcept {
        return word_type::load(packing::template every_row<Row>);
    }

    static constexpr int bit_of(point at) noexcept {
        CELLFALL_ASSERT(in_bounds(at), "the cell is outside the board");
        return packing::bit_of(at);
    }

    /// Its last column marks the full rows: adding 1 to a row's other cells carries that far only if all are set.
    [[nodiscard]] constexpr word_type carries() const noexcept {
        return (word_ & mask<last_column - 1>()).each_limb_plus(mask<1>()) & word_;
    }

    word_type word_;
};

/// Any instance of `bitboard`.
template <class T>
concept any_bitboard = std::same_as<T, bitboard<T::width, T::height, typename T::backend_type>>;

}} // namespace cellfall::CELLFALL_ABI

template <int Width, int Height, cellfall::backend Backend>
struct std::hash<cellfall::bitboard<Width, Height, Backend>> {
    std::size_t operator()(const cellfall::bitboard<Width, Height, Backend>& board) const noexcept {
        return static_cast<std::size_t>(board.hash());
    }
};
