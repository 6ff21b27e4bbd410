#include "app/debugger/record/program_replay.hpp"

#include <fmt/core.h>

namespace mazescope {
namespace {

History<std::size_t> waiting_counts(const ProgramFrontier& frontier) {
  std::map<Step, int> changes;
  for (const ProgramFrontier::Entry& entry : frontier.entries) {
    ++changes[frontier.is_recursion ? entry.popped : entry.pushed];
    if (entry.gone != never) --changes[entry.gone];
  }
  History<std::size_t> counts;
  for (const auto& [step, change] : changes) counts.set(step, counts.last() + change);
  return counts;
}

class ProgramReplay final : public Replay {
 public:
  explicit ProgramReplay(ShownProgram shown) : shown_(std::move(shown)), search_(*shown_.search) {
    const ProgramFrontier& frontier = search_.frontier;
    shown_.waiting = waiting_counts(frontier);
    for (const std::size_t pop : frontier.pops) pops_.push_back(frontier.entries[pop].popped);
    shown_.jumps = std::ranges::any_of(frontier.entries, [&](const ProgramFrontier::Entry& entry) {
      return entry.parent && CellRange::of(entry.cell).steps_from(frontier.entries[*entry.parent].cell) > 1;
    });
    if (shown_.view.table >= search_.tables.size()) return;
    shown_.table = &search_.tables[shown_.view.table];
    for (const ProgramTable::Write& write : shown_.table->writes) {
      if (write.is_setup && shown_.table->search_writes > 0) continue;
      if (!write.is_setup) writes_.push_back(write.step);
      shown_.widest_label = std::max(shown_.widest_label, static_cast<double>(cell_text(write.value).size()));
    }
  }

  Description describe() const override {
    const ProgramFrontier& frontier = search_.frontier;
    Description description{
        .title = search_.program->name,
        .frontier = frontier.name.empty() ? "queue" : frontier.name,
        .frontier_order = order_text(),
        .revision = "write to " + std::string(shown_.table != nullptr ? shown_.table->name : "a table"),
        .event_names = {"Queued", "Written", "Taken"}};
    const SourceText& source = search_.source();
    const std::size_t digits = std::to_string(source.lines()).size();
    for (int line = 1; line <= source.lines(); ++line)
      description.code.push_back(fmt::format("{:>{}}  {}", line, digits, cut_to(source.text(line), 100)));
    std::string figures;
    for (const ProgramFrontier::Entry& entry : frontier.entries)
      figures = std::max(figures, entry_figures(frontier, entry),
                         [](const auto& a, const auto& b) { return a.size() < b.size(); });
    description.widest_entry = maze().name_of(maze().grid.last_cell()) + (figures.empty() ? "00" : figures);
    if (!frontier.name.empty()) {
      description.legend[LegendKey::Waiting] =
          frontier.is_recursion ? "On the call stack" : "In " + frontier.name;
      description.legend[LegendKey::Route] = "Route";
    }
    description.legend[LegendKey::Done] = writes_.empty() ? "Visited" : "Written";
    if (shown_.fault && shown_.fault->cell) description.legend[LegendKey::Missed] = "The fault";
    if (shown_.fault) description.fault = shown_.fault->step;
    return description;
  }

  const Maze& maze() const override { return search_.maze; }
  Step steps() const override { return search_.record().steps(); }
  std::unique_ptr<Playhead> playhead() const override { return program_playhead(shown_); }
  std::size_t frontier_size(Step step) const override { return shown_.waiting.at(step); }

  std::optional<Step> find(Landmark landmark, Step from, Towards towards) const override {
    return nearest_step(landmark == Landmark::WaveEnd ? pops_ : writes_, from, towards);
  }

  std::optional<Step> find_line(const std::set<std::size_t>& lines, Step from,
                                Towards towards) const override {
    const ProgramRecord& record = search_.record();
    const Step by = towards == Towards::End ? 1 : Step(-1);
    for (Step step = from + by; !lines.empty() && step > 0 && step <= steps(); step += by) {
      if (lines.contains(record.line_at(step) - 1) && !record.lines[step].resumes) return step;
    }
    return std::nullopt;
  }

  std::vector<CellEvent> history(Cell cell) const override {
    std::vector<CellEvent> events;
    const auto add = [&](Step step, CellEvent::Kind kind, std::string change) {
      events.push_back(
          {step, kind, std::move(change), fmt::format("line {}", search_.record().line_at(step))});
    };
    for (const ProgramTable& table : search_.tables) {
      const auto writes = table.writes_of.find(cell);
      for (const std::uint32_t index :
           writes == table.writes_of.end() ? std::span<const std::uint32_t>() : writes->second) {
        const ProgramTable::Write& write = table.writes[index];
        if (write.is_setup && (&table != shown_.table || table.layers.size() > 1)) continue;
        const std::string layer = table.layers.size() > 1 ? "[" + layer_name(table, write.layer) + "]" : "";
        add(write.step, write.is_setup ? CellEvent::Kind::Made : CellEvent::Kind::Revised,
            write.value.empty() ? fmt::format("out of {}", table.name)
                                : fmt::format("{}{} = {}", table.name, layer, write.value.substr(0, 24)));
      }
    }
    const bool is_recursion = search_.frontier.is_recursion;
    for (const ProgramFrontier::Entry& entry : search_.frontier.entries) {
      if (entry.cell != cell) continue;
      if (!is_recursion) add(entry.pushed, CellEvent::Kind::Queued, "queued");
      if (entry.popped != never) add(entry.popped, CellEvent::Kind::Done, is_recursion ? "called" : "taken");
    }
    std::ranges::stable_sort(events, {}, &CellEvent::step);
    return events;
  }

 private:
  std::string order_text() const {
    if (search_.frontier.is_recursion) return "innermost first";
    switch (search_.frontier.order) {
      case ProgramFrontier::Order::OldestFirst: return "front first";
      case ProgramFrontier::Order::NewestFirst: return "top first";
      case ProgramFrontier::Order::Other: return "next first";
    }
    past_last_case();
  }

  ShownProgram shown_;
  const ProgramSearch& search_;
  std::vector<Step> pops_;
  std::vector<Step> writes_;
};

}  // namespace

std::shared_ptr<const Replay> replay_program(std::shared_ptr<const ProgramSearch> search,
                                             const ProgramView& view, std::optional<Fault> fault) {
  return std::make_shared<ProgramReplay>(ShownProgram{std::move(search), view, std::move(fault)});
}

int layer_at(const ProgramTable& table, Step step) {
  const auto after = std::ranges::upper_bound(table.writes, step, {}, &ProgramTable::Write::step);
  return after == table.writes.begin() || after[-1].is_setup ? 0 : after[-1].layer;
}

std::string layer_name(const ProgramTable& table, int layer) {
  return fields_text(table.layers[layer], ", ");
}

}  // namespace mazescope
