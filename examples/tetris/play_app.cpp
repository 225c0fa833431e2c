// Routes keys and ticks to the menu or the match, and offers each result to the best ones.
#include "tetris/play_app.hpp"

#include <cellfall/tetris/bot.hpp>

#include <random>
#include <utility>

namespace tetris_program {

using terminal::input;

play_app::play_app(play_setup setup, const std::optional<game_choice>& first) : setup_(std::move(setup)) {
    results_.load();
    if (first) {
        start(*first);
    } else {
        menu_.emplace(game_choice{});
    }
}

void play_app::handle(const input& pressed) {
    if (menu_) return handle_in_menu(pressed);
    const std::optional<control> what = setup_.config.keys.control_of(pressed);
    if (pressed.stroke == terminal::stroke::release) {
        held_.release(pressed, *match_);
    } else if (pressed.is(input::kind::resumed)) {
        pause();
    } else if (pressed.is(input::kind::focus_lost)) {
        held_.release_all(*match_);
    } else if (const auto move = what ? entry_of(*what).move : std::nullopt) {
        if (!view_.paused && !setup_.bot && match_->player().game().has(*move)) held_.strike(pressed, *move, *match_);
    } else if (what && pressed.stroke != terminal::stroke::repeat) {
        obey(*what);
    }
    catch_up();
}

void play_app::tick() {
    if (menu_ || (view_.paused && !match_->over())) return;
    match_->tick();
    catch_up();
}

void play_app::draw(terminal::canvas& page) const {
    if (menu_) {
        menu_->draw(page, results_);
    } else {
        tetris_program::draw(page, *match_, setup_, view_);
    }
}

const match* play_app::last_played() const {
    return earlier_ && match_->player().now().pieces == 0 ? earlier_.get() : match_.get();
}

void play_app::start(game_choice choice) {
    if (match_ && match_->player().now().pieces > 0) earlier_ = std::move(match_);
    std::uint64_t seed = setup_.seed.value_or(std::random_device()() % 1'000'000);
    if (choice.game == &classic) seed = static_cast<std::uint64_t>(static_cast<std::int32_t>(seed)); // all that it uses
    match_ = std::make_unique<match>(choice, setup_, seed);
    menu_.reset();
    held_ = {};
    judged_ = false;
    view_ = {.hex = view_.hex, .best = counts() ? results_.best(choice.kind()) : std::nullopt};
    catch_up();
}

void play_app::handle_in_menu(const input& pressed) {
    if (pressed.stroke == terminal::stroke::release) return;
    menu_->handle(pressed);
    if (pressed.stroke == terminal::stroke::repeat) return;
    if (pressed.is(input::kind::enter) || pressed.is(' ')) start(menu_->choice());
    if (pressed.is('q')) quit();
}

void play_app::obey(control what) {
    if (what == control::quit) quit();
    if (what == control::restart) start(match_->choice());
    if (what == control::bits) view_.hex = !view_.hex;
    if (what == control::pause && !std::exchange(view_.paused, false)) pause();
    if (what == control::menu) {
        results_.load();
        menu_.emplace(match_->choice());
    }
    if (const side& player = match_->player(); what == control::hint && !setup_.bot && player.now().has_piece) {
        view_.hint = view_.hint ? std::nullopt : player.game().advice(default_bot_nodes);
        hinted_piece_ = player.now().pieces;
    }
}

void play_app::pause() {
    held_.release_all(*match_);
    view_.paused = true;
}

/// Follows whatever a key or a tick has done to the match.
void play_app::catch_up() {
    const standing now = match_->player().now();
    const game_choice& choice = match_->choice();
    if (now.pieces != hinted_piece_) view_.hint.reset();
    if (match_->over() && !std::exchange(judged_, true) && counts() &&
        (choice.ranking() == ranking::by_time ? match_->won() : now.score > 0)) {
        view_.new_best = results_.offer(choice.kind(), {now.score, now.ticks, now.lines, now.pieces}, choice.ranking());
        view_.best = results_.best(choice.kind());
    }
    if (!results_.notices().empty()) {
        const std::string& notice = results_.notices().back();
        view_.notice = notice.substr(0, std::min(notice.find(':'), notice.find(" as /"))) + ": see the menu";
    }
}

/// Other kicks make other rules, and a higher level under the league's is only more points.
bool play_app::counts() const {
    const game_choice& choice = match_->choice();
    return !setup_.bot && choice.game != setup_.kicked && (choice.game != &league || choice.level == 1);
}

} // namespace tetris_program
