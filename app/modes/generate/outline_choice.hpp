// The rows of the Generate dialog that choose an outline: a shape, some text, a picture or the open maze's
// floor.
#pragma once

#include "app/editor/document.hpp"
#include "app/jobs/worker.hpp"
#include "app/ui/shell.hpp"
#include "core/generate/generator.hpp"

namespace mazescope {

class OutlineChoice {
 public:
  OutlineChoice(const Wake& wake, const Document& document) : document_(document), picture_reader_(wake) {}

  bool is_plain() const { return kind_ == Kind::Plain; }
  void make_plain() { kind_ = Kind::Plain; }
  /// Why there is no outline yet, as a clause.
  std::string problem(Tiling tiling) const;
  void add_to(Recipe& recipe) const;

  /// An outline with proportions of its own sets the size, and may set the tiling.
  void draw(Shell& shell, bool is_offered, Tiling& tiling, Cell& size);

 private:
  enum class Kind : std::uint8_t { Plain, Named, Text, Picture, OpenFloor };

  std::string_view label() const;
  void draw_list(Shell& shell, bool is_offered, Tiling& tiling, Cell& size);
  void set_text(const std::string& text);
  void choose_picture(Shell& shell);

  const Document& document_;
  Kind kind_ = Kind::Plain;
  const MazeShape* shape_ = nullptr;
  std::string text_;
  bool text_wants_focus_ = false;
  std::string picture_name_;
  Path picture_folder_;
  std::optional<Maze> mask_;  // Of the text or the picture.
  std::string problem_;       // Why there is none.
  std::optional<Tiling> sized_for_;
  Worker picture_reader_;
};

}  // namespace mazescope
