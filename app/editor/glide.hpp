// Where the player is seen to be. Moves count at once, and the picture catches up along the route.
#pragma once

#include <span>
#include <vector>

#include "core/picture/geometry.hpp"

namespace mazescope {

class Glide {
 public:
  explicit Glide(const Geometry& geometry = {}) : geometry_(geometry) {}

  void jump_to(std::span<const Cell> route);
  /// Goes back to where `route` parts from the trail, and then on along it. It hurries when far behind.
  void follow(std::span<const Cell> route, double seconds);
  bool has_reached(std::span<const Cell> route) const {
    return gone_ == 0 && std::ranges::equal(trail_, route);
  }

  /// The stops that have been passed.
  const std::vector<Cell>& trail() const { return trail_; }
  /// From the centre of the trail's last cell to where the player is, in the geometry's lengths.
  Curve last_stretch() const;
  /// The stop that the last stretch leads to.
  Cell towards() const { return towards_; }
  Point position() const { return last_stretch().to; }

 private:
  double apart(Cell one, Cell other) const { return length(geometry_.centre(one) - geometry_.centre(other)); }
  double length_from(std::span<const Cell> cells, std::size_t first) const;

  Geometry geometry_;
  std::vector<Cell> trail_{Cell()};
  Cell towards_;
  double gone_ = 0;  // The distance covered from the end of the trail towards `towards_`.
};

}  // namespace mazescope
