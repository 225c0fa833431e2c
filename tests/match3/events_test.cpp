// What the events and the timeline promise, on random levels and on drawn ones.
#include "drawn.hpp"
#include "plain/layout.hpp"
#include "random_levels.hpp"

#include <cellfall/match3/detail/events/event_log.hpp>

#include <cmath>
#include <map>
#include <set>

namespace events_test {
using namespace drawn;

/// Every id comes once and goes once, and those that are left stand on the new board's tokens.
void check_tokens(const timeline& film, const board& after, const recorder& camera) {
    std::set<token_id> alive;
    for (const sprite& each : film.sprites_at(0)) alive.insert(each.id);
    int faults = 0;
    for (const event& next : film.events()) {
        if (const auto* spawn = next.as<events::spawn>()) faults += alive.insert(spawn->id).second ? 0 : 1;
        if (const auto* made = next.as<events::special_made>()) alive.insert(made->id);
        if (const auto* clear = next.as<events::clear>()) faults += alive.erase(clear->id) == 1 ? 0 : 1;
        if (const auto* hit = next.as<events::blocker_hit>(); hit != nullptr && hit->id != 0 && hit->layers_left == 0)
            faults += alive.erase(hit->id) == 1 ? 0 : 1;
    }
    std::size_t tokens = 0;
    for (const point at : after.area()) tokens += after.token_at(at) ? 1U : 0U;
    const std::vector<sprite> last = film.sprites_at(film.length());
    for (const sprite& each : last) {
        const point at{static_cast<int>(each.x), static_cast<int>(each.y)};
        const bool at_rest = each.x == at.x && each.y == at.y && each.scale == 1 && after.in_bounds(at);
        faults += at_rest && after.token_at(at) == each.token && camera.id_at(at) == each.id && alive.contains(each.id)
                      ? 0
                      : 1;
    }
    REQUIRE(faults == 0);
    REQUIRE(alive.size() == tokens);
    REQUIRE(last.size() == tokens);
}

/// The square of the least distance between two sprites, or 1 if that is less.
double closest(std::vector<sprite> sprites) {
    std::ranges::sort(sprites, {}, &sprite::x);
    double least = 1;
    for (auto a = sprites.begin(); a != sprites.end(); ++a) {
        for (auto b = a + 1; b != sprites.end() && b->x - a->x < 1; ++b)
            least = std::min(least, (b->x - a->x) * (b->x - a->x) + (b->y - a->y) * (b->y - a->y));
    }
    return least;
}

void check_distance(const timeline& film, const job& fill) {
    for (int half = 2 * fill.start; half < 2 * (fill.start + fill.length); ++half) {
        CAPTURE(half);
        REQUIRE(closest(film.sprites_at(half / 2.0)) >= 0.7 * 0.7);
    }
}

/// A step of a belt, which takes longer than one of a fill.
bool is_ride(const event& each) {
    const auto* trip = each.as<events::move>();
    return trip != nullptr && trip->path.size() == 2 && each.length == match3::detail::belt_ticks;
}

/// An item shrinks away at a belt's end while the next rides in, so there the distance goes by their sizes.
void check_ride(const timeline& film, const job& ride) {
    for (int tick = ride.start; tick < ride.start + ride.length; ++tick) {
        CAPTURE(tick);
        const std::vector<sprite> sprites = film.sprites_at(tick);
        int overlaps = 0;
        for (auto a = sprites.begin(); a != sprites.end(); ++a) {
            for (auto b = sprites.begin(); b != a; ++b)
                overlaps += std::hypot(a->x - b->x, a->y - b->y) < 0.7 * (a->scale + b->scale) / 2 ? 1 : 0;
        }
        REQUIRE(overlaps == 0);
    }
}

/// Of two items that stood one on the other and both fall, the upper sets off later.
void check_delays(const job& fill, point below) {
    std::map<std::pair<int, int>, int> starts;
    std::set<token_id> seen;
    for (const event& each : fill.events) {
        const auto* trip = each.as<events::move>();
        if (trip != nullptr && seen.insert(trip->id).second && trip->path[1].cell - trip->path[0].cell == below)
            starts.try_emplace({trip->path[0].cell.x, trip->path[0].cell.y}, each.start);
    }
    for (const auto& upper : starts) {
        const auto lower = starts.find({upper.first.first + below.x, upper.first.second + below.y});
        if (lower != starts.end()) REQUIRE(lower->second < upper.second);
    }
}

/// The moves of the tokens that were on the board when their order began.
job without_new_items(job fill, const timeline& film) {
    std::set<token_id> made;
    for (const event& each : film.events()) {
        if (each.order == fill.order && each.as<events::spawn>() != nullptr) made.insert(each.as<events::spawn>()->id);
        if (each.order == fill.order && each.as<events::teleport>() != nullptr)
            made.insert(each.as<events::teleport>()->id);
    }
    std::erase_if(fill.events, [&](const event& each) {
        return each.as<events::move>() == nullptr || made.contains(each.as<events::move>()->id);
    });
    return fill;
}

void check_film(recorder& camera, const game& real, bool closely) {
    const timeline film = camera.take();
    const board after = real.board();
    board rebuilt = film.before();
    apply_events(film.events(), rebuilt);
    REQUIRE(to_text(rebuilt) == to_text(after));
    REQUIRE(rebuilt == after);
    REQUIRE(film.board_at(film.length()) == after);
    check_tokens(film, after, camera);

    job whole_order{.order = -1};
    int earlier_orders_end = 0;
    for (const job& each : jobs_of(film.events())) {
        if (std::exchange(whole_order.order, each.order) != each.order) earlier_orders_end = whole_order.length;
        REQUIRE(each.start >= earlier_orders_end);
        whole_order.length = std::max(whole_order.length, each.start + each.length);
        const event& first = each.events[0];
        if (first.as<events::move>() == nullptr && first.as<events::spawn>() == nullptr) continue;
        if (is_ride(first)) {
            // On a belt of two cells the items pass through each other, as in a swap.
            const auto is_pair = [](const std::vector<point>& belt) { return belt.size() == 2; };
            if (closely && std::ranges::none_of(real.level().belts, is_pair)) check_ride(film, each);
            continue;
        }
        if (closely && first.wave <= 2) check_distance(film, each);
        check_delays(without_new_items(each, film), plain::down_of(real.level().gravity));
    }
}

TEST_CASE("events rebuild the board, lose no item, keep items apart, and do not change the game") {
    for (int number = 0; number < 2400 + 960; ++number) {
        CAPTURE(number);
        game real = number < 2400 ? random_levels::game_number(number) : random_levels::book_game_number(number);
        game unrecorded = real;
        random_generator random(static_cast<std::uint64_t>(number));
        recorder camera;
        real.pour(&camera);
        check_film(camera, real, number % 7 == 0 && real.width() * real.height() < 200);
        for (int turn = 0; turn < 3 && !real.over(); ++turn) {
            CAPTURE(turn);
            const move played = random_levels::any_move(real, random);
            must(real.play(played, &camera));
            must(unrecorded.play(played));
            REQUIRE(real == unrecorded);
            check_film(camera, real, turn == number / 48 % 3);
        }
    }
}

/// On no belt, and not part of a large blocker.
bool is_ordinary(const game& real, point at) {
    const auto on_belt = [&](const std::vector<point>& belt) { return plain::has(belt, at); };
    return real.board().is_open(at) && std::ranges::none_of(real.level().belts, on_belt);
}

TEST_CASE("blasts, changes of strategy, shuffles and edits are recorded as faithfully") {
    for (int number = 0; number < 480; ++number) {
        CAPTURE(number);
        game real = number < 240 ? random_levels::game_number(number) : random_levels::book_game_number(number);
        recorder camera;
        if (real.over()) continue;
        must(real.blast(cell_set::rectangle({1, 1}, 2, 2), &camera));
        check_film(camera, real, true);
        if (real.over()) continue;
        must(real.set_fill(fill_names[static_cast<std::size_t>(number / 7 % 6)], &camera));
        check_film(camera, real, true);
        if (real.over()) continue;
        const game unshuffled = real;
        if (!real.shuffle(&camera)) CHECK(real.board() == unshuffled.board());
        check_film(camera, real, true);
        board changed = real.board();
        for (const point at : cell_set::rectangle({}, 3, 2)) {
            if (changed[at].hole || (number >= 240 && !is_ordinary(real, at))) continue;
            changed[at] = {};
            changed[at].set_layers(static_cast<blocker_id>((at.x + at.y + number) % 4), 1);
        }
        must(real.edit(changed, &camera));
        check_film(camera, real, true);
    }
}

TEST_CASE("a turn's jobs come as swap, match, clear and fill, and a column falls lowest first") {
    game real = start({.spawns = {4, 3, 4}}, "312/231/123/001/120");
    recorder camera;
    must(real.play({{2, 0}, {2, 1}}, &camera));
    const std::vector<job> jobs = jobs_of(camera.take().events());
    REQUIRE(jobs.size() == 5);
    CHECK(jobs[0].events[0].as<events::swap>() != nullptr);
    CHECK(jobs[1].events[0].as<events::match>()->cells == cell_set::rectangle({0, 1}, 3, 1));
    CHECK(jobs[2].events.size() == 3);
    CHECK(jobs[3].order == jobs[4].order);
    REQUIRE(jobs[3].events[0].as<events::spawn>() != nullptr);
    REQUIRE(jobs[4].events[0].as<events::move>() != nullptr);
    std::vector<int> starts;
    for (const event& each : jobs[4].events) {
        if (each.as<events::move>()->path[0].cell.x == 0) starts.push_back(each.start - jobs[4].start);
    }
    CHECK(starts == std::vector{0, 1, 2});
}

TEST_CASE("a swap that makes no match goes there and back") {
    game real = start({}, "312/001/120");
    recorder camera;
    CHECK(!real.play({{0, 0}, {1, 0}}, &camera));
    const timeline film = camera.take();
    REQUIRE(film.events().size() == 1);
    CHECK(film.events()[0].as<events::swap_refused>() != nullptr);
    CHECK(film.sprites_at(film.length() / 2.0)[0].x == 1);
    CHECK(film.sprites_at(film.length())[0].x == 0);
    CHECK(real.moves_made() == 0);
}

TEST_CASE("a match has its shape") {
    const auto shape_of = [](std::string_view rows) {
        game real = start({.fill = "collapse"}, rows);
        recorder camera;
        must(real.edit(real.board(), &camera));
        return camera.take().events().at(0).as<events::match>()->shape;
    };
    CHECK(shape_of("12133/21213/00021") == match_shape::line);
    CHECK(shape_of("01233/02113/00021") == match_shape::l);
    CHECK(shape_of("10233/20113/00021") == match_shape::t);
    CHECK(shape_of("10233/00013/20121") == match_shape::cross);
}

TEST_CASE("an item's spawn is listed before its move") {
    game real = start({.mode = mode::tap}, "12/00/00/34");
    recorder camera;
    must(real.play({{0, 1}}, &camera));
    std::set<token_id> known;
    const timeline film = camera.take();
    for (const sprite& each : film.sprites_at(0)) known.insert(each.id);
    int moves = 0;
    for (const job& each : jobs_of(film.events())) {
        for (const event& next : each.events) {
            if (const auto* spawn = next.as<events::spawn>()) known.insert(spawn->id);
            if (const auto* trip = next.as<events::move>()) moves += known.contains(trip->id) ? 1 : -100;
        }
    }
    CHECK(moves == 4);
}

TEST_CASE("sync brings a recorder in step after an undo or a load") {
    for (int number = 0; number < 96; ++number) {
        CAPTURE(number);
        const game before = random_levels::book_game_number(number);
        if (before.over()) continue;
        game real = before;
        recorder camera;
        must(real.play(real.move_at(0), &camera));
        if (number % 2 == 0) check_film(camera, real, false);
        real = before;
        camera.sync(real.board());
        check_film(camera, real, false);
        must(real.play(real.move_at(real.move_count() - 1), &camera));
        check_film(camera, real, false);
    }
}

TEST_CASE("an edit that turns an item into a special keeps its id") {
    game real = start({}, "312/001/120");
    recorder camera;
    camera.sync(real.board());
    const token_id id = camera.id_at({1, 1});
    board changed = real.board();
    changed[{1, 1}].item->kind = item_kind::bomb;
    must(real.edit(changed, &camera));
    const timeline film = camera.take();
    REQUIRE(film.events().size() == 1);
    CHECK(all_of<events::special_made>(film).at(0).id == id);
    CHECK(camera.id_at({1, 1}) == id);
}

} // namespace events_test
