#include "core/rules/combinations.hpp"

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/words.hpp"
#include "core/rules/layers.hpp"

namespace mazescope {
namespace {

std::string_view objection_to_rule(const Maze& maze) {
  const FeatureMap& features = maze.features;
  if (maze.rule != Rule::Walk) {
    if (maze.breaks > 0) return "breaking walls needs the walk rule";
    if (maze.count == Count::Walls) return "counting walls needs the walk rule";
    if (features.has(FeatureKind::Fire)) return "fire needs the walk rule";
  }
  if (!info(maze.rule).goes_straight()) {
    if (maze.turns_matter()) return "turns need a straight rule: walk, roll or roll-catch";
    if (features.has_surface()) return "ice and arrows need a straight rule: walk, roll or roll-catch";
    if (features.has(FeatureKind::Portal)) return "portals need a straight rule: walk, roll or roll-catch";
  }
  if (maze.rule == Rule::Octile && (!features.empty() || maze.collect))
    return "the octile rule takes no keys or doors";
  return "";
}

std::string objection_to_walls(const Maze& maze) {
  const auto needs = [&](std::string_view subject, std::string_view what) {
    return fmt::format("{} {}, and this maze has {}", subject, what, walls_phrase(maze));
  };
  if (maze.is_of_blocks()) return "";
  const std::string rule = fmt::format("the {} rule needs", info(maze.rule).name);
  if (!info(maze.rule).goes_straight()) return needs(rule, "square blocks");
  if (maze.tiling == Tiling::Square) return "";
  if (maze.rule != Rule::Walk) return needs(rule, "squares");
  if (maze.find == Find::Regions) return "";
  if (maze.features.has_surface()) return needs("ice and arrows need", "squares");
  if (maze.turns_matter()) return needs("turns need", "squares");
  if (maze.breaks > 0) return needs("breaking walls needs", "squares");
  return maze.count == Count::Walls ? needs("counting walls needs", "squares") : "";
}

std::string objection_to_links(const Maze& maze) {
  if (maze.links.empty()) return "";
  const std::string_view links = maze.links.plural_name();
  if (maze.tiling != Tiling::Square)
    return fmt::format("{} need squares, and this maze has {}", links, walls_phrase(maze));
  if (maze.rule != Rule::Walk) return fmt::format("{} need the walk rule", links);
  if (maze.links.has(LinkKind::Tunnel) && maze.is_of_blocks()) return "tunnels need thin walls";
  for (const auto& [applies, other] : {std::pair(maze.features.has_surface(), "ice or arrows"),
                                       {maze.features.has(FeatureKind::Portal), "portals"},
                                       {maze.features.has(FeatureKind::Fire), "fire"},
                                       {maze.breaks > 0 || maze.count == Count::Walls, "breaking walls"},
                                       {maze.turns_matter(), "a cost or a count of turns"}}) {
    if (applies) return fmt::format("{} cannot be combined with {}", links, other);
  }
  return "";
}

/// Fire keeps time in moves, so the distance must be the number of moves.
std::string_view objection_to_fire(const Maze& maze) {
  if (!maze.features.has(FeatureKind::Fire)) return "";
  if (maze.grid.has_weights()) return "fire cannot be combined with costs";
  if (maze.features.has(FeatureKind::Ice)) return "fire cannot be combined with ice";
  if (maze.turns_matter()) return "fire cannot be combined with a cost or a count of turns";
  return maze.count == Count::Walls ? "fire cannot be combined with a count of walls" : "";
}

}  // namespace

std::string objection_to(const Maze& maze) {
  if (std::string objection = objection_to_links(maze); !objection.empty()) return objection;
  if (std::string objection = objection_to_walls(maze); !objection.empty()) return objection;
  if (maze.find == Find::Regions)
    return maze.rule == Rule::Walk || maze.rule == Rule::King ? "" : "regions need the walk or the king rule";
  if (maze.breaks < 0 || maze.turn_cost < 0) return "breaks and the cost of a turn cannot be negative";
  if (maze.count == Count::Turns && maze.turn_cost > 0)
    return "a count of turns cannot be combined with a cost for each turn";
  for (const std::string_view objection : {objection_to_rule(maze), objection_to_fire(maze)}) {
    if (!objection.empty()) return std::string(objection);
  }
  const std::uint64_t layers = Layers(maze).count();
  const double states = static_cast<double>(layers) * static_cast<double>(maze.grid.area());
  if (states <= static_cast<double>(most_states)) return "";
  return fmt::format("{} cells in {} layers are {} states, past the limit of {}", grouped(maze.grid.area()),
                     grouped(layers),
                     states < 1e19 ? grouped(layers * maze.grid.area()) : fmt::format("{:.1e}", states),
                     grouped(most_states));
}

void require_searchable(const Maze& maze) {
  if (const std::string objection = objection_to(maze); !objection.empty()) throw Error("{}", objection);
}

std::string objection_to_an_order(const Maze& maze) {
  if (maze.tiling == Tiling::Square) return "";
  return fmt::format(
      "an order of directions needs squares, and this maze has {}, whose sides are tried clockwise",
      walls_phrase(maze));
}

Maze as_searched(Maze maze) {
  switch (maze.find) {
    case Find::Goal: break;
    case Find::Farthest:
      maze.goals.clear();
      maze.collect = false;
      break;
    case Find::Regions: {
      Maze regions = maze.ground();
      regions.rule = maze.rule;
      regions.count = Count::Moves;
      regions.find = Find::Regions;
      return regions;
    }
  }
  return maze;
}

}  // namespace mazescope
