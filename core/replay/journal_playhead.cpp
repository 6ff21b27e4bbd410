#include "core/replay/journal_playhead.hpp"

namespace mazescope {
namespace {

using Id = Journal::Id;

class JournalPlayhead final : public Playhead {
 public:
  JournalPlayhead(const Journal& journal, const JournalIndex& index)
      : journal_(journal), index_(index), cells_(journal) {
    seek({0});
  }

  void seek(Position position) override {
    if (position.step > last_step()) position = {last_step()};
    step_ = position.step;
    record_ = first_record(step_) + std::min(position.checks, checks_in(step_));
    now_ = journal_.record(record_);
    leap_near(now_.paints);
    cells_.go_to(now_.paints);
    follow_route();
  }

  Step step() const override { return step_; }
  bool is_last() const override { return step_ == last_step() && is_whole(); }
  // The last check leaves all as the step does.
  bool is_whole() const override { return record_ + 1 >= journal_.steps()[step_]; }

  Position next_check() const override {
    if (!is_whole()) return {step_, check() + 1};
    return is_last() ? Position{step_} : Position{step_ + 1, 0};
  }

  Position previous_check() const override {
    if (const int made = std::min(check(), checks_in(step_) - 1); made > 0) return {step_, made - 1};
    if (step_ == 0) return {0};
    return checks_in(step_ - 1) == 0 ? Position{step_ - 1} : Position{step_ - 1, checks_in(step_ - 1) - 1};
  }

  const Maze& maze() const override { return has_ended() && ending().maze ? *ending().maze : cells_.maze(); }
  std::span<const Cell> route() const override {
    return has_ended() && ending().route ? *ending().route : route_;
  }
  bool jumps() const override { return journal_.route_leaps(); }

  std::span<const RouteLine> lines() const override {
    return has_ended() ? ending().lines : std::span<const RouteLine>();
  }

  std::optional<Cell> current() const override {
    // A search stays on the cell that it has taken. A walker or a generator goes on to the next.
    if (statement().mentions("{next}") && !journal_.script().shows_distances) return now_.facts.next;
    return statement().mentions("{cell}") ? std::optional(now_.facts.cell) : std::nullopt;
  }

  void shade(int level, CellRange blocks, std::span<Shade> out) const override {
    cells_.shade(level, blocks, out);
  }

  Annotations annotations() const override {
    Annotations shown;
    const Facts facts = now_.facts;
    const std::optional<Cell> cell = current();
    if (const std::optional<int> hand = journal_.script().walker_hand) {
      if (cell && !maze().is_goal(*cell))
        shown.walker = {*cell, cell != facts.cell ? std::optional(facts.cell) : std::nullopt, *hand};
    } else if (!is_last() || is_at_a_check()) {
      shown.attempts = attempts();
      if (cell) shown.focus = CellRange::of(*cell);
      if (statement().mentions("{size}") || statement().mentions("{row}"))
        shown.focus = CellRange::of(facts.cell, facts.next);
    }
    return shown;
  }

  std::vector<Link> passage_marks(CellRange cells) const override {
    std::vector<Link> marks;
    if (!journal_.script().walker_hand) return marks;
    cells.for_each([&](Cell cell) {
      for (unsigned bits = cells_.look(cell).marked_sides; bits != 0; bits &= bits - 1)
        marks.push_back({maze().sides(cell)[std::countr_zero(bits)].beyond, cell});
    });
    return marks;
  }

  double widest_label() const override {
    if (!journal_.script().shows_distances) return 0;
    const Cost unit = unit_cost(maze());
    return static_cast<double>(std::to_string(journal_.farthest() / unit + 1).size()) + (unit > 1 ? 1.5 : 0);
  }

