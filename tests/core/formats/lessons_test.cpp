#include "app/platform/files.hpp"
#include "core/base/words.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

std::string lesson_with(std::string_view lines, int version = 4) {
  return fmt::format("mazescope {}\nsize 1x3\nstart 0,0\ngoal 0,2\n{}\ngrid\n...\n", version, lines);
}

TEST(Lessons, VersionFourOpensWholeAndIsWrittenAsItWas) {
  const std::string text = read_file(source_folder / "tests/fixtures/version4.maze");
  const Maze maze = read_maze(text);
  EXPECT_EQ(maze.lesson, (Lesson{"Why BFS fails",
                                 "Watch step 5.\nThen try A*.",
                                 {{"bfs"}, {"astar", "euclidean", 1.5, "deepest"}},
                                 {{5, "Here they differ."}}}));
  EXPECT_EQ(write_maze(maze, format_named("maze")), text);
  for (const Format& format : formats())
    EXPECT_EQ(losses(maze, format).find("the lesson") == std::string::npos, format.name == "maze")
        << format.name;
}

TEST(Lessons, AnyMazeWithAnyWordsComesBack) {
  const std::array words{"grid",
                         "walls",
                         "image: a resolution: 1 origin: 0",
                         "<map orientation=\"orthogonal\"><svg>",
                         "[[1,0],[0,1]]",
                         "~~~",
                         "```",
                         "미로 100% {}",
                         "version 1",
                         "a\n\nb"};
  Random random(1);
  for (std::size_t round = 0; round < 300; ++round) {
    Maze maze =
        round % 2 == 0 ? random_level(random) : random_tiled_maze(random, tilings[round / 2 % 4].value);
    maze.lesson = {words[round % 9],
                   words[round / 9 % 10],
                   {{"dijkstra", "", 1, "oldest"}},
                   {{round, words[round / 3 % 9]}}};
    ASSERT_EQ(read_maze(write_maze(maze, format_named("maze"))), maze);
  }
}

TEST(Lessons, ARowOfIceIsNoCodeFence) {
  EXPECT_TRUE(read_maze(replaced(lesson_with("title Ice"), "...", "~~~")).features.has(FeatureKind::Ice));
}

TEST(Lessons, APaneMayBeTypedLoosely) {
  EXPECT_EQ(read_maze(lesson_with("pane  AStar  Weight = 2\tties=oldest ")).lesson.panes.at(0),
            (Lesson::Pane{"astar", "", 2, "oldest"}));
}

TEST(Lessons, ACaptionMayBeTypedLooselyAndOverSeveralLines) {
  EXPECT_THAT(
      read_maze(lesson_with("caption 12:  Look\ncaption\t3\tFirst\ncaption 12 here. ")).lesson.captions,
      testing::ElementsAre(testing::Pair(3, "First"), testing::Pair(12, "Look here.")));
}

TEST(Lessons, AWrongLineIsRefusedWithItsNumberAndItsCause) {
  for (const auto& [lines, cause] :
       {std::pair("pane a-star", "line 5: unknown algorithm 'a-star'"),
        {"pane", "names an algorithm"},
        {"caption Here", "line 5: a caption has the number of a step"},
        {"caption -1 Here", "the number of a step"},
        {"caption 5", "and then its text"},
        {"pane astar heuristic=taxi", "unknown heuristic"},
        {"pane astar weight=-1", "weight"},
        {"pane astar ties", "not 'ties'"},
        {"pane astar colour=red", "not 'colour'"},
        {"pane bfs ties=oldest", "no priority queue"},
        {"title A\ntitle B", "line 6: a lesson has one title"},
        {"pane bfs\npane bfs\npane bfs\npane bfs\npane bfs", "line 9: a lesson has at most 4"}})
    EXPECT_THAT(read_as_ascii(lesson_with(lines)), HasSubstr(cause));
  EXPECT_THAT(read_as_ascii(lesson_with("title Old", 2)), HasSubstr("needs mazescope 4"));
}

}  // namespace
}  // namespace mazescope
