// Carries out the actions of the stored Match-3 games, and says what came of each.
#pragma once

#include "match3_text.hpp"

#include <cellfall/match3/json.hpp>

#include <string>
#include <vector>

namespace pinned {

inline point point_from(const std::string& text) {
    return {std::stoi(text), std::stoi(text.substr(text.find(',') + 1))};
}

/// `x,y=3` is a plain item, `x,y=_` no item, and `x,y=ice:2` so many layers.
inline void change(board& cells, const std::string& how) {
    cell& here = cells[point_from(how)];
    const std::vector<std::string> what = pieces_of(how.substr(how.find('=') + 1), ':');
    if (what.size() == 2) {
        here.set_layers(*cells.find_blocker(what[0]), std::stoi(what[1]));
    } else if (what[0] == "_") {
        here.item.reset();
    } else {
        here.item = item{.color = std::stoi(what[0])};
    }
}

inline std::string spelt(const result<>& done) { return done ? "ok" : "refused"; }
inline std::string spelt(const result<outcome>& done) {
    return done ? std::to_string(done->waves) + '+' + std::to_string(done->points) : "refused";
}

/// Gives what the call returned. README.md lists the actions.
inline std::string act(game& current, const std::string& action, recorder* camera) {
    const std::vector<std::string> word = pieces_of(action, ' ');
    if (word[0] == "look") return "ok";
    if (word[0] == "pour") {
        current.pour(camera);
        return "ok";
    }
    if (word[0] == "add") {
        current.add_moves(std::stoi(word[1]), camera);
        return "ok";
    }
    if (word[0] == "step") return current.step(camera) ? "more" : "done";
    if (word[0] == "shuffle") return spelt(current.shuffle(camera));
    if (word[0] == "fill") return spelt(current.set_fill(word[1], camera));
    if (word[0] == "begin") return spelt(current.begin_turn(parse_moves(word[1])->at(0), camera));
    if (word[0] == "script") return spelt(play(current, *parse_moves(action.substr(7)), camera));
    if (word[0] == "blast") {
        const point size = point_from(word[2]);
        return spelt(current.blast(cell_set::rectangle(point_from(word[1]), size.x, size.y), camera));
    }
    if (word[0] != "edit") return spelt(current.play(parse_moves(word[0])->at(0), camera));
    board changed = current.board();
    for (std::size_t i = 1; i < word.size(); ++i) change(changed, word[i]);
    return spelt(current.edit(changed, camera));
}

/// All that can be seen of a game after an action, and what the action's recorder saw.
struct sight {
    std::string counts, cells, moves, previews, happenings, saved;

    sight(const std::string& returned, const game& current, const timeline& film)
        : cells(spelt(current.board())), happenings(spelt(film)), saved(known_json(to_json(current))) {
        counts = words(returned, current.score(), state_names[static_cast<std::size_t>(current.state())][0]);
        cells += words("made", current.moves_made(), "left", current.moves_left().value_or(-1), "in_turn",
                       current.in_turn(), "fill", current.fill(), "colors", current.colors(), "remaining");
        for (int i = 0; i < std::ssize(current.level().goals); ++i) cells += ' ' + std::to_string(current.remaining(i));
        cells += '\n';
        const std::vector<match3::move> legal = current.legal_moves();
        moves = to_text(legal) + '\n';
        for (const match3::move each : legal) {
            const move_preview seen = *current.preview(each);
            previews += words(to_text(each), seen.points, spelt(seen.cleared)) + '\n';
        }
    }

    /// As it is stored.
    [[nodiscard]] std::string line() const {
        return words(counts, digest(cells), digest(moves), digest(previews), digest(happenings), digest(saved));
    }
};

} // namespace pinned
