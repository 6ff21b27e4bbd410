#include "core/rules/instructions.hpp"

#include "core/base/words.hpp"
#include "core/rules/combinations.hpp"

namespace mazescope {
namespace {

std::string_view what_is_least(const Maze& maze) {
  if (maze.weights_matter() || maze.turn_cost > 0) return "the cheapest route";
  switch (maze.count) {
    case Count::Steps:
    case Count::Cells: return "the shortest route";
    case Count::Moves: return "the route with the fewest moves";
    case Count::Walls: return "the route through the fewest blocks";
    case Count::Turns: return "the route with the fewest turns";
  }
  past_last_case();
}

std::string task_sentence(const Maze& maze, std::string_view start, std::string_view goal) {
  const std::string from = fmt::format("from {}{}", start, maze.starts.size() > 1 ? " (any one)" : "");
  switch (maze.find) {
    case Find::Regions: return "Count the separate regions of floor.";
    case Find::Farthest:
      return fmt::format("Find the cell that is farthest {}, by {}.", from, what_is_least(maze));
    case Find::Goal: break;
  }
  if (maze.collect && maze.goals.empty())
    return fmt::format("Find {} {} that collects every key.", what_is_least(maze), from);
  if (maze.goals.empty()) return fmt::format("Find {} {} to each cell.", what_is_least(maze), from);
  return fmt::format("Find {} {} to {}{}.", what_is_least(maze), from, goal,
                     maze.goals.size() > 1 ? " (any one)" : "");
}

/// Empty for a walk, which needs no explaining.
std::string movement_sentence(const Maze& maze, std::string_view goal) {
  if (maze.find == Find::Regions)
    return info(maze.rule).has_diagonals ? "Cells that touch at a corner belong together." : "";
  switch (maze.rule) {
    case Rule::Walk: return "";
    case Rule::Roll:
      return fmt::format(
          "A ball rolls up, down, left or right, and stops only at a wall.{}",
          maze.goals.empty() ? "" : fmt::format(" It must stop on {}, and not roll over it.", goal));
    case Rule::RollCatch:
      return fmt::format("A ball rolls up, down, left or right, and stops only at a wall{}.",
                         maze.goals.empty() ? "" : fmt::format(" or on {}", goal));
    case Rule::King: return "Move to any of the eight neighbours, even diagonally between two blocks.";
    case Rule::Octile:
      return fmt::format("Move to any of the eight neighbours, but never across a block's corner.{}",
                         maze.count == Count::Moves ? "" : " A diagonal move counts √2 times as much.");
    case Rule::Knight: return "Move as a knight does in chess, which may leap over blocks.";
  }
  past_last_case();
}

}  // namespace

std::string instructions_for_links(const Maze& maze) {
  std::string sentences;
  if (maze.links.has(LinkKind::Tunnel))
    sentences += " Paths cross over and under each other, and do not meet there.";
  if (maze.links.has(LinkKind::Stairs))
    sentences += " Stairs lead, if you wish, to those with the same letter.";
  if (maze.links.has(LinkKind::Wrap))
    sentences += " A lettered gap in the edge leads to the gap with the same letter.";
  return sentences;
}

std::string instructions_for(const Maze& given, std::string_view start, std::string_view goal) {
  const Maze maze = as_searched(given);
  const FeatureMap& features = maze.features;
  const bool rolls = info(maze.rule).rolls;
  std::vector<std::string> sentences{task_sentence(maze, start, goal)};
  const auto say_if = [&](bool applies, std::string sentence) {
    if (applies && !sentence.empty()) sentences.push_back(std::move(sentence));
  };
  say_if(true, movement_sentence(maze, goal));
  say_if(maze.weights_matter(), "Entering a cell costs 1, or the number in it.");
  say_if(counts_distance(maze.count) && (rolls || features.has(FeatureKind::Ice)),
         "Every cell on the way counts.");
  say_if(maze.count == Count::Moves && (rolls || features.has(FeatureKind::Ice)),
         fmt::format("A whole {} is one move.", rolls ? "roll" : "slide"));
  say_if(maze.count == Count::Cells, "Count the first cell too.");
  say_if(maze.turn_cost > 0, fmt::format("Each turn costs {} more.", maze.turn_cost));
  say_if(maze.count == Count::Walls, "You may break through any block.");
  say_if(maze.breaks > 0 && maze.count != Count::Walls,
         fmt::format("You may break through at most {}.", counted(maze.breaks, "block")));
  say_if(features.has(FeatureKind::Ice) && !rolls, "On ice you slide on, until you leave it or are stopped.");
  say_if(features.has(FeatureKind::Arrow), "A cell with an arrow can be left only in its direction.");
  say_if(features.has(FeatureKind::Portal), "A portal takes you to its twin, at no cost.");
  say_if(features.has(FeatureKind::Door), "A door opens once you have passed over the key with its letter.");
  say_if(maze.collect && !maze.goals.empty() && features.has(FeatureKind::Key), "Collect every key first.");
  say_if(features.has(FeatureKind::Fire),
         "With each move the fire spreads by one cell, and you may enter a cell only before it burns.");
  say_if(maze.links.has(LinkKind::Tunnel) && counts_distance(maze.count),
         "A cell that you pass under counts as 1.");
  return join(sentences, " ") + instructions_for_links(maze);
}

}  // namespace mazescope
