#include "core/generate/rooms.hpp"

namespace mazescope {

Rooms::Rooms(const Maze& outline, KeptMaze* kept, const Progress& progress)
    : outline_(outline),
      kept_(kept),
      progress_(progress),
      stride_(cols() + 2),
      // Two rows below, since the ring beyond the last may be twice as long.
      states_((rows() + 3) * stride_),
      doors_(states_.size()) {
  for (int row = 0; row < rows(); ++row) {
    const std::span<const Weight> weights = outline.grid.row(row);
    std::ranges::transform(weights, &states_[place({row, 0})],
                           [](Weight weight) { return weight == wall ? Absent : Shut; });
    count_ += weights.size() - std::ranges::count(weights, wall);
  }
}

Cell Rooms::random_room(Random& random) const {
  while (true) {
    const Cell cell{random.below(rows()), random.below(cols())};
    if (contains(cell)) return cell;
  }
}

std::optional<CellSide> Rooms::wander(Cell room, Random& random) {
  progress_.check();
  const CellSide side = side_of(tiling(), room, random.pick(directions_of(tiling(), room)));
  return contains(side.beyond) ? std::optional(side) : std::nullopt;
}

Maze Rooms::to_maze() const {
  Maze maze = outline_;
  maze.wall_style = WallStyle::Thin;
  std::vector<ThinWalls::Digit> digits;
  const ThinWalls::Digit all = info(tiling()).wall_bits;
  for (int row = 0; row < rows(); ++row) {
    const std::size_t first = place({row, 0});
    digits.resize(maze.row_length(row));
    std::ranges::transform(std::span(states_).subspan(first, digits.size()), std::span(doors_).subspan(first),
                           digits.begin(), [all](State state, ThinWalls::Digit doors) {
                             return state == Absent ? ThinWalls::outside : all & ~doors;
                           });
    maze.walls.write(maze.grid.size(), {row, 0}, digits);
  }
  drop_outline_walls(maze);
  return maze;
}

}  // namespace mazescope
