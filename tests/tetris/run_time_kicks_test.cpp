// The kernel that reads its kicks at run time, 20G and the higher spawn, against the plain search.
#include "tetris/plain_placements.hpp"

#include <cellfall/tetris/bot.hpp>
#include <cellfall/tetris/perft.hpp>

#include <memory>
#include <set>

namespace run_time_kicks_test {
using namespace testing;

constexpr std::array movements{movement::any, movement::instant_gravity, movement::hard_drop};

rules random_variant(const rules& base, random_generator& random) {
    return base.with_rotation(random_kicks(base, random, random.below(4) == 0 ? 7 : 2))
        .with_half_turns(random.below(2) == 0)
        .with_spins(static_cast<spin_rule>(random.below(4)));
}

/// One batch of random fields, each also alone. Returns how many placements had a spin.
template <const rules& Rules, backend Backend>
int check_batch(const rules& variant, const move_options& options, random_generator& random) {
    const auto which = static_cast<piece>(random.below(Rules.pieces.size()));
    const int tallest =
        std::min(std::array{6, 12, Rules.spawn.y + 2, Rules.height}.at(random.next() % 4), Rules.height);
    basic_field_batch<Rules, Backend> batch;
    std::vector<std::vector<placement>> lists;
    int spins = 0;
    while (!batch.full() && batch.size() < 5) {
        const plain_field plain = random_field(variant, random, tallest);
        batch.push_back(plain.as_field<Rules, Backend>());
        INFO(to_text(batch[batch.size() - 1]), " piece ", static_cast<int>(which));
        std::multiset<footprint> expected;
        for (const auto& [cells, keys] : plain_placements(plain, which, options.movement, options.higher_spawn))
            expected.insert(cells);
        std::multiset<footprint> found;
        std::vector<placement>& list = lists.emplace_back();
        for (const placement each : placements(batch[batch.size() - 1], which, options)) {
            found.insert(footprint_of(Rules, list.emplace_back(each)));
            spins += each.spin != spin::none ? 1 : 0;
        }
        REQUIRE(found == expected);
    }
    const auto together = std::make_unique<batch_placements<Rules, Backend>>();
    together->find(batch, which, options);
    for (int lane = 0; const std::vector<placement>& alone : lists) {
        std::vector<placement> list;
        together->for_each(lane++, [&](const placement& found) { list.push_back(found); });
        REQUIRE(list == alone);
    }
    return spins;
}

/// Every fourth round has the rules' own kicks.
template <const rules& Rules, backend Backend = default_backend>
void check_variants(int rounds) {
    random_generator random(11);
    int spins = 0;
    for (int round = 0; round < rounds; ++round) {
        const rules variant = round % 4 == 0 ? Rules : random_variant(Rules, random);
        const kick_rules kicks = round % 4 == 0 ? kick_rules() : kick_rules(variant);
        for (const movement allowed : movements)
            spins += check_batch<Rules, Backend>(variant, {allowed, &kicks, random.below(2) == 0}, random);
    }
    CHECK(spins > 0);
}

TEST_CASE_TEMPLATE("any kicks, with any movement, give the plain search's placements", Backend, EVERY_BACKEND) {
    check_variants<guideline, Backend>(100);
}

TEST_CASE("and so do other families, fields and pieces") {
    check_variants<league>(40);
    check_variants<nes>(40);
    check_variants<tgm>(160);
    check_variants<cramped>(40);
    check_variants<buried>(80);
    check_variants<wide_kicks>(40);
    check_variants<odd_pieces>(40);
}

std::uint64_t plain_perft(const plain_field& well, std::span<const piece> queue, movement allowed) {
    const auto found = plain_placements(well, queue[0], allowed);
    if (queue.size() == 1) return found.size();
    std::uint64_t nodes = 0;
    for (const auto& [cells, keys] : found) {
        plain_field after = well;
        for (const int cell : cells.first) after.fill({cell % 64, cell / 64});
        after.clear_full_rows();
        nodes += plain_perft(after, queue.subspan(1), allowed);
    }
    return nodes;
}

TEST_CASE_TEMPLATE("perft under random kicks, and under 20G, equals the plain model's", Backend, EVERY_BACKEND) {
    random_generator random(12);
    for (int round = 0; round < 12; ++round) {
        const rules variant = round < 2 ? guideline : random_variant(guideline, random);
        const kick_rules kicks(variant);
        const movement allowed = round % 2 == 0 ? movement::any : movement::instant_gravity;
        const plain_field plain = random_field(variant, random, 14);
        const std::vector<piece> queue = deal(guideline, random.next(), round == 1 ? 3 : 2);
        const std::uint64_t expected = plain_perft(plain, queue, allowed);
        for (const bool batched : {true, false})
            CHECK(perft(plain.as_field<guideline, Backend>(), queue, {batched, 1, {allowed, &kicks}}) == expected);
    }
}

/// Plays each placement's keys in a game that has those kicks, and 20G or no gravity.
template <const rules& Rules>
void check_key_paths(bool own_kicks) {
    random_generator random(13);
    int played_out = 0;
    for (int round = 0; round < 70; ++round) {
        const rules variant = own_kicks ? Rules : random_variant(Rules, random);
        const movement allowed = round % 2 == 0 ? movement::any : movement::instant_gravity;
        basic_situation<Rules> start{.field = random_field(Rules, random, 21).template as_field<Rules>(),
                                     .queue = {static_cast<piece>(round % 7)},
                                     .kicks = kick_rules(variant)};
        start.settings.gravity = allowed == movement::any ? level_table{} : level_table{20 * gravity_unit};
        start.settings.lock_delay = start.settings.lock_resets = 1000;
        start.settings.first_piece_wait = 0;
        const move_options options = move_options_of(start.settings, start.kicks, allowed);
        for (const placement target : placements(start.field, start.queue[0], options)) {
            const auto keys = key_path(start.field, target, {}, options);
            if (!keys && allowed == movement::any && Rules.settings.soft_lock == soft_lock::on_landing) continue;
            auto played = basic_game<Rules>::starting_from(start);
            played.tick();
            report last;
            for (const key pressed : must(keys)) last = played.tap(pressed);
            REQUIRE(footprint_of(Rules, last.lock.value_or(outcome{}).placement) == footprint_of(Rules, target));
            REQUIRE(played.pieces() == 1);
            ++played_out;
        }
    }
    CHECK(played_out > 500);
}

TEST_CASE("key paths follow the kicks and 20G, and lock a piece where there is no hard drop") {
    check_key_paths<guideline>(false);
    check_key_paths<nes>(true);
    check_key_paths<tgm>(true);
}

TEST_CASE("a game and the bot use the kicks that they are given") {
    const painted_field slot = must(parse_field<guideline>("XX________/X_________/X_XXXXXXXX/X__XXXXXXX/X_XXXXXXXX"));
    const placement triple = must(parse_placements(guideline, "T:east:1,1:full"))[0];
    situation start{.field = slot.field(), .queue = {piece::t}, .can_hold = false};
    CHECK(suggest(start, {2000}) == triple);
    start.kicks = kick_rules(guideline.with_rotation(no_kicks));
    game played = game::starting_from(start);
    CHECK(message_of(played.play(triple)) == "the T cannot get there with that spin");
    CHECK(played.play(suggest(played, {2000}).value_or(triple)));
}

} // namespace run_time_kicks_test
