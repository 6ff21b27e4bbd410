#include "core/replay/journal.hpp"

#include "core/rules/space.hpp"

namespace mazescope {
namespace {

enum RecordColumn : std::uint8_t {
  StatementAndAttempt,
  FirstCell,
  NextCell,
  FactCount,
  PaintsMade,
  RouteEnd,
  FrontierSize,
  // These two are written only where there are layers.
  FirstLayer,
  NextLayer
};

constexpr int attempt_bits = 3;

// A cell that a move was tried at may lie one outside the maze.
std::uint64_t cell_as_number(Cell cell) { return (cell.row + 1) << 15 | (cell.col + 1); }
Cell number_as_cell(std::uint64_t number) {
  return {static_cast<int>(number >> 15) - 1, static_cast<int>(number % (1 << 15)) - 1};
}

}  // namespace

void Journal::begin(const Script& script, Maze maze, std::shared_ptr<const Space> space) {
  script_ = script;
  code_.assign(script.code.begin(), script.code.end());
  script_.code = code_;
  first_maze_ = script.is_robot ? unexplored(maze) : maze;
  if (script.is_robot) robot = RobotLog{std::move(maze)};
  changes_walls_ = script.is_robot;
  space_ = std::move(space);
  has_layer_.resize(space_ && space_->has_layers() ? space_->mechanics()->layers().count() : 1);
  has_layer_[0] = true;
  latest_paints_ = Buffer<Id>(has_layer_.size() * first_maze_.grid.area(), content_by_state());
}

Content Journal::content_by_state() const { return space_ ? space_->content_by_node() : Content::Zeros; }

SearchState Journal::state_at(std::uint32_t index) const {
  const auto area = static_cast<std::uint32_t>(first_maze_.grid.area());
  if (index < area) return first_maze_.grid.cell(index);
  return {first_maze_.grid.cell(index % area), index / area};
}

Description Journal::describe() const {
  Description whole = description ? *description : describe_script(title_, script_);
  if (has_layer_.size() > 1) whole.layers = layers_;
  whole.warning =
      is_full_ && (warning.empty() || robot) ? only_the_first_steps_fit(steps_.size() - 1) : warning;
  if (farthest_ > 0) whole.farthest = to_real(farthest_ + 1, unit_cost(first_maze_));
  return whole;
}

Look Journal::look(Cell cell, Id paint) const {
  if (paint != 0) return paints_[paint].look;
  return {.weight = first_maze_.grid.at(cell), .walls = first_maze_.walls.digit(cell)};
}

void Journal::change(Cell cell, std::uint8_t Look::*part, std::uint8_t value) {
  Look changed = look(cell);
  if (std::exchange(changed.*part, value) == value) return;
  changes_walls_ = changes_walls_ || part != &Look::shade;
  paint(cell, changed);
}

void Journal::flash(Cell cell) {
  set_shade(cell, shade::revised);
  flashing_.push_back(cell);
}

void Journal::paint(SearchState state, const Look& look, std::optional<CellEvent::Kind> kind) {
  using enum CellEvent::Kind;
  if (is_full_ && !watcher_) return;
  const bool waits = look.shade == shade::waiting || look.shade == shade::waiting_to_be_filled;
  const CellEvent::Kind unless_revised = waits ? Queued : Done;
  if (!has_layer_[state.layer]) {
    has_layer_[state.layer] = true;
    layers_.push_back(state.layer);
  }
  const std::uint32_t index = index_of(state);
  Id& latest = latest_paints_[index];
  const Paint made{look, latest, index,
                   kind.value_or(look.shade == shade::revised ? Revised : unless_revised)};
  if (watcher_) watcher_(made, paints_[latest].look);
  if (watcher_ && latest != 0) {
    paints_[latest] = made;
    return;
  }
  latest = paints_.size();
  paints_.push_back(made);
  if (look.shade == shade::by_distance) farthest_ = std::max(farthest_, look.distance);
}

Journal::Id Journal::push(Cell cell, Cell next, std::int64_t rank, std::uint64_t tie) {
  if (is_full_) return never;
  entries_.push_back({cell, next, rank, tie, next_record()});
  ++frontier_size_;
  return entries_.size() - 1;
}

void Journal::remove(Id entry) {
  if (is_full_) return;
  assert(entries_[entry].left == never);
  entries_[entry].left = records_[0].size();
  --frontier_size_;
}

Journal::Id Journal::extend(Id route, SearchState state) {
  if (is_full_) return 0;
  if (route != 0 && !route_leaps_ && first_maze_.tiling == Tiling::Square &&
      CellRange::of(state.cell).steps_from(state_at(stops_[route].index).cell) > 1)
    route_leaps_ = true;
  stops_.push_back({index_of(state), route, stops_[route].length + 1});
  return stops_.size() - 1;
}

void Journal::set_variables(std::vector<Variable> variables) {
  if (!is_full_) variables_.emplace_back(records_[0].size(), std::move(variables));
}

std::span<const Variable> Journal::variables_at(Id record) const {
  const auto later =
      std::ranges::upper_bound(variables_, record, {}, [](const auto& set) { return set.first; });
  return later == variables_.begin() ? std::span<const Variable>() : later[-1].second;
}

std::uint16_t Journal::number_of(const Statement& statement) {
  // There are few, and their texts are literals, so that addresses tell them apart.
  const auto known = std::ranges::find_if(statements_, [&](const Statement& other) {
    return other.sentence.data() == statement.sentence.data() && other.code.data() == statement.code.data();
  });
  if (known != statements_.end()) return known - statements_.begin();
  if (!statement.code.empty() && std::ranges::count(code_, statement.code) == 0) {
    code_.push_back(statement.code);
    script_.code = code_;
  }
  statements_.push_back(statement);
  return statements_.size() - 1;
}

void Journal::check(const Statement& statement, const Facts& facts) {
  if (is_full_) return;
  const int attempt = facts.attempt ? static_cast<int>(*facts.attempt) + 1 : 0;
  records_[StatementAndAttempt].push_back(number_of(statement) << attempt_bits | attempt);
  records_[FirstCell].push_back(cell_as_number(facts.cell));
  records_[NextCell].push_back(cell_as_number(facts.next));
  records_[FactCount].push_back(facts.count);
  records_[PaintsMade].push_back(paints_.size());
  records_[RouteEnd].push_back(route_end_);
  records_[FrontierSize].push_back(script_.frontier_is_route ? stops_[route_end_].length : frontier_size_);
  if (has_layer_.size() == 1) return;
  records_[FirstLayer].push_back(facts.layer);
  records_[NextLayer].push_back(facts.next_layer);
}

Journal::Id Journal::paints_at(Id record) const { return records_[PaintsMade][record]; }

Journal::Record Journal::record(Id id) const {
  const auto part = [&](RecordColumn column) { return static_cast<std::uint32_t>(records_[column][id]); };
  Facts facts{number_as_cell(part(FirstCell)), number_as_cell(part(NextCell)),
              static_cast<std::int64_t>(records_[FactCount][id])};
  if (const std::uint32_t attempt = part(StatementAndAttempt) % (1 << attempt_bits); attempt != 0)
    facts.attempt = static_cast<Attempt::Result>(attempt - 1);
  if (has_layer_.size() > 1) {
    facts.layer = part(FirstLayer);
    facts.next_layer = part(NextLayer);
  }
  return {&statements_[part(StatementAndAttempt) >> attempt_bits], facts, part(PaintsMade), part(RouteEnd),
          part(FrontierSize)};
}

void Journal::step(const Statement& statement, const Facts& facts) {
  if (is_full_) return;
  check(statement, facts);
  steps_.push_back(records_[0].size() - 1);
  if (statement.landmark) mark_step(*statement.landmark);
  for (const Cell cell : std::exchange(flashing_, {})) set_shade(cell, shade::none);
  // Counting the bytes at every step would slow the algorithm down.
  constexpr std::size_t steps_between_counts = 64;
  is_full_ = steps_.size() % steps_between_counts == 0 && bytes() > byte_budget_;
}

void Journal::mark_step(Landmark landmark) {
  if (is_full_) return;
  std::vector<Step>& marked = landmarks_.at(static_cast<std::size_t>(landmark));
  if (const Step last = steps_.size() - 1; marked.empty() || marked.back() != last) marked.push_back(last);
}

std::optional<Step> Journal::find(Landmark landmark, Step from, Towards towards) const {
  const std::vector<Step>& marked = landmarks_.at(static_cast<std::size_t>(landmark));
  return landmark == Landmark::WaveEnd ? nearest_wave_end(marked, from, towards, steps_.size() - 1)
                                       : nearest_step(marked, from, towards);
}

void Journal::for_each_change(SearchState state,
                              const std::function<void(Step, const Look&, const Paint&)>& visit) const {
  const auto step_of = [&](Id paint) -> Step {
    return std::ranges::upper_bound(steps_, paint, {}, [&](Id record) { return paints_at(record); }) -
           steps_.begin();
  };
  for (Id id = latest_paint(state); id != 0;) {
    const Paint& last = paints_[id];
    const Step step = step_of(id);
    while (id != 0 && step_of(id) == step) id = paints_[id].previous;
    if (step < steps_.size()) visit(step, look(state.cell, id), last);
  }
}

std::size_t Journal::bytes() const {
  constexpr std::size_t checkpoint_share = 8;  // Of each paint.
  std::size_t in_records = 0;
  for (const PackedNumbers& column : records_) in_records += column.bytes();
  return in_records + steps_.size() * 2 * sizeof(Id) + paints_.size() * (sizeof(Paint) + checkpoint_share) +
         entries_.size() * sizeof(Entry) + stops_.size() * sizeof(Stop) + (robot ? robot->bytes() : 0);
}

}  // namespace mazescope
