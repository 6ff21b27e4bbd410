#include <set>
#include <sstream>

#include "core/base/table.hpp"
#include "core/base/unicode.hpp"
#include "core/generate/generator.hpp"
#include "core/generate/noise.hpp"
#include "core/picture/animation.hpp"
#include "core/picture/figure.hpp"
#include "core/picture/paragraph.hpp"
#include "core/search/solver.hpp"
#include "core/trace/overview.hpp"
#include "core/trace/search_replay.hpp"
#include "tests/support/mazes.hpp"

namespace mazescope {
namespace {

Viewport whole(const Grid& grid, double cell_size) {
  return Viewport::whole({Tiling::Square, grid.size()}, cell_size);
}

std::size_t count_of(const Scene& scene, const std::function<bool(Color)>& test) {
  return std::ranges::count_if(scene.mosaic.colors, test);
}

TEST(Scene, TheOverviewShowsTheStatesThatALookUpDoes) {
  Random random(11);
  Maze maze = corner_to_corner(random_walls(203, 261, 0.2, random));
  make_walkable(maze);
  for (const char* name : {"bfs", "dijkstra", "astar", "dfs"}) {
    const Trace trace(maze, {.algorithm = &algorithm_named(name)});
    const Overview overview(trace);
    for (const Step step : {Step{0}, trace.steps() / 3, trace.steps()}) {
      const Frame frame(trace, {step});
      Viewport view = whole(maze.grid, 2);
      view.origin = {-7, -5};
      const Mosaic exact = Painter().paint({maze, playhead_at(frame).get()}, view, {}).mosaic;
      const Mosaic quick = Painter().paint({maze, playhead_at(frame, &overview).get()}, view, {}).mosaic;
      ASSERT_EQ(exact.colors.size(), quick.colors.size());
      // The overview may put a distance in the next band.
      for (std::size_t i = 0; i < exact.colors.size(); ++i) {
        for (const auto channel : {&Color::red, &Color::green, &Color::blue, &Color::alpha})
          ASSERT_NEAR(exact.colors[i].*channel, quick.colors[i].*channel, 3) << name << " at step " << step;
      }
      const CellRange seen = view.visible().bounds();
      for (int i = 0; i < std::ssize(quick.colors); ++i) {
        const Cell cell = seen.first + Cell{i / seen.cols(), i % seen.cols()};
        const Status status = frame.state(cell).status;
        const Color bare = maze.grid.is_open(cell) ? dark_palette.floor : dark_palette.wall;
        ASSERT_EQ(quick.colors[i] == bare, status == Status::Unseen) << name << cell;
        ASSERT_EQ(quick.colors[i] == dark_palette.queued, status == Status::Queued) << name << cell;
        ASSERT_EQ(quick.colors[i] == dark_palette.improved, status == Status::Improved) << name << cell;
      }
    }
  }
}

/// Shows one move that was wrongly turned away, and nothing else.
class MissedMove : public Playhead {
 public:
  MissedMove(const Maze& maze, Cell from, Cell to)
      : maze_(maze), attempt_{from, to, Attempt::Result::Missed, true, "should be 4"} {}

  void seek(Position /*position*/) override {}
  Step step() const override { return 1; }
  bool is_last() const override { return false; }
  const Maze& maze() const override { return maze_; }
  std::optional<Cell> current() const override { return attempt_.from; }
  void shade(int /*level*/, CellRange /*blocks*/, std::span<Shade> out) const override {
    std::ranges::fill(out, shade::none);
  }
  Annotations annotations() const override { return {.attempts = {attempt_}}; }
  std::span<const Cell> route() const override { return {}; }
  std::size_t frontier_size() const override { return 0; }
  std::vector<FrontierEntry> frontier(std::size_t /*first*/, std::size_t /*count*/) const override {
    return {};
  }
  bool is_on_line(std::size_t /*line*/) const override { return false; }
  Sentence sentence() const override { return {}; }

