#include "core/problems/import.hpp"

#include "core/base/error.hpp"
#include "core/base/words.hpp"
#include "core/formats/text/text.hpp"
#include "core/maze/blocks.hpp"

namespace mazescope {
namespace {

/// The problem's mechanics and conventions, wherever the options leave them open.
ReadOptions with_defaults_of(const JudgeProblem& problem, ReadOptions options) {
  using enum Conventions::Markers;
  const JudgeSymbols& symbols = problem.symbols;
  options.conventions = {symbols.wall, symbols.floor, symbols.start, symbols.goal,
                         problem.markers == MarkerPlaces::Corners    ? Corners
                         : problem.markers == MarkerPlaces::Entrance ? Exits
                                                                     : AsGiven};
  options.blocks = true;
  options.rule = options.rule.value_or(problem.rule);
  options.count = options.count.value_or(problem.count);
  options.find = options.find.value_or(problem.find);
  options.turn_cost = options.turn_cost.value_or(problem.turn_cost);
  options.collect = options.collect.value_or(problem.collect);
  if (!problem.gives_breaks()) options.breaks = options.breaks.value_or(problem.breaks.most);
  return options;
}

JudgedImport from_cases(const JudgeProblem& problem, InputRead read, const ReadOptions& options) {
  if (!options.meanings.empty())
    throw Error("{} has its own symbols, so none can be given a meaning", problem.short_title());
  const auto nth = static_cast<std::size_t>(options.nth.value_or(1));
  if (nth > read.cases.size()) throw Error("there is no case {}; the input holds {}", nth, read.cases.size());
  Import import{.maze = maze_of(problem, read.cases[nth - 1]),
                .format = std::string(problem.short_title()),
                .guesses = {read.notes.begin(), read.notes.end()}};
  apply_options(options, import.maze);
  return {std::move(import), std::move(read.cases)};
}

Import import_any_maze(const JudgeProblem& problem, std::string_view bytes, const ReadOptions& options,
                       const Progress& progress) {
  Import import = import_maze(bytes, with_defaults_of(problem, options), progress);
  const std::string fire(problem.symbols.fire);
  if (std::ranges::count(import.symbols, fire, &Symbol::text) > 0 && !options.meanings.contains(fire))
    throw Error("in {}, '{}' is fire, which is read only from the judge's own input or a .maze file",
                problem.short_title(), fire);
  if (import.question) return import;
  require_no_links(problem, import.maze);
  if (problem.gives_breaks() && !options.breaks && !import.is_native && import.maze.breaks == 0) {
    import.maze.breaks = 1;
    import.guesses.emplace_back("the file does not say how many walls may be broken, so one may",
                                Remedy::SetBreaks);
  }
  try {
    if (const std::string broken = broken_guarantee(problem, case_of(problem, import.maze)); !broken.empty())
      import.guesses.emplace_back(broken);
  } catch (const Error& error) {
    import.guesses.emplace_back(error.what());
  }
  return import;
}

/// Whether the text begins as the judge's input does: with its sizes, a bracket or its first argument's name.
bool begins_like_input(const JudgeProblem& problem, std::string_view opening) {
  const std::vector<std::string_view> heading = split_words(problem.heading);
  opening = trim(opening);
  if (!problem.function.empty())
    return opening.starts_with('[') || opening.starts_with(heading[0]) || opening.starts_with("Input");
  const std::vector<std::string_view> numbers = split_words(opening.substr(0, opening.find('\n')));
  const auto is_a_size = [&](std::string_view word) {
    return !word.starts_with('0') && Amount{1, problem.sides.most}.holds(parse_integer(word).value_or(0));
  };
  return !numbers.empty() && numbers.size() <= heading.size() && std::ranges::all_of(numbers, is_a_size);
}

}  // namespace

JudgedImport import_for(const JudgeProblem* problem, std::string_view bytes, const ReadOptions& options,
                        const Progress& progress) {
  if (problem == nullptr) return {import_maze(bytes, options, progress)};
  const std::string opening = decoded_text(bytes.substr(0, 256));
  if (!problem->takes_any_maze() && opening.find("mazescope ") != std::string::npos) {
    const JudgeCase given = case_of(*problem, read_maze(bytes, {.blocks = true}, progress));
    const std::string broken = broken_guarantee(*problem, given);
    return from_cases(*problem, {{given}, std::vector(broken.empty() ? 0 : 1, broken)}, options);
  }
  try {
    return from_cases(*problem, read_input(*problem, bytes, progress), options);
  } catch (const Error&) {
    // Read as a bare maze, a broken input could lose its K, or have its width and height swapped unnoticed.
    const bool is_meant_as_input = begins_like_input(*problem, opening);
    const bool has_more_than_a_maze =
        problem->function.empty() ? !problem->is_plain_search() : problem->gives_breaks() && !options.breaks;
    if (!problem->takes_any_maze() || (is_meant_as_input && has_more_than_a_maze)) throw;
    try {
      Import import = import_any_maze(*problem, bytes, options, progress);
      if (!import.question || !is_meant_as_input || problem->is_plain_search()) return {std::move(import)};
    } catch (const Error&) {
      if (!is_meant_as_input || !options.meanings.empty() || options.start || !options.goals.empty()) throw;
    }
    throw;
  }
}

JudgeInput import_cases(const JudgeProblem& problem, std::string_view bytes, const Progress& progress) {
  JudgedImport judged = import_for(&problem, bytes, {}, progress);
  if (judged.import.question) throw Error("{}", judged.import.question->text);
  return judged.cases.empty() ? JudgeInput{case_of(problem, judged.import.maze)} : std::move(judged.cases);
}

void apply_problem(const JudgeProblem& problem, Maze& maze) {
  require_no_links(problem, maze);
  maze = as_blocks(maze);
  if (problem.gives_breaks()) maze.breaks = std::max(maze.breaks, 1);
  if (problem.takes_any_maze()) return apply_options(with_defaults_of(problem, {}), maze);
  maze = maze_of(problem, case_of(problem, maze));
}

}  // namespace mazescope
