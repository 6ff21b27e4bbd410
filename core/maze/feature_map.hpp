// What stands on a maze's floor: ice, arrows, keys, doors, portals and fire. The manual and the window
// call these tiles. The code does not, so that they are never taken for a tiling.
#pragma once

#include <map>

#include "core/maze/grid.hpp"

namespace mazescope {

enum class FeatureKind : std::uint8_t { None, Ice, Arrow, Key, Door, Portal, Fire };

struct Feature {
  FeatureKind kind = FeatureKind::None;
  /// An arrow's Direction, a key's or a door's letter, or the number that a portal shares with its twin.
  int value = 0;

  bool operator==(const Feature&) const = default;

  static constexpr Feature arrow(Direction way) { return {FeatureKind::Arrow, static_cast<int>(way)}; }
  Direction way() const { return static_cast<Direction>(value); }
  char letter() const { return static_cast<char>(value); }
  /// Ice and arrows may cover many cells and lie under markers. Other features are few, and stand alone.
  bool is_surface() const { return kind == FeatureKind::Ice || kind == FeatureKind::Arrow; }
};

/// Ice, and then the arrows in the order of Direction.
inline constexpr std::string_view surface_symbols = "~^>v<";

/// One feature a cell. Copies share the surface, as a Grid's do.
class FeatureMap {
 public:
  bool operator==(const FeatureMap&) const = default;

  bool empty() const { return !has_surface() && items_.empty(); }
  bool has_surface() const { return surface_.has_weights(); }
  /// This looks at every cell for ice or an arrow, if there is a surface.
  bool has(FeatureKind kind) const;
  /// The keys, doors, portals and fires.
  const std::map<Cell, Feature>& items() const { return items_; }

  Feature at(Cell cell) const;
  Feature surface_at(Cell cell) const;
  /// `grid` is the maze's own, and gives its size.
  void set(const Grid& grid, Cell cell, Feature feature);

  /// Each feature in the range: the surface in reading order, and then the items.
  template <class Visit>
  void for_each(CellRange range, const Visit& visit) const {
    for (int row = range.first.row; has_surface() && row < range.end.row; ++row) {
      for (int col = range.first.col; col < range.end.col; ++col) {
        if (surface_.at({row, col}) != plain_floor) visit(Cell{row, col}, surface_at({row, col}));
      }
    }
    for (auto item = items_.lower_bound(range.first); item != items_.end() && item->first.row < range.end.row;
         ++item) {
      if (range.contains(item->first)) visit(item->first, item->second);
    }
  }

  /// Each pair once, in the reading order of its first end.
  std::vector<std::pair<Cell, Cell>> portals() const;
  /// Takes away any portal without just one twin, and numbers the pairs from 0 in that order.
  void pair_portals();

 private:
  Grid surface_;  // A weight above plain floor for each of surface_symbols. One cell while there is none.
  std::map<Cell, Feature> items_;
};

/// Such as "key a" or "ice".
std::string describe(Feature feature);
/// The feature for one of surface_symbols. Any other character gives no feature.
Feature surface_feature(char symbol);
char surface_symbol(Feature feature);

}  // namespace mazescope
