// Mazes to print: a page for each, and then their answers.
#pragma once

#include "core/picture/figure.hpp"

namespace mazescope {

struct BookletOptions {
  std::string title;
  const Paper* paper = papers.data();
  const Palette* palette = &light_palette;
  double wall_width = usual_puzzle_wall_width;
  FindFont find_font = nullptr;  ///< For a title with characters that the built-in font lacks.

  bool operator==(const BookletOptions&) const = default;
};

/// Use each booklet from one thread at a time.
class Booklet {
 public:
  /// Solves the mazes, of which there must be at least one. Throws an Error if one is too large to print.
  Booklet(std::vector<Maze> mazes, BookletOptions options, const Progress& progress = {});

  std::size_t pages() const;
  /// The page in pixels, at so many to the point.
  Page page(double zoom) const;
  std::vector<Color> rasterise(std::size_t number, double zoom);
  /// As a PDF.
  void write(std::ostream& out, const Progress& progress = {});

 private:
  static constexpr std::size_t keys_a_page = 4;

  struct Puzzle {
    std::shared_ptr<const Replay> solved;
    std::string answer;  ///< In a sentence or two.
  };

  Scenes scenes_of(std::size_t number);
  /// Takes its room off the top of `area`.
  void add_words(const std::string& text, Rect& area);
  /// Gives the room that is left below.
  Rect add_heading(const std::string& heading, const std::string& subheading, bool has_name_line);
  const Scene* paint_maze(std::size_t maze, const Rect& area, bool is_key);

  BookletOptions options_;
  std::vector<Puzzle> puzzles_;
  Point size_;  // In points.
  CairoRenderer renderer_;
  std::array<Painter, keys_a_page> painters_;
  Scene words_;
};

}  // namespace mazescope
