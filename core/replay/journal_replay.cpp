// Any Journal, as a Replay.
#include "core/base/words.hpp"
#include "core/replay/journal_playhead.hpp"
#include "core/rules/shown_costs.hpp"
#include "core/rules/space.hpp"

namespace mazescope {
namespace {

class JournalReplay final : public Replay {
 public:
  explicit JournalReplay(std::shared_ptr<const Journal> journal)
      : journal_(std::move(journal)), index_(*journal_) {}

  Description describe() const override {
    Description description = journal_->describe();
    const Script& script = journal_->script();
    const Cell last = maze().grid.last_cell();
    const Statement figures{"", script.entry_figures};
    const Direction wordiest = std::ranges::max(directions_of(maze().tiling, last), {},
                                                [](Direction way) { return name(way).size(); });
    Blanks widest{{last, figures.mentions("{way}") ? side_of(maze().tiling, last, wordiest).beyond : Cell()},
                  std::max<Cost>(journal_->farthest(), 10) + unit_cost(maze()) / 3};
    widest.facts.layer = std::ranges::max(journal_->layers());
    widest.space = journal_->space();
    const std::string place = plain_text(fill_in({"", script.entry}, widest, maze()));
    description.widest_entry = place + plain_text(fill_in(figures, widest, maze()));
    if (!script.shows_estimates) return description;
    const ShownCosts shown(maze(), journal_->space()->estimate_scale());
    const Cost estimate = widest.distance * journal_->space()->estimate_scale();
    description.widest_entry = place + shown.estimate_added(widest.distance, estimate);
    description.widest_brief_entry = place + shown.total(widest.distance, estimate);
    return description;
  }

  const Maze& maze() const override {
    return journal_->ending.maze ? *journal_->ending.maze : journal_->first_maze();
  }
  Step steps() const override { return journal_->steps().size() - 1; }
  std::unique_ptr<Playhead> playhead() const override {
    return std::make_unique<JournalPlayhead>(*journal_, index_);
  }

  std::size_t frontier_size(Step step) const override {
    const Journal::Record record = journal_->record(journal_->steps()[std::min(step, steps())]);
    // With no frontier, the timeline shows how long the route is.
    return journal_->script().frontier.empty() ? journal_->stops()[record.route_end].length
                                               : record.frontier_size;
  }

  std::optional<Step> find(Landmark landmark, Step from, Towards towards) const override {
    return journal_->find(landmark, from, towards);
  }

  std::vector<CellEvent> history(Cell cell) const override {
    std::vector<CellEvent> events;
    for (const LayerId layer : journal_->layers()) add_history({cell, layer}, events);
    std::ranges::stable_sort(events, {}, &CellEvent::step);
    return events;
  }

 private:
  void add_history(SearchState state, std::vector<CellEvent>& events) const {
    const Space* space = journal_->space();
    const std::string in_layer = space != nullptr && space->has_layers()
                                     ? ", " + space->mechanics()->layers().clause(state.layer)
                                     : "";
    journal_->for_each_change(state, [&](Step step, const Look& before, const Journal::Paint& paint) {
      CellEvent event = event_between(before, paint.look);
      if (!event.cause.empty()) event.cause += in_layer;
      event.step = step;
      event.kind = paint.kind;
      if (!event.change.empty()) events.push_back(std::move(event));
    });
  }

  /// What the legend calls a cell of that Shade, such as "on the stack".
  std::string words_for(Shade own) const {
    const Script& script = journal_->script();
    const auto words = [](std::string_view legend) { return lowercase(legend.substr(0, legend.find(','))); };
    if (own == shade::none) return "";
    if (own == shade::waiting) return words(script.waiting);
    if (own == shade::revised) return words(script.revised);
    if (own == shade::waiting_to_be_filled) return words(script.waiting_to_be_filled);
    if (own == shade::filled) return words(script.filled);
    return own >= shade::first_region && own != shade::by_distance ? "joins a set" : words(script.done);
  }

  CellEvent event_between(const Look& before, const Look& after) const {
    const std::string state = words_for(after.shade);
    const std::string origin = after.parent == Look::no_parent
                                   ? ""
                                   : "from " + maze().name_of(journal_->state_at(after.parent).cell);
    if (after.weight != before.weight)
      return {.change = after.weight == wall ? "floor → wall" : "wall → floor", .cause = state};
    if (journal_->script().walker_hand) return {.change = state, .cause = origin};
    if (after.distance == before.distance)
      return {.change = after.shade != before.shade || after.shade == shade::by_distance ? state : ""};
    const auto text = [&](Cost distance) {
      return distance == Look::no_distance ? "∞" : ShownCosts(maze()).label(distance);
    };
    const char* without_origin = after.distance == Look::no_distance ? "a new pass" : "the start";
    return {.change = text(before.distance) + " → " + text(after.distance),
            .cause = origin.empty() ? without_origin : origin};
  }

  std::shared_ptr<const Journal> journal_;
  JournalIndex index_;
};

}  // namespace

JournalIndex::JournalIndex(const Journal& journal)
    : paints_between_checkpoints(std::max<std::size_t>(journal.state_count() / 4, 1 << 14)),
      blocks_left(journal.entries().size() / entries_a_block + 1),
      is_first_in_first_out(std::ranges::adjacent_find(journal.entries(), std::greater_equal(),
                                                       &Journal::Entry::rank) == journal.entries().end()) {
  for (std::size_t paints = paints_between_checkpoints; paints < journal.paints().size();
       paints += paints_between_checkpoints) {
    PaintedCells cells(journal);
    if (!checkpoints.empty()) cells.copy(checkpoints.back());
    cells.go_to(paints);
    checkpoints.push_back(std::move(cells));
  }
  auto paint = journal.paints().begin() + 1;
  for (Journal::Id id = 1; (snapshots.size() + 1) * paints_between_snapshots < journal.paints().size();) {
    Buffer<Journal::Id> latest(journal.state_count());
    if (!snapshots.empty()) std::ranges::copy(snapshots.back().span(), latest.data());
    for (; id < (snapshots.size() + 1) * paints_between_snapshots; ++id, ++paint) latest[paint->index] = id;
    snapshots.push_back(std::move(latest));
  }
  for (std::size_t id = 0; const Journal::Entry& entry : journal.entries()) {
    Journal::Id& left = blocks_left[id++ / entries_a_block];
    left = std::max(left, entry.left);
  }
}

Journal::Id JournalIndex::paint_of(const Journal& journal, SearchState state, Journal::Id paints) const {
  const std::size_t next = paints / paints_between_snapshots;
  Journal::Id paint =
      next < snapshots.size() ? snapshots[next][journal.index_of(state)] : journal.latest_paint(state);
  while (paint >= paints) paint = journal.paints()[paint].previous;
  return paint;
}

std::shared_ptr<const Replay> replay_of(std::shared_ptr<const Journal> journal) {
  assert(!journal->steps().empty());
  if (journal->robot) return robot_replay(std::move(journal));
  return std::make_shared<const JournalReplay>(std::move(journal));
}

}  // namespace mazescope
