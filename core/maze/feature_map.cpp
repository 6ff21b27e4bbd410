#include "core/maze/feature_map.hpp"

#include "core/base/error.hpp"

namespace mazescope {
namespace {

constexpr Weight first_surface = plain_floor + 1;

}  // namespace

bool FeatureMap::has(FeatureKind kind) const {
  if (!Feature{kind}.is_surface())
    return std::ranges::any_of(items_, [&](const auto& item) { return item.second.kind == kind; });
  const auto is_one = [&](Weight code) {
    return kind == FeatureKind::Ice ? code == first_surface : code > first_surface;
  };
  for (int row = 0; has_surface() && row < surface_.rows(); ++row) {
    if (std::ranges::any_of(surface_.row(row), is_one)) return true;
  }
  return false;
}

Feature FeatureMap::surface_at(Cell cell) const {
  const bool has_one = surface_.contains(cell) && surface_.at(cell) != plain_floor;
  return has_one ? surface_feature(surface_symbols[surface_.at(cell) - first_surface]) : Feature();
}

Feature FeatureMap::at(Cell cell) const {
  const auto item = items_.find(cell);
  return item != items_.end() ? item->second : surface_at(cell);
}

void FeatureMap::set(const Grid& grid, Cell cell, Feature feature) {
  items_.erase(cell);
  if (feature.is_surface()) {
    if (!has_surface()) surface_ = Grid(grid.rows(), grid.cols());
    return surface_.set(cell, first_surface + surface_symbols.find(surface_symbol(feature)));
  }
  if (surface_at(cell) != Feature()) {
    surface_.set(cell, plain_floor);
    if (!has_surface()) surface_ = {};
  }
  if (feature != Feature()) items_[cell] = feature;
}

std::vector<std::pair<Cell, Cell>> FeatureMap::portals() const {
  std::map<int, std::vector<Cell>> ends;
  for (const auto& [cell, feature] : items_) {
    if (feature.kind == FeatureKind::Portal) ends[feature.value].push_back(cell);
  }
  std::vector<std::pair<Cell, Cell>> pairs;
  for (const auto& [number, cells] : ends) {
    if (cells.size() == 2) pairs.emplace_back(cells[0], cells[1]);
  }
  std::ranges::sort(pairs);
  return pairs;
}

void FeatureMap::pair_portals() {
  const std::vector<std::pair<Cell, Cell>> pairs = portals();
  std::erase_if(items_, [](const auto& item) { return item.second.kind == FeatureKind::Portal; });
  for (int number = 0; const auto& [one, other] : pairs)
    items_[one] = items_[other] = {FeatureKind::Portal, number++};
}

std::string describe(Feature feature) {
  switch (feature.kind) {
    case FeatureKind::None: return "floor";
    case FeatureKind::Ice: return "ice";
    case FeatureKind::Arrow: return "arrow " + std::string(name(feature.way()));
    case FeatureKind::Key: return std::string("key ") + feature.letter();
    case FeatureKind::Door: return std::string("door ") + feature.letter();
    case FeatureKind::Portal: return "portal";
    case FeatureKind::Fire: return "fire";
  }
  past_last_case();
}

Feature surface_feature(char symbol) {
  const std::size_t place = surface_symbols.find(symbol);
  if (place == std::string_view::npos) return {};
  return place == 0 ? Feature{FeatureKind::Ice} : Feature::arrow(static_cast<Direction>(place - 1));
}

char surface_symbol(Feature feature) {
  return surface_symbols[feature.kind == FeatureKind::Ice ? 0 : 1 + feature.value];
}

}  // namespace mazescope
