#include "app/debugger/record/program_replay.hpp"

#include <fmt/core.h>

#include "core/base/words.hpp"

namespace mazescope {
namespace {

class ProgramPlayhead final : public Playhead {
  using Entry = ProgramFrontier::Entry;

 public:
  explicit ProgramPlayhead(const ShownProgram& shown)
      : shown_(shown), search_(*shown.search), record_(search_.record()), frontier_(search_.frontier) {
    go_to(0);
  }

  void seek(Position position) override { go_to(std::min(position.step, record_.steps())); }
  Step step() const override { return step_; }
  bool is_last() const override { return step_ == record_.steps(); }
  const Maze& maze() const override { return search_.maze; }
  std::span<const Cell> route() const override { return route_; }
  bool jumps() const override { return shown_.jumps; }

  std::optional<Cell> current() const override {
    const Entry* visit = search_.visit_at(step_);
    return visit != nullptr && is_on_maze(visit->cell) ? std::optional(visit->cell) : std::nullopt;
  }

  void shade(int level, CellRange blocks, std::span<Shade> out) const override {
    std::ranges::fill(out, shade::none);
    for (const auto& [cell, state] : cells_) {
      const Cell block{cell.row >> level, cell.col >> level};
      if (blocks.contains(block)) out[blocks.index(block)] = state.shade;
    }
  }

  Annotations annotations() const override {
    Annotations shown;
    if (const auto cell = current(); cell && !is_at_fault(*cell)) shown.focus = CellRange::of(*cell);
    if (const std::optional<Fault>& fault = shown_.fault; fault && fault->step == step_ && fault->cell) {
      // A move that leaves the maze is shown on the cell that it leaves.
      const Cell from = fault->from.value_or(*fault->cell);
      const Cell to = is_on_maze(*fault->cell) ? *fault->cell : from;
      if (is_on_maze(to))
        shown.attempts.push_back({is_on_maze(from) ? from : to, to, Attempt::Result::Missed, true,
                                  to == *fault->cell ? fault->remark : "off the maze"});
    } else if (const auto tried = search_.neighbour.at(record_, step_);
               current() && tried && is_on_maze(*tried) && is_trying()) {
      const bool is_pushed = std::ranges::count(waiting_, step_, &Entry::pushed) > 0;
      if (tried != current())
        shown.attempts.push_back(
            {*current(), *tried, is_pushed ? Attempt::Result::Queued : Attempt::Result::TurnedAway, true});
    }
    return shown;
  }

  double widest_label() const override { return shown_.widest_label; }

  std::vector<CellLabel> labels(CellRange range) const override {
    std::vector<CellLabel> found;
    for (const auto& [cell, state] : cells_) {
      if (range.contains(cell))
        found.push_back(
            {cell, label_for(state.value), false, is_at_fault(cell) ? std::nullopt : state.parent});
    }
    return found;
  }

  std::size_t frontier_size() const override { return waiting_.size(); }

  std::vector<FrontierEntry> frontier(std::size_t first, std::size_t count) const override {
    std::vector<FrontierEntry> entries;
    for (std::size_t i = first; i < std::min(first + count, waiting_.size()); ++i) {
      const Entry& entry = *waiting_[i];
      std::string figures = entry_figures(frontier_, entry);
      if (const auto state = cells_.find(entry.cell);
          figures.empty() && state != cells_.end() && shown_.table != nullptr && shown_.table->range)
        figures = label_for(state->second.value);
      entries.push_back({entry.cell, maze().name_of(entry.cell), figures});
    }
    return entries;
  }

  bool is_on_line(std::size_t line) const override {
    return static_cast<int>(line) + 1 == record_.line_at(step_);
  }
  Sentence sentence() const override { return narrate_line(search_, step_); }

  std::vector<Variable> variables() const override {
    std::vector<Variable> found;
    for (const Call* scope : {&record_.call_at(step_), &record_.calls.front()}) {
      for (const RecordedVariable& variable : scope->variables) {
        if (record_.variable_at(step_, variable.name) != &variable || step_ == 0) continue;
        const Collection* collection = record_.collection_in(variable.texts.at(step_));
        if (collection != nullptr && is_drawn(collection->name)) continue;
        std::string value = record_.value_at(step_, variable.name);
        if (value.empty()) value = counted(collection->size_at(step_), "item");
        found.push_back(
            {std::string(variable.name), value,
             variable.texts.changes_at(step_) || (collection != nullptr && collection->changes_at(step_))});
      }
    }
    return found;
  }

 private:
  struct CellState {
    Shade shade = shade::none;
    std::string_view value;
    std::optional<Cell> parent;
  };

  bool is_on_maze(Cell cell) const { return search_.maze.grid.contains(cell); }

  /// The arrow of the faulty move would run into the one to its parent.
  bool is_at_fault(Cell cell) const {
    return shown_.fault && shown_.fault->step == step_ && shown_.fault->cell == cell;
  }

