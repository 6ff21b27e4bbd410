// Writes a .tmx file that holds its own tileset, picture and all.
#include <stb_image_write.h>

#include <ostream>
#include <pugixml.hpp>

#include "core/base/base64.hpp"
#include "core/formats/text/settings.hpp"
#include "core/formats/tiled/tiled_map.hpp"
#include "core/formats/writer.hpp"
#include "core/picture/palette.hpp"

namespace mazescope {
namespace {

constexpr int tile_side = 16;

Color pixel_of(char symbol, int row, int col) {
  const Palette& palette = light_palette;
  const Feature tile = surface_feature(symbol);
  if (tile.kind == FeatureKind::Ice) return (row + col) % 8 == 7 ? palette.background : palette.ice;
  if (tile.kind == FeatureKind::Arrow) {
    const Cell way = offset(tile.way());
    const Cell from_middle{2 * row + 1 - tile_side, 2 * col + 1 - tile_side};
    const int ahead = from_middle.row * way.row + from_middle.col * way.col;
    const int aside = std::abs(from_middle.row * way.col + from_middle.col * way.row);
    return ahead > -6 && ahead + aside < 8 ? palette.ink : palette.floor;
  }
  const auto weight = static_cast<Weight>(weight_symbols.find(symbol));
  return weight == wall ? palette.wall : palette.ground(heaviness_of(weight));
}

std::string tileset_picture() {
  constexpr int width = tile_side * own_tiles.size();
  std::vector<Color> pixels;
  CellRange{{}, {tile_side, width}}.for_each([&](Cell at) {
    pixels.push_back(pixel_of(own_tiles[at.col / tile_side].second, at.row, at.col % tile_side));
  });
  std::string png;
  stbi_write_png_to_func(
      [](void* out, void* bytes, int size) {
        static_cast<std::string*>(out)->append(static_cast<char*>(bytes), size);
      },
      &png, width, tile_side, 4, pixels.data(), 0);
  return to_base64(png);
}

pugi::xml_node add_node(pugi::xml_node parent, const char* name,
                        std::initializer_list<std::pair<const char*, std::string>> attributes = {}) {
  pugi::xml_node node = parent.append_child(name);
  for (const auto& [key, value] : attributes) node.append_attribute(key) = value.c_str();
  return node;
}

std::string tile_ids(const Maze& maze) {
  std::array<std::string, 128> ids;
  for (std::size_t i = 0; i < own_tiles.size(); ++i) ids[own_tiles[i].second] = fmt::format("{},", i + 1);
  std::string text;
  for (int row = 0; row < maze.grid.rows(); ++row) {
    text += '\n';
    for (const char symbol : spell_own_row(maze, row)) text += ids[symbol];
  }
  text.back() = '\n';
  return text;
}

void add_objects(const Maze& maze, pugi::xml_node group) {
  int count = 0;
  const auto add = [&](const std::string& name, Cell cell) {
    const auto middle = [](int place) { return std::to_string(place * tile_side + tile_side / 2); };
    add_node(add_node(group, "object",
                      {{"id", std::to_string(++count)},
                       {"name", name},
                       {"x", middle(cell.col)},
                       {"y", middle(cell.row)}}),
             "point");
  };
  for (const Cell start : maze.starts) add("start", start);
  for (const Cell goal : maze.goals) add("goal", goal);
  for (const auto& [cell, tile] : maze.features.items())
    add(tile.kind == FeatureKind::Portal ? fmt::format("portal {}", tile.value + 1) : describe(tile), cell);
  group.parent().append_attribute("nextobjectid") = count + 1;
}

}  // namespace

void write_tiled(std::ostream& out, const Maze& maze, const WriteOptions& /*options*/) {
  require_listable_goals(maze);
  const std::string side = std::to_string(tile_side);
  const std::string rows = std::to_string(maze.grid.rows());
  const std::string cols = std::to_string(maze.grid.cols());
  const std::string count = std::to_string(own_tiles.size());
  pugi::xml_document document;
  const pugi::xml_node map = add_node(document, "map",
                                      {{"version", "1.8"},
                                       {"orientation", "orthogonal"},
                                       {"renderorder", "right-down"},
                                       {"width", cols},
                                       {"height", rows},
                                       {"tilewidth", side},
                                       {"tileheight", side},
                                       {"infinite", "0"},
                                       {"nextlayerid", "3"}});
  const pugi::xml_node properties = add_node(map, "properties");
  for (const auto& [key, value] : settings_of(maze))
    add_node(properties, "property", {{"name", key}, {"value", value}});

  const pugi::xml_node tileset = add_node(map, "tileset",
                                          {{"firstgid", "1"},
                                           {"name", "Mazescope"},
                                           {"tilewidth", side},
                                           {"tileheight", side},
                                           {"tilecount", count},
                                           {"columns", count}});
  const pugi::xml_node image = add_node(
      tileset, "image",
      {{"format", "png"}, {"width", std::to_string(tile_side * own_tiles.size())}, {"height", side}});
  add_node(image, "data", {{"encoding", "base64"}}).text() = tileset_picture().c_str();
  for (std::size_t id = 0; id < own_tiles.size(); ++id)
    add_node(tileset, "tile", {{"id", std::to_string(id)}, {"type", std::string(own_tiles[id].first)}});

  const pugi::xml_node layer =
      add_node(map, "layer", {{"id", "1"}, {"name", "Maze"}, {"width", cols}, {"height", rows}});
  add_node(layer, "data", {{"encoding", "csv"}}).text() = tile_ids(maze).c_str();
  add_objects(maze, add_node(map, "objectgroup", {{"id", "2"}, {"name", "Markers"}}));
  document.save(out, " ");
}

}  // namespace mazescope
