// A mode of the window, such as Search or Play. Each owns its state, its commands and its panels.
#pragma once

#include "app/io/exports.hpp"
#include "app/ui/canvas.hpp"
#include "app/ui/commands.hpp"
#include "app/ui/panels/sections.hpp"

namespace mazescope {

/// The parts of the window that a mode fills.
struct Layout {
  Rect main;
  Rect side;
  Rect bottom;
  bool is_presenting = false;
};

/// What the window lends to each mode.
struct Stage {
  Shell& shell;
  Commands& commands;
  Canvas& canvas;
  Sections& sections;
  const Settings& settings;
};

class Mode {
 public:
  virtual ~Mode() = default;

  virtual std::string_view id() const = 0;
  virtual std::string_view label() const = 0;
  /// Whether the switch offers it.
  virtual bool is_available() const { return true; }
  /// Called once, at start-up.
  virtual std::vector<Command> commands() = 0;

  // These are called for every mode, active or not.
  /// Takes what its jobs have finished.
  virtual void collect() {}
  virtual std::vector<Activity> activities() { return {}; }

  // The rest are called for the active mode.
  virtual void enter() {}
  /// The window's title, if it is not the document's name.
  virtual std::optional<std::string> title() const { return std::nullopt; }
  /// What the canvas shows, where that is not the document.
  virtual std::shared_ptr<const Maze> own_maze() const { return nullptr; }
  virtual bool has_wide_side() const { return false; }
  /// Such a presentation has smaller type, to leave room for the panes.
  virtual bool presents_many_panes() const { return false; }
  /// Offers the mode a dropped file. If the mode declines, the file is opened as a maze.
  virtual bool take_file(const Path& /*file*/) { return false; }
  /// Offers the mode a key, before it is looked up among the shortcuts.
  virtual bool take_key(const Event& /*event*/) { return false; }
  /// Goes back to step 0 before a presentation, so that it does not begin with the answer.
  virtual void rewind() {}
  /// Follows the document, and lets `seconds` of motion pass.
  virtual void update(double seconds) = 0;
  virtual bool is_moving() const = 0;
  virtual void draw_menus() = 0;
  virtual void draw(const Layout& layout) = 0;
  virtual ExportSource export_source() const = 0;
};

}  // namespace mazescope
