// A screen of its own with the real program on it, driven by xdotool.
#pragma once

#include "core/picture/scene.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {

class Desktop : public testing::Test {
 protected:
  Desktop();

  std::vector<std::string> on_screen(std::vector<std::string> command) const;
  /// Returns once the window takes input.
  void start(const std::vector<std::string>& arguments = {});
  void kill_program() { program_.reset(); }
  /// Waits for the program to end, and gives its exit status.
  int exit_status();

  /// Words for xdotool, such as "key ctrl+z".
  void act(const std::string& words);
  /// Types the text, and presses Return.
  void enter(const std::string& text);
  void put_on_clipboard(const std::string& text, const std::string& type = "UTF8_STRING");
  std::string clipboard(const std::string& type = "UTF8_STRING");

  /// Waits for the control with that id to be on the screen.
  Rect find(const std::string& id);
  bool is_shown(const std::string& id);
  void wait_until_gone(const std::string& id);
  void click(const std::string& id);
  /// Returns once the window has drawn a frame with the pointer there.
  void move_pointer(Point to);
  /// "X Y" of a cell's centre, in a pane that shows a maze of this size.
  std::string at(Cell cell, Cell size, int pane = 0);

  /// Each waits until it holds.
  bool title_is(const std::string& title);
  bool file_appears(const std::string& name);

  /// A window that draws nothing has just one.
  std::size_t colors_on_screen() const;

  /// Waits for a dialog, and presses Return in it.
  void confirm();
  /// Through the Export dialog, in a format such as "maze.csv". Gives the file's content.
  std::string export_to(const std::string& name, const std::string& format);

  Sandbox sandbox;  ///< The program's working folder.
  Sandbox home;
  std::vector<std::string> launcher{program_path};

 private:
  std::string title();
  std::optional<Rect> look_up(const std::string& id);

  std::optional<Child> screen_;
  std::string display_;
  std::optional<Child> clipboard_;
  std::optional<Child> program_;
};

}  // namespace mazescope
