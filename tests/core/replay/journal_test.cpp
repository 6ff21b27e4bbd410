#include "core/replay/journal.hpp"

#include "core/base/table.hpp"
#include "core/generate/generation_replay.hpp"
#include "core/problems/faulty_search.hpp"
#include "core/replay/breakpoints.hpp"
#include "core/search/solver.hpp"
#include "core/trace/recording.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_solver.hpp"

namespace mazescope {
namespace {

std::vector<Shade> shades_at(const Playhead& playhead, int level = 0) {
  const Grid& grid = playhead.maze().grid;
  const CellRange blocks{{}, {blocks_across(grid.rows(), level), blocks_across(grid.cols(), level)}};
  std::vector<Shade> shades(static_cast<std::size_t>(blocks.rows()) * blocks.cols());
  playhead.shade(level, blocks, shades);
  return shades;
}

/// All that is drawn on the maze and listed beside it, but for the colours of distances.
std::string picture_at(const Playhead& playhead) {
  std::string text = write_maze(playhead.maze(), format_named("maze"));
  for (const Shade own : shades_at(playhead)) text += static_cast<char>(own < distance_bands ? 0 : own);
  for (const Cell cell : playhead.route()) text += coordinates(cell);
  for (const FrontierEntry& entry : playhead.frontier(0, playhead.frontier_size()))
    text += entry.place + entry.figures;
  for (const CellLabel& label : playhead.labels(playhead.maze().grid.cells()))
    text += label.text + "/" + label.before + coordinates(label.parent.value_or(label.cell));
  for (const Attempt& attempt : playhead.annotations().attempts)
    text += fmt::format("{}{}{}", static_cast<int>(attempt.result), attempt.is_named, attempt.remark);
  for (const Hop& mark : playhead.passage_marks(playhead.maze().grid.cells())) text += coordinates(mark.from);
  return text;
}

std::shared_ptr<const Replay> replay_of_faulty(const FaultySearch& search, const Maze& maze) {
  const auto journal = std::make_shared<Journal>();
  run(search, maze, {}, journal.get());
  return replay_of(journal);
}

TEST(Journal, EveryAlgorithmShowsTheSameAtAPositionFromAnyDirection) {
  Random random(3);
  for (int round = 0; round < 80; ++round) {
    Maze maze = round % 5 == 4 ? random_level(random) : random_tiled_maze(random, tilings[round % 5].value);
    if (round % 10 == 9)
      maze = read_maze(ascii(random_maze(random, 7)), {.rule = Rule::Octile, .count = Count::Cells});
    for (const Algorithm& algorithm : algorithms()) {
      if (algorithm.script == nullptr || !algorithm.objection(maze).empty()) continue;
      const auto replay = record_search(maze, {.algorithm = &algorithm, .pop_budget = 300}).replay;
      const auto playhead = replay->playhead();
      std::vector<std::pair<Position, std::string>> seen;
      for (Position position;; position = playhead->next_check()) {
        playhead->seek(position);
        seen.emplace_back(position, picture_at(*playhead) + plain_text(playhead->sentence()));
        ASSERT_THAT(seen.back().second, testing::EndsWith(".")) << algorithm.name << maze;
        if (playhead->is_last()) break;
      }
      for (const auto& [position, picture] : seen | std::views::reverse | std::views::drop(1)) {
        playhead->seek(playhead->previous_check());
        ASSERT_EQ(picture_at(*playhead) + plain_text(playhead->sentence()), picture)
            << algorithm.name << maze;
      }
    }
  }
}

TEST(Journal, ALeapByWayOfACheckpointShowsWhatStepsDo) {
  const Generator& wilson = named(generators(), "wilson", "generator");
  const Recipe recipe{.rows = 190, .cols = 200, .seed = 2, .tiling = Tiling::Hex};
  for (const auto& replay :
       {watch_generation(wilson, recipe),
        record_search(generate(wilson, recipe), {&algorithm_named("dead-ends")}).replay}) {
    const auto stepping = replay->playhead();
    const auto leaping = replay->playhead();
    for (Step step = 0; step <= replay->steps(); step += 500) {
      stepping->seek({step});
      if (step / 500 % (replay->steps() / 4000) != 0) continue;
      leaping->seek({step < replay->steps() / 2 ? replay->steps() : 0});
      leaping->seek({step});
      ASSERT_TRUE(stepping->maze() == leaping->maze() && shades_at(*stepping) == shades_at(*leaping)) << step;
      ASSERT_TRUE(std::ranges::equal(stepping->route(), leaping->route())) << step;
    }
  }
}

TEST(Journal, ZoomedOutABlockIsShadedIfAnyOfItsCellsIs) {
  const Maze maze = generate(named(generators(), "prim", "generator"), {37, 45});
  const auto replay = record_search(maze, {&algorithm_named("tremaux")}).replay;
  const auto playhead = replay->playhead();
  playhead->seek({replay->steps() / 2});
  const std::vector<Shade> cells = shades_at(*playhead);
  for (int level = 1; level <= deepest_level; ++level) {
    const std::vector<Shade> blocks = shades_at(*playhead, level);
    std::vector<Shade> expected(blocks.size(), shade::none);
    maze.grid.cells().for_each([&](Cell cell) {
      Shade& block = expected[(cell.row >> level) * blocks_across(45, level) + (cell.col >> level)];
      if (const Shade own = cells[maze.grid.index(cell)]; own != shade::none)
        block = block == shade::none ? own : std::max(block, own);
    });
    EXPECT_EQ(blocks, expected) << level;
  }
}

TEST(Journal, PastItsMemoryBudgetItKeepsTheFirstStepsAndSaysSo) {
  const Maze maze = generate(named(generators(), "prim", "generator"), {81, 81});
  for (const char* name : {"tremaux", "dead-ends"}) {
    const Recording whole = record_search(maze, {&algorithm_named(name)});
    const Recording cut = record_search(maze, {&algorithm_named(name)}, {}, 20'000);
    ASSERT_TRUE(cut.is_cut_short() && !whole.is_cut_short());
    EXPECT_EQ(cut.answer.path, whole.answer.path);
    EXPECT_THAT(cut.replay->describe().warning, HasSubstr("fit in memory"));
    const std::array playheads{whole.replay->playhead(), cut.replay->playhead()};
    for (const auto& playhead : playheads) playhead->seek({cut.replay->steps()});
    EXPECT_EQ(picture_at(*playheads[0]), picture_at(*playheads[1]));
    EXPECT_EQ(plain_text(playheads[0]->sentence()) + " The recording ends here.",
              plain_text(playheads[1]->sentence()));
  }
}

TEST(Journal, WithAWatcherItKeepsOneLookForEachCellAndNoSteps) {
  const Maze maze = generate(named(generators(), "prim", "generator"), {21, 21});
  std::uint64_t visits = 0;
  Journal journal([&](const Journal::Paint&, const Look&) { ++visits; });
  const Answer answer = solve_with_journal(maze, {&algorithm_named("tremaux")}, {}, journal);
  EXPECT_EQ(visits, answer.stats.expanded);
  EXPECT_LT(journal.paints().size(), visits);
  EXPECT_TRUE(journal.steps().empty());
}

TEST(Journal, WhereCellsAreCountedTheGoalsDistanceIsTheAnswer) {
  Maze maze = maze_of("S..G");
  maze.count = Count::Cells;
  for (const auto& replay :
       {record_search(maze, {&algorithm_named("dead-ends")}).replay, replay_of_faulty({}, maze)}) {
    const auto playhead = replay->playhead();
    playhead->seek({Position::last_step});
    EXPECT_THAT(plain_text(playhead->sentence()), HasSubstr("at distance 4, so the search ends."));
  }
}

TEST(Journal, ATraceOfAWalkerIsRefusedWithTheWayToRecordIt) {
  EXPECT_THAT(error_of([] { Trace(maze_of("S.G"), {&algorithm_named("tremaux")}); }),
              HasSubstr("record_search"));
}

TEST(FaultySearch, WithNoMistakeItShowsWhatTheRealSearchesShow) {
  using Search = FaultySearch;
  Random random(4);
  for (int round = 0; round < 200; ++round) {
    Maze maze = random_maze(random);
    maze.rule = round % 2 == 0 ? Rule::Roll : Rule::Walk;
    for (const auto& [name, search] :
         {std::pair("bfs", Search()),
          {"dijkstra", {Search::Takes::NearestNewest, Search::Revisits::IfCheaper}}}) {
      const auto [real, answer] = record_search(maze, {&algorithm_named(name)});
      const auto imitation = replay_of_faulty(search, maze);
      ASSERT_EQ(run(search, maze).cost, answer.cost) << name << maze;
      ASSERT_EQ(first_difference(*real, *imitation), real->steps()) << name << maze;
      const std::array playheads{real->playhead(), imitation->playhead()};
      for (Step step = 0; step <= real->steps(); ++step) {
        for (const auto& playhead : playheads) playhead->seek({step});
        ASSERT_EQ(picture_at(*playheads[0]), picture_at(*playheads[1])) << name << ' ' << step << maze;
      }
    }
  }
}

TEST(FaultySearch, ADistanceThatIsStoredIsNotSaidToBeMissing) {
  const Maze maze = maze_of("....\n.#.S\nG..#\n", Rule::Roll);
  const auto remarks_with = [&](FaultySearch::Revisits revisits) {
    const auto replay = replay_of_faulty({.revisits = revisits}, maze);
    const auto playhead = replay->playhead();
    std::string remarks;
    for (Step step = 1; step <= replay->steps(); ++step) {
      playhead->seek({step});
      for (const Attempt& attempt : playhead->annotations().attempts) remarks += attempt.remark;
    }
    return remarks;
  };
  EXPECT_EQ(remarks_with(FaultySearch::Revisits::Never), "could be 4");
  EXPECT_EQ(remarks_with(FaultySearch::Revisits::IfCheaperWithoutQueueing), "");
}

TEST(FaultySearch, ItsQueueIsListedInTheOrderOfItsPops) {
  Random random(19);
  for (int round = 0; round < 160; ++round) {
    Maze maze = random_maze(random);
    maze.rule = Rule::Roll;
    const auto replay = replay_of_faulty(
        {static_cast<FaultySearch::Takes>(round % 4), static_cast<FaultySearch::Revisits>(round / 4 % 2),
         FaultySearch::Returns::GoalAtTheEnd},
        maze);
    const auto playhead = replay->playhead();
    for (Step step = 1; step <= replay->steps(); ++step) {
      const Cell first = playhead->frontier(0, 1).at(0).cell;
      playhead->seek({step});
      ASSERT_EQ(playhead->current(), first) << maze;
    }
  }
}

}  // namespace
}  // namespace mazescope
