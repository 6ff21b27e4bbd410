// Fits a puzzle into its place on a page, with its arrows and the words Start and Finish.
#pragma once

#include "core/picture/viewport.hpp"

namespace mazescope {

struct PuzzlePlace {
  Viewport view;
  /// Beside each arrow, or else in a line below that explains the markers. They have no colour yet.
  std::vector<Caption> words;
};

/// It is at the top of the area, unless it `is_centred`. With no `measure`, it has no words.
PuzzlePlace place_puzzle(const Maze& maze, const Rect& area, bool is_centred, const MeasureText& measure);

/// About the height that an arrow and its word take, above or below a maze that fills the area.
double usual_room_for_a_word(const Rect& area);

}  // namespace mazescope
