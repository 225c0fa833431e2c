// The bitboard against a plain grid of bools.
#include "support/testing.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <unordered_set>

namespace bitboard_test {
using namespace cellfall;

struct grid {
    int width;
    int height;
    std::vector<bool> cells = std::vector<bool>(static_cast<std::size_t>(width * height));

    [[nodiscard]] bool inside(point p) const { return p.x >= 0 && p.x < width && p.y >= 0 && p.y < height; }
    [[nodiscard]] bool at(point p) const { return inside(p) && cells[static_cast<std::size_t>(p.y * width + p.x)]; }
    void set(point p, bool value) { cells[static_cast<std::size_t>(p.y * width + p.x)] = value; }

    [[nodiscard]] grid where(const std::function<bool(point)>& test) const {
        grid made{width, height};
        for (int i = 0; i < width * height; ++i) made.set({i % width, i / width}, test({i % width, i / width}));
        return made;
    }

    [[nodiscard]] std::vector<point> list() const {
        std::vector<point> found;
        for (int i = 0; i < width * height; ++i) {
            if (at({i % width, i / width})) found.push_back({i % width, i / width});
        }
        return found;
    }

    [[nodiscard]] bool full(int y) const {
        return std::ranges::all_of(std::views::iota(0, width), [&](int x) { return at({x, y}); });
    }

    [[nodiscard]] grid without_row(int y) const {
        return where([&](point p) { return at(p.y < y ? p : p + up); });
    }

    /// Spreads by these steps through `open`, until nothing changes.
    [[nodiscard]] grid spread(const std::vector<point>& steps, const grid& open) const {
        grid reached = *this;
        for (std::vector<point> frontier = list(); !frontier.empty();) {
            const point from = frontier.back();
            frontier.pop_back();
            for (const point step : steps) {
                if (!open.at(from + step) || reached.at(from + step)) continue;
                reached.set(from + step, true);
                frontier.push_back(from + step);
            }
        }
        return reached;
    }

    /// Each cell moves as many steps as there are gaps ahead of it.
    [[nodiscard]] grid compacted(point step, const grid& occupied) const {
        grid moved{width, height};
        for (const point from : list()) {
            point to = from;
            for (point ahead = from + step; inside(ahead); ahead = ahead + step)
                to = occupied.at(ahead) ? to : to + step;
            moved.set(to, true);
        }
        return moved;
    }
};

grid random_grid(int width, int height, random_generator& random) {
    const int density = random.below(101);
    const int full_row = random.below(height + 3);
    return grid{width, height}.where(
        [&](point p) { return random.below(100) < density || p.y == full_row || p.y == 2 * full_row; });
}

template <int Width, int Height, backend Backend>
struct properties {
    using board = bitboard<Width, Height, Backend>;

    static board board_of(const grid& model) {
        board made;
        for (const point p : model.list()) made.set(p);
        return made;
    }

    static void same(const board& actual, const grid& expected) { CHECK(actual == board_of(expected)); }

    template <point... Step>
    static void check_shifts(const board& a, const grid& x) {
        (same(a.template shifted<Step>(), x.where([&](point p) { return x.at(p - Step); })), ...);
    }

    template <point Step>
    static void check_direction(const board& a, const board& b, const grid& x, const grid& y) {
        same(shadow<Step>(a), x.spread({Step}, x.where([](point) { return true; })));
        same(sweep<Step>(a, b), x.spread({Step}, y));
        same(compact<Step>(a & b, b), x.where([&](point p) { return x.at(p) && y.at(p); }).compacted(Step, y));
    }

    static void check_cells(const board& a, const grid& x) {
        const std::vector<point> cells = x.list();
        std::vector<point> visited;
        std::vector<point> numbered;
        std::vector<point> iterated;
        a.for_each([&](point p) { visited.push_back(p); });
        for (const point p : a) iterated.push_back(p);
        for (int n = 0; n < a.count(); ++n) numbered.emplace_back() = a.nth(n);
        CHECK((visited == cells && iterated == cells && numbered == cells));
        CHECK(x.where([&](point p) { return a.test(p); }).cells == x.cells);
        CHECK(x.where([&](point p) { return (a.row_bits(p.y) >> p.x & 1) != 0; }).cells == x.cells);
        if constexpr (Height <= 64)
            CHECK(x.where([&](point p) { return (a.column_bits(p.x) >> p.y & 1) != 0; }).cells == x.cells);
        CHECK(a.used_height() == (cells.empty() ? 0 : cells.back().y + 1));
        CHECK((a.any() == !cells.empty() && a.none() == cells.empty()));
        CHECK(testing::must(parse_bitboard<board>(to_text(a))) == a);
        CHECK(a.hash() == bitboard<Width, Height, scalar>(a).hash());
        same(board(bitboard<Width, 5, Backend>(a)), x.where([&](point p) { return x.at(p) && p.y < 5; }));
    }

