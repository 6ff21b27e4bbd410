#include "core/generate/generator.hpp"

#include "core/analysis/design.hpp"
#include "core/analysis/obstacles.hpp"
#include "core/base/error.hpp"
#include "core/generate/detail/perfect.hpp"
#include "core/generate/markers.hpp"
#include "core/search/solver.hpp"

namespace mazescope {

// Each is defined in the file of its name.
void backtracker(Rooms& rooms, Random& random, RoomJournal* journal);
void prim(Rooms& rooms, Random& random, RoomJournal* journal);
void wilson(Rooms& rooms, Random& random, RoomJournal* journal);
void kruskal(Rooms& rooms, Random& random, RoomJournal* journal);
void hunt_and_kill(Rooms& rooms, Random& random, RoomJournal* journal);
void aldous_broder(Rooms& rooms, Random& random, RoomJournal* journal);
void growing_tree(Rooms& rooms, Random& random, RoomJournal* journal);
void division(Rooms& rooms, Random& random, RoomJournal* journal);
void eller(Rooms& rooms, Random& random, RoomJournal* journal);
void binary_tree(Rooms& rooms, Random& random, RoomJournal* journal);
void sidewinder(Rooms& rooms, Random& random, RoomJournal* journal);
Maze caves(const Recipe& recipe, double density, Random& random, const Progress& progress, Journal* journal);
Maze scatter(const Recipe& recipe, double density, Random& random, const Progress& progress,
             Journal* journal);
Maze ice(const Recipe& recipe, double moves, Random& random, const Progress& progress, Journal* journal);
Maze micromouse(const Recipe& recipe, double braid, Random& random, const Progress& progress,
                Journal* journal);

namespace {

template <Carve Carver>
constexpr Generator perfect(std::string_view name, std::string_view label, std::string_view summary,
                            ThinWallSupport thin_walls = ThinWallSupport::Any) {
  return {name,
          label,
          summary,
          RecipeSetting::Braid,
          0,
          thin_walls,
          [](const Recipe& recipe, double share, Random& random, const Progress& progress, Journal* journal) {
            return perfect_maze(Carver, recipe, share, random, progress, journal);
          }};
}

constexpr auto table = std::to_array<Generator>({
    perfect<backtracker>("backtracker", "Backtracker", "Long, winding corridors, and few dead ends."),
    perfect<prim>("prim", "Prim", "Many short dead ends, and a fairly direct route."),
    perfect<wilson>("wilson", "Wilson", "No bias: every perfect maze is equally likely."),
    perfect<kruskal>("kruskal", "Kruskal", "Many short dead ends, spread evenly."),
    perfect<hunt_and_kill>("hunt-and-kill", "Hunt and kill",
                           "Long corridors, like the backtracker's, with a shorter route."),
    perfect<aldous_broder>("aldous-broder", "Aldous-Broder",
                           "No bias, by one random walk. Slow on a large maze."),
    perfect<growing_tree>("growing-tree", "Growing tree", "Halfway between the backtracker and Prim."),
    perfect<division>("division", "Recursive division", "Long, straight walls around nested chambers.",
                      ThinWallSupport::WholeSquares),
    perfect<eller>("eller", "Eller", "Made a row at a time, with mostly horizontal corridors.",
                   ThinWallSupport::WholeSquares),
    perfect<binary_tree>("binary-tree", "Binary tree",
                         "A strong slant, and corridors along the top and the right.",
                         ThinWallSupport::WholeSquares),
    perfect<sidewinder>("sidewinder", "Sidewinder",
                        "A corridor along the top, and never a dead end on the way up.",
                        ThinWallSupport::WholeSquares),
    {"caves", "Caves", "Rounded caverns, grown from noise.", RecipeSetting::Density, 0.45,
     ThinWallSupport::None, caves},
    {"scatter", "Scatter", "Single walls at random.", RecipeSetting::Density, 0.25, ThinWallSupport::None,
     scatter},
    {"ice", "Ice level", "A puzzle for the rolling ball, as hard as you choose.", RecipeSetting::Moves, 8,
     ThinWallSupport::None, ice},
    {"micromouse", "Micromouse contest", "From a corner to the centre, which no wall leads to.",
     RecipeSetting::Braid, 0.2, ThinWallSupport::Contest, micromouse},
});

/// The recipe's value for the generator's one setting. Throws an Error if the recipe does not suit it.
double setting_for(const Generator& generator, const Recipe& recipe) {
  if (const std::string objection = objection_to(recipe, generator); !objection.empty())
    throw Error("{}", objection);
  const bool moves_markers = recipe.longest || recipe.start || recipe.goal;
  if (recipe.longest && (recipe.start || recipe.goal))
    throw Error("the longest route has ends of its own, so it takes no start or goal");
  if (recipe.kept && recipe.braid > 0) throw Error("filling the rest adds no loop, so it takes no braid");
  if (!recipe.links.empty() && recipe.braid > 0)
    throw Error("a maze with links is perfect, so it takes no braid");
  if (!(recipe.links.weave >= 0 && recipe.links.weave <= 1))
    throw Error("weave must be from 0 to 1, not {}", recipe.links.weave);
  if (recipe.links.floors < 1 || recipe.links.floors > Floors::most)
    throw Error("a maze has from 1 to {} floors, not {}", Floors::most, recipe.links.floors);
  if (moves_markers && generator.adjusts == RecipeSetting::Moves)
    throw Error("{} has its goal at the farthest stop already", generator.name);
  if (moves_markers && generator.thin_walls == ThinWallSupport::Contest)
    throw Error("{} has its start in a corner and its goal in the centre", generator.name);
  const Cell size = size_on(recipe.tiling.value_or(Tiling::Square), recipe.rows, recipe.cols);
  if (size.row * size.col < 2) throw Error("a maze needs two cells, for its start and its goal");
  double setting = generator.usual_setting;
  const auto take = [&](RecipeSetting adjusts, std::string_view name, std::optional<double> value,
                        double least, double most) {
    if (!value) return;
    if (adjusts != generator.adjusts) throw Error("{} has no setting for {}", generator.name, name);
    if (!(*value >= least && *value <= most))
      throw Error("{} must be from {} to {}, not {}", name, least, most, *value);
    setting = *value;
  };
  take(RecipeSetting::Braid, "braid", recipe.braid, 0, 1);
  take(RecipeSetting::Density, "density", recipe.density, 0, 1);
  take(RecipeSetting::Moves, "moves", recipe.moves, 1, 1e9);
  // A small board cannot hold the usual number of moves.
  if (generator.adjusts == RecipeSetting::Moves && !recipe.moves)
    setting = std::min<double>(setting, std::min(recipe.rows, recipe.cols));
  return setting;
}

/// Why a maze that was filled in around passages or links will not do. Empty if it will.
std::string flaw_of(const Maze& maze, const Recipe& recipe, const Progress& progress) {
  const Answer answer = solve(maze, {}, progress);
  if (recipe.kept)
    return answer.reason && !maze.goals.empty()
               ? "the filled maze would have no solution. " + explain_no_path(maze, *answer.reason, progress)
               : "";
  if (count_sealed_cells(maze, progress) > 0)
    return "the tunnels cut a part of this outline off; try fewer of them";
  for (const LinkInfo& kind : link_kinds) {
    const auto is_such_a_link = [&](Cell from, Cell to) {
      const CellSide* link = maze.links.between(from, to);
      return link != nullptr && kind_of(link->direction) == kind.value;
    };
    if (recipe.links.has(kind.value) &&
        std::ranges::adjacent_find(answer.path, is_such_a_link) == answer.path.end())
      return fmt::format("no such maze was found whose route needs its {}; {}", kind.plural,
                         recipe.start || recipe.goal || recipe.longest ? "try other markers"
                         : kind.value == LinkKind::Tunnel              ? "try a larger size, or more of them"
                                                                       : "try a larger size");
  }
  return "";
}

}  // namespace

std::span<const Generator> generators() { return table; }

std::span<const Generator> perfect_generators() {
  return {table.begin(), std::ranges::find(table, ThinWallSupport::None, &Generator::thin_walls)};
}

Recipe recipe_to_fill(Maze kept, Recipe recipe) {
  recipe.rows = kept.grid.rows();
  recipe.cols = kept.grid.cols();
  recipe.tiling = kept.is_of_blocks() ? std::nullopt : std::optional(kept.tiling);
  recipe.kept = std::move(kept);
  return recipe;
}

std::string objection_to(const Recipe& recipe, const Generator& generator) {
  for (const LinkInfo& kind : link_kinds) {
    if (!recipe.links.has(kind.value)) continue;
    if (generator.thin_walls != ThinWallSupport::Any)
      return fmt::format("{} makes no {}", generator.name, kind.plural);
    if (recipe.tiling.value_or(Tiling::Square) != Tiling::Square)
      return fmt::format("{} need squares, and not the {} tiling", kind.plural, info(*recipe.tiling).name);
    if (recipe.kept) return fmt::format("filling the rest adds no {}", kind.plural);
  }
  if (recipe.kept && recipe.kept->rule != Rule::Walk)
    return fmt::format("only a maze to walk can be filled, and this one has the {} rule",
                       info(recipe.kept->rule).name);
  if (recipe.kept && generator.thin_walls != ThinWallSupport::Any)
    return fmt::format("{} makes a whole maze of its own, and cannot keep passages", generator.name);
  if (!recipe.has_thin_walls() || generator.thin_walls == ThinWallSupport::Any) return "";
  if (generator.thin_walls == ThinWallSupport::None)
    return fmt::format("{} makes only blocks, with no tiling or shape", generator.name);
  if (recipe.has_outline())
    return fmt::format("{} fills a whole rectangle, and takes no shape", generator.name);
  return recipe.tiling == Tiling::Square ? ""
                                         : fmt::format("{} needs squares, and not the {} tiling",
                                                       generator.name, info(*recipe.tiling).name);
}

Maze generate(const Generator& generator, const Recipe& recipe, const Progress& progress, Journal* journal) {
  const double setting = setting_for(generator, recipe);
  const auto make = [&](std::uint64_t seed, Journal* steps) {
    Random random(seed);
    Maze maze = generator.make(recipe, setting, random, progress, steps);
    move_markers_as_asked(maze, generator, recipe, progress, steps);
    return maze;
  };
  if (!recipe.kept && recipe.links.empty()) return make(recipe.seed, journal);
  // Chance may put a key behind its own door, or a route past all the tunnels. A small maze gets more tries.
  Random seeds(recipe.seed);
  std::size_t cells = 0;
  for (std::uint64_t seed = recipe.seed, tries = 1;;
       seed = seeds.below(std::numeric_limits<int>::max()), ++tries) {
    Maze maze = make(seed, nullptr);
    const std::string flaw = flaw_of(maze, recipe, progress);
    if (flaw.empty()) return journal != nullptr ? make(seed, journal) : maze;
    cells += maze.grid.area();
    if (tries == 300 || (tries >= 12 && cells > 2'000'000)) throw Error("{}", flaw);
  }
}

}  // namespace mazescope
