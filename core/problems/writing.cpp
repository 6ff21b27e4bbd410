#include <fmt/ranges.h>

#include "core/base/random.hpp"
#include "core/base/words.hpp"
#include "core/problems/detail/judge_text.hpp"

namespace mazescope {
namespace {

/// From the corner, as far as walls go along one side, and then along the other.
CellRange grown(const JudgeCase& given, Cell corner, Cell first_way) {
  CellRange range = CellRange::of(corner);
  for (const Cell way : {first_way, Cell{1, 1} - first_way}) {
    for (bool is_walled = true; is_walled;) {
      const CellRange edge{way.row > 0 ? Cell{range.end.row, corner.col} : Cell{corner.row, range.end.col},
                           range.end + way};
      edge.for_each([&](Cell cell) {
        is_walled = is_walled && given.cells().contains(cell) && given[cell] == JudgeCase::wall;
      });
      if (is_walled) range.end = edge.end;
    }
  }
  return range;
}

/// The lines after a case's heading, where K counts them.
std::vector<std::string> listed_lines(const JudgeProblem& problem, const JudgeCase& given) {
  std::vector<std::string> lines;
  const int height = given.size().row;
  if (problem.layout == GridLayout::Rectangles) {
    for (const auto& [first, end] : rectangles_of(given))
      lines.push_back(fmt::format("{} {} {} {}\n", first.col, height - end.row, end.col, height - first.row));
  } else {
    given.cells().for_each([&](Cell cell) {
      if (given[cell] != JudgeCase::floor) return;
      if (problem.layout == GridLayout::ColumnRowPairs) std::swap(cell.row, cell.col);
      lines.push_back(fmt::format("{} {}\n", cell.row + problem.first_index, cell.col + problem.first_index));
    });
  }
  // The judge promises no order.
  Random(lines.size()).shuffle(lines);
  return lines;
}

std::string spelled_grid(const JudgeProblem& problem, const JudgeCase& given) {
  std::array<std::string_view, 128> spelling;
  for (const auto& [symbol, text] : spellings_of(problem)) spelling.at(symbol) = text;
  const auto spell = [&](Cell cell, std::string& text) {
    for (const char symbol : spelling.at(given[cell])) text += symbol;
  };
  return grid_text(problem.layout, given.size(), spell) + "\n";
}

std::string case_text(const JudgeProblem& problem, const JudgeCase& given) {
  const bool is_listed = problem.layout >= GridLayout::RowColumnPairs && problem.layout != GridLayout::Blank;
  const std::vector<std::string> lines =
      is_listed ? listed_lines(problem, given) : std::vector<std::string>();
  std::string text =
      problem.layout < GridLayout::RowColumnPairs ? spelled_grid(problem, given) : join(lines, "");
  if (!problem.function.empty()) {
    for (const Cell place : given.places) text += fmt::format("[{}]\n", to_string(place));
    return problem.gives_breaks() ? fmt::format("{}{}\n", text, given.breaks) : text;
  }
  std::vector<std::int64_t> numbers;
  for (const std::string_view letter : split_words(problem.heading)) {
    const std::int64_t k = is_listed ? std::ssize(lines) : given.breaks;
    numbers.push_back(letter == "K" ? k : letter == "W" ? given.size().col : given.size().row);
  }
  for (const Cell place : given.places) text += fmt::format("{} {}\n", place.row, place.col);
  return fmt::format("{}\n{}", fmt::join(numbers, " "), text);
}

}  // namespace

std::vector<std::pair<char, std::string_view>> spellings_of(const JudgeProblem& problem) {
  const JudgeSymbols& symbols = problem.symbols;
  std::vector<std::pair<char, std::string_view>> all{{JudgeCase::floor, symbols.floor},
                                                     {JudgeCase::wall, symbols.wall},
                                                     {JudgeCase::start, symbols.start},
                                                     {JudgeCase::goal, symbols.goal},
                                                     {JudgeCase::fire, symbols.fire}};
  std::erase_if(all, [](const auto& spelling) { return spelling.second.empty(); });
  for (const auto& [first, letters] :
       {std::pair('a', symbols.keys), {'A', symbols.doors}, {'2', symbols.weights}}) {
    for (std::size_t i = 0; i < letters.size(); ++i) all.emplace_back(first + i, letters.substr(i, 1));
  }
  return all;
}

std::vector<CellRange> rectangles_of(const JudgeCase& given) {
  std::vector<CellRange> all;
  JudgeCase uncovered = given;
  given.cells().for_each([&](Cell corner) {
    if (uncovered[corner] != JudgeCase::wall) return;
    all.push_back(std::ranges::max({grown(given, corner, {0, 1}), grown(given, corner, {1, 0})}, {},
                                   [](const CellRange& range) { return range.rows() * range.cols(); }));
    all.back().for_each([&](Cell cell) { uncovered[cell] = JudgeCase::floor; });
  });
  return all;
}

std::string write_input(const JudgeProblem& problem, const JudgeInput& input) {
  std::string text = problem.repeat == Repeat::Counted ? fmt::format("{}\n", input.size()) : "";
  for (const JudgeCase& given : input) text += case_text(problem, given);
  return problem.repeat == Repeat::UntilZeros ? text + "0 0\n" : text;
}

}  // namespace mazescope
