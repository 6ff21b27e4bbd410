// Reading and writing mazes with thin walls.
#include <nlohmann/json.hpp>

#include "core/base/words.hpp"
#include "core/maze/blocks.hpp"
#include "core/problems/catalogue.hpp"
#include "core/problems/import.hpp"
#include "core/search/solver.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_mechanics.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

constexpr std::string_view two_by_three =
    "+---+---+---+\n"
    "| S         |\n"
    "+   +---+   +\n"
    "|       | G |\n"
    "+---+---+---+\n";

TEST(ThinWallFiles, VersionThreeAlwaysOpens) {
  const std::string text = read_file(source_folder / "tests/fixtures/version3.maze");
  const Maze maze = read_maze(text);
  EXPECT_EQ(maze.tiling, Tiling::Polar);
  EXPECT_EQ(maze.walls.outside_cells(), (std::vector<Cell>{{2, 10}, {2, 11}}));
  EXPECT_EQ(solve(maze).value(), plain::answer(maze));
  EXPECT_EQ(write_maze(maze, format_named("maze")), text);
}

TEST(ThinWallFiles, EveryTilingIsSavedWholeHoweverTheFileIsThenTreated) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Maze maze = random_tiled_maze(random, tilings[round % 4].value);
    const std::string text = write_maze(maze, format_named("maze"));
    for (const std::string& saved : {text, "\xEF\xBB\xBF" + replaced(text, "\n", " \r\n"),
                                     "```\n  " + replaced(text, "\n", "\n  ") + "```"})
      ASSERT_EQ(read_maze(saved), maze) << saved;
  }
}

TEST(ThinWallFiles, AMazeWithNoInnerWallKeepsItsStyle) {
  const Maze maze = read_maze("mazescope 3\nsize 1x2\nstart 0,0\ngoal 0,1\ngrid\n..\nwalls\n32\n");
  EXPECT_TRUE(maze.walls.empty()) << "the outline stores none";
  for (const char* format : {"maze", "ascii"})
    EXPECT_EQ(read_maze(write_maze(maze, format_named(format))), maze);
  EXPECT_EQ(write_maze(maze, format_named("csv")), "1,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1\n");
}

TEST(ThinWallFiles, ABadLineIsNamed) {
  const std::string head = "mazescope 3\nsize 2x2\nstart 0,0\ngrid\n..\n..\n";
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {head, "line 6: the file ends before the line that says walls"},
           {head + "walls\n01\n", "line 8: the file ends after 1 of the 2 rows"},
           {head + "walls\n01\n04\n", "line 9, column 2: a cell's walls are a digit from 0 to 3"},
           {head + "walls\n01\n0\n", "line 9: this row of walls has 1 digit"},
           {head + "walls\n01\n00\n00\n", "line 10: there are more"},
           {head + "..\nwalls\n01\n00\n", "line 8: the grid has 3 rows"},
           {"mazescope 3\nsize 2x2\ntiling polar\ngrid\n.\n..\nwalls\n", "the size is 2x8"},
           {"mazescope 3\nsize 2x8\ntiling polar\nstart 0,1\ngrid\n.\n........\nwalls\n0\n00000000\n",
            "ring 0 ends at 0,0"},
           {"mazescope 2\nsize 2x2\ntiling hex\n", "line 3: a tiling needs mazescope 3"},
           {"953\nAD2\nCFE\n", "room 2,1 has a wall towards room 2,0"},
           {"953\nAD2\nC7E\n\n0,0\n3,1\n", "line 6: the exit 3,1 is outside"},
           {"953\nAD\nC7E\n", "line 2: this row has 2 rooms"}})
    EXPECT_THAT(read_as_ascii(text), HasSubstr(words)) << text;
}

