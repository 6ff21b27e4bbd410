// What the Journal of a robot, or of a user's micromouse, holds besides its steps. The journal's own maze is
// the map that the robot believes in, and its route is the robot's plan.
#pragma once

#include <deque>

#include "core/replay/shade.hpp"
#include "core/rules/cost.hpp"

namespace mazescope {

/// Above any distance, and still far from overflow.
inline constexpr Cost unreachable = Cost{1} << 62;

/// A robot's cells are not shaded by distance, so the bands have these meanings.
namespace shade {
inline constexpr Shade seen = 0;
inline constexpr Shade walked = 1;
inline constexpr Shade expanded_in_plan = 2;
/// One for each of `mouse_color_letters`.
inline constexpr Shade first_mouse_color = 3;
}  // namespace shade

/// As the simulator mms names them.
inline constexpr std::string_view mouse_color_letters = "kbacgorwyBCAGORVY";
/// As in mms, a mouse's label has two rows of so many characters at most.
inline constexpr std::size_t mouse_label_row = 5;
inline constexpr std::array<std::string_view, 8> mouse_headings{"north", "north-east", "east", "south-east",
                                                                "south", "south-west", "west", "north-west"};

/// On the side between two cells, mms counts the mouse as in the upper one, or in the right one.
constexpr Cell mouse_cell(Cell place) { return {(place.row - 1) / 2, place.col / 2}; }

/// A thin wall between two cells, or else the block or the cost of the second.
struct Sighting {
  Cell from;
  Cell to;
  bool is_thin_wall = false;
};

/// Where the robot is, and its figures so far.
struct RobotMoment {
  std::uint32_t record = 0;  ///< The first of the journal's records at which this holds.
  /// A mouse's is in half cells: the middle of cell (r, c) is (2r + 1, 2c + 1).
  Cell place;
  int heading = 0;           ///< Only a mouse has one: eighths of a turn, clockwise from up.
  bool was_carried = false;  ///< A mouse has been put back on the start.
  // What it has found since its last move.
  std::uint32_t first_sighting = 0;
  std::uint32_t sightings = 0;
  std::uint32_t seen = 0;  ///< How many cells.
  std::uint32_t replans = 0;
  std::uint64_t expanded = 0;
  Cost away = unreachable;  ///< The cost of its plan.
};

struct RobotLog {
  Maze truth;
  bool is_mouse = false;
  std::vector<RobotMoment> moments;
  std::vector<Sighting> sightings;
  /// For each of a robot's paints, its planner's other number: see Script::working.
  std::deque<Cost> workings{-1};
  /// A mouse's labels. The distance in a cell's Look is a place in this list.
  std::vector<std::string> texts;

  std::size_t bytes() const {
    return moments.capacity() * sizeof(RobotMoment) + sightings.capacity() * sizeof(Sighting) +
           workings.size() * sizeof(Cost) + texts.capacity() * sizeof(std::string);
  }
};

/// A robot at one position of a Playhead.
struct RobotView {
  const Maze& belief;
  std::span<const RobotMoment> walk;  ///< Up to now. It is empty only if the robot has nowhere to stand.
  std::span<const Sighting> found;
  std::span<const Cell> plan;  ///< From the goal back to the robot.
  bool is_mouse;
  bool has_just_moved;  ///< So the move may be swept out.
};

}  // namespace mazescope
