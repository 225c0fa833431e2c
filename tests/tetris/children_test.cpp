// Batches of children, and the features of their stacks.
#include "tetris/plain_features.hpp"
#include "tetris/rule_sets.hpp"

#include <cellfall/tetris/child_maker.hpp>
#include <cellfall/tetris/stack_measures.hpp>

#include <set>
#include <stdexcept>
#include <tuple>

namespace children_test {
using namespace testing;
using enum stack_feature;

// The controllers' tests hold the other published ones to the paper.
constexpr stack_feature_set ours{
    row_transitions, holes,       cells,           height,          center_height, roughness,        overhangs,
    tidy_cells,      holed_cells, ready_rows,      steps,           cliffs,        tall_cliffs,      pits,
    deep_pits,       well_depth,  wall_well_depth, near_well_depth, t_slots,       t_slot_rows,      t_slot_gaps,
    t_notches,       t_triples,   t_triple_rows,   cover_gaps,      first_cover,   first_cover_gaps, second_cover,
    first_shaft_rows};

constexpr rules widest{.width = 64, .height = 16, .pieces = tetrominoes, .spawn = {31, 14}};

/// Rows with a gap or a few, as in a game, and often a place for a T to spin into.
plain_field played_field(const rules& game, random_generator& random) {
    if (random.below(4) == 0) return random_field(game, random, game.height);
    const std::vector<std::vector<std::string>> shapes{
        {}, {"X_X", "___", "X__"}, {"XX_X", "X__X", "XX_X", "___X", "__XX"}};
    const std::vector<std::string>& rows = shapes[static_cast<std::size_t>(random.below(3))];
    plain_field stack{&game};
    const int base = random.below(7);
    const int left = random.below(game.width - 3);
    const bool mirrored = random.below(2) == 0;
    for (int y = 0, gap = 0; y < base + std::ssize(rows); ++y) {
        if (random.below(3) == 0) gap = random.below(game.width);
        for (int x = 0; x < game.width; ++x) {
            const std::string drawn = y < base ? "" : rows[static_cast<std::size_t>(y - base)];
            const bool in_shape = x >= left && x < left + std::ssize(drawn);
            const bool solid = in_shape ? drawn[static_cast<std::size_t>(x - left)] == 'X' : y >= base || x != gap;
            if (solid && random.below(4 * game.width) != 0) stack.fill({mirrored ? game.width - 1 - x : x, y});
        }
    }
    return stack;
}

template <const rules& Rules, backend Backend>
void check_features(int batches) {
    random_generator random(17);
    std::set<int> seen;
    for (int round = 0; round < batches; ++round) {
        std::vector<plain_field> stacks;
        basic_field_batch<Rules, Backend> batch;
        while (!batch.full())
            batch.push_back(stacks.emplace_back(played_field(Rules, random)).template as_field<Rules, Backend>());
        const auto measured = measure_stacks<ours>(batch.cells());
        const auto sums = measured.weighed({{holes, -100'000}, {tidy_cells, 99'999}});
        for (int lane = 0; const plain_field& stack : stacks) {
            plain_features plain(stack);
            for (int i = 0; i < 64; ++i) {
                const auto which = static_cast<stack_feature>(i);
                if (!ours.contains(which)) continue;
                REQUIRE_MESSAGE(measured.amount(which, lane) == plain[which], i, " of ", to_text(batch[lane]));
                if (plain[which] > 0) seen.insert(i);
            }
            CHECK(sums[lane++] == -100'000LL * plain[holes] + 99'999LL * plain[tidy_cells]);
        }
    }
    CHECK(std::ssize(seen) == count_bits(ours.bits));
}

TEST_CASE_TEMPLATE("a stack's features are those of the plain model", Backend, EVERY_BACKEND) {
    check_features<guideline, Backend>(800 / basic_field_batch<guideline, Backend>::capacity);
}

TEST_CASE("so are they where a row fills its lane") { check_features<widest, default_backend>(150); }

TEST_CASE("a T slot that is counted can be spun into") {
    for (const auto& [rows, which, lines] :
         {std::tuple("XX________/X___XXXXXX/XX_XXXXXXX", t_slot_rows, 2),
          std::tuple("XXXX______/XXX_______/XXX_XXXXXX/XXX__XXXXX/XXX_XXXXXX", t_triple_rows, 3)}) {
        const field stack = must(parse_field<guideline>(rows)).field();
        field_batch batch;
        batch.push_back(stack);
        CHECK(measure_stacks<ours>(batch.cells()).amount(which, 0) == lines);
        int most = 0;
        for (const placement& move : placements(stack, piece::t))
            most = std::max(most, move.spin == spin::full ? field(stack).lock(move.location) : 0);
        CHECK(most == lines);
    }
}

TEST_CASE_TEMPLATE("the children are each parent's placements, locked", Backend, EVERY_BACKEND) {
    using field_type = basic_field<guideline, Backend>;
    using child = std::tuple<std::size_t, placement, int, std::string>;
    random_generator random(18);
    child_maker<guideline, Backend> maker;
    for (int round = 0; round < 14; ++round) {
        const auto which = static_cast<piece>(round % 7);
        const move_options options{.higher_spawn = round >= 7};
        std::vector<child> expected;
        for (std::size_t number = 100; number < 100 + 3 * static_cast<std::size_t>(round); ++number) {
            const field_type parent = random_field(guideline, random, 22).as_field<guideline, Backend>();
            maker.add_parent(parent, number);
            for (const placement& move : placements(parent, which, options)) {
                field_type after = parent;
                const int lines = after.lock(move.location);
                expected.emplace_back(number, move, lines, to_text(after));
            }
        }
        std::vector<child> made;
        maker.expand(which, options, [&](const auto& batch) {
            for (int lane = 0; lane < batch.size(); ++lane) {
                made.emplace_back(batch.parent(lane), batch.placement(lane), batch.lines(lane),
                                  to_text(field_type(batch.cells().get(lane))));
            }
        });
        CHECK(made == expected);
    }
}

TEST_CASE("a visitor that throws leaves nothing in the maker") {
    using batch = child_maker<guideline>::batch;
    child_maker<guideline> maker;
    maker.add_parent(field(), 1);
    CHECK_THROWS_AS(maker.expand(piece::t, {}, [](const batch& /*children*/) { throw std::runtime_error("enough"); }),
                    std::runtime_error);

    std::vector<std::size_t> parents;
    maker.add_parent(field(), 2);
    maker.expand(piece::o, {}, [&](const batch& children) {
        for (int lane = 0; lane < children.size(); ++lane) parents.push_back(children.parent(lane));
    });
    CHECK(parents == std::vector<std::size_t>(9, 2));
}

} // namespace children_test
