// What perfect mazes are carved from: the rooms of a tiling, all shut at first, with a wall on every side.
#pragma once

#include "core/base/progress.hpp"
#include "core/base/random.hpp"
#include "core/generate/detail/kept_maze.hpp"

namespace mazescope {

class Rooms {
 public:
  /// The rooms are the floor of `outline`, which must be connected. Its other cells lie outside the maze.
  /// `kept` is told of each door, unless it is null.
  Rooms(const Maze& outline, KeptMaze* kept, const Progress& progress);

  KeptMaze* kept() const { return kept_; }
  Tiling tiling() const { return outline_.tiling; }
  int rows() const { return outline_.grid.rows(); }
  int cols() const { return outline_.grid.cols(); }
  std::size_t count() const { return count_; }
  /// Numbers the rooms and their neighbours in reading order, below places().
  std::size_t place(Cell cell) const { return (cell.row + 1) * stride_ + cell.col + 1; }
  std::size_t places() const { return states_.size(); }
  Cell cell(std::size_t place) const {
    return {static_cast<int>(place / stride_) - 1, static_cast<int>(place % stride_) - 1};
  }

  // These three also take a room's neighbour.
  bool contains(Cell cell) const { return states_[place(cell)] != Absent; }
  bool is_shut(Cell cell) const { return states_[place(cell)] == Shut; }
  bool is_open(Cell cell) const { return states_[place(cell)] == Open; }
  bool has_door(const CellSide& side) const {
    return contains(side.wall.cell) && (doors_[place(side.wall.cell)] & side.wall.bit) != 0;
  }
  auto sides(Cell room) const { return sides_of(tiling(), room); }

  /// In reading order.
  template <class Visit>
  void for_each(const Visit& visit) const {
    outline_.for_each_cell([&](Cell cell) {
      if (contains(cell)) visit(cell);
    });
  }

  Cell random_room(Random& random) const;

  /// The direction of a side, chosen at random, of those that `accept` takes. A caller in a hurry passes the
  /// tiling as a constant.
  template <class Accept>
  static std::optional<Direction> random_way(Tiling tiling, Cell room, Random& random, const Accept& accept) {
    std::array<Direction, 8> ways{};
    std::size_t count = 0;
#pragma GCC unroll 6
    for (const Direction way : directions_of(tiling, room)) {
      ways[count % ways.size()] = way;
      count += accept(side_of(tiling, room, way)) ? 1 : 0;
    }
    return count == 0 ? std::nullopt : std::optional(ways[random.below(count)]);
  }

  template <class Accept>
  std::optional<CellSide> random_side(Cell room, Random& random, const Accept& accept) const {
    const auto way = random_way(tiling(), room, random, accept);
    return way ? std::optional(side_of(tiling(), room, *way)) : std::nullopt;
  }

  std::optional<CellSide> side_to_shut_room(Cell room, Random& random) const {
    return random_side(room, random, [&](const CellSide& side) { return is_shut(side.beyond); });
  }

  /// One step of a random walk. Nothing if it bumps into the outline, and stays where it is.
  std::optional<CellSide> wander(Cell room, Random& random);

  void open(Cell room) { states_[place(room)] = Open; }

  /// Opens a room, the room beyond one of its sides, and the door between them.
  void join(Cell room, const CellSide& side) {
    open(room);
    open(side.beyond);
    doors_[place(side.wall.cell)] |= side.wall.bit;
    if (kept_ != nullptr) [[unlikely]]
      kept_->join(room, side.direction);
    if (++joined_ % 4096 == 0) progress_.report(static_cast<double>(joined_), static_cast<double>(count_));
  }

  /// With a thin wall wherever there is no door, and no markers.
  Maze to_maze() const;

 private:
  enum State : std::uint8_t { Absent, Shut, Open };

  Maze outline_;
  KeptMaze* kept_;
  const Progress& progress_;
  std::size_t stride_;
  std::vector<State> states_;
  std::vector<ThinWalls::Digit> doors_;
  std::size_t count_ = 0;
  std::size_t joined_ = 0;
};

}  // namespace mazescope
