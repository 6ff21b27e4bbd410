#include "core/rules/cost.hpp"

#include <fmt/core.h>

#include "core/base/words.hpp"

namespace mazescope {

std::string cost_text(Cost cost, Cost unit, int decimals) {
  if (cost % unit == 0) return std::to_string(cost / unit);
  return fmt::format("{:.{}f}", to_real(cost, unit), decimals);
}

std::string grouped_cost(Cost cost, Cost unit, int decimals) {
  const std::string text = cost_text(cost, unit, decimals);
  const std::size_t point = std::min(text.find('.'), text.size());
  return cost < 0 ? text : grouped(std::stoull(text.substr(0, point))) + text.substr(point);
}

std::string length_text(const Maze& maze, Cost cost) {
  return maze.moves_cost_the_same() ? counted(cost, "move") : grouped_cost(cost, unit_cost(maze), 1);
}

std::string cost_noun(const Maze& maze, Cost cost) {
  if (maze.find == Find::Regions) return cost == 1 ? "region" : "regions";
  if (maze.is_measured_in_pixels()) return "pixels";
  if (maze.weights_matter() || maze.turn_cost > 0) return "total cost";
  const std::string ending = cost == unit_cost(maze) ? "" : "s";
  switch (maze.count) {
    case Count::Steps:
      return info(maze.rule).enters_one_cell() && !maze.features.has_surface() &&
                     !maze.links.has(LinkKind::Tunnel)
                 ? "move" + ending
                 : "cell" + ending + " travelled";
    case Count::Cells: return "cell" + ending;
    case Count::Moves: return "move" + ending;
    case Count::Walls: return "wall" + ending;
    case Count::Turns: return "turn" + ending;
  }
  past_last_case();
}

}  // namespace mazescope
