#include "app/editor/maze_edits.hpp"

#include <set>

#include "core/picture/geometry.hpp"

namespace mazescope {
namespace {

void overwrite(Grid& grid, FeatureMap& features, Cell corner, const Piece& piece) {
  const CellRange covered = clipped({corner, corner + piece.grid.size()}, grid.size());
  if (covered.rows() <= 0 || covered.cols() <= 0) return;
  for (int row = covered.first.row; row < covered.end.row; ++row)
    grid.write({row, covered.first.col},
               piece.grid.row(row - corner.row).subspan(covered.first.col - corner.col, covered.cols()));
  FeatureMap(features).for_each(covered, [&](Cell cell, Feature) { features.set(grid, cell, {}); });
  piece.features.for_each({covered.first - corner, covered.end - corner},
                          [&](Cell cell, Feature feature) { features.set(grid, corner + cell, feature); });
}

/// Gives each cell of `range` that `walls` has the digit `change(cell, its digit, the source's digit)`. The
/// source's cell 0,0 lies at `corner`.
template <class Change>
void change_digits(ThinWalls& walls, Cell size, CellRange range, const ThinWalls& source, Cell corner,
                   const Change& change) {
  const CellRange covered = clipped(range, size);
  if (covered.cols() <= 0 || (walls.empty() && source.empty())) return;
  std::vector<ThinWalls::Digit> digits(covered.cols());
  for (Cell first = covered.first; first.row < covered.end.row; ++first.row) {
    walls.read(first, digits);
    for (Cell cell = first; ThinWalls::Digit & digit : digits) {
      digit = change(cell, digit, source.digit(cell - corner));
      ++cell.col;
    }
    walls.write(size, first, digits);
  }
}

/// The bits of a cell's digit that stand for sides of the range's cells.
int bits_within(CellRange range, Cell cell) {
  if (range.contains(cell)) return 0xFF;
  return (cell.row < range.end.row ? WallPlace::Previous : 0) |
         (cell.col < range.end.col ? WallPlace::Above : 0);
}

CellRange with_far_sides(CellRange range) { return {range.first, range.end + Cell{1, 1}}; }

}  // namespace

Piece part_of(const Maze& maze, CellRange range) {
  Piece part{Grid(range.rows(), range.cols())};
  overwrite(part.grid, part.features, Cell() - range.first, {maze.grid, maze.features});
  change_digits(
      part.walls, part.walls_size(), with_far_sides(part.grid.cells()), maze.walls, Cell() - range.first,
      [&](Cell cell, int /*digit*/, int source) { return source & bits_within(part.grid.cells(), cell); });
  for (const Link& link : maze.links.all()) {
    if (range.contains(link.one) && range.contains(link.other))
      part.links.push_back({link.kind, link.one - range.first, link.other - range.first});
  }
  return part;
}

void erase(Maze& maze, CellRange range) {
  remove_links_at(maze, range);
  overwrite(maze.grid, maze.features, range.first, {Grid(range.rows(), range.cols())});
  change_digits(maze.walls, maze.grid.size(), with_far_sides(range), {}, {},
                [&](Cell cell, int digit, int /*source*/) { return digit & ~bits_within(range, cell); });
}

void overwrite(Maze& maze, Cell corner, const Piece& piece) {
  overwrite(maze.grid, maze.features, corner, piece);
  const CellRange range{corner, corner + piece.grid.size()};
  change_digits(maze.walls, maze.grid.size(), with_far_sides(range), piece.walls, corner,
                [&](Cell cell, int digit, int source) {
                  const int around = (cell.col == corner.col ? WallPlace::Previous : 0) |
                                     (cell.row == corner.row ? WallPlace::Above : 0);
                  return std::min<int>((range.contains(cell) ? digit & around : digit) | source,
                                       ThinWalls::outside);
                });
  drop_outline_walls(maze);
  std::vector<Link> links = piece.links;
  for (Link& link : links) link = {link.kind, link.one + corner, link.other + corner};
  add_links(maze, std::move(links));
}

void add_links(Maze& maze, std::vector<Link> links) {
  if (links.empty()) return;
  links.insert(links.end(), maze.links.all().begin(), maze.links.all().end());
  maze.links = Links(std::move(links));
}

void remove_links_at(Maze& maze, CellRange range) {
  std::vector<Link> links = maze.links.list();
  if (std::erase_if(links, [&](const Link& link) {
        return range.contains(link.one) || range.contains(link.other);
      }) > 0)
    maze.links = Links(std::move(links));
}

void put_up_every_wall(Maze& maze) {
  if (maze.is_of_blocks()) clear(maze);
  const std::vector<Cell> outside = maze.walls.outside_cells();
  maze.wall_style = WallStyle::Thin;
  maze.walls = blank_maze(maze.tiling, maze.grid.rows(), maze.grid.cols(), /*is_walled=*/true).walls;
  for (const Cell cell : outside) maze.walls.set_digit(maze.grid.size(), cell, ThinWalls::outside);
  drop_outline_walls(maze);
}

void move_markers(Maze& maze, const std::function<Cell(Cell)>& destination) {
  const auto moved = [&](const std::vector<Cell>& markers) {
    std::vector<Cell> kept;
    std::set<Cell> placed;
    for (const Cell marker : markers) {
      const Cell wanted = destination(marker);
      const int row = std::clamp(wanted.row, 0, maze.grid.rows() - 1);
      const Cell cell{row, std::clamp(wanted.col, 0, maze.row_length(row) - 1)};
      if (cell != wanted) maze.grid.set(cell, plain_floor);
      if (placed.insert(cell).second) kept.push_back(cell);
    }
    return kept;
  };
  maze.starts = moved(maze.starts);
  maze.goals = moved(maze.goals);
  tidy_features(maze);
}

std::vector<Cell> markers_of(const Maze& maze) {
  std::vector<Cell> markers = maze.starts;
  markers.insert(markers.end(), maze.goals.begin(), maze.goals.end());
  return markers;
}

void drop_covered_features(Maze& maze) {
  FeatureMap(maze.features).for_each(maze.grid.cells(), [&](Cell cell, Feature) {
    if (maze.grid.at(cell) != plain_floor) maze.features.set(maze.grid, cell, {});
  });
  tidy_features(maze);
}

void crop(Maze& maze, CellRange kept) {
  const Piece piece = part_of(maze, kept);
  maze.grid = piece.grid;
  clear(maze);
  overwrite(maze, {}, piece);
  tidy_shape(maze);
  move_markers(maze, [&](Cell marker) { return marker - kept.first; });
}

void resize(Maze& maze, int rows, int cols, Anchor anchor) {
  const Cell first{(maze.grid.rows() - rows) * anchor.row / 2, (maze.grid.cols() - cols) * anchor.col / 2};
  crop(maze, {first, first + size_on(maze.tiling, rows, cols)});
}

void invert(Maze& maze) {
  maze.grid = inverted(maze.grid);
  for (const Cell cell : maze.walls.outside_cells()) maze.grid.set(cell, wall);
  for (const Cell marker : markers_of(maze)) maze.grid.set(marker, plain_floor);
  drop_covered_features(maze);
}

void clear(Maze& maze) {
  maze.grid = Grid(maze.grid.rows(), maze.grid.cols());
  maze.features = {};
  maze.walls = {};
  maze.links = {};
}

}  // namespace mazescope
