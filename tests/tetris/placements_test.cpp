// Both placement kernels and the key paths against the plain search, and perft against outside answers.
#include "tetris/plain_placements.hpp"

#include <cellfall/tetris/perft.hpp>

#include <memory>
#include <set>

namespace placements_test {
using namespace testing;

struct sample {
    plain_field well;
    std::set<footprint> any;
    std::set<footprint> dropped;
};

/// Sixteen fields for each piece in turn. Most batches are low, some near the spawn, and some reach the top.
template <const rules& Rules>
const std::vector<sample>& samples() {
    static const std::vector<sample> all = [] {
        random_generator random(6);
        std::vector<sample> made;
        for (int i = 0; i < 16 * 70; ++i) {
            const int tallest =
                std::array{8, 14, Rules.spawn.y + 2, Rules.height}.at(static_cast<std::size_t>(i / 16 % 4));
            sample& next =
                made.emplace_back(sample{random_field(Rules, random, std::min(tallest, Rules.height)), {}, {}});
            const auto which = static_cast<piece>(i / 64 % Rules.pieces.size());
            for (const auto& [cells, keys] : plain_placements(next.well, which)) next.any.insert(cells);
            for (const auto& [cells, keys] : plain_placements(next.well, which, movement::hard_drop))
                next.dropped.insert(cells);
        }
        return made;
    }();
    return all;
}

template <const rules& Rules, backend Backend>
std::vector<placement> checked_list(const placement_set<Rules, Backend>& found, const std::set<footprint>& expected) {
    std::vector<placement> list;
    std::set<footprint> footprints;
    for (const placement each : found) {
        list.push_back(each);
        footprints.insert(footprint_of(Rules, each));
        REQUIRE(found.contains(each));
    }
    REQUIRE(footprints == expected);
    REQUIRE(list.size() == expected.size());
    REQUIRE(found.size() == std::ssize(list));
    return list;
}

template <const rules& Rules, backend Backend>
void check_kernels() {
    const auto together = std::make_unique<batch_placements<Rules, Backend>>();
    basic_field_batch<Rules, Backend> batch;
    std::vector<std::vector<placement>> lists;
    for (int i = 0; const sample& each : samples<Rules>()) {
        const auto which = static_cast<piece>(i++ / 64 % Rules.pieces.size());
        const auto well = each.well.as_field<Rules, Backend>();
        INFO(to_text(well.cells()), " piece ", static_cast<int>(which));
        checked_list(placements(well, which, movement::hard_drop), each.dropped);
        lists.push_back(checked_list(placements(well, which), each.any));
        batch.push_back(well);
        if (!batch.full() && i % 16 != 0 && i % 100 != 0) continue;
        together->find(batch, which);
        int total = 0;
        for (int lane = 0; const std::vector<placement>& alone : lists) {
            std::vector<placement> list;
            together->for_each(lane++, [&](const placement& found) { list.push_back(found); });
            REQUIRE(list == alone);
            total += static_cast<int>(list.size());
        }
        REQUIRE(together->size() == total);
        batch.clear();
        lists.clear();
    }
}

TEST_CASE_TEMPLATE("both kernels agree with the plain search", Backend, EVERY_BACKEND) {
    check_kernels<guideline, Backend>();
    check_kernels<compiled_league, Backend>();
}

TEST_CASE("and on other fields, pieces and kicks") {
    check_kernels<no_spins, default_backend>();
    check_kernels<wide_kicks, default_backend>();
    check_kernels<cramped, default_backend>();
    check_kernels<buried, default_backend>();
    check_kernels<odd_pieces, default_backend>();
    check_kernels<classic, default_backend>();
}

TEST_CASE("a roof over the spawn changes nothing below it") {
    for (int y = 24; y < 27; ++y) {
        const field roofed(field::board::rectangle({0, y}, 9, 1) | field::board::cell({0, 0}));
        CHECK(placements(roofed, piece::t).size() == placements(field(field::board::cell({0, 0})), piece::t).size());
    }
}

TEST_CASE("the standard algorithms work on a set of placements") {
    const auto found = placements(field(), piece::i);
    const auto height = [](const placement& each) { return each.location.center.y; };
    CHECK(to_text(guideline, *std::ranges::max_element(found, {}, height)) == "I:east:0,2");
}

template <const rules& Rules>
void check_key_paths() {
    random_generator random(7);
    int spins = 0;
    for (int round = 0; round < 140; ++round) {
        const plain_field plain = random_field(Rules, random, 21);
        const auto which = static_cast<piece>(round % Rules.pieces.size());
        const auto fewest = plain_placements(plain, which);
        const basic_game<Rules> start(randomizer({which}), {.gravity = {}},
                                      basic_painted_field<Rules>(plain.as_field<Rules>()));
        for (const placement target : placements(start.field(), which)) {
            const auto keys = key_path(start.field(), target);
            REQUIRE(keys);
            REQUIRE(std::ssize(*keys) == fewest.at(footprint_of(Rules, target)));
            basic_game<Rules> played = start;
            report last;
            for (const key pressed : *keys) {
                played.tick();
                last = played.tap(pressed);
            }
            REQUIRE(last.lock);
            REQUIRE(footprint_of(Rules, last.lock->placement) == footprint_of(Rules, target));
            spins += target.spin != spin::none ? 1 : 0;
        }
    }
    CHECK(spins > 0);
}

TEST_CASE("every key path is shortest, and lands on its placement with its spin") {
    check_key_paths<guideline>();
    check_key_paths<league>();
    CHECK(message_of(key_path(field(), {{piece::o, orientation::north, {0, 5}}})) ==
          "the target: the piece cannot lock there with that spin");
    CHECK(message_of(key_path(field(), {{piece::o, orientation::north, {9, 0}}})) ==
          "the target: the piece does not fit there");
}

template <const rules& Rules>
void check_perft(const std::string& queue, const std::string& nodes, const std::string& start,
                 const kick_rules& kicks) {
    if (std::stoull(nodes) > (sanitized ? 200'000 : 8'000'000)) return;
    INFO(queue, " on ", start);
    for (const bool batched : {true, false}) {
        const auto well = must(parse_field<Rules>(start)).field();
        CHECK(std::to_string(perft(well, must(parse_queue(Rules, queue)),
                                   {batched, batched ? 1 : 2, {.kicks = &kicks}})) == nodes);
    }
}

TEST_CASE("perft gives cobra-movegen's counts") {
    for (const auto& row : read_table(data_path("perft.tsv")))
        (row[2] == "t" ? check_perft<guideline> : check_perft<no_spins>)(row[1], row[3], row[4], {});
    const kick_rules half_turns(no_spins.with_half_turns());
    const kick_rules plus(no_spins.with_rotation(srs_plus));
    for (const auto& row : read_table(data_path("perft-kicks.tsv")))
        check_perft<no_spins>(row[2], row[3], row[4], row[1] == "yes" ? half_turns : plus);
}

} // namespace placements_test
