#include "core/base/table.hpp"
#include "core/generate/shapes.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_passages.hpp"

namespace mazescope {
namespace {

/// The lengths of the rows that have any floor, each of which must be centred on the same upright line.
std::vector<int> centred_rows_of(const Maze& outline) {
  std::map<int, std::vector<double>> rows;
  outline.for_each_cell([&](Cell cell) {
    if (outline.grid.is_open(cell)) rows[cell.row].push_back(centre_of(outline.tiling, cell).x);
  });
  std::vector<int> lengths;
  for (const auto& [row, centres] : rows) {
    lengths.push_back(static_cast<int>(centres.size()));
    EXPECT_EQ(centres.front() + centres.back(), rows.begin()->second.front() + rows.begin()->second.back());
  }
  return lengths;
}

TEST(Outlines, AShapeOfItsOwnCellsHasCleanEdgesAtAnySize) {
  CellRange{{3, 4}, {20, 30}}.for_each([](Cell size) {
    SCOPED_TRACE(to_string(size));
    const std::vector<int> hexagon = centred_rows_of(
        outline_of(named(maze_shapes(), "hexagon", ""), Tiling::Hex, size, Fit::Stretched).maze);
    const int middle = static_cast<int>(hexagon.size() / 2);
    for (int row = 0; row <= 2 * middle; ++row) ASSERT_EQ(hexagon.at(row), size.col - std::abs(row - middle));
    const std::vector<int> triangle = centred_rows_of(
        outline_of(named(maze_shapes(), "triangle", ""), Tiling::Triangle, size, Fit::Stretched).maze);
    for (int row = 0; row < std::ssize(triangle); ++row) ASSERT_EQ(triangle[row], 2 * row + 1);
    ASSERT_GE(std::ssize(triangle), std::min(size.row, (size.col + 1) / 2) - 1);
  });
}

TEST(Outlines, BridgesAreShortAndLow) {
  const Maze mask = read_maze("..##..#####..\n..##..#####..\n..##..#####..\n", {.find = Find::Regions});
  EXPECT_EQ(outline_of(mask, Tiling::Square, {3, 13}, Parts::Bridge).maze.grid,
            read_maze("..##..#####..\n..##..#####..\n.............\n", {.find = Find::Regions}).grid);
}

TEST(Outlines, BridgesJoinEveryPartButLoneCells) {
  Random random(4);
  for (std::uint64_t seed = 0; seed < 80; ++seed) {
    const Tiling tiling = tilings[seed % tilings.size()].value;
    Maze mask = blank_maze(tiling, 9, 14);
    mask.for_each_cell([&](Cell cell) { mask.grid.set(cell, random.chance(0.35) ? plain_floor : wall); });
    const Maze maze = generate(kind_named("wilson"),
                               {.rows = 9, .cols = 14, .tiling = tiling, .mask = mask, .bridges = true});
    ASSERT_TRUE(plain::is_perfect(maze)) << mask;
    for (const auto& [cell, ways] : plain::passages_of(mask))
      ASSERT_TRUE(ways.empty() || maze.grid.is_open(cell)) << mask;
  }
}

}  // namespace
}  // namespace mazescope
