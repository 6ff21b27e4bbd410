#include "core/base/words.hpp"
#include "core/problems/detail/judge_text.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

std::string range_text(Amount amount) {
  if (amount.least == amount.most) return fmt::format("exactly {}", amount.least);
  if (amount.most == any_number.most) return fmt::format("at least {}", amount.least);
  return fmt::format("from {} to {}", amount.least, grouped(amount.most));
}

std::string miscount(std::int64_t number, std::string_view noun, Amount amount) {
  return amount.holds(number)
             ? ""
             : fmt::format("it has {}, and the judge gives {}", counted(number, noun), range_text(amount));
}

std::string breach_of_size(const JudgeProblem& problem, const JudgeCase& given) {
  const auto [rows, cols] = given.size();
  if (!problem.sides.holds(rows) || !problem.sides.holds(cols))
    return fmt::format("it is {} x {}, and the judge's sides go {}", rows, cols, range_text(problem.sides));
  if (problem.is_square() && rows != cols)
    return fmt::format("it is {} x {}, and the judge's grids are square", rows, cols);
  return miscount(std::int64_t{rows} * cols, "cell", {1, problem.most_cells});
}

std::string breach_of_amounts(const JudgeProblem& problem, const JudgeCase& given) {
  for (const auto& [symbol, noun, amount] : {std::tuple(JudgeCase::start, "start", problem.starts),
                                             {JudgeCase::goal, "goal", problem.goals},
                                             {JudgeCase::floor, "plain floor cell", problem.floor},
                                             {'a', "key", problem.keys}}) {
    if (amount.least == 0 && amount.most == any_number.most) continue;
    if (std::string broken = miscount(given.count(symbol), noun, amount); !broken.empty()) return broken;
  }
  if (problem.layout == GridLayout::Rectangles && !rectangles_allowed.holds(std::ssize(rectangles_of(given))))
    return fmt::format("its walls are not {} rectangles", range_text(rectangles_allowed));
  if (!problem.gives_breaks()) return "";
  return miscount(given.breaks, "break", {problem.breaks.least, problem.most_breaks_in(given)});
}

std::string breach_of_markers(const JudgeProblem& problem, const JudgeCase& given) {
  const std::vector<Cell> places = problem.markers == MarkerPlaces::Corners
                                       ? std::vector{Cell(), given.size() - Cell{1, 1}}
                                       : given.places;
  for (const Cell place : places) {
    if (given[place] == JudgeCase::wall && !problem.markers_may_be_walls)
      return fmt::format("{} is a wall, and the judge keeps the {} open", coordinates(place),
                         place == places[0] ? "start" : "goal");
  }
  return problem.markers_differ && places[0] == places[1] ? "the start is the goal, and the judge's differ"
                                                          : "";
}

}  // namespace

std::string broken_guarantee(const JudgeProblem& problem, const JudgeCase& given) {
  for (const auto test : {breach_of_size, breach_of_amounts, breach_of_markers}) {
    if (std::string broken = test(problem, given); !broken.empty()) return broken;
  }
  if (problem.always_solvable) {
    Maze walk = maze_of(problem, given);
    walk.count = Count::Steps;
    walk.turn_cost = 0;
    if (!solve(walk).cost) return "it has no route, and the judge's always have one";
  }
  return std::string(problem.guarantee != nullptr ? problem.guarantee(given) : "");
}

}  // namespace mazescope