  std::vector<CellLabel> labels(CellRange cells) const override {
    std::vector<CellLabel> found;
    if (!journal_.script().shows_distances) return found;
    cells.for_each([&](Cell cell) {
      const Look look = cells_.look(cell);
      if (look.distance == Look::no_distance) return;
      CellLabel& label = found.emplace_back(CellLabel{cell, distance_text(look.distance)});
      if (Cell(look.parent) != Look::no_parent) label.parent = look.parent;
      const Cost earlier = distance_before(
          cell, [&](Id paint) { return journal_.paints()[paint].look.distance == look.distance; });
      if (earlier > look.distance) label.before = distance_text(earlier);
    });
    return found;
  }

  std::size_t frontier_size() const override { return now_.frontier_size; }

  std::vector<FrontierEntry> frontier(std::size_t first, std::size_t count) const override {
    const std::vector<Id> front = front_of_frontier(first + count);
    std::vector<FrontierEntry> listed;
    for (std::size_t i = first; i < front.size(); ++i) {
      const Journal::Entry& entry = journal_.entries()[front[i]];
      const Look look = cells_.look(entry.cell);
      const Blanks blanks{{entry.cell, entry.next}, look.distance};
      const auto words = [&](std::string_view text) {
        return plain_text(fill_in({"", text}, blanks, maze()));
      };
      const bool has_figures = !journal_.script().shows_distances || look.distance != Look::no_distance;
      const bool has_own_shade = look.shade == shade::revised || look.shade == shade::waiting_to_be_filled;
      listed.push_back({entry.cell, words(journal_.script().entry),
                        has_figures ? words(journal_.script().entry_figures) : "",
                        has_own_shade ? look.shade : shade::waiting});
    }
    return listed;
  }

  bool is_on_line(std::size_t line) const override {
    const bool ends_elsewhere = has_ended() && !is_at_a_check() && !ending().code.empty();
    return journal_.script().code[line] == (ends_elsewhere ? ending().code : statement().code);
  }

  std::vector<Variable> variables() const override {
    const std::string cell_name(journal_.script().cell_name);
    std::vector<Variable> found;
    if (cell_name.empty()) return found;
    const Facts now = now_.facts;
    const Facts before = journal_.record(std::max<Id>(record_, 1) - 1).facts;
    if (statement().mentions("{row}")) found.push_back({"row", std::to_string(now.cell.row), true});
    if (statement().mentions("{cell}"))
      found.push_back({cell_name, coordinates(now.cell), now.cell != before.cell});
    if (statement().mentions("{next}"))
      found.push_back({"next", coordinates(now.next), now.next != before.next});
    return found;
  }

  Sentence sentence() const override {
    Blanks blanks{now_.facts, cells_.look(now_.facts.cell).distance};
    if (statement().mentions("{known}")) {
      const Id paints_before_step = journal_.record(journal_.steps()[step_ - 1]).paints;
      blanks.known = distance_before(now_.facts.next, [&](Id paint) { return paint >= paints_before_step; });
    }
    blanks.walks = journal_.script().walker_hand.has_value();
    for (const Attempt& attempt : attempts()) {
      if (attempt.result == Attempt::Result::Queued) blanks.queued.push_back(attempt.to);
      if (attempt.result == Attempt::Result::Revised) blanks.revised.push_back(attempt.to);
    }
    Sentence sentence = fill_in(statement(), blanks, maze());
    if (has_ended()) sentence.insert(sentence.end(), ending().sentence.begin(), ending().sentence.end());
    if (is_last() && journal_.is_full()) sentence.push_back({" The recording ends here."});
    return sentence;
  }

 private:
  Step last_step() const { return journal_.steps().size() - 1; }
  Id first_record(Step step) const { return step == 0 ? 0 : journal_.steps()[step - 1] + 1; }
  int checks_in(Step step) const { return static_cast<int>(journal_.steps()[step] - first_record(step)); }
  int check() const { return static_cast<int>(record_ - first_record(step_)); }
  bool is_at_a_check() const { return check() < checks_in(step_); }
  bool has_ended() const { return is_last() && !journal_.is_full(); }
  const Statement& statement() const { return *now_.statement; }
  const Journal::Ending& ending() const { return journal_.ending; }
  std::string distance_text(Cost distance) const { return cost_text(distance, unit_cost(maze()), 1); }

