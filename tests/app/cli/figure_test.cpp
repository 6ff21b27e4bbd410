// How figures are laid out, and how a few of them look.
#include "app/io/pictures.hpp"
#include "core/base/words.hpp"
#include "core/generate/generator.hpp"
#include "core/picture/figure/figure_sheet.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

PaneSet race_of(const Maze& maze, std::string_view names) {
  std::vector<Recording> recordings;
  for (const std::string_view name : split_words(names))
    recordings.push_back(record_search(maze, {&algorithm_named(name)}));
  return pane_set_of(maze, recordings);
}

TEST(Figures, FourCleanMazesOfAFramesShapeCoverThreeQuartersOfIt) {
  for (const int rows : {9, 18, 27, 45, 63, 90, 180}) {
    const Maze maze =
        generate(generators()[1], {.rows = rows, .cols = rows * 16 / 9, .tiling = Tiling::Square});
    const PaneSet race = race_of(maze, "bfs bidirectional greedy dfs");
    for (const Point frame : {Point{1920, 1080}, {1280, 720}, {640, 360}}) {
      const double cell =
          Figure(race, {.style = {.rulers = false}, .legend = false, .frame = frame}).cell_size();
      EXPECT_GT(4 * cell * cell * static_cast<double>(maze.grid.area()), 0.75 * frame.x * frame.y)
          << rows << " in " << frame.x;
    }
  }
}

TEST(Figures, NoWordsCollideOrLeaveTheFrame) {
  const CairoRenderer renderer;
  Random random(5);
  for (int round = 0; round < 150; ++round) {
    const Maze maze = round % 3 == 0 ? random_level(random) : random_maze(random, 14);
    if (maze.find == Find::Regions) continue;
    PaneSet race = race_of(
        maze, std::array{"astar", "bfs relax", "dijkstra astar greedy", "bfs relax greedy dfs"}[round % 4]);
    const auto step = static_cast<Step>(random.below(2) == 0 ? race.longest().steps()
                                                             : random.below(race.longest().steps() + 1));
    if (random.below(3) == 0)
      race.captions[step] = "A caption that is long enough to need a second line where the frame is narrow.";
    const FigureOptions options{
        .legend = random.below(2) == 0,
        .caption = random.below(2) == 0,
        .queue = random.below(2) == 0,
        .code = random.below(2) == 0,
        .table = random.below(2) == 0,
        .frame = std::array{Point(), Point{1920, 1080}, Point{1080, 1920}, Point{800, 800}}[random.below(4)],
        .title = random.below(2) == 0 ? "" : "A title of several words, as a lecturer might write it",
        .is_clip = random.below(2) == 0};
    FigureContents contents = contents_of_steps(race, options, renderer.measure);
    Page page;
    const FigureLayout layout = fit_to_page(contents, options, page);
    FigureSheet sheet(contents, layout);
    std::vector<std::pair<std::string, Rect>> taken;
    taken.reserve(layout.panes.size());
    for (const FigureLayout::Pane& pane : layout.panes) taken.emplace_back("a maze", pane.view.plot);
    for (const Shape& shape : sheet.scenes_at({step}, {}).back()->trim) {
      const Caption* words = std::get_if<Caption>(&shape);
      if (words == nullptr || words->text.empty()) continue;
      const Point size{renderer.measure(*words), words->size};
      const Point corner = words->at - Point{size.x * static_cast<int>(words->align) / 2, size.y / 2};
      const Rect box = Rect{corner, corner + size}.grown(-0.6);
      ASSERT_TRUE(layout.frame.contains(box.min) && layout.frame.contains(box.max))
          << round << ": " << words->text;
      for (const auto& [other, place] : taken) {
        ASSERT_FALSE(box.min.x < place.max.x && place.min.x < box.max.x && box.min.y < place.max.y &&
                     place.min.y < box.max.y)
            << round << ": " << words->text << " meets " << other;
      }
      taken.emplace_back(words->text, box);
    }
  }
}

class ReferencePictures : public testing::TestWithParam<std::pair<const char*, const char*>> {};

/// To accept a new look, run this with MAZESCOPE_NEW_PICTURES=1, and look at what it writes.
TEST_P(ReferencePictures, AreDrawnAsBefore) {
  const auto [name, options] = GetParam();
  const Sandbox sandbox;
  const Path reference = source_folder / "tests/fixtures/figures" / fmt::format("{}.png", name);
  std::vector<std::string> command{
      "render", source_folder / "assets/samples" / fmt::format("{}.maze", name),
      std::getenv("MAZESCOPE_NEW_PICTURES") != nullptr ? reference : sandbox / "a.png"};
  for (const std::string_view word : split_words(options)) command.emplace_back(word);
  ASSERT_EQ(sandbox.mazescope(command).status, 0);
  // Averaged over blocks of four pixels a side, since releases of the fonts and of cairo smooth edges
  // differently.
  const auto blocks_of = [&](const Path& file) {
    return sandbox
        .run({"ffmpeg", "-v", "error", "-i", file, "-vf", "scale=iw/4:ih/4:flags=area", "-f", "rawvideo",
              "-pix_fmt", "rgb24", "-"})
        .output;
  };
  const std::string drawn = blocks_of(command[2]);
  const std::string expected = blocks_of(reference);
  ASSERT_FALSE(expected.empty());
  ASSERT_EQ(drawn.size(), expected.size());
  std::size_t far_off = 0;
  for (std::size_t i = 0; i < drawn.size(); ++i)
    far_off +=
        std::abs(static_cast<unsigned char>(drawn[i]) - static_cast<unsigned char>(expected[i])) > 40 ? 1 : 0;
  EXPECT_LE(far_off, drawn.size() / 1000);
}

INSTANTIATE_TEST_SUITE_P(
    Figures, ReferencePictures,
    testing::Values(std::pair("bfs_is_wrong",
                              "--step 5 --with code,queue --caption --title Lesson --frame 640x360"),
                    std::pair("rings", "--algorithm bidirectional --clean --theme dark --frame 240x240"),
                    std::pair("honeycomb", "--compare greedy --no-legend --palette viridis --frame 480x200"),
                    std::pair("keys_and_doors", "--step 30 --cell-size 28")),
    [](const auto& tested) { return tested.param.first; });

}  // namespace
}  // namespace mazescope
