// A place in any Journal.
#pragma once

#include "core/replay/journal_index.hpp"
#include "core/rules/shown_costs.hpp"
#include "core/rules/space.hpp"

namespace mazescope {

class JournalPlayhead : public Playhead {
 public:
  using Id = Journal::Id;

  /// Both must outlive it.
  JournalPlayhead(const Journal& journal, const JournalIndex& index)
      : journal_(journal), index_(index), cells_(journal) {
    seek({0});
  }

  void seek(Position position) final {
    if (position.step > last_step()) position = {last_step()};
    step_ = position.step;
    record_ = first_record(step_) + std::min(position.checks, checks_in(step_));
    now_ = journal_.record(record_);
    leap_near(now_.paints);
    cells_.go_to(now_.paints);
    follow_route();
    choose_layer(chosen_layer_);
  }

  LayerId layer() const override { return layer_; }

  void choose_layer(std::optional<LayerId> layer) final {
    chosen_layer_ = std::ranges::count(journal_.layers(), layer) > 0 ? layer : std::nullopt;
    if (mechanics() == nullptr) return;
    layer_ = chosen_layer_.value_or(JournalPlayhead::current_state().value_or(SearchState()).layer);
    draw_route_in_layers();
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
    if (mechanics() != nullptr) return stops_in_layer_;
    return has_ended() && ending().route ? *ending().route : route_;
  }
  bool jumps() const override { return journal_.route_leaps() || leaps_at_any_angle(); }
  bool leaps_at_any_angle() const override { return journal_.script().has_lines_of_sight; }

  std::span<const RouteLine> lines() const override {
    if (mechanics() != nullptr) return lines_;
    return has_ended() ? ending().lines : std::span<const RouteLine>();
  }

  std::optional<Cell> current() const override {
    const std::optional<SearchState> state = current_state();
    return state ? std::optional(state->cell) : std::nullopt;
  }

  std::optional<SearchState> current_state() const override {
    // A search stays on the cell that its route ends in. A walker or a generator goes on to the next.
    const bool is_a_search = journal_.script().shows_distances;
    if (is_a_search && now_.route_end != 0) return state_of(now_.route_end);
    if (!is_a_search && statement().mentions("{next}")) return now_.facts.next;
    return statement().mentions("{cell}") ? std::optional(now_.facts.cell) : std::nullopt;
  }

  std::optional<Figures> figures(SearchState state) const override {
    const Cost distance = look(state).distance;
    if (distance == Look::no_distance) return std::nullopt;
    if (!journal_.script().shows_estimates) return Figures{shown_.distance(distance)};
    return Figures{shown_.distance(distance), shown_.estimate(estimate(state.cell)),
                   shown_.sum(distance, estimate(state.cell))};
  }

  void shade(int level, CellRange blocks, std::span<Shade> out) const override {
    cells_.shade(layer_, level, blocks, out);
  }

