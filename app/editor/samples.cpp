#include "app/editor/samples.hpp"

#include <array>

#include "core/base/embed.hpp"
#include "core/rules/space.hpp"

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
MAZESCOPE_EMBED(hand_circles, MAZESCOPE_ASSETS "/samples/hand_circles.maze")

std::span<const Sample> samples() {
  using enum SampleGroup;
  static const auto table = std::to_array<Sample>({
      {Kinds, "Thin walls", "Walls between the cells, as in a puzzle book",
       "Drag along the lines to draw walls. Press Space to watch the search.", thin_walls(), "", 92},
      {Kinds, "Courtyard", "Walls that fill whole cells",
       "Drag to draw walls, move S or G, and press Space to watch the search.", courtyard()},
      {Kinds, "Honeycomb", "Hexagons, each with six neighbours",
       "Each cell has six neighbours, and the search works just the same.", honeycomb()},
      {Kinds, "Triangles", "Cells with only three neighbours",
       "Drag the eraser through cells to carve a shortcut.", triangles()},
      {Kinds, "Round maze", "Rings, from the rim to the middle",
       "Press Ctrl+P to find the way to the middle yourself.", rings()},
      {Searches, "The shortest walk", "BFS, small enough to follow by hand",
       "Press Home, then Down to go through the search one check at a time.", small_walk()},
      {Searches, "Marsh", "Dijkstra, on ground that costs more",
       "Marked cells cost more to enter, so the cheapest route goes round them.", marsh(), "dijkstra"},
      {Searches, "Labyrinth", "A search from both ends at once",
       "Press Space to watch the two searches meet in the middle.", labyrinth(), "bidirectional"},
      {Searches, "Caverns", "Jump point search on a game map",
       "Press Ctrl+D to race this search against another.", caverns(), "jps"},
      {Searches, "Where the hand circles", "Following a wall does not always work",
       "No wall joins the goal to the outline, so the hand never gets there. Choose Trémaux.", hand_circles(),
       "left-hand"},
      {Ball, "The rolling ball", "A ball that stops only at a wall",
       "Press I to see a distance of 12 improved. Drag G to (3, 2), where the ball cannot stop.",
       rolling_ball()},
      {Ball, "Where BFS is wrong", "The fewest rolls are not the shortest",
       "BFS says 6, but the answer is 4. Choose Queue relaxation to see why.", bfs_is_wrong(), "bfs"},
      {Ball, "A ball between thin walls", "The same mistake in a larger maze",
       "BFS takes the fewest rolls, and travels too far. Choose Queue relaxation.", ball_between_walls(),
       "bfs"},
      {Ball, "Ice field", "Many distances that are improved",
       "Each pink tick on the timeline is a distance that improved.", ice_field()},
      {Puzzles, "Keys and doors", "Each set of keys is a layer of the search",
       "The route returns to a cell with more keys. Click a layer to see its search.", keys_and_doors()},
      {Puzzles, "One wall to break", "Why one visited flag is not enough",
       "(0, 2) must be searched twice: with the wall broken, and with the break still to use.", one_break()},
      {Puzzles, "Fire", "Reach the goal before the fire does",
       "The fire cuts off the straight way. Press Space to watch it spread.", fire()},
      {Puzzles, "Ice rink", "Sliding on ice, in the fewest moves",
       "One slide is one move. Press Ctrl+P to try it yourself.", ice_rink()},
      {Puzzles, "Portals and an arrow", "Teleports and a one-way cell",
       "The arrow blocks the direct way, so the route starts away from the goal.", portals()},
      {Puzzles, "Turns that cost", "A longer route with fewer turns wins",
       "Each turn costs 4, so the zigzag route loses to a straighter one.", fewest_turns(), "dijkstra"},
      {Questions, "Several starts", "How far is the farthest cell?",
       "Every start is queued at distance 0, and one search finds the farthest cell.", rotting()},
      {Questions, "Islands", "How many separate regions are there?",
       "Each flood fills one region. Set Movement to King, and some of them join.", islands()},
      {Questions, "A knight", "How many moves does a knight need?",
       "The cell diagonally next to the knight is four moves away.", knight()},
  });
  return table;
}

}  // namespace mazescope
