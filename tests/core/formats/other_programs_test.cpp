// The graph and the Posthoc trace mean to other programs what the maze means to us.
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/formats/trace_writer.hpp"
#include "core/maze/blocks.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_mechanics.hpp"
#include "tests/support/plain_solver.hpp"

namespace mazescope {
namespace {

/// By Bellman-Ford, from the graph's starts to its nearest goal.
double distance_in(const nlohmann::json& graph) {
  std::map<int, double> distances;
  for (const auto& node : graph["nodes"]) distances[node["id"]] = node.contains("start") ? 0 : INFINITY;
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (const auto& edge : graph["edges"]) {
      const auto relax = [&](int from, int to) {
        const double offer = distances.at(from) + edge.value("weight", 1.0);
        has_changed = has_changed || offer < distances.at(to);
        distances.at(to) = std::min(distances.at(to), offer);
      };
      relax(edge["source"], edge["target"]);
      if (!graph["directed"]) relax(edge["target"], edge["source"]);
    }
  }
  double nearest = INFINITY;
  for (const auto& node : graph["nodes"]) {
    if (node.contains("goal")) nearest = std::min(nearest, distances.at(node["id"]));
  }
  return std::isinf(nearest) ? -1 : nearest;
}

TEST(Graph, GivesTheMazesDistanceOrSaysWhyNot) {
  Random random(1);
  int with_features = 0;
  for (int round = 0; round < 1500; ++round) {
    const Maze maze = round % 3 == 0 ? random_maze(random, 7) : random_level(random);
    const auto graph = nlohmann::json::parse(write_maze(maze, format_named("graph")));
    ASSERT_EQ(graph["edges"], graph["links"]);
    ASSERT_EQ(graph["graph"].contains("not_in_edges"), !losses(maze, format_named("graph")).empty());
    if (graph["graph"].contains("not_in_edges") || maze.find != Find::Goal || maze.goals.empty()) continue;
    ASSERT_NEAR(distance_in(graph), round % 3 == 0 ? plain::shortest(maze) : plain::answer(maze), 1e-6)
        << maze;
    with_features += maze.features.empty() ? 0 : 1;
  }
  EXPECT_GT(with_features, 20);
}

TEST(Graph, NamesTheMechanicsThatItsEdgesLack) {
  Maze maze = maze_of("S.#.G\n");
  maze.breaks = maze.turn_cost = 1;
  EXPECT_EQ(losses(maze, format_named("graph")), "the effect on distances of breaking walls and turns");
}

nlohmann::json posthoc_events(const Maze& maze) {
  std::ostringstream out;
  write_trace(out, maze, {}, trace_formats[1]);
  return nlohmann::json::parse(out.str())["events"];
}

TEST(Posthoc, ThinWallsAreTracedOnTheMapOfTheirBlocks) {
  Random random(1);
  const Maze maze = random_tiled_maze(random, Tiling::Square);
  const Maze map = read_maze(write_maze(maze, format_named("movingai")));
  const nlohmann::json events = posthoc_events(maze);
  EXPECT_EQ((Cell{events[0]["y"], events[0]["x"]}), as_blocks(maze).starts[0]);
  for (const auto& event : events) EXPECT_TRUE(map.grid.is_open({event["y"], event["x"]})) << event;
}

TEST(Posthoc, OtherTilingsAreTracedAtTheirCentres) {
  const nlohmann::json hexagons = posthoc_events(blank_maze(Tiling::Hex, 2, 2));
  EXPECT_NEAR(hexagons[1]["x"].get<double>() - hexagons[0]["x"].get<double>(), 1.5, 1e-3);
  EXPECT_NEAR(hexagons[1]["y"].get<double>() - hexagons[0]["y"].get<double>(), std::sqrt(0.75), 1e-3);
  const nlohmann::json rings = posthoc_events(blank_maze(Tiling::Polar, 4, 0));
  EXPECT_NEAR(std::hypot(rings[0]["x"].get<double>(), rings[0]["y"].get<double>()), 3.5, 1e-3);
  EXPECT_EQ(rings[1]["x"], 0);
}

TEST(Matrices, WhatWeWriteIsKnownAgainAndNothingElseIs) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Maze maze = random_maze(random, round % 2 == 0 ? 3 : 20);
    for (const char* name : {"python", "cpp", "json"}) {
      const std::string text = write_maze(maze, format_named(name), {random.below(2), random.chance(0.5)});
      ASSERT_TRUE(is_written_matrix(text)) << text;
      ASSERT_FALSE(is_written_matrix(text + "solve(maze)\n")) << text;
    }
  }
}

}  // namespace
}  // namespace mazescope
