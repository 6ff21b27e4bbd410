#include "app/editor/glide.hpp"

#include <cmath>

namespace mazescope {
namespace {

constexpr double slowest_cells_a_second = 9;
constexpr double catching_up_seconds = 0.14;

}  // namespace

double Glide::length_from(std::span<const Cell> cells, std::size_t first) const {
  double total = 0;
  for (std::size_t i = first; i < cells.size(); ++i) total += apart(cells[i - 1], cells[i]);
  return total;
}

void Glide::jump_to(std::span<const Cell> route) {
  trail_.assign(route.begin(), route.end());
  gone_ = 0;
}

void Glide::follow(std::span<const Cell> route, double seconds) {
  std::size_t shared = std::ranges::mismatch(trail_, route).in1 - trail_.begin();
  const auto is_on_course = [&] {
    return shared == trail_.size() && shared < route.size() && route[shared] == towards_;
  };
  const double left =
      length_from(trail_, shared) + length_from(route, shared) + (is_on_course() ? -gone_ : gone_);
  for (double budget = seconds * std::max(slowest_cells_a_second, left / catching_up_seconds); budget > 0;) {
    if (is_on_course()) {
      const double rest = apart(trail_.back(), towards_) - gone_;
      gone_ += budget;
      budget -= rest;
      if (budget < 0) return;
      trail_.push_back(towards_);
      gone_ = 0;
      ++shared;
    } else if (gone_ > 0) {
      budget -= std::exchange(gone_, std::max(gone_ - budget, 0.0));
    } else if (shared < trail_.size()) {
      towards_ = trail_.back();
      trail_.pop_back();
      gone_ = apart(trail_.back(), towards_);
    } else if (shared < route.size()) {
      towards_ = route[shared];
    } else {
      return;
    }
  }
}

Curve Glide::last_stretch() const {
  const Cell from = trail_.back();
  if (gone_ == 0) return {geometry_.centre(from), geometry_.centre(from)};
  return geometry_.first_part(geometry_.way(from, towards_), gone_ / apart(from, towards_));
}

}  // namespace mazescope
