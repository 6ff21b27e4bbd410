// Says what the colours and the marks of a Scene mean.
#pragma once

#include "core/picture/scene_contents.hpp"

namespace mazescope {

enum class Swatch : std::uint8_t {
  Square,
  Framed,
  Round,
  Ramp,
  Outline,
  Line,
  Branch,
  Dots,
  Cross,
  Regions,
  Tick,
  Pointer,
  Arrow,
  Number,
  Icon
};

struct LegendEntry {
  std::string text;
  Swatch swatch;
  Color color;
  Color far_color = {};
  std::span<const Color> stops;  ///< Of a ramp that has more than those two.
  Feature feature = {};          ///< Of an icon.
  char figure = '7';             ///< On a number's badge.
};

/// The colours and the main marks, as far as the style shows them. The overlay may be null.
std::vector<LegendEntry> legend_entries(const Maze& maze, const LegendWords& words, const Overlay* overlay,
                                        const Style& style);

/// The small marks that some picture has. Only a web page has the room to explain them.
struct DrawnDetails {
  bool numbers = false;
  bool sums = false;
  bool is_of_a_robot = false;  ///< Its numbers are its own.
  bool former_numbers = false;
  bool parents = false;
  std::set<Attempt::Result> moves;  ///< Those that are drawn as arrows.

  /// In cell_labels.cpp. Notes what the labels of the playhead would show.
  void add_labels(const Playhead& playhead, const Viewport& view, const Style& style);
};
std::vector<LegendEntry> detail_entries(const Maze& maze, const DrawnDetails& drawn, const Palette& palette);

inline constexpr double swatch_side = 11;  ///< At scale 1.

/// Gives the swatch's width.
double add_swatch(const LegendEntry& entry, Point corner, const Style& style, std::vector<Shape>& shapes);

struct Legend {
  std::vector<Shape> shapes;
  double height = 0;
};

/// Wraps to `width`.
Legend make_legend(std::span<const LegendEntry> entries, const Style& style, Point top_left, double width,
                   const MeasureText& measure);

}  // namespace mazescope
