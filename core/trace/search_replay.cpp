#include "core/trace/search_replay.hpp"

#include "core/trace/detail/search_display.hpp"
#include "core/trace/search_description.hpp"

namespace mazescope {

Description SearchReplay::describe() const {
  Description description = describe_search(maze(), trace_.options());
  const Cost unit = trace_.answer().unit;
  const Cost far =
      std::max<Cost>(trace_.record().farthest() / unit, 10) * unit + unit / 3;  // With any decimals.
  const bool has_fractions = trace_.space().estimate_scale() > 1;
  const Cost far_estimate = far * trace_.space().estimate_scale() + (has_fractions ? 1 : 0);
  std::string place = maze().name_of(maze().grid.last_cell());
  if (trace_.space().has_layers()) {
    description.layers.assign(trace_.layers().begin(), trace_.layers().end());
    place += " " + trace_.space().mechanics()->layers().tag(std::ranges::max(description.layers));
  }
  description.widest_entry = place + queue_figures(trace_, far, far_estimate);
  if (trace_.algorithm().ordering == Ordering::LeastSum)
    description.widest_brief_entry = place + shown_costs(trace_).total(far, far_estimate);
  description.farthest = to_real(trace_.record().farthest() + 1, unit);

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
  const ShownCosts shown = shown_costs(trace_);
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
         (update.old_distance ? shown.label(*update.old_distance) : "∞") + " → " +
             shown.label(update.distance),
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
