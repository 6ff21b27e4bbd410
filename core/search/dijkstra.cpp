// Dijkstra's algorithm: always expand the nearest waiting cell.
#include "core/search/explore.hpp"

namespace mazescope {
namespace {

constexpr Policy policy{Ordering::LeastDistance, Revisit::IfShorter};
constexpr auto code = best_first_code("  cell = pop the least g");

}  // namespace

Algorithm dijkstra() {
  return {
      .name = "dijkstra",
      .label = "Dijkstra",
      .summary = "Expands the nearest waiting cell, so each is expanded once. Exact.",
      .ordering = policy.ordering,
      .code = code,
      .run = explore<policy>,
  };
}

}  // namespace mazescope
