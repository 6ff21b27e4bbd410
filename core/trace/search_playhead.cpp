// A Frame of a search, put in the terms that every Playhead speaks.
#include "core/trace/detail/search_display.hpp"
#include "core/trace/narration.hpp"
#include "core/trace/route.hpp"
#include "core/trace/search_replay.hpp"

namespace mazescope {
namespace {

class SearchPlayhead final : public Playhead {
 public:
  SearchPlayhead(const Frame& frame, const Overview* overview)
      : trace_(frame.trace()), overview_(overview), frame_(frame), followed_layer_(frame.layer()) {}

  void seek(Position position) override {
    frame_ = Frame(trace_, position);
    followed_layer_ = frame_.layer();
    choose_layer(chosen_layer_);
  }
  LayerId layer() const override { return frame_.layer(); }
  void choose_layer(std::optional<LayerId> layer) override {
    chosen_layer_ = std::ranges::count(trace_.layers(), layer) > 0 ? layer : std::nullopt;
    frame_.choose_layer(chosen_layer_.value_or(followed_layer_));
    drawn_.reset();
  }

  Step step() const override { return frame_.step(); }
  bool is_last() const override { return frame_.is_last(); }
  bool is_whole() const override { return frame_.is_whole(); }
  Position next_check() const override { return frame_.next_check(); }
  Position previous_check() const override { return frame_.previous_check(); }

  const Maze& maze() const override { return trace_.maze(); }
  std::optional<Cell> current() const override {
    return step() == 0 ? std::nullopt : std::optional(frame_.current());
  }
  std::optional<SearchState> current_state() const override {
    if (step() == 0) return std::nullopt;
    return SearchState(frame_.current(), frame_.current_layer(), frame_.current_side());
  }

  std::optional<Figures> figures(SearchState state) const override {
    const Node node = trace_.space().node(state.cell, state.layer);
    const PushId push = trace_.record().latest_by(frame_.moment(), node, state.side);
    if (push == 0) return std::nullopt;
    const Cost distance = trace_.record().distance(push);
    if (!uses_estimates(trace_.algorithm().ordering)) return Figures{shown_.distance(distance)};
    const Cost estimate = trace_.space().estimate(node);
    return Figures{shown_.distance(distance), shown_.estimate(estimate),
                   shows_sums() ? shown_.sum(distance, estimate) : shown_.estimate(estimate)};
  }

  std::span<const Cell> route() const override {
    if (mechanics() != nullptr) return drawn().stops;
    if (frame_.is_last() || frame_.trace().finds_regions()) return frame_.trace().answer().path;
    return routes_.route_to(frame_.trace(), frame_.step());
  }
  std::span<const RouteLine> lines() const override {
    return mechanics() != nullptr ? drawn().lines : std::span<const RouteLine>();
  }
  bool jumps() const override { return trace_.algorithm().jumps; }

  void shade(int level, CellRange blocks, std::span<Shade> out) const override {
    shade_search(frame_, overview_, level, blocks, out);
  }

  Annotations annotations() const override {
    Annotations shown{.feature_state = feature_state()};
    if (frame_.layer() != frame_.current_layer() || step() == 0 || (is_last() && !frame_.is_by_check()))
      return shown;
    if (!is_last()) shown.focus = CellRange::of(frame_.current());
    for (const Check& check : frame_.checks_made()) {
      Attempt& attempt = shown.attempts.emplace_back(Attempt{frame_.current(), check.end, result_of(check)});
      attempt.is_straight = mechanics() == nullptr || goes_straight_to(check);
      if (frame_.misses_shortcut(check))
        attempt.remark = "could be " + shown_.label(frame_.current_distance() + check.cost);
    }
    if (frame_.is_by_check() && !shown.attempts.empty()) shown.attempts.back().is_named = true;
    return shown;
  }

  std::vector<Hop> hops() const override {
    constexpr Step most_jumps = 6000;  // More are dense enough to be seen as they are.
    std::vector<Hop> found;
    if (!jumps() || trace_.steps() > most_jumps) return found;
    const SearchRecord& record = trace_.record();
    for (Step landing = 2; landing <= step(); ++landing) {
      const PushId push = record.source(landing);
      found.push_back({trace_.popped_cell(record.pushed_at(push)), trace_.cell(push),
                       band_of(record.distance(push), record.farthest(), Side::Start)});
    }
    return found;
  }

  double widest_label() const override {
    if (const auto& sizes = trace_.answer().sizes; !sizes.empty())
      return static_cast<double>(std::to_string(std::ranges::max(sizes)).size());

    const Space& space = trace_.space();
    const Cost ahead =
        shows_sums() ? space.estimate(space.node(maze().first_start())) / space.estimate_scale() : 0;
    return shown_.label_width(trace_.record().farthest() + ahead);
  }

  std::vector<CellLabel> labels(CellRange cells) const override {
    // In stages, so that the cache misses of each overlap.
    struct Reached {
      Cell cell;
      PushId push;
      Step parent;
    };
    std::vector<Reached> reached;
    cells.for_each([&](Cell cell) {
      if (const PushId push = frame_.push_of(cell); push != 0) reached.push_back({cell, push});
    });
    for (Reached& one : reached) one.parent = trace_.parent_step(one.push);
    std::vector<CellLabel> found(reached.size());
    for (std::size_t i = 0; i < reached.size(); ++i) {
      found[i].cell = reached[i].cell;
      if (reached[i].parent != 0) found[i].parent = trace_.popped_cell(reached[i].parent);
    }
    for (std::size_t i = 0; i < reached.size(); ++i) write_label(reached[i].push, found[i]);
    return found;
  }

