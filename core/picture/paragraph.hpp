// Breaks a Sentence into lines, and sets words in a figure so that they fit.
#pragma once

#include "core/picture/scene.hpp"
#include "core/replay/sentence.hpp"

namespace mazescope {

/// It can be read on the palette's background. Any tone but Plain is also bold.
Color color_of(Tone tone, const Palette& palette);

/// The words of one tone on one line.
struct TextRun {
  std::string text;
  Tone tone;
  double x;
  double width;
  int line;
};

using MeasurePhrase = std::function<double(const std::string& text, Tone tone)>;

/// A word that is wider than a line is broken anywhere, which suits the scripts that have no spaces.
std::vector<TextRun> wrap(const Sentence& sentence, double width, const MeasurePhrase& measure);

struct Paragraph {
  static constexpr double leading = 1.36;  ///< A line's height, as a share of the size.

  Sentence sentence;
  double size;
  Align align = Align::Left;
  bool is_faint = false;  ///< Its plain words are.

  double height(double width, const MeasureText& measure) const;
  /// As one line.
  double width(const MeasureText& measure) const;
  /// From the top of the area, and smaller if it would not fit otherwise.
  void add(const Rect& area, const Palette& palette, const MeasureText& measure,
           std::vector<Shape>& shapes) const;
};

}  // namespace mazescope
