#include <nlohmann/json.hpp>

#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/formats/scenario.hpp"
#include "core/formats/text/text.hpp"
#include "core/formats/trace_writer.hpp"
#include "core/problems/catalogue.hpp"
#include "core/problems/import.hpp"
#include "core/search/solver.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

std::string utf16(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  for (const char character : text) bytes += {character, '\0'};
  return bytes;
}

TEST(Reader, TakesOneMatrixHoweverItIsSpelled) {
  for (const std::string& text : std::vector<std::string>{
           "[[0,0,1],[1,0,0]]",
           "{{0, 0, 1},\n {1, 0, 0},}",
           "int g[2][3] = { /* top */ {0,0,1}, // wall\n {1,0,0} };",
           "int dirs[2][2] = {{0,1},{1,0}};\nint[][] maze = new int[][]{{0,0,1},{1,0,0}};",
           "maze = [\n  [0, 0, 1],  # top\n  [1, 0, 0],\n]",
           "[[0 0 1]\n [1 0 0]]",
           "array([[0., 0., 1.],\n       [1., 0., 0.]])",
           "((0,0,1),(1,0,0))",
           "[[False,False,True],[True,False,False]]",
           "[[“0”,“0”,“1”],[“1”,“0”,“0”]]",
           "['001', '100']",
           R"({"name": "mine", "grid": [[0,0,1],[1,0,0]]})",
           "[0, 0, 1]\n[1, 0, 0]\n",
           "['0', '0', '1']\n['1', '0', '0']\n",
           "输入：grid = [[0，0，1]，[1，0，0]]\n输出：3",
           "0 0 1\n1 0 0",
           "Input: 0 0 1  # top row\n1 0 0  // bottom\n",
           "col1,col2,col3\n0,0,1\n1,0,0\n",
           "moves = [(0,1),(1,0)]\nlet m = vec![vec![0,0,1], vec![1,0,0]];",
           "new int[][]{new int[]{0,0,1}, new int[]{1,0,0}}",
           "[[0,0,1],[1,0,0]]\n[[0,1],[1,0]]\n",
           "0E+00,0E+00,1E+00\n1E+00,0E+00,0E+00\n",
           "0\t0\t1\r\n1\t0\t0\r\n",
           "\uFEFF0;0;1\n1;0;0\n",
           "sep=;\n0;0;1;\n1;0;0;\n;;;\n",
           "\"0\",\"0\",\"1\"\n\"1\",\"0\",\"0\"\n",
           "a,b,c\n0,0,1\n1,0,0\n",
           "0,1,2\n0,0,1\n1,0,0\n",
           ",0,1,2\n0,0,0,1\n1,1,0,0\n",
           "0,0;0,0;1,0\n1,0;0,0;0,0\n",
           "001\n100\n",
           "2 3\n001\n100\n",
           "2 3\n0 0 1\n1 0 0\n\n3\n",
           "Maze 1\n\n```text\n    0\u00A00\u00A01  \n\n    1 0 0\n```\nOutput: 3\n",
           "| 0 | 0 | 1 |\n|---|---|---|\n| 1 | 0 | 0 |\n",
           utf16("0\t0\t1\r\n1\t0\t0\r\n"),
       }) {
    EXPECT_EQ(read_as_ascii(text, wall_is("1")), "S.#\n#.G\n") << text;
  }
}

