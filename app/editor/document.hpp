// The open maze, its history, and where it is saved.
#pragma once

#include <deque>
#include <functional>
#include <set>

#include "app/editor/grid_patch.hpp"
#include "app/editor/samples.hpp"
#include "app/platform/files.hpp"
#include "core/formats/reader.hpp"
#include "core/formats/scenario.hpp"
#include "core/maze/maze.hpp"
#include "core/problems/problem.hpp"

namespace mazescope {

/// Where a maze came from.
struct Origin {
  std::string name = "Untitled";
  Path file;  ///< Empty unless Save may write there: a maze read from a CSV is never saved over it.
  bool is_unsaved = false;
  bool is_replaceable = false;  ///< Pasted or generated, so it may be replaced unasked until it is edited.
  const Sample* sample = nullptr;
  std::optional<std::uint32_t> first_step;  ///< The step of its search that it opens at, if not the last.
  std::vector<Query> scenario;
  Path source;          ///< The file that it was read from or last saved to, in any format.
  std::string stamp;    ///< The stamp_of() `source` when it was read or saved.
  ReadOptions reading;  ///< The options and the problem with which `source` was read, for reloading it.
  const JudgeProblem* read_for = nullptr;
  const JudgeProblem* problem = nullptr;
  std::shared_ptr<const JudgeInput> cases;  ///< Every test case, if it was read from a judge's input.
};

class Document {
 public:
  static constexpr std::size_t history_budget = std::size_t{512} << 20;

  /// Names a point in the history, to be marked as saved once a write in the background has ended.
  struct Version {
    std::uint64_t origin = 0;
    std::uint64_t state = 0;

    bool operator==(const Version&) const = default;
  };

  Document(Maze maze, const Origin& origin);

  const Maze& maze() const { return maze_; }
  /// The maze before the drag in hand, if there is one.
  const Maze& committed() const { return committed_; }
  /// Rises whenever maze() changes.
  std::uint64_t revision() const { return revision_; }

  /// Shows a change that is not finished. commit() makes all of them since the last into one undo.
  void preview(Maze maze);
  void commit();
  /// Rises with each commit(), which every other change begins with. That ends a drag.
  std::uint64_t commits() const { return commits_; }
  void apply(Maze maze);
  /// Changes the maze as one undo.
  void edit(const std::function<void(Maze&)>& change);
  /// An edit that only shows another part of what was read: a row of the scenario, or a test case.
  void pick(const std::function<void(Maze&)>& change);
  void pick_query(const Query& query);
  /// Null for no problem. Undo does not change the problem.
  void set_problem(const JudgeProblem* problem);
  /// Opens another maze, as one undo.
  void replace(Maze maze, const Origin& origin);

  /// Drops the undo history, so that no undo leads back to the maze that was open before.
  void forget_history();

  bool can_undo() const { return !undos_.empty() || maze_ != committed_; }
  bool can_redo() const { return !redos_.empty(); }
  void undo() { travel(undos_, redos_); }
  void redo() { travel(redos_, undos_); }

  const Origin& origin() const { return home_.origin; }
  const std::string& name() const { return origin().name; }
  const Lesson& lesson() const {
    return origin().sample != nullptr && maze_.lesson.empty() ? origin().sample->lesson : maze_.lesson;
  }
  const Path& file() const { return origin().file; }
  bool is_dirty() const { return !home_.saved_states.contains(state_) || maze_ != committed_; }
  /// Dirty, and not just as it was pasted or generated.
  bool holds_work() const {
    return is_dirty() && !(origin().is_replaceable && state_ == home_.id && maze_ == committed_);
  }
  Version version() const { return {home_.id, state_}; }
  void mark_saved(Version version, const Path& file, const std::string& stamp);

 private:
  struct Home {
    std::uint64_t id;
    Origin origin;
    std::set<std::uint64_t> saved_states;  // The states that are on disk.
  };

  /// An undo or a redo. Applying it swaps its content with the document's, which turns it into the other.
  struct Change {
    GridPatch patch;
    GridPatch walls_patch;
    Maze rest;  // Everything but the grid and the thin walls.
    std::uint64_t state;
    std::optional<Home> home;

    std::size_t bytes() const;
  };

  Home make_home(const Origin& origin) const;
  void push_change();
  void travel(std::deque<Change>& from, std::deque<Change>& to);

  Maze maze_;
  Maze committed_;
  std::uint64_t revision_ = 0;
  std::uint64_t commits_ = 0;
  std::uint64_t state_ = 0;  // Which point in the history this is.
  std::uint64_t states_ = 0;
  Home home_;
  std::deque<Change> undos_;
  std::deque<Change> redos_;
};

}  // namespace mazescope
