// Plays a game's timelines.
#include "match3/stage.hpp"

#include "match3/legend.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace match3_program {

stage::stage(game started) : game_(std::move(started)), before_(game_), fixtures_(fixtures_of(game_.level())) {
    const board cells = game_.board();
    shows_exits_ = std::ranges::any_of(blockers_in_play(game_.level(), cells),
                                       [&](blocker_id each) { return cells.traits(each).hit_by.exit; });
    game_.pour(&recorder_);
    film_ = recorder_.take();
}

void stage::tick(double speed) {
    constexpr double pace = 0.75; // characters move in jumps, which are easier to follow a little slower
    if (poured_) now_ = std::min<double>(now_ + pace * speed, film_.length());
    if (game_.in_turn() && now_ >= film_.length()) {
        before_ = game_;
        play_waves();
    }
}

void stage::skip() {
    now_ = film_.length();
    skipping_ = game_.in_turn();
}

cellfall::result<> stage::play(move played) {
    if (game_.in_turn()) return game_.begin_turn(played); // which refuses it
    before_ = game_;
    auto begun = game_.begin_turn(played, &recorder_);
    if (begun) {
        history_.push_back(before_);
        turn_.emplace();
        skipping_ = false;
        play_waves();
    } else {
        roll();
    }
    return begun;
}

void stage::play_waves() {
    const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(15);
    while (game_.step(skipping_ ? nullptr : &recorder_)) {
        ++turn_->waves;
        if (std::chrono::steady_clock::now() > until) break;
    }
    turn_->points += game_.score() - before_.score();
    if (skipping_) recorder_.sync(game_.board());
    roll();
}

std::optional<outcome> stage::take_outcome() { return game_.in_turn() ? std::nullopt : std::exchange(turn_, {}); }

void stage::set_fill(const std::string& name) {
    game before = game_;
    if (!game_.set_fill(name, &recorder_)) return;
    if (before != game_) history_.push_back(before);
    before_ = std::move(before);
    roll();
}

bool stage::undo() {
    if (history_.empty()) return false;
    game_ = history_.back();
    history_.pop_back();
    recorder_.sync(game_.board());
    film_ = {};
    turn_.reset();
    skip();
    return true;
}

void stage::roll() {
    film_ = recorder_.take();
    now_ = 0;
}

bool stage::shuffled() const {
    return std::ranges::any_of(film_.events(), [](const event& each) { return each.as<events::shuffle>() != nullptr; });
}

scene stage::shown() const {
    scene now = poured_ && now_ >= film_.length() ? scene_at_rest(game_.board()) : scene_at(film_, now_);
    now.fixtures = fixtures_;
    if (game_.fill() == "flow") add_flow(now.fixtures, game_.level());
    if (shows_exits_) now.fixtures.exits = game_.exits();
    return now;
}

std::int64_t stage::shown_score() const {
    if (now_ >= film_.length()) return game_.score();
    const auto gained = static_cast<double>(game_.score() - before_.score());
    return before_.score() + static_cast<std::int64_t>(gained * now_ / film_.length());
}

std::int64_t stage::shown_remaining(int goal) const {
    if (poured_ && now_ >= film_.length()) return game_.remaining(goal);
    std::int64_t remaining = before_.remaining(goal);
    for (const event& each : film_.events()) {
        const auto* progress = each.as<events::goal_progress>();
        if (progress != nullptr && progress->goal == goal && each.start <= now_) remaining = progress->remaining;
    }
    return remaining;
}

} // namespace match3_program
