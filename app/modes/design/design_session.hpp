// The state of the Design mode: a review of the maze, which follows each edit.
#pragma once

#include "app/editor/document.hpp"
#include "app/jobs/worker.hpp"
#include "core/analysis/design.hpp"
#include "core/analysis/overlay.hpp"

namespace mazescope {

struct Review {
  Review(const Maze& reviewed, const Progress& progress);

  Maze maze;
  Answer answer;
  Solutions solutions;
  std::size_t sealed = 0;
  std::size_t loops = 0;
  std::optional<Overlay> ties_and_traps;  ///< Only where a player can be trapped, as a ball can.
};

class DesignSession {
 public:
  DesignSession(const Document& document, const Wake& wake) : document_(document), worker_(wake) {}

  void update();
  bool is_busy() const { return worker_.is_busy(); }

  /// It may be an edit behind, so that nothing flickers. Null for a maze that has none yet, or can have none.
  const Review* review() const { return origin_ == document_.version().origin ? review_.get() : nullptr; }
  const std::string& failure() const { return failure_; }

 private:
  const Document& document_;
  std::optional<std::pair<std::uint64_t, std::uint64_t>> asked_;  // An origin and a revision.
  std::uint64_t origin_ = 0;                                      // Of the review's maze.
  std::shared_ptr<const Review> review_;
  std::string failure_;
  Worker worker_;
};

}  // namespace mazescope
