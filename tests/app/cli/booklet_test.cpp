// Mazes to print, from the command line.
#include "core/base/png_chunks.hpp"
#include "core/base/words.hpp"
#include "core/search/solver.hpp"
#include "tests/support/mazes.hpp"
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
  EXPECT_THAT(pages_of("rolling_ball.maze"),
              testing::ContainsRegex("from S to G. A ball rolls.*must stop on G.*\f.*10 cells travelled"));
  EXPECT_THAT(pages_of("ball_between_walls.maze"), HasSubstr("from the dot to the star"));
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
  for (const auto& [goal, words] :
       {std::pair("0,1", "the dot to the star"), {"0,3", "the entrance to the exit"}}) {
    output_of({"render", "a.maze", "a.pdf", "--puzzle", "--answer-key", "--goal", goal});
    EXPECT_THAT(text_of("a.pdf"), HasSubstr(words));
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
