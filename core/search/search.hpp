// The working state that a Solver lends to an algorithm.
#pragma once

#include "core/base/buffer.hpp"
#include "core/base/progress.hpp"
#include "core/rules/space.hpp"
#include "core/search/answer.hpp"
#include "core/search/listener.hpp"
#include "core/search/options.hpp"

namespace mazescope {

struct Label {
  Cost distance;
  Node parent;
  std::uint32_t stamp;
};

/// A label for each node. One counts only if its stamp is this search's, so nothing is ever cleared.
class Labels {
 public:
  Labels(Label* labels, std::uint32_t search_number) : labels_(labels), reached_stamp_(2 * search_number) {}

  const Label& operator[](Node node) const { return labels_[node]; }
  bool reached(Node node) const { return labels_[node].stamp >= reached_stamp_; }
  bool expanded(Node node) const { return labels_[node].stamp > reached_stamp_; }
  std::optional<Cost> distance(Node node) const {
    return reached(node) ? std::optional(labels_[node].distance) : std::nullopt;
  }

  void set(Node node, Node parent, Cost distance) const {
    labels_[node] = {distance, parent, reached_stamp_};
  }
  void mark_expanded(Node node) const { labels_[node].stamp = reached_stamp_ + 1; }

 private:
  Label* labels_;
  std::uint32_t reached_stamp_;
};

struct Search {
  const Space& space;
  Node start;
  Labels labels;
  Labels labels_from_goal;  ///< Only for a two-sided algorithm.
  bool flood;
  std::uint64_t pop_budget;
  Listener* listener;
  const Progress& progress;
};

/// How an algorithm ended. The Solver makes an Answer of it.
struct Finish {
  Node end = no_node;  ///< The goal that was reached, or the cell where two sides met.
  Cost distance = 0;
  bool gave_up = false;
  bool ended_on_goal = false;
  Tally tally;
};

/// Often enough to cancel within a millisecond or so, and seldom enough to cost nothing.
inline constexpr std::uint32_t pops_between_checks = 4096;

}  // namespace mazescope
