// Parses .tmx and .tmj.
#include <zlib.h>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "core/base/base64.hpp"
#include "core/base/words.hpp"
#include "core/formats/tiled/tiled_map.hpp"

namespace mazescope {
namespace {

constexpr std::uint32_t id_bits = 0x0FFFFFFF;  // The rest say how the tile is flipped.
constexpr int deepest_group = 32;

void begin_map(TiledMap& map, std::string_view orientation, bool is_infinite, std::int64_t rows,
               std::int64_t cols) {
  if (orientation != "orthogonal")
    throw Error("this Tiled map is {}; only orthogonal ones are read", excerpt(orientation));
  if (is_infinite)
    throw Error("this Tiled map is infinite; untick Infinite in its properties, and save it again");
  require_legal_size(rows, cols);
  map.size = {static_cast<int>(rows), static_cast<int>(cols)};
}

std::size_t area_of(const TiledMap& map) { return static_cast<std::size_t>(map.size.row) * map.size.col; }

std::vector<std::uint32_t> decode_base64(std::string_view text, std::string_view compression,
                                         std::size_t count) {
  if (!compression.empty() && compression != "zlib" && compression != "gzip")
    throw Error("this Tiled map is compressed with {}; choose CSV, zlib or gzip as its tile layer format",
                excerpt(compression));
  std::string bytes = from_base64(text);
  // zlib cannot shrink anything a thousand and more times.
  std::vector<std::uint32_t> ids(compression.empty() ? bytes.size() / 4
                                                     : std::min(count + 1, 260 * bytes.size()));
  if (compression.empty()) {
    std::copy_n(bytes.data(), 4 * ids.size(), reinterpret_cast<char*>(ids.data()));
    return ids;
  }
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                  .avail_in = static_cast<uInt>(bytes.size()),
                  .next_out = reinterpret_cast<Bytef*>(ids.data()),
                  .avail_out = static_cast<uInt>(4 * ids.size())};
  inflateInit2(&stream, MAX_WBITS + 32);  // Either header.
  const int status = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  ids.resize(status == Z_STREAM_END ? stream.total_out / 4 : 0);
  return ids;
}

void add_layer(TiledMap& map, const std::string& name, Point offset, std::vector<std::uint32_t> ids) {
  if (ids.size() != area_of(map))
    throw Error("the layer {} has {}, but the map has {}", excerpt(name), counted(ids.size(), "tile"),
                grouped(area_of(map)));
  if ((map.layers.size() + 1) * ids.size() > largest_file / 4)
    throw Error("its layers are past the limit of 1 GiB");
  for (std::uint32_t& id : ids) id &= id_bits;
  map.layers.push_back({name, std::move(ids), offset});
}

void add_class(TiledMap& map, std::uint32_t id, const std::string& name,
               const TiledMap::Properties& properties) {
  if (!name.empty()) map.classes[id] = lowercase(name);
  for (const auto& [key, value] : properties) {
    const std::string word = lowercase(key);
    if (value == "true" &&
        (word == "wall" || word == "solid" || word == "blocked" || word.starts_with("colli")))
      map.classes[id] = "wall";
  }
}

TiledMap::Properties properties_of(pugi::xml_node node) {
  TiledMap::Properties found;
  for (const pugi::xml_node property : node.child("properties"))
    found[property.attribute("name").value()] = property.attribute("value").value();
  return found;
}

std::string class_of(pugi::xml_node node) {
  return node.attribute("class").as_string(node.attribute("type").value());
}

TiledMap::Object object_of(pugi::xml_node node, const char* layer, Point offset) {
  const auto number = [&](const char* name) { return node.attribute(name).as_double(); };
  TiledMap::Object object{layer,
                          node.attribute("name").value(),
                          class_of(node),
                          offset + Point{number("x"), number("y")},
                          {number("width"), number("height")},
                          number("rotation"),
                          node.attribute("gid").as_uint() & id_bits,
                          !node.child("ellipse").empty(),
                          !node.child("polyline").empty(),
                          {},
                          node.attribute("template").value()};
  for (const std::string_view corner : split_words(node.child("polygon").attribute("points").value())) {
    const std::vector<std::string_view> parts = split(corner, ',');
    object.polygon.push_back({parse_real(parts.front()).value_or(0), parse_real(parts.back()).value_or(0)});
  }
  return object;
}

void read_layers(pugi::xml_node parent, Point outer, TiledMap& map, int depth) {
  for (const pugi::xml_node node : parent) {
    const std::string_view kind = node.name();
    const Point offset{outer.x + node.attribute("offsetx").as_double(),
                       outer.y + node.attribute("offsety").as_double()};
    if (kind == "group" && depth < deepest_group) read_layers(node, offset, map, depth + 1);
    for (const pugi::xml_node object : (kind == "objectgroup" ? node : pugi::xml_node()).children("object"))
      map.objects.push_back(object_of(object, node.attribute("name").value(), offset));
    if (kind != "layer") continue;
    const pugi::xml_node data = node.child("data");
    const std::string_view encoding = data.attribute("encoding").value();
    if (encoding != "csv" && encoding != "base64")
      throw Error(
          "this Tiled map keeps each tile as an XML element; choose CSV or Base64 as its tile layer format");
    std::vector<std::uint32_t> ids;
    if (encoding == "base64")
      ids = decode_base64(data.child_value(), data.attribute("compression").value(), area_of(map));
    for (const std::string_view word :
         encoding == "csv" ? split(trim(data.child_value()), ',') : std::vector<std::string_view>()) {
      const auto id = parse_integer(trim(word));
      if (!id)
        throw Error("the layer {} has {} where a tile's number should be",
                    excerpt(node.attribute("name").value()), excerpt(trim(word)));
      ids.push_back(static_cast<std::uint32_t>(*id));
    }
    add_layer(map, node.attribute("name").value(), offset, std::move(ids));
  }
}

TiledMap parse_tmx(std::string_view text) {
  pugi::xml_document document;
  if (const auto parsed =
          document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
      !parsed)
    throw Error("line {}: this Tiled map is broken: {}",
                std::ranges::count(text.substr(0, parsed.offset), '\n') + 1, lowercase(parsed.description()));
  const pugi::xml_node root = document.child("map");
  TiledMap map{.tile_width = root.attribute("tilewidth").as_int(),
               .tile_height = root.attribute("tileheight").as_int(),
               .properties = properties_of(root)};
  begin_map(map, root.attribute("orientation").value(), root.attribute("infinite").as_bool(),
            root.attribute("height").as_llong(), root.attribute("width").as_llong());
  for (const pugi::xml_node tileset : root.children("tileset")) {
    map.alignments[tileset.attribute("firstgid").as_uint()] = tileset.attribute("objectalignment").value();
    for (const pugi::xml_node tile : tileset.children("tile"))
      add_class(map, tileset.attribute("firstgid").as_uint() + tile.attribute("id").as_uint(), class_of(tile),
                properties_of(tile));
  }
  read_layers(root, {}, map, 0);
  return map;
}

using TiledJson = nlohmann::json;

const TiledJson& list_in(const TiledJson& node, const char* key) {
  static const TiledJson none = TiledJson::array();
  return node.contains(key) && node[key].is_array() ? node[key] : none;
}

TiledMap::Properties properties_of(const TiledJson& node) {
  TiledMap::Properties found;
  for (const TiledJson& property : list_in(node, "properties")) {
    const TiledJson& value = property.at("value");
    if (value.is_primitive())
      found[property.at("name")] = value.is_string() ? value.get<std::string>() : value.dump();
  }
  return found;
}

std::string class_of(const TiledJson& node) { return node.value("class", node.value("type", "")); }

TiledMap::Object object_of(const TiledJson& node, const std::string& layer, Point offset) {
  const auto number = [&](const char* name) { return node.value(name, 0.0); };
  TiledMap::Object object{layer,
                          node.value("name", ""),
                          class_of(node),
                          offset + Point{number("x"), number("y")},
                          {number("width"), number("height")},
                          number("rotation"),
                          node.value("gid", 0U) & id_bits,
                          node.value("ellipse", false),
                          node.contains("polyline"),
                          {},
                          node.value("template", "")};
  for (const TiledJson& corner : list_in(node, "polygon"))
    object.polygon.push_back({corner.at("x"), corner.at("y")});
  return object;
}

void read_layers(const TiledJson& parent, Point outer, TiledMap& map, int depth) {
  for (const TiledJson& node : list_in(parent, "layers")) {
    const Point offset{outer.x + node.value("offsetx", 0.0), outer.y + node.value("offsety", 0.0)};
    if (depth < deepest_group) read_layers(node, offset, map, depth + 1);
    for (const TiledJson& object : list_in(node, "objects"))
      map.objects.push_back(object_of(object, node.value("name", ""), offset));
    if (node.value("type", "") != "tilelayer") continue;
    const TiledJson& data = node.at("data");
    add_layer(map, node.value("name", ""), offset,
              data.is_string()
                  ? decode_base64(data.get<std::string>(), node.value("compression", ""), area_of(map))
                  : data.get<std::vector<std::uint32_t>>());
  }
}

TiledMap parse_tmj(std::string_view text) {
  try {
    const TiledJson root = TiledJson::parse(text);
    TiledMap map{.tile_width = root.value("tilewidth", 0),
                 .tile_height = root.value("tileheight", 0),
                 .properties = properties_of(root)};
    begin_map(map, root.value("orientation", "orthogonal"), root.value("infinite", false), root.at("height"),
              root.at("width"));
    for (const TiledJson& tileset : list_in(root, "tilesets")) {
      map.alignments[tileset.value("firstgid", 1U)] = tileset.value("objectalignment", "");
      for (const TiledJson& tile : list_in(tileset, "tiles"))
        add_class(map, tileset.value("firstgid", 1U) + tile.value("id", 0U), class_of(tile),
                  properties_of(tile));
    }
    read_layers(root, {}, map, 0);
    return map;
  } catch (const TiledJson::exception& error) {
    const std::string_view cause = error.what();
    throw Error("this Tiled map is broken: {}", cause.substr(cause.find(' ') + 1, 200));
  }
}

}  // namespace

std::optional<TiledMap> parse_tiled(std::string_view text) {
  text = trim(text);
  const auto has = [&](std::string_view sign, std::size_t within) {
    return text.substr(0, within).find(sign) != std::string_view::npos;
  };
  if (text.starts_with('<') && has("<map ", 1024)) return parse_tmx(text);
  if (text.starts_with('{') && has("\"tilelayer\"", text.size())) return parse_tmj(text);
  if (text.starts_with('<') && has("<tileset ", 1024))
    throw Error("this is a Tiled tileset; open the map that uses it");
  return std::nullopt;
}

}  // namespace mazescope
