// The widgets that panels and dialogs are made of. Text is always drawn as it is: never as a format
// string, and never as a label that ImGui would look for "##" in.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/platform/window/fonts.hpp"
#include "app/ui/focus.hpp"
#include "app/ui/theme.hpp"

namespace mazescope {

/// From Font Awesome 4, but for the three in ASCII, which draw_icon() draws itself.
namespace icon {
inline constexpr const char* brush = "\uf040";
inline constexpr const char* eraser = "\uf12d";
inline constexpr const char* line = "/";
inline constexpr const char* select = "\uf247";
inline constexpr const char* rectangle = "\uf096";
inline constexpr const char* fill = "\uf043";
inline constexpr const char* weight = "\uf24e";
inline constexpr const char* features = "\uf084";
inline constexpr const char* start = "S";
inline constexpr const char* goal = "G";
inline constexpr const char* flag = "\uf11e";
inline constexpr const char* breakpoint = "\uf28c";
inline constexpr const char* pan = "\uf256";
inline constexpr const char* left_right = "\uf07e";
inline constexpr const char* up_down = "\uf07d";
inline constexpr const char* undo = "\uf0e2";
inline constexpr const char* redo = "\uf01e";
inline constexpr const char* first = "\uf049";
inline constexpr const char* back = "\uf048";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* forward = "\uf051";
inline constexpr const char* last = "\uf050";
inline constexpr const char* tick = "\uf00c";
inline constexpr const char* warning = "\uf071";
inline constexpr const char* close = "\uf00d";
inline constexpr const char* unfolded = "\uf107";
inline constexpr const char* folded = "\uf105";
inline constexpr const char* earlier = "\uf104";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* file = "\uf016";
}  // namespace icon

enum class Emphasis : std::uint8_t { Flat, Normal, Primary };

/// Where the user types in an editor.
struct Caret {
  int line = 1;
  bool wants_keyboard = false;
  bool has_keyboard = false;
  bool jumps = false;  ///< The caret goes to the start of `line`, once the editor has the keyboard.
};

class Widgets {
 public:
  const Theme* theme = &dark_theme;
  double scale = 1;
  Fonts fonts;
  Focus focus;
  Controls controls;        ///< The widgets of this frame that name_last() has named.
  double wrap_margin = 0;   ///< Text wraps so far short of the window's edge.
  std::string list_filter;  ///< What is typed into the list that is open.

  void name_last(std::string_view id);

  /// A length at scale 1, in whole pixels.
  double px(double length) const { return std::round(length * scale); }

  // These draw at a place, and leave ImGui's cursor alone. `at` is halfway up the line.
  double width_of(std::string_view text, Face face = Face::Body);
  /// Returns the width.
  double draw_text(Point at, std::string_view text, Color color, Face face = Face::Body,
                   Align align = Align::Left);
  double draw_note(Point at, std::string_view text, Align align = Align::Left) {
    return draw_text(at, text, theme->dim, Face::Small, align);
  }
  static void draw_box(const Rect& rect, Color color, double rounding = 0);
  /// The ground of a list or a preview in a dialog.
  void draw_well(const Rect& rect) const;
  /// A name at the left of a small box, and its figures at the right.
  void draw_chip(const Rect& rect, std::string_view name, Color color, std::string_view figures,
                 bool is_lit = false);
  void draw_icon(Point centre, std::string_view glyph, Color color);
  /// Cut to fit, with an ellipsis.
  std::string shortened(std::string_view text, double width, Face face = Face::Body);

  // These flow down the current window.
  /// Wraps at the window's edge.
  void text(std::string_view text, Color color, Face face = Face::Body);
  void text(std::string_view text) { this->text(text, theme->text); }
  void note(std::string_view text) { this->text(text, theme->dim, Face::Small); }
  void warn(std::string_view text) { this->text(text, theme->warning, Face::Small); }
  /// Takes up a line of the full width, and gives its place.
  static Rect line(double height);
  void gap(double height) const { ImGui::Dummy(vec({1, px(height)})); }
  /// Begins a row with a label. The next widget fills the rest of it.
  void label(std::string_view text, double width = 84);

