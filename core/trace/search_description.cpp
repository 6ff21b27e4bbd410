#include "core/trace/search_description.hpp"

#include "core/base/words.hpp"
#include "core/replay/script.hpp"
#include "core/rules/space.hpp"
#include "core/trace/narration.hpp"

namespace mazescope {
namespace {

std::string order_words(Ordering ordering) {
  switch (ordering) {
    case Ordering::Oldest: return "front first";
    case Ordering::Newest: return "top first";
    case Ordering::LeastDistance: return "least g first";
    case Ordering::LeastEstimate: return "least h first";
    case Ordering::LeastSum: return "least f = g + h first";
  }
  past_last_case();
}

/// It completes "the cell that".
std::string next_words(const SearchOptions& options) {
  const std::string among_equals = fmt::format(", and among equals {}", info(options.ties).winner);
  switch (options.algorithm->ordering) {
    case Ordering::Oldest: return "has waited longest";
    case Ordering::Newest: return "was pushed last";
    case Ordering::LeastDistance: return "has the least distance" + among_equals;
    case Ordering::LeastEstimate: return "has the least estimate h" + among_equals;
    case Ordering::LeastSum: return "has the least f = g + h" + among_equals;
  }
  past_last_case();
}

std::string order_of_neighbours(const Maze& maze, const SearchOptions& options) {
  if (info(maze.tiling).has_rings)
    return "Neighbours are tried outward, clockwise, inward and then anticlockwise.";
  if (maze.tiling != Tiling::Square) return "Neighbours are tried clockwise, from twelve o'clock.";
  std::vector<std::string> names;
  for (const Direction way : directions_for(maze.rule, options.order)) names.emplace_back(name(way));
  return fmt::format("Directions are tried in this order: {}{}.", join(names, ", "),
                     maze.links.empty() ? "" : ", and then any tunnels, wraps and stairs");
}

std::string method_of(const Maze& maze, const SearchOptions& options, const Description& description) {
  const Algorithm& algorithm = *options.algorithm;
  std::vector<std::string> sentences;
  if (maze.find != Find::Regions && !algorithm.is_exact(maze))
    sentences.emplace_back("Keep to it even where it misses the best route.");
  if (algorithm.is_robot())
    return fmt::format("{} The code says how it moves. {} {}", sentences[0],
                       order_of_neighbours(maze, options), algorithm.script->tie_rule);
  if (algorithm.walks) return sentences[0] + " The code says how it moves.";
  if (uses_estimates(algorithm.ordering))
    sentences.push_back(define_estimate(options.estimate_in_use(), maze));
  sentences.push_back(order_of_neighbours(maze, options));
  if (algorithm.family == Family::Deepening) {
    sentences.emplace_back(
        "Each direction is followed as deep as the bound allows before the next is tried, so there are no "
        "ties.");
  } else {
    sentences.push_back(fmt::format("Each step takes from the {} the cell that {}.", description.frontier,
                                    next_words(options)));
  }
  if (algorithm.two_sided)
    sentences.emplace_back("Where the two fronts are equally near, the start's goes first.");
  return join(sentences, " ");
}

Description describe_pushes_and_pops(const Maze& maze, const SearchOptions& options) {
  using enum LegendKey;
  const Algorithm& algorithm = *options.algorithm;
  const std::string frontier(algorithm.frontier_name());
  Description description{.is_two_sided = algorithm.two_sided,
                          .frontier = frontier,
                          .frontier_order = order_words(algorithm.ordering),
                          .revision = algorithm.can_improve ? "improved distance" : "",
                          .legend = {{Waiting, "In the " + frontier}, {Focus, "Current"}},
                          .event_names = {"Queued", "Improved", "Expanded"}};
  for (SpelledLine& line : pseudocode(maze, options)) description.code.push_back(std::move(line.text));
  LegendWords& legend = description.legend;
  if (maze.find == Find::Regions) {
    legend[Region] = "Regions";
    return description;
  }
  legend.insert({{Done, "Expanded, near to far"}, {Route, "Route"}});
  if (algorithm.two_sided)
    legend.insert({{WaitingFromGoal, "Goal's queue"}, {DoneFromGoal, "From the goal, near to far"}});
  if (algorithm.can_improve) legend[Revised] = "Improved";
  if (!algorithm.is_exact(maze)) legend[Missed] = "Shortcut missed";
  // With two queues or jumps, the next cell does not follow from a rule that fits in a sentence.
  if (!algorithm.two_sided && !algorithm.jumps) {
    description.next_is = next_words(options);
    description.tie_rule = order_of_neighbours(maze, options);
  }
  return description;
}

Description describe_scripted(const Maze& maze, const SearchOptions& options) {
  const Algorithm& algorithm = *options.algorithm;
  Description description = describe_script(algorithm.label, *algorithm.script);
  std::ranges::transform(description.code, description.code.begin(), CodeSpeller(maze, options));
  std::erase(description.code, "");
  // Only a search that never looks at a cell again can miss one.
  if (algorithm.script->shows_distances && !algorithm.can_improve && !algorithm.is_exact(maze))
    description.legend[LegendKey::Missed] = "Shortcut missed";
  return description;
}

}  // namespace

Description describe_search(const Maze& maze, const SearchOptions& options) {
  const Algorithm& algorithm = *options.algorithm;
  Description description = algorithm.script != nullptr ? describe_scripted(maze, options)
                                                        : describe_pushes_and_pops(maze, options);
  description.method = method_of(maze, options, description);
  if (const Layers layers(maze);
      maze.find != Find::Regions && (!layers.letters().empty() || layers.counts_breaks()))
    description.legend[LegendKey::OtherLayerRoute] = "In another layer";
  if (algorithm.takes_estimate())
    description.options.push_back({estimate_text(options.estimate, maze), !options.estimate.is_chosen()});
  if (algorithm.has_priority_queue())
    description.options.push_back({lowercase(info(options.ties).label), options.ties == Ties::Newest});
  description.title = description.algorithm = algorithm.label;
  for (const auto& [text, is_default] : description.options)
    description.title += is_default ? "" : ", " + text;
  return description;
}

}  // namespace mazescope
