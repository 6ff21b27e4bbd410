// One viewer's place in a Replay, and all that can be shown of that place.
#pragma once

#include <iterator>
#include <optional>
#include <span>

#include "core/maze/maze.hpp"
#include "core/replay/position.hpp"
#include "core/replay/robot_log.hpp"
#include "core/replay/sentence.hpp"
#include "core/replay/shade.hpp"
#include "core/rules/move.hpp"
#include "core/rules/route_lines.hpp"

namespace mazescope {

/// What a search gives a distance to. Most often that is just a cell.
struct SearchState {
  SearchState(Cell at = {}, LayerId in = 0, Side from = Side::Start) : cell(at), layer(in), side(from) {}

  Cell cell;
  LayerId layer;
  Side side;
};

/// What a search knows of a state, in the numbers that a person sees.
struct Figures {
  double g;
  // Only with a heuristic.
  std::optional<double> h;
  std::optional<double> f;  ///< What the search goes by.
};

/// A move or a line of sight that the step has tried.
struct Attempt {
  enum class Result : std::uint8_t { Blocked, TurnedAway, InSight, OutOfSight, Missed, Queued, Revised };

  Cell from;
  Cell to;
  Result result;
  bool is_named = false;    ///< The position stands at this check, and not at the whole step.
  std::string remark;       ///< A few words to draw at `to`, such as "should be 4".
  bool is_straight = true;  ///< Otherwise it bends or leaps, and no arrow joins its ends.
};

/// What has happened to the maze's features: which keys are taken, and how far the fire has come.
struct FeatureState {
  std::string keys_held;
  std::span<const std::uint32_t> fire_times;  ///< In reading order, the turn on which each cell catches.
  std::int64_t turn = 0;
};

/// A solver that walks inside the maze.
struct WalkerPose {
  Cell cell;
  std::optional<Cell> came_from;
  int hand = 0;  ///< On the wall: -1 for its left, 1 for its right, or 0 for neither.
};

/// What is drawn over the cells.
struct Annotations {
  std::optional<CellRange> focus;
  std::vector<Attempt> attempts;
  FeatureState feature_state;
  std::optional<WalkerPose> walker;

  /// The attempts that have just put a cell in the frontier.
  std::vector<Attempt> arrivals() const {
    const bool one_is_named = std::ranges::any_of(attempts, &Attempt::is_named);
    std::vector<Attempt> found;
    std::ranges::copy_if(attempts, std::back_inserter(found), [&](const Attempt& attempt) {
      return attempt.result >= Attempt::Result::Queued && attempt.is_named == one_is_named;
    });
    return found;
  }
};

/// A move that was taken, and the Shade of its end.
struct Hop {
  Cell from;
  Cell to;
  Shade shade;
};

struct CellLabel {
  Cell cell;
  std::string text;
  bool is_from_goal = false;
  std::optional<Cell> parent;  ///< The cell that this one was reached from.
  std::string before;          ///< The text before the distance improved, where that is worth showing.
  std::string sum;  ///< Such as f. If there is room, it is shown over its `terms` in place of `text`.
  std::string terms;
};

struct FrontierEntry {
  Cell cell;
  std::string place;
  std::string figures;
  Shade shade = shade::waiting;
  LayerId layer = 0;
  Side side = Side::Start;
  std::string brief_figures;  ///< If the figures are a sum, only its total.
};

/// For a quiz: a move to a cell that has a distance already.
struct ImprovementQuestion {
  Cell from;
  Cell to;
  std::string text;
  bool improves;
  std::string explanation;
};

struct Variable {
  std::string name;
  std::string value;
  bool has_changed = false;
};

/// A playhead caches its last position, so use it from one thread. Its Replay must outlive it.
class Playhead {
 public:
  virtual ~Playhead() = default;

  /// A position past the end is the end.
  virtual void seek(Position position) = 0;
  virtual Step step() const = 0;
  virtual bool is_last() const = 0;

  // Where steps have no checks within them, a check is a step.
  virtual bool is_whole() const { return true; }
  virtual Position next_check() const { return {step() + 1}; }
  virtual Position previous_check() const { return {std::max<Step>(step(), 1) - 1}; }

  /// The maze as it is at this position.
  virtual const Maze& maze() const = 0;
  /// The cell that the step is about.
  virtual std::optional<Cell> current() const = 0;
  /// The same with its layer and its side.
  virtual std::optional<SearchState> current_state() const { return current(); }
  /// Nothing while the state has no distance.
  virtual std::optional<Figures> figures(SearchState /*state*/) const { return std::nullopt; }

  /// Fills `out` with a Shade for each of the blocks, in reading order.
  virtual void shade(int level, CellRange blocks, std::span<Shade> out) const = 0;
  virtual Annotations annotations() const = 0;
  virtual std::span<const Cell> route() const = 0;
  /// If there are any, they are drawn in place of a line through route().
  virtual std::span<const RouteLine> lines() const { return {}; }
  /// The layer that the cells are shown in, which is one of the Description's.
  virtual LayerId layer() const { return 0; }
  /// Shows that layer until another is chosen. With none, the layer follows the steps.
  virtual void choose_layer(std::optional<LayerId> /*layer*/) {}
  /// Whether a move may leap over cells although nothing rolls.
  virtual bool jumps() const { return false; }
  /// Whether such a leap is a straight line at any angle. Otherwise it goes diagonally first.
  virtual bool leaps_at_any_angle() const { return false; }
  /// Moves to draw as lines, in place of shades, where cells are too small and too few to be seen.
  virtual std::vector<Hop> hops() const { return {}; }

  /// Only for a robot or a mouse. It is valid until the next seek.
  virtual std::optional<RobotView> robot() const { return std::nullopt; }
  /// The distances that a robot's step has changed so far, in reading order, with figures such as "6 → 12".
  virtual std::span<const FrontierEntry> changes() const { return {}; }

  /// A mark for each time that a walker has entered one of the cells.
  virtual std::vector<Hop> passage_marks(CellRange /*cells*/) const { return {}; }
  /// The width of the widest label, in digits. 0 if cells have no labels.
  virtual double widest_label() const { return 0; }
  virtual std::vector<CellLabel> labels(CellRange /*cells*/) const { return {}; }

  virtual std::size_t frontier_size() const = 0;
  /// At most `count` entries, from that place in the order that the Description names.
  virtual std::vector<FrontierEntry> frontier(std::size_t first, std::size_t count) const = 0;

  /// Whether to highlight that line of the Description's code, counted from 0.
  virtual bool is_on_line(std::size_t line) const = 0;
  virtual std::vector<Variable> variables() const { return {}; }
  virtual Sentence sentence() const = 0;
  /// About this step, in the figures of the step before. Only queue relaxation has any.
  virtual std::optional<ImprovementQuestion> improvement_question() const { return std::nullopt; }
};

}  // namespace mazescope
