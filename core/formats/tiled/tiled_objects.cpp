// Places the objects of a Tiled map on its cells: shapes as walls, and named objects as markers and tiles.
#include <cmath>
#include <numbers>

#include "core/base/words.hpp"
#include "core/formats/text/settings.hpp"
#include "core/formats/text/text.hpp"
#include "core/formats/tiled/tiled_map.hpp"

namespace mazescope {
namespace {

/// Where the object's top left corner is, from its place. A tile stands on its bottom left corner by default.
Point top_left_of(const TiledMap::Object& object, const TiledMap& map) {
  if (object.tile == 0) return {};
  const auto after = map.alignments.upper_bound(object.tile);
  std::string alignment = after == map.alignments.begin() ? "" : std::prev(after)->second;
  if (alignment.empty() || alignment == "unspecified") alignment = "bottomleft";
  const double across = alignment.ends_with("left") ? 0 : alignment.ends_with("right") ? 1 : 0.5;
  const double down = alignment.starts_with("top") ? 0 : alignment.starts_with("bottom") ? 1 : 0.5;
  return {-across * object.size.x, -down * object.size.y};
}

/// A point of the object, measured from its top left corner, in cells of the map.
Point in_cells(Point point, const TiledMap::Object& object, const TiledMap& map) {
  const auto walls = std::ranges::find_if(map.layers, names_walls, &TiledMap::TileLayer::name);
  const Point origin = (walls != map.layers.end() && !walls->is_collision ? *walls : map.layers[0]).offset;
  const auto [x, y] = top_left_of(object, map) + point;
  const double angle = object.degrees * std::numbers::pi / 180;
  return {(object.place.x - origin.x + x * std::cos(angle) - y * std::sin(angle)) / map.tile_width,
          (object.place.y - origin.y + x * std::sin(angle) + y * std::cos(angle)) / map.tile_height};
}

std::vector<Point> outline_of(const TiledMap::Object& object, const TiledMap& map) {
  const auto [width, height] = object.size;
  std::vector<Point> corners = object.polygon;
  constexpr int ellipse_corners = 64;
  for (int i = 0; object.is_ellipse && i < ellipse_corners; ++i) {
    const double angle = 2 * std::numbers::pi * i / ellipse_corners;
    corners.push_back({width * (1 + std::cos(angle)) / 2, height * (1 + std::sin(angle)) / 2});
  }
  if (corners.empty()) corners = {{0, 0}, {width, 0}, {width, height}, {0, height}};
  for (Point& corner : corners) corner = in_cells(corner, object, map);
  return corners;
}

/// Fills the cells whose centres lie inside the outline, row by row.
void cover(std::span<const Point> outline, Cell size, std::vector<std::uint32_t>& ids) {
  const auto first_centre_from = [](double at, int most) {
    return at > 0 ? static_cast<int>(std::min<double>(std::ceil(at - 0.5), most)) : 0;
  };
  const auto [top, bottom] = std::ranges::minmax(outline, {}, &Point::y);
  for (int row = first_centre_from(top.y, size.row); row < first_centre_from(bottom.y, size.row); ++row) {
    const double y = row + 0.5;
    std::vector<int> crossings;
    for (Point from = outline.back(); const Point to : outline) {
      if ((from.y <= y) != (to.y <= y))
        crossings.push_back(
            first_centre_from(from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x), size.col));
      from = to;
    }
    std::ranges::sort(crossings);
    const auto line = ids.begin() + std::ptrdiff_t{row} * size.col;
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
      std::fill(line + crossings[i], line + crossings[i + 1], -1U);
  }
}

/// What the object's name, its class or its tile's class says that it is, such as "start" or "key a".
/// Otherwise empty.
std::string role_of(const TiledMap::Object& object, const TiledMap& map) {
  const auto inherited = map.classes.find(object.tile);
  for (const std::string& word :
       {object.name, object.kind, inherited != map.classes.end() ? inherited->second : ""}) {
    std::string role = lowercase(trim(word));
    const std::vector<std::string_view> words = split_words(role);
    const bool is_lettered =
        words.size() == 2 && words[1].size() == 1 && (words[0] == "key" || words[0] == "door");
    const bool is_portal = words.size() == 2 && words[0] == "portal" && parse_integer(words[1]);
    if (role == "start" || role == "goal" || role == "fire" || is_lettered || is_portal) return role;
  }
  return "";
}

[[noreturn]] void refuse_template(const TiledMap::Object& object) {
  throw Error(
      "an object takes its shape from the template {}, which is not read; select it in Tiled, choose Detach, "
      "and save the map",
      excerpt(object.template_file));
}

}  // namespace

bool names_walls(std::string_view name) {
  return mentions_any(lowercase(name), {"wall", "colli", "obstacle", "block", "solid"});
}

void add_collision_layers(TiledMap& map) {
  constexpr std::size_t most_layers = 16;
  std::map<std::string, std::vector<std::uint32_t>> layers;
  for (const TiledMap::Object& object : map.objects) {
    if ((!names_walls(object.layer) && !names_walls(object.kind)) || !role_of(object, map).empty()) continue;
    if (!object.template_file.empty()) refuse_template(object);
    if (object.is_polyline)
      throw Error(
          "the layer {} has a polyline, which covers no cell; draw that wall as a rectangle or a polygon",
          excerpt(object.layer));
    std::vector<std::uint32_t>& ids = layers[object.layer];
    if (layers.size() > most_layers) throw Error("more than {} object layers have walls", most_layers);
    ids.resize(map.layers[0].ids.size());
    cover(outline_of(object, map), map.size, ids);
  }
  for (auto& [name, ids] : layers) map.layers.push_back({name, std::move(ids), {}, true});
}

void read_objects(const TiledMap& map, Sheet& sheet) {
  std::map<std::string, std::string> portals;
  for (const TiledMap::Object& object : map.objects) {
    const std::string role = role_of(object, map);
    if (role.empty()) continue;
    if (!object.template_file.empty()) refuse_template(object);
    const auto [x, y] = in_cells({object.size.x / 2, object.size.y / 2}, object, map);
    if (!(y >= 0 && y < map.size.row && x >= 0 && x < map.size.col))
      throw Error("the object {} lies outside the map", excerpt(role));
    const std::string cell = to_string({static_cast<int>(y), static_cast<int>(x)});
    const std::vector<std::string_view> words = split_words(role);
    if (words[0] == "portal") {
      portals[role] += " " + cell;
    } else {
      read_setting(words[0], words.size() == 2 ? fmt::format("{} {}", words[1], cell) : cell,
                   "the object " + excerpt(role), sheet);
    }
  }
  for (const auto& [name, ends] : portals) read_setting("portal", ends, "the object " + excerpt(name), sheet);

  // An object with no name of its own may have "start" from its template.
  const auto unnamed = std::ranges::find_if(map.objects, [](const TiledMap::Object& object) {
    return !object.template_file.empty() && object.name.empty();
  });
  if (unnamed != map.objects.end() && (sheet.stated.starts.empty() || sheet.stated.goals.empty()))
    sheet.doubt_about_markers =
        fmt::format("One may come from the template {}, which is not read.", excerpt(unnamed->template_file));
}

}  // namespace mazescope
