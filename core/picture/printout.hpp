// Pages to print, each under a heading: what a booklet and an exercise have in common.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "core/picture/figure.hpp"

namespace mazescope {

struct PrintOptions {
  std::string title;
  const Paper* paper = papers.data();
  const Palette* palette = &light_palette;
  double wall_width = usual_puzzle_wall_width;
  FindFont find_font = nullptr;  ///< For a title with characters that the built-in font lacks.

  bool operator==(const PrintOptions&) const = default;
};

/// The part of a page that is printed on, in points.
Rect area_within_margins(Point size);

/// Use each from one thread at a time.
class Printout {
 public:
  virtual ~Printout() = default;

  virtual std::size_t pages() const = 0;
  /// The page in pixels, at so many to the point.
  Page page(double zoom) const;
  std::vector<Color> rasterise(std::size_t number, double zoom);
  /// As a PDF.
  void write(std::ostream& out, const Progress& progress = {});

 protected:
  /// Throws an Error if no font can draw the title.
  explicit Printout(PrintOptions options);

  /// The last of them is `words_`, which this begins by clearing.
  virtual Scenes scenes_of(std::size_t number) = 0;

  /// Gives the room that is left below.
  Rect add_heading(const std::string& heading, const std::string& subheading, bool has_name_line);
  /// Takes its room off the top of `area`.
  void add_words(const std::string& text, Rect& area, double scale = 0.92);

  PrintOptions options_;
  Point size_;  ///< In points.
  CairoRenderer renderer_;
  Scene words_;
};

}  // namespace mazescope
