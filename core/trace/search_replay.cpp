#include "core/trace/search_replay.hpp"

#include "core/base/words.hpp"
#include "core/replay/script.hpp"
#include "core/trace/detail/search_display.hpp"
#include "core/trace/narration.hpp"

namespace mazescope {
namespace {

std::string next_words(Ordering ordering) {
  switch (ordering) {
    case Ordering::Oldest: return "has waited longest";
    case Ordering::Newest: return "was pushed last";
    case Ordering::LeastDistance: return "has the least distance, and among equals was queued last";
    case Ordering::LeastEstimate: return "has the least estimate h, and among equals was queued last";
    case Ordering::LeastSum: return "has the least f = g + h, and among equals was queued last";
  }
  past_last_case();
}

std::string order_of_neighbours(const Trace& trace) {
  if (info(trace.maze().tiling).has_rings)
    return "Neighbours are tried outward, clockwise, inward and then anticlockwise.";
  if (trace.maze().tiling != Tiling::Square) return "Neighbours are tried clockwise, from twelve o'clock.";
  std::vector<std::string> names;
  for (const Direction way : trace.space().terrain().directions) names.emplace_back(name(way));
  return fmt::format("Directions are tried in this order: {}.", join(names, ", "));
}

std::string order_words(Ordering ordering) {
  switch (ordering) {
    case Ordering::Oldest: return "front first";
    case Ordering::Newest: return "top first";
    case Ordering::LeastDistance: return "least g first";
    case Ordering::LeastEstimate: return "least h first";
    case Ordering::LeastSum: return "least f = g + h first";
  }
  past_last_case();
}

}  // namespace

Description describe_search(const Algorithm& algorithm, const Maze& maze) {
  using enum LegendKey;
  if (algorithm.script != nullptr) return describe_script(algorithm.label, *algorithm.script);
  const std::string frontier = algorithm.ordering == Ordering::Newest ? "stack" : "queue";
  LegendWords legend{
      {Waiting, "In the " + frontier}, {Done, "Expanded"}, {Focus, "Current"}, {Route, "Route"}};
  if (algorithm.two_sided)
    legend.insert({{WaitingFromGoal, "Goal's queue"}, {DoneFromGoal, "From the goal"}});
  if (algorithm.can_improve) legend[Revised] = "Improved";
  if (!algorithm.is_exact(maze)) legend[Missed] = "Shortcut missed";
  if (const Layers layers(maze); !layers.letters().empty() || layers.counts_breaks())
    legend[OtherLayerRoute] = "In another layer";
  if (maze.find == Find::Regions)
    legend = {{Waiting, "In the " + frontier}, {Focus, "Current"}, {Region, "Regions"}};

  return {.title = std::string(algorithm.label),
          .code = pseudocode(algorithm, maze),
          .frontier = frontier,
          .frontier_order = order_words(algorithm.ordering),
          .revision = algorithm.can_improve ? "improved distance" : "",
          .legend = std::move(legend),
          .event_names = {"Queued", "Improved", "Expanded"}};
}

Description SearchReplay::describe() const {
  Description description = describe_search(trace_.algorithm(), maze());
  const Cost unit = trace_.answer().unit;
  const Cost far =
      std::max<Cost>(trace_.record().farthest() / unit, 10) * unit + unit / 3;  // With any decimals.
  const bool has_fractions = trace_.space().estimate_scale() > 1;
  description.widest_entry =
      coordinates(maze().grid.last_cell()) +
      queue_figures(trace_, far, far * trace_.space().estimate_scale() + (has_fractions ? 1 : 0));
  if (trace_.space().has_layers()) {
    description.layers.assign(trace_.layers().begin(), trace_.layers().end());
    description.widest_entry +=
        " " + trace_.space().mechanics()->layers().tag(std::ranges::max(description.layers));
  }
  // With two queues, jumps or regions, the next cell does not follow from a rule that fits in a sentence.
  if (const Algorithm& algorithm = trace_.algorithm();
      !algorithm.two_sided && !algorithm.jumps && !trace_.finds_regions()) {
    description.next_is = next_words(algorithm.ordering);
    description.tie_rule = order_of_neighbours(trace_);
  }
  description.farthest = to_real(trace_.record().farthest() + 1, unit);
  if (const auto& estimate = trace_.space().chosen_estimate())
    description.title += ", " + estimate_text(*estimate);
  if (trace_.is_cut_short()) description.warning = only_the_first_steps_fit(steps());
  if (trace_.answer().gave_up) description.warning = trace_.answer().warning(description.title);
  if (!trace_.answer().exact) description.legend[LegendKey::Missed] = "Shortcut missed";
  return description;
}

std::unique_ptr<Playhead> SearchReplay::playhead() const {
  return playhead_at(Frame(trace_, {0}), overview_);
}

std::size_t SearchReplay::frontier_size(Step step) const {
  return trace_.record().queue_size(trace_.record().after(step));
}

std::optional<Step> SearchReplay::find(Landmark landmark, Step from, Towards towards) const {
  const SearchRecord& record = trace_.record();
  if (landmark == Landmark::Revision)
    return nearest_step(record.improvements(), from, towards,
                        [&](PushId push) { return record.pushed_at(push); });
  return nearest_wave_end(record.wave_ends(), from, towards, steps());
}

std::vector<CellEvent> SearchReplay::history(Cell cell) const {
  using enum CellEvent::Kind;
  const auto in_layer = [&](LayerId layer) {
    return trace_.space().has_layers() ? ", " + trace_.space().mechanics()->layers().clause(layer) : "";
  };
  std::vector<CellEvent> events;
  for (const Update& update : trace_.history(cell)) {
    const char* seed = trace_.finds_regions()       ? "a new region"
                       : update.side == Side::Start ? "the start"
                                                    : "a goal";
    events.push_back(
        {update.step, update.old_distance > update.distance ? Revised : Queued,
         (update.old_distance ? trace_.distance_text(*update.old_distance) : "∞") + " → " +
             trace_.distance_text(update.distance),
         (update.from ? "from " + maze().name_of(*update.from) : seed) + in_layer(update.layer)});
  }
  const SearchRecord& record = trace_.record();
  for (const Side side : {Side::Start, Side::Goal}) {
    for (const LayerId layer : trace_.layers()) {
      for (PushId push = record.latest(trace_.space().node(cell, layer), side); push != 0;
           push = record.previous(push)) {
        if (const Step popped = record.popped_at(push))
          events.push_back(
              {popped, Done, "expanded", in_layer(layer).substr(trace_.space().has_layers() ? 2 : 0)});
      }
    }
  }
  std::ranges::stable_sort(events, {}, &CellEvent::step);
  return events;
}

std::shared_ptr<const SearchReplay> replay_of(std::shared_ptr<const Trace> trace, const Progress& progress) {
  struct Parts {
    std::shared_ptr<const Trace> trace;
    std::unique_ptr<Overview> overview;
    SearchReplay replay{*trace, overview.get()};
  };
  auto overview =
      trace->maze().grid.area() > most_exact_cells ? std::make_unique<Overview>(*trace, progress) : nullptr;
  const auto parts = std::make_shared<const Parts>(Parts{std::move(trace), std::move(overview)});
  return {parts, &parts->replay};
}

}  // namespace mazescope
