#include "core/generate/generator.hpp"

#include "core/base/error.hpp"
#include "core/generate/rooms.hpp"

namespace mazescope {

// Each is defined in the file of its name.
void backtracker(Rooms& rooms, Random& random);
void prim(Rooms& rooms, Random& random);
void wilson(Rooms& rooms, Random& random);
void division(Rooms& rooms, Random& random);
Maze caves(int rows, int cols, double density, Random& random, const Progress& progress);
Maze scatter(int rows, int cols, double density, Random& random, const Progress& progress);
Maze ice(int rows, int cols, double moves, Random& random, const Progress& progress);

namespace {

template <void (*Carve)(Rooms&, Random&)>
Maze perfect(int rows, int cols, double braid, Random& random, const Progress& progress) {
  Rooms rooms(rows, cols, progress);
  Carve(rooms, random);
  rooms.braid(braid, random);
  return rooms.to_maze();
}

constexpr auto table = std::to_array<Generator>({
    {"backtracker", "Backtracker", "A perfect maze of long, winding corridors.", Knob::Braid, 0,
     perfect<backtracker>},
    {"prim", "Prim", "A perfect maze with many short dead ends.", Knob::Braid, 0, perfect<prim>},
    {"wilson", "Wilson", "A perfect maze, drawn without bias from all that there are.", Knob::Braid, 0,
     perfect<wilson>},
    {"division", "Recursive division", "A perfect maze of long, straight walls.", Knob::Braid, 0,
     perfect<division>},
    {"caves", "Caves", "Rounded caverns, grown from noise.", Knob::Density, 0.45, caves},
    {"scatter", "Scatter", "Single walls at random.", Knob::Density, 0.25, scatter},
    {"ice", "Ice level", "A level for the rolling ball that needs at least so many moves.", Knob::Moves, 8,
     ice},
});

}  // namespace

std::span<const Generator> generators() { return table; }

Maze generate(const Generator& generator, const Recipe& recipe, const Progress& progress) {
  require_legal_size(recipe.rows, recipe.cols);
  if (recipe.rows * recipe.cols < 2) throw Error("a maze needs two cells, for its start and its goal");
  double setting = generator.usual_setting;
  const auto take = [&](Knob knob, std::string_view option, std::optional<double> value, double least,
                        double most) {
    if (!value) return;
    if (knob != generator.knob) throw Error("{} does not apply to {}", option, generator.name);
    if (!(*value >= least && *value <= most))
      throw Error("{} must be from {} to {}, not {}", option, least, most, *value);
    setting = *value;
  };
  take(Knob::Braid, "--braid", recipe.braid, 0, 1);
  take(Knob::Density, "--density", recipe.density, 0, 1);
  take(Knob::Moves, "--moves", recipe.moves, 1, 1e9);
  // A small board cannot hold the usual number of moves.
  if (generator.knob == Knob::Moves && !recipe.moves)
    setting = std::min<double>(setting, std::min(recipe.rows, recipe.cols));
  Random random(recipe.seed);
  return generator.make(recipe.rows, recipe.cols, setting, random, progress);
}

}  // namespace mazescope
