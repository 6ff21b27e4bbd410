// Keeps a recorded search for each pane in step with the maze. A result is on offer only while it belongs to
// the maze and the settings on show.
#pragma once

#include "app/editor/document.hpp"
#include "app/editor/stepper.hpp"
#include "core/formats/trace_writer.hpp"
#include "core/problems/input.hpp"
#include "core/problems/mistakes.hpp"
#include "core/search/comparison.hpp"
#include "core/trace/recording.hpp"

namespace mazescope {

struct JudgedMaze {
  /// What the judge expects, with a table's columns lined up and a large one cut short. Empty if the maze
  /// cannot be written as a case.
  std::vector<std::string> answer;
  bool is_cut_short = false;
  std::string objection;  ///< Why the maze is not a valid case, as a clause.
  bool has_other_rules = false;
  std::optional<std::size_t> place;  ///< The maze's index among the cases that were read, if it is unedited.
};

/// `cases` may be null.
JudgedMaze judged_maze(const JudgeProblem& problem, const Maze& maze, const JudgeInput* cases);

struct Pane {
  const Algorithm* algorithm = nullptr;  ///< Null picks the simplest exact one.
  /// For a pane that imitates a user's faulty solution. The mistake has a solver.
  std::shared_ptr<const KnownMistake> imitated;
  Estimate estimate;
  Ties ties = Ties::Newest;

  bool operator==(const Pane&) const = default;

  /// The chosen algorithm, or the simplest exact one if there is no choice or it cannot run on this maze.
  const Algorithm& algorithm_for(const Maze& maze) const;
  /// Has the default heuristic and order in place of any that has no meaning on this maze.
  SearchOptions options_for(const Maze& maze, SearchOptions common) const;
  /// The same pane, with another algorithm and no imitation.
  Pane running(const Algorithm* other) const {
    return {.algorithm = other, .estimate = estimate, .ties = ties};
  }

  // These take the document's maze, and the options that all panes share.
  Recording record(Maze maze, SearchOptions options, const Progress& progress, std::size_t byte_budget) const;
  void write_steps(std::ostream& out, Maze maze, SearchOptions options, const TraceFormat& format,
                   const Progress& progress) const;

  /// Whether the imitated solution answers something other than -1 when this search finds no path.
  bool misreports_no_path(const Answer& found) const {
    return imitated && !found.cost && imitated->solver->with_no_path != FaultySolver::WithNoPath::SaysSo;
  }
};

struct Results {
  std::vector<Recording> panes;
  Answer shortest;  ///< The true answer, whatever the panes found.
  std::string why_no_path;
  std::optional<JudgedMaze> judged;  ///< If the document has a problem.
};

class Searches {
 public:
  Searches(const Document& document, Stepper& stepper, const Wake& wake)
      : document_(document), stepper_(stepper), worker_(wake) {}

  std::vector<Pane> panes = std::vector<Pane>(1);
  SearchOptions options;  ///< For all panes. Each pane sets its own algorithm, estimate and ties.

  const Maze& maze() const { return document_.maze(); }
  const JudgeProblem* problem() const { return document_.origin().problem; }
  /// What each pane searches with.
  std::vector<SearchOptions> pane_options() const;

  /// Adds the likeliest rival of the algorithms on show.
  void add_pane();
  void close_pane(std::size_t pane);

  /// Searches again if anything has changed, and takes what has finished.
  void update();
  /// Null unless the results are for the document and the settings as they are now.
  const Results* results() const { return is_delivered_ && is_requested() ? results_.get() : nullptr; }
  /// Headings, then a row for each pane. Empty until there are results.
  TextTable table() const;
  /// One for each pane, once there are results.
  std::vector<Conclusion> conclusions() const;
  const std::string& failure() const { return failure_; }
  bool is_busy() const { return worker_.is_busy(); }

 private:
  struct Request {
    std::uint64_t revision;
    std::vector<Pane> panes;
    SearchOptions options;
    const JudgeProblem* problem;
  };

  bool is_requested() const {
    return requested_ && requested_->revision == document_.revision() && requested_->panes == panes &&
           requested_->options == options && requested_->problem == document_.origin().problem;
  }
  bool is_running(const Algorithm& algorithm) const {
    return std::ranges::any_of(panes,
                               [&](const Pane& pane) { return &pane.algorithm_for(maze()) == &algorithm; });
  }
  void search();

  const Document& document_;
  Stepper& stepper_;
  std::optional<Request> requested_;
  std::shared_ptr<const Results> results_;
  bool is_delivered_ = false;
  std::string failure_;
  Worker worker_;
};

}  // namespace mazescope
