// The pushes and pops of a finished search, open to questions about any moment of it.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/base/buffer.hpp"
#include "core/replay/position.hpp"
#include "core/replay/shade.hpp"
#include "core/rules/move.hpp"

namespace mazescope {

/// Pushes are numbered from 1, so 0 is "none".
using PushId = std::uint32_t;

/// A point in a search: after so many pops and so many pushes.
struct Moment {
  Step step = 0;
  PushId pushes = 0;
};

/// A step, and the node that it expands.
struct Pop {
  Step step = 0;
  Node node = no_node;
};

inline std::uint8_t band_of(Cost distance, Cost farthest, Side side) {
  return shade::of_distance(distance, farthest) + (side == Side::Goal ? distance_bands : 0);
}

class SearchRecord {
 public:
  virtual ~SearchRecord() = default;

  virtual Step steps() const = 0;
  virtual PushId pushes() const = 0;

  virtual Node node(PushId push) const = 0;
  virtual Side side(PushId push) const = 0;
  virtual Cost distance(PushId push) const = 0;
  virtual Step pushed_at(PushId push) const = 0;
  /// 0 if the entry was replaced, or is still waiting at the end.
  virtual Step popped_at(PushId push) const = 0;
  /// The push of the same cell before this one.
  virtual PushId previous(PushId push) const = 0;
  virtual PushId latest(Node node, Side side) const = 0;

  /// The push that gave the step's cell the distance it was expanded with.
  virtual PushId source(Step step) const = 0;
  /// Fills `out` with the step, the step that pushed its cell, and so on back. Step 0 follows the start.
  virtual void lineage(Step step, std::span<Pop> out) const {
    std::ranges::fill(out, Pop());
    for (auto pop = out.begin(); pop != out.end() && step != 0; ++pop) {
      const PushId push = source(step);
      *pop = {step, node(push)};
      step = pushed_at(push);
    }
  }
  /// What is waiting, oldest first.
  virtual std::vector<PushId> queue(Moment moment) const = 0;
  virtual std::size_t queue_size(Moment moment) const = 0;

  /// The pushes that shortened a distance, in order.
  virtual std::span<const PushId> improvements() const = 0;
  /// The last step of each wave. The final one may lie past the end of the search.
  virtual std::span<const Step> wave_ends() const = 0;
  virtual Cost farthest() const = 0;

  /// For each node, the step that first expands it. 0, or a step past the end, if none does.
  virtual std::span<const Step> first_pops() const = 0;
  /// For each node, the band of the distance that it was last expanded with.
  virtual Buffer<std::uint8_t> bands() const = 0;

  /// The moment at which `step` is complete.
  Moment after(Step step) const {
    PushId low = 0;
    for (PushId high = pushes(); low < high;) {
      const PushId middle = high - (high - low) / 2;
      if (pushed_at(middle) <= step) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return {step, low};
  }

  /// The push that holds the node's distance at that moment.
  PushId latest_by(Moment moment, Node node, Side side) const {
    PushId push = latest(node, side);
    while (push > moment.pushes) push = previous(push);
    return push;
  }
};

}  // namespace mazescope
