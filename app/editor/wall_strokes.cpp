#include "app/editor/wall_strokes.hpp"

#include <numbers>

namespace mazescope {
namespace {

/// Visits points up to `to`, no more than `spacing` apart.
template <class Visit>
void for_points_up_to(Point from, Point to, double spacing, const Visit& visit) {
  const int count = static_cast<int>(length(to - from) / spacing) + 1;
  for (int i = 1; i <= count; ++i) visit(from + (to - from) * (1.0 * i / count));
}

}  // namespace

WallStroke::WallStroke(const Geometry& geometry, Point pressed) : geometry_(geometry), pointer_(pressed) {
  const CellSide side = geometry.side_at(pressed);
  const Curve line = geometry.line_of(side.wall);
  pressed_ = {side, line.from, line.to};
  if (pressed_.progress(pressed) < 0.5) std::swap(pressed_.from, pressed_.to);
  is_pressed_midway_ = pressed_.progress(pressed) < 0.72;
  exits_ = legs_from(pressed_.to);
}

std::vector<WallStroke::Leg> WallStroke::legs_from(Point corner) const {
  constexpr int probes = 7;  // Up to six cells meet at a corner.
  std::vector<Leg> legs;
  for (int i = 0; i < probes; ++i) {
    const Cell cell = geometry_.cell_at(corner + rotated({0.2, 0}, 0.1 + 2 * std::numbers::pi * i / probes));
    for (const CellSide& side : geometry_.sides(cell)) {
      const Curve line = geometry_.line_around(cell, side);
      if (length(line.from - corner) < 1e-6) legs.push_back({side, line.from, line.to});
    }
  }
  return legs;
}

std::optional<WallStroke::Leg> WallStroke::next_leg(double least_progress) const {
  std::optional<Leg> best;
  for (const Leg& leg : exits_) {
    if (leg.progress(pointer_) >= least_progress &&
        (!best || length(leg.to - pointer_) < length(best->to - pointer_)))
      best = leg;
  }
  return best;
}

void WallStroke::take(const Leg& leg) {
  legs_.push_back(leg);
  exits_ = legs_from(leg.to);
}

void WallStroke::catch_up() {
  // Well past the middle, so that a hand that wavers between two lines draws no rungs between them.
  while (const std::optional<Leg> leg = next_leg(0.78)) take(*leg);
  const double lag = length(exits_.front().from - pointer_);
  if (lag < 1.2) return;
  // Where a ring forks, a corner has no side that leads inward. The next corner along has one.
  std::optional<std::pair<Leg, Leg>> detour;
  for (const Leg& first : exits_) {
    for (const Leg& second : legs_from(first.to)) {
      if (length(second.to - pointer_) < (detour ? length(detour->second.to - pointer_) : lag - 0.2))
        detour = {first, second};
    }
  }
  if (!detour) return;
  take(detour->first);
  take(detour->second);
}

void WallStroke::move_to(Point pointer) {
  for_points_up_to(pointer_, pointer, 0.05, [&](Point point) {
    pointer_ = point;
    catch_up();
  });
}

std::vector<CellSide> WallStroke::sides() const {
  std::vector<Leg> legs = legs_;
  if (const std::optional<Leg> last = next_leg(0.5); last && (legs.empty() || last->continues(legs.back())))
    legs.push_back(*last);
  // A press at a corner may be nearest to a side that lies across the stroke.
  if (legs.empty() || (is_pressed_midway_ && legs[0].continues(pressed_))) legs.push_back(pressed_);
  std::vector<CellSide> found(legs.size());
  std::ranges::transform(legs, found.begin(), &Leg::side);
  return found;
}

std::vector<CellSide> sides_crossed(const Geometry& geometry, Cell cell, Point from, Point to) {
  std::vector<CellSide> crossed;
  for_points_up_to(from, to, 0.05, [&](Point point) {
    const Cell target = geometry.cell_at(point);
    const auto distance_left = [&](const CellSide& side) {
      return length(geometry.centre(side.beyond) - geometry.centre(target));
    };
    // A line through a corner leaps to a cell that is no neighbour, but is at most three steps away.
    for (int steps = 0; cell != target && steps < 3; ++steps) {
      crossed.push_back(std::ranges::min(geometry.sides(cell), {}, distance_left));
      cell = crossed.back().beyond;
    }
  });
  return crossed;
}

std::vector<CellSide> sides_touched(const Geometry& geometry, Point from, Point to, double reach) {
  std::vector<CellSide> touched;
  for_points_up_to(from, to, reach / 2, [&](Point point) {
    geometry.cells_in(Rect{point, point}.grown(reach)).for_each([&](Cell cell) {
      for (const CellSide& side : geometry.sides(cell)) {
        const Curve line = geometry.line_of(side.wall);
        const Curve middle{geometry.along(line, 0.3), geometry.along(line, 0.7), line.sweep * 0.4};
        if (side.wall.cell == cell && geometry.distance(point, middle) <= reach) touched.push_back(side);
      }
    });
  });
  return touched;
}

std::vector<CellSide> sides_around(const Geometry& geometry, const Rect& rect, bool and_inner) {
  std::vector<CellSide> found;
  geometry.cells_in(rect).for_each([&](Cell cell) {
    if (!rect.contains(geometry.centre(cell))) return;
    for (const CellSide& side : geometry.sides(cell)) {
      if (!rect.contains(geometry.centre(side.beyond)) || (and_inner && side.wall.cell == cell))
        found.push_back(side);
    }
  });
  return found;
}

}  // namespace mazescope
