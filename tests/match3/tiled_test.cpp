// Levels from the maps of the Tiled editor.
#include "json_texts.hpp"

#include <cstdint>

namespace tiled_test {
using namespace json_texts;
using cellfall::text_tools::join;

constexpr std::uint32_t across = 1U << 31;
constexpr std::uint32_t downward = 1U << 30;
constexpr std::uint32_t diagonal = 1U << 29;

cellfall::result<std::string> stored(const std::string& name) {
    return testing::read_file(testing::data_path("tiled/" + name));
}

/// Two cells wide, and one high.
std::string layer(const std::string& name, std::uint32_t left, std::uint32_t right, const std::string& more = "") {
    return join(R"({"type": "tilelayer", "name": ")", name, R"(", "width": 2, "height": 1, "data": [)", left, ", ",
                right, ']', more, '}');
}

/// The global ids 1 to 5 are `.`, `1`, `>`, `-` and a tile with no letter. Those from 11 are in another file.
std::string map_of(const std::string& layers, const std::string& properties = "") {
    return join(R"({"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal",
        "tilesets": [{"firstgid": 11, "source": "more.tsj"}, {"firstgid": 1, "name": "own", "tiles": [
            {"id": 0, "type": "."}, {"id": 1, "class": "1"}, {"id": 2, "type": ">"}, {"id": 3, "type": "-"}]}],
        "layers": [)",
                layers, R"(], "properties": [)", properties, "]}");
}

const std::string plain = layer("grid", 1, 2);

std::string property(const std::string& name, const std::string& value) {
    return join(R"({"name": ")", name, R"(", "value": )", value, '}');
}

level with_layers(const std::string& more) { return must(parse_tiled_map(map_of(plain + ", " + more))); }
level with_properties(const std::string& properties) { return must(parse_tiled_map(map_of(plain, properties))); }
std::string flaw(const std::string& map) { return message_of(parse_tiled_map(map)); }

std::string flaw_with_tileset(const std::string& text, const std::string& path = "more.tsj") {
    return message_of(parse_tiled_map(replaced(map_of(layer("grid", 11, 11)), "more.tsj", path),
                                      [&](const std::string& /*path*/) { return text; }));
}

TEST_CASE("a map that Tiled saved is the level that was drawn, whether fixed or infinite") {
    const level drawn = must(parse_level(R"({"name": "Cave", "moves": 12, "colors": 4, "rules": "palace",
        "grid":  ["#...#", "..2..", ".....", "....."],
        "jelly": [".....", ".....", ".....", "11.11"],
        "items": [".....", "-...|", ".....", "....."],
        "flow":  [".vvv.", ".....", ".....", ">...."],
        "blockers": {"box": [".....", ".....", "..1..", "....."]},
        "goals": [{"type": "jelly"}, {"type": "box"}]})"));
    CHECK(must(parse_tiled_map(*stored("cave.tmj"), stored)) == drawn);
    CHECK(must(parse_tiled_map(*stored("endless.tmj"))) == drawn);
    CHECK(refusal(*stored("cave.tmj")) == "the level: is a Tiled map. Import it to make it a level");
}

TEST_CASE("a flipped tile is the same tile, but arrows and lines turn with it") {
    CHECK(must(parse_tiled_map(map_of(layer("grid", 0xF000'0002, 0xF000'0000)))).grid == grid{"1#"});
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        cellfall::point way{1, 0}; // y grows downward
        if ((flips << 29 & diagonal) != 0) way = {way.y, way.x};
        if ((flips << 29 & across) != 0) way.x = -way.x;
        if ((flips << 29 & downward) != 0) way.y = -way.y;
        const level read = with_layers(layer("flow", 3 | flips << 29, 0) + ", " + layer("items", 4 | flips << 29, 0));
        CHECK(read.flow == grid{join("^< >v"[2 + way.x + 2 * way.y], '.')});
        CHECK(read.items == grid{way.x == 0 ? "|." : "-."});
    }
}