TEST(Reader, TakesCharacterGrids) {
  for (const char* text :
       {"S.#\n#.G", "A.X\nX.B", "R.D\nD.G", "S.0\n0.F", "S █\n█ E", "# My maze\nS.#\n#.G\n", "2 3\nS.#\n#.G",
        "S . #\n# . G", "S,,#\n#,,G", "\"S.#\",\n\"#.G\",", "maze = \"\"\"\n  S.#\n  #.G\n\"\"\"",
        "Level\n-----\nS.#\n#.G\n"}) {
    EXPECT_EQ(read_as_ascii(text), "S.#\n#.G\n") << text;
  }
  EXPECT_EQ(read_as_ascii("#####\n#S\n\n# #G#\n"), "#####\n#S...\n.....\n#.#G#\n")
      << "editors strip the spaces at the ends of rows";
  EXPECT_EQ(read_as_ascii("#####\n# # #\n#S#G#\n# # #\n#####\n"), "#####\n#.#.#\n#S#G#\n#.#.#\n#####\n");
  EXPECT_EQ(read_as_ascii("23\nSG\n"), "23\nSG\n") << "a line with the grid's width and alphabet is a row";
  EXPECT_EQ(read_as_ascii("# # # # #\n# S   G #\n# # # # #\n"), "#####\n#S.G#\n#####\n");
  EXPECT_EQ(read_as_ascii("# # # #\nS . # G\n# # # #\n"), "####\nS.#G\n####\n");
  EXPECT_EQ(read_as_ascii("3x5\n#####\n#S G#\n#####\n2\n"), "#####\n#S.G#\n#####\n");
  EXPECT_EQ(read_as_ascii("Input: S.#  <- start\n#.G\n"), "S.#\n#.G\n");
  EXPECT_EQ(read_as_ascii("S\t#\tG\n\t\t\n#\t#\t#\n"), "S#G\n...\n###\n");
  EXPECT_EQ(read_as_ascii(",,,\n,S,#,G\n"), "....\n.S#G\n") << "without an outer wall, blank cells are floor";
  EXPECT_EQ(read_as_ascii(",,,,\n,#,#,#,\n,S,,G,\n,#,#,#,\n"), "###\nS.G\n###\n");
  EXPECT_EQ(read_as_ascii("GS\nGG\n"), "GS\nGG\n") << "nothing but markers";
  EXPECT_EQ(read_as_ascii("1 9 1\n1 2 1\n"), "S9.\n.2G\n");
  EXPECT_EQ(read_as_ascii("# ###\n#   #\n### #\n"), "#S###\n#...#\n###G#\n")
      << "two gaps in the outer wall are the markers";
  EXPECT_EQ(read_as_ascii("Sww\nooG\n", wall_is("w")), "S##\n..G\n");
  EXPECT_EQ(read_as_ascii("0 -1 0\n0 0 0\n", wall_is("-1")), "S#.\n..G\n");
}

TEST(Reader, FindsMarkersAndTheProblemThatTheirNamesTell) {
  const auto expect = [](const std::string& after, Rule rule) {
    const Maze maze = read_maze("maze = [[1,0,0],[0,0,1]]" + after);
    EXPECT_EQ(ascii(maze), "#.S\nG.#\n") << after;
    EXPECT_EQ(maze.rule, rule) << after;
  };
  expect(", start = [0,2], destination = [1,0]\nOutput: 3\nExplanation: (0,2) -> (0,1)", Rule::Roll);
  expect("\nstart =\n[0,2]\ndestination =\n[1,0]", Rule::Roll);
  expect(", hole = [1,0], ball = [0,2]", Rule::RollCatch);
  expect(", {0,2}, {1,0}", Rule::Walk);
  expect("\n0 2\n1 0\n", Rule::Walk);
  expect("\n# Example usage\n# start = (0,1)\nstartPos = (0,2)\nendPos = (1,0)\nsteps = [(0,1),(0,-1)]",
         Rule::Walk);
  expect("\nstart, end = (0,2), (1,0)", Rule::Walk);
  expect(",\n\"start\": [\n 0,\n 2\n],\n\"goal\": [\n 1,\n 0\n]", Rule::Walk);
  expect("\n[0,2]\n[1,0]\n[[0,0],[0,0]]\n[0,0]\n[1,1]\n", Rule::Walk);
  EXPECT_EQ(read_as_ascii("2 3\n100\n001\n0 2\n1 0\n"), "#.S\nG.#\n");
  EXPECT_EQ(read_as_ascii("1 0 0\n0 0 1\n0 2\n1 0\n"), "#.S\nG.#\n");
  EXPECT_EQ(read_as_ascii("start = (0, 2)\ngoal = (1, 0)\n100\n001\n"), "#.S\nG.#\n");
  EXPECT_EQ(read_as_ascii(R"([["+",".","+"],[".",".","+"],["+","+","+"]], entrance = [1,0])"),
            "#G#\nS.#\n###\n");
}

TEST(Reader, AnOptionBeatsTheProblemWhichBeatsTheFile) {
  const std::string text = "[[1,1],[0,1]], start = [0,1], destination = [0,0]";
  const JudgeProblem& problem = judge_problem("programmers-1844");
  const Maze plain = import_for(&problem, text, {}).import.maze;
  EXPECT_EQ(ascii(plain), "S.\n#G\n");
  EXPECT_EQ(plain.count, Count::Cells);
  const Maze overruled = import_for(&problem, text, {.rule = Rule::King, .start = Cell{0, 1}}).import.maze;
  EXPECT_EQ(ascii(overruled), ".S\n#G\n");
  EXPECT_EQ(overruled.rule, Rule::King);
}

