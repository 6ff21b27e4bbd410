// The window's own plumbing: widgets, input and dialogs. It holds nothing of the maze.
#pragma once

#include <typeindex>

#include "app/jobs/notices.hpp"
#include "app/platform/window/input.hpp"
#include "app/ui/widgets.hpp"
#include "core/base/error.hpp"

namespace mazescope {

struct Shell;

class Dialog {
 public:
  virtual ~Dialog() = default;

  /// At scale 1.
  virtual double width() const { return 440; }
  /// Called each time that a remembered dialog is shown.
  virtual void opened(const Shell& /*shell*/) {}
  /// Returns false to close. A dialog that it opens meanwhile goes on top.
  virtual bool draw(Shell& shell) = 0;
};

struct Shell {
  Host& host;
  Notices& notices;
  Wake wake;
  Widgets ui;
  std::vector<Event> events;  ///< Of this frame.
  std::vector<std::shared_ptr<Dialog>> dialogs;
  std::map<std::type_index, std::shared_ptr<Dialog>> remembered_dialogs;
  std::map<std::size_t, std::pair<std::weak_ptr<const Image>, TextureId>> uploaded_images;  ///< By slot.
  Pointer pointer = Pointer::Arrow;
  /// A menu or a dialog was open in the last frame. The click that closes it must not draw.
  bool had_popup = false;
  bool is_finished = false;

  template <class SomeDialog, class... Args>
  void open(Args&&... args) {
    dialogs.push_back(std::make_shared<SomeDialog>(std::forward<Args>(args)...));
  }

  /// For a dialog that keeps its settings from one use to the next.
  template <class SomeDialog, class... Args>
  void reopen(Args&&... args) {
    std::shared_ptr<Dialog>& dialog = remembered_dialogs[typeid(SomeDialog)];
    if (!dialog) dialog = std::make_shared<SomeDialog>(std::forward<Args>(args)...);
    dialog->opened(*this);
    dialogs.push_back(dialog);
  }

  /// Does what the user asked for. A failure gives a message, and not the end of the program.
  void attempt(const std::function<void()>& action) {
    try {
      action();
    } catch (const std::bad_alloc&) {
      notices.failures.push_back({"That could not be done", "there is not enough memory"});
    } catch (const Error& error) {
      notices.failures.push_back({"That could not be done", error.what()});
    }
  }

  /// -1 or 1 if one of the keys is pressed or held, and otherwise 0.
  int way_pressed(Key backwards, Key forwards) const {
    const auto is_down = [&](Key key) {
      return std::ranges::count(events, Chord{key}, &Event::shortcut) > 0;
    };
    return is_down(forwards) ? 1 : is_down(backwards) ? -1 : 0;
  }

  /// Up and Down move the selection in a list of `count` rows. Returns whether it moved.
  bool move_selection(std::size_t& selected, std::size_t count) const {
    const std::size_t next = selected + way_pressed(Key::Up, Key::Down);
    return next < count && std::exchange(selected, next) != next;
  }

  bool pressed(Key key, bool needs_ctrl = false) const {
    return std::ranges::any_of(events, [&](const Event& event) {
      return event.kind == Event::Kind::KeyDown && event.chord.key == key &&
             (event.chord.ctrl || !needs_ctrl) && !event.is_repeat;
    });
  }
};

}  // namespace mazescope
