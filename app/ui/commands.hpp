// The table of commands. It drives the menus, the buttons, the shortcuts and their help.
#pragma once

#include <span>

#include "app/ui/shell.hpp"

namespace mazescope {

struct Command {
  std::string_view group;  ///< Its heading in the list of shortcuts.
  std::string_view label;
  Chord chord;
  std::function<void(Shell&)> run;
  std::function<bool(const Shell&)> is_enabled = [](const Shell&) { return true; };
  std::function<bool(const Shell&)> is_checked = [](const Shell&) { return false; };
  const char* icon = nullptr;
  Chord other_chord;
  bool repeats = false;  ///< While its key is held.
};

std::span<const Command> commands();
/// By its label. Throws if there is none.
const Command& command(std::string_view label);

/// Such as "Ctrl+Shift+Z". Empty for no key.
std::string chord_text(Chord chord);
void run_shortcut(Shell& shell, const Event& key_down);

/// An icon button with the command's tooltip.
void command_button(Shell& shell, std::string_view label, Point size, Emphasis emphasis);

}  // namespace mazescope
