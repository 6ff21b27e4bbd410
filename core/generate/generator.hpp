// The table of maze generators. One seed gives one maze on every machine, and it is always solvable.
#pragma once

#include <optional>
#include <span>

#include "core/base/progress.hpp"
#include "core/base/random.hpp"
#include "core/maze/maze.hpp"

namespace mazescope {

class Journal;
struct MazeShape;

/// The links of a perfect maze of squares. Its route needs each kind that is asked for.
struct LinkRecipe {
  double weave = 0;  ///< The share of the places for a tunnel that get one, from 0 to 1.
  int floors = 1;    ///< Each has the recipe's size.
  bool wraps = false;

  bool operator==(const LinkRecipe&) const = default;
  bool has(LinkKind kind) const {
    return kind == LinkKind::Tunnel ? weave > 0 : kind == LinkKind::Stairs ? floors > 1 : wraps;
  }
  bool empty() const { return *this == LinkRecipe(); }
};

struct Recipe {
  int rows = 21;
  int cols = 31;
  std::uint64_t seed = 1;
  std::optional<double> braid;    ///< The share of dead ends to open, from 0 to 1.
  std::optional<double> density;  ///< The share of cells that begin as walls, from 0 to 1.
  std::optional<int> moves;       ///< The fewest moves that the level may need.

  /// With a tiling or a mask the walls are thin, and the size counts rooms. Rings take their number from
  /// `rows`.
  std::optional<Tiling> tiling;
  std::optional<Maze> mask;          ///< Its floor, stretched over the maze, is the maze's shape.
  bool longest = false;              ///< The markers go at the ends of the longest route.
  const MazeShape* shape = nullptr;  ///< In place of a mask.
  bool bridges = false;              ///< The mask's parts are joined. Otherwise only the largest is used.
  bool runs_across = false;  ///< The markers go at the left and the right edge, as for a line of text.
  std::optional<Cell> start;
  std::optional<Cell> goal;
  std::optional<Maze> kept;  ///< See recipe_to_fill().
  LinkRecipe links;

  bool operator==(const Recipe&) const = default;
  bool has_outline() const { return mask || shape != nullptr; }
  bool has_thin_walls() const { return tiling || has_outline() || !links.empty(); }
};

/// The maze keeps all that it has, and the rest of it is joined to its passages with no new loop. It gives
/// the recipe its size and its tiling.
Recipe recipe_to_fill(Maze kept, Recipe recipe = {});

/// The one setting of a Recipe, beyond size and seed, that a generator takes.
enum class RecipeSetting : std::uint8_t { Braid, Density, Moves };

/// What a generator can make besides blocks. A Contest maze is of whole squares, and never of blocks.
enum class ThinWallSupport : std::uint8_t { None, WholeSquares, Any, Contest };

struct Generator {
  std::string_view name;
  std::string_view label;
  std::string_view summary;
  RecipeSetting adjusts;
  double usual_setting;
  ThinWallSupport thin_walls;
  /// Writes each step in the journal, unless that is null.
  Maze (*make)(const Recipe&, double setting, Random&, const Progress&, Journal*);
};

/// The rows and the columns of a micromouse contest's maze.
inline constexpr int contest_side = 16;

std::span<const Generator> generators();

/// The first of them, which carve perfect mazes.
std::span<const Generator> perfect_generators();

/// Why the generator cannot make a maze on the recipe's tiling, in its outline or around what it keeps, as a
/// clause. Empty if it can.
std::string objection_to(const Recipe& recipe, const Generator& generator);

/// Throws an Error if the recipe does not suit the generator, or if no such maze is found. Writes each step
/// in the journal, unless that is null.
Maze generate(const Generator& generator, const Recipe& recipe, const Progress& progress = {},
              Journal* journal = nullptr);

}  // namespace mazescope
