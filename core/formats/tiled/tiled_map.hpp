// What matters here of a map from the Tiled editor, whether it was XML or JSON.
#pragma once

#include <map>

#include "core/base/point.hpp"
#include "core/formats/sheet.hpp"

namespace mazescope {

struct TiledMap {
  using Properties = std::map<std::string, std::string>;

  struct TileLayer {
    std::string name;
    std::vector<std::uint32_t> ids;  ///< In reading order. 0 is no tile.
    Point offset;
    bool is_collision = false;  ///< Made from the shapes of an object layer. Each of its tiles is a wall.
  };
  /// Lengths are in pixels.
  struct Object {
    std::string layer;
    std::string name;
    std::string kind;  ///< Its class.
    Point place;       ///< With the offsets of its layer and groups.
    Point size;
    double degrees = 0;  ///< Clockwise about `place`.
    std::uint32_t tile = 0;
    bool is_ellipse = false;
    bool is_polyline = false;
    std::vector<Point> polygon;
    std::string template_file;
  };

  Cell size;
  int tile_width = 0;
  int tile_height = 0;
  Properties properties;
  std::map<std::uint32_t, std::string> classes;     ///< By id. A "solid" tile is a "wall".
  std::map<std::uint32_t, std::string> alignments;  ///< Each tileset's `objectalignment`, by its first id.
  std::vector<TileLayer> layers;
  std::vector<Object> objects;
};

/// In tiled_files.cpp. Nothing if the text is no Tiled map. Throws an Error for a kind that is not read.
std::optional<TiledMap> parse_tiled(std::string_view text);

// In tiled_objects.cpp.
/// Whether a layer's or an object's name speaks of walls, collision, obstacles, blocks or solids.
bool names_walls(std::string_view name);
/// Adds a collision layer for each object layer whose shapes are walls. A cell is covered if its centre is.
void add_collision_layers(TiledMap& map);
/// Reads the objects that are markers, keys, doors, portals or fire.
void read_objects(const TiledMap& map, Sheet& sheet);

/// The classes of the tiles in our own tileset, and their symbols in a .maze file.
inline constexpr auto own_tiles = std::to_array<std::pair<std::string_view, char>>({
    {"wall", '#'},
    {"floor", '.'},
    {"cost-2", '2'},
    {"cost-3", '3'},
    {"cost-4", '4'},
    {"cost-5", '5'},
    {"cost-6", '6'},
    {"cost-7", '7'},
    {"cost-8", '8'},
    {"cost-9", '9'},
    {"ice", '~'},
    {"arrow-up", '^'},
    {"arrow-right", '>'},
    {"arrow-down", 'v'},
    {"arrow-left", '<'},
});

}  // namespace mazescope
