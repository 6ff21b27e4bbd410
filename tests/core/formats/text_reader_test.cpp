// Texts that are easy to misread.
#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/generate/generator.hpp"
#include "tests/support/mazes.hpp"

namespace mazescope {
namespace {

TEST(TextReader, SpacesAtTheEdgesAreFloorUnlessAnOuterWallMakesThemMargin) {
  EXPECT_EQ(read_as_ascii("   \nS#G\n # \n   \n"), "...\nS#G\n.#.\n...\n");
  EXPECT_EQ(read_as_ascii(" S# \r\n ## \r\n #G \r\n  # \r\n  # \r\n    \r\n"),
            ".S#.\n.##.\n.#G.\n..#.\n..#.\n....\n");
  EXPECT_EQ(read_as_ascii("       \n ##### \n S   G \n ##### \n       \n"), "#####\nS...G\n#####\n");
  EXPECT_EQ(read_as_ascii("\t\t\nS\t#\tG\n\t\t\n"), "...\nS#G\n...\n");
  EXPECT_EQ(read_as_ascii("\t\t\n#\t#\t#\nS\t\tG\n#\t#\t#\n\t\t\n"), "###\nS.G\n###\n");
  const char* indented = "    S # \n      #G\n    #   \n";
  EXPECT_EQ(read_as_ascii(indented), "S.#.\n..#G\n#...\n");
  EXPECT_THAT(import_maze(indented).guesses,
              testing::Contains(testing::Field(&Guess::remedy, Remedy::ReadLiterally)));
  EXPECT_EQ(read_maze(indented, {.literal = true}).grid.cols(), 8);
}

TEST(TextReader, CellsMayBeTwoCharactersWideButNotInOurOwnAlphabet) {
  const char* wide = "XXXXXXXX\nXX S  XX\nXXXXG XX\n";
  EXPECT_EQ(read_as_ascii(wide), "####\n#S.#\n##G#\n");
  EXPECT_EQ(read_maze(wide, {.literal = true}).grid.cols(), 8);
  EXPECT_EQ(read_as_ascii("██░░██\n██░░██\n██░░██\n"), "#S#\n#.#\n#G#\n");
  EXPECT_EQ(read_maze("##..##\n##..##\n##..##\n").grid.cols(), 6);
  EXPECT_EQ(read_maze("001100\n001100\n000000\n", wall_is("1")).grid.cols(), 6);
}

TEST(TextReader, LeavesOutRulers) {
  for (const char* text :
       {"0123\nS.#.\n.#..\n...G\n", "S.#.\n.#..\n...G\n1234\n", "  0123\n0 S.#.\n1 .#..\n2 ...G\n",
        "1|S.#.\n2|.#..\n3|...G\n", "Level\n   0123\n 0: S.#.\n 1: .#..\n 2: ...G\n"}) {
    EXPECT_EQ(read_as_ascii(text), "S.#.\n.#..\n...G\n") << text;
    EXPECT_THAT(guesses_of(text), HasSubstr("ruler"));
  }
  EXPECT_EQ(read_as_ascii("          11\n012345678901\nS..........#\n#..........G\n"),
            "S..........#\n#..........G\n");
  EXPECT_EQ(read_as_ascii("0123\n0010\n1000\n", wall_is("1")), "S.#.\n#..G\n");
  EXPECT_EQ(read_as_ascii("1234\n2341\n"), "S234\n234G\n") << "a table of weights";
}

TEST(TextReader, TellsSeveralMazesFromOneWithAGap) {
  for (const char* text : {"S.\n#G\n\nS#\n.G\n", "Maze one\nS.\n#G\nMaze two\nS#\n.G\n",
                           "[[\"S\",\".\"],[\"#\",\"G\"]]\n[[\"S\",\"#\"],[\".\",\"G\"]]\n"}) {
    EXPECT_EQ(read_as_ascii(text), "S.\n#G\n") << text;
    EXPECT_THAT(guesses_of(text), HasSubstr("first of several"));
    EXPECT_EQ(read_as_ascii(text, {.nth = 2}), "S#\n.G\n") << text;
    EXPECT_THAT(read_as_ascii(text, {.nth = 3}), HasSubstr("holds 2"));
  }
  EXPECT_EQ(read_as_ascii("S.\n#.\n\n..\n#G\n"), "S.\n#.\n..\n#G\n");
  EXPECT_EQ(read_as_ascii("2 4\n0010\n0000\n2 5\n01000\n00000\n", wall_is("1")), "S.#.\n...G\n");
  EXPECT_EQ(read_as_ascii("+-+-+\n|S G|\n+-+-+\n\n+-+-+\n|G S|\n+-+-+\n", {.nth = 2, .blocks = true}),
            "#####\n#G.S#\n#####\n");

  ReadOptions options = wall_is("1");
  const char* doubtful = "0,0,1\n1,0,0\n,,\n0,1,0\n0,0,0\n";
  EXPECT_THAT(read_as_ascii(doubtful, options), AllOf(HasSubstr("line 3"), HasSubstr("several mazes")));
  options.nth = 1;
  EXPECT_EQ(read_as_ascii(doubtful, options), "S.#\n#.G\n");
  options.literal = true;
  EXPECT_EQ(read_maze(doubtful, options).grid.rows(), 4);
}

TEST(TextReader, TakesMatricesAsMoreLanguagesSpellThem) {
  for (const char* text : {
           "M = [0 0 1; 1 0 0];",
           "% walls\nM = [0, 0, 1;  % top\n     1, 0, 0];\nstart = [1 1];\ngoal = [2 3];",
           "M = [0 0 1\n     1 0 0]",
           "listOf(listOf(0, 0, 1), listOf(1, 0, 0))",
           "val m: Array<IntArray> = arrayOf(intArrayOf(0,0,1), intArrayOf(1,0,0))",
           "List.of(List.of(0,0,1), Arrays.asList(1,0,0));",
           "let m: [[i32; 3]; 2] = [[0i32, 0, 1_i32], [1, 0, 0]];",
           "let m: &[&[u8]] = &[&[0, 0, 1], &[1, 0, 0]];",
           "let m: [[Int]] = [[0, 0, 1], [1, 0, 0]]",
           "var m = [2][3]uint8{[3]uint8{0, 0, 1}, {1, 0, 0}}",
           "[[np.float64(0.0), np.int8(0), np.True_], [np.str_('1'), np.False_, 0L]]",
           "int d[2][4] = {{-1, 0, 1, 0}, {0, 1, 0, -1}};\nint g[2][3] = {{0,0,1},{1,0,0}};",
           ("W = ['U', 'D', 'L', 'R']\nK = [(1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1)]\n"
            "g = [[0,0,1],[1,0,0]]"),
       }) {
    EXPECT_EQ(read_as_ascii(text, wall_is("1")), "S.#\n#.G\n") << text;
  }
}

TEST(TextReader, TakesMarkersByKeyAndAsFloats) {
  const auto with = [](const std::string& markers) {
    return read_as_ascii("maze = [[1,0,0],[0,0,1]]\n" + markers);
  };
  for (const char* markers :
       {R"("start": {"row": 0, "col": 2}, "goal": {"column": 0, "row": 1})",
        "start = Cell(row=0, col=2)\nend = Cell(r=1, c=0)",
        "startRow = 0\nstartCol = 2\ngoal_row = 1\ngoal_col = 0", "start = [0., 2.]\ngoal = (1.00, 0.0)"})
    EXPECT_EQ(with(markers), "#.S\nG.#\n") << markers;
  EXPECT_THAT(with("start = (0.5, 2.0)"), HasSubstr("whole numbers"));
  EXPECT_THAT(with(R"(start = [0,2], goal = {"x": 0, "y": 1})"), HasSubstr("where is the goal?"));
}

TEST(TextReader, NeverFlattensACostOrAMarkerIntoFloor) {
  EXPECT_THAT(read_as_ascii("1 2 10\n3 0 4\n", wall_is("0")),
              AllOf(HasSubstr("1 to 9, not 10"), HasSubstr("line 1")));
  EXPECT_THAT(read_as_ascii("5 12 7\n3 1 4\n"), HasSubstr("1 to 9, not 12"));
  EXPECT_EQ(read_as_ascii("255 0\n255 255\n", wall_is("0")), "S#\n.G\n");
  ReadOptions options = wall_is("1");
  EXPECT_EQ(question_of("0 9 0\n1 0 0\n", options), Question::Kind::LoneSymbol);
  options.assign("5", Meaning::Start);
  options.assign("9", Meaning::Goal);
  EXPECT_EQ(read_as_ascii("0 9 0\n1 0 5\n", options), ".G.\n#.S\n");
}

TEST(TextReader, KnowsMoreSymbolsButNotWhereTheyAreDoubtful) {
  EXPECT_EQ(read_as_ascii("S-%\n%-T\n"), "S.#\n#.G\n");
  EXPECT_EQ(read_as_ascii("SoX\nXoG\n"), "S.#\n#.G\n");
  EXPECT_THAT(read_as_ascii("S.T\nT..\n"), HasSubstr("'T'"));
  EXPECT_THAT(read_as_ascii("S.-\n#-G\n"), HasSubstr("'-'"));
}

TEST(TextReader, MarkersGoInsideAnUnbrokenWall) {
  const char* closed = "######\n##...#\n#...##\n######\n";
  EXPECT_EQ(read_as_ascii(closed), "######\n##S..#\n#..G##\n######\n");
  EXPECT_THAT(guesses_of(closed), HasSubstr("inside the outer wall"));
}

/// A post as a box-drawing character, by the walls that meet it.
std::string post_of(const Grid& grid, Cell post) {
  constexpr std::array shapes{" ", "╵", "╶", "╚", "╷", "│", "┏", "├", "╴", "╯", "═", "┴", "┐", "╣", "┬", "┼"};
  int arms = 0;
  for (int side = 0; side < 4; ++side)
    arms |= grid.contains(post + straight_offsets[side]) && !grid.is_open(post + straight_offsets[side])
                ? 1 << side
                : 0;
  return shapes[arms];
}

std::string as_box_drawing(const Grid& grid, int room_width, bool has_room_lines) {
  std::string text = "A maze\n";
  for (int row = 0; row < grid.rows(); row += has_room_lines ? 1 : 2) {
    for (int col = 0; col < grid.cols(); ++col) {
      const char* line = col % 2 == 0 ? "│" : "─";
      for (int i = 0; i < (col % 2 == 0 ? 1 : room_width); ++i) {
        const char* plain = grid.is_open({row, col}) ? " " : line;
        text += row % 2 == 0 && col % 2 == 0 ? post_of(grid, {row, col}) : plain;
      }
    }
    text += '\n';
  }
  return text;
}

std::string as_underscores(const Grid& grid, int room_width) {
  std::string text;
  for (int row = 0; row < grid.rows(); row += 2) {
    for (int col = 0; col < grid.cols(); col += 2) {
      text += row > 0 && !grid.is_open({row - 1, col}) ? '|' : ' ';
      if (col + 1 < grid.cols()) text.append(room_width, grid.is_open({row, col + 1}) ? ' ' : '_');
    }
    text += '\n';
  }
  return text;
}

TEST(TextReader, ThinWallsReadTheSameInEveryDrawing) {
  Random random(26);
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Maze maze = generate(named(generators(), "wilson", "generator"),
                               {2 * random.between(5, 9) + 1, 2 * random.between(5, 9) + 1, seed});
    const int width = random.between(1, 3);
    for (const std::string& text :
         {as_box_drawing(maze.grid, width, true), as_box_drawing(maze.grid, width, false),
          as_box_drawing(maze.grid, 0, false), as_underscores(maze.grid, width)})
      ASSERT_EQ(ascii(read_blocks(text)), ascii(maze)) << text;
  }
}

TEST(TextReader, AMicromouseListRunsFromTheBottomLeftToTheCentre) {
  const Grid grid = generate(named(generators(), "prim", "generator"), {9, 13}).grid;
  std::string text;
  for (int x = 0; x < 6; ++x) {
    for (int y = 0; y < 4; ++y) {
      text += fmt::format("{} {}", x, y);
      for (const Cell way : straight_offsets)
        text += grid.is_open(Cell{7 - 2 * y, 2 * x + 1} + way) ? " 0" : " 1";
      text += '\n';
    }
  }
  EXPECT_EQ(read_blocks(text), (Maze{grid, {{7, 1}}, {{3, 5}, {3, 7}, {5, 5}, {5, 7}}}));
  EXPECT_THAT(read_as_ascii(text.substr(0, text.size() - 12)), HasSubstr("lists only 23"));
}

TEST(TextReader, RefusesOtherFormatsByName) {
  const Grid grid = generate(named(generators(), "prim", "generator"), {11, 11}).grid;
  std::string hexadecimal;
  std::string decimal;
  CellRange{{}, {5, 5}}.for_each([&](Cell room) {
    int bits = 0;
    for (int side = 0; side < 4; ++side)
      bits |= grid.is_open(room * 2 + Cell{1, 1} + straight_offsets[side]) ? 0 : 8 >> side;
    hexadecimal += fmt::format("{:x}{}", bits, room.col == 4 ? "\n" : "");
    decimal += fmt::format("{}{}", bits, room.col == 4 ? "\n" : ",");
  });
  for (const auto& [text, name] : std::vector<std::pair<std::string, std::string>>{
           {"<!-- made by hand -->\n<svg viewBox='0 0 1 1'/>", "SVG"},
           {std::string("PK\x03\x04\x14\0xl/workbook.xml", 21), "Excel"},
           {"image: lab.png\nmode: trinary\nresolution: 0.05\norigin: [0, 0, 0]\n", "ROS"},
           {std::string(256, '\x0C'), ".maz"},
           {"cell;E;W;N;S\n(1, 1);1;0;0;0\n", "pyamaze"}})
    EXPECT_THAT(read_as_ascii(text), HasSubstr(name)) << text;
  // Wall bits in another order, or in decimal, are never taken for costs.
  EXPECT_TRUE(question_of(hexadecimal)) << hexadecimal;
  EXPECT_THAT(read_as_ascii(decimal), HasSubstr("a bit for each of its sides"));
}

TEST(TextReader, WhateverListsManyGoalsReadsBack) {
  Maze maze{.grid = Grid(200, 200), .starts = {Cell()}};
  CellRange{{1, 0}, {200, 200}}.for_each([&](Cell cell) { maze.goals.push_back(cell); });
  for (const Format& format : formats()) {
    if (!losses(maze, format, {1, true}).empty() || format.name == "graph") continue;
    EXPECT_TRUE(read_maze(write_maze(maze, format, {1, true}),
                          format.name == "maze" || format.name == "tiled" ? ReadOptions() : wall_is("1")) ==
                maze)
        << format.name;
  }
  maze.goals.resize(most_listed_goals + 1);
  EXPECT_THAT(error_of([&] { write_maze(maze, format_named("maze")); }),
              HasSubstr("goals are past the limit"));
}

TEST(TextReader, AReadingThatCannotBeMeantIsAQuestion) {
  using enum Question::Kind;
  EXPECT_EQ(question_of("S+#\n#+#\n#+G\n"), WallOrFloor);
  EXPECT_EQ(question_of("XXXXX\nX@..X\nX..%X\nXXXXX\n"), LoneSymbol);
  EXPECT_EQ(question_of("XXXXX\nXS.@X\nX..GX\nXXXXX\n"), std::nullopt) << "with both markers, it is a rock";
  ReadOptions options;
  options.assign("+", Meaning::Floor);
  EXPECT_EQ(read_as_ascii("S+#\n#+#\n#+G\n", options), "S.#\n#.#\n#.G\n");
}

TEST(TextReader, HeaderLinesAreNeverRows) {
  for (const char* header : {"3\n5\n", "5\r\n3\r\n", "; 12\n", "17\n", "Level one\n3\n5\n", "2\n3 5\n"})
    EXPECT_EQ(read_as_ascii(std::string(header) + "S.#..\n#...#\n..#.G\n"), "S.#..\n#...#\n..#.G\n")
        << header;
  for (const char* header : {"3 4\n2 0\n0 3\n", "3\n4\n2 0\n0 3\n", "3 4 2 0 0 3\n", "3 4\n2 0 0 3\n"}) {
    for (const char* rows : {"0 1 0 0\n0 1 0 1\n0 0 0 1\n", "0100\n0101\n0001\n"})
      EXPECT_EQ(read_as_ascii(std::string(header) + rows), ".#.G\n.#.#\nS..#\n") << header << rows;
  }
  EXPECT_EQ(question_of("3 4\n1 1\n3 4\n0 1 0 0\n0 1 0 1\n0 0 0 0\n", wall_is("1")), Question::Kind::Markers)
      << "from 1";
  EXPECT_THAT(read_as_ascii("4\n5\nS.#..\n#...#\n..#.G\n"), HasSubstr("size as 4 x 5"));
  EXPECT_EQ(read_as_ascii("2345\nS..#\n#..G\n"), "2345\nS..#\n#..G\n") << "costs";
}

TEST(TextReader, RowsOfOneWidthAreSplitOnlyIntoEqualNumbersOfCells) {
  EXPECT_EQ(read_as_ascii("11111\n1 1 1\n1   1\n11111\n", wall_is("1")), "#####\n#S#.#\n#..G#\n#####\n");
  EXPECT_EQ(read_as_ascii("0 1 0\n0 0 0\n", wall_is("1")), "S#.\n..G\n");
}

TEST(TextReader, NamingOneFloorLeavesTheUsualOne) {
  ReadOptions options;
  options.assign("$", Meaning::Floor);
  for (const char* text : {"S-$#\n#--G\n", "SO$#\n#OOG\n"})
    EXPECT_EQ(read_as_ascii(text, options), "S..#\n#..G\n");
}

TEST(TextReader, InJsonTheKeyOfTheMazeWinsAndObjectsAreRefused) {
  EXPECT_EQ(read_as_ascii(R"({"route": [[0, 0], [1]], "Grid" :
      [[0, 1], [0, 0]]})"),
            "S#\n.G\n");
  EXPECT_THAT(read_as_ascii("[[{'open': True}, {'open': False}]]"), HasSubstr("objects"));
}

TEST(TextReader, WhateverIsDrawnInAPassageIsFloor) {
  const std::string clean = read_as_ascii("+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n");
  for (const char* drawn : {"+---+---+\n| S *** |\n+---+ * +\n|*G**** |\n+---+---+\n",
                            "+---+---+\n| S---. |\n+---+ | +\n| G<--' |\n+---+---+\n",
                            "+---+---+\n| S · ↓ |\n+---+ ↓ +\n| G ← ← |\n+---+---+\n"})
    EXPECT_EQ(read_as_ascii(drawn), clean) << drawn;
}

TEST(TextReader, ANoteGivesTheRealReasonForTheWall) {
  EXPECT_THAT(guesses_of("0 1 1\n0 0 0\n1 1 0\n"), HasSubstr("there are no markers"));
  EXPECT_THAT(guesses_of("[[0,1],[0,0]]\n[0,0]\n[1,1]\n"), HasSubstr("the markers sit on 0"));
}

}  // namespace
}  // namespace mazescope
