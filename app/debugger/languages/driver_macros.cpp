// The options with which assets/drivers/driver.cpp and driver.c call a problem's function.
#include "app/debugger/languages/c_family.hpp"

namespace mazescope {

std::vector<std::string> cpp_macros(const JudgeProblem& problem) {
  constexpr std::array places{"", ", start_argument", ", start_argument, goal_argument"};
  const std::string arguments = fmt::format("grid_argument{}{}", places.at(problem.given_places()),
                                            problem.gives_breaks() ? ", breaks_argument" : "");
  // On the heap, since a Solution may hold large arrays.
  const std::string call =
      fmt::format("{}{}({})", problem.judge() == Judge::LeetCode ? "(new Solution())->" : "",
                  problem.function, arguments);
  const std::string answer =
      problem.returns == Returns::ChangedGrid ? fmt::format("({}, grid_argument)", call)
      : problem.returns == Returns::Boolean   ? fmt::format("static_cast<bool>({})", call)
      : problem.returns == Returns::Number    ? fmt::format("static_cast<long long>({})", call)
                                              : call;
  const char* row = problem.layout == GridLayout::Numbers      ? "std::vector<int>"
                    : problem.layout == GridLayout::Characters ? "std::vector<char>"
                                                               : "std::string";
  return {fmt::format("-DMAZESCOPE_ROW={}", row), "-DMAZESCOPE_ARGUMENTS=" + arguments,
          "-DMAZESCOPE_CALL=" + answer};
}

std::vector<std::string> c_macros(const JudgeProblem& problem, bool gives_each_width) {
  constexpr std::array places{"", ", given_places[0], 2", ", given_places[0], 2, given_places[1], 2"};
  const bool has_numbers = problem.layout == GridLayout::Numbers;
  const bool has_strings = problem.layout == GridLayout::Strings;
  const std::string call =
      fmt::format("{}({}, given_grid.height{}{}{}{})", problem.function,
                  has_numbers   ? "given_grid.numbers"
                  : has_strings ? "(void*)given_grid.characters"
                                : "given_grid.characters",
                  has_strings        ? ""
                  : gives_each_width ? ", given_grid.widths"
                                     : ", given_widths[0]",
                  places.at(problem.given_places()), problem.gives_breaks() ? ", given_breaks" : "",
                  problem.returns == Returns::Table ? ", &returned_height, &returned_widths" : "");
  std::string answer = fmt::format("mazescope_write_{}({})", call_words(problem)[1], call);
  if (problem.returns == Returns::Table)
    answer = fmt::format(
        "int** returned = {}; mazescope_write_table(returned, NULL, returned_height, returned_widths)", call);
  if (problem.returns == Returns::ChangedGrid)
    answer =
        fmt::format("{}; mazescope_write_table({}, given_grid.characters, given_grid.height, given_widths)",
                    call, has_numbers ? "given_grid.numbers" : "NULL");
  return {fmt::format("-DMAZESCOPE_GRID=\"{}\"", has_numbers   ? "numbers"
                                                 : has_strings ? "strings"
                                                               : "characters"),
          fmt::format("-DMAZESCOPE_PLACES={}", problem.given_places()),
          fmt::format("-DMAZESCOPE_BREAKS={}", problem.gives_breaks() ? 1 : 0),
          "-DMAZESCOPE_ANSWER=" + answer};
}

}  // namespace mazescope
