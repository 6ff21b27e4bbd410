#include "core/analysis/obstacles.hpp"

#include <fmt/core.h>

#include "core/base/words.hpp"
#include "core/rules/combinations.hpp"
#include "core/rules/space.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

template <class Test>
Maze without(Maze maze, const Test& is_lifted) {
  for (const auto& [cell, feature] : std::map(maze.features.items())) {
    if (is_lifted(feature)) maze.features.set(maze.grid, cell, {});
  }
  return maze;
}

std::string blame_fire(const Maze& maze, const Progress& progress) {
  if (!maze.features.has(FeatureKind::Fire)) return "";
  const Answer unburnt =
      solve(without(maze, [](Feature feature) { return feature.kind == FeatureKind::Fire; }), {}, progress);
  const Space space(maze, directions_for(maze.rule));
  for (std::size_t turn = 1; turn < unburnt.path.size(); ++turn) {
    const std::uint32_t burns = space.mechanics()->fire_times()[maze.grid.index(unburnt.path[turn])];
    if (burns <= turn)
      return fmt::format(
          "The fire arrives first: it is at {} on turn {}, and the shortest way gets there on turn {}.",
          maze.name_of(unburnt.path[turn]), burns, turn);
  }
  return "";
}

std::string blame_breaks(Maze maze, const Progress& progress) {
  if (maze.breaks == 0) return "";
  const int allowed = std::exchange(maze.breaks, 0);
  maze.count = Count::Walls;
  maze.turn_cost = 0;
  const std::optional<Cost> needed =
      objection_to(maze).empty() ? solve(maze, {}, progress).cost : std::nullopt;
  if (needed <= allowed) return "";
  return fmt::format("{} too few: every way breaks {} or more, and {} allowed.",
                     capitalised(*needed - allowed == 1 ? "one break" : counted(*needed - allowed, "break")),
                     counted(*needed, "wall"), allowed == 1 ? "1 is" : grouped(allowed) + " are");
}

std::string blame_keys(const Maze& maze, const Progress& progress) {
  const auto is_door = [](Feature feature) { return feature.kind == FeatureKind::Door; };
  const auto can_take = [&](Maze tried, char letter) {
    tried.collect = false;
    tried.goals.clear();
    for (const auto& [cell, feature] : maze.features.items()) {
      if (feature == Feature{FeatureKind::Key, letter}) tried.goals.push_back(cell);
    }
    // A ball takes a key by crossing it.
    if (tried.rule == Rule::Roll) tried.rule = Rule::RollCatch;
    return solve(tried, {}, progress).cost.has_value();
  };
  const std::string letters = Layers(maze).letters();
  Maze unlocked = without(maze, is_door);
  unlocked.collect = maze.goals.empty();
  const Answer open_way = solve(unlocked, {}, progress);
  if (!open_way.cost && !maze.collect) return "";

  std::string wanted;
  for (const Cell cell : open_way.path) {
    if (is_door(maze.features.at(cell))) wanted += maze.features.at(cell).letter();
  }
  for (const auto& [cell, feature] : maze.features.items()) {
    if (is_door(feature) ? open_way.cost.has_value() : feature.kind == FeatureKind::Key && maze.collect)
      wanted += feature.letter();
  }
  std::string tried;
  for (const char letter : wanted) {
    if (tried.find(letter) != std::string::npos) continue;
    tried += letter;
    if (letters.find(letter) == std::string::npos)
      return fmt::format("Door {0} blocks the way, and there is no key {0} in the maze.", letter);
    if (can_take(maze, letter)) continue;
    const auto is_its_door = [&](Feature feature) { return feature == Feature{FeatureKind::Door, letter}; };
    if (can_take(without(maze, is_its_door), letter))
      return fmt::format("Key {} lies behind its own door.", letter);
    return fmt::format(
        "Key {} {}.", letter,
        can_take(unlocked, letter) ? "lies behind a door that cannot be opened" : "cannot be reached");
  }
  return "";
}

}  // namespace

std::string explain_no_path(const Maze& maze, NoPath reason, const Progress& progress) {
  if (reason == NoPath::Unreachable && maze.has_mechanics()) {
    for (const std::string& cause : {blame_fire(maze, progress), blame_breaks(maze, progress)}) {
      if (!cause.empty()) return cause;
    }
    const bool has_locks = maze.features.has(FeatureKind::Door) || maze.collect;
    if (std::string cause = has_locks ? blame_keys(maze, progress) : ""; !cause.empty()) return cause;
  }
  return std::string(explanation(reason));
}

}  // namespace mazescope
