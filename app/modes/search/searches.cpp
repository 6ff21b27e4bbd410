#include "app/modes/search/searches.hpp"

#include "core/analysis/obstacles.hpp"
#include "core/replay/journal.hpp"
#include "core/rules/combinations.hpp"
#include "core/search/solver.hpp"
#include "core/trace/search_description.hpp"

namespace mazescope {

const Algorithm& Pane::algorithm_for(const Maze& maze) const { return *options_for(maze, {}).algorithm; }

SearchOptions Pane::options_for(const Maze& maze, SearchOptions common) const {
  common.algorithm = algorithm;
  common.estimate = estimate;
  common.ties = ties;
  return suited_to(maze, std::move(common));
}

namespace {

/// Turns the document's maze and the common options into what the pane searches. Gives the faulty search to
/// run in place of the algorithm, if there is one.
const FaultySearch* adapt(const Pane& pane, Maze& maze, SearchOptions& options) {
  if (pane.imitated) maze = pane.imitated->solver->misread(maze, *pane.imitated->problem).value_or(maze);
  options = pane.options_for(maze, options);
  return pane.imitated && pane.imitated->solver->search && maze.is_plain() ? &*pane.imitated->solver->search
                                                                           : nullptr;
}

}  // namespace

Recording Pane::record(Maze maze, SearchOptions options, const Progress& progress,
                       std::size_t byte_budget) const {
  Recording made;
  if (const FaultySearch* faulty = adapt(*this, maze, options)) {
    const auto journal = std::make_shared<Journal>("Faulty search", byte_budget);
    made.answer = run(*faulty, maze, progress, journal.get());
    made.replay = replay_of(journal);
  } else {
    made = record_search(maze, options, progress, byte_budget);
  }
  // A faulty solution may misreport what its search found.
  if (imitated) made.answer.exact = false;
  if (imitated && made.answer.cost) *made.answer.cost += imitated->solver->offset * made.answer.unit;
  return made;
}

void Pane::write_steps(std::ostream& out, Maze maze, SearchOptions options, const TraceFormat& format,
                       const Progress& progress) const {
  const FaultySearch* faulty = adapt(*this, maze, options);
  if (faulty == nullptr) return write_trace(out, maze, options, format, progress);
  write_journal_as_trace(
      out, maze, [&](Journal& journal) { run(*faulty, maze, progress, &journal); }, format);
}

void Searches::add_pane() {
  if (panes.size() == most_panes) return;
  for (const std::string_view name : {"astar", "jps", "dijkstra", "greedy", "bidirectional", "dfs"}) {
    const Algorithm& rival = algorithm_named(name);
    if (!is_running(rival) && rival.objection(maze()).empty()) return panes.push_back({&rival});
  }
}

std::vector<SearchOptions> Searches::pane_options() const {
  std::vector<SearchOptions> all(panes.size());
  std::ranges::transform(panes, all.begin(),
                         [&](const Pane& pane) { return pane.options_for(maze(), options); });
  return all;
}

void Searches::close_pane(std::size_t pane) {
  if (panes.size() == 1) return;
  panes.erase(panes.begin() + static_cast<std::ptrdiff_t>(pane));
  if (pane < stepper_.focused_pane) --stepper_.focused_pane;
  update();
}

TextTable Searches::table() const {
  if (results() == nullptr) return {};
  std::vector<std::pair<std::string, const Answer*>> titled;
  for (std::size_t pane = 0; pane < panes.size(); ++pane)
    titled.emplace_back(panes[pane].imitated ? "Your solution" : stepper_.descriptions()[pane].title,
                        &results_->panes[pane].answer);
  TextTable rows = race_table(titled, results_->shortest.cost);
  for (std::size_t pane = 0; pane < panes.size(); ++pane) {
    if (!panes[pane].misreports_no_path(*titled[pane].second)) continue;
    rows[pane + 1][1] = "not -1";
    rows[pane + 1][2] = "no";
  }
  return rows;
}

std::vector<Conclusion> Searches::conclusions() const {
  std::vector<Conclusion> all;
  for (std::size_t pane = 0; results() != nullptr && pane < panes.size(); ++pane) {
    const Answer& answer = results_->panes[pane].answer;
    all.push_back(panes[pane].misreports_no_path(answer)
                      ? Conclusion{"Not -1", "", "its search finds no path", Conclusion::Grade::Wrong}
                      : conclusion_of(answer, results_->shortest, maze()));
  }
  return all;
}

void Searches::update() {
  const bool is_new = !is_requested();
  if (is_new) search();
  worker_.collect(is_new && maze().grid.area() <= 4 * most_exact_cells ? Worker::same_frame
                                                                       : Worker::Grace());
}

void Searches::search() {
  requested_ = {document_.revision(), panes, options, problem()};
  is_delivered_ = false;
  failure_.clear();
  std::vector<Description> descriptions(panes.size());
  std::ranges::transform(pane_options(), descriptions.begin(),
                         [&](const SearchOptions& own) { return describe_search(maze(), own); });
  stepper_.await(descriptions, "Searching…");
  worker_.submit(
      [this, maze = maze(), wanted = panes, common = options, problem = problem(),
       cases = document_.origin().cases](const Progress& progress) -> Worker::Delivery {
        auto results = std::make_shared<Results>();
        for (const Pane& pane : wanted)
          results->panes.push_back(pane.record(maze, common, progress, default_trace_budget / wanted.size()));
        results->shortest = true_answer(maze, results->panes, progress);
        if (const auto reason = results->shortest.reason)
          results->why_no_path = explain_no_path(maze, *reason, progress);
        if (problem != nullptr) results->judged = judged_maze(*problem, maze, cases.get());
        return [this, results] {
          const auto replays = results->panes | std::views::transform(&Recording::replay);
          stepper_.show({replays.begin(), replays.end()});
          worker_.discard(std::exchange(results_, results));
          is_delivered_ = true;
        };
      },
      [this](const std::string& message) {
        failure_ = message;
        stepper_.give_up("The search failed.");
        worker_.discard(std::move(results_));
      });
}

}  // namespace mazescope
