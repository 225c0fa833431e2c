// Fills the game screen's overlay from a match.
#include "tetris/match_view.hpp"

#include "terminal/console.hpp"
#include "terminal/text.hpp"
#include "tetris/game_screen.hpp"

#include <algorithm>

namespace tetris_program {
namespace {

using terminal::join;

std::optional<std::string> left_to_go(const game_goal& aim, const standing& now) {
    if (aim.rows > 0) return terminal::counted(std::max(aim.rows - now.lines, 0), "row");
    if (aim.garbage_rows > 0) return terminal::counted(aim.garbage_rows - now.garbage_lines, "row");
    if (aim.ticks > 0) return clock_text(aim.ticks - now.ticks);
    if (aim.level > 0) return terminal::counted(std::max(aim.level - now.level, 0), "level");
    return std::nullopt;
}

std::vector<help_line> help_for(const any_game& played, const play_setup& setup, bool unicode) {
    std::vector<help_line> help;
    for (const control_entry& each : controls()) {
        if (each.what == control::hint && !setup.bot) help.emplace_back();
        const bool players = each.move || each.what == control::hint;
        if ((players && setup.bot) || (each.move && !played.has(*each.move))) continue;
        if (std::string keys = setup.config.keys.label(each.what, unicode); !keys.empty())
            help.push_back({std::move(keys), each.help});
    }
    return help;
}

/// "P to go on", or nothing if the control has no key.
std::string invitation(const key_map& keys, control what, std::string_view purpose) {
    return keys.keys_of(what).empty() ? "" : join(keys.keys_of(what)[0], " ", purpose);
}

std::string verdict_of(const match& played) {
    if (!played.won()) return "GAME OVER";
    if (played.opponent()) return "YOU WIN";
    return played.choice().mode == game_mode::ultra ? "TIME UP" : "FINISHED";
}

std::vector<std::string> banner_for(const match& played, const key_map& keys, const match_view& view) {
    if (!played.over()) {
        if (!view.paused) return {};
        return {"", "PAUSED", invitation(keys, control::pause, "to go on"), ""};
    }
    const standing now = played.player().now();
    std::vector<std::string> banner{"", verdict_of(played)};
    banner.push_back(played.won() ? played.choice().result_text({now.score, now.ticks})
                                  : std::string(to_text(now.state)));
    if (view.new_best) banner.emplace_back("NEW BEST");
    banner.insert(banner.end(), {"", invitation(keys, control::restart, "to play again"),
                                 invitation(keys, control::menu, "for the menu"), ""});
    return banner;
}

opponent_view view_of(const side& opponent, const bot_strength& strength) {
    scene now = opponent.game().picture();
    now.ghost.reset();
    return {now, opponent.glow().flash(), join(strength.name, ", attack ", now.standing.attack)};
}

} // namespace

void draw(terminal::canvas& page, const match& played, const play_setup& setup, const match_view& view) {
    const game_choice& choice = played.choice();
    const side& player = played.player();
    const key_map& keys = setup.config.keys;
    scene now = player.game().picture();
    overlay extras{.title = join("cellfall ", choice.game->name),
                   .subtitle = join(choice.mode_name(), setup.bot ? ", by bot" : ""),
                   .help = help_for(player.game(), setup, page.shows_unicode()),
                   .banner = banner_for(played, keys, view),
                   .notice = view.notice,
                   .status = join("seed ", static_cast<std::int64_t>(player.tape().seed)),
                   .hex = view.hex,
                   .hex_key = keys.label(control::bits, page.shows_unicode())};
    if (const auto left = left_to_go(player.tape().settings.goal, now.standing))
        extras.figures.push_back({"LEFT", *left});
    if (view.best) extras.figures.push_back({"BEST", choice.result_text(*view.best)});
    if (played.opponent() && (!view.paused || played.over())) {
        extras.opponent = view_of(*played.opponent(), *choice.opponent);
        extras.status = played.over() ? "" : invitation(keys, control::pause, "for keys");
        extras.notice.clear();
    }
    if (view.hint && now.current) {
        now.hint = view.hint->location;
        if (now.hint->piece != now.current->piece) extras.notice = "hint: hold first";
    }
    draw(page, now, player.glow(), extras);
}

std::string summary_of(const match& played) {
    const standing now = played.player().now();
    if (!played.won()) return summary_of(now);
    return join(summary_of(now), played.opponent() ? "Won" : "Finished", " in ", clock_text(now.ticks), "\n");
}

} // namespace tetris_program
