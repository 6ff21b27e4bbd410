#include <queue>

#include "app/debugger/diagnosis/evidence.hpp"
#include "core/rules/space.hpp"

namespace mazescope {

ReferenceSolution::ReferenceSolution(const ProgramSearch& run)
    : search(run), maze(run.maze), moves(run.maze), sources(run.maze.starts), targets(run.maze.goals) {
  const std::vector<ProgramFrontier::Entry>& entries = search.frontier.entries;
  const auto is_a_goal_or_pushed_later = [&](const ProgramFrontier::Entry& entry) {
    return entry.parent || (entry.cell != maze.first_start() && maze.is_goal(entry.cell));
  };
  is_reversed_ = !entries.empty() && !info(maze.rule).rolls && maze.find == Find::Goal &&
                 maze.features.empty() && maze.breaks == 0 &&
                 std::ranges::all_of(entries, is_a_goal_or_pushed_later);
  if (is_reversed_) std::swap(sources, targets);
  if (leaves_the_grid()) targets = border_cells(maze.grid.rows(), maze.grid.cols());
  is_expanded.resize(entries.size());
  for (const ProgramFrontier::Entry& entry : entries) {
    if (entry.parent) is_expanded[*entry.parent] = true;
  }
  find_distances();
  find_skipped_entries();
  follow_the_run();
}

bool ReferenceSolution::leaves_the_grid() const {
  return search.program->problem != nullptr && search.program->problem->markers == MarkerPlaces::OffGrid;
}

void ReferenceSolution::find_distances() {
  distances_.assign(moves.space().node_count(), unreached);
  std::priority_queue<std::pair<Cost, Node>, std::vector<std::pair<Cost, Node>>, std::greater<>> heap;
  for (const Cell source : sources) {
    if (maze.grid.is_open(source)) heap.emplace(0, moves.space().node(source));
  }
  while (!heap.empty()) {
    const auto [cost, node] = heap.top();
    heap.pop();
    if (distances_[node] != unreached) continue;
    distances_[node] = cost;
    reached_.push_back(node);
    for (const Move move : moves.space().moves(node, no_node)) {
      if (moves.space().is_in_time(move.end, cost + move.cost)) heap.emplace(cost + move.cost, move.end);
    }
  }
}

Move ReferenceSolution::first_state(Cell cell) const {
  if (is_source(cell) && maze.grid.is_open(cell)) return {moves.space().node(cell), 0};
  // A second search may set out from the one key.
  if (maze.grid.contains(cell) && maze.features.at(cell).kind == FeatureKind::Key) {
    const Node node = moves.space().node(cell, moves.space().mechanics()->layers().all_keys());
    return {node, distance(node)};
  }
  const bool has_one_source = maze.find == Find::Goal && !sources.empty() && maze.grid.is_open(sources[0]);
  return has_one_source ? step_to({moves.space().node(sources[0]), 0}, cell) : Move{no_node, unreached};
}

Move ReferenceSolution::step_to(Move from, Cell cell) const {
  if (from.cost == unreached || moves.space().cell(from.end) == cell) return from;
  const std::optional<Move> move = moves.leg(from.end, cell);
  return move && moves.space().is_in_time(move->end, from.cost + move->cost)
             ? Move{move->end, from.cost + move->cost}
             : Move{no_node, unreached};
}

bool ReferenceSolution::is_fire(std::size_t entry) const {
  const std::vector<ProgramFrontier::Entry>& entries = search.frontier.entries;
  for (auto parent = entries[entry].parent; parent; parent = entries[entry].parent) entry = *parent;
  return maze.grid.contains(entries[entry].cell) &&
         maze.features.at(entries[entry].cell).kind == FeatureKind::Fire;
}

bool ReferenceSolution::starts_as_expected() const {
  if (search.program->problem == nullptr || search.program->problem->is_plain_search()) return true;
  const bool is_anywhere_likely = maze.find == Find::Farthest || !maze.features.empty();
  bool has_begun = false;
  for (const ProgramFrontier::Entry& entry : search.frontier.entries) {
    if (entry.parent) continue;
    const FeatureKind kind =
        maze.grid.contains(entry.cell) ? maze.features.at(entry.cell).kind : FeatureKind::None;
    const bool is_second_leg = kind == FeatureKind::Key && has_begun && !maze.features.has(FeatureKind::Door);
    const bool is_expected = is_source(entry.cell) || kind == FeatureKind::Fire || is_second_leg;
    if (!is_expected && (is_anywhere_likely || has_begun)) return false;
    has_begun = has_begun || is_source(entry.cell);
  }
  return has_begun || !is_anywhere_likely || sources.empty();
}

/// Some searches push every neighbour, and test it only when it is popped.
void ReferenceSolution::find_skipped_entries() {
  const ProgramFrontier& frontier = search.frontier;
  is_skipped.assign(frontier.entries.size(), false);
  if (search.tables.empty()) return;
  std::set<std::size_t> accepted;
  std::size_t marked_ahead = 0;
  for (const ProgramTable::Write& write : search.tables[0].writes) {
    const std::optional<std::size_t> visit = frontier.visits.at(write.step);
    if (visit && frontier.entries[*visit].cell == write.cell) accepted.insert(*visit);
    if (visit && frontier.entries[*visit].cell != write.cell) ++marked_ahead;
  }
  if (accepted.size() <= marked_ahead) return;
  for (std::size_t i = 0; i < is_skipped.size(); ++i)
    is_skipped[i] = frontier.entries[i].is_finished && frontier.entries[i].parent && !is_expanded[i] &&
                    !accepted.contains(i) &&
                    (holds_distances(search.tables[0]) || !maze.is_goal(frontier.entries[i].cell));
}

void ReferenceSolution::follow_the_run() {
  const ProgramFrontier& frontier = search.frontier;
  enum Kind : std::uint8_t { Pop, Write, Push };
  std::vector<std::tuple<Step, Kind, std::size_t, Cell>> events;
  for (std::size_t i = 0; i < frontier.entries.size(); ++i) {
    const ProgramFrontier::Entry& entry = frontier.entries[i];
    events.emplace_back(entry.pushed, Push, i, entry.cell);
    if (entry.popped != never) events.emplace_back(entry.popped, Pop, i, entry.cell);
  }
  for (const ProgramTable& table : search.tables) {
    if (!holds_distances(table)) continue;
    for (const ProgramTable::Write& write : table.writes) {
      if (const auto visit = frontier.visits.at(write.step);
          visit && frontier.entries[*visit].cell != write.cell)
        events.emplace_back(write.step, Write, *visit, write.cell);
    }
  }
  std::ranges::sort(events);
  states.assign(frontier.entries.size(), {no_node, unreached});
  std::map<Node, Cost> written;
  for (const auto& [step, kind, entry, cell] : events) {
    if (kind == Pop) {
      // An entry with no distance of its own is expanded with the table's current one.
      const Node node =
          states[entry].end == no_node && maze.grid.contains(cell) && !moves.space().has_layers()
              ? moves.space().node(cell)
              : states[entry].end;
      if (written.contains(node) && written[node] < states[entry].cost && !is_fire(entry))
        states[entry] = {node, written[node]};
      continue;
    }
    const std::optional<std::size_t> visit = kind == Push ? frontier.entries[entry].parent : entry;
    const Move state = visit            ? step_to(states[*visit], cell)
                       : is_fire(entry) ? states[entry]
                                        : first_state(cell);
    if (state.cost == unreached) continue;
    if (kind == Push) states[entry] = state;
    if (Cost& kept = written.try_emplace(state.end, unreached).first->second; kind == Write)
      kept = std::min(kept, state.cost);
    if (state.cost == distance(state.end) && (kind == Write || !is_skipped[entry]))
      optimal_arrivals_.try_emplace(state.end, step);
  }
}

bool ReferenceSolution::holds_distances(const ProgramTable& table) const {
  if (!table.range) return false;
  // Equal distances look like flags, but the line that writes them reads the same table.
  return table.range->first < table.range->second ||
         std::ranges::any_of(table.writes, [&](const ProgramTable::Write& write) {
           const int line = search.record().line_at(write.step);
           return !write.is_setup && !search.source().is_condition(line) &&
                  search.source().count(line, table.name) > 1;
         });
}

std::vector<Node> ReferenceSolution::ends() const {
  if (maze.find == Find::Farthest) return reached_;
  std::vector<Node> nearest;
  for (const Node node : reached_) {
    if (!nearest.empty() && distance(node) > distance(nearest[0])) break;
    if (is_reversed_ || leaves_the_grid() ? is_target(cell_of(node)) : moves.space().wins(node))
      nearest.push_back(node);
  }
  return nearest;
}

std::vector<std::pair<Node, Node>> ReferenceSolution::shortest_moves() const {
  std::multimap<Node, Node> leading_to;
  for (const Node node : reached_) {
    for (const Move move : moves.space().moves(node, no_node)) {
      if (distance(node) + move.cost == distance(move.end)) leading_to.emplace(move.end, node);
    }
  }
  std::vector<std::pair<Node, Node>> found;
  for (std::vector<Node> left = ends(); !left.empty();) {
    const Node end = left.back();
    left.pop_back();
    while (const auto move = leading_to.extract(end)) {
      found.emplace_back(move.mapped(), end);
      left.push_back(move.mapped());
    }
  }
  return found;
}

std::string ReferenceSolution::expected_value(Node node) const {
  auto offset = static_cast<double>(start_cost(maze));
  const ProgramFrontier& frontier = search.frontier;
  if (!search.tables.empty() && holds_distances(search.tables[0]) && !frontier.pops.empty()) {
    const ProgramFrontier::Entry& first = frontier.entries[frontier.pops[0]];
    const ProgramTable::Write* write = search.tables[0].write_at(first.cell, first.popped);
    if (write != nullptr && (write->value == "0" || write->value == "1")) offset = *number_of(write->value);
  }
  return fmt::format("{}", static_cast<double>(distance(node)) + offset);
}

std::string ReferenceSolution::clause_for(Node node) const {
  const Space& space = moves.space();
  return space.has_layers() ? space.mechanics()->layers().clause(space.layer(node)) : "";
}

}  // namespace mazescope
