#include "core/search/detail/shortcuts.hpp"

#include "core/rules/layers.hpp"
#include "core/search/regions.hpp"

namespace mazescope {

namespace {

Answer named_as(const Algorithm& shortcut, Answer answer) {
  answer.algorithm = &shortcut;
  return answer;
}

}  // namespace

std::optional<Answer> solve_by_shortcut(const Maze& maze, const Progress& progress) {
  static const Algorithm joined_runs{.name = "joined-runs"};
  static const Algorithm fewest_breaks{.name = "fewest-breaks"};
  static const Algorithm layer_by_layer{.name = "layer-by-layer"};
  if (!maze.is_of_blocks() || !maze.links.empty()) return std::nullopt;
  if (maze.find == Find::Regions) {
    Answer answer{.sizes = Regions(maze.grid, maze.rule == Rule::King, progress).sizes()};
    answer.cost = std::ssize(answer.sizes);
    for (const std::uint64_t size : answer.sizes) answer.stats.expanded += size;
    return named_as(joined_runs, answer);
  }
  const FeatureMap& features = maze.features;
  if (maze.find != Find::Goal || maze.rule != Rule::Walk || !maze.moves_cost_the_same() ||
      features.has_surface() || features.has(FeatureKind::Portal))
    return std::nullopt;
  if (maze.breaks > 0 && maze.breaks <= most_quick_breaks && features.empty() && maze.goals.size() == 1)
    return named_as(fewest_breaks, search_by_fewest_breaks(maze, progress));
  constexpr std::uint64_t most_layers = 4096;
  if (maze.breaks == 0 && features.has(FeatureKind::Key) != features.has(FeatureKind::Fire) &&
      Layers(maze).count() <= most_layers)
    return named_as(layer_by_layer, search_layer_by_layer(maze, progress));
  return std::nullopt;
}

}  // namespace mazescope
