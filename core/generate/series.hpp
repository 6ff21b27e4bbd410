// A series of mazes that rise evenly in difficulty, as for a book.
#pragma once

#include "core/generate/generator.hpp"
#include "core/generate/shapes.hpp"

namespace mazescope {

inline constexpr int most_mazes_in_a_series = 200;
inline constexpr int longest_side_in_a_series = 200;

struct SeriesRecipe {
  int mazes = 10;
  Cell first_size{8, 8};  ///< Rings and outlines get about as many cells as a size has.
  Cell last_size{24, 24};
  // Each of these lists repeats from maze to maze.
  std::vector<Tiling> tilings{Tiling::Square};
  std::vector<const MazeShape*> shapes{nullptr};  ///< Null for no shape.
  const Generator* kind = generators().data();
  std::uint64_t seed = 1;
  /// If there is one, a plain maze of one floor keeps its number of cells, and is so many times as tall as it
  /// is wide.
  std::optional<double> tallness;
  LinkRecipe links;

  bool operator==(const SeriesRecipe&) const = default;
};

struct MazeForm {
  Tiling tiling = Tiling::Square;
  const MazeShape* shape = nullptr;

  auto operator<=>(const MazeForm&) const = default;
};

struct SeriesMaze {
  Maze maze;
  MazeForm form;
  Cell size;  ///< Between the recipe's sizes. Its form may have turned that into another.
  std::int64_t difficulty;
  bool lacks_its_shape = false;  ///< It is too small for the one that the recipe asks for.
};

/// The difficulty never falls. It rises strictly and no maze repeats, unless the sizes are too small for
/// that. Throws an Error if the recipe does not suit the generator.
std::vector<SeriesMaze> generate_series(const SeriesRecipe& recipe, const Progress& progress = {});

/// Why the maze cannot take that form, as a clause. Empty if it can.
std::string objection_to(MazeForm form, const SeriesMaze& maze, const SeriesRecipe& recipe);

/// Another maze for that place in the series, between its neighbours in difficulty. Throws an Error if none
/// is found.
SeriesMaze another_in_series(const SeriesRecipe& recipe, std::span<const SeriesMaze> series,
                             std::size_t place, MazeForm form, std::uint64_t seed,
                             const Progress& progress = {});

}  // namespace mazescope
