#include "core/picture/scene_contents.hpp"

namespace mazescope {

const Maze& SceneContents::ground(const Style& style) const {
  return belief != nullptr && style.search && !style.truth ? *belief : maze;
}

SceneContents contents_at(const Playhead& playhead, const Description& description, Step length,
                          const Motion& motion) {
  SceneContents contents{.maze = playhead.maze(), .playhead = &playhead, .sweep = motion.sweep};
  if (const std::optional<RobotView> robot = playhead.robot()) contents.belief = &robot->belief;
  if (motion.steps_a_second > description.fastest_rate_with_route)
    contents.route_share = !playhead.is_last() ? 0 : playhead.step() == length ? motion.finish : 1;
  if (contents.route_share == 0) return contents;
  const std::span<const Cell> route = contents.route = playhead.route();
  if (contents.route_share == 1 || route.size() < 2) return contents;
  const double moves = contents.route_share * static_cast<double>(route.size() - 1);
  const auto whole_moves = static_cast<std::size_t>(moves);
  contents.route = route.first(whole_moves + 1);
  if (const Geometry geometry(contents.maze);
      !contents.maze.has_mechanics() &&
      contents.maze.links.between(route[whole_moves], route[whole_moves + 1]) == nullptr)
    contents.route_tip = geometry.first_part(geometry.way(route[whole_moves], route[whole_moves + 1]),
                                             moves - std::floor(moves));
  return contents;
}

}  // namespace mazescope
