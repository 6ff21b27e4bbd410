// A picture of a maze that knows nothing of where it will be drawn. Lengths are in pixels.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/base/image.hpp"
#include "core/base/point.hpp"
#include "core/picture/palette.hpp"

namespace mazescope {

struct Stroke {
  std::vector<Point> points;
  Color color;
  double width;

  bool operator==(const Stroke&) const = default;
};

struct Disc {
  Point centre;
  double radius;
  Color color;
  double outline = 0;  ///< The width of the outline. 0 fills the disc.

  bool operator==(const Disc&) const = default;
};

struct Box {
  Rect rect;
  Color color;
  double rounding = 0;
  double outline = 0;

  bool operator==(const Box&) const = default;
};

struct Triangle {
  Point a, b, c;
  Color color;

  bool operator==(const Triangle&) const = default;
};

enum class Align : std::uint8_t { Left, Centre, Right };

struct Caption {
  Point at;  ///< Halfway up its digits.
  std::string text;
  double size;
  Color color;
  Align align = Align::Centre;
  bool bold = false;
  bool is_code = false;  ///< In the fixed-width font, which only figures have.

  bool operator==(const Caption&) const = default;
};

/// Any number of lines, each of straight legs and of arcs around one hub.
struct Polycurve {
  struct Leg {
    Point to;
    double sweep = 0;          ///< In radians, clockwise. 0 for a straight leg.
    bool begins_line = false;  ///< If so, nothing is drawn on the way there.

    bool operator==(const Leg&) const = default;
  };

  std::vector<Leg> legs;
  Point hub;
  Color color;
  double width = 0;  ///< 0 fills each line's inside.

  bool operator==(const Polycurve&) const = default;
};

/// Visits each of the path's lines, with its arcs cut into short chords.
void for_each_stroke(const Polycurve& path, const std::function<void(const Stroke&)>& visit);

using Shape = std::variant<Stroke, Polycurve, Disc, Box, Triangle, Caption>;

/// A colour for each visible cell, each square block of cells or each pixel.
struct Mosaic {
  Point origin;
  double size = 1;
  int rows = 0;
  int cols = 0;
  std::vector<Color> colors;

  Rect rect() const { return {origin, origin + Point{cols * size, rows * size}}; }
};

struct Scene {
  Rect plot;  ///< The mosaic and the marks are clipped to this,
  double overhang =
      0;  ///< but for so many pixels, since a marker or a wall at the rim is wider than its place.
  bool is_framed =
      true;  ///< Open floor at the rim would run into the background, unless walls outline the maze.
  std::shared_ptr<const Image> picture;  ///< If there is one, it shows through the mosaic.
  Rect picture_rect;
  Mosaic mosaic;
  std::vector<Shape> marks;
  std::vector<Shape> trim;  ///< Rulers and legend, outside the plot.

  /// A mosaic of single pixels has the walls in it.
  Rect mosaic_clip() const { return is_framed || mosaic.size != 1 ? plot : plot.grown(overhang); }
};

/// The width of a caption, in the fonts of whoever will draw it.
using MeasureText = std::function<double(const Caption&)>;

}  // namespace mazescope