  Annotations annotations() const override {
    Annotations shown;
    if (mechanics() != nullptr) {
      const std::optional<SearchState> state = current_state();
      shown.feature_state = {mechanics()->layers().keys_held(layer_), mechanics()->fire_times(),
                             state ? look(*state).distance : 0};
      if (state && state->layer != layer_) return shown;
    }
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

  std::vector<Hop> passage_marks(CellRange cells) const override {
    std::vector<Hop> marks;
    if (!journal_.script().walker_hand) return marks;
    cells.for_each([&](Cell cell) {
      for (unsigned bits = look(cell).marked_sides; bits != 0; bits &= bits - 1)
        marks.push_back({maze().sides(cell)[std::countr_zero(bits)].beyond, cell});
    });
    return marks;
  }

  double widest_label() const override {
    if (!journal_.script().shows_distances) return 0;
    const Cost ahead = journal_.script().shows_estimates
                           ? estimate(maze().first_start()) / journal_.space()->estimate_scale()
                           : 0;
    return shown_.label_width(journal_.farthest() + ahead);
  }

  std::vector<CellLabel> labels(CellRange cells) const override {
    std::vector<CellLabel> found;
    if (!journal_.script().shows_distances) return found;
    cells.for_each([&](Cell cell) {
      if (const Look now = look({cell, layer_}); now.distance != Look::no_distance)
        found.push_back(label_of(cell, now));
    });
    return found;
  }

  std::size_t frontier_size() const override { return now_.frontier_size; }

  std::vector<FrontierEntry> frontier(std::size_t first, std::size_t count) const override {
    std::vector<FrontierEntry> listed;
    if (journal_.script().frontier_is_route) {
      for (const Id stop :
           route_stops_ | std::views::reverse | std::views::drop(first) | std::views::take(count))
        listed.push_back(entry_of({.cell = state_of(stop).cell, .layer = state_of(stop).layer}));
      return listed;
    }
    const std::vector<Id> front = front_of_frontier(first + count);
    for (const Id id : front | std::views::drop(first))
      listed.push_back(entry_of({journal_.entries()[id].cell, journal_.entries()[id].next}));
    return listed;
  }

  bool is_on_line(std::size_t line) const override {
    const bool ends_elsewhere = has_ended() && !is_at_a_check() && !ending().code.empty();
    return journal_.script().code[line] == (ends_elsewhere ? ending().code : statement().code);
  }

  std::vector<Variable> variables() const override {
    const std::string cell_name(journal_.script().cell_name);
    const std::span<const Variable> own = journal_.variables_at(record_);
    std::vector<Variable> found(own.begin(), own.end());
    if (cell_name.empty()) return found;
    const Facts now = now_.facts;
    const Facts before = journal_.record(std::max<Id>(record_, 1) - 1).facts;
    if (statement().mentions("{row}")) found.push_back({"row", std::to_string(now.cell.row), true});
    if (statement().mentions("{cell}"))
      found.push_back({cell_name, maze().name_of(now.cell), now.cell != before.cell});
    if (statement().mentions("{next}"))
      found.push_back({"next", maze().name_of(now.next), now.next != before.next});
    return found;
  }

  Sentence sentence() const override {
    Blanks blanks = blanks_of(now_.facts);
    blanks.depth = std::max<std::size_t>(route_.size(), 1) - 1;
    const std::vector<Variable> variables = sentence_variables();
    blanks.variables = variables;
    if (statement().mentions("{known}")) {
      const Id paints_before_step = journal_.paints_at(journal_.steps()[step_ - 1]);
      blanks.known = distance_before({now_.facts.next, now_.facts.next_layer},
                                     [&](Id paint) { return paint >= paints_before_step; });
    }
    blanks.walks = journal_.script().walker_hand || journal_.robot;
    for (const Attempt& attempt : attempts()) {
      if (attempt.result == Attempt::Result::Queued) blanks.queued.push_back(attempt.to);
      if (attempt.result == Attempt::Result::Revised) blanks.revised.push_back(attempt.to);
    }
    Sentence sentence = fill_in(statement(), blanks, maze());
    if (has_ended()) sentence.insert(sentence.end(), ending().sentence.begin(), ending().sentence.end());
    if (is_last() && journal_.is_full()) sentence.push_back({" The recording ends here."});
    return sentence;
  }

 protected:
  /// For the blanks that fill_in() does not know.
  virtual std::vector<Variable> sentence_variables() const {
    const std::span<const Variable> own = journal_.variables_at(record_);
    return {own.begin(), own.end()};
  }

  Step last_step() const { return journal_.steps().size() - 1; }
  Id first_record(Step step) const { return step == 0 ? 0 : journal_.steps()[step - 1] + 1; }
  int checks_in(Step step) const { return static_cast<int>(journal_.steps()[step] - first_record(step)); }
  int check() const { return static_cast<int>(record_ - first_record(step_)); }
  bool is_at_a_check() const { return check() < checks_in(step_); }
  bool has_ended() const { return is_last() && !journal_.is_full(); }
  const Statement& statement() const { return *now_.statement; }
  const Journal::Ending& ending() const { return journal_.ending; }
  const Mechanics* mechanics() const {
    return journal_.space() != nullptr ? journal_.space()->mechanics() : nullptr;
  }
  Id paint_of(SearchState state) const { return index_.paint_of(journal_, state, now_.paints); }
  Look look(SearchState state) const { return journal_.look(state.cell, paint_of(state)); }
  Cost estimate(Cell cell) const { return journal_.space()->estimate(journal_.space()->node(cell)); }

  Blanks blanks_of(const Facts& facts) const {
    return {.facts = facts, .distance = look({facts.cell, facts.layer}).distance, .space = journal_.space()};
  }

  CellLabel label_of(Cell cell, const Look& now) const {
    CellLabel label{cell, shown_.label(now.distance)};
    // An arrow cannot point through a portal.
    if (now.parent != Look::no_parent &&
        (mechanics() == nullptr || maze().features.at(cell).kind != FeatureKind::Portal))
      label.parent = journal_.state_at(now.parent).cell;
    if (journal_.script().shows_estimates) {
      label.sum = shown_.sum_text(now.distance, estimate(cell));
      label.terms = label.text + "+" + shown_.estimate_text(estimate(cell));
      return label;
    }
    const Cost earlier = distance_before(
        {cell, layer_}, [&](Id paint) { return journal_.paints()[paint].look.distance == now.distance; });
    if (earlier > now.distance) label.before = shown_.label(earlier);
    return label;
  }

  FrontierEntry entry_of(const Facts& facts) const {
    const Script& script = journal_.script();
    const Blanks blanks = blanks_of(facts);
    const auto words = [&](std::string_view text) { return plain_text(fill_in({"", text}, blanks, maze())); };
    const Shade own = look({facts.cell, facts.layer}).shade;
    const bool has_figures = !script.shows_distances || blanks.distance != Look::no_distance;
    return {facts.cell,
            words(script.entry),
            has_figures ? words(script.entry_figures) : "",
            own == shade::revised || own == shade::waiting_to_be_filled ? own : shade::waiting,
            facts.layer,
            Side::Start,
            script.shows_estimates ? shown_.total(blanks.distance, estimate(facts.cell)) : ""};
  }

  void draw_route_in_layers() {
    std::vector<Node> states;
    if (has_ended() && ending().route) {
      for (std::size_t i = 0; i < ending().route->size(); ++i)
        states.push_back(mechanics()->node((*ending().route)[i], ending().route_layers[i]));
    } else {
      for (const Id stop : route_stops_)
        states.push_back(mechanics()->node(state_of(stop).cell, state_of(stop).layer));
    }
    lines_ = route_lines(*mechanics(), states, layer_);
    stops_in_layer_.clear();
    for (const Node state : states) {
      if (mechanics()->layer(state) == layer_) stops_in_layer_.push_back(mechanics()->cell(state));
    }
  }

  SearchState state_of(Id stop) const { return journal_.state_at(journal_.stops()[stop].index); }

  /// Copies the last checkpoint before that many paints, if going on from there is quicker than going from
  /// here.
  void leap_near(Id paints) {
    // Undoing a paint reads the look before it, which is seldom in the cache. Copying a cell takes next to no
    // time.
    constexpr std::size_t paints_an_undo = 3;
    constexpr std::size_t cells_a_paint = 32;
    const std::size_t spacing = index_.paints_between_checkpoints;
    const std::size_t last = std::min(paints / spacing, index_.checkpoints.size());
    const std::size_t here = cells_.paints();
    const std::size_t from_here = paints >= here ? paints - here : (here - paints) * paints_an_undo;
    if (paints - last * spacing + journal_.state_count() / cells_a_paint >= from_here) return;
    if (last == 0) {
      cells_ = PaintedCells(journal_);
    } else {
      cells_.copy(index_.checkpoints[last - 1]);
    }
  }

  /// Rewrites the route back to where it joins the last one, since it can have millions of cells.
  void follow_route() {
    Id id = now_.route_end;
    route_.resize(journal_.stops()[id].length);
    route_stops_.resize(route_.size());
    for (std::size_t i = route_.size(); i-- > 0 && std::exchange(route_stops_[i], id) != id;) {
      route_[i] = state_of(id).cell;
      id = journal_.stops()[id].previous;
    }
  }

  /// The cell's distance before its latest paints, for which `is_recent` holds.
  Cost distance_before(SearchState state, const std::function<bool(Id)>& is_recent) const {
    Id paint = paint_of(state);
    while (paint != 0 && is_recent(paint)) paint = journal_.paints()[paint].previous;
    return journal_.paints()[paint].look.distance;
  }

  /// Those of the step's checks so far, or if it has no checks, its own.
  std::vector<Attempt> attempts() const {
    // A step that backs a long way up has very many.
    constexpr Id most_checks = 32;
    const bool is_named = is_at_a_check() || checks_in(step_) == 0;
    std::vector<Attempt> found;
    for (Id id = std::max(first_record(step_), record_ - std::min(record_, most_checks));
         id < record_ + (is_named ? 1 : 0); ++id) {
      const auto [cell, next, cost, result, from_layer, next_layer] = journal_.record(id).facts;
      if (!result) continue;
      Attempt& attempt = found.emplace_back(Attempt{cell, next, *result, id == record_});
      attempt.is_straight = mechanics() == nullptr || mechanics()->moves_are_single();
      // A search may store the shorter distance, and miss only the queueing.
      if (const Cost offer = look(cell).distance + cost;
          result == Attempt::Result::Missed && offer < look(next).distance)
        attempt.remark = "could be " + shown_.label(offer);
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
    std::ranges::partial_sort(found, found.begin() + static_cast<std::ptrdiff_t>(most), {}, [&](Id id) {
      const Cost distance = goes_by_distance(journal_.ties) ? look(Cell(entries[id].cell)).distance : 0;
      return std::tuple(entries[id].rank, entries[id].tie, tie_rank(journal_.ties, distance, id));
    });
    found.resize(most);
    return found;
  }

  const Journal& journal_;
  const JournalIndex& index_;
  PaintedCells cells_;
  ShownCosts shown_{journal_.first_maze(),
                    journal_.space() != nullptr ? journal_.space()->estimate_scale() : 1};
  Step step_ = 0;
  Id record_ = 0;
  Journal::Record now_{};
  std::vector<Cell> route_;
  std::vector<Id> route_stops_;
  LayerId layer_ = 0;
  std::optional<LayerId> chosen_layer_;
  // Only with mechanics.
  std::vector<Cell> stops_in_layer_;
  std::vector<RouteLine> lines_;
};

/// In robot_replay.cpp, for a journal that has a RobotLog.
std::shared_ptr<const Replay> robot_replay(std::shared_ptr<const Journal> journal);

}  // namespace mazescope
