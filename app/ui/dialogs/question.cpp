#include "app/ui/commands.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

class QuestionDialog : public Dialog {
 public:
  QuestionDialog(std::string title, std::string text, std::vector<Option> options)
      : title_(std::move(title)), text_(std::move(text)), options_(std::move(options)) {}

  double width() const override { return is_listing() ? 820 : 440; }

  bool draw(Shell& shell) override {
    Widgets& ui = shell.ui;
    dialog_title(ui, title_);
    if (is_listing()) {
      const double height = std::min(
          ui.fonts[Face::Mono].size * static_cast<double>(std::ranges::count(text_, '\n') + 3), ui.px(380));
      scrolling_region("listing", dialog_body(height), {},
                       [&] { ui.text(text_, ui.theme->text, Face::Mono); });
    } else {
      ui.text(text_, mix(ui.theme->dim, ui.theme->text, 0.5));
    }
    return dialog_buttons(shell, options_) && !(options_.size() == 1 && shell.pressed(Key::Escape));
  }

 private:
  /// Such as a compiler's message.
  bool is_listing() const { return std::ranges::count(text_, '\n') > 2; }

  std::string title_;
  std::string text_;
  std::vector<Option> options_;
};

}  // namespace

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

void ask(Shell& shell, std::string title, std::string text, std::vector<Option> options) {
  shell.open<QuestionDialog>(std::move(title), std::move(text), std::move(options));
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