TEST_CASE("a layer is a grid, a blocker or decoration") {
    CHECK(with_layers(layer(" ICE", 0, 2)).ice == grid{".1"});
    CHECK(with_layers(layer("moss", 2, 0) + ", " + layer("bark", 0, 2)).blockers ==
          std::vector<blocker_grid>{{"moss", {"1."}}, {"bark", {".1"}}});
    for (const std::string& ignored : {layer("art", 5, 5), layer("ice", 0, 0), layer("// ice", 2, 11),
                                       std::string(R"({"type": "imagelayer", "name": "sky"})"),
                                       join(R"({"type": "group", "name": "// old", "layers": [)", plain, "]}")})
        CHECK(with_layers(ignored) == level{.grid = {".1"}});
    CHECK(must(parse_tiled_map(map_of(layer("Tile Layer 1", 2, 1)))).grid == grid{"1."});
}

TEST_CASE("a property is a key, in its own type or as JSON in a string") {
    CHECK(with_properties(property("Moves", "20")).moves == 20);
    CHECK(with_properties(property("moves", R"("20")")).moves == 20);
    CHECK(with_properties(property("moves", R"("")")).moves == std::nullopt);
    CHECK(with_properties(property("name", R"("[1]")")).name == "[1]");
    CHECK(with_properties(property("mode", R"("Tap")")).mode == mode::tap);
    CHECK(with_properties(property("finale", R"("")")).finale == "");
    CHECK(with_properties(property("stars", R"("[1, 2]")")).stars == std::vector<std::int64_t>{1, 2});
    CHECK(with_properties(property("extra", R"({"zone": 1.50})")).extra == R"({"zone": 1.50})");
    CHECK(with_properties(property("extra", R"("null")")).extra.empty());
    CHECK(with_properties(property("rules", R"("{\"touch_combos\": true}")")).rules == rule_book{.touch_combos = true});
    const auto book = [](const std::string& path) { return sample(path); };
    const level booked = must(parse_tiled_map(map_of(plain, property("rules", R"("book-2.json")")), book));
    CHECK(booked.specials);
    CHECK(booked.rules->base.at(0).finale == "moth");
}

TEST_CASE("what cannot be read is named, with the setting to change") {
    CHECK(flaw("<?xml?><map/>") == "the map: is XML: in Tiled, save or export it as a JSON map (.tmj)");
    CHECK(flaw(map_of(layer("grid", 1, 1, R"(, "compression": "zstd")"))) ==
          "layer 'grid': is compressed with 'zstd': in Tiled's Map Properties, set Tile Layer Format to CSV");
    const std::string xml = "': is XML: in Tiled, save it as a JSON tileset (.tsj), or embed it in the map";
    CHECK(flaw_with_tileset("", "more.tsx") == "layer 'grid', tileset 'more.tsx" + xml);
    CHECK(flaw_with_tileset("<tileset/>") == "layer 'grid', tileset 'more.tsj" + xml);
    CHECK(has(flaw_with_tileset(R"({"tiles": {"0": {}}})"), "tiles: is in the format of Tiled 1.1"));
    CHECK(has(flaw_with_tileset(R"({"tileproperties": {}})"), "tileproperties: is in the format of Tiled 1.1"));
    CHECK(flaw(replaced(map_of(plain), "orthogonal", "hexagonal")) ==
          "orientation: is 'hexagonal': in Tiled's Map Properties, make it Orthogonal");
}

TEST_CASE("a mistake in a drawing is named, with its place") {
    const std::string no_letter = "tile 4 of tileset 'own' has no letter: make one its class, or its property 'letter'";
    CHECK(flaw(map_of(layer("grid", 1, 5))) == "layer 'grid', x 1, y 0: " + no_letter);
    CHECK(flaw(map_of(plain + ", " + layer("moss", 5, 2))) == "layer 'moss', x 0, y 0: " + no_letter);
    CHECK(flaw(map_of(plain + ", " + layer("box", 5, 5), property("rules", R"("palace")"))) ==
          "layer 'box', x 0, y 0: " + no_letter);
    CHECK(flaw(map_of(layer("ice", 2, 2))) == "the map: has no layer named 'grid'");
    CHECK(flaw(map_of(layer("grid", 0, 0))) == "layer 'grid': has no tiles");
    CHECK(flaw(map_of(plain + ", " + plain)) == "layer 'grid': is the second of that name: merge the two");
    CHECK(flaw(map_of(plain + R"(, {"type": "objectgroup", "name": "ice"})")) == "layer 'ice': must be a tile layer");
    CHECK(flaw(map_of(plain + ", " + layer("walls", 2, 2))).starts_with("layer 'walls': is not a grid"));
    CHECK(flaw(map_of(plain + ", " + layer("ice", 2, 2, R"(, "offsety": -8.5)"))) == "no error");
    CHECK(flaw(map_of(plain + ", " + layer("ice", 2, 2, R"(, "offsety": -16)")))
              .starts_with("layer 'ice': is drawn over"));
    CHECK(flaw(replaced(map_of(layer("grid", 1, 0) + ", " + layer("ice", 0, 2)), "{", R"({"infinite": true, )")) ==
          "layer 'ice', x 1, y 0: is outside the board");
    CHECK(flaw_with_tileset(join(R"({"tiles": [{"id": 0, "properties": [)", property("letter", "12"), "]}]}")) ==
          "layer 'grid', tileset 'more.tsj', tile 0, property 'letter': is 12, and must be one letter or digit");
}

TEST_CASE("a mistake in a property is named") {
    const auto in_property = [](const std::string& name, const std::string& value) {
        return flaw(map_of(plain, property(name, value)));
    };
    CHECK(in_property("move", "1") == "the map's properties: the key 'move' is unknown: did you mean 'moves'?");
    CHECK(in_property("moves", R"("many")") == "property 'moves': is the text 'many', and must be a whole number");
    CHECK(in_property("stars", R"("[1,]")").starts_with("property 'stars', line 1, column 4: is not valid JSON"));
    CHECK(in_property("ice", R"("11")") == "property 'ice': is a grid: paint it in a tile layer of that name");
    CHECK(flaw(map_of(plain, property("moves", "1") + ", " + property("Moves", "2"))) ==
          "property 'moves': is given twice");
}

TEST_CASE("a damaged map is refused") {
    const auto with_data = [](const std::string& data) { return flaw(replaced(map_of(plain), "[1, 2]", data)); };
    CHECK(with_data(R"("AQAAAAIAAAA=")") == "no error");
    CHECK(with_data(R"("AQAAAAIAAA==")") == "layer 'grid', data: has 7 bytes, and each tile takes four");
    CHECK(with_data(R"("AQ*AAAIAAAA=")") == "layer 'grid', data: has '*', which is not base64");
    CHECK(with_data("[1]") == "layer 'grid', data: has 1 tiles for a size of 2 x 1");
    CHECK(with_data("[1, -1]") == "layer 'grid', data, entry 2: is -1, and must be from 0 to 4294967295");
    CHECK(with_data("null") == "layer 'grid', data: is missing");
    CHECK(with_data("[1, 11]") ==
          "layer 'grid', tileset 'more.tsj': is another file, and no way to read one was given");
    CHECK(flaw(replaced(map_of(plain), R"("firstgid": 1,)", R"("firstgid": 2,)")) ==
          "layer 'grid': the global id 1 is in no tileset");
    CHECK(flaw(replaced(map_of(plain), "11", "1")) == "tilesets, entry 2: has the firstgid 1, as another does");
    CHECK(flaw("[]") == "the map: has no \"layers\", so it is not a Tiled map");
}

TEST_CASE("a map past a limit is refused") {
    CHECK(flaw(replaced(map_of(plain), "2", "33")) == "the map: is 33 x 1, and must be from 1 x 1 to 32 x 32");
    CHECK(flaw(replaced(*stored("endless.tmj"), R"("x":-8)", R"("x":-80)", R"("name":"art")")) ==
          "layer 'grid': is 77 x 4, and must be from 1 x 1 to 32 x 32");
    std::string layers = plain;
    for (int i = 1; i <= 17; ++i) layers += ", " + layer(join("moss", i), 2, 2);
    CHECK(flaw(map_of(layers)) == "layer 'moss17': is past the limit of 16 blockers of your own");
    const std::string too_much((1 << 20) + 1, ' ');
    CHECK(flaw(too_much) == "the map: is larger than the limit of 1048576 bytes");
    CHECK(flaw_with_tileset(too_much).ends_with("past the limit of 1048576 bytes in all"));
}

} // namespace tiled_test
