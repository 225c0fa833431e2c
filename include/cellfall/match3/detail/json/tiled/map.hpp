// A level from a map of the Tiled editor: a layer for each grid, and a property for each other key.
#pragma once

#include <cellfall/match3/detail/json/level_file.hpp>
#include <cellfall/match3/detail/json/tiled/layers.hpp>
#include <cellfall/match3/detail/json/tiled/properties.hpp>
#include <cellfall/match3/detail/json/tiled/tilesets.hpp>
#include <cellfall/match3/detail/level/compiled_book.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json::tiled {

/// The letter that a tile looks like once Tiled has flipped it: first about the diagonal, then across and down.
constexpr char turned(char letter, painted_tile tile) noexcept {
    const auto exchange = [&](bool flipped, char one, char other) {
        if (flipped && (letter == one || letter == other)) letter = letter == one ? other : one;
    };
    exchange(tile.transposed(), '-', '|');
    exchange(tile.transposed(), '>', 'v');
    exchange(tile.transposed(), '<', '^');
    exchange(tile.flipped_across(), '<', '>');
    exchange(tile.flipped_down(), '^', 'v');
    return letter;
}

class map_reader {
public:
    map_reader(input map, const book_files& text_of) : map_(map), text_of_(text_of), tilesets_(map, text_of) {}

    result<level> read() && {
        for (const auto stage : {&map_reader::read_header, &map_reader::read_keys, &map_reader::find_board}) {
            if (const result<> done = (this->*stage)(); !done) return done.error();
        }
        for (const layer& each : layers_) {
            if (const result<> done = take(each); !done) return done.error();
        }
        tidy(level_);
        return std::move(level_);
    }

private:
    result<> read_header() {
        if (!map_.value.contains("layers")) return error{"the map", "has no \"layers\", so it is not a Tiled map"};
        std::string orientation = "orthogonal";
        fields header(map_);
        header.may_have("orientation", orientation).may_have("infinite", infinite_);
        header.may_have("tilewidth", tile_size_.x).may_have("tileheight", tile_size_.y);
        if (!infinite_) header.has("width", size_.x).has("height", size_.y);
        result<> read = header.finish();
        if (read && orientation != "orthogonal" && orientation != "isometric")
            read = error{"orientation",
                         join("is ", quote(orientation), ": in Tiled's Map Properties, make it Orthogonal")};
        if (read && !infinite_) read = check_size("the map");
        if (read) read = tilesets_.list();
        return read ? read_layers(map_, {}, layers_) : read;
    }

    result<> read_keys() {
        std::vector<property> properties;
        if (result<> listed = read_properties(map_, properties); !listed) return listed;
        property_reader keys(map_, std::move(properties));
        describe(keys, level_);
        if (result<> read = keys.finish(); !read) return read;
        if (result<> counted = check_blocker_count("property 'blockers'"); !counted) return counted;
        grids_ = keys.grids();
        keys_ = keys.keys();
        if (!level_.rules) return {};
        if (const result<> whole = read_bases(*level_.rules, text_of_); !whole)
            return whole.error().within("property 'rules'");
        mistakes left_to_check;
        blockers_ = whole_book_of(*level_.rules, left_to_check).blockers;
        return {};
    }

    /// An infinite map's board is the smallest rectangle around the tiles of `grid`.
    result<> find_board() {
        if (std::ranges::count(layers_, true, &layer::holds_tiles) == 1 && index_of(layers_, "grid") < 0) {
            layer& only = *std::ranges::find(layers_, true, &layer::holds_tiles);
            if (index_of(keys_, only.name) < 0 && index_of(blockers_, only.name) < 0) only.name = "grid";
        }
        const int found = index_of(layers_, "grid");
        if (found < 0) return error{"the map", "has no layer named 'grid'"};
        const layer& main = entry(layers_, found);
        offset_ = main.offset;
        if (!main.holds_tiles) return error{main.place(), "must be a tile layer"};
        if (main.tiles.empty()) return error{main.place(), "has no tiles"};
        if (!infinite_) return {};
        corner_ = main.tiles[0].at;
        point opposite = corner_;
        for (const painted_tile& each : main.tiles) {
            corner_ = {std::min(corner_.x, each.at.x), std::min(corner_.y, each.at.y)};
            opposite = {std::max(opposite.x, each.at.x), std::max(opposite.y, each.at.y)};
        }
        size_ = opposite - corner_ + point{1, 1};
        return check_size(main.place());
    }

