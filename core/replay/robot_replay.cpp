// The Journal of a robot or of a mouse, as a Replay.
#include "core/base/words.hpp"
#include "core/replay/journal_playhead.hpp"

namespace mazescope {
namespace {

/// What a cell of that Look shows.
std::string label_text(const RobotLog& log, Cost distance) {
  if (log.is_mouse) return distance == Look::no_distance ? "no text" : log.texts[distance];
  return distance == Look::no_distance || distance == unreachable
             ? "∞"
             : cost_text(distance, unit_cost(log.truth), 1);
}

std::string change_text(const RobotLog& log, Cost before, Cost after) {
  return label_text(log, before) + " → " + label_text(log, after);
}

Cell cell_of(const RobotLog& log, const RobotMoment& moment) {
  return log.is_mouse ? mouse_cell(moment.place) : moment.place;
}

/// Those up to that record.
std::span<const RobotMoment> moments_until(const RobotLog& log, Journal::Id record) {
  return {log.moments.begin(), std::ranges::upper_bound(log.moments, record, {}, &RobotMoment::record)};
}

/// Such as "2 walls and 1 costly cell".
std::string found_words(std::span<const Sighting> found, const Maze& truth) {
  const auto costly = static_cast<std::size_t>(std::ranges::count_if(
      found, [&](const Sighting& one) { return !one.is_thin_wall && truth.grid.is_open(one.to); }));
  std::vector<std::string> parts;
  if (found.size() > costly) parts.push_back(counted(found.size() - costly, "wall"));
  if (costly > 0) parts.push_back(counted(costly, "costly cell"));
  return parts.empty() ? "no wall" : listed(parts);
}

class RobotPlayhead final : public JournalPlayhead {
 public:
  RobotPlayhead(const Journal& journal, const JournalIndex& index, double widest_label)
      : JournalPlayhead(journal, index), log_(*journal.robot), widest_label_(widest_label) {}

  const Maze& maze() const override { return log_.truth; }

  std::optional<RobotView> robot() const override {
    const std::span<const RobotMoment> walk = moments_until(log_, record_);
    const RobotMoment now = walk.empty() ? RobotMoment() : walk.back();
    return RobotView{
        cells_.maze(), walk,          std::span(log_.sightings).subspan(now.first_sighting, now.sightings),
        route_,        log_.is_mouse, !is_at_a_check() && step() > 0};
  }

  std::optional<SearchState> current_state() const override {
    if (statement().mentions("{cell}")) return now_.facts.cell;
    const std::span<const RobotMoment> walk = moments_until(log_, record_);
    return walk.empty() ? std::nullopt : std::optional<SearchState>(cell_of(log_, walk.back()));
  }

  std::optional<Figures> figures(SearchState state) const override {
    const std::span<const RobotMoment> walk = moments_until(log_, record_);
    const bool is_its_own = is_whole() && !walk.empty() && walk.back().place == state.cell;
    const Cost distance = is_its_own ? walk.back().away : look(state).distance;
    if (log_.is_mouse || distance == Look::no_distance || distance == unreachable) return std::nullopt;
    return Figures{to_real(distance, unit_cost(maze()))};
  }

  Annotations annotations() const override {
    if (log_.is_mouse || !statement().mentions("{cell}")) return {};
    return {.focus = CellRange::of(now_.facts.cell)};
  }

  double widest_label() const override { return widest_label_; }

  std::vector<CellLabel> labels(CellRange cells) const override {
    std::vector<CellLabel> found;
    cells.for_each([&](Cell cell) {
      const Cost distance = look(cell).distance;
      const bool is_in_hand =
          !log_.is_mouse && (working(cell) != Look::no_distance || look(cell).shade == shade::waiting);
      if (distance == Look::no_distance && !is_in_hand) return;
      CellLabel& label = found.emplace_back(CellLabel{cell, text_of(distance)});
      if (is_in_hand && !journal_.script().working.empty())
        label.terms = fmt::format("{} {}", journal_.script().working, text_of(working(cell)));
      if (label.text.size() > mouse_label_row && log_.is_mouse) {
        label.terms = label.text.substr(mouse_label_row);
        label.text.resize(mouse_label_row);
      }
      label.sum = label.text;
    });
    return found;
  }

  std::span<const FrontierEntry> changes() const override {
    if (step() == 0) return {};
    if (std::exchange(record_of_changes_, record_) == record_) return changes_;
    std::map<Cell, Cost> earlier;
    for (Journal::Id id = journal_.paints_at(journal_.steps()[step() - 1]); id < now_.paints; ++id) {
      const Journal::Paint& paint = journal_.paints()[id];
      const Cost before = journal_.paints()[paint.previous].look.distance;
      if (before != Look::no_distance) earlier.try_emplace(journal_.state_at(paint.index).cell, before);
    }
    changes_.clear();
    for (const auto& [cell, before] : earlier) {
      if (const Look now = look(cell);
          now.distance != before && (now.shade == shade::revised || now.shade == shade::waiting))
        changes_.push_back(
            {cell, maze().name_of(cell), change_text(log_, before, now.distance), shade::revised});
    }
    return changes_;
  }

