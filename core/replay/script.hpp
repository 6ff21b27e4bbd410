// How an algorithm that keeps a Journal explains itself: its pseudocode, its sentences and its legend.
#pragma once

#include <span>
#include <string_view>

#include "core/replay/replay.hpp"
#include "core/rules/cost.hpp"

namespace mazescope {

/// A line of pseudocode, and what to say of a step that runs it. The sentence is filled in when it is shown:
///
///   {cell} {next} {row}   the cells of the step's Facts, and the first one's row
///   {way} {reaches}       "down", and "Going down reaches", for the move from the first to the second
///   {size}                the size of the box that has the two for its corners
///   {count}               the count of the Facts, with the noun in `counted`
///   {distance} {known}    the distance of {cell}, and the one that {next} had before the step
///   {sum}                 the first of those plus the count, written out as "2 + 3 = 5"
///   {figures}             "f 7 = 3 + 4" for {cell}. {next figures} is the same for {next}, at that sum.
///   {depth}               the number of moves in the route
///   {queued} {revised}    the cells that the step's checks have queued for the first time, or again
///
/// A robot's statements also have:
///
///   {number} {working}    the two numbers of {cell}
///   {old}                 the count of the Facts, as a distance
///   {found} {away}        what it has just found, and the length of its plan
///
/// Any other blank is the variable of that name: see Journal::set_variables().
struct Statement {
  std::string_view code;
  std::string_view sentence;
  std::string_view counted;
  std::optional<Landmark> landmark;

  bool mentions(std::string_view blank) const { return sentence.find(blank) != std::string_view::npos; }
};

/// What a step is about.
struct Facts {
  Cell cell;
  Cell next;
  std::int64_t count = 0;
  /// If the step only tries the move from `cell` to `next`, how that ends. It is drawn as an arrow.
  std::optional<Attempt::Result> attempt;
  // Of the two cells.
  LayerId layer = 0;
  LayerId next_layer = 0;
};

/// What holds at every step. Description explains the members that it shares.
struct Script {
  std::span<const std::string_view> code;
  std::string_view frontier;
  std::string_view frontier_order;
  /// How an entry of the frontier is listed, with the blanks of a Statement.
  std::string_view entry = "{cell}";
  std::string_view entry_figures;
  std::string_view revision;

  // For the legend. Each is empty if nothing is ever drawn that way.
  std::string_view waiting, done, revised, missed, sets, route, passage_mark;
  /// The second range of colours, which a two-sided search has for the goal's side.
  std::string_view waiting_to_be_filled, filled;

  /// What the list of variables calls {cell}. With no name, there is no list.
  std::string_view cell_name;
  bool shows_distances = false;  ///< As a search does.
  bool shows_estimates = false;  ///< As A* does.
  bool has_lines_of_sight = false;
  bool frontier_is_route = false;  ///< From its end back. Nothing is pushed then.
  /// If the current cell has a walker on it, the walker's WalkerPose::hand.
  std::optional<int> walker_hand;
  /// It cannot see the maze, and keeps a RobotLog. A cell's number is then its believed distance to the goal.
  bool is_robot = false;
  std::string_view tie_rule;  ///< Sentences that say what a robot does where several choices are as good.
  std::string_view working;   ///< What a robot's planner calls its other number for a cell, if it shows that.
};

Description describe_script(std::string_view title, const Script& script);

/// All that the blanks of a Statement stand for.
struct Blanks {
  Facts facts;
  Cost distance = 0;
  Cost known = 0;
  std::vector<Cell> queued;
  std::vector<Cell> revised;
  bool walks = false;  ///< So {next} is stood on, and not queued.
  std::size_t depth = 0;
  std::span<const Variable> variables;
  const Space* space = nullptr;  ///< For the estimates and the layers.
};

Sentence fill_in(const Statement& statement, const Blanks& blanks, const Maze& maze);

}  // namespace mazescope
