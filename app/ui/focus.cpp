#include "app/ui/focus.hpp"

#include <algorithm>
#include <utility>

#include "app/platform/window/imgui_versions.hpp"

namespace mazescope {
namespace {

/// A list that is part of a dialog is one stop, and the dialog moves its selection with Up and Down.
constexpr ImGuiID list_in_dialog = 1;
constexpr Point nowhere{-1, -1};

}  // namespace

const Focus::Stop* Focus::Level::focused_stop() const {
  const auto found = std::ranges::find(stops, focused, &Stop::id);
  return found != stops.end() ? &*found : nullptr;
}

bool Focus::take_keys(std::vector<Event>& events, bool has_dialog) {
  has_dialog_ = has_dialog;
  has_moved_ = is_handing_over_ = false;
  slide_ = 0;
  levels_.resize(open_popups() + 1);
  if (levels_.back().focused_stop() == nullptr) choose_first_stop();

  const auto taken = std::erase_if(events, [&](const Event& event) {
    if (event.kind == Event::Kind::Move || event.kind == Event::Kind::Press) is_shown_ = false;
    return event.kind == Event::Kind::KeyDown && !event.chord.ctrl && take_key(event);
  });
  // The widgets of this frame will offer themselves again.
  for (Level& level : levels_) level.stops.clear();
  menu_bar_.clear();
  open_menu_ = 0;
  corner_ = nowhere;
  return taken > 0;
}

void Focus::reset() {
  levels_.resize(1);
  is_shown_ = false;
}

void Focus::give_to_next_field() {
  focus_next_field();
  is_handing_over_ = true;
}

void Focus::choose_first_stop() {
  const std::vector<Stop>& stops = levels_.back().stops;
  if (!is_in_list()) {
    is_shown_ = false;
  } else if (!stops.empty()) {
    const auto current = std::ranges::find(stops, true, &Stop::is_current);
    if (stops.front().kind != Kind::Field && current != stops.end()) return go_to(*current);
    if (stops.front().kind == Kind::Field || is_shown_) go_to(stops.front());
  }
}

bool Focus::take_key(const Event& event) {
  const Key key = event.chord.key;
  const Stop* stop = levels_.back().focused_stop();
  const bool is_typing = ImGui::GetIO().WantTextInput;
  if (key == Key::F10 && !has_dialog_) {
    open_menu_ != 0 ? close_popups() : open_menu_beside(0);
    return true;
  }
  if (key == Key::Tab) {
    if (is_typing && stop != nullptr && stop->kind == Kind::Editor && !event.chord.shift) return false;
    move(event.chord.shift ? -1 : 1);
    return true;
  }
  if (is_typing && (key == Key::Space || key == Key::Left || key == Key::Right)) return false;
  if (is_in_list()) return (event.is_repeat && key == Key::Enter) || take_key_in_list(key, stop);
  if (is_typing && key == Key::Escape && !has_dialog_) {
    // ImGui would take back all that was typed.
    leave_field();
    return true;
  }
  if (!is_shown_ || stop == nullptr || is_typing) return false;

  const int sideways = key == Key::Right ? 1 : key == Key::Left ? -1 : 0;
  if (stop->kind == Kind::Slider && sideways != 0) {
    slide_ = sideways * (event.chord.shift ? 10 : 1);
  } else if (stop->kind == Kind::Button && (key == Key::Enter || (key == Key::Space && has_dialog_))) {
    if (!event.is_repeat) press_widget(stop->id);
  } else if (has_dialog_ && sideways != 0) {
    move(sideways);
  } else if (!has_dialog_ && key == Key::Escape) {
    is_shown_ = false;
  } else {
    return false;
  }
  return true;
}

bool Focus::take_key_in_list(Key key, const Stop* stop) {
  const bool is_submenu = open_menu_ != 0 && levels_.size() > 2;
  const bool confirms = key == Key::Enter || key == Key::Space;
  const bool can_press = stop != nullptr && is_shown_ && stop->kind != Kind::Field;
  const std::vector<Stop>& stops = levels_.back().stops;
  const auto first_row = std::ranges::find(stops, Kind::Row, &Stop::kind);
  if (key == Key::Down || key == Key::Up) {
    move(key == Key::Down ? 1 : -1);
  } else if (key == Key::Enter && stop != nullptr && stop->kind == Kind::Field && first_row != stops.end()) {
    // The field filters the list.
    const auto current = std::ranges::find(stops, true, &Stop::is_current);
    leave_field();
    press_widget((current != stops.end() ? current : first_row)->id);
  } else if (can_press && (confirms || (key == Key::Right && stop->kind == Kind::Menu))) {
    press_widget(stop->id);
  } else if (key == Key::Escape || key == Key::Enter || (key == Key::Left && is_submenu)) {
    close_popups(levels_.size() - 2);
  } else if (open_menu_ != 0 && (key == Key::Left || key == Key::Right)) {
    open_menu_beside(key == Key::Right ? 1 : -1);
  } else {
    return false;
  }
  return true;
}

void Focus::go_to(const Stop& stop) {
  levels_.back().focused = stop.id;
  has_moved_ = true;
}

void Focus::move(int by) {
  const Level& level = levels_.back();
  if (level.stops.empty()) return;
  const Stop* stop = level.focused_stop();
  const std::ptrdiff_t count = std::ssize(level.stops);
  const std::ptrdiff_t from = stop != nullptr ? stop - level.stops.data() : by > 0 ? -1 : 0;
  leave_field();
  go_to(level.stops[(from + by + count) % count]);
  is_shown_ = true;
}

void Focus::open_menu_beside(int by) {
  if (menu_bar_.empty()) return;
  const std::ptrdiff_t count = std::ssize(menu_bar_);
  const std::ptrdiff_t from = std::ranges::find(menu_bar_, open_menu_) - menu_bar_.begin();
  leave_field();
  close_popups();
  press_widget(menu_bar_[(from + by + count) % count]);
  levels_.front().focused = 0;
  is_shown_ = true;
}

void Focus::offer(const char* label, Kind kind, bool enabled, bool is_current) {
  const std::size_t depth = popup_depth();
  offered_ = ImGui::GetID(label);
  if (kind == Kind::Menu && depth == 0) {
    menu_bar_.push_back(offered_);
    if (ImGui::IsPopupOpen(label)) open_menu_ = offered_;
    offered_ = 0;
  } else if (kind == Kind::Row && depth <= (has_dialog_ ? 1 : 0)) {
    offered_ = is_current && depth == 1 ? list_in_dialog : 0;
  }
  if (!enabled) offered_ = 0;
  is_offered_focused_ = false;
  if (offered_ == 0) return;

  levels_.resize(std::max(levels_.size(), depth + 1));
  Level& level = levels_[depth];
  level.stops.push_back({offered_, kind, is_current});
  if (kind == Kind::Menu && ImGui::IsPopupOpen(label)) level.focused = offered_;
  is_offered_focused_ = offered_ == level.focused && depth == open_popups();
  if (is_offered_focused_ && has_moved_ && (kind == Kind::Field || kind == Kind::Editor)) focus_next_field();
}

bool Focus::place(const Rect& rect) {
  // Tab goes on from whatever was clicked last, or was given the keyboard by its dialog.
  if (offered_ != 0 && ImGui::IsItemActivated() && popup_depth() < levels_.size())
    levels_[popup_depth()].focused = offered_;
  if (!is_offered_focused_) return false;
  const double top = ImGui::GetWindowPos().y;
  if (has_moved_ && (rect.min.y < top || rect.max.y > top + ImGui::GetWindowHeight()))
    ImGui::SetScrollHereY();
  corner_ = {ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y};
  return is_shown_;
}

}  // namespace mazescope
