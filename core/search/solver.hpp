// The way in to searching: solve() for one answer, and a Solver for many on one grid.
#pragma once

#include <memory>

#include "core/base/progress.hpp"
#include "core/rules/move.hpp"
#include "core/search/answer.hpp"
#include "core/search/options.hpp"

namespace mazescope {

class Journal;
class Labels;
class Listener;
class FastBfs;

/// Who is told of each step. An algorithm uses the one that suits it: see Algorithm::script.
struct Observers {
  Listener* listener = nullptr;
  Journal* journal = nullptr;  ///< It must have been begun.
};

class Solver {
 public:
  /// With no algorithm in `options`, takes the fastest exact one. Throws an Error if it cannot run here.
  explicit Solver(Maze maze, SearchOptions options = {});
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  /// Later searches use these markers. All that was prepared for the grid is kept.
  void set_markers(Cell start, std::vector<Cell> goals);

  Answer solve(const Progress& progress = {}, Observers observers = {});
  /// From one state of space(), after so many turns of any fire. The cost is what is left from there.
  Answer solve_from(Node state, Cost so_far, const Progress& progress = {});
  /// Floods the maze. Gives each cell's distance in reading order, in whole units, or -1.
  std::vector<int> distances(const Progress& progress = {});

  std::shared_ptr<const Space> space() const { return space_; }

  /// Whether a search with no listener goes through FastBfs, which can keep a record of its own.
  bool uses_fast_bfs() const;
  /// Call record_fast_bfs() before solve(), and take_fast_bfs() after it.
  void record_fast_bfs();
  FastBfs take_fast_bfs();

 private:
  void prepare();
  void find_starts();
  Answer run(std::span<const Node> starts, Cost so_far, const Progress& progress, Observers observers);
  SearchResult explore(std::span<const Node> starts, Cost so_far, const Progress& progress,
                       Observers observers);
  SearchResult flood_regions(const Progress& progress, Observers observers, Answer& answer);
  Node nearest_state(Cell cell) const;
  void take_farthest(SearchResult& result) const;
  void take_route(Node end, Answer& answer) const;

  Maze maze_;  // After as_searched().
  std::vector<Node> starts_;
  SearchOptions options_;
  std::shared_ptr<Space> space_;
  // Pointers, to keep the tuned internals out of this header.
  std::unique_ptr<FastBfs> fast_bfs_;
  std::unique_ptr<Labels> labels_;
  std::unique_ptr<Labels> labels_from_goal_;
  bool used_fast_bfs_ = false;
};

/// With default options, this may take a shortcut that is not in the table of algorithms. The answer names
/// it.
Answer solve(const Maze& maze, const SearchOptions& options = {}, const Progress& progress = {});

/// Throws an Error if the search gave up.
void require_finished(const Answer& answer);

}  // namespace mazescope