 private:
  const Maze& maze_;
  Attempt attempt_;
};

TEST(Scene, ARemarkLeavesItsArrowheadInSight) {
  const Maze maze = corner_to_corner(Grid(3, 9));
  for (const double cell_size : {24, 40, 70, 120}) {
    const Viewport view = whole(maze.grid, cell_size);
    view.visible().for_each([&](Cell to) {
      for (const Cell from : {to + Cell{1, 0}, to - Cell{1, 0}}) {
        if (!maze.grid.contains(from)) continue;
        const MissedMove playhead(maze, from, to);
        const std::vector<Shape> marks =
            Painter().paint({.maze = maze, .playhead = &playhead}, view, {}).marks;
        ASSERT_EQ(std::get<Caption>(marks.back()).text, "should be 4");
        const Rect pill = std::get<Box>(marks[marks.size() - 2]).rect;
        const auto head = std::ranges::find_if(
            marks, [](const Shape& mark) { return std::holds_alternative<Triangle>(mark); });
        ASSERT_NE(head, marks.end());
        const auto& [a, b, c, color] = std::get<Triangle>(*head);
        EXPECT_FALSE(pill.contains(a) || pill.contains(b) || pill.contains(c)) << from << to << cell_size;
        EXPECT_TRUE(view.plot.grown(1).contains(pill.min) && view.plot.grown(1).contains(pill.max))
            << from << to << cell_size;
      }
    });
  }
}

TEST(Scene, ZoomedOutABlockShowsOnceAnyOfItIsExpanded) {
  const Maze maze = corner_to_corner(Grid(301, 277));
  const Trace trace(maze);
  const Overview overview(trace);
  const Frame frame(trace, {20'000});
  const Mosaic mosaic =
      Painter().paint({maze, playhead_at(frame, &overview).get()}, whole(maze.grid, 0.25), {}).mosaic;
  ASSERT_EQ(mosaic.cols, 70);
  for (int i = 0; i < mosaic.rows * mosaic.cols; ++i) {
    // The frontier is enlarged, and so covers some blocks of either kind.
    if (mosaic.colors[i] == dark_palette.queued) continue;
    ASSERT_EQ(mosaic.colors[i] == dark_palette.floor,
              frame.state(Cell{i / mosaic.cols, i % mosaic.cols} * 4).status == Status::Unseen)
        << i;
  }
}

TEST(Scene, AThinWallStaysVisibleAndFollowsEdits) {
  Maze maze = corner_to_corner(Grid(1000, 1000));
  Painter painter;
  const auto walled = [&] {
    return count_of(painter.paint({maze}, whole(maze.grid, 1.0 / 16), {}),
                    [](Color color) { return color != dark_palette.floor; });
  };
  EXPECT_EQ(walled(), 0);
  maze.grid.fill({517, 0}, 1000, wall);
  EXPECT_EQ(walled(), 63);
}

TEST(Scene, AWindingRouteIsWholeInAnyView) {
  const Maze maze = generate(named(generators(), "backtracker", "generator"), {801, 801});
  const std::vector<Cell> route = solve(maze).path;
  ASSERT_GT(route.size(), 20'000);
  const SceneContents contents{.maze = maze, .route = route};
  Random random(17);
  for (int round = 0; round < 12; ++round) {
    const Cell centre = random.pick(route);
    const double cell_size = round % 2 == 0 ? 2 : 8;
    const Viewport view{{{}, {400, 300}},
                        Point{200, 150} - Point{1.0 * centre.col, 1.0 * centre.row} * cell_size,
                        cell_size,
                        Geometry(maze)};
    const CellRange seen = view.visible().bounds();
    const Scene scene = Painter().paint(contents, view, {});
    std::set<Cell> drawn;
    for (int i = 0; i < std::ssize(scene.mosaic.colors); ++i) {
      if (scene.mosaic.colors[i] == dark_palette.route)
        drawn.insert(seen.first + Cell{i / seen.cols(), i % seen.cols()});
    }
    for (const Shape& shape : scene.marks) {
      const auto* stroke = std::get_if<Stroke>(&shape);
      for (std::size_t i = 1; stroke != nullptr && i < stroke->points.size(); ++i) {
        Cell cell = view.cell_at(stroke->points[i - 1]);
        const Cell end = view.cell_at(stroke->points[i]);
        for (drawn.insert(end); cell != end; cell = cell + step_towards(cell, end)) drawn.insert(cell);
      }
    }
    std::set<Cell> expected(route.begin(), route.end());
    for (std::set<Cell>* cells : {&drawn, &expected})
      std::erase_if(*cells, [&](Cell cell) { return !seen.contains(cell); });
    ASSERT_EQ(drawn, expected) << round;
  }
}

TEST(Scene, ItsCostFollowsTheViewport) {
  const Maze maze = corner_to_corner(Grid(longest_side, longest_side));
  EXPECT_LE(Painter()
                .paint({maze}, {{{}, {640, 480}}, {-90'000, -90'000}, 32, Geometry(maze)}, {})
                .mosaic.colors.size(),
            21 * 16);
}

TEST(Scene, TheTrueRouteShowsOnAMazeWithMechanics) {
  Maze maze = maze_of("S#G\n");
  maze.breaks = 1;
  const std::vector<Cell> route = solve(maze).path;
  const Viewport view = whole(maze.grid, 40);
  EXPECT_GT(Painter().paint({.maze = maze, .true_route = route}, view, {}).marks.size(),
            Painter().paint({maze}, view, {}).marks.size());
}

TEST(Figure, APuzzleGivesNothingAway) {
  const Maze maze = maze_of("S..\n.#.\n..G\n");
  const FigureOptions puzzle{
      .style = {.palette = &light_palette, .search = false, .route = false, .rulers = false},
      .legend = false};
  const PaneSet search = search_of(maze);
  EXPECT_EQ(Figure(search, puzzle).rasterise({Position::last_step}), Figure(search, puzzle).rasterise({0}));
  EXPECT_NE(Figure(search, {}).rasterise({Position::last_step}), Figure(search, {}).rasterise({0}));
}

TEST(Paragraphs, BreakAtSpacesButNotInACellAndBreakAWordThatIsWiderThanALine) {
  const auto lines_of = [](const Sentence& sentence, double width) {
    std::vector<std::string> lines;
    for (const TextRun& run : wrap(sentence, width, [](const std::string& text, Tone) {
           return static_cast<double>(count_characters(text));
         })) {
      lines.resize(run.line + 1);
      lines.back() += run.text;
    }
    return lines;
  };
  EXPECT_THAT(lines_of({{"It took "}, {"(10, 2)", Tone::Strong}, {", and more."}}, 15),
              testing::ElementsAre("It took", "(10, 2), and", "more."));
  EXPECT_THAT(lines_of({{"迷路を解く方法"}}, 3), testing::ElementsAre("迷路を", "解く方", "法"));
}

TEST(Figure, VectorFilesHoldNoPixelsAndMergeRuns) {
  const PaneSet search = search_of(corner_to_corner(Grid(200, 200)));
  std::ostringstream svg;
  Figure(search, {.style = {.search = false, .rulers = false}, .legend = false}, true)
      .write(svg, {0}, FileKind::Svg);
  EXPECT_THAT(svg.str(), AllOf(HasSubstr("<svg"), testing::Not(HasSubstr("<image"))));
  EXPECT_LT(svg.str().size(), 200 * 200);
}

TEST(Figure, AGifHasAFrameForEachStepOfAShortSearch) {
  const PaneSet search = search_of(maze_of("S..\n.#.\n..G\n"));
  std::array clips{Clip{Figure(search, {}), {2, 6}}};
  std::ostringstream out;
  write_gif(out, gif_frames_of(clips, 2));
  const std::string gif = out.str();
  const std::string half_a_second("\x32\x00", 2);
  int frames = 0;
  for (std::size_t at = gif.find("\x21\xF9\x04"); at != std::string::npos;
       at = gif.find("\x21\xF9\x04", at + 1))
    frames += gif.substr(at + 4, 2) == half_a_second ? 1 : 0;
  EXPECT_EQ(frames, 4) << "and the last, which is held";
  clips[0].steps.last = 99;
  EXPECT_THAT(error_of([&] { gif_frames_of(clips, 2); }), HasSubstr("no step 99"));
}

TEST(Figure, RefusesAPageThatIsTooLarge) {
  const PaneSet search = search_of(corner_to_corner(Grid(200, 200)));
  EXPECT_THAT(error_of([&] { Figure(search, {.cell_size = 100}); }), HasSubstr("past the limit"));
}

}  // namespace
}  // namespace mazescope