  std::size_t frontier_size() const override { return frame_.queue_size(); }

  std::vector<FrontierEntry> frontier(std::size_t first, std::size_t count) const override {
    const std::vector<QueueEntry> front = frame_.queue_front(first + count);
    std::vector<FrontierEntry> entries;
    for (std::size_t i = first; i < front.size(); ++i) {
      const auto& [cell, state, estimate, its_layer] = front[i];
      const std::string tag = its_layer != 0 ? " " + mechanics()->layers().tag(its_layer) : "";
      entries.push_back({cell, maze().name_of(cell) + tag,
                         trace_.finds_regions() ? "" : queue_figures(trace_, state.distance, estimate),
                         waiting_shade(state.status, state.side), its_layer, state.side,
                         shows_sums() ? shown_.total(state.distance, estimate) : ""});
    }
    return entries;
  }

  bool is_on_line(std::size_t line) const override { return code_[line].role == current_role(frame_); }
  Sentence sentence() const override { return narrate(frame_); }
  std::optional<ImprovementQuestion> improvement_question() const override { return question_about(frame_); }

 private:
  bool shows_sums() const { return trace_.algorithm().ordering == Ordering::LeastSum; }

  struct Drawn {
    std::vector<Cell> stops;  // Those in the layer on view.
    std::vector<RouteLine> lines;
  };

  const Mechanics* mechanics() const { return trace_.space().mechanics(); }

  const Drawn& drawn() const {
    if (drawn_) return *drawn_;
    const Answer& answer = trace_.answer();
    std::vector<Node> states;
    for (std::size_t i = 0; is_last() && i < answer.path.size(); ++i)
      states.push_back(mechanics()->node(answer.path[i], answer.layers[i]));
    if (!is_last()) {
      routes_.route_to(trace_, step());
      states = routes_.states();
    }
    drawn_ = {{}, route_lines(*mechanics(), states, frame_.layer())};
    for (const Node state : states) {
      if (mechanics()->layer(state) == frame_.layer()) drawn_->stops.push_back(mechanics()->cell(state));
    }
    return *drawn_;
  }

  FeatureState feature_state() const {
    if (mechanics() == nullptr) return {};
    return {mechanics()->layers().keys_held(frame_.layer()), mechanics()->fire_times(),
            step() == 0 ? 0 : frame_.current_distance()};
  }

  bool goes_straight_to(const Check& check) const {
    if (check.end == trace_.space().terrain().ahead(frame_.current(), check.direction)) return true;
    if (maze().tiling != Tiling::Square) return false;
    const auto stretches =
        mechanics()->stretches(trace_.record().node(trace_.record().source(step())), check.direction);
    return stretches.size() == 1 &&
           frame_.current() + offset(check.direction) * static_cast<int>(stretches[0].size() - 1) ==
               check.end;
  }

  void write_label(PushId push, CellLabel& label) const {
    const SearchRecord& record = trace_.record();
    if (trace_.finds_regions()) {
      // A region's first cell says how large it is so far.
      if (label.parent) return;
      const auto [region, before] = trace_.region_at(record.pushed_at(push) + 1);
      label.text = std::to_string(
          std::min<std::uint64_t>(std::max(step(), before) - before, trace_.answer().sizes[region]));
      return;
    }
    const Cost distance = record.distance(push);
    label.text = shown_.label(distance);
    label.is_from_goal = record.side(push) == Side::Goal;
    // An arrow cannot point through a portal.
    if (label.parent && mechanics() != nullptr && maze().features.at(label.cell).kind == FeatureKind::Portal)
      label.parent.reset();
    if (shows_sums()) {
      const Cost estimate = trace_.space().estimate(record.node(push));
      label.sum = shown_.sum_text(distance, estimate);
      label.terms = label.text + "+" + shown_.estimate_text(estimate);
    } else if (const PushId earlier = record.previous(push);
               earlier != 0 && record.distance(earlier) > distance) {
      label.before = shown_.label(record.distance(earlier));
    }
  }

  Attempt::Result result_of(const Check& check) const {
    using enum Attempt::Result;
    switch (check.verdict) {
      case Verdict::Blocked: return Blocked;
      case Verdict::Kept: return frame_.misses_shortcut(check) ? Missed : TurnedAway;
      case Verdict::Discovered:
      case Verdict::Moved: return Queued;
      case Verdict::Improved: return Revised;
    }
    past_last_case();
  }

  const Trace& trace_;
  const Overview* overview_;
  ShownCosts shown_ = shown_costs(trace_);
  std::vector<SpelledLine> code_ = pseudocode(trace_.maze(), trace_.options());
  Frame frame_;
  LayerId followed_layer_;
  std::optional<LayerId> chosen_layer_;
  mutable std::optional<Drawn> drawn_;
  mutable RouteTracker routes_;
};

}  // namespace

std::unique_ptr<Playhead> playhead_at(const Frame& frame, const Overview* overview) {
  return std::make_unique<SearchPlayhead>(frame, overview);
}

}  // namespace mazescope