  /// Copies the checkpoint nearest to that many paints, if that is quicker than going there from here.
  void leap_near(Id paints) {
    const std::size_t spacing = index_.paints_between_checkpoints;
    const std::size_t nearest = std::min((paints + spacing / 2) / spacing, index_.checkpoints.size());
    const auto apart = [&](std::size_t other) {
      return std::max<std::size_t>(other, paints) - std::min<std::size_t>(other, paints);
    };
    // A cell is copied in about a quarter of the time that a paint takes.
    if (apart(nearest * spacing) + maze().grid.area() / 4 >= apart(cells_.paints())) return;
    if (nearest == 0) {
      cells_ = PaintedCells(journal_);
    } else {
      cells_.copy(index_.checkpoints[nearest - 1]);
    }
  }

  /// Rewrites the route back to where it joins the last one, since it can have millions of cells.
  void follow_route() {
    Id id = now_.route_end;
    route_.resize(journal_.stops()[id].length);
    route_stops_.resize(route_.size());
    for (std::size_t i = route_.size(); i-- > 0 && std::exchange(route_stops_[i], id) != id;) {
      const Journal::Stop& stop = journal_.stops()[id];
      route_[i] = stop.cell;
      id = stop.previous;
    }
  }

  /// The cell's distance before its latest paints, for which `is_recent` holds.
  Cost distance_before(Cell cell, const std::function<bool(Id)>& is_recent) const {
    Id paint = cells_.paint_of(cell);
    while (paint != 0 && is_recent(paint)) paint = journal_.paints()[paint].previous;
    return journal_.paints()[paint].look.distance;
  }

  /// Those of the step's checks so far, or if it has no checks, its own.
  std::vector<Attempt> attempts() const {
    const bool is_named = is_at_a_check() || checks_in(step_) == 0;
    std::vector<Attempt> found;
    for (Id id = first_record(step_); id < record_ + (is_named ? 1 : 0); ++id) {
      const auto [cell, next, cost, result] = journal_.record(id).facts;
      if (!result) continue;
      found.push_back({cell, next, *result, id == record_});
      // A search may store the shorter distance, and miss only the queueing.
      if (const Cost offer = cells_.look(cell).distance + cost;
          result == Attempt::Result::Missed && offer < cells_.look(next).distance)
        found.back().remark = "could be " + distance_text(offer);
    }
    return found;
  }

  /// So many entries at most, in the order in which they are listed.
  std::vector<Id> front_of_frontier(std::size_t most) const {
    const auto& entries = journal_.entries();
    std::vector<Id> found;
    for (Id id = 0; id < entries.size() && entries[id].joined <= record_; ++id) {
      if (index_.blocks_left[id / JournalIndex::entries_a_block] <= record_) {
        id += JournalIndex::entries_a_block - 1;
      } else if (entries[id].left > record_) {
        found.push_back(id);
        if (found.size() == most && index_.is_first_in_first_out) break;
      }
    }
    // Reversed, a stack is in order already, which makes the sorting quick.
    std::ranges::reverse(found);
    most = std::min(most, found.size());
    std::ranges::partial_sort(found, found.begin() + static_cast<std::ptrdiff_t>(most), {},
                              [&](Id id) { return std::pair(entries[id].rank, ~id); });
    found.resize(most);
    return found;
  }

  const Journal& journal_;
  const JournalIndex& index_;
  PaintedCells cells_;
  Step step_ = 0;
  Id record_ = 0;
  Journal::Record now_{};
  std::vector<Cell> route_;
  std::vector<Id> route_stops_;
};

}  // namespace

std::unique_ptr<Playhead> journal_playhead(const Journal& journal, const JournalIndex& index) {
  return std::make_unique<JournalPlayhead>(journal, index);
}

}  // namespace mazescope
