#include "core/search/options.hpp"

#include "core/base/table.hpp"
#include "core/rules/combinations.hpp"

namespace mazescope {

SearchOptions options_of(const Lesson::Pane& pane, SearchOptions common) {
  SearchOptions options = std::move(common);
  options.algorithm = &algorithm_named(pane.algorithm);
  options.estimate = {.weight = pane.weight};
  if (!pane.heuristic.empty())
    options.estimate.heuristic = named(heuristics, pane.heuristic, "heuristic").value;
  if (!pane.ties.empty()) options.ties = named(tie_rules, pane.ties, "way to break ties").value;
  return options;
}

SearchOptions suited_to(const Maze& maze, SearchOptions options) {
  if (options.algorithm == nullptr || !options.algorithm->objection(maze).empty())
    options.algorithm = &simplest_exact(maze);
  if (!objection_to(options.estimate, maze).empty()) options.estimate.heuristic.reset();
  if (!objection_to_an_order(maze).empty()) options.order.clear();
  return options;
}

Lesson::Pane lesson_pane_of(const SearchOptions& options) {
  const Algorithm& algorithm = *options.algorithm;
  Lesson::Pane pane{std::string(algorithm.name)};
  if (algorithm.takes_estimate()) {
    pane.weight = options.estimate.weight;
    if (options.estimate.heuristic) pane.heuristic = info(*options.estimate.heuristic).name;
  }
  if (algorithm.has_priority_queue() && options.ties != Ties::Newest) pane.ties = info(options.ties).name;
  return pane;
}

Lesson::Captions captions_about(std::span<const SearchOptions> searches, const Lesson& lesson) {
  const auto is_the_lessons = [&](const SearchOptions& search) {
    const auto is_same = [&](const Lesson::Pane& pane) {
      return lesson_pane_of(options_of(pane)) == lesson_pane_of(search);
    };
    return search.order.empty() && (lesson.panes.empty() || std::ranges::any_of(lesson.panes, is_same));
  };
  return !lesson.captions.empty() && std::ranges::any_of(searches, is_the_lessons) ? lesson.captions
                                                                                   : Lesson::Captions();
}

}  // namespace mazescope