TEST(ThinWallFiles, ADrawingCountsRoomsUnlessBlocksAreAskedFor) {
  EXPECT_EQ(solve(read_maze(two_by_three)).value(), 3);
  EXPECT_EQ(read_maze(two_by_three, {.start = Cell{1, 1}}).starts, (std::vector<Cell>{{1, 1}}));
  EXPECT_THAT(read_as_ascii(two_by_three, {.start = Cell{2, 0}}), HasSubstr("outside the 2 x 3 maze"));
  EXPECT_EQ(read_maze(two_by_three, {.blocks = true}), as_blocks(read_maze(two_by_three)));
  const std::string saved = write_maze(read_maze(two_by_three), format_named("maze"));
  EXPECT_EQ(solve(read_maze(saved, {.start = Cell{1, 2}, .blocks = true})).value(), 5);
  EXPECT_EQ(import_for(&judge_problem("leetcode-1091"), saved, {}).import.maze.grid.size(), (Cell{5, 7}));
}

TEST(ThinWallFiles, AMarkerInAGapBelongsToTheRoomBehindIt) {
  constexpr std::string_view text = "+--+  +\n|  |  |\n+  +  +\n      |\n+--+--+\n";
  EXPECT_THAT(guesses_of(text), HasSubstr("the start is 0,1 and the goal is 1,0"));
  EXPECT_EQ(solve(read_maze(text)).value(), 2);
  EXPECT_EQ(solve(read_maze(text, {.blocks = true})).value(), 6);
}

TEST(ThinWallFiles, TextFormatsKeepTheWallsAndTheOthersSayThatTheyWriteBlocks) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const Maze maze = random_tiled_maze(random, Tiling::Square, 0);
    for (const char* name : {"ascii", "wallbits"}) {
      EXPECT_EQ(losses(maze, format_named(name)), "");
      ASSERT_EQ(read_maze(write_maze(maze, format_named(name))), maze) << name;
    }
    for (const char* name : {"png", "tiled"}) {
      EXPECT_THAT(losses(maze, format_named(name)), HasSubstr("becomes a block"));
      ASSERT_EQ(read_maze(write_maze(maze, format_named(name))), as_blocks(maze)) << name;
    }
  }
  EXPECT_THAT(error_of([] { write_maze(blank_maze(Tiling::Hex, 2, 2), format_named("csv")); }),
              AllOf(HasSubstr("hex"), HasSubstr("maze and graph")));
}

TEST(ThinWallFiles, WallBitsHaveTheEntryTheExitAndARoute) {
  const Maze maze = read_maze(two_by_three);
  EXPECT_EQ(write_maze(maze, format_named("wallbits")), "953\nC7E\n\n0,0\n2,1\nEES\n");
  EXPECT_EQ(read_maze("953\r\nc7e\r\n\r\n0, 0\r\n2, 1\r\nSSSS"), maze);
  EXPECT_EQ(read_maze("913\n846\n").grid.at({0, 0}), 9) << "digits with no outer wall are costs";
}

TEST(ThinWallFiles, ARouteIsDrawnThroughTheOpenings) {
  const Maze maze = read_maze(two_by_three);
  EXPECT_EQ(draw_route(maze, solve(maze).path),
            "+---+---+---+\n| S * * * * |\n+   +---+ * +\n|       | G |\n+---+---+---+\n");
}

TEST(ThinWallFiles, TheGraphHasEveryPassageOnce) {
  Random random(3);
  for (int round = 0; round < 40; ++round) {
    const Maze maze = random_tiled_maze(random, tilings[round % 4].value);
    const auto graph = nlohmann::json::parse(write_maze(maze, format_named("graph")));
    std::map<int, Cell> cells;
    std::multiset<std::pair<Cell, Cell>> expected;
    for (const auto& node : graph["nodes"]) {
      const Cell cell = cells[node["id"]] = {node["row"], node["col"]};
      EXPECT_EQ(node.contains("goal"), maze.is_goal(cell));
      for (const auto& [other, is_walled] : plain::neighbours(maze, cell)) {
        if (!is_walled && maze.grid.is_open(other) && cell < other) expected.emplace(cell, other);
      }
    }
    std::multiset<std::pair<Cell, Cell>> links;
    for (const auto& link : graph["links"])
      links.insert(std::minmax(cells.at(link["source"]), cells.at(link["target"])));
    EXPECT_EQ(links, expected);
    EXPECT_EQ(graph["graph"]["tiling"], info(maze.tiling).name);
  }
}

}  // namespace
}  // namespace mazescope
