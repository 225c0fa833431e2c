// A Tiled map's tilesets: from a tile's global id to its letter.
#pragma once

#include <cellfall/match3/detail/json/codec.hpp>
#include <cellfall/match3/detail/json/tiled/fields.hpp>

#include <cstddef>
#include <iterator>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json::tiled {

/// One that could stand in a grid.
constexpr bool is_letter(std::string_view text) noexcept { return text.size() == 1 && text[0] > ' ' && text[0] <= '~'; }

/// A tile's property `letter`, or else its class, or else 0. Tiled 1.9 saves that as `class`, and all others as `type`.
inline result<> read_letter(input tile, char& letter) {
    std::string its_class;
    std::vector<property> properties;
    result<> read = fields(tile).may_have("type", its_class).may_have("class", its_class).finish();
    if (read) read = read_properties(tile, properties);
    if (!read) return read;
    letter = is_letter(trim(its_class)) ? trim(its_class)[0] : '\0';
    const int found = index_of(properties, "letter");
    if (found < 0) return {};
    const node& value = *entry(properties, found).value;
    const std::string text = value.is_string() ? value.get<std::string>() : tile.file.text_of(value);
    if (trim(text).empty()) return {};
    if (!is_letter(trim(text))) return tile.at(value).is_not("one letter or digit").within("property 'letter'");
    letter = trim(text)[0];
    return {};
}

/// A tileset is read when one of its tiles is first asked for, so one that the level does not use may be anything.
class tilesets {
public:
    tilesets(input map, const book_files& text_of) : map_(map), text_of_(text_of) {}

    result<> list() {
        std::span<const node> entries;
        if (result<> listed = fields(map_).has("tilesets", entries).finish(); !listed) return listed;
        for (const node& each : entries) {
            const std::string place = join("tilesets, entry ", by_first_id_.size() + 1);
            tileset found{.embedded = &each};
            int first = 0;
            fields entry(map_.at(each));
            result<> read =
                entry.has("firstgid", first).may_have("name", found.name).may_have("source", found.path).finish();
            if (read) read = check_range("firstgid", first, 1, 0x0FFF'FFFF);
            if (!read) return read.error().within(place);
            if (!by_first_id_.emplace(first, std::move(found)).second)
                return error{place, join("has the firstgid ", first, ", as another does")};
        }
        return {};
    }

    /// It is 0 for a tile that has none.
    result<> find_letter(int global_id, char& letter) {
        const auto after = by_first_id_.upper_bound(global_id);
        if (after == by_first_id_.begin()) return error{"", join("the global id ", global_id, " is in no tileset")};
        auto& [first, owner] = *std::prev(after);
        if (!std::exchange(owner.loaded, true)) {
            const result<> read = owner.path.empty() ? read_letters(map_.at(*owner.embedded), owner) : load(owner);
            if (!read) return read.error().within(owner.place());
        }
        const auto found = owner.letters.find(global_id - first);
        letter = found == owner.letters.end() ? '\0' : found->second;
        return {};
    }

    /// As Tiled numbers a tile that `find_letter` has found.
    [[nodiscard]] std::string name_of_tile(int global_id) const {
        const auto& [first, owner] = *std::prev(by_first_id_.upper_bound(global_id));
        return join("tile ", global_id - first, " of ", owner.place());
    }

private:
    struct tileset {
        const node* embedded;
        std::string name{};
        std::string path{};
        bool loaded = false;
        std::map<int, char> letters{};

        [[nodiscard]] std::string place() const { return "tileset " + quote(path.empty() ? name : path); }
    };

    static result<> read_letters(input in, tileset& target) {
        std::span<const node> tiles;
        unread old_properties;
        if (result<> read = fields(in).may_have("tiles", tiles).may_have("tileproperties", old_properties).finish();
            !read)
            return read;
        if (old_properties.value != nullptr) return error{"tileproperties", std::string(too_old)};
        for (int i = 0; const node& tile : tiles) {
            int id = 0;
            ++i;
            if (const result<> numbered = fields(in.at(tile)).has("id", id).finish(); !numbered)
                return numbered.error().within(join("tiles, entry ", i));
            if (const result<> read = read_letter(in.at(tile), target.letters[id]); !read)
                return read.error().within(join("tile ", id));
        }
        return {};
    }

    result<> load(tileset& target) {
        const error xml{"", "is XML: in Tiled, save it as a JSON tileset (.tsj), or embed it in the map"};
        if (target.path.ends_with(".tsx")) return xml;
        if (!text_of_) return error{"", "is another file, and no way to read one was given"};
        const result<std::string> text = text_of_(target.path);
        if (!text) return text.error();
        bytes_ += text->size();
        if (bytes_ > max_text_bytes)
            return error{"", join("takes the tilesets' files past the limit of ", max_text_bytes, " bytes in all")};
        const result<std::string_view> opened = open_text(*text, "");
        if (!opened) return opened.error();
        if (is_xml(*opened)) return xml;
        const document file(*opened, max_depth);
        return file.validity() ? read_letters({file, file.root()}, target) : file.validity();
    }

    input map_;
    const book_files& text_of_;
    std::map<int, tileset> by_first_id_;
    std::size_t bytes_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json::tiled
