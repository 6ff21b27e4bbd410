#include "core/trace/route.hpp"

#include <algorithm>
#include "core/rules/space.hpp"

namespace mazescope {

const std::vector<Cell>& RouteTracker::route_to(const Trace& trace, Step step) {
  const std::size_t kept = walk_back(trace, step);
  pops_.resize(kept);
  pops_.insert(pops_.end(), branch_.rbegin(), branch_.rend());
  const Space& space = trace.space();
  cells_.resize(pops_.size());
  for (std::size_t i = kept; i < pops_.size(); ++i) cells_[i] = space.cell(pops_[i].node);
  return cells_;
}

std::vector<Node> RouteTracker::states() const {
  std::vector<Node> nodes(pops_.size());
  std::ranges::transform(pops_, nodes.begin(), &Pop::node);
  return nodes;
}

std::size_t RouteTracker::walk_back(const Trace& trace, Step step) {
  constexpr std::size_t stride = 128;
  const Step before_start = trace.finds_regions() ? trace.region_at(step).second : 0;
  const auto is_new = [&](Pop pop) {
    return pop.step > before_start && !std::ranges::binary_search(pops_, pop.step, {}, &Pop::step);
  };
  branch_ = {{step}};
  while (is_new(branch_.back())) {
    const Step oldest = branch_.back().step;
    branch_.resize(branch_.size() + stride);
    trace.record().lineage(oldest, std::span(branch_).last(stride + 1));
  }
  const auto join = std::ranges::partition_point(branch_, is_new);
  const Step shared = join->step > before_start ? join->step : 0;
  branch_.erase(join, branch_.end());
  return std::ranges::upper_bound(pops_, shared, {}, &Pop::step) - pops_.begin();
}

}  // namespace mazescope
