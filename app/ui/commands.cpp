#include "app/ui/commands.hpp"

#include <fmt/core.h>

#include <ranges>
#include <set>

#include "core/base/words.hpp"

namespace mazescope {

std::string chord_text(Chord chord) {
  if (chord.key == Key::None) return {};
  constexpr std::array names{"Esc", "Enter",   "Tab",       "Backspace", "Delete", "Right", "Left", "Down",
                             "Up",  "Page Up", "Page Down", "Home",      "End",    "F1",    "F10",  "F11"};
  std::string key = chord.key == Key::Space ? "Space" : std::string(1, static_cast<char>(chord.key));
  if (chord.key >= Key::Keypad0) {
    key = fmt::format("Keypad {}", static_cast<int>(chord.key) - static_cast<int>(Key::Keypad0));
  } else if (chord.key >= Key::Escape) {
    key = names[static_cast<int>(chord.key) - static_cast<int>(Key::Escape)];
  }
  return fmt::format("{}{}{}", chord.ctrl ? "Ctrl+" : "", chord.shift ? "Shift+" : "", key);
}

void Commands::add(const std::vector<Command>& commands, const Mode* mode) {
  for (const Command& command : commands) all_.emplace_back(command).mode = mode;
}

std::vector<const Command*> Commands::in_force() const {
  std::vector<const Command*> found;
  for (const Mode* mode : {active_mode, static_cast<const Mode*>(nullptr)}) {
    for (const Command& command : all_) {
      if (command.mode == mode && command.applies()) found.push_back(&command);
    }
  }
  return found;
}

std::vector<const Command*> Commands::matching(std::string_view typed) const {
  const std::string wanted = lowercase(trim(typed));
  const auto has_every_word = [words = split_words(wanted)](const std::string& text) {
    return std::ranges::all_of(words, [lower = lowercase(text)](std::string_view word) {
      return lower.find(word) != std::string::npos;
    });
  };
  std::multimap<int, const Command*> ranked;
  std::set<std::string_view> seen;
  for (const Command* command : in_force()) {
    const std::string label = lowercase(command->label);
    const std::array matches{command->id == wanted || label == wanted, label.starts_with(wanted),
                             has_every_word(label), has_every_word(command->other_names),
                             has_every_word(fmt::format("{} {} {} {} {}", label, command->group, command->id,
                                                        command->summary, command->other_names))};
    const auto* best = std::ranges::find(matches, true);
    if (seen.insert(command->id).second && best != matches.end())
      ranked.emplace(best - matches.begin() + (can_run(*command) ? 0 : std::ssize(matches)), command);
  }
  const auto commands = std::views::values(ranked);
  return {commands.begin(), commands.end()};
}

const Command& Commands::operator[](std::string_view id) const {
  const Command* found = nullptr;
  for (const Command& command : all_) {
    if (command.id == id && (found == nullptr || (is_in_force(command) && !is_in_force(*found))))
      found = &command;
  }
  if (found == nullptr) throw std::logic_error(fmt::format("no command has the id {}", id));
  return *found;
}

void Commands::run_shortcut(const Event& event) {
  const Chord chord = event.shortcut();
  if (chord.key == Key::None) return;
  for (const Command* command : in_force()) {
    if (command->chord != chord && command->other_chord != chord) continue;
    if (const std::string objection = command->objection(); !objection.empty()) {
      refused_ = command;
      shell_.notices.status = refusal_ = not_available(objection);
    }
    if (can_run(*command) && (command->repeats || !event.is_repeat)) command->run();
    return;
  }
}

void Commands::withdraw_refusal() {
  if (refused_ != nullptr && shell_.notices.status == refusal_ && refused_->objection().empty())
    shell_.notices.status.clear();
}

void Commands::menu_items(std::initializer_list<std::string_view> ids) const {
  for (const std::string_view id : ids) {
    if (id == separator) {
      ImGui::Separator();
      continue;
    }
    const Command& item = (*this)[id];
    if (shell_.ui.menu_item(item.label,
                            item.summary.empty() ? chord_text(item.chord) : std::string(item.summary),
                            item.is_checked(), can_run(item)))
      shell_.attempt(item.run);
    shell_.ui.name_last("menu." + replaced(id, " ", "-"));
    shell_.ui.tip(not_available(item.objection()));
  }
}

void Commands::icon_button(std::string_view id, Point size, Emphasis emphasis, const char* icon) const {
  const Command& command = (*this)[id];
  finish_button(command,
                shell_.ui.icon_button(icon != nullptr ? icon : command.icon, size,
                                      command.is_checked() ? Emphasis::Primary : emphasis, can_run(command)));
}

void Commands::button(std::string_view id, std::string_view text, Emphasis emphasis, Point size) const {
  const Command& command = (*this)[id];
  finish_button(command, shell_.ui.button(text, emphasis, can_run(command), size));
}

void Commands::finish_button(const Command& command, bool pressed) const {
  shell_.ui.name_last(command.id);
  const std::string objection = command.objection();
  objection.empty() ? shell_.ui.tip(command.label, chord_text(command.chord))
                    : shell_.ui.tip(not_available(objection));
  if (pressed) shell_.attempt(command.run);
}

}  // namespace mazescope
