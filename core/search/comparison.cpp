#include "core/search/comparison.hpp"

#include "core/base/parallel.hpp"
#include "core/base/words.hpp"
#include "core/rules/combinations.hpp"
#include "core/search/solver.hpp"

namespace mazescope {

namespace {

bool is_slow_on(const Maze& maze, const Algorithm& algorithm) {
  return Layers(maze).count() * maze.grid.area() > algorithm.most_compared_states;
}

/// With costs or diagonals, IDA* may need a pass for each different f, even on a small maze.
constexpr std::uint64_t most_deepening_steps = 250'000;

}  // namespace

std::vector<std::string> left_out_as_slow(const Maze& maze, std::span<const Answer> compared) {
  std::vector<std::string> names;
  for (const Algorithm& algorithm : algorithms()) {
    if (algorithm.objection(maze).empty() &&
        std::ranges::count(compared, &algorithm, &Answer::algorithm) == 0)
      names.emplace_back(algorithm.name);
  }
  return names;
}

std::string against_the_grid(Cost any_angle, Cost on_grid, Cost unit) {
  const std::string grids = grouped_cost(on_grid, unit, 2);
  const double percent = 100 * std::abs(to_real(on_grid - any_angle, std::max<Cost>(on_grid, 1)));
  if (any_angle == on_grid) return "as long as the grid's";
  return fmt::format("{} {} than the grid's {}",
                     percent < 0.05 ? "under 0.1%" : fmt::format("{:.1f}%", percent),
                     any_angle < on_grid ? "shorter" : "longer", grids);
}

Conclusion conclusion_of(const Answer& own, const Answer& truth, const Maze& maze) {
  using enum Conclusion::Grade;
  const bool finds_farthest = maze.find == Find::Farthest;
  const std::string correction =
      truth.cost
          ? fmt::format("the {} is {}", finds_farthest ? "true answer" : "shortest", truth.grouped_text())
          : "there is no path";
  if (truth.reason == NoPath::NoGoal) return {"No goal to find", "", "", Fair};
  if (own.gave_up) return {"Gave up", "", correction, Wrong};
  if (!own.cost && truth.cost) return {"No path", "", correction, Wrong};
  if (!own.cost) return {truth.reason == NoPath::FloorLeft ? "Not all reached" : "No path", "", "", Fair};
  Conclusion found{own.grouped_text(), cost_noun(maze, *own.cost)};
  if (maze.find == Find::Regions) return found;
  if (own.pixels) {
    // The cheapest route keeps to the middle, so one that cuts the corners is shorter.
    found.verdict = own.cost == truth.cost ? "along the middle" : "strays from the middle";
    found.grade = own.cost == truth.cost ? Right : Fair;
  } else if (own.algorithm != nullptr && own.algorithm->family == Family::AnyAngle && truth.cost) {
    found.verdict = against_the_grid(*own.cost, *truth.cost, own.unit);
    found.grade = own.cost <= truth.cost ? Right : Fair;
  } else if (own.cost != truth.cost) {
    found.verdict = correction;
    // A robot cannot know the shortest.
    found.grade = own.algorithm != nullptr && own.algorithm->is_robot() ? Fair : Wrong;
  } else {
    found.verdict =
        std::string(finds_farthest ? "to the farthest" : "shortest") + (own.exact ? "" : ", by luck");
    found.grade = own.exact ? Right : Fair;
  }
  return found;
}

std::vector<Answer> compare(const Maze& maze, const SearchOptions& options, const Progress& progress) {
  require_searchable(maze);
  std::vector<Answer> answers;
  for (const Algorithm& algorithm : algorithms()) {
    if (algorithm.objection(maze).empty() && !is_slow_on(maze, algorithm))
      answers.push_back({.algorithm = &algorithm});
  }
  const auto is_rationed = [&](const Answer& answer) {
    return answer.algorithm->family == Family::Deepening && options.pop_budget == default_pop_budget;
  };
  share_among_cores(answers.size(), [&](Tasks& tasks) {
    while (const auto task = tasks.take()) {
      SearchOptions own = options;
      own.algorithm = answers[*task].algorithm;
      if (is_rationed(answers[*task])) own.pop_budget = most_deepening_steps;
      answers[*task] = solve(maze, own, progress.quiet());
    }
  });
  std::erase_if(answers, [&](const Answer& answer) { return answer.gave_up && is_rationed(answer); });
  return answers;
}

std::array<std::string, 7> comparison_row(const Answer& answer, std::optional<Cost> shortest) {
  std::string result = answer.cost ? answer.text(5) : "no path";
  std::string verdict = answer.cost == shortest ? "yes" : "no";
  if (answer.algorithm->family == Family::AnyAngle && answer.cost < shortest) verdict = "shorter";
  if (answer.pixels && answer.cost != shortest) verdict = "off centre";
  if (answer.gave_up) {
    result = "gave up";
    verdict = "-";
  }
  return {std::string(answer.algorithm->name),
          result,
          verdict,
          grouped(answer.stats.expanded),
          grouped(answer.stats.improved),
          grouped(answer.stats.largest_queue),
          duration_text(answer.seconds)};
}

std::array<std::string, 2> robot_figures(const Answer& answer) {
  const bool has_planned = answer.stats.expanded > 0;
  return {answer.algorithm->walks ? grouped(answer.stats.moves) : "-",
          answer.algorithm->is_robot() ? grouped(answer.stats.replans + (has_planned ? 1 : 0)) : "-"};
}

std::vector<std::vector<std::string>> race_table(
    std::span<const std::pair<std::string, const Answer*>> titled, std::optional<Cost> shortest) {
  constexpr std::size_t replaced_column = 4;
  const bool has_robot =
      std::ranges::any_of(titled, [](const auto& row) { return row.second->algorithm->is_robot(); });
  std::vector<std::vector<std::string>> rows{{comparison_headings.begin(), comparison_headings.end()}};
  if (has_robot) std::ranges::copy(robot_headings, &rows[0][replaced_column]);
  for (const auto& [title, answer] : titled) {
    auto cells = comparison_row(*answer, shortest);
    cells[0] = title;
    if (answer->cost) cells[1] = answer->grouped_text();
    if (has_robot) std::ranges::move(robot_figures(*answer), &cells[replaced_column]);
    rows.emplace_back(cells.begin(), cells.end());
  }
  return rows;
}

}  // namespace mazescope
