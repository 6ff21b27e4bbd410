#include "app/editor/painting.hpp"

#include <cmath>

#include "app/editor/wall_strokes.hpp"

namespace mazescope {
namespace {

void paint_one_run(Maze& maze, int row, int first, int last, const Paint& paint, Feature feature) {
  Grid& grid = maze.grid;
  if (row < 0 || row >= grid.rows()) return;
  first = std::max(first, 0);
  last = std::min(last, maze.row_length(row) - 1);
  while (first <= last) {
    const auto cells = grid.row(row).subspan(first, last - first + 1);
    const int length =
        static_cast<int>((paint.spares_walls ? std::ranges::find(cells, wall) : cells.end()) - cells.begin());
    if (length > 0) grid.fill({row, first}, length, paint.weight);
    for (int i = 0; i < length && (feature != Feature() || !maze.features.empty()); ++i)
      maze.features.set(grid, {row, first + i}, feature);
    first += length + 1;
  }
}

/// With its mirror images. Both ends are included. Only on squares may they differ.
void paint_run(Maze& maze, int row, int first, int last, const Paint& paint) {
  for (const Flip flip : paint.mirror.flips()) {
    const CellRange run =
        CellRange::of(paint.mirror.image(Cell{row, first}, flip), paint.mirror.image(Cell{row, last}, flip));
    paint_one_run(maze, run.first.row, run.first.col, run.end.col - 1, paint,
                  Mirror::image(paint.feature, flip));
  }
}

void flood_through_sides(Maze& maze, Cell seed, Weight weight) {
  const Weight old = maze.grid.at(seed);
  maze.grid.set(seed, weight);
  for (std::vector<Cell> cells{seed}; !cells.empty();) {
    const Cell cell = cells.back();
    cells.pop_back();
    for (const CellSide& side : maze.sides(cell)) {
      if (!maze.is_inside(side.beyond) || maze.walls.has(side.wall) || maze.grid.at(side.beyond) != old)
        continue;
      maze.grid.set(side.beyond, weight);
      cells.push_back(side.beyond);
    }
  }
}

}  // namespace

/// On squares, the brush is square while it is small, and round from 4 cells up.
void stamp(Maze& maze, Cell centre, const Paint& paint) {
  if (paint.size == 1) return paint_run(maze, centre.row, centre.col, centre.col, paint);
  if (const Geometry geometry(maze); !geometry.is_rectilinear()) {
    const Point middle = geometry.centre(centre);
    return geometry.cells_in(Rect{middle, middle}.grown(paint.size / 2.0)).for_each([&](Cell cell) {
      if (length(geometry.centre(cell) - middle) <= paint.size / 2.0)
        paint_run(maze, cell.row, cell.col, cell.col, paint);
    });
  }
  const Cell corner = centre - Cell{1, 1} * ((paint.size - 1) / 2);
  const double radius = paint.size / 2.0;
  for (int line = 0; line < paint.size; ++line) {
    const double rise = line + 0.5 - radius;
    const int inset =
        paint.size < 4 ? 0 : static_cast<int>(std::lround(radius - std::sqrt(radius * radius - rise * rise)));
    paint_run(maze, corner.row + line, corner.col + inset, corner.col + paint.size - 1 - inset, paint);
  }
}

void paint_line(Maze& maze, Cell from, Cell to, const Paint& paint) {
  stamp(maze, from, paint);
  if (const Geometry geometry(maze); !geometry.is_rectilinear()) {
    for (const CellSide& side : sides_crossed(geometry, from, geometry.centre(from), geometry.centre(to)))
      stamp(maze, side.beyond, paint);
    return;
  }
  const std::int64_t rows = std::abs(to.row - from.row);
  const std::int64_t cols = std::abs(to.col - from.col);
  const Cell way = step_towards(from, to);
  for (Cell at = from; at != to; stamp(maze, at, paint)) {
    // Cross whichever border between cells the true line crosses next.
    const bool sideways =
        (1 + 2 * std::abs(at.col - from.col)) * rows < (1 + 2 * std::abs(at.row - from.row)) * cols;
    at = at + (sideways ? Cell{0, way.col} : Cell{way.row, 0});
  }
}

void paint_rectangle(Maze& maze, Cell corner, Cell opposite, const Paint& paint, bool filled) {
  if (const Geometry geometry(maze); !geometry.is_rectilinear()) {
    const Rect rect = Rect::of(geometry.centre(corner), geometry.centre(opposite)).grown(0.3);
    const Rect hole = filled ? Rect() : rect.grown(-paint.size);
    return geometry.cells_in(rect).for_each([&](Cell cell) {
      if (rect.contains(geometry.centre(cell)) && !hole.contains(geometry.centre(cell)))
        paint_run(maze, cell.row, cell.col, cell.col, paint);
    });
  }
  const auto [top, bottom] = std::minmax(corner.row, opposite.row);
  const auto [left, right] = std::minmax(corner.col, opposite.col);
  for (int row = std::max(top, 0); row <= std::min(bottom, maze.grid.rows() - 1); ++row) {
    if (filled || row < top + paint.size || row > bottom - paint.size) {
      paint_run(maze, row, left, right, paint);
    } else {
      paint_run(maze, row, left, std::min(left + paint.size - 1, right), paint);
      paint_run(maze, row, std::max(right - paint.size + 1, left), right, paint);
    }
  }
}

void flood_with_features(Maze& maze, Cell seed, const Paint& paint) {
  Maze flooded = maze;
  flood_fill(flooded, seed, maze.grid.is_open(seed) ? wall : plain_floor);
  flooded.for_each_cell([&](Cell cell) {
    if (flooded.grid.at(cell) != maze.grid.at(cell) && !maze.features.items().contains(cell))
      paint_run(maze, cell.row, cell.col, cell.col, paint);
  });
}

void flood_fill(Maze& maze, Cell seed, Weight weight) {
  Grid& grid = maze.grid;
  if (!maze.contains(seed) || grid.at(seed) == weight) return;
  if (!maze.is_of_blocks()) return flood_through_sides(maze, seed, weight);
  const Weight old = grid.at(seed);
  for (std::vector<Cell> seeds{seed}; !seeds.empty();) {
    const auto [row, col] = seeds.back();
    seeds.pop_back();
    const auto cells = grid.row(row);
    if (cells[col] != old) continue;
    int first = col;
    int end = col;
    while (first > 0 && cells[first - 1] == old) --first;
    while (end < grid.cols() && cells[end] == old) ++end;
    grid.fill({row, first}, end - first, weight);
    for (const int beside : {row - 1, row + 1}) {
      if (beside < 0 || beside >= grid.rows()) continue;
      const auto next = grid.row(beside);
      for (int at = first; at < end; ++at) {
        if (next[at] == old && (at == first || next[at - 1] != old)) seeds.push_back({beside, at});
      }
    }
  }
}

}  // namespace mazescope
