// Steps through one or more Replays on one timeline: a pane for each.
#pragma once

#include "app/editor/playback.hpp"
#include "app/jobs/notices.hpp"
#include "core/picture/pane_set.hpp"
#include "core/replay/breakpoints.hpp"

namespace mazescope {

enum class StepSize : std::uint8_t { Check, One, Wave, Revision, Breakpoint, All };

class Stepper {
 public:
  explicit Stepper(Notices& notices) : notices_(notices) {}

  Playback playback;
  Breakpoints breakpoints;
  std::set<std::size_t> line_breakpoints;  ///< Lines of the code, from 0.
  std::size_t focused_pane = 0;  ///< The pane that the side panel, the sentence and stepping follow.
  std::optional<Cell> hovered_cell;
  std::optional<Cell> pinned_cell;      ///< The cell whose history shows while the pointer is off the maze.
  std::optional<LayerId> chosen_layer;  ///< With none, the layer follows the steps.
  bool shows_truth = false;             ///< As Style::truth.

  void show(const std::vector<std::shared_ptr<const Replay>>& replays);
  /// Marks the panes as outdated, and shows `placeholder` until show() brings replays like these.
  void await(const std::vector<Description>& descriptions, std::string placeholder);
  /// The awaited replays have failed, for the reason in `placeholder`.
  void give_up(std::string placeholder);
  /// Clears the position, the breakpoints and the pinned cell, for when another maze opens.
  void reset();

  std::size_t panes() const { return panes_.size(); }
  bool is_ready() const { return placeholder_.empty(); }

  /// The last step of the longest replay.
  Step length() const { return length_; }

  std::span<const Description> descriptions() const { return descriptions_; }
  const Description& description() const { return descriptions_[focused_pane]; }
  /// These are null unless is_ready().
  std::shared_ptr<const Replay> replay() const { return is_ready() ? panes_[focused_pane].replay : nullptr; }
  const Playhead* playhead(std::size_t pane) const { return is_ready() ? last_playhead(pane) : nullptr; }
  const Playhead* playhead() const { return playhead(focused_pane); }
  /// The playhead of the pane's last replay, even an outdated one. Null if the pane never had one.
  const Playhead* last_playhead(std::size_t pane) const;
  /// The pane set has no panes unless is_ready().
  PaneSet pane_set() const;
  /// The focused pane's sentence, or else the placeholder.
  Sentence sentence() const { return is_ready() ? playhead()->sentence() : Sentence{{placeholder_}}; }
  bool has_robot() const { return std::ranges::any_of(descriptions_, &Description::is_robot); }
  bool is_at_end() const { return playback.position().step == Position::last_step; }

  /// Lets `seconds` of playback pass. Without `is_smooth`, steps are not animated.
  void update(double seconds, bool is_smooth = true);
  void step(StepSize size, Towards towards);
  /// Goes to the first step, if playback is at the last.
  void rewind() {
    if (is_at_end()) step(StepSize::All, Towards::Beginning);
  }
  void toggle_breakpoint(Cell cell);
  void toggle_pin(std::optional<Cell> cell) { pinned_cell = pinned_cell == cell ? std::nullopt : cell; }

 private:
  struct Pane {
    std::shared_ptr<const Replay> replay;
    std::unique_ptr<Playhead> playhead;
    mutable Position sought{0};
    mutable std::optional<LayerId> chosen_layer;
  };

  std::optional<Step> breakpoint_from(Step step, Towards towards) const;
  std::optional<Position> destination(StepSize size, Towards towards) const;

  Notices& notices_;
  std::vector<Pane> panes_ = std::vector<Pane>(1);
  std::vector<Description> descriptions_ = std::vector<Description>(1);
  std::string placeholder_ = "There is nothing to show yet.";
  Step length_ = 0;
};

}  // namespace mazescope
