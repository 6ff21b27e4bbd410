// Pictures and drawings on the command line.
#include <nlohmann/json.hpp>

#include "core/base/png_chunks.hpp"
#include "core/base/words.hpp"
#include "core/formats/images/pixels.hpp"
#include "tests/support/photographs.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

class PictureInput : public testing::Test {
 protected:
  Outcome run(std::string_view words) const {
    const std::vector<std::string_view> arguments = split_words(words);
    return sandbox.mazescope({arguments.begin(), arguments.end()});
  }
  nlohmann::json solved(const std::string& words) const {
    return nlohmann::json::parse(run("solve --json " + words).output);
  }
  Image image_in(const char* name) const { return decode_picture(read_file(sandbox / name), {})->image; }

  Sandbox sandbox;
};

Point point_from(const nlohmann::json& pair) { return {pair[0].get<double>(), pair[1].get<double>()}; }

TEST_F(PictureInput, ATracedAnswerIsInexactAndSaysThatItIsInPixels) {
  const Photograph photograph(puzzle_maze(Tiling::Polar, {7, 7}, 1), {.tilt = 0.2});
  sandbox.put("a.jpg", photograph.jpeg());
  EXPECT_THAT(run("solve a.jpg").errors, HasSubstr("length in pixels"));
  const Point start = photograph.place_of({3, 5});
  const nlohmann::json got = solved(fmt::format("a.jpg --start-at {:.0f},{:.0f}", start.x, start.y));
  EXPECT_EQ(got["exact"], false);
  EXPECT_TRUE(got["answer"].is_number_integer());
  EXPECT_LT(length(point_from(got["picture_path"].front()) - start), 8);
  EXPECT_LT(length(point_from(got["picture_path"].back()) - photograph.place_of({0, 0})), 20);
}

TEST_F(PictureInput, TheRouteIsDrawnOnTheOriginalAndNowhereElse) {
  sandbox.put("a.jpg", Photograph(puzzle_maze(Tiling::Hex, {8, 10}, 2), {}).jpeg());
  ASSERT_EQ(run("render a.jpg b.png --over-picture").status, 0);
  const Image before = image_in("a.jpg");
  const Image after = image_in("b.png");
  ASSERT_EQ(after.samples.size(), before.samples.size());
  const nlohmann::json path = solved("a.jpg")["picture_path"];
  const nlohmann::json& middle = path[path.size() / 2];
  EXPECT_EQ(after.rgb_at(middle[1].get<std::size_t>() * after.width + middle[0].get<std::size_t>()),
            0xe6194b);
  EXPECT_TRUE(std::equal(before.samples.begin(), before.samples.begin() + std::ptrdiff_t{60} * before.width,
                         after.samples.begin()));
}

TEST_F(PictureInput, OptionsThatCannotApplyAreRefusedByTheirCause) {
  sandbox.put("a.jpg", Photograph(puzzle_maze(Tiling::Square, {5, 5}, 2), {}).jpeg());
  sandbox.put("a.txt", "S.G\n");
  for (const auto& [words, cause] : {std::pair("solve a.txt --start-at 1,1", "no picture"),
                                     {"render a.txt b.png --over-picture", "needs a picture"},
                                     {"render a.jpg b.pdf --over-picture", "writes a PNG"},
                                     {"solve a.jpg --goal-at 1200,5", "outside the picture"},
                                     {"solve a.jpg --crop 1300,0,50,50", "nothing of the picture"},
                                     {"solve a.jpg --crop 0,0,50,50 --start-at 60,5", "outside the crop"},
                                     {"solve a.jpg --start-at 5", "takes X,Y"}}) {
    const Outcome outcome = run(words);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_THAT(outcome.errors, HasSubstr(cause));
  }
}

TEST_F(PictureInput, APuzzleOpensAsItsMazeWithoutItsLesson) {
  for (const std::string options : {"--puzzle", "--answer-key --theme dark", "--puzzle --paper a4"}) {
    Maze maze = puzzle_maze(Tiling::Triangle, {6, 11}, 3);
    maze.goals = {{3, 4}};
    const std::string bare = write_maze(maze, format_named("maze"));
    maze.lesson.note = "The teacher's own words";
    sandbox.put("a.maze", write_maze(maze, format_named("maze")));
    ASSERT_EQ(run("render a.maze a.png " + options).status, 0);
    EXPECT_EQ(run("convert a.png - --to maze").output, bare) << options;
    const nlohmann::json third = solved("a.png")["picture_path"][2];
    EXPECT_EQ(solved(fmt::format("a.png --goal-at {},{}", third[0].dump(), third[1].dump()))["answer"], 2);
    // The path ends on the goal's star.
    const Point end = point_from(solved("a.png")["picture_path"].back());
    const Image image = image_in("a.png");
    EXPECT_NE(image.rgb_at(static_cast<std::size_t>(end.y * image.width + end.x)), image.rgb_at(0))
        << options;
  }
}

TEST_F(PictureInput, AnEditedPuzzleIsReadFromItsPixels) {
  for (const int seed : {1, 2}) {
    ASSERT_EQ(
        run(fmt::format("generate wilson --tiling square --size 8x8 --seed {0} -o {0}.maze", seed)).status,
        0);
    ASSERT_EQ(run(fmt::format("render {0}.maze {0}.png --puzzle", seed)).status, 0);
  }
  const std::string chunk = "zTXt" + std::string(find_png_chunk(read_file(sandbox / "1.png"), "zTXt"));
  write_file(sandbox / "edited.png",
             [&](std::ostream& out) { write_png_with_chunks(out, read_file(sandbox / "2.png"), {chunk}); });
  EXPECT_EQ(run("convert edited.png - --to maze").output, read_file(sandbox / "2.maze"));
}

#ifndef _WIN32
constexpr std::string_view drawn_maze =
    R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="40" height="40">)"
    R"(<path d="M15 5H35V35M25 35H5V5M15 5V25M25 35V15" fill="none" stroke="#000" stroke-width="0.3" stroke-linecap="square"/>{}</svg>)";

TEST_F(PictureInput, AnSvgIsReadInItsOwnUnits) {
  sandbox.put("a.svg", replaced(drawn_maze, "{}", ""));
  const nlohmann::json got = solved("a.svg");
  EXPECT_EQ(got["answer"], 8);
  EXPECT_LT(length(point_from(got["picture_path"].back()) - Point{30, 30}), 2);
}

TEST_F(PictureInput, AnSvgLoadsNoOtherFile) {
  const Path black = sandbox.put("black.png", write_maze(maze_of("S##\n###\n##G\n"), format_named("png")));
  for (const std::string& address : {std::string("black.png"), black.string(), "file://" + black.string()}) {
    sandbox.put("a.svg",
                replaced(drawn_maze, "{}",
                         fmt::format(R"(<image width="40" height="40" xlink:href="{}"/>)", address)));
    EXPECT_EQ(run("solve a.svg").output, "8\n") << address;
  }
}

TEST_F(PictureInput, ABrokenSvgOrAMissingConverterIsNamed) {
  sandbox.put("a.svg", "<svg><path</svg>");
  EXPECT_THAT(run("solve a.svg").errors, HasSubstr("this SVG cannot be drawn"));
  EXPECT_THAT(sandbox.run({"env", "PATH=/nowhere", program_path.string(), "solve", "a.svg"}).errors,
              HasSubstr("needs rsvg-convert"));
}
#endif

}  // namespace
}  // namespace mazescope
