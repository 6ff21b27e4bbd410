#include "core/picture/scene_contents.hpp"

namespace mazescope {

SceneContents contents_at(const Playhead& playhead, Step length, const Motion& motion) {
  SceneContents contents{.maze = playhead.maze(), .playhead = &playhead, .sweep = motion.sweep};
  if (playhead.is_last() && playhead.step() == length) contents.route_share = motion.finish;
  // The route to the current cell would jump from branch to branch. A walker's does not.
  if (!playhead.is_last() && motion.is_playing && length > most_steps_of_a_small_search &&
      !playhead.annotations().walker)
    contents.route_share = 0;
  if (contents.route_share == 0) return contents;
  const std::span<const Cell> route = contents.route = playhead.route();
  if (contents.route_share == 1 || route.size() < 2) return contents;
  const double moves = contents.route_share * static_cast<double>(route.size() - 1);
  const auto whole_moves = static_cast<std::size_t>(moves);
  contents.route = route.first(whole_moves + 1);
  if (const Geometry geometry(contents.maze); !contents.maze.has_mechanics())
    contents.route_tip = geometry.first_part(geometry.way(route[whole_moves], route[whole_moves + 1]),
                                             moves - std::floor(moves));
  return contents;
}

}  // namespace mazescope
