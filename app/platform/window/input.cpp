#include "app/platform/window/input.hpp"

#include <algorithm>
#include <cctype>

namespace mazescope {

Key key_with_label(std::string_view label, char us_character, bool layout_has_us_character) {
  if (label.size() == 1 && label[0] >= 'a' && label[0] <= 'z')
    return key_of(static_cast<char>(label[0] - 'a' + 'A'));
  const bool is_lettered = !layout_has_us_character && us_character >= 'A' && us_character <= 'Z';
  const bool is_digit = us_character >= '0' && us_character <= '9';
  return is_lettered || is_digit || us_character == ' ' ? key_of(us_character) : Key::None;
}

Chord Event::shortcut() const {
  if (kind == Kind::KeyDown) return chord;
  const bool is_punctuation =
      kind == Kind::Character && character < 128 && std::ispunct(static_cast<int>(character)) != 0;
  return {is_punctuation ? key_of(static_cast<char>(character)) : Key::None};
}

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
    // A letter comes with its key, or a shortcut that opens an editor would be typed into it.
    if (kind == KeyDown && !events_.empty() && events_.front().kind == Character) {
      frame.push_back(events_.front());
      events_.pop_front();
    }
    if (kind != Move && kind != Scroll && kind != KeyUp && kind != Character) break;
  }
  return frame;
}

}  // namespace mazescope
