// A text that is no grid is refused for what it is.
#include "core/search/solver.hpp"
#include "tests/support/mazes.hpp"

namespace mazescope {
namespace {

const std::string long_program = R"(import collections
DIRECTIONS = ["north", "east", "south", "west"]
def neighbours(cell, limits=[[0, 9], [0, 9]]):
    return [[cell[0] + step, cell[1]] for step in range(2)]
def distances(width, height):
    return [[0] * width for row in range(height)]
)";

TEST(Likeness, TheRefusalSaysWhatTheTextLooksLikeAndWhatIsRead) {
  for (const auto& [text, likeness] : std::initializer_list<std::pair<std::string, const char*>>{
           {"10,20\n30,41\n12,5\n7,33\n", "a list of coordinates"},
           {"[[10, 20], [30, 41], [12, 5], [7, 33]]", "a list of coordinates"},
           {"0 0 0 2.41\n0 2.41 2.44 2.41\n0.44 0 0.44 1.22\n", "coordinates or measurements"},
           {"2,14,8\n4,7,12\n3,9,1\n", "a bit for each of its sides"},
           {" - - -\n|   | |\n -\n|     |\n - - -\n", "no + for their posts"},
           {"index,North,South,West\n1,2,3,\n2,,1,\n3,1,,\n", "a table of records"},
           {R"({"rooms": {"0,0": {"open": [false, true]},)"
            "\n"
            R"("0,1": {"open": [true, false]}}})",
            "JSON"},
           {"<html>\n<body>\n<p>1 0</p>\n</body></html>\n", "HTML or XML"},
           {long_program, "prose or a program"}})
    EXPECT_THAT(read_as_ascii(text), AllOf(HasSubstr(likeness), HasSubstr("Mazescope reads a grid"))) << text;
  EXPECT_THAT(read_as_ascii(R"({"__header__": {"fileType": "LDtk Project JSON"}})"),
              HasSubstr("LDtk project"));
}

TEST(Likeness, AMazeAmongOtherListsIsFoundAndItsSlipsAreNamed) {
  EXPECT_EQ(read_as_ascii(long_program + "maze = [[0, 1, 1], [0, 0, 0]]\n"), "S##\n..G\n");
  EXPECT_THAT(read_as_ascii(long_program + "maze = [[0, 1, 0], [0, 0]]\n"), HasSubstr("row 2 has 2 cells"));
  EXPECT_THAT(read_as_ascii("1,20,3,4,5\n5,30,70,1,1\n"), HasSubstr("Scale the costs down"));
}

TEST(Likeness, AGridThatOnlyResemblesSomethingElseIsRead) {
  for (const auto& [text, answer] : std::initializer_list<std::pair<std::string, int>>{
           {"grid = [[1,2],[1,1]]\n" + long_program, 2},
           {"false,true,true\nfalse,false,true\ntrue,false,false\n", 4},
           {"left,middle,right\n0,1,1\n0,0,1\n1,0,0\n", 4},
           {"S - # -\n- - - -\n- - - -\n- - - -\n# - - G\n", 7},
           {"<pre>\n#####\n#S.G#\n#####\n</pre>\n", 2},
           {"2.92\n9.99\n.255\n.9SG\n", 1}})
    EXPECT_EQ(solve(read_maze(text)).value(), answer) << text;
  EXPECT_THAT(read_as_ascii("This is my maze.\nWalls are ones.\nPlease solve it.\n0 1 0 0\n0 1 0\n0 0 0 0\n"),
              HasSubstr("row 2 has 3 cells"));
}

TEST(Likeness, SmallPairsMayBeCostsOrEdges) {
  EXPECT_EQ(question_of("1 3\n2 5\n4 1\n6 2\n"), Question::Kind::MeantAsGrid);
  EXPECT_EQ(solve(read_maze("1 3\n2 5\n4 1\n6 2\n", {.literal = true})).value(), 9);
}

TEST(Likeness, OneLongRowOrColumnIsAQuestion) {
  const std::string row = "S.#...#.##......#.#.....G\n";
  EXPECT_EQ(question_of(row), Question::Kind::MeantAsGrid);
  EXPECT_EQ(question_of("[0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0]"), Question::Kind::MeantAsGrid);
  EXPECT_EQ(question_of("0\n1\n0\n0\n0\n1\n0\n1\n0\n0\n0\n0\n1\n1\n0\n0\n"), Question::Kind::MeantAsGrid);
  EXPECT_EQ(question_of(R"(["...#...#...#...#...#"])"), Question::Kind::MeantAsGrid);
  EXPECT_EQ(read_as_ascii(row, {.literal = true}), row);
  EXPECT_EQ(question_of("S" + std::string(40, '.') + "G\n"), std::nullopt);
}

TEST(BoxDrawing, RoomsAreFoundWhereNoWallCrossesALineOfPosts) {
  const auto size_and_answer = [](std::string_view text) {
    const Maze maze = read_maze(text);
    return std::pair(maze.grid.size(), solve(maze).value());
  };
  EXPECT_EQ(size_and_answer("┌─┬───┐\n│S│   │\n│ │ │ │\n│   │G│\n└───┴─┘\n"), std::pair(Cell{2, 3}, 5.0));
  EXPECT_EQ(size_and_answer("┌─┬───┐\n│S│   │\n│ │ │ │\n│ │ │ │\n│ │ │ │\n│   │G│\n└───┴─┘\n"),
            std::pair(Cell{3, 3}, 8.0));
  EXPECT_EQ(size_and_answer("┌───────┐\n│ S     │\n├────   │\n│ G     │\n└───────┘\n"),
            std::pair(Cell{2, 2}, 3.0));
}

}  // namespace
}  // namespace mazescope