    static void check_rows(const board& start, grid x, point at) {
        board a = start;
        same(a.full_rows(), x.where([&](point p) { return x.full(p.y); }));
        same(a.without_row(at.y), x.without_row(at.y));
        board replaced = a;
        replaced.set_row_bits(at.y, 5);
        same(replaced, x.where([&](point p) { return p.y == at.y ? p.x == 0 || p.x == 2 : x.at(p); }));
        int cleared = 0;
        for (int y = Height - 1; y >= 0; --y) {
            if (!x.full(y)) continue;
            x = x.without_row(y);
            ++cleared;
        }
        CHECK(a.has_full_row() == (cleared > 0));
        CHECK(a.clear_full_rows() == cleared);
        same(a, x);
    }

    static void check_sets(const board& a, const board& b, const grid& x, const grid& y, point at) {
        same(a & b, x.where([&](point p) { return x.at(p) && y.at(p); }));
        same(a | b, x.where([&](point p) { return x.at(p) || y.at(p); }));
        same(a ^ b, x.where([&](point p) { return x.at(p) != y.at(p); }));
        same(~a, x.where([&](point p) { return !x.at(p); }));
        CHECK(a.intersects(b) == (a & b).any());
        same(board::cell(at), x.where([&](point p) { return p == at; }));
        same(board::row(at.y), x.where([&](point p) { return p.y == at.y; }));
        same(board::column(at.x), x.where([&](point p) { return p.x == at.x; }));
        same(board::rectangle(at - point{2, 3}, 5, 9),
             x.where([&](point p) { return std::abs(p.x - at.x) <= 2 && p.y >= at.y - 3 && p.y < at.y + 6; }));
        same(neighbors(a),
             x.where([&](point p) { return x.at(p + left) || x.at(p + right) || x.at(p + up) || x.at(p + down); }));
        same(flood_fill(board::cell(at), b),
             x.where([&](point p) { return p == at && y.at(p); }).spread({left, right, up, down}, y));
    }

    static void check() {
        static_assert(sizeof(board) == sizeof(bitboard<Width, Height, scalar>));
        random_generator random(Width, Height);
        for (int round = 0; round < 60; ++round) {
            const grid x = random_grid(Width, Height, random);
            const grid y = random_grid(Width, Height, random);
            const board a = board_of(x);
            const board b = board_of(y);
            const point at{random.below(Width), random.below(Height)};
            check_cells(a, x);
            check_sets(a, b, x, y, at);
            check_rows(a, x, at);
            check_shifts<point{}, point{-2, 7}, point{3, -6}, point{Width - 1, 1 - Height}, point{0, Height}>(a, x);
            for (const point step : {at, -at, point{at.x, -at.y}, point{-Width, 0}}) {
                same(a.shifted(step), x.where([&](point p) { return x.at(p - step); }));
            }
            check_direction<left>(a, b, x, y);
            check_direction<right>(a, b, x, y);
            check_direction<down>(a, b, x, y);
            check_direction<up>(a, b, x, y);
        }
    }
};

TEST_CASE_TEMPLATE("a bitboard behaves like a grid of bools", Backend, EVERY_BACKEND) {
    properties<9, 9, Backend>::check();
    properties<10, 20, Backend>::check();
    properties<32, 32, Backend>::check();
}

TEST_CASE("so do the smallest and the largest") {
    properties<1, 3, default_backend>::check();
    properties<8, 8, default_backend>::check();
    properties<64, 70, default_backend>::check();
}

TEST_CASE("bad text is refused with its place") {
    using board = bitboard<3, 2>;
    CHECK(testing::message_of(parse_bitboard<board>("#../..")) == "row 2: '..' has 2 cells, not 3");
    CHECK(testing::message_of(parse_bitboard<board>("#.?")).starts_with("row 1, column 3: '?' is not a cell"));
    CHECK(testing::message_of(parse_bitboard<board>(".../.../...")) == "row 3: there are 3 rows, and room for 2");
    CHECK(to_text(testing::must(parse_bitboard<board>("\xEF\xBB\xBFx_# \r\n\r\n"))) == "...\n#.#");
}

TEST_CASE("bitboards can key a hash table") {
    using board = bitboard<8, 8>;
    CHECK(std::unordered_set<board>{board::row(1), board::column(1), board::row(1)}.size() == 2);
}

static_assert(flood_fill(bitboard<9, 9, scalar>::cell({}), ~bitboard<9, 9, scalar>::column(4)).count() == 36,
              "scalar bitboards work at compile time");

TEST_CASE_TEMPLATE("a band of rows is one number, wherever the rows are kept", Backend, EVERY_BACKEND) {
    using board = bitboard<10, 14, Backend>;
    const board cells =
        board::cell({1, 3}) | board::cell({2, 4}) | board::cell({9, 6}) | board::cell({0, 9}) | board::row(10);
    CHECK(cells.template band_bits<0, 4>() == std::uint64_t{1} << 31);
    CHECK(cells.template band_bits<4, 6>() ==
          (std::uint64_t{1} << 2 | std::uint64_t{1} << 29 | std::uint64_t{1} << 50));
    CHECK(cells.template band_bits<10, 1>() == 0x3FF);
}

} // namespace bitboard_test
