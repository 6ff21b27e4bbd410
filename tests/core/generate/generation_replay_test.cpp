#include "core/generate/generation_replay.hpp"

#include "core/base/table.hpp"
#include "core/replay/breakpoints.hpp"
#include "tests/support/mazes.hpp"

namespace mazescope {
namespace {

std::vector<Shade> shades_of(const Playhead& playhead) {
  const Grid& grid = playhead.maze().grid;
  std::vector<Shade> shades(grid.area());
  playhead.shade(0, {{}, {grid.rows(), grid.cols()}}, shades);
  return shades;
}

/// All that a step shows.
std::string everything_at(const Playhead& playhead) {
  const std::vector<Shade> shades = shades_of(playhead);
  std::string text =
      ascii(playhead.maze()) + std::string(shades.begin(), shades.end()) + plain_text(playhead.sentence());
  for (const FrontierEntry& entry : playhead.frontier(0, playhead.frontier_size()))
    text += entry.place + entry.figures;
  return text;
}

std::shared_ptr<const Replay> watch(std::string_view name, const Recipe& recipe) {
  return watch_generation(named(generators(), name, "generator"), recipe);
}

TEST(GenerationReplay, EndsOnTheSeedsMazeAndShowsTheSameFromAnyDirection) {
  Random random(21);
  for (const Generator& generator : generators()) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      Recipe recipe{random.between(generator.thin_walls == ThinWallSupport::Contest ? 5 : 4, 16),
                    random.between(5, 16), seed};
      if (generator.adjusts == RecipeSetting::Braid && seed % 3 == 0) recipe.braid = 0.6;
      SCOPED_TRACE(fmt::format("{} {}", generator.name, seed));
      const auto replay = watch_generation(generator, recipe);
      const std::size_t lines = replay->describe().code.size();
      const auto playhead = replay->playhead();
      std::vector<std::string> forwards;
      for (Step step = 0; step <= replay->steps(); ++step) {
        playhead->seek({step});
        forwards.push_back(everything_at(*playhead));
        ASSERT_EQ(playhead->frontier_size(), replay->frontier_size(step));
        ASSERT_THAT(plain_text(playhead->sentence()),
                    testing::AllOf(testing::EndsWith("."), testing::Not(HasSubstr("{"))));
        int lit = 0;
        for (std::size_t line = 0; line < lines; ++line) lit += playhead->is_on_line(line) ? 1 : 0;
        ASSERT_EQ(lit, 1);
      }
      ASSERT_TRUE(playhead->is_last());
      ASSERT_EQ(playhead->maze(), generate(generator, recipe));
      for (int jump = 0; jump < 40; ++jump) {
        const Step step = random.below(forwards.size());
        playhead->seek({step});
        ASSERT_EQ(everything_at(*playhead), forwards[step]) << step;
      }
    }
  }
}

TEST(GenerationReplay, WilsonsWalkNeverCrossesItselfAndItsLoopsShowAsTheyAreErased) {
  const auto replay = watch("wilson", {11, 11, 3});
  const auto playhead = replay->playhead();
  int erased = 0;
  for (Step step = 1; step <= replay->steps(); ++step) {
    playhead->seek({step});
    std::set<Cell> walk;
    for (const FrontierEntry& entry : playhead->frontier(0, 1000))
      ASSERT_TRUE(walk.insert(entry.cell).second);
    const bool erases = replay->find(Landmark::Revision, step - 1, Towards::End) == step;
    const auto lost = erases ? replay->frontier_size(step - 1) - walk.size() : 0;
    // Each room that is lost takes its door along. The door that closed the loop may be one more.
    ASSERT_EQ(std::ranges::count(shades_of(*playhead), shade::revised), 2 * lost + (lost > 1 ? 1 : 0))
        << step;
    erased += erases ? 1 : 0;
  }
  EXPECT_GT(erased, 5);
}

TEST(GenerationReplay, DivisionBuildsEachWallInsideTheChamberInFocus) {
  const auto replay = watch("division", {15, 21, 5});
  const auto playhead = replay->playhead();
  for (Step step = 1; step < replay->steps(); ++step) {
    const Grid before = playhead->maze().grid;
    playhead->seek({step});
    const CellRange chamber = playhead->annotations().focus.value_or(CellRange());
    int built = 0;
    CellRange{{}, {15, 21}}.for_each([&](Cell cell) {
      if (before.at(cell) == playhead->maze().grid.at(cell)) return;
      EXPECT_TRUE(chamber.contains(cell));
      ++built;
    });
    ASSERT_EQ(built, std::min(chamber.rows(), chamber.cols()) - 1);
  }
}

TEST(GenerationReplay, ABreakpointStopsWhereItsCellIsCarvedAndWhereItIsLeft) {
  const auto replay = watch("backtracker", {9, 9, 1});
  const auto playhead = replay->playhead();
  const Breakpoints breakpoints{{{5, 3}, {}}};
  Step step = 0;
  for (const char* words : {"to (5, 3), which goes on the stack", "backs up"}) {
    step = find_breakpoint(*replay, breakpoints, step, Towards::End).value_or(0);
    playhead->seek({step});
    EXPECT_THAT(plain_text(playhead->sentence()), HasSubstr(words));
    EXPECT_EQ(playhead->current(), (Cell{5, 3}));
  }
  EXPECT_FALSE(find_breakpoint(*replay, breakpoints, step, Towards::End));
}

TEST(GenerationReplay, RefusesAMazeThatIsTooLargeToWatch) {
  EXPECT_THAT(error_of([] { watch("prim", {3, 513}); }), HasSubstr("limit of 512 x 512"));
}

}  // namespace
}  // namespace mazescope
