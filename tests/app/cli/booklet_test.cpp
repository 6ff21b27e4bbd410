// Mazes to print, from the command line.
#include <nlohmann/json.hpp>

#include "core/base/png_chunks.hpp"
#include "core/base/words.hpp"
#include "core/formats/images/pixels.hpp"
#include "core/picture/palette.hpp"
#include "core/search/solver.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_passages.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

class Printing : public testing::Test {
 protected:
  std::string output_of(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program_path);
    const auto result = sandbox.run(arguments);
    EXPECT_EQ(result.status, 0) << result.errors;
    return result.output;
  }

  std::string text_of(const std::string& pdf) { return sandbox.run({"pdftotext", pdf, "-"}).output; }

  Sandbox sandbox;
};

TEST_F(Printing, ABookletHasAPageForEachMazeAndThenFourKeysAPage) {
  const std::string title = "Class <3> & 100%s";
  output_of({"book", "a.pdf", "--mazes", "5", "--tiling", "square,polar", "--shape", "none,heart", "--title",
             title, "--paper", "letter"});
  EXPECT_THAT(sandbox.run({"pdfinfo", "a.pdf"}).output,
              AllOf(testing::ContainsRegex("Pages: +7"), HasSubstr("letter")));
  const std::string text = text_of("a.pdf");
  const std::vector<std::string_view> pages = split(text, '\f');
  EXPECT_THAT(pages.at(4), AllOf(HasSubstr(title), HasSubstr("Maze 5"), HasSubstr("Name")));
  EXPECT_THAT(pages.at(6), HasSubstr("Answers"));
}

TEST_F(Printing, ABookHasSectionsAndItsAnswersNameTheirPages) {
  output_of({"book", "a.pdf", "--style", "book", "--paper", "6x9", "--mazes", "9", "--per-page", "2",
             "--title", "Nine"});
  const std::string text = text_of("a.pdf");
  const std::vector<std::string_view> pages = split(text, '\f');
  EXPECT_THAT(std::string(pages.at(0)), testing::ContainsRegex("Nine.*Easy.*Medium.*Hard.*Answers"));
  EXPECT_THAT(pages.at(4), AllOf(HasSubstr("Medium"), HasSubstr("Mazes 4 to 6")));
  EXPECT_THAT(pages.at(5), AllOf(HasSubstr("Maze 4"), HasSubstr("Maze 5"), HasSubstr("Finish")));
  EXPECT_THAT(pages.at(11), AllOf(HasSubstr("Maze 5, page 6"), HasSubstr("Maze 6, page 7")));
  EXPECT_THAT(text, testing::Not(HasSubstr("Name")));
}

TEST_F(Printing, ABookIsGreyAndKeepsClearOfItsGutterAndItsEdges) {
  for (const auto& [paper, per_page] : {std::pair("a5", "6"), {"6x9", "1"}, {"8x10", "4"}}) {
    output_of({"book", "a.pdf", "--style", "book", "--paper", paper, "--per-page", per_page, "--mazes", "4",
               "--tiling", "triangle,hex,polar,square", "--shape", "none,star", "--title",
               std::string(70, 'W')});
    const auto pages = std::ranges::count(text_of("a.pdf"), '\f');
    ASSERT_GE(pages, 4);
    for (int page = 1; page <= pages; ++page) {
      constexpr int dots_an_inch = 40;
      const std::string number = std::to_string(page);
      const Outcome drawn = sandbox.run(
          {"pdftoppm", "-png", "-r", std::to_string(dots_an_inch), "-f", number, "-l", number, "a.pdf"});
      const Image image = decode_picture(drawn.output, {}).value().image;
      const int left = dots_an_inch / (page % 2 == 1 ? 2 : 4);
      const int right = dots_an_inch / (page % 2 == 1 ? 4 : 2);
      const CellRange allowed{{dots_an_inch / 4, left},
                              {image.height - dots_an_inch / 4, image.width - right}};
      CellRange{{}, {image.height, image.width}}.for_each([&](Cell pixel) {
        const Color color = rgb(image.rgb_at(static_cast<std::size_t>(pixel.row) * image.width + pixel.col));
        ASSERT_TRUE(color.red == color.blue && (allowed.contains(pixel) || color == rgb(0xffffff)))
            << paper << " page " << page << " at " << pixel;
      });
    }
  }
}

