// Weighs the readings of one picture against each other.
#include "core/scan/reading.hpp"

namespace mazescope {
namespace {

bool keeps_near(const std::vector<Point>& route, const std::vector<Point>& other, double reach) {
  // The nearest point of the other route is seldom far from the last one that was near.
  std::size_t nearby = 0;
  return std::ranges::all_of(route, [&](Point point) {
    for (std::size_t tried = 0; tried < other.size(); ++tried, nearby = (nearby + 1) % other.size()) {
      if (length(other[nearby] - point) <= reach) return true;
    }
    return false;
  });
}

double tolerance_for(const Reading& one, const Reading& other) {
  return 2 * std::max(one.corridor_width, other.corridor_width);
}

bool agree(const Reading& one, const Reading& other) {
  const double reach = tolerance_for(one, other);
  return keeps_near(one.route, other.route, reach) && keeps_near(other.route, one.route, reach);
}

bool have_the_same_ends(const Reading& one, const Reading& other) {
  const auto is_an_end = [&](Point point) {
    return keeps_near({point}, {other.route.front(), other.route.back()}, 2 * tolerance_for(one, other));
  };
  return is_an_end(one.route.front()) && is_an_end(one.route.back());
}

double length_of(const Reading& reading) {
  double sum = 0;
  for (std::size_t i = 1; i < reading.route.size(); ++i)
    sum += length(reading.route[i] - reading.route[i - 1]);
  return sum;
}

}  // namespace

Reading most_trusted(const std::vector<Reading>& readings) {
  using enum Doubt;
  std::vector<const Reading*> solved;
  for (const Reading& reading : readings) {
    if (reading.doubt == None) solved.push_back(&reading);
  }
  if (solved.empty()) {
    return std::ranges::min(readings, {}, [](const Reading& one) {
      return std::tuple(!one.has_grid, one.doubt, std::abs(one.strength - 1));
    });
  }
  if (solved.back()->route.empty()) return *solved.back();
  std::erase_if(solved, [](const Reading* one) { return one->route.empty(); });

  const auto votes_for = [&](const Reading* one) {
    const auto agreeing =
        std::ranges::count_if(solved, [&](const Reading* other) { return agree(*one, *other); });
    return agreeing + (one->has_grid ? std::ssize(readings) : 0);
  };
  Reading best = *std::ranges::max(solved | std::views::reverse, {}, votes_for);
  for (const Reading* rival : solved | std::views::reverse) {
    if (agree(*rival, best)) continue;
    if (!have_the_same_ends(*rival, best)) {
      if (votes_for(rival) >= votes_for(&best)) best.doubt = FaintWalls;
    } else if (votes_for(rival) >= 2 && length_of(*rival) > length_of(best)) {
      // A missed wall opens a short cut, whereas a false one seldom leaves any route.
      best = *rival;
    }
  }
  if (votes_for(&best) < 2) best.doubt = FaintWalls;
  return best;
}

}  // namespace mazescope