    [[nodiscard]] result<> check_size(const std::string& place) const {
        if (std::min(size_.x, size_.y) >= 1 && std::max(size_.x, size_.y) <= max_side) return {};
        return error{place,
                     join("is ", size_.x, " x ", size_.y, ", and must be from 1 x 1 to ", max_side, " x ", max_side)};
    }

    [[nodiscard]] result<> check_blocker_count(const std::string& place) const {
        constexpr int most = max_blockers - first_own_blocker;
        if (size_of(level_.blockers) <= most) return {};
        return error{place, join("is past the limit of ", most, " blockers of your own")};
    }

    /// A layer is one of the level's grids, or a blocker's, or decoration.
    result<> take(const layer& source) {
        if (const int found = index_of(grids_, source.name); found >= 0)
            return paint(source, *entry(grids_, found).rows);
        if (index_of(keys_, source.name) >= 0) {
            return error{source.place(),
                         "is not a grid: give it as a property of the map, or start the layer's name with //"};
        }
        bool is_blocker = index_of(blockers_, source.name) >= 0 || index_of(level_.blockers, source.name) >= 0;
        for (std::size_t i = 0; !is_blocker && i < source.tiles.size(); ++i) {
            char letter = 0;
            if (const result<> found = tilesets_.find_letter(source.tiles[i].global_id(), letter); !found)
                return found.error().within(source.place());
            is_blocker = letter != 0;
        }
        if (!is_blocker) return {};
        if (index_of(level_.blockers, source.name) < 0) level_.blockers.push_back({source.name});
        if (result<> counted = check_blocker_count(source.place()); !counted) return counted;
        return paint(source, entry(level_.blockers, index_of(level_.blockers, source.name)).layers);
    }

    result<> paint(const layer& source, grid& rows) {
        if (!source.holds_tiles) return error{source.place(), "must be a tile layer"};
        if (source.tiles.empty()) return {};
        if (!rows.empty()) return error{source.place(), "is the second of that name: merge the two"};
        const point shift = source.offset - offset_;
        if (2 * std::abs(shift.x) > tile_size_.x || 2 * std::abs(shift.y) > tile_size_.y)
            return error{source.place(),
                         "is drawn over other cells of 'grid' than its own: set its offset to that of 'grid'"};
        const char unpainted = &rows == &level_.grid ? '#' : '.';
        rows.assign(static_cast<std::size_t>(size_.y), std::string(static_cast<std::size_t>(size_.x), unpainted));
        for (const painted_tile& tile : source.tiles) {
            const point cell = tile.at - corner_;
            if (cell.x < 0 || cell.y < 0 || cell.x >= size_.x || cell.y >= size_.y)
                return error{source.place(tile.at), "is outside the board"};
            char letter = 0;
            if (const result<> found = tilesets_.find_letter(tile.global_id(), letter); !found)
                return found.error().within(source.place());
            if (letter == 0) {
                return error{source.place(tile.at),
                             join(tilesets_.name_of_tile(tile.global_id()),
                                  " has no letter: make one its class, or its property 'letter'")};
            }
            if (&rows == &level_.flow) letter = turned(letter == 'V' ? 'v' : letter, tile);
            if (&rows == &level_.items && (letter == '-' || letter == '|')) letter = turned(letter, tile);
            entry(entry(rows, cell.y), cell.x) = letter;
        }
        return {};
    }

    input map_;
    const book_files& text_of_;
    tilesets tilesets_;
    std::vector<layer> layers_;
    bool infinite_ = false;
    point tile_size_{}; // in pixels
    point offset_{};    // of the layer `grid`, in pixels
    point corner_{};    // the board's top left tile
    point size_{};

    level level_;
    std::vector<std::string_view> keys_;
    std::vector<grid_key> grids_;
    std::vector<blocker_traits> blockers_; // the book's
};

inline result<level> read_map(std::string_view text, const book_files& text_of) {
    const auto opened = open_text(text, "the map");
    if (!opened) return opened.error();
    if (is_xml(*opened)) return error{"the map", "is XML: in Tiled, save or export it as a JSON map (.tmj)"};
    const document file(*opened, max_depth);
    if (!file.validity()) return file.validity().error();
    return map_reader({file, file.root()}, text_of).read();
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json::tiled
