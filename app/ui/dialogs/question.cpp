#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

class PlainDialog : public Dialog {
 public:
  PlainDialog(double width, std::function<bool()> draw) : width_(width), draw_(std::move(draw)) {}

  double width() const override { return width_; }
  bool draw(Shell& /*shell*/) override { return draw_(); }

 private:
  double width_;
  std::function<bool()> draw_;
};

}  // namespace

void show_dialog(Shell& shell, double width, std::function<bool()> draw) {
  shell.open<PlainDialog>(width, std::move(draw));
}

void dialog_title(Widgets& ui, std::string_view title) {
  ui.text(title, ui.theme->text, Face::Bold);
  ui.gap(2);
}

Rect dialog_body(double height) {
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  return {corner, corner + Point{ImGui::GetContentRegionAvail().x, height}};
}

bool dialog_buttons(Shell& shell, const std::vector<Option>& options) {
  Widgets& ui = shell.ui;
  double width = -ImGui::GetStyle().ItemSpacing.x;
  for (const Option& option : options)
    width += std::round(ui.width_of(option.label)) + ui.px(28) + ImGui::GetStyle().ItemSpacing.x;
  ui.gap(6);
  ImGui::SetCursorPosX(
      static_cast<float>(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - width, 0.0)));
  const Option* chosen = nullptr;
  for (const Option& option : options) {
    if (&option != options.data()) ImGui::SameLine();
    const bool clicked = ui.button(
        option.label, option.key == Key::Enter ? Emphasis::Primary : Emphasis::Normal, option.enabled);
    ui.name_last("dialog." + std::to_string(&option - options.data()));
    // A letter needs Ctrl, so that a key that was meant for the maze never answers.
    const Chord chord{option.key, option.key < Key::Escape};
    ui.tip(option.label, chord_text(chord));
    if (clicked || (option.enabled && shell.pressed(option.key, chord.ctrl))) chosen = &option;
  }
  if (chosen != nullptr && chosen->action) shell.attempt(chosen->action);
  return chosen == nullptr;
}

void ask(Shell& shell, const std::string& title, const std::string& text,
         const std::vector<Option>& options) {
  const auto line_ends = std::ranges::count(text, '\n');
  const bool is_listing = line_ends > 2;  // Such as a compiler's message.
  show_dialog(shell, is_listing ? 820 : 440, [=, &shell] {
    Widgets& ui = shell.ui;
    dialog_title(ui, title);
    if (is_listing) {
      const double height =
          std::min(ui.fonts[Face::Mono].size * static_cast<double>(line_ends + 3), ui.px(380));
      scrolling_region("listing", dialog_body(height), {},
                       [&] { ui.text(text, ui.theme->text, Face::Mono); });
    } else {
      ui.text(text, mix(ui.theme->dim, ui.theme->text, 0.5));
    }
    return dialog_buttons(shell, options) && !(options.size() == 1 && shell.pressed(Key::Escape));
  });
}

std::string as_sentence(const std::string& message) {
  // A message that begins with a file's name keeps that name's case.
  const bool begins_with_word =
      message.substr(0, message.find(' ')).find_first_of(".:/") == std::string::npos;
  const bool is_closed = message.ends_with('.') || message.ends_with('?');
  return (begins_with_word ? capitalised(message) : message) + (is_closed ? "" : ".");
}

void tell(Shell& shell, const std::string& title, const std::string& cause) {
  ask(shell, title, as_sentence(cause), {{"OK", {}, Key::Enter}});
}

}  // namespace mazescope