  bool is_drawn(std::string_view name) const {
    return name == frontier_.name || std::ranges::count(search_.tables, name, &ProgramTable::name) > 0;
  }

  /// Until this visit assigns them, the neighbour's variables hold what the last one left.
  bool is_trying() const {
    for (Step step = step_;
         step > 0 && search_.visit_at(step) == search_.visit_at(step_) && step + 200 > step_; --step) {
      if (search_.neighbour.assigning_lines.contains(record_.line_at(step))) return true;
    }
    return false;
  }

  static Shade band(double share) {
    return static_cast<Shade>(std::clamp(share, 0.0, 1.0) * (distance_bands - 1));
  }
  Shade band_in_time(Step step) const { return band(static_cast<double>(step) / record_.steps()); }

  void go_to(Step step) {
    step_ = step;
    cells_.clear();
    read_table();
    read_frontier();
    route_.clear();
    const Entry* visit = search_.visit_at(step_);
    for (; visit != nullptr && is_on_maze(visit->cell);
         visit = visit->parent ? &frontier_.entries[*visit->parent] : nullptr) {
      if (route_.empty() || route_.back() != visit->cell) route_.push_back(visit->cell);
    }
    std::ranges::reverse(route_);
  }

  /// A flag needs only its colour, and as a 1 would look like a distance.
  std::string label_for(std::string_view value) const {
    const auto range = shown_.table != nullptr ? shown_.table->range : std::nullopt;
    return (range && range->first == range->second) || lowercase(value) == "true" ? "" : cell_text(value);
  }

  void read_table() {
    const ProgramTable* table = shown_.table;
    if (table == nullptr) return;
    const int layer = shown_.view.layer.value_or(layer_at(*table, step_));
    for (const auto& [cell, writes] : table->writes_of) {
      const ProgramTable::Write* write = table->write_at(cell, step_, layer);
      // What a table is filled with would only hide what the search has written.
      if (write == nullptr || write->value.empty() || (write->is_setup && table->search_writes > 0)) continue;
      Shade shade = write->is_setup ? shade::none : band_in_time(write->step);
      if (const auto range = table->range; range && range->first < range->second && !write->is_setup)
        shade = band((*number_of(write->value) - range->first) / (range->second - range->first));
      cells_.emplace_hint(cells_.end(), cell, CellState{shade, write->value});
    }
  }

  void read_frontier() {
    waiting_.clear();
    const bool table_tells = shown_.table != nullptr && shown_.table->search_writes > 0;
    for (const Entry& entry : frontier_.entries) {
      if ((frontier_.is_recursion ? entry.popped : entry.pushed) > step_) continue;
      if (entry.gone > step_) waiting_.push_back(&entry);
      if (!is_on_maze(entry.cell) || (table_tells && entry.gone <= step_ && !cells_.contains(entry.cell)))
        continue;
      CellState& state = cells_[entry.cell];
      if (entry.parent && frontier_.entries[*entry.parent].cell != entry.cell &&
          (!state.parent || !frontier_.is_recursion))
        state.parent = frontier_.entries[*entry.parent].cell;
      if (state.shade == shade::none) state.shade = band_in_time(entry.pushed);
    }
    for (const Entry* entry : waiting_) {
      if (is_on_maze(entry->cell)) cells_[entry->cell].shade = shade::waiting;
    }
    if (frontier_.order == ProgramFrontier::Order::NewestFirst) std::ranges::reverse(waiting_);
    if (frontier_.order == ProgramFrontier::Order::Other)
      std::ranges::stable_sort(waiting_, {}, &Entry::popped);
  }

  const ShownProgram& shown_;
  const ProgramSearch& search_;
  const ProgramRecord& record_;
  const ProgramFrontier& frontier_;
  Step step_ = 0;
  std::map<Cell, CellState> cells_;
  std::vector<const Entry*> waiting_;
  std::vector<Cell> route_;
};

}  // namespace

std::unique_ptr<Playhead> program_playhead(const ShownProgram& shown) {
  return std::make_unique<ProgramPlayhead>(shown);
}

std::string cell_text(std::string_view value) {
  constexpr std::size_t longest = 6;
  if (lowercase(value) == "true" || lowercase(value) == "false") return uppercase(value.substr(0, 1));
  if (const auto number = number_of(value))
    return std::abs(*number) < 1e6 ? fmt::format("{:.5g}", *number) : "inf";
  std::string text(bare(value));
  std::erase(text, ' ');
  // Cells are lettered in ASCII.
  std::ranges::replace_if(
      text, [](char c) { return c < ' '; }, '?');
  return text.size() > longest ? text.substr(0, longest - 2) + ".." : text;
}

std::string entry_figures(const ProgramFrontier& frontier, const ProgramFrontier::Entry& entry) {
  Fields rest = frontier.cell.rest_of(entry.fields);
  rest.size = std::min(rest.size, 3);
  return fields_text(rest, " · ");
}

}  // namespace mazescope