TEST_F(Printing, OwnMazesKeepTheirOrderAndAreSavedInIt) {
  output_of({"generate", "prim", "--tiling", "hex", "--size", "12x12", "-o", "hard.maze"});
  output_of({"generate", "prim", "--tiling", "square", "--size", "3x3", "-o", "easy.maze"});
  sandbox.put("shut.txt", "S.#G\n");
  output_of({"book", "a.pdf", "--from", "hard.maze", "easy.maze", "shut.txt", "--style", "book",
             "--save-mazes", "new/folder"});
  EXPECT_EQ(read_file(sandbox / "new/folder/maze-001.maze"), read_file(sandbox / "hard.maze"));
  EXPECT_EQ(read_file(sandbox / "new/folder/maze-002.maze"), read_file(sandbox / "easy.maze"));
  const std::string text = text_of("a.pdf");
  EXPECT_THAT(split(text, '\f').at(1), AllOf(HasSubstr("Maze 1"), HasSubstr("Hard")));
  EXPECT_THAT(text, HasSubstr("Maze 3, page 4. There is no route"));

  const auto refused = sandbox.run({program_path, "book", "b.pdf", "--from", "new/folder/maze-002.maze",
                                    "shut.txt", "--save-mazes", "new/folder"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_EQ(read_file(sandbox / "new/folder/maze-002.maze"), read_file(sandbox / "easy.maze"));
}

TEST_F(Printing, SmallMarkersKeepTheirLettersAndABookAnswersAQuestionInWords) {
  output_of({"generate", "prim", "--size", "81x81", "-o", "fine.maze"});
  output_of({"book", "a.pdf", "--style", "book", "--from", "fine.maze",
             source_folder / "assets/samples/islands.maze"});
  EXPECT_THAT(text_of("a.pdf"), AllOf(testing::ContainsRegex("\nG\n"), HasSubstr("7 regions")));
}

TEST_F(Printing, ABookOfFloorsCaptionsThemAndExplainsItsStairs) {
  output_of(
      {"book", "a.pdf", "--mazes", "2", "--sizes", "6x6..8x8", "--floors", "3", "--weave", "0.5", "--wrap"});
  EXPECT_THAT(text_of("a.pdf"),
              AllOf(HasSubstr("Floor 3"), HasSubstr("Stairs lead"), HasSubstr("lettered gap")));
}

TEST_F(Printing, TheRouteOnAPrintedPuzzleFollowsItsFloorsAndLinksAreNeverDroppedUnsaid) {
  output_of({"generate", "prim", "--size", "6x6", "--floors", "2", "-o", "two.maze"});
  output_of({"render", "two.maze", "two.png", "--puzzle", "--paper", "a4"});
  const auto line = nlohmann::json::parse(output_of({"solve", "two.png", "--json"}))["picture_path"];
  // The second floor lies under the first, so the route ends 13 cells down and 5 across.
  const auto span = [&](int axis) {
    return line.back()[axis].get<double>() - line.front()[axis].get<double>();
  };
  EXPECT_NEAR(span(1) / span(0), 13.0 / 5, 0.05);
  EXPECT_THAT(output_of({"solve", "two.maze", "--show"}), HasSubstr("stairs from"));
  for (const char* option : {"--blocks", "--problem=baekjoon-2178", "--problem=leetcode-200"})
    EXPECT_THAT(sandbox.mazescope({"solve", "two.maze", option}).errors, HasSubstr("stairs"));
}

TEST_F(Printing, TextInAnyScriptIsOneMazeFromLeftToRight) {
  for (const std::string text : {"Emma Li", "민지", "שלום", "i"}) {
    const Maze maze = read_maze(output_of({"generate", "wilson", "--text", text}));
    EXPECT_TRUE(plain::is_perfect(maze)) << text;
    EXPECT_LE(maze.starts[0].col, 1) << text;
    EXPECT_GE(maze.goals[0].col, maze.grid.cols() - 2) << text;
  }
  EXPECT_THAT(sandbox.run({program_path, "generate", "prim", "--text", " "}).errors, HasSubstr("blank"));
}

TEST_F(Printing, ATitleInAnotherScriptStaysText) {
  for (const std::string title : {"미로 찾기 3", "Лабиринт", "מבוך"}) {
    output_of({"book", "a.pdf", "--mazes", "1", "--title", title});
    EXPECT_THAT(text_of("a.pdf"), HasSubstr(title));
  }
  const auto refused = sandbox.run({program_path, "book", "b.pdf", "--title", "\U0010FFF0"});
  EXPECT_THAT(refused.errors, HasSubstr("(U+10FFF0) is in no installed font; take it out"));
  EXPECT_FALSE(std::filesystem::exists(sandbox / "b.pdf"));
}

TEST_F(Printing, APuzzleReadsBackWithItsGapsAsTheMarkers) {
  for (const std::string size : {"5x5", "9x12", "30x20", "60x90"}) {
    output_of({"generate", "kruskal", "--tiling", "square", "--size", size, "-o", "a.maze"});
    output_of({"render", "a.maze", "a.png", "--puzzle"});
    EXPECT_EQ(read_maze(read_file(sandbox / "a.png")), read_maze(read_file(sandbox / "a.maze"))) << size;
  }
}

TEST_F(Printing, TheDarkPartOfAPictureIsAMask) {
  sandbox.put("mask.pgm", "P2 4 2 255\n0 0 255 0\n0 255 255 255\n");
  const auto result = sandbox.run({program_path, "generate", "prim", "--size", "4x8", "--mask", "mask.pgm"});
  EXPECT_THAT(result.output, HasSubstr("grid\n....____\n....____\n..______\n..______\nwalls"));
  EXPECT_THAT(result.errors, HasSubstr("2 separate parts"));
}

TEST_F(Printing, AnEmojiThatOnlyAColourFontHasIsDrawnAsAPicture) {
  output_of({"book", "a.pdf", "--mazes", "1", "--title", "Puzzle 🧩"});
  EXPECT_THAT(sandbox.run({"pdfimages", "-list", "a.pdf"}).output, HasSubstr("rgb"));
}

TEST_F(Printing, AWorksheetStatesItsRulesAndItsKeyTheAnswer) {
  const auto pages_of = [&](const std::string& sample) {
    output_of({"render", source_folder / "assets/samples" / sample, "a.pdf", "--puzzle", "--answer-key"});
    return replaced(text_of("a.pdf"), "\n", " ");
  };
  EXPECT_THAT(
      pages_of("rolling_ball.maze"),
      testing::ContainsRegex(
          "from Start to Finish. A ball rolls.*must stop on Finish.*S = Start.*\f.*10 cells travelled"));
  EXPECT_THAT(pages_of("ball_between_walls.maze"), HasSubstr("★ = Finish"));
  for (const auto& [sample, words] : {std::pair("fire.maze", "the fire spreads"),
                                      {"keys_and_doors.maze", "A door opens"},
                                      {"portals.maze", "A portal takes you"},
                                      {"ice_rink.maze", "slide"},
                                      {"one_break.maze", "at most 1 block"},
                                      {"fewest_turns.maze", "Each turn costs 4 more"},
                                      {"marsh.maze", "the number in it"},
                                      {"knight.maze", "as a knight"}})
    EXPECT_THAT(pages_of(sample), HasSubstr(words));
}

TEST_F(Printing, APuzzleAloneOnPaperStatesAnUnusualRule) {
  sandbox.put("a.txt", "S..\n..G\n");
  output_of({"render", "a.txt", "a.pdf", "--puzzle", "--paper", "a4", "--rule", "roll"});
  EXPECT_THAT(text_of("a.pdf"), HasSubstr("A ball rolls"));
}

TEST_F(Printing, AKeyWithNoRouteSaysSo) {
  sandbox.put("a.txt", "S.#G\n");
  output_of({"render", "a.txt", "a.pdf", "--puzzle", "--answer-key"});
  EXPECT_THAT(text_of("a.pdf"), testing::ContainsRegex("\f.*There is no route"));
  output_of({"render", "a.txt", "a.pdf", "--answer-key"});
  EXPECT_THAT(text_of("a.pdf"), HasSubstr("no route"));
  output_of({"render", "a.txt", "a.pdf", "--puzzle"});
  EXPECT_THAT(text_of("a.pdf"), testing::Not(HasSubstr("no route")));
}

TEST_F(Printing, MarkersSideBySideAreADotAndAStar) {
  output_of({"generate", "prim", "--tiling", "square", "--size", "5x5", "-o", "a.maze"});
  for (const auto& [goal, has_key] : {std::pair("0,1", true), {"0,3", false}}) {
    output_of({"render", "a.maze", "a.pdf", "--puzzle", "--answer-key", "--goal", goal});
    EXPECT_EQ(text_of("a.pdf").find("● = Start") != std::string::npos, has_key);
  }
}

TEST_F(Printing, APngForPaperRecordsItsResolution) {
  sandbox.put("a.txt", "S.G\n");
  output_of({"render", "a.txt", "a.png", "--paper", "a4"});
  using namespace std::string_view_literals;
  EXPECT_EQ(find_png_chunk(read_file(sandbox / "a.png"), "pHYs"), "\0\0\x17\x12\0\0\x17\x12\1"sv)
      << "5,906 a metre";
  EXPECT_EQ(
      sandbox.run({"ffprobe", "-v", "error", "-err_detect", "crccheck", "-count_frames", "a.png"}).errors,
      "");
}

TEST_F(Printing, APdfPageStaysWithinAcrobatsLimit) {
  sandbox.put("a.txt", "S" + std::string(29, '.') + "G\n");
  output_of({"render", "a.txt", "a.pdf", "--cell-size", "500", "--clean"});
  EXPECT_THAT(sandbox.run({"pdfinfo", "a.pdf"}).output, testing::ContainsRegex("Page size: +14400 x"));
}

}  // namespace
}  // namespace mazescope