  /// A button with no look of its own, for the caller to draw. The keyboard reaches it.
  bool bare_button(const char* id, Point size);
  /// A button that looks like a link. The id also names the control.
  bool link(const char* id, std::string_view text);
  bool button(std::string_view text, Emphasis emphasis = Emphasis::Normal, bool enabled = true,
              Point size = {});
  bool icon_button(const char* glyph, Point size, Emphasis emphasis, bool enabled = true);
  struct Segment {
    std::string_view name;
    std::string_view label;
    std::string tooltip;
    bool enabled = true;
  };
  /// Joined buttons, of which one is lit. Gives the place of the one that is clicked.
  std::optional<std::size_t> segments(std::string_view id, const std::vector<Segment>& all, std::size_t lit);
  /// A line of a list or a menu. Give each a distinct ID with ImGui::PushID.
  bool choice(std::string_view text, bool selected = false, bool enabled = true);
  /// A choice with an id of its own, which also names the control.
  bool named_choice(const std::string& id, std::string_view text, bool selected, bool enabled = true,
                    std::string_view tooltip = {});
  /// Calls `content` while the menu is open.
  void menu(const char* label, bool enabled, const std::function<void()>& content);
  void menu(const char* label, const std::function<void()>& content) { menu(label, true, content); }
  /// `label` is one of our own texts. `remark`, such as a shortcut, goes to its right.
  bool menu_item(std::string_view label, const std::string& remark = "", bool is_checked = false,
                 bool enabled = true);
  /// Calls `list` while it is open.
  void dropdown(const char* id, std::string_view current, std::string_view tooltip,
                const std::function<void()>& list);
  /// Gives the keyboard to the next field, once, and clears `wanted`.
  static void focus_next(bool& wanted);
  void field(const char* id, const char* hint, std::string& text);
  /// A text field of several lines, in the font for code. With a caret it is an editor, where Tab is typed.
  void text_box(const char* id, std::string_view hint, std::string& text, double height,
                Caret* caret = nullptr);
  void tick_box(const char* label, bool& value, std::string_view tooltip);
  bool number(const char* id, int& value, int least, int most);
  /// `text` says the value, after the track. It has room for `widest`.
  bool slider(const char* id, int& value, int least, int most, std::string_view text, std::string_view widest,
              bool logarithmic = false);
  /// A tooltip for the last widget, shown once the pointer or the focus has rested on it.
  void tip(std::string_view text, std::string_view shortcut = {});

  /// A dropdown over a table whose rows have a `label`, and perhaps a `summary`. Gives the row picked.
  template <class Table>
  auto pick(const char* id, const Table& table, std::string_view current, std::string_view tooltip) {
    decltype(&*std::begin(table)) picked = nullptr;
    dropdown(id, current, tooltip, [&] {
      for (const auto& row : table) {
        ImGui::PushID(&row);
        if (choice(row.label, row.label == current)) picked = &row;
        if constexpr (requires { row.name; }) name_last(std::string(id).append(".").append(row.name));
        if constexpr (requires { row.summary; }) tip(row.summary);
        ImGui::PopID();
      }
    });
    return picked;
  }

 private:
  bool framed(const char* id, Point size, Emphasis emphasis, bool enabled, Color& ink);
  /// Follows each widget that has been offered to the focus.
  void draw_focus(const Rect& rect);

  Point resting_on_;  // The corner of the widget under the pointer.
  double resting_since_ = 0;
  int resting_frame_ = 0;
};

/// The tooltip of a control that is greyed out, from a clause that says why. Empty for an empty clause.
inline std::string not_available(const std::string& objection) {
  return objection.empty() ? "" : "Not available, since " + objection + ".";
}

inline Rect last_item() { return {point_of(ImGui::GetItemRectMin()), point_of(ImGui::GetItemRectMax())}; }

/// Calls `draw_row` for those of `count` equally tall rows that are in view.
void list_rows(std::size_t count, const std::function<void(std::size_t)>& draw_row);

/// A child window that fills `rect`.
void region(const char* id, const Rect& rect, Point padding, const std::function<void()>& content,
            bool scrolls = false);
inline void scrolling_region(const char* id, const Rect& rect, Point padding,
                             const std::function<void()>& content) {
  region(id, rect, padding, content, true);
}

}  // namespace mazescope
