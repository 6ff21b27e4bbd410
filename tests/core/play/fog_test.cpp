#include "core/play/fog.hpp"

#include "tests/support/mazes.hpp"

namespace mazescope {
namespace {

TEST(Fog, ShowsWhatLiesBesideAllThatABallHasRolledOverAndKeepsThatAfterATakeBack) {
  Game game(maze_of("S...#.\n.#....\n.#.#.G\n", Rule::Roll));
  Fog fog(game.maze());
  fog.lift_along(game);
  EXPECT_EQ(ascii(fog.known()), "S.....\n.#....\n.....G\n");
  game.move(Direction::Right);
  fog.lift_along(game);
  game.take_back();
  fog.lift_along(game);
  EXPECT_EQ(ascii(fog.known()), "S...#.\n.#....\n.....G\n");
  EXPECT_EQ(ascii({.grid = fog.seen()}), ".....#\n.....#\n######\n");
}

TEST(Fog, NothingIsSeenThroughAThinWall) {
  for (const TilingInfo& tiling : tilings) {
    const Game game(blank_maze(tiling.value, 4, 4, true));
    Fog fog(game.maze());
    fog.lift_along(game);
    game.maze().for_each_cell(
        [&](Cell cell) { EXPECT_EQ(fog.seen().is_open(cell), cell == game.position()); });
    EXPECT_EQ(std::ranges::distance(fog.known().passages(game.position())), 0);
  }
}

}  // namespace
}  // namespace mazescope
