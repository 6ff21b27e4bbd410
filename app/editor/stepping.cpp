#include "app/editor/stepping.hpp"

#include "core/base/words.hpp"

namespace mazescope {
namespace {

std::optional<Position> destination(const Editor& editor, const Frame& frame, Stride by, Towards towards) {
  const bool forward = towards == Towards::End;
  const Trace& trace = frame.trace();
  const Step step = editor.playback.step(editor.length());
  // Beyond the end of the focused search, the other panes still move a pop at a time.
  if (step >= trace.steps() + (forward ? 0 : 1) && frame.is_whole() && by <= Stride::Wave) by = Stride::Pop;
  const auto at = [](std::optional<Step> found) {
    return found ? std::optional(Position{*found}) : std::nullopt;
  };
  switch (by) {
    case Stride::Check: return forward ? frame.next_check() : frame.previous_check();
    case Stride::Pop:
      return forward ? Position{frame.is_whole() ? step + 1 : step} : Position{std::max<Step>(step, 1) - 1};
    case Stride::Wave:
      return Position{forward ? trace.next_wave(frame.is_whole() ? step : step - 1)
                              : trace.previous_wave(step)};
    case Stride::Improvement: return at(find_improvement(trace, step, towards));
    case Stride::Breakpoint: return at(find_breakpoint(trace, editor.breakpoints, step, towards));
    case Stride::Whole: break;
  }
  return Position{forward ? Position::last_step : 0};
}

}  // namespace

void stride(Editor& editor, Stride by, Towards towards) {
  const std::optional<Frame> frame = editor.frame();
  if (!frame) {
    if (by == Stride::Whole)
      editor.playback.step_to({towards == Towards::End ? Position::last_step : 0},
                              std::max<Step>(editor.length(), 1));
    return;
  }
  if (const std::optional<Position> position = destination(editor, *frame, by, towards)) {
    editor.playback.step_to(*position, editor.length());
    editor.notices.status.clear();
  } else {
    editor.notices.status = fmt::format("{}: no {} {} step {}", frame->trace().algorithm().label,
                                        by == Stride::Improvement ? "distance improves" : "breakpoint is hit",
                                        towards == Towards::End ? "after" : "before", grouped(frame->step()));
  }
}

}  // namespace mazescope