TEST(Reader, TakesWallsOnEdges) {
  EXPECT_EQ(ascii(read_blocks("+---+---+\n| S |   |\n+   +   +\n|     G |\n+---+---+\n")),
            "#####\n#S#.#\n#.#.#\n#..G#\n#####\n");
  EXPECT_EQ(ascii(read_blocks("+--+--+\n   |  |\n+  +  +\n|\n+--+--+\n")),
            "#####\nS.#.#\n#.#.#\n#...G\n#####\n");
  EXPECT_EQ(ascii(read_blocks("o-o-o\n\no-o-o\n")), "#####\nS...G\n#####\n");
}

TEST(Reader, AsksWhatItCannotGuess) {
  for (const char* text : {"[[1,0],[0,0]]", "11111\n10001\n11111\n", "0 1 2\n0 3 0\n", "S01\n10G\n"})
    EXPECT_THAT(question_of(text), testing::AnyOf(Question::Kind::ZeroOrOne, Question::Kind::Walls)) << text;
  EXPECT_THAT(read_as_ascii("S..\n.?.\n..G\n"), AllOf(HasSubstr("line 2, column 2"), HasSubstr("'?'")));
  EXPECT_THAT(read_as_ascii("S.q\n...\n..G\n"), HasSubstr("line 1, column 3"))
      << "a row with a slip is not a title";
  EXPECT_THAT(read_as_ascii("11111\n1S1G1\n1   1\n11111\n"), HasSubstr("'1'"));
  EXPECT_EQ(question_of("[[0,1],[0,0]]", wall_is("2")), Question::Kind::Walls);
  EXPECT_EQ(question_of("[[0,1],[0,0]]\nstart_x = 1\nstart_y = 0"), Question::Kind::Markers);
  EXPECT_THAT(read_as_ascii("about 0,0,1\n0,1,0\n1,0,0\n", wall_is("1")), HasSubstr("'about 0'"));
  EXPECT_EQ(question_of("S.S\n..G\n"), Question::Kind::WhichStart);
  EXPECT_THAT(read_as_ascii("0,1,0\n0,,1\n0,0,0\n", wall_is("1")), HasSubstr("empty cell"));
  EXPECT_THAT(guesses_of("[[0,1],[0,0]]"), HasSubstr("1 is the wall"));
}

