#include "app/editor/selection.hpp"

#include "core/base/words.hpp"
#include "core/formats/writer.hpp"

namespace mazescope {
namespace {

/// Where a cell goes when a piece with this last cell is turned.
Cell turned(Cell cell, Cell last, Turn how) {
  switch (how) {
    case Turn::MirrorSideways: return {cell.row, last.col - cell.col};
    case Turn::MirrorVertically: return {last.row - cell.row, cell.col};
    case Turn::Clockwise: return {cell.col, last.row - cell.row};
  }
  past_last_case();
}

Grid turned(const Grid& piece, Turn how) {
  const Cell size = how == Turn::Clockwise ? Cell{piece.cols(), piece.rows()} : piece.size();
  const CellRange after{{}, size};
  std::vector<Weight> weights(piece.area());
  for (int row = 0; row < piece.rows(); ++row) {
    int col = 0;
    for (const Weight weight : piece.row(row))
      weights[after.index(turned({row, col++}, piece.last_cell(), how))] = weight;
  }
  return {size.row, size.col, weights};
}

Piece turned(const Piece& piece, Turn how) {
  Piece result{turned(piece.grid, how)};
  piece.features.for_each(piece.grid.cells(), [&](Cell cell, Feature feature) {
    if (feature.kind == FeatureKind::Arrow)
      feature = Feature::arrow(heading({}, turned(offset(feature.way()), {}, how)));
    result.features.set(result.grid, turned(cell, piece.grid.last_cell(), how), feature);
  });
  for (const auto& [kind, one, other] : piece.links)
    result.links.push_back(
        {kind, turned(one, piece.grid.last_cell(), how), turned(other, piece.grid.last_cell(), how)});
  if (piece.walls.empty()) return result;
  const CellRange plane{{}, result.walls_size()};
  std::vector<ThinWalls::Digit> digits(static_cast<std::size_t>(plane.rows()) * plane.cols());
  std::array<Direction, 4> turned_ways{};
  std::ranges::transform(straight_offsets, turned_ways.begin(),
                         [&](Cell way) { return heading({}, turned(way, {}, how)); });
  piece.grid.cells().for_each([&](Cell cell) {
    const Cell moved = turned(cell, piece.grid.last_cell(), how);
    for (const Direction way : sides::square) {
      const WallPlace place = sides::of_square(moved, turned_ways[index(way)]).wall;
      if (piece.walls.has(sides::of_square(cell, way).wall) && plane.contains(place.cell))
        digits[plane.index(place.cell)] |= place.bit;
    }
  });
  for (const Cell cell : piece.walls.outside_cells())
    digits[plane.index(turned(cell, piece.grid.last_cell(), how))] = ThinWalls::outside;
  result.walls = ThinWalls(plane.end, digits);
  return result;
}

}  // namespace

void Selection::catch_up() {
  const Document::Version now = document_.version();
  if (drag_ && document_.commits() != drag_->commits) drag_.reset();
  if (std::exchange(version_, now) == now) return;
  floating_.reset();
  drag_.reset();
  const auto known = history_.find(now.state);
  range_ = known != history_.end() ? std::optional(known->second) : std::nullopt;
}

void Selection::select(std::optional<CellRange> range) {
  catch_up();
  if (drag_ && drag_->moved) release();
  floating_.reset();
  range_ = range ? std::optional(inside(*range)) : std::nullopt;
  if (range_ && (range_->rows() == 0 || range_->cols() == 0)) range_.reset();
  if (!range_) history_.clear();
}

void Selection::press(Cell cell) {
  catch_up();
  const bool moves = range_ && range_->contains(cell);
  if (!moves) select(std::nullopt);
  if (moves && !floating_) range_ = inside(*range_);
  drag_ = {cell, moves ? range_ : std::nullopt, document_.commits()};
}

void Selection::drag(Cell cell) {
  catch_up();
  if (!drag_) return;
  if (!drag_->moved) return select(CellRange::of(drag_->anchor, cell));
  const Cell corner = drag_->moved->first + cell - drag_->anchor;
  if (corner == range_->first) return;
  lift();
  show_at(corner);
}

void Selection::release() {
  const std::optional<Drag> ended = std::exchange(drag_, std::nullopt);
  if (ended && ended->moved) commit();
}

void Selection::abandon() {
  const std::optional<Drag> ended = std::exchange(drag_, std::nullopt);
  if (!ended) return;
  document_.preview(document_.committed());
  range_ = ended->moved;
}

Selection::Floating& Selection::lift() {
  history_.try_emplace(version_.state, *range_);
  if (floating_) return *floating_;
  range_ = inside(*range_);
  Floating lifted{document_.maze(), part_of(document_.maze(), *range_)};
  mazescope::erase(lifted.beneath, *range_);
  for (const Cell marker : markers_of(lifted.beneath)) {
    if (range_->contains(marker)) lifted.carried[marker] = marker - range_->first;
  }
  for (auto [kind, one, other] : document_.maze().links.all()) {
    if (range_->contains(other)) std::swap(one, other);
    if (range_->contains(one) && !range_->contains(other))
      lifted.stretched.push_back({kind, one - range_->first, other});
  }
  return floating_.emplace(std::move(lifted));
}

/// The nearest corner at which the most of the floating piece is on the maze.
Cell Selection::fitted(Cell corner) const {
  const Cell slack = grid().last_cell() - floating_->piece.grid.last_cell();
  return {std::clamp(corner.row, std::min(slack.row, 0), std::max(slack.row, 0)),
          std::clamp(corner.col, std::min(slack.col, 0), std::max(slack.col, 0))};
}

void Selection::show_at(Cell corner) {
  const Floating& floating = *floating_;
  Maze maze = floating.beneath;
  // Some of it stays on the maze, where it can be grabbed again.
  const Cell last = floating.piece.grid.last_cell();
  corner = {std::clamp(corner.row, -last.row, maze.grid.rows() - 1),
            std::clamp(corner.col, -last.col, maze.grid.cols() - 1)};
  overwrite(maze, corner, floating.piece);
  std::vector<Link> stretched = floating.stretched;
  for (Link& link : stretched) link.one = link.one + corner;
  add_links(maze, std::move(stretched));
  move_markers(maze, [&](Cell marker) {
    if (const auto carried = floating.carried.find(marker); carried != floating.carried.end())
      return corner + carried->second;
    // As with the brush, a marker is never walled in.
    maze.grid.set(marker, floating.beneath.grid.at(marker));
    if (maze.grid.at(marker) != plain_floor) maze.features.set(maze.grid, marker, {});
    return marker;
  });
  range_ = {corner, corner + last + Cell{1, 1}};
  document_.preview(std::move(maze));
}

void Selection::commit() {
  document_.commit();
  version_ = document_.version();
  if (range_) history_[version_.state] = *range_;
}

void Selection::move_by(Cell offset) {
  lift();
  show_at(range_->first + offset);
  commit();
}

void Selection::turn(Turn how) {
  const bool is_whole = !floating_ && *range_ == grid().cells();
  Floating& floating = lift();
  const Cell last = floating.piece.grid.last_cell();
  floating.piece = turned(floating.piece, how);
  for (auto& [marker, place] : floating.carried) place = turned(place, last, how);
  for (Link& link : floating.stretched) link.one = turned(link.one, last, how);
  if (is_whole) {
    // The maze itself turns, so that nothing falls off an oblong one.
    floating.beneath.grid = floating.piece.grid;
    show_at({});
    floating_.reset();
  } else {
    // About its centre. Rounding towards zero brings it back after four turns.
    const Cell shrunk = last - floating.piece.grid.last_cell();
    const Cell corner = range_->first + Cell{shrunk.row / 2, shrunk.col / 2};
    show_at(shrunk == Cell() ? corner : fitted(corner));
  }
  commit();
}

void Selection::erase() {
  Maze maze = lift().beneath;
  maze.starts = document_.maze().starts;
  maze.goals = document_.maze().goals;
  for (const auto& [marker, place] : floating_->carried) {
    if (maze.grid.contains(range_->first + place)) maze.grid.set(range_->first + place, plain_floor);
  }
  tidy_features(maze);
  floating_.reset();
  document_.preview(std::move(maze));
  commit();
}

void Selection::crop() {
  history_.try_emplace(version_.state, *range_);
  document_.edit([&](Maze& maze) { mazescope::crop(maze, inside(*range_)); });
  catch_up();
}

std::string Selection::copy() {
  const CellRange range = inside(*range_);
  const Piece piece = part_of(document_.maze(), range);
  Maze drawn{.grid = piece.grid, .wall_style = document_.maze().wall_style};
  overwrite(drawn, {}, {.grid = piece.grid, .walls = piece.walls});
  for (const auto markers : {&Maze::starts, &Maze::goals}) {
    for (const Cell marker : document_.maze().*markers) {
      if (range.contains(marker)) (drawn.*markers).push_back(marker - range.first);
    }
  }
  std::string text = draw_route(drawn, {});
  copy_ = {text, piece, range.first, document_.version().origin};
  for (const auto& [one, other] : document_.maze().features.portals()) {
    if (range.contains(one) != range.contains(other))
      copy_->twins[range.contains(one) ? other : one] = document_.maze().features.at(one);
  }
  return text;
}

bool Selection::has_copied(std::string_view text) const {
  // A clipboard may change the ends of lines.
  return copy_ && split_words(text) == split_words(copy_->text);
}

void Selection::paste(std::optional<Cell> centre) {
  select(std::nullopt);
  floating_ = {document_.maze(), copy_->piece};
  // Its portals are new pairs.
  for (const auto& [cell, feature] : copy_->piece.features.items()) {
    if (feature.kind == FeatureKind::Portal)
      floating_->piece.features.set(copy_->piece.grid, cell, {feature.kind, -1 - feature.value});
  }
  // A cut takes both ends of a portal off the maze, so the paste brings back the end that was left behind.
  Maze& beneath = floating_->beneath;
  for (const auto& [cell, feature] : copy_->twins) {
    if (copy_->origin == document_.version().origin && beneath.grid.is_open(cell) &&
        beneath.features.at(cell) == Feature())
      beneath.features.set(beneath.grid, cell, {feature.kind, -1 - feature.value});
  }
  show_at(fitted(centre ? *centre - Cell{copy_->piece.grid.rows() / 2, copy_->piece.grid.cols() / 2}
                        : copy_->corner));
  commit();
}

}  // namespace mazescope
