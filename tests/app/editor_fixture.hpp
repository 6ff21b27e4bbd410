// The window's state, with no window.
#pragma once

#include "app/editor/workspace.hpp"
#include "app/modes/generate/generation_session.hpp"
#include "app/modes/search/search_session.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {

inline const Sample& sample_called(std::string_view title) {
  return *std::ranges::find(samples(), title,
                            [](const Sample& sample) -> std::string_view { return sample.lesson.title; });
}

class EditorTest : public testing::Test {
 protected:
  /// Lets the jobs finish.
  void settle() {
    ASSERT_TRUE(eventually([&] {
      workspace.update();
      generation.update();
      search.catch_up();
      return !search.searches.is_busy() && !search.overlays.is_busy() && !generation.worker.is_busy() &&
             std::ranges::none_of(workspace.activities(), &Worker::is_busy, &Activity::worker);
    }));
  }

  const Results& results() {
    settle();
    return *search.searches.results();
  }

  void open(const Maze& maze, const Origin& origin) {
    document.replace(maze, origin);
    search.catch_up();
  }

  void wall_up(Cell cell) {
    document.edit([&](Maze& maze) { maze.grid.set(cell, maze.grid.is_open(cell) ? wall : plain_floor); });
  }

  Sandbox sandbox;
  Folders folders{sandbox / "config", sandbox / "state"};
  Workspace workspace{folders, [] {}};
  Document& document = workspace.document;
  SearchSession search{document, workspace.drawing, workspace.settings, workspace.notices, [] {}};
  GenerationSession generation{document, workspace.notices, [] {}};
  Stepper& stepper = search.stepper;
};

}  // namespace mazescope
