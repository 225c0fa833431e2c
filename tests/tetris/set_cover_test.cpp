// The exact set cover under minimal sets, against trying every set.
#include "tetris/plain_field.hpp"

#include <cellfall/tetris/detail/perfect_clear/minimal/set_cover.hpp>

namespace set_cover_test {
using namespace testing;
using cellfall::tetris::detail::cover_table;
using cellfall::tetris::detail::number_list;

bool covers(const std::vector<std::uint32_t>& rows, std::uint32_t columns) {
    return std::ranges::all_of(rows, [&](std::uint32_t row) { return (row & columns) != 0; });
}

std::uint32_t mask_of(const number_list& columns) {
    std::uint32_t mask = 0;
    for (const std::uint32_t column : columns) mask |= 1U << column;
    return mask;
}

TEST_CASE("the cover is the smallest of all, and the proof alone finds it too") {
    random_generator random(3);
    for (int round = 0; round < 150; ++round) {
        cover_table table{std::vector<number_list>(static_cast<std::size_t>(5 + random.below(60))), 14};
        std::vector<std::uint32_t> rows;
        for (number_list& row : table.rows) {
            for (int size = 2 + round % 3 + random.below(2); std::ssize(row) < size;) {
                const auto column = static_cast<std::uint32_t>(random.below(14));
                if (std::ranges::count(row, column) == 0) row.push_back(column);
            }
            rows.push_back(mask_of(row));
        }
        int fewest = 14;
        for (std::uint32_t set = 0; set < 1U << 14; ++set) {
            if (cellfall::count_bits(set) < fewest && covers(rows, set)) fewest = cellfall::count_bits(set);
        }
        cellfall::tetris::detail::set_cover whole(table);
        while (!whole.finished()) whole.step();
        number_list proved{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13};
        for (cellfall::tetris::detail::cover_proof proof(table); !proof.finished();) proof.step(proved);
        for (const number_list& found : {whole.best().value_or(number_list()), proved})
            CHECK((covers(rows, mask_of(found)) && std::ssize(found) == fewest));
    }
}

} // namespace set_cover_test
