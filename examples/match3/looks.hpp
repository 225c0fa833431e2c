// What each item, blocker and goal looks like. A look comes from traits and never from a name, so any book has one.
#pragma once

#include "match3/level_file.hpp"
#include "terminal/canvas.hpp"

#include <string>
#include <vector>

namespace match3_program {

using terminal::canvas;
using terminal::color;

/// Three characters on a face, above a darker lip. Where cells are compact, two characters in the face's colour.
/// A blocker over or under an item has its text on the lip, one compact character, and its face for the floor.
struct tile {
    std::string text;
    std::string compact;
    color ink = color::black;
    color face = color::plain;
    color lip = color::plain;
    std::string alarm{};   ///< Three characters in place of the lip: a timer, or that the item is armed.
    bool urgent = false;   ///< The alarm is about to go off.
    bool by_floor = false; ///< The floor's colour says all that the text would.
    std::string grain{};   ///< One character, which fills the rest of a large blocker.
};

/// The looks of one level's pieces, no two of which are alike even without colour.
class looks {
public:
    /// Both must outlive it.
    looks(const board& cells, const canvas& page);

    /// An item that lacks the colour that its kind has is one that the start has yet to choose.
    [[nodiscard]] tile of(item what) const;
    [[nodiscard]] tile of(blocker_id blocker, int layers = 1) const;
    [[nodiscard]] tile of(const token& what) const {
        return what.item ? of(*what.item) : of(what.blocker, what.layers);
    }
    [[nodiscard]] tile of(const goal& wanted) const;

    /// A special as a legend shows it: of the first colour, if it has one.
    [[nodiscard]] tile sample(item_kind kind) const;

private:
    const board& cells_;
    const canvas& page_;
    std::vector<std::string> special_letters_; // empty where the frame is enough to tell it by
    std::vector<std::string> blocker_letters_;
};

/// "red", for colour 0.
[[nodiscard]] std::string color_name(int index);

/// A tile's three characters, and then a name, cut to `width` columns in all.
void draw_named(canvas& page, point at, int width, const tile& look, std::string_view name, terminal::style style = {});

} // namespace match3_program
