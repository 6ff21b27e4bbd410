// Picks the move of a step that a quiz on queue relaxation asks about.
#include <fmt/core.h>

#include "core/trace/detail/search_display.hpp"
#include "core/trace/narration.hpp"

namespace mazescope {

std::optional<ImprovementQuestion> question_about(const Frame& frame) {
  const Trace& trace = frame.trace();
  if (frame.step() == 0 || !trace.algorithm().can_improve || trace.algorithm().ordering != Ordering::Oldest)
    return std::nullopt;
  const Cost distance = frame.current_distance();
  const std::span<const Check> checks = frame.checks_made();
  auto check = std::ranges::find(checks, Verdict::Improved, &Check::verdict);
  // A move to a cell that is no farther than this one is no question.
  if (check == checks.end())
    check = std::ranges::find_if(
        checks, [&](const Check& one) { return one.verdict == Verdict::Kept && one.known > distance; });
  if (check == checks.end()) return std::nullopt;
  const ShownCosts shown = shown_costs(trace);
  const Maze& maze = trace.maze();
  const bool improves = check->verdict == Verdict::Improved;
  const std::string known = shown.distance_text(check->known);
  return ImprovementQuestion{
      frame.current(), check->end,
      fmt::format("{} is at distance {}. {} {}, at a cost of {}. Does that improve its distance of {}?",
                  maze.name_of(frame.current()), shown.distance_text(distance),
                  move_words(maze.rule, check->direction), maze.name_of(check->end),
                  grouped_cost(check->cost, trace.answer().unit, 2), known),
      improves,
      fmt::format("{} {} {}.", shown.move_added(distance, check->cost), improves ? "beats" : "does not beat",
                  known)};
}

}  // namespace mazescope
