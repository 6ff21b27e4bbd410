#include "app/editor/tools.hpp"

#include "app/editor/maze_edits.hpp"
#include "core/rules/combinations.hpp"
#include "core/scan/scan.hpp"

namespace mazescope {
namespace {

/// How near the eraser must come to a thin wall, in the geometry's lengths.
constexpr double eraser_reach = 0.13;

/// Keeps a pointer that has left the maze near it, so that following the pointer takes little time.
Point near_maze(const Geometry& geometry, Point place) {
  const Point extent = geometry.extent();
  return Rect{{}, extent}.grown(std::max(extent.x, extent.y) + 4).clamped(place);
}

bool can_hold_portal(const Maze& maze, Cell cell) { return maze.is_inside(cell) && !maze.has_marker(cell); }

}  // namespace

void Tools::choose(FeatureKind kind) {
  feature_kind = kind;
  link_kind.reset();
  fills_with_features = kind == FeatureKind::Ice || kind == FeatureKind::None;
  lone_end_.reset();
}

void Tools::choose(LinkKind kind) {
  link_kind = kind;
  fills_with_features = false;
  fault_of_link_.clear();
  lone_end_.reset();
}

std::string Tools::objection_to(LinkKind kind) const {
  Maze trial = document_.committed();
  if (!mazescope::objection_to(trial).empty()) return mazescope::objection_to(trial);
  trial.links = Links({{kind, {0, 0}, {0, 2}}});
  return mazescope::objection_to(trial);
}

Feature Tools::feature_of(FeatureKind kind) const {
  if (kind == FeatureKind::Arrow) return Feature::arrow(way);
  return {kind, kind == FeatureKind::Key || kind == FeatureKind::Door ? letter : 0};
}

std::string Tools::objection_to(FeatureKind kind) const {
  Maze trial = document_.committed();
  if (!mazescope::objection_to(trial).empty()) return "";
  // Try the feature on a cell with no key or fire, since replacing one could remove the objection.
  Cell cell;
  while (trial.features.items().contains(cell) && cell.col + 1 < trial.grid.cols()) ++cell.col;
  kind == FeatureKind::None ? trial.grid.set(cell, heaviest)
                            : trial.features.set(trial.grid, cell, feature_of(kind));
  return mazescope::objection_to(trial);
}

std::string Tools::objection_to_thin_walls() const {
  const Maze& maze = document_.committed();
  return info(maze.rule).goes_straight()
             ? ""
             : fmt::format("the {} rule needs square blocks", info(maze.rule).name);
}

void Tools::build_with(WallStyle style) {
  if (style == WallStyle::Blocks || objection_to_thin_walls().empty())
    document_.edit([&](Maze& maze) { maze.wall_style = style; });
}

std::optional<CellSide> Tools::side_at(Point place) const {
  const Maze& maze = document_.maze();
  const Geometry geometry(maze);
  const CellSide side = geometry.side_at(place);
  if (!maze.is_inside(geometry.cell_at(place)) || !maze.is_inside(side.beyond)) return std::nullopt;
  const bool erases = tool == Tool::Eraser && maze.walls.has(side.wall) &&
                      !sides_touched(geometry, place, place, eraser_reach).empty();
  return draws_thin_walls() || erases ? std::optional(side) : std::nullopt;
}

bool Tools::reaches_into(Cell cell, Point place) const {
  const Maze& maze = document_.maze();
  // Among thin walls the eraser carves passages, so it never picks up a marker or a feature.
  if (tool == Tool::Eraser && !maze.walls.empty()) return false;
  const Geometry geometry(maze);
  return !draws_thin_walls() || length(place - geometry.centre(cell)) < 0.34 * geometry.room();
}

std::optional<Cell> Tools::lone_end() const {
  const bool holds = lone_end_ && tool == Tool::Features && lone_end_->second == document_.revision();
  return holds ? std::optional(lone_end_->first) : std::nullopt;
}

std::vector<Cell> Tools::trail() const {
  if (!is_dragging() || drag_->ring_drag) return {};
  const Cell from = drag_->anchor;
  const Cell to = drag_->last;
  if (drag_->action == Action::Line) return {from, to};
  if (drag_->action == Action::Rectangle) return {from, {from.row, to.col}, to, {to.row, from.col}, from};
  return drag_->stroke;
}

bool Tools::grabs_feature_at(Cell cell) const {
  const auto item = document_.maze().features.items().find(cell);
  if (item == document_.maze().features.items().end()) return false;
  if (tool != Tool::Features) return tool == Tool::Brush || tool == Tool::Line || tool == Tool::Rectangle;
  if (link_kind) return false;
  // Any other feature is laid in its place.
  return feature_kind == FeatureKind::Portal ? item->second.kind == feature_kind && !lone_end()
                                             : item->second == feature_of(feature_kind);
}

void Tools::press(Cell cell, Press how, std::optional<Point> place) {
  release();
  const Geometry geometry(document_.maze());
  const Point pointer = place.value_or(geometry.centre(cell));
  const bool is_on_content = reaches_into(cell, pointer);
  const std::optional<Cell> twin = lone_end();
  const bool grabs_feature = !how.erases && is_on_content && grabs_feature_at(cell);
  lone_end_.reset();
  commits_ = document_.commits();
  if (grabs_feature) {
    drag_ = {Action::MoveFeature, cell, cell};
    return;
  }
  const Maze& maze = document_.maze();
  if (tool == Tool::Features && how.erases && !maze.links.from(cell).empty())
    return document_.edit([&](Maze& changed) { remove_links_at(changed, CellRange::of(cell)); });
  if (tool == Tool::Features && !how.erases && link_kind) {
    if (!objection_to(*link_kind).empty()) return;
    drag_ = {Action::Join, twin.value_or(cell), cell};
    return show_joined_to(cell);
  }
  const bool lays_features =
      (tool == Tool::Features || (tool == Tool::Fill && fills_with_features)) && !how.erases;
  const bool lays_surface = lays_features && feature_of(feature_kind).is_surface();
  if (how.erases && remove_marker(cell)) return;
  if (!how.erases && (tool == Tool::Start || tool == Tool::Goal ||
                      (is_on_content && maze.has_marker(cell) && !lays_surface)))
    return begin_marker_drag(cell, how);
  if (lays_features && !objection_to(feature_kind).empty()) return;

  Paint paint{how.erases || tool == Tool::Eraser ? plain_floor : wall, uses_brush_size() ? brush_size : 1};
  // A stroke of features passes over the walls, unless it is a wall that was clicked.
  const bool spares_walls = !maze.is_inside(cell) || maze.grid.is_open(cell);
  if (lays_features)
    paint = {feature_kind == FeatureKind::None ? static_cast<Weight>(brush_weight) : plain_floor, paint.size,
             spares_walls, feature_of(feature_kind)};
  if (tool == Tool::Fill) return fill(cell, paint, Mirror(maze, mirrors));
  paint.mirror = Mirror(maze, mirrors);
  Action action = tool == Tool::Line ? Action::Line : Action::Stroke;
  if (tool == Tool::Rectangle) action = Action::Rectangle;
  if (paint.feature.kind == FeatureKind::Portal) action = Action::Join;
  drag_ = {action, action == Action::Join ? twin.value_or(cell) : cell, cell, paint, how.shift || how.erases};
  drag_->pressed = drag_->pointer = near_maze(geometry, pointer);
  if (draws_thin_walls()) drag_->wall_stroke.emplace(geometry, drag_->pressed);
  if (info(maze.tiling).has_rings && (action == Action::Line || action == Action::Rectangle))
    drag_->ring_drag.emplace(maze, drag_->pressed);
  update(cell, pointer);
}

void Tools::fill(Cell cell, const Paint& paint, const Mirror& mirror) {
  const Maze& maze = document_.maze();
  if (!maze.contains(cell)) return;
  Maze filled = maze;
  for (const Flip flip : mirror.flips()) {
    const Cell seed = mirror.image(cell, flip);
    // An image is filled only if it is like the cell that was clicked.
    if (!maze.contains(seed) || maze.grid.at(seed) != maze.grid.at(cell)) continue;
    fills_with_features ? flood_with_features(filled, seed, paint)
                        : flood_fill(filled, seed, maze.grid.at(cell) == wall ? plain_floor : paint.weight);
  }
  if (!fills_with_features) drop_covered_features(filled);
  show_painted(std::move(filled));
  document_.commit();
}

/// A maze keeps at least one start, so the last one cannot be removed.
bool Tools::remove_marker(Cell cell) {
  Maze fewer = document_.maze();
  const bool removes_start = tool == Tool::Start && fewer.starts.size() > 1;
  if (!removes_start && tool != Tool::Goal) return false;
  if (std::erase(removes_start ? fewer.starts : fewer.goals, cell) == 0) return false;
  document_.apply(std::move(fewer));
  return true;
}

void Tools::begin_marker_drag(Cell cell, Press how) {
  const Maze& maze = document_.maze();
  if (!maze.contains(cell)) return;
  const bool moves_start = tool == Tool::Start
                               ? maze.is_start(cell) || !maze.is_goal(cell)
                               : maze.is_start(cell) && !(maze.is_goal(cell) && tool == Tool::Goal);
  const std::vector<Cell> markers = moves_start ? maze.starts : maze.goals;
  std::size_t marker = std::ranges::find(markers, cell) - markers.begin();
  if (marker == markers.size() && !how.shift && marker > 0) --marker;
  drag_ = {.action = moves_start ? Action::MoveStart : Action::MoveGoal,
           .anchor = cell,
           .last = cell,
           .marker = marker};
  // Merely grabbing a marker that was imported on a wall should change nothing.
  if (!maze.has_marker(cell) || tool == Tool::Start || tool == Tool::Goal) show_marker_at(cell);
}

void Tools::drag(Cell cell, std::optional<Point> place) {
  if (!is_dragging()) return;
  const bool follows_sides =
      drag_->wall_stroke || drag_->ring_drag || (tool == Tool::Eraser && !document_.maze().walls.empty());
  if (follows_sides || cell != drag_->last)
    update(cell, place.value_or(Geometry(document_.maze()).centre(cell)));
}

void Tools::update(Cell cell, Point place) {
  Drag& drag = *drag_;
  const Cell last = std::exchange(drag.last, cell);
  const Point last_place = std::exchange(drag.pointer, near_maze(Geometry(document_.maze()), place));
  if (drag.action == Action::Stroke) drag.stroke.push_back(cell);
  if (drag.ring_drag) drag.ring_drag->move_to(drag.pointer);
  if (drag.wall_stroke) return show_thin_walls();
  if (drag.action == Action::MoveStart || drag.action == Action::MoveGoal) return show_marker_at(cell);
  if (drag.action == Action::MoveFeature) return show_feature_at(cell);
  if (drag.action == Action::Join) return show_joined_to(cell);
  // All but a stroke start afresh from the maze as it was, so that they leave no trail.
  Maze maze = drag.action == Action::Stroke ? document_.maze() : document_.committed();
  if (tool == Tool::Eraser && !maze.walls.empty()) carve(maze, last_place);
  if (drag.ring_drag) {
    paint_on_rings(maze);
  } else if (drag.action == Action::Rectangle) {
    paint_rectangle(maze, drag.anchor, cell, drag.paint, drag.filled);
  } else {
    paint_line(maze, drag.action == Action::Line ? drag.anchor : last, cell, drag.paint);
  }
  show_painted(std::move(maze));
}

void Tools::show_thin_walls() {
  Drag& drag = *drag_;
  Maze maze = document_.committed();
  const Geometry geometry(maze);
  std::vector<CellSide> sides;
  if (drag.action == Action::Rectangle) {
    sides = drag.ring_drag ? drag.ring_drag->sides_of_sector(drag.filled)
                           : sides_around(geometry, Rect::of(drag.pressed, drag.pointer), drag.filled);
  } else if (drag.ring_drag) {
    sides = drag.ring_drag->sides_of_line();
    if (sides.empty()) sides = {geometry.side_at(drag.pressed)};
  } else {
    if (drag.action == Action::Line) drag.wall_stroke.emplace(geometry, drag.pressed);
    drag.wall_stroke->move_to(drag.pointer);
    sides = drag.wall_stroke->sides();
  }
  set_walls(maze, sides, drag.paint.weight == wall);
  document_.preview(std::move(maze));
}

void Tools::set_walls(Maze& maze, const std::vector<CellSide>& sides, bool are_closed) const {
  const Mirror& mirror = drag_->paint.mirror;
  for (const CellSide& side : sides) {
    if (!maze.contains(side.beyond)) continue;
    for (const Flip flip : mirror.flips()) maze.set_wall(mirror.image(side, flip), are_closed);
  }
}

void Tools::paint_on_rings(Maze& maze) const {
  Paint paint = drag_->paint;
  const std::vector<Cell> cells = drag_->action == Action::Line
                                      ? drag_->ring_drag->cells_of_line()
                                      : drag_->ring_drag->cells_of_sector(std::max(
                                            std::exchange(paint.size, 1), drag_->filled ? most_rings : 0));
  for (const Cell cell : cells) stamp(maze, cell, paint);
}

/// Removes the thin walls that the eraser has crossed or touched since it was at `from`.
void Tools::carve(Maze& maze, Point from) const {
  const Geometry geometry(maze);
  const double reach = std::max(eraser_reach, (drag_->paint.size - 1) / 2.0);
  set_walls(maze, sides_crossed(geometry, geometry.cell_at(from), from, drag_->pointer), false);
  set_walls(maze, sides_touched(geometry, from, drag_->pointer, reach), false);
}

void Tools::show_marker_at(Cell cell) {
  Maze maze = document_.committed();
  // Beyond a straight edge the marker slides along it. Beyond a shape or the last ring, it waits.
  if (!info(maze.tiling).has_rings)
    cell = {std::clamp(cell.row, 0, maze.grid.rows() - 1), std::clamp(cell.col, 0, maze.grid.cols() - 1)};
  if (!maze.is_inside(cell)) return;
  // On a tracing, the ink and a margin beside it are wall, which a marker must not break through.
  if (maze.backdrop) {
    const auto place_of = [](Cell at) { return Point{1.0 * at.col, 1.0 * at.row}; };
    cell = maze.grid.is_open(cell) ? cell : nearest_floor(maze, place_of, place_of(cell)).value_or(cell);
  }
  std::vector<Cell>& markers = drag_->action == Action::MoveStart ? maze.starts : maze.goals;
  if (std::ranges::count(markers, cell) == 0) {
    markers.resize(std::max(markers.size(), drag_->marker + 1));
    markers[drag_->marker] = cell;
  }
  if (maze.grid.at(cell) == wall) maze.grid.set(cell, plain_floor);
  tidy_features(maze);
  document_.preview(std::move(maze));
}

/// Over a marker or another such feature, or off the maze, it waits where it last was.
void Tools::show_feature_at(Cell cell) {
  Maze maze = document_.committed();
  const Feature feature = maze.features.at(drag_->anchor);
  maze.features.set(maze.grid, drag_->anchor, {});
  if (!maze.is_inside(cell) || maze.has_marker(cell) || maze.features.items().contains(cell)) return;
  maze.grid.set(cell, plain_floor);
  maze.features.set(maze.grid, cell, feature);
  tidy_features(maze);
  document_.preview(std::move(maze));
}

bool Tools::link_up(Maze& maze, const Link& link) {
  Maze linked = maze;
  // A tunnel puts up the two walls that it passes.
  if (const Cell step = step_towards(link.one, link.other);
      link.kind == LinkKind::Tunnel && (step.row == 0 || step.col == 0)) {
    for (const CellSide& side : maze.sides(link.middle())) {
      if (side.beyond == link.one || side.beyond == link.other) linked.set_wall(side, true);
    }
  }
  fault_of_link_ = fault_of(link, linked);
  if (!fault_of_link_.empty()) return false;
  add_links(maze = std::move(linked), {link});
  return true;
}

void Tools::show_joined_to(Cell cell) {
  Maze maze = document_.committed();
  const Cell first = drag_->anchor;
  const auto can_be_an_end = [&](Cell end) {
    return link_kind ? maze.grid.is_open(end) : can_hold_portal(maze, end);
  };
  const bool can_begin = can_be_an_end(first);
  bool is_a_pair = cell != first && can_begin && can_be_an_end(cell);
  fault_of_link_.clear();
  if (link_kind) {
    is_a_pair = is_a_pair && link_up(maze, {*link_kind, first, cell});
  } else if (is_a_pair) {
    const Feature portal{FeatureKind::Portal, static_cast<int>(maze.features.items().size())};
    for (const Cell end : {first, cell})
      paint_line(maze, end, end, {.weight = plain_floor, .feature = portal});
    tidy_features(maze);
  }
  document_.preview(std::move(maze));
  lone_end_.reset();
  if (!is_a_pair && can_begin) lone_end_ = {first, document_.revision()};
}

/// Painting leaves a start or a goal on open floor, though ice or an arrow may go under it. Erasing under it
/// is allowed, since an imported marker may stand on a wall.
void Tools::show_painted(Maze maze) {
  const Maze& before = document_.committed();
  for (const Cell marker : markers_of(before)) {
    if (maze.grid.at(marker) == plain_floor ? !maze.features.items().contains(marker)
                                            : maze.grid.at(marker) == before.grid.at(marker))
      continue;
    maze.grid.set(marker, before.grid.at(marker));
    maze.features.set(maze.grid, marker, before.features.at(marker));
  }
  tidy_features(maze);
  document_.preview(std::move(maze));
}

void Tools::release() {
  drag_.reset();
  document_.commit();
}

void Tools::abandon() {
  drag_.reset();
  lone_end_.reset();
  document_.preview(document_.committed());
}

}  // namespace mazescope
