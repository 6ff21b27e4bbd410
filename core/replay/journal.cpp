#include "core/replay/journal.hpp"

namespace mazescope {

void Journal::begin(const Script& script, Maze maze) {
  script_ = script;
  code_.assign(script.code.begin(), script.code.end());
  script_.code = code_;
  first_maze_ = std::move(maze);
  latest_paints_ = Buffer<Id>(first_maze_.grid.area());
}

Description Journal::describe() const {
  Description description = describe_script(title_, script_);
  description.warning = warning.empty() && is_full_ ? only_the_first_steps_fit(steps_.size() - 1) : warning;
  if (farthest_ > 0) description.farthest = to_real(farthest_ + 1, unit_cost(first_maze_));
  return description;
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

void Journal::paint(Cell cell, const Look& look, std::optional<CellEvent::Kind> kind) {
  using enum CellEvent::Kind;
  if (is_full_) return;
  const bool waits = look.shade == shade::waiting || look.shade == shade::waiting_to_be_filled;
  const auto index = static_cast<std::uint32_t>(first_maze_.grid.index(cell));
  paints_.push_back(Paint{look, std::exchange(latest_paints_[index], paints_.size()), index,
                          kind.value_or(look.shade == shade::revised ? Revised
                                        : waits                      ? Queued
                                                                     : Done)});
  if (look.shade == shade::by_distance) farthest_ = std::max(farthest_, look.distance);
}

Journal::Id Journal::push(Cell cell, Cell next, std::int64_t rank) {
  if (is_full_) return never;
  entries_.push_back({cell, next, rank, static_cast<Id>(records_.size())});
  ++frontier_size_;
  return entries_.size() - 1;
}

void Journal::remove(Id entry) {
  if (is_full_) return;
  assert(entries_[entry].left == never);
  entries_[entry].left = records_.size();
  --frontier_size_;
}

Journal::Id Journal::extend(Id route, Cell cell) {
  if (is_full_) return 0;
  if (route != 0 && first_maze_.tiling == Tiling::Square &&
      CellRange::of(cell).steps_from(stops_[route].cell) > 1)
    route_leaps_ = true;
  stops_.push_back({cell, route, stops_[route].length + 1});
  return stops_.size() - 1;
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
  records_.push_back({facts.count, facts.cell, facts.next, static_cast<Id>(paints_.size()), route_end_,
                      frontier_size_, number_of(statement), facts.attempt});
}

void Journal::step(const Statement& statement, const Facts& facts) {
  if (is_full_) return;
  check(statement, facts);
  steps_.push_back(records_.size() - 1);
  if (statement.landmark) mark_step(*statement.landmark);
  for (const Cell cell : std::exchange(flashing_, {})) set_shade(cell, shade::none);
  // Asking a deque for its size takes as long as a step.
  constexpr std::size_t steps_between_counts = 64;
  is_full_ = steps_.size() % steps_between_counts == 0 && bytes() > byte_budget_;
}

void Journal::mark_step(Landmark landmark) {
  std::vector<Step>& marked = landmarks_.at(static_cast<std::size_t>(landmark));
  if (const Step last = steps_.size() - 1; marked.empty() || marked.back() != last) marked.push_back(last);
}

std::size_t Journal::bytes() const {
  constexpr std::size_t checkpoint_share = 5;  // Of each paint.
  return records_.size() * sizeof(Record) + steps_.size() * 2 * sizeof(Id) +
         paints_.size() * (sizeof(Paint) + checkpoint_share) + entries_.size() * sizeof(Entry) +
         stops_.size() * sizeof(Stop);
}

}  // namespace mazescope
