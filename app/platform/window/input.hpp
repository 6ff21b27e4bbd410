// The user's input, as a queue of events. A stroke needs every position of the pointer, and ImGui 1.86
// loses a click or a key that begins and ends within one frame.
#pragma once

#include <deque>
#include <vector>

#include "app/platform/files.hpp"
#include "core/picture/scene.hpp"

namespace mazescope {

/// A letter or a digit is its character, in upper case. So is punctuation, but that comes from what is typed
/// and not from a key, since layouts put it anywhere, and behind Shift or AltGr.
enum class Key : int {
  None = 0,
  Space = ' ',
  Escape = 256,
  Enter,
  Tab,
  Backspace,
  Delete,
  Right,
  Left,
  Down,
  Up,
  PageUp,
  PageDown,
  Home,
  End,
  F1,
  F10,
  F11,
  Keypad0,  ///< The other digits follow it.
};

constexpr Key key_of(char character) { return static_cast<Key>(character); }
constexpr Key keypad(int digit) { return static_cast<Key>(static_cast<int>(Key::Keypad0) + digit); }

/// For the key that has `label` on it, and that a US keyboard has `us_character` on. Ctrl+Z belongs to the
/// key that says Z. If the layout has no such key, it belongs to Z's place on a US keyboard, whatever is
/// there.
Key key_with_label(std::string_view label, char us_character, bool layout_has_us_character);

enum class Button : std::uint8_t { Left, Right, Middle };

struct Chord {
  Key key = Key::None;
  bool ctrl = false;
  bool shift = false;

  bool operator==(const Chord&) const = default;
};

struct Event {
  enum class Kind : std::uint8_t { Move, Press, Release, Scroll, KeyDown, KeyUp, Character, Drop, Close };

  Kind kind;
  Point pointer;  ///< In pixels, at the time of the event.
  Button button = Button::Left;
  Chord chord;  ///< Its modifiers are set for buttons too.
  bool is_repeat = false;
  double scroll = 0;
  char32_t character = 0;
  Path dropped;

  /// The shortcut that this event presses. Its key is None for any other event.
  Chord shortcut() const;
};

class InputQueue {
 public:
  void push(Event event) { events_.push_back(std::move(event)); }
  bool empty() const { return events_.empty(); }

  /// The events for one frame: up to and including the first that a widget must see on its own.
  std::vector<Event> take_frame();

 private:
  std::deque<Event> events_;
};

}  // namespace mazescope
