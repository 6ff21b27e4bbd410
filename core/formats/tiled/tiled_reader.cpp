// Works out the walls and the markers of a Tiled map.
#include <functional>
#include <set>

#include "core/base/words.hpp"
#include "core/formats/text/settings.hpp"
#include "core/formats/text/text.hpp"
#include "core/formats/tiled/tiled_map.hpp"

namespace mazescope {
namespace {

using SymbolAt = std::function<std::string(std::size_t index)>;

void fill_sheet(const TiledMap& map, const SymbolAt& symbol_at, Sheet& sheet) {
  const CellRange all{{}, map.size};
  all.for_each([&](Cell cell) {
    sheet.add_cell(symbol_at(all.index(cell)), {cell.row + 1, cell.col + 1});
    if (cell.col + 1 == map.size.col) sheet.end_row(cell.row + 1);
  });
}

std::set<std::uint32_t> ids_in(const TiledMap& map) {
  std::set<std::uint32_t> ids;
  for (const TiledMap::TileLayer& layer : map.layers) {
    if (!layer.is_collision) ids.insert(layer.ids.begin(), layer.ids.end());
  }
  ids.erase(0);
  return ids;
}

/// False unless the tileset says which tiles are walls.
bool read_by_classes(const TiledMap& map, Sheet& sheet) {
  std::map<std::uint32_t, char> symbols;
  for (const auto& [id, name] : map.classes) {
    const auto* own = std::ranges::find(own_tiles, name, [](const auto& tile) { return tile.first; });
    if (own != own_tiles.end() && own->second != '.') symbols[id] = own->second;
  }
  if (std::ranges::none_of(symbols, [](const auto& symbol) { return symbol.second == '#'; })) return false;
  const auto symbol_at = [&](std::size_t index) {
    char top = '.';
    for (const TiledMap::TileLayer& layer : map.layers) {
      if (layer.is_collision && layer.ids[index] != 0) top = '#';
      if (const auto symbol = symbols.find(layer.ids[index]); symbol != symbols.end() && top != '#')
        top = symbol->second;
    }
    return std::string(1, top);
  };
  fill_sheet(map, symbol_at, sheet);
  if (!map.properties.contains("rule"))
    sheet.guesses.emplace_back("the walls are the tiles that the tileset marks as such", Remedy::NameWalls);
  return true;
}

/// False unless a layer's name says that it holds the walls.
bool read_by_layer_names(const TiledMap& map, Sheet& sheet) {
  std::vector<const TiledMap::TileLayer*> walls;
  std::vector<std::string> names;
  for (const TiledMap::TileLayer& layer : map.layers) {
    // A layer that covers everything has its floor in it too.
    if (!layer.is_collision && (!names_walls(layer.name) || std::ranges::count(layer.ids, 0U) == 0)) continue;
    walls.push_back(&layer);
    names.push_back(excerpt(layer.name));
  }
  if (walls.empty()) return false;
  const auto symbol_at = [&](std::size_t index) {
    return std::ranges::any_of(walls, [&](const auto* layer) { return layer->ids[index] != 0; }) ? "#" : ".";
  };
  fill_sheet(map, symbol_at, sheet);
  sheet.guesses.emplace_back(fmt::format("the walls are those of {}", listed(names)), Remedy::NameWalls);
  return true;
}

/// What the user has said of a tile or a layer, by its bare name or as the preview lists it.
std::optional<Meaning> told_of(const ReadOptions& options, const std::string& kind, const std::string& name) {
  // ReadOptions::assign() also takes "12" for the two symbols 1 and 2.
  const auto is_a_part = [&](const auto& told) {
    return name.size() == 1 && told.first.size() > 1 && told.first.find(name) != std::string::npos &&
           std::ranges::all_of(told.first,
                               [&](char c) { return options.meanings.contains(std::string(1, c)); });
  };
  auto found = options.meanings.find(kind + " " + name);
  if (found == options.meanings.end() && std::ranges::none_of(options.meanings, is_a_part))
    found = options.meanings.find(name);
  return found == options.meanings.end() ? std::nullopt : std::optional(found->second);
}

/// Each cell's symbol is its tile or, among several layers, the highest that has one there.
void read_as_told(const TiledMap& map, const ReadOptions& options, Sheet& sheet) {
  constexpr std::size_t most_symbols = 100;
  const std::set<std::uint32_t> ids = ids_in(map);
  const bool lists_tiles = map.layers.size() == 1 && ids.size() <= most_symbols;
  std::map<std::uint32_t, std::optional<Meaning>> of_tile{{0, told_of(options, "tile", "0")}};
  for (const std::uint32_t id : ids) of_tile[id] = told_of(options, "tile", std::to_string(id));
  std::vector<std::optional<Meaning>> of_layer;
  of_layer.reserve(map.layers.size());
  for (const TiledMap::TileLayer& layer : map.layers) {
    of_layer.push_back(told_of(options, "layer", layer.name));
    if (layer.is_collision && !of_layer.back()) of_layer.back() = Meaning::Wall;
  }

  std::map<std::string, std::optional<Meaning>> meanings;
  const auto symbol_at = [&](std::size_t index) {
    std::pair<std::string, std::optional<Meaning>> top{"tile 0", of_tile[0]};
    for (std::size_t i = 0, seen = 0; i < map.layers.size(); ++i) {
      const std::uint32_t id = map.layers[i].ids[index];
      if (id == 0 || (seen++ > 0 && top.second == Meaning::Wall)) continue;
      top = !map.layers[i].is_collision && (lists_tiles || of_tile[id])
                ? std::pair(fmt::format("tile {}", id), of_tile[id] ? of_tile[id] : of_layer[i])
                : std::pair("layer " + map.layers[i].name, of_layer[i]);
    }
    return meanings.insert(top).first->first;
  };
  fill_sheet(map, symbol_at, sheet);
  sheet.has_own_alphabet = true;
  const auto is_told = [&](Meaning meaning) {
    return std::ranges::any_of(meanings, [&](const auto& told) { return told.second == meaning; });
  };
  const Meaning rest = is_told(Meaning::Wall)    ? Meaning::Floor
                       : is_told(Meaning::Floor) ? Meaning::Wall
                                                 : Meaning::Unknown;
  for (Symbol& symbol : sheet.symbols) {
    if (!symbol.text.empty()) symbol.meaning = meanings[symbol.text].value_or(rest);
  }
  if (rest != Meaning::Unknown) return;

  std::vector<std::string> names;
  names.reserve(map.layers.size());
  for (const TiledMap::TileLayer& layer : map.layers) names.push_back(excerpt(layer.name));
  std::vector<std::string> numbers;
  for (const auto& [id, meaning] : of_tile) {
    if (numbers.size() < 24 && (id > 0 || meanings.contains("tile 0")))
      numbers.push_back(id == 0 ? "0 (none)" : std::to_string(id));
  }
  if (ids.size() > numbers.size()) numbers.emplace_back("more");
  sheet.ask(Question::Kind::Walls,
            "which layer or tiles are the walls? It has the layer{} {}, and the tiles {}.",
            names.size() > 1 ? "s" : "", listed(names), listed(numbers));
}

}  // namespace

std::optional<Sheet> read_tiled(const Text& text, const ReadOptions& options) {
  std::optional<TiledMap> map = parse_tiled(text.all());
  if (!map) return std::nullopt;
  if (map->layers.empty()) throw Error("this Tiled map has no layer of tiles");
  add_collision_layers(*map);
  Sheet sheet("Tiled map");
  if (options.meanings.empty() && (read_by_classes(*map, sheet) || read_by_layer_names(*map, sheet))) {
    define_own_symbols(sheet, true);
  } else {
    read_as_told(*map, options, sheet);
  }
  read_objects(*map, sheet);
  // A game's own properties may have any names, so ours count only together.
  sheet.lists_all_markers = map->properties.contains("rule") && map->properties.contains("count");
  for (const auto& [key, value] : sheet.lists_all_markers ? map->properties : TiledMap::Properties())
    read_setting(key, value, "a property", sheet);
  return sheet;
}

}  // namespace mazescope
