#include "core/generate/generation_replay.hpp"

#include "core/replay/journal.hpp"

namespace mazescope {

std::string objection_to_watching(const Recipe& recipe) {
  // Beyond this a cell is hardly a pixel, and a random walk has tens of millions of steps.
  constexpr int longest = 512;
  if (recipe.tiling && info(*recipe.tiling).has_rings)
    return recipe.rows <= longest / 2
               ? ""
               : fmt::format("{} rings are past the limit of {} for watching a maze being made", recipe.rows,
                             longest / 2);
  return std::max(recipe.rows, recipe.cols * recipe.links.floors) <= longest
             ? ""
             : fmt::format("a maze of {0} x {1} is past the limit of {2} x {2} for watching it being made",
                           recipe.rows, recipe.cols * recipe.links.floors, longest);
}

std::shared_ptr<const Replay> watch_generation(const Generator& generator, const Recipe& recipe,
                                               const Progress& progress) {
  if (const std::string objection = objection_to_watching(recipe); !objection.empty())
    throw Error("{}", objection);
  const auto journal = std::make_shared<Journal>(generator.label);
  const Maze& made = journal->ending.maze.emplace(generate(generator, recipe, progress, journal.get()));
  // The ball's play is the level's solution. Any other route was only the generator's own trail.
  if (!info(made.rule).rolls) journal->show_route(0);
  static constexpr Statement finish{"place the start and the goal",
                                    "The maze is finished, and gets its start and its goal."};
  static constexpr Statement finish_filling{"stop", "The rest is filled in, with no new loop."};
  journal->step(recipe.kept || !recipe.links.empty() ? finish_filling : finish);
  return replay_of(journal);
}

}  // namespace mazescope
