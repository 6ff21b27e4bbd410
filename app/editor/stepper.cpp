#include "app/editor/stepper.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/base/words.hpp"

namespace mazescope {

void Stepper::show(const std::vector<std::shared_ptr<const Replay>>& replays) {
  panes_.clear();
  descriptions_ = describe_panes(replays);
  length_ = 0;
  for (const auto& replay : replays) {
    panes_.push_back({replay, replay->playhead()});

    length_ = std::max(length_, replay->steps());
  }
  focused_pane = std::min(focused_pane, panes() - 1);
  placeholder_.clear();
}

void Stepper::await(const std::vector<Description>& descriptions, std::string placeholder) {
  panes_.resize(descriptions.size());
  // The wash of the last replays keeps its colours, and the queue its height.
  std::vector<Description> before = std::exchange(descriptions_, descriptions);
  note_differences(descriptions_);
  before.resize(panes());
  for (std::size_t pane = 0; pane < panes(); ++pane) {
    descriptions_[pane].farthest = before[pane].farthest;
    descriptions_[pane].widest_entry = before[pane].widest_entry;
    descriptions_[pane].widest_brief_entry = before[pane].widest_brief_entry;
  }
  focused_pane = std::min(focused_pane, panes() - 1);
  placeholder_ = std::move(placeholder);
}

void Stepper::give_up(std::string placeholder) {
  panes_ = std::vector<Pane>(panes());
  length_ = 0;
  placeholder_ = std::move(placeholder);
}

void Stepper::reset() {
  breakpoints.clear();
  line_breakpoints.clear();
  pinned_cell.reset();
  chosen_layer.reset();
  playback.pause();
  playback.seek({Position::last_step}, 0);
}

const Playhead* Stepper::last_playhead(std::size_t pane) const {
  const Pane& shown = panes_[pane];
  const Position wanted = pane == focused_pane ? playback.position() : Position{playback.position().step};
  if (shown.playhead && std::exchange(shown.sought, wanted) != wanted) shown.playhead->seek(wanted);
  if (shown.playhead && std::exchange(shown.chosen_layer, chosen_layer) != chosen_layer)
    shown.playhead->choose_layer(chosen_layer);
  return shown.playhead.get();
}

PaneSet Stepper::pane_set() const {
  PaneSet shown{.focus = focused_pane,
                .layer = chosen_layer,
                .breakpoints = breakpoints,
                .line_breakpoints = line_breakpoints,
                .shows_truth = shows_truth};
  if (is_ready()) std::ranges::transform(panes_, std::back_inserter(shown.panes), &Pane::replay);
  return shown;
}

void Stepper::update(double seconds, bool is_smooth) {
  const Playhead* now = playhead();
  if (now == nullptr) return playback.advance(playback.is_playing() ? 0 : seconds, length_, std::nullopt, 0);
  // A ball takes its time over each roll.
  const double moves = playback.motion(length_).finish < 1 ? static_cast<double>(now->route().size()) : 0;
  const double tracing_seconds =
      info(now->maze().rule).rolls ? std::min(0.3 * moves, 6.0) : std::min(0.03 * moves, 1.4);
  const std::optional<Step> stop =
      playback.is_playing() ? breakpoint_from(playback.step(length_), Towards::End) : std::nullopt;
  playback.advance(seconds, length_, stop, tracing_seconds);
  if (!is_smooth) playback.settle();
}

std::optional<Step> Stepper::breakpoint_from(Step step, Towards towards) const {
  return find_breakpoint(*replay(), breakpoints, step, towards, line_breakpoints);
}

std::optional<Position> Stepper::destination(StepSize size, Towards towards) const {
  const bool forward = towards == Towards::End;
  const Playhead& now = *playhead();
  const Replay& focused = *replay();
  const Step step = playback.step(length_);
  // Beyond the end of the focused replay, the other panes still move a step at a time.
  if (step >= focused.steps() + (forward ? 0 : 1) && now.is_whole() && size <= StepSize::Wave)
    size = StepSize::One;
  const Step whole_steps = now.is_whole() ? step : step - 1;
  const auto at = [](std::optional<Step> found) {
    return found ? std::optional(Position{*found}) : std::nullopt;
  };
  switch (size) {
    case StepSize::Check: return forward ? now.next_check() : now.previous_check();
    case StepSize::One: return Position{forward ? whole_steps + 1 : std::max<Step>(step, 1) - 1};
    case StepSize::Wave:
      return Position{focused.find(Landmark::WaveEnd, forward ? whole_steps : step, towards)
                          .value_or(forward ? focused.steps() : 0)};
    case StepSize::Revision:
      // A maze opens at its last step, where the next one is the first.
      return at(focused.find(Landmark::Revision, forward && is_at_end() ? 0 : step, towards));
    case StepSize::Breakpoint: return at(breakpoint_from(step, towards));
    case StepSize::All: return Position{forward ? Position::last_step : 0};
  }
  past_last_case();
}

void Stepper::step(StepSize size, Towards towards) {
  if (!is_ready()) {
    if (size == StepSize::All)
      playback.step_to({towards == Towards::End ? Position::last_step : 0}, std::max<Step>(length_, 1));
  } else if (const std::optional<Position> position = destination(size, towards)) {
    playback.step_to(*position, length_);
    notices_.status.clear();
  } else {
    const std::string sought = size == StepSize::Breakpoint ? "breakpoint is hit" : description().revision;
    notices_.status = sought.empty() ? description().title + " never improves a cell"
                                     : fmt::format("{}: no {} {} step {}", description().title, sought,
                                                   towards == Towards::End ? "after" : "before",
                                                   grouped(playhead()->step()));
  }
}

void Stepper::toggle_breakpoint(Cell cell) {
  if (breakpoints.erase(cell) == 0) breakpoints[cell] = {};
}

}  // namespace mazescope