TEST(Reader, NamesThePlaceAndCauseOfAFault) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", "empty"},
      {"0 0 0\n0 0\n0 0 0\n", "line 2, column 3"},
      {"0 0\n0 0 0\n0 1 0\n", "row 2 has 3 cells"},
      {"[[0,1],\n [0,0]", "closing bracket"},
      {"[[0 1 ... 0]\n [0 0 ... 0]]", "left out"},
      {"3 3\n010\n000\n", "size as 3 x 3"},
      {"Dear reader,\nthis is no maze.\n", "found no maze"},
      {std::string("\x01\x02\0\x03", 4), "not text"},
      {std::string(100'000, '['), "nested"},
      {std::string(longest_side + 1, '.'), "limit of 16384"},
      {"type octile\nheight 900000\nwidth 900000\nmap\n..\n", "limit of 16384"},
      {"type octile\nheight 16000\nwidth 16000\nmap\n..\n", "ends after 1 of"},
      {"type octile-corner\nheight 1\nwidth 1\nmap\n2\n", "octile-corner"},
      {"P5 16000 16000 255\n\xFF", "too short"},
      {"\x89PNG\r\n\x1A\nbroken", "damaged"},
      {"\xFF\xD8\xFF\xE0 broken", "JPEG"},
      {"mazescope 99\nshape hexagon\n", "newer"},
      {"mazescope 1\nsize 1x2\nrule hop\n", "line 3: unknown rule"},
      {"mazescope 1\nsize 1x2\nstart 0,5\ngrid\n..\n", "0,5 is outside"},
  };
  for (const auto& [text, cause] : faults)
    EXPECT_THAT(read_as_ascii(text), HasSubstr(cause)) << text.substr(0, 60);
}

TEST(Reader, FormatVersionOneAlwaysOpens) {
  const Maze maze = read_maze(read_file(source_folder / "tests/fixtures/version1.maze"));
  EXPECT_EQ(ascii(maze), ".S#.9\n2.#.G\nG...#\n");
  EXPECT_EQ(maze.rule, Rule::RollCatch);
  EXPECT_EQ(maze.count, Count::Cells);
  EXPECT_EQ(maze.grid.at({1, 4}), wall) << "a goal on a wall stays so";
}

TEST(Writer, EveryFormatReadsBackWithAllThatItSaysItKeeps) {
  Random random(7);
  for (int round = 0; round < 300; ++round) {
    const Maze maze = random_maze(random, round % 3 == 0 ? 3 : 12);
    for (const Format& format : formats()) {
      // These two are tested with the thin walls.
      if (format.name == "wallbits" || format.name == "graph") continue;
      const WriteOptions writing{random.below(2), random.chance(0.5)};
      ReadOptions options =
          format.is_matrix ? wall_is(std::to_string(writing.wall_value)) : ReadOptions{.pixels = true};
      const std::string lost = losses(maze, format, writing);
      const auto loses = [&](std::string_view what) { return lost.find(what) != std::string::npos; };
      if (loses("rule")) options.rule = maze.rule;
      if (loses("count")) options.count = maze.count;
      if (loses("markers")) std::tie(options.start, options.goals) = std::pair(maze.starts[0], maze.goals);
      Maze expected = maze;
      if (loses("weights")) expected.grid = inverted(inverted(maze.grid));
      const std::string text = write_maze(maze, format, writing);
      ASSERT_EQ(error_of([&] { EXPECT_EQ(read_maze(text, options), expected) << text; }), "no error") << text;
      if (HasFailure()) return;
    }
  }
}

TEST(Scenario, ReadsXAsTheColumnAndAllowsForRounding) {
  const std::vector<Query> queries =
      read_scenario("version 1.0\r\n0 maps/my map.map 4 2 3 0 0 1 3.41\r\n0\ta.map\t4\t2\t0\t0\t1\t1\t0\n");
  ASSERT_EQ(queries.size(), 2);
  EXPECT_EQ(queries[0].map, "maps/my map.map");
  EXPECT_EQ(queries[0].start, (Cell{0, 3}));
  EXPECT_TRUE(queries[0].matches(3.41421));
  EXPECT_FALSE(queries[0].matches(3.42));
  EXPECT_TRUE(queries[1].matches(-1));
  EXPECT_THAT(error_of([] { read_scenario("version 1\n0 a.map 4 2\n"); }), HasSubstr("line 2"));
}

TEST(TraceWriter, WritesEachPopAsJson) {
  const auto written = [](const TraceFormat& format) {
    std::ostringstream out;
    write_trace(out, maze_of("S.\n#G\n"), {}, format);
    return out.str();
  };
  const std::string lines = written(trace_formats[0]);
  ASSERT_EQ(split(trim(lines), '\n').size(), 3);
  EXPECT_EQ(
      split(lines, '\n')[0],
      R"({"step": 1, "cell": [0,0], "distance": 0, "updates": [{"cell": [0,1], "old": null, "new": 1}]})");
  EXPECT_TRUE(nlohmann::json::parse(split(lines, '\n')[2])["updates"].empty());

  const auto posthoc = nlohmann::json::parse(written(trace_formats[1]));
  EXPECT_EQ(posthoc["version"], "1.4.0");
  EXPECT_EQ(
      posthoc["events"].back(),
      nlohmann::json::parse(R"({"type": "closing", "id": 4, "pId": 2, "x": 1, "y": 1, "g": 2, "f": 2})"));
}

TEST(Text, BrokenCharactersInATitleDoNotKeepTheMazeFromOpening) {
  const std::u16string wide = u"\uFEFFLevel \U0001F600 " + std::u16string{0xD83D} + u"\nS.#\n..G\n";
  const std::string utf16(reinterpret_cast<const char*>(wide.data()), 2 * wide.size());
  EXPECT_EQ(read_as_ascii(utf16 + "x"), "S.#\n..G\n");
  EXPECT_EQ(read_as_ascii("Labyrinthe d'\xE9t\xE9\nS.#\n..G\n"), "S.#\n..G\n");
  EXPECT_EQ(decoded_text("\uFEFFgr\xFCn \xEB\xAF\xB8"), "gr\uFFFDn 미");
}

TEST(Text, AGridThatIsNotUtf8IsRefusedWithAdvice) {
  for (const char* text : {"S.#\n.\xDB.\n..G\n", "\xDB\xDB\xDB\n\xDBS \n\xDB G\n", "0\2401\n0\2400\n",
                           "[\x93S.\x94,\n\x93.G\x94]", "+--+--+\n|S \xB7  |\n+--+--+\n"})
    EXPECT_THAT(read_as_ascii(text), AllOf(HasSubstr("line "), HasSubstr("as UTF-8"))) << text;
  EXPECT_THAT(read_as_ascii(utf16("S.\n.G\n").substr(2)), HasSubstr("as UTF-8"));
}

}  // namespace
}  // namespace mazescope
