#include "core/tables/tables.hpp"

#include <cmath>

#include "core/base/words.hpp"
#include "core/rules/combinations.hpp"
#include "core/rules/shown_costs.hpp"

namespace mazescope {

std::string Notation::number(double value) const {
  const std::int64_t whole = std::llrint(value);
  return static_cast<double>(whole) == value ? std::to_string(whole)
                                             : fmt::format("{:.{}f}", value, decimals);
}

std::string GridTable::entry(Cell cell, const Notation& notation) const {
  if (!maze.is_inside(cell)) return "";
  if (const std::optional<double> value = distance(cell)) return notation.number(*value);
  return std::string(maze.grid.is_open(cell) ? notation.infinity : "#");
}

std::vector<GridTable> distance_tables(const Playhead& playhead, const Description& description) {
  std::vector<GridTable> tables;
  const auto add = [&](LayerId layer, Side side, std::string name) {
    const std::optional<RobotView> robot = playhead.robot();
    tables.push_back({robot ? robot->belief : playhead.maze(), layer, side, std::move(name),
                      [&playhead, layer, side](Cell cell) {
                        const std::optional<Figures> figures = playhead.figures({cell, layer, side});
                        return figures ? std::optional(figures->g) : std::nullopt;
                      }});
  };
  if (description.layers.empty()) add(0, Side::Start, description.is_two_sided ? "From the start" : "");
  if (description.is_two_sided) add(0, Side::Goal, "From the goal");
  for (const LayerId layer : description.layers)
    add(layer, Side::Start, Layers(playhead.maze()).heading(layer));
  return tables;
}

GridTable goal_table(const GoalDistances& distances, LayerId layer) {
  const Maze& maze = distances.maze();
  return {maze, layer, Side::Start, distances.layer_count() > 1 ? Layers(maze).heading(layer) : "",
          [&distances, layer, shown = ShownCosts(maze)](Cell cell) {
            const std::optional<Cost> distance = distances.from(cell, layer);
            return distance ? std::optional(shown.distance(*distance)) : std::nullopt;
          }};
}

StepTable::StepTable(const Replay& replay)
    : playhead_(replay.playhead()), layers_(as_searched(replay.maze())) {
  // A robot's step is a move, and its queue belongs to the planning within that.
  const bool is_robot = replay.describe().is_robot;
  const std::string frontier = is_robot ? "" : replay.describe().frontier;
  has_queue_ = !frontier.empty();
  playhead_->seek({1});
  for (const Variable& variable : playhead_->variables()) headings_.push_back(capitalised(variable.name));
  headings_.insert(headings_.end(), {frontier == "queue" || frontier == "stack" ? "Expands" : "Enters",
                                     is_robot ? "Believed distance" : "g"});
  const std::optional<SearchState> first = playhead_->current_state();
  has_estimates_ = first && playhead_->figures(*first).value_or(Figures()).h;
  if (has_estimates_) headings_.insert(headings_.end(), {"h", "f"});
  if (has_queue_)
    headings_.push_back(
        fmt::format("{} afterwards, with {}", capitalised(frontier), has_estimates_ ? "f" : "g"));
}

std::string StepTable::layer_tag(LayerId layer) const {
  return layer == 0 ? "" : fmt::format(" [{}]", layers_.tag(layer));
}

StepTable::Row StepTable::row(Step step, std::size_t most_waiting, const Notation& notation) {
  playhead_->seek({step});
  Row row{playhead_->current_state().value()};
  row.figures = playhead_->figures(row.state);
  const std::size_t listed = has_queue_ ? std::min(playhead_->frontier_size(), most_waiting) : 0;
  if (listed == 0) return row;
  for (const FrontierEntry& entry : playhead_->frontier(0, listed)) {
    row.queue.append(row.queue.empty() ? "" : "; ").append(maze().name_of(entry.cell));
    if (const std::optional<Figures> figures = playhead_->figures({entry.cell, entry.layer, entry.side}))
      row.queue.append(" ").append(notation.number(figures->f.value_or(figures->g)));
    row.queue.append(entry.side == Side::Goal ? " [goal]" : layer_tag(entry.layer));
  }
  if (listed < playhead_->frontier_size())
    row.queue += fmt::format("; and {} more", grouped(playhead_->frontier_size() - listed));
  return row;
}

std::vector<std::string> StepTable::entries(Step step, std::size_t most_waiting) {
  auto [state, figures, queue] = row(step, most_waiting);
  std::vector<std::string> all{std::to_string(step)};
  for (const Variable& variable : playhead_->variables()) all.push_back(variable.value);
  all.push_back(maze().name_of(state.cell) + (state.side == Side::Goal ? " [goal]" : layer_tag(state.layer)));
  const Notation notation;
  all.push_back(figures ? notation.number(figures->g) : "");
  if (has_estimates_) all.insert(all.end(), {notation.number(*figures->h), notation.number(*figures->f)});
  if (has_queue_) all.push_back(std::move(queue));
  return all;
}

}  // namespace mazescope
