// Anything that can be stepped through on a maze. The timeline, the painter, the side panel, breakpoints
// and exports know nothing else of what they show.
#pragma once

#include <map>
#include <memory>
#include <set>

#include "core/replay/playhead.hpp"

namespace mazescope {

/// In the order in which a legend lists them.
enum class LegendKey : std::uint8_t {
  UnseenWall,
  NewWall,
  WrongWall,
  Fog,
  Seen,
  Waiting,
  Done,
  ExpandedInPlan,
  WaitingFromGoal,
  DoneFromGoal,
  Revised,
  Missed,
  InSight,
  OutOfSight,
  Focus,
  Walker,
  Walk,
  Plan,
  PassageMark,
  WaitingElsewhere,
  DifferingLine,
  Route,
  TrueRoute,
  SecondRoute,
  OtherLayerRoute,
  Region
};

using LegendWords = std::map<LegendKey, std::string>;

/// An option of a search, as a title names it.
struct NamedOption {
  std::string text;
  bool is_default;

  bool operator==(const NamedOption&) const = default;
};

/// What a Replay calls its parts. This holds at every step.
struct Description {
  std::string title;
  // Of a search. Its title is the first, and then those of the second that are not at their defaults.
  std::string algorithm;
  std::vector<NamedOption> options;
  std::string method;  ///< Sentences that settle each step, so that a student can repeat the search by hand.
  bool is_two_sided = false;
  /// At more steps a second, the route to the current cell would flash from branch to branch. It is then left
  /// out, and traced at the end.
  double fastest_rate_with_route = 3;
  std::vector<std::string> code;
  std::set<std::size_t> differing_lines;  ///< In a race of two, the lines that the other pane lacks.
  std::string frontier;                   ///< Such as "queue". Empty if there is none.
  std::string frontier_order;             ///< Such as "front first".
  std::string widest_entry;        ///< The text of the widest entry that the frontier may hold, for layout.
  std::string widest_brief_entry;  ///< The same with FrontierEntry::brief_figures, if there are any.
  std::string revision;            ///< Such as "improved distance". Empty if there can be none.
  bool is_robot = false;           ///< Its steps are moves, and its Playheads have a RobotView.
  std::string timeline_height;     ///< What Replay::frontier_size() gives, if not the size of the frontier.
  std::string warning;  ///< Why the steps end before the work does, in a sentence for the last step's figure.
  /// Which waiting cell is expanded next: the one that "has waited longest". Empty if a quiz cannot ask that.
  std::string next_is;
  std::string tie_rule;  ///< Sentences that settle the rest of that question.
  LegendWords legend;
  /// For each kind of CellEvent, where a breakpoint may choose among them.
  std::vector<std::string> event_names;
  /// The distance that the last band of Shades stands for, so that panes can share one scale.
  double farthest = 0;
  std::optional<Step> fault;    ///< The step at which a user's program goes wrong.
  std::vector<LayerId> layers;  ///< The layers that the search enters. Empty if the maze has only one.
};

enum class Landmark : std::uint8_t { WaveEnd, Revision };

struct CellEvent {
  /// Made is a table's initialisation, and stops no breakpoint.
  enum class Kind : std::uint8_t { Queued, Revised, Done, Made };

  Step step;
  Kind kind;
  std::string change;
  std::string cause;
};

/// A Replay never changes, so any thread may read it.
class Replay {
 public:
  virtual ~Replay() = default;

  virtual Description describe() const = 0;
  /// The maze as it is at the last step.
  virtual const Maze& maze() const = 0;
  virtual Step steps() const = 0;
  /// A new playhead, at step 0.
  virtual std::unique_ptr<Playhead> playhead() const = 0;

  virtual std::size_t frontier_size(Step step) const = 0;
  /// The nearest step with such a landmark on that side of `from`, and never `from` itself.
  virtual std::optional<Step> find(Landmark landmark, Step from, Towards towards) const = 0;
  /// The same for a step on one of those lines of the code, where each step has a line of its own.
  virtual std::optional<Step> find_line(const std::set<std::size_t>& /*lines*/, Step /*from*/,
                                        Towards /*towards*/) const {
    return std::nullopt;
  }
  /// All that ever happens to the cell, in order.
  virtual std::vector<CellEvent> history(Cell cell) const = 0;
};

}  // namespace mazescope
