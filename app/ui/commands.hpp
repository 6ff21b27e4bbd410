// The table of commands. It drives the menus, the buttons, the shortcuts and their help.
#pragma once

#include "app/ui/shell.hpp"

namespace mazescope {

class Mode;

inline bool always() { return true; }

struct Command {
  std::string_view id;     ///< Two modes may give one id their own meanings.
  std::string_view group;  ///< Its heading in the list of shortcuts.
  std::string_view label;
  Chord chord;
  std::function<void()> run;
  std::function<bool()> is_enabled = always;
  std::function<bool()> is_checked = [] { return false; };
  const char* icon = nullptr;
  Chord other_chord;
  bool repeats = false;  ///< Runs again and again while its key is held.
  /// Why the command does not suit this maze, as a clause. It is then greyed out.
  std::function<std::string()> objection = [] { return std::string(); };
  std::string_view summary;  ///< A line that a menu and the command palette show with the label.
  std::string other_names;   ///< The command palette also finds it by these.
  /// While this is false, the command is hidden, and another of its mode may have its id and its key.
  std::function<bool()> applies = always;
  const Mode* mode = nullptr;  ///< Null if the command works in every mode.
};

inline constexpr Chord no_key;
constexpr Chord bare(Key key) { return {key}; }
constexpr Chord shift(Key key) { return {key, false, true}; }
constexpr Chord ctrl(Key key) { return {key, true}; }
constexpr Chord ctrl_shift(Key key) { return {key, true, true}; }
constexpr Chord bare(char key) { return {key_of(key)}; }
constexpr Chord shift(char key) { return {key_of(key), false, true}; }
constexpr Chord ctrl(char key) { return {key_of(key), true}; }
constexpr Chord ctrl_shift(char key) { return {key_of(key), true, true}; }

/// Such as "Ctrl+Shift+Z". Empty for no key.
std::string chord_text(Chord chord);

/// The command, run again and again while its key or the `other` is held.
inline Command repeating(Command command, Chord other = no_key, const char* icon = nullptr) {
  command.repeats = true;
  command.other_chord = other;
  command.icon = icon;
  return command;
}

/// The command, greyed out while there is an objection.
inline Command unless(std::function<std::string()> objection, Command command) {
  command.objection = std::move(objection);
  return command;
}

/// A command that flips the flag, and is checked while that is set.
inline Command toggling(std::string_view id, std::string_view group, std::string_view label, Chord chord,
                        bool& flag) {
  return {id, group, label, chord, [&flag] { flag = !flag; }, always, [&flag] { return flag; }};
}

class Commands {
 public:
  static constexpr std::string_view separator = "-";

  explicit Commands(Shell& shell) : shell_(shell) {}

  const Mode* active_mode = nullptr;

  void add(const std::vector<Command>& commands, const Mode* mode = nullptr);
  /// The commands of the active mode, and then those that all modes share.
  std::vector<const Command*> in_force() const;
  /// The commands in force that have all the typed words, with the best match first.
  std::vector<const Command*> matching(std::string_view typed) const;
  /// The command with that id, preferring one that is in force. Throws if no mode has it.
  const Command& operator[](std::string_view id) const;
  bool can_run(const Command& command) const {
    return is_in_force(command) && command.is_enabled() && command.objection().empty();
  }

  /// If there is an objection to its command, the status says so until withdraw_refusal() finds it gone.
  void run_shortcut(const Event& event);
  void withdraw_refusal();
  void menu_items(std::initializer_list<std::string_view> ids) const;
  /// These have the command's tooltip.
  void icon_button(std::string_view id, Point size, Emphasis emphasis, const char* icon = nullptr) const;
  void button(std::string_view id, std::string_view text, Emphasis emphasis = Emphasis::Normal,
              Point size = {}) const;

 private:
  bool is_in_force(const Command& command) const {
    return (command.mode == nullptr || command.mode == active_mode) && command.applies();
  }
  void finish_button(const Command& command, bool pressed) const;

  Shell& shell_;
  std::vector<Command> all_;
  const Command* refused_ = nullptr;
  std::string refusal_;
};

}  // namespace mazescope
