// A picture in the window: its route, its ends, its crop, and the search over it.
#include "core/formats/images/pixels.hpp"
#include "tests/support/photographs.hpp"
#include "tests/window/desktop.hpp"

namespace mazescope {
namespace {

class PictureWindow : public Desktop {
 protected:
  /// "X Y" on the screen.
  std::string over(Point pixel) {
    const Rect shown = find("picture");
    const Point place = shown.min + pixel * (shown.width() / Shot().size.x);
    return fmt::format("{:.0f} {:.0f}", place.x, place.y);
  }

  void drag(Point from, Point to) {
    act(fmt::format("mousemove {} sleep 0.2 mousedown 1 sleep 0.2 mousemove {} sleep 0.2 mouseup 1",
                    over(from), over(to)));
  }

  /// Import does nothing while the picture is being read again.
  void import_when_read() {
    EXPECT_TRUE(eventually([&] {
      if (!is_shown("picture")) return true;
      act("key Return sleep 0.5");
      return false;
    }));
  }
};

TEST_F(PictureWindow, ADraggedEndSnapsToItsRoom) {
  Maze maze = puzzle_maze(Tiling::Square, {8, 10}, 1);
  const Photograph photograph(maze, {.tilt = 0.1, .shade = 0.3});
  sandbox.put("a.jpg", photograph.jpeg());
  start({"a.jpg"});
  find("picture.save");
  drag(photograph.place_of(maze.goals[0]), photograph.place_of({3, 4}));
  import_when_read();
  maze.goals = {{3, 4}};
  EXPECT_EQ(read_maze(export_to("a.maze", "maze.maze")), maze);
}

TEST_F(PictureWindow, TwoClicksAnswerTheQuestionAndThePictureIsSavedWithItsRoute) {
  Maze maze = puzzle_maze(Tiling::Hex, {8, 10}, 2);
  maze.starts.clear();
  maze.goals.clear();
  const Photograph photograph(maze, {});
  sandbox.put("a.jpg", photograph.jpeg());
  start({"a.jpg"});
  find("picture");
  EXPECT_FALSE(is_shown("picture.save"));
  for (const Cell end : {Cell{1, 1}, Cell{6, 8}}) drag(photograph.place_of(end), photograph.place_of(end));
  click("picture.save");
  enter("a-solved.png");
  ASSERT_TRUE(file_appears("a-solved.png"));
  EXPECT_EQ(decode_picture(read_file(sandbox / "a-solved.png"), {})->image.width, photograph.image.width);
  import_when_read();
  EXPECT_TRUE(read_maze(export_to("a.maze", "maze.maze")).is_measured_in_pixels());
}

TEST_F(PictureWindow, ACropFillsTheView) {
  sandbox.put("a.jpg", Photograph(puzzle_maze(Tiling::Polar, {6, 6}, 3), {}).jpeg());
  start({"a.jpg"});
  click("picture.crop.part");
  drag({200, 50}, {1000, 850});
  EXPECT_TRUE(eventually([&] { return std::abs(find("picture").width() - find("picture").height()) < 6; }));
  find("picture.save");
}

TEST_F(PictureWindow, APictureIsPasted) {
  const Maze maze = puzzle_maze(Tiling::Square, {8, 10}, 4);
  sandbox.put("a.jpg", Photograph(maze, {.tilt = 0.1}).jpeg());
  ASSERT_EQ(sandbox.run({"ffmpeg", "-i", "a.jpg", "a.png"}).status, 0);
  start();
  put_on_clipboard(read_file(sandbox / "a.png"), "image/png");
  act("key ctrl+v");
  find("picture.save");
  import_when_read();
  EXPECT_EQ(read_maze(export_to("a.maze", "maze.maze")), maze);
}

}  // namespace
}  // namespace mazescope
