#include "core/mouse/contest.hpp"

#include "core/base/parallel.hpp"
#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/generate/generator.hpp"
#include "core/maze/blocks.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

constexpr int longest_mouse_side = 256;

/// Blocks that stand for rooms and walls become those.
Maze walls_alone(const Maze& maze) {
  if (!maze.links.empty()) throw Error("a micromouse cannot take {}", maze.links.plural_name());
  Maze ground = maze.ground();
  if (maze.is_of_blocks() && objection_to_rooms(ground).empty()) ground = as_rooms(ground);
  place_contest_markers(ground);
  return ground;
}

std::vector<CellSide> walls_inside(const Maze& maze) {
  std::vector<CellSide> walls;
  maze.for_each_cell([&](Cell cell) {
    std::ranges::copy_if(maze.sides(cell), std::back_inserter(walls), [&](const CellSide& side) {
      return side.wall.cell == cell && maze.walls.has(side.wall);
    });
  });
  return walls;
}

}  // namespace

std::string objection_to_a_mouse(const Maze& maze) {
  if (maze.tiling != Tiling::Square)
    return "a mouse runs on squares, and this maze has " + walls_phrase(maze);
  const auto is_too_large = [](const Maze& one, int side) {
    return std::max(one.grid.rows(), one.grid.cols()) > side;
  };
  if (is_too_large(maze, 2 * longest_mouse_side + 1) || is_too_large(walls_alone(maze), longest_mouse_side))
    return fmt::format("a mouse's maze has at most {} cells a side", longest_mouse_side);
  const Maze ground = walls_alone(maze);
  return ground.grid.is_open(ground.starts[0])
             ? ""
             : "a mouse starts at the bottom left, and there this maze has no floor";
}

Maze as_mouse_maze(const Maze& maze) {
  if (const std::string objection = objection_to_a_mouse(maze); !objection.empty())
    throw Error("{}", objection);
  const Maze ground = walls_alone(maze);
  Maze open = blank_maze(Tiling::Square, ground.grid.rows(), ground.grid.cols());
  place_contest_markers(open);
  open.for_each_cell([&](Cell cell) {
    for (const CellSide& side : open.sides(cell)) {
      if (!ground.is_passage(side)) open.set_wall(side, true);
    }
  });
  return open;
}

Maze contest_maze(std::size_t number) {
  const Recipe recipe{.rows = contest_side,
                      .cols = contest_side,
                      .seed = number + 1,
                      .braid = static_cast<double>(number % 4) / 8};
  return generate(named(generators(), "micromouse", "generator"), recipe);
}

std::vector<Maze> contest_mazes() {
  constexpr std::size_t usual = 30;
  constexpr std::size_t hard = 20;
  std::vector<std::pair<std::uint64_t, Maze>> by_walk(1000);
  share_among_cores(by_walk.size(), [&](Tasks& tasks) {
    while (const auto task = tasks.take()) {
      Maze maze = contest_maze(*task);
      // Mice break their ties in many ways.
      const auto walk = [&](const char* order) {
        return solve(maze, {&algorithm_named("dstar-lite"), order}).stats.moves;
      };
      by_walk[*task] = {std::min({walk("URDL"), walk("RULD"), walk("LDRU")}), std::move(maze)};
    }
  });
  std::ranges::stable_sort(by_walk | std::views::drop(usual), std::greater(),
                           [](const auto& one) { return one.first; });
  const auto chosen = by_walk | std::views::take(usual + hard) | std::views::values;
  return {chosen.begin(), chosen.end()};
}

std::size_t count_walls(const Maze& maze) { return walls_inside(maze).size(); }

Maze with_fewer_walls(Maze maze, const std::function<bool(const Maze&)>& fails, double seconds) {
  const auto began = std::chrono::steady_clock::now();
  std::vector<CellSide> walls = walls_inside(maze);
  std::erase_if(walls, [&](const CellSide& side) {
    return maze.is_start(side.beyond) || maze.is_start(side.wall.cell);
  });
  // All at once, then by halves, and so on down to single walls, until none of those can go.
  for (auto chunk = std::ssize(walls); chunk > 0;) {
    const std::size_t before = walls.size();
    for (auto first = walls.begin(); first != walls.end();) {
      if (seconds_since(began) > seconds) return maze;
      const auto end = first + std::min(chunk, walls.end() - first);
      Maze simpler = maze;
      std::for_each(first, end, [&](const CellSide& side) { simpler.set_wall(side, false); });
      const bool still_fails = fails(simpler);
      if (still_fails) maze = std::move(simpler);
      first = still_fails ? walls.erase(first, end) : end;
    }
    if (chunk > 1 || walls.size() == before) chunk = chunk == 1 ? 0 : (chunk + 1) / 2;
  }
  return maze;
}

Conclusion conclusion_of(const MouseRun& run) {
  const std::string crashes = run.crashes > 0 ? "it hits a wall " + counted(run.crashes, "time") : "";
  if (!run.arrival) return {"Misses the centre", "", crashes, Conclusion::Grade::Wrong};
  return {fmt::format("{:g}", run.arrival->moves), run.arrival->moves == 1 ? "move" : "moves",
          crashes.empty() ? "to the centre" : crashes,
          crashes.empty() ? Conclusion::Grade::Right : Conclusion::Grade::Wrong};
}

std::string outcome_words(const MouseRun& run) {
  if (run.crashes > 0) return fmt::format("hits a wall at step {}", grouped(run.first_crash));
  return run.arrival ? fmt::format("reaches the centre in {:g} moves", run.arrival->moves)
                     : "never reaches the centre";
}

}  // namespace mazescope
