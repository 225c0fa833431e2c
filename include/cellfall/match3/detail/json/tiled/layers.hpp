// A Tiled map's tile layers, out of their groups, chunks and encodings.
#pragma once

#include <cellfall/match3/detail/json/tiled/fields.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json::tiled {

/// The furthest that a chunk, in tiles, or a layer's offset, in pixels, may be from the map's origin.
inline constexpr int max_distance = 1'000'000;

/// Places are Tiled's: y grows downward.
struct painted_tile {
    point at;
    std::uint32_t bits; ///< A global id, under four flags.

    [[nodiscard]] constexpr int global_id() const noexcept { return static_cast<int>(bits & 0x0FFF'FFFFU); }
    [[nodiscard]] constexpr bool flipped_across() const noexcept { return (bits >> 31 & 1) != 0; }
    [[nodiscard]] constexpr bool flipped_down() const noexcept { return (bits >> 30 & 1) != 0; }
    [[nodiscard]] constexpr bool transposed() const noexcept { return (bits >> 29 & 1) != 0; }
};

struct layer {
    std::string name{};
    bool holds_tiles = false; ///< Otherwise it holds objects or an image.
    point offset{};           ///< In whole pixels, with those of its groups.
    std::vector<painted_tile> tiles{};

    [[nodiscard]] std::string place() const { return "layer " + quote(name); }
    [[nodiscard]] std::string place(point at) const { return join(place(), ", x ", at.x, ", y ", at.y); }
};

/// Each number is four bytes, the lowest first.
inline result<> decode_base64(std::string_view text, std::vector<std::int64_t>& numbers) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::size_t pending = 0;
    int pending_bits = 0;
    int bytes = 0;
    for (const char c : text.substr(0, text.find_last_not_of("= \t\r\n") + 1)) {
        if (blanks.find(c) != std::string_view::npos) continue;
        const std::size_t digit = digits.find(c);
        if (digit == std::string_view::npos) return error{"", join("has ", quote(c), ", which is not base64")};
        pending = pending << 6 | digit;
        pending_bits += 6;
        if (pending_bits < 8) continue;
        pending_bits -= 8;
        if (bytes % 4 == 0) numbers.push_back(0);
        numbers.back() |= static_cast<std::int64_t>(pending >> pending_bits & 0xFF) << 8 * (bytes++ % 4);
    }
    if (bytes % 4 != 0) return error{"", join("has ", bytes, " bytes, and each tile takes four")};
    return {};
}

/// The tiles of a chunk, or of a whole layer of a map of fixed size.
inline result<> read_block(input in, std::vector<painted_tile>& tiles) {
    point corner{};
    point size{};
    unread data;
    fields block(in);
    block.may_have("x", corner.x).may_have("y", corner.y).has("width", size.x).has("height", size.y).has("data", data);
    for (const result<>& outcome :
         {block.finish(), check_range("x", corner.x, -max_distance, max_distance),
          check_range("y", corner.y, -max_distance, max_distance), check_range("width", size.x, 1, max_distance)}) {
        if (!outcome) return outcome;
    }
    std::vector<std::int64_t> numbers;
    const result<> decoded = data.value->is_string()
                                 ? decode_base64(data.value->get_ref<const std::string&>(), numbers)
                                 : form<std::vector<std::int64_t>>::read(in.at(*data.value), numbers);
    if (!decoded) return decoded.error().within("data");
    if (std::ssize(numbers) != std::int64_t{size.x} * size.y)
        return error{"data", join("has ", numbers.size(), " tiles for a size of ", size.x, " x ", size.y)};
    for (int i = 0; i < size_of(numbers); ++i) {
        if (const result<> fits = check_range("", entry(numbers, i), 0, 0xFFFF'FFFF); !fits)
            return fits.error().within(join("data, entry ", i + 1));
        const painted_tile tile{corner + point{i % size.x, i / size.x}, static_cast<std::uint32_t>(entry(numbers, i))};
        if (tile.global_id() != 0) tiles.push_back(tile);
    }
    return {};
}

inline result<> read_tiles(input in, std::vector<painted_tile>& tiles) {
    std::string compression;
    std::span<const node> chunks;
    if (result<> read = fields(in).may_have("compression", compression).may_have("chunks", chunks).finish(); !read)
        return read;
    if (!compression.empty()) {
        return error{"", join("is compressed with ", quote(compression),
                              ": in Tiled's Map Properties, set Tile Layer Format to CSV")};
    }
    if (!in.value.contains("chunks")) return read_block(in, tiles);
    for (int i = 0; const node& chunk : chunks) {
        ++i;
        if (const result<> read = read_block(in.at(chunk), tiles); !read) return read.error().within(join("chunk ", i));
    }
    return {};
}

/// Adds a layer's own offset along one axis, less any fraction of a pixel.
inline result<> add_offset(input in, const char* key, int& pixels) {
    const auto found = in.value.find(key);
    if (found == in.value.end()) return {};
    const std::string spelling = found->is_structured() ? "" : spelling_of(*found);
    const bool tiny = found->is_binary() && spelling.find("e-") != std::string::npos;
    const std::optional<int> whole = tiny ? 0 : parse_number<int>(spelling.substr(0, spelling.find('.')));
    if (!whole || *whole < -max_distance || *whole > max_distance)
        return in.at(*found).is_not(join("a number of pixels, up to ", max_distance)).within(key);
    pixels += *whole;
    return {};
}

/// Those of a map or a group, from the bottom up.
inline result<> read_layers(input owner, point offset, std::vector<layer>& all) {
    std::span<const node> entries;
    if (result<> listed = fields(owner).has("layers", entries).finish(); !listed) return listed;
    for (int i = 0; const node& each : entries) {
        const input in = owner.at(each);
        layer found{.offset = offset};
        std::string type;
        ++i;
        if (const result<> named = fields(in).has("name", found.name).has("type", type).finish(); !named)
            return named.error().within(join("layers, entry ", i));
        if (is_ignored(found.name)) continue;
        found.name = std::string(trim(found.name));
        found.holds_tiles = type == "tilelayer";
        result<> read = add_offset(in, "offsetx", found.offset.x);
        if (read) read = add_offset(in, "offsety", found.offset.y);
        if (read && type == "group") read = read_layers(in, found.offset, all);
        if (read && found.holds_tiles) read = read_tiles(in, found.tiles);
        if (!read) return read.error().within(found.place());
        if (type != "group") all.push_back(std::move(found));
    }
    return {};
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json::tiled
