#include "app/editor/drawing.hpp"

namespace mazescope {

void Drawing::catch_up() {
  if (std::exchange(revision_, document_.revision()) != document_.revision()) hint.clear();
  if (std::exchange(origin_, document_.version().origin) != document_.version().origin) {
    selection.select(std::nullopt);
    hint.clear();
    if (tools.tool == Tool::Select && !objection_to_selecting().empty()) tools.tool = Tool::Brush;
  }
  selection.catch_up();
}

void Drawing::choose(Tool tool) {
  tools.release();
  if (tool != Tool::Select) selection.select(std::nullopt);
  if (std::exchange(tools.tool, tool) != Tool::Features && tool == Tool::Features && !tools.link_kind)
    tools.choose(tools.feature_kind);
  if (tools.offers_thin_walls()) tools.fills_with_features = false;
  hint.clear();
}

void Drawing::let_go() {
  if (tools.is_dragging() || tools.lone_end()) tools.abandon();
  selection.is_dragging() ? selection.abandon() : selection.select(std::nullopt);
}

std::string Drawing::objection_to_selecting() const {
  const Maze& maze = document_.maze();
  return maze.tiling == Tiling::Square
             ? ""
             : "only a rectangle of squares can be moved and turned, and this maze has " + walls_phrase(maze);
}

}  // namespace mazescope
