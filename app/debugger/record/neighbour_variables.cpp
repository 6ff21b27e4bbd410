// Finds the variables that hold each neighbour in turn while a cell is visited.
#include "app/debugger/record/search_finding.hpp"

namespace mazescope {
namespace {

constexpr std::size_t most_samples = 600;
constexpr double unlikely = -0.2;  // The initial score, so that one legal move is not enough evidence.

/// The steps at which a visit tests a condition.
std::vector<Step> tests_in_visits(const ProgramSearch& search) {
  std::vector<Step> steps;
  for (Step step = 1; step <= search.record().steps() && steps.size() < most_samples; ++step) {
    if (search.is_condition(step) && search.visit_at(step) != nullptr) steps.push_back(step);
  }
  return steps;
}

/// Scores two variables by how the source pairs them: as `[row][col]`, or else as `row, col`.
double match_score_in_source(const SourceText& source, std::string_view row, std::string_view col) {
  double best = unlikely;
  for (int line = 1; line <= source.lines(); ++line) {
    const std::vector<std::string_view> words = source.words(line);
    const std::array<std::string_view, 6> indices{"[", row, "]", "[", col, "]"};
    const std::array<std::string_view, 3> pair{row, ",", col};
    if (!std::ranges::search(words, indices).empty()) return 0.5;
    // In `r + dr, c + dc`, the comma is not between dr and c.
    const auto found = std::ranges::search(words, pair);
    if (!found.empty() && (found.end() == words.end() || *found.end() != "+")) best = 0.25;
  }
  return best;
}

}  // namespace

std::optional<Cell> NeighbourVariables::at(const ProgramRecord& record, Step step) const {
  Fields fields;
  for (const std::string_view name : names) fields.add(numbers_in(record.value_at(step, name)));
  return fields.size > std::max(cell.row, cell.col) ? std::optional(cell.cell_in(fields)) : std::nullopt;
}

NeighbourVariables find_neighbour_variables(const ProgramSearch& search) {
  const ProgramRecord& record = search.record();
  const std::vector<Step> steps = tests_in_visits(search);
  const auto assigning = record.assigning_lines();
  std::map<std::string_view, std::vector<Fields>> values;
  std::set<int> visiting_lines;
  for (Step step = 1; !steps.empty() && step <= steps.back(); ++step) {
    if (search.visit_at(step) != nullptr) visiting_lines.insert(record.line_at(step));
  }
  for (const auto& [name, lines] : assigning) {
    if (std::ranges::none_of(lines, [&](int line) { return visiting_lines.contains(line); })) continue;
    std::vector<Fields>& own = values[name];
    own.reserve(steps.size());
    for (const Step step : steps) own.push_back(numbers_in(record.value_at(step, name, 4)));
  }
  std::set<std::pair<const ProgramFrontier::Entry*, Cell>> pushed;
  std::ptrdiff_t sampled_pushes = 0;
  for (const ProgramFrontier::Entry& entry : search.frontier.entries) {
    if (!entry.parent) continue;
    pushed.emplace(&search.frontier.entries[*entry.parent], entry.cell);
    if (!steps.empty() && entry.pushed <= steps.back()) ++sampled_pushes;
  }

  std::optional<Moves> moves;
  if (search.program->maze) moves.emplace(search.maze);
  const auto worth = [&](Cell from, Cell to) {
    if (!moves) return could_be_a_move(from, to) ? 0.5 : -1;
    if (moves->cost(from, to)) return 1.0;
    if (info(search.maze.rule).leaps) return std::ranges::count(knight_offsets, to - from) > 0 ? 0.5 : -1;
    return !info(search.maze.rule).rolls && CellRange::of(to).steps_from(from) == 1 ? 0.5 : -1;
  };
  NeighbourVariables best;
  double best_score = 0.9;
  const auto consider = [&](const NeighbourVariables& neighbour, double score) {
    std::set<std::pair<const ProgramFrontier::Entry*, Cell>> tried;
    std::ptrdiff_t agreeing = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      Fields fields;
      for (const std::string_view name : neighbour.names) fields.add(values[name][i]);
      if (fields.size <= std::max(neighbour.cell.row, neighbour.cell.col)) continue;
      const ProgramFrontier::Entry* visit = search.visit_at(steps[i]);
      const Cell cell = neighbour.cell.cell_in(fields);
      if (cell == visit->cell || !tried.emplace(visit, cell).second) continue;
      const bool is_pushed = pushed.contains({visit, cell});
      agreeing += is_pushed ? 1 : 0;
      score += is_pushed ? 2 : worth(visit->cell, cell);
    }
    // Variables that seldom hold a cell that is then pushed have met a neighbour only by chance.
    if (score <= best_score || 2 * agreeing < sampled_pushes) return;
    best_score = score;
    best = neighbour;
  };
  const int origin = search.frontier.cell.origin;
  const auto size_of = [](const std::vector<Fields>& own) {
    return std::ranges::max(own, {}, &Fields::size).size;
  };
  for (const auto& [name, own] : values) {
    if (size_of(own) == 2) consider({{name}, {0, 1, origin}}, unlikely);
    if (size_of(own) > 1 && search.frontier.cell.stride == 0)
      consider({{name}, search.frontier.cell}, unlikely + 0.05);
    for (const auto& [other, its] : values) {
      if (other != name && size_of(own) == 1 && size_of(its) == 1)
        consider({{name, other}, {0, 1, origin}}, match_score_in_source(search.source(), name, other));
    }
  }
  for (const std::string_view name : best.names) best.assigning_lines.merge(std::set(assigning.at(name)));
  return best;
}

}  // namespace mazescope
