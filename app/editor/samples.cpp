#include "app/editor/samples.hpp"

#include <array>

#include "core/base/embed.hpp"
#include "core/formats/reader.hpp"

namespace mazescope {

MAZESCOPE_EMBED(courtyard, MAZESCOPE_ASSETS "/samples/courtyard.maze")
MAZESCOPE_EMBED(small_walk, MAZESCOPE_ASSETS "/samples/small_walk.maze")
MAZESCOPE_EMBED(rolling_ball, MAZESCOPE_ASSETS "/samples/rolling_ball.maze")
MAZESCOPE_EMBED(bfs_is_wrong, MAZESCOPE_ASSETS "/samples/bfs_is_wrong.maze")
MAZESCOPE_EMBED(ice_field, MAZESCOPE_ASSETS "/samples/ice_field.maze")
MAZESCOPE_EMBED(marsh, MAZESCOPE_ASSETS "/samples/marsh.maze")
MAZESCOPE_EMBED(labyrinth, MAZESCOPE_ASSETS "/samples/labyrinth.maze")
MAZESCOPE_EMBED(caverns, MAZESCOPE_ASSETS "/samples/caverns.maze")
MAZESCOPE_EMBED(keys_and_doors, MAZESCOPE_ASSETS "/samples/keys_and_doors.maze")
MAZESCOPE_EMBED(one_break, MAZESCOPE_ASSETS "/samples/one_break.maze")
MAZESCOPE_EMBED(fire, MAZESCOPE_ASSETS "/samples/fire.maze")
MAZESCOPE_EMBED(ice_rink, MAZESCOPE_ASSETS "/samples/ice_rink.maze")
MAZESCOPE_EMBED(portals, MAZESCOPE_ASSETS "/samples/portals.maze")
MAZESCOPE_EMBED(fewest_turns, MAZESCOPE_ASSETS "/samples/fewest_turns.maze")
MAZESCOPE_EMBED(rotting, MAZESCOPE_ASSETS "/samples/rotting.maze")
MAZESCOPE_EMBED(islands, MAZESCOPE_ASSETS "/samples/islands.maze")
MAZESCOPE_EMBED(knight, MAZESCOPE_ASSETS "/samples/knight.maze")
MAZESCOPE_EMBED(thin_walls, MAZESCOPE_ASSETS "/samples/thin_walls.maze")
MAZESCOPE_EMBED(ball_between_walls, MAZESCOPE_ASSETS "/samples/ball_between_walls.maze")
MAZESCOPE_EMBED(honeycomb, MAZESCOPE_ASSETS "/samples/honeycomb.maze")
MAZESCOPE_EMBED(triangles, MAZESCOPE_ASSETS "/samples/triangles.maze")
MAZESCOPE_EMBED(rings, MAZESCOPE_ASSETS "/samples/rings.maze")
MAZESCOPE_EMBED(over_and_under, MAZESCOPE_ASSETS "/samples/tunnels.maze")
MAZESCOPE_EMBED(three_floors, MAZESCOPE_ASSETS "/samples/floors.maze")
MAZESCOPE_EMBED(wrap_around, MAZESCOPE_ASSETS "/samples/wrap_around.maze")
MAZESCOPE_EMBED(hand_circles, MAZESCOPE_ASSETS "/samples/hand_circles.maze")
MAZESCOPE_EMBED(greedy_is_fooled, MAZESCOPE_ASSETS "/samples/greedy_is_fooled.maze")
MAZESCOPE_EMBED(too_high, MAZESCOPE_ASSETS "/samples/too_high.maze")
MAZESCOPE_EMBED(ties_matter, MAZESCOPE_ASSETS "/samples/ties_matter.maze")
MAZESCOPE_EMBED(deepening, MAZESCOPE_ASSETS "/samples/deepening.maze")
MAZESCOPE_EMBED(theta_wins, MAZESCOPE_ASSETS "/samples/theta_wins.maze")
MAZESCOPE_EMBED(flood_fill_robot, MAZESCOPE_ASSETS "/samples/flood_fill_robot.maze")
MAZESCOPE_EMBED(repair_or_replan, MAZESCOPE_ASSETS "/samples/repair_or_replan.maze")
MAZESCOPE_EMBED(micromouse_contest, MAZESCOPE_ASSETS "/samples/micromouse_contest.maze")

Sample::Sample(SampleGroup in_group, std::string_view file, std::string_view what_it_shows,
               std::optional<std::uint32_t> step)
    : group(in_group),
      summary(what_it_shows),
      first_step(step),
      maze(read_maze(file)),
      lesson(std::exchange(maze.lesson, {})) {}

std::span<const Sample> samples() {
  using enum SampleGroup;
  static const std::vector<Sample> table{
      {Kinds, thin_walls(), "Walls between the cells, as in a puzzle book", 92},
      {Kinds, courtyard(), "Walls that fill whole cells"},
      {Kinds, honeycomb(), "Hexagons, each with six neighbours"},
      {Kinds, triangles(), "Cells with only three neighbours"},
      {Kinds, rings(), "Rings, from the rim to the middle"},
      {Kinds, over_and_under(), "Passages that cross through tunnels"},
      {Kinds, three_floors(), "Stairs, up and down"},
      {Kinds, wrap_around(), "Out at one edge, and in at the other"},
      {Searches, small_walk(), "BFS, small enough to follow by hand"},
      {Searches, marsh(), "Dijkstra, on ground that costs more"},
      {Searches, labyrinth(), "A search from both ends at once"},
      {Searches, caverns(), "Jump point search on a game map"},
      {Searches, hand_circles(), "Following a wall does not always work"},
      {Heuristics, greedy_is_fooled(), "Heading for the goal is not enough"},
      {Heuristics, too_high(), "An inadmissible heuristic misleads A*"},
      {Heuristics, ties_matter(), "One A*, and two ways to break ties"},
      {Heuristics, deepening(), "Iterative deepening, with and without a heuristic"},
      {Heuristics, theta_wins(), "Straight lines beat the grid"},
      {Robots, flood_fill_robot(), "It learns the walls as it walks", 40},
      {Robots, repair_or_replan(), "D* Lite beside a fresh A*", 0},
      {Robots, micromouse_contest(), "A contest maze, for a robot or your own program"},
      {Ball, rolling_ball(), "A ball that stops only at a wall"},
      {Ball, bfs_is_wrong(), "The fewest rolls are not the shortest"},
      {Ball, ball_between_walls(), "The same mistake in a larger maze"},
      {Ball, ice_field(), "Many distances that are improved"},
      {Puzzles, keys_and_doors(), "Each set of keys is a layer of the search"},
      {Puzzles, one_break(), "Why one visited flag is not enough"},
      {Puzzles, fire(), "Reach the goal before the fire does"},
      {Puzzles, ice_rink(), "Sliding on ice, in the fewest moves"},
      {Puzzles, portals(), "Teleports and a one-way cell"},
      {Puzzles, fewest_turns(), "A longer route with fewer turns wins"},
      {Questions, rotting(), "How far is the farthest cell?"},
      {Questions, islands(), "How many separate regions are there?"},
      {Questions, knight(), "How many moves does a knight need?"},
  };
  return table;
}

}  // namespace mazescope