  std::vector<FrontierEntry> frontier(std::size_t first, std::size_t count) const override {
    std::vector<FrontierEntry> listed;
    const std::vector<Journal::Id> front = front_of_frontier(first + count);
    for (const Journal::Id id : front | std::views::drop(first)) {
      const Journal::Entry& entry = journal_.entries()[id];
      const Cell cell = entry.cell;
      // As unsigned numbers, no distance is the greatest.
      const auto least = std::min<std::uint64_t>(look(cell).distance, working(cell));
      const std::array<Variable, 2> blanks{
          {{"key", text_of(entry.rank)}, {"least", text_of(static_cast<Cost>(least))}}};
      listed.push_back(
          {cell, maze().name_of(cell),
           plain_text(fill_in({"", journal_.script().entry_figures}, {.variables = blanks}, maze()))});
    }
    return listed;
  }

  std::vector<Variable> variables() const override {
    const std::span<const RobotMoment> walk = moments_until(log_, record_);
    if (log_.is_mouse || walk.empty()) return {};
    std::vector<Variable> all{{"replans", std::to_string(walk.back().replans)},
                              {"expanded", std::to_string(walk.back().expanded)}};
    std::ranges::copy(journal_.variables_at(record_), std::back_inserter(all));
    return all;
  }

 private:
  std::string text_of(Cost distance) const { return label_text(log_, distance); }
  Cost working(Cell cell) const { return log_.workings[paint_of(cell)]; }

  std::vector<Variable> sentence_variables() const override {
    const RobotView view = *robot();
    if (view.walk.empty()) return {};
    const Cell cell = now_.facts.cell;
    if (log_.is_mouse)
      return {{"x y", fmt::format("x {}, y {}", cell.col, maze().grid.rows() - 1 - cell.row)},
              {"heading", std::string(mouse_headings.at(view.walk.back().heading))}};
    return {{"number", text_of(look(cell).distance)},
            {"working", text_of(working(cell))},
            {"old", text_of(now_.facts.count)},
            {"found", found_words(view.found, maze())},
            {"away", length_text(maze(), view.walk.back().away)}};
  }

  const RobotLog& log_;
  double widest_label_;
  mutable std::vector<FrontierEntry> changes_;
  mutable Journal::Id record_of_changes_ = 0;
};

class RobotReplay final : public Replay {
 public:
  explicit RobotReplay(std::shared_ptr<const Journal> journal)
      : journal_(std::move(journal)), index_(*journal_) {
    Cost farthest = 0;
    for (const Journal::Paint& paint : journal_->paints()) farthest = std::max(farthest, paint.look.distance);
    // A mouse's longer labels are set smaller, so that one of them does not hide the rest.
    widest_label_ = log_.is_mouse ? 2 : ShownCosts(maze()).label_width(farthest);
  }

  Description describe() const override {
    Description description = journal_->describe();
    const std::string number(static_cast<std::size_t>(widest_label_) + 1, '0');
    const std::string figures =
        replaced(replaced(journal_->script().entry_figures, "{key}", number), "{least}", number);
    description.widest_entry = maze().name_of(maze().grid.last_cell()) +
                               std::ranges::max(figures, number + "→" + number, {}, &std::string::size);
    return description;
  }

  const Maze& maze() const override { return log_.truth; }
  Step steps() const override { return journal_->steps().size() - 1; }
  std::unique_ptr<Playhead> playhead() const override {
    return std::make_unique<RobotPlayhead>(*journal_, index_, widest_label_);
  }

  /// For the timeline: see Description::timeline_height.
  std::size_t frontier_size(Step step) const override {
    const std::span<const RobotMoment> walk = moments_until(log_, journal_->steps()[std::min(step, steps())]);
    return walk.empty() || walk.back().away == unreachable ? 0 : walk.back().away / unit_cost(maze());
  }

  std::optional<Step> find(Landmark landmark, Step from, Towards towards) const override {
    return journal_->find(landmark, from, towards);
  }

  std::vector<CellEvent> history(Cell cell) const override {
    std::vector<CellEvent> events;
    journal_->for_each_change(cell, [&](Step step, const Look& before, const Journal::Paint& after) {
      const bool is_change = before.distance != Look::no_distance && after.look.shade == shade::revised;
      if (before.distance != after.look.distance && (is_change || log_.is_mouse))
        events.push_back(
            {step, CellEvent::Kind::Revised, change_text(log_, before.distance, after.look.distance)});
    });
    for (std::size_t i = 0; i < log_.moments.size(); ++i) {
      if (cell_of(log_, log_.moments[i]) != cell || (i > 0 && cell_of(log_, log_.moments[i - 1]) == cell))
        continue;
      const auto step = std::ranges::lower_bound(journal_->steps(), log_.moments[i].record);
      events.push_back(
          {static_cast<Step>(step - journal_->steps().begin()), CellEvent::Kind::Done, "entered"});
    }
    std::ranges::stable_sort(events, {}, &CellEvent::step);
    return events;
  }

 private:
  std::shared_ptr<const Journal> journal_;
  const RobotLog& log_ = *journal_->robot;
  JournalIndex index_;
  double widest_label_ = 0;
};

}  // namespace

std::shared_ptr<const Replay> robot_replay(std::shared_ptr<const Journal> journal) {
  return std::make_shared<const RobotReplay>(std::move(journal));
}

}  // namespace mazescope
