#include "app/platform/window/input.hpp"

#include <algorithm>

namespace mazescope {

std::vector<Event> InputQueue::take_frame() {
  using enum Event::Kind;
  std::vector<Event> frame;
  while (!events_.empty()) {
    const Event& next = events_.front();
    const auto conflicts = [&](const Event& earlier) {
      // A key must be seen up before it is seen down again, typing must land before a key acts on it,
      // and a widget must be hovered before it is pressed.
      if (next.kind == KeyDown)
        return earlier.kind == Character || (earlier.kind == KeyUp && earlier.chord.key == next.chord.key &&
                                             next.chord.key >= Key::Escape);
      return next.kind == Press && earlier.kind == Move;
    };
    if (std::ranges::any_of(frame, conflicts)) break;
    frame.push_back(next);
    events_.pop_front();
    const Event::Kind kind = frame.back().kind;
    if (kind != Move && kind != Scroll && kind != KeyUp && kind != Character) break;
  }
  return frame;
}

}  // namespace mazescope
