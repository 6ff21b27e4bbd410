// Any maze as the node-link JSON that NetworkX and D3 read.
#include <nlohmann/json.hpp>
#include <ostream>
#include <set>

#include "core/base/words.hpp"
#include "core/formats/writer.hpp"
#include "core/rules/combinations.hpp"
#include "core/rules/space.hpp"

namespace mazescope {
namespace {

nlohmann::ordered_json graph_settings(const Maze& maze) {
  return {{"tiling", info(maze.tiling).name},
          {"rows", maze.grid.rows()},
          {"cols", maze.grid.cols()},
          {"rule", info(maze.rule).name},
          {"count", info(maze.count).name},
          {"find", info(maze.find).name},
          {"breaks", maze.breaks},
          {"turn_cost", maze.turn_cost},
          {"collect", maze.collect},
          {"origin", {maze.origin.row, maze.origin.col}}};
}

/// The JSON members of a feature, each after a comma.
std::string feature_members(Feature feature) {
  if (feature == Feature()) return "";
  if (feature.kind == FeatureKind::Portal)
    return fmt::format(R"(, "tile": "portal", "pair": {})", feature.value);
  return fmt::format(R"(, "tile": "{}")", describe(feature));
}

/// The maze without the mechanics that make a move depend on the moves before it. Its doors stand open.
Maze without_states(const Maze& whole) {
  Maze maze = as_searched(whole);
  maze.breaks = maze.turn_cost = 0;
  maze.collect = false;
  if (maze.count == Count::Walls || maze.count == Count::Turns) maze.count = Count::Steps;
  for (const auto& [cell, feature] : whole.features.items()) {
    if (feature.kind != FeatureKind::Portal) maze.features.set(maze.grid, cell, {});
  }
  return maze;
}

std::string link_member(const Maze& maze, Cell from, Cell to) {
  const CellSide* link = maze.links.between(from, to);
  return link != nullptr ? fmt::format(R"(, "link": "{}")", info(kind_of(link->direction)).name) : "";
}

/// An edge for each passage.
void write_passages(std::ostream& out, const Maze& maze) {
  std::string_view comma = "\n";
  maze.for_each_cell([&](Cell cell) {
    for (const CellSide& side : maze.passages(cell)) {
      if (maze.grid.is_open(cell) && side.wall.cell == cell)
        out << std::exchange(comma, ",\n")
            << fmt::format(R"({{"source": {}, "target": {}{}}})", maze.grid.index(side.beyond),
                           maze.grid.index(cell), link_member(maze, cell, side.beyond));
    }
  });
}

/// A directed edge for each move. Of two moves between the same cells, only the cheaper.
void write_moves(std::ostream& out, const Maze& maze, const Space& space) {
  std::string_view comma = "\n";
  maze.for_each_cell([&](Cell cell) {
    if (!maze.grid.is_open(cell)) return;
    std::vector<Move> moves = space.moves(space.node(cell), no_node);
    std::ranges::sort(moves, {}, [](Move move) { return std::pair(move.end, move.cost); });
    for (Node last_end = no_node; const auto [end, cost] : moves) {
      if (std::exchange(last_end, end) == end || end == space.node(cell)) continue;
      out << std::exchange(comma, ",\n")
          << fmt::format(R"({{"source": {}, "target": {}, "weight": {}{}}})", maze.grid.index(cell),
                         maze.grid.index(space.cell(end)), cost_text(cost, unit_cost(maze), 12),
                         link_member(maze, cell, space.cell(end)));
    }
  });
}

}  // namespace

std::vector<std::string> mechanics_without_edges(const Maze& whole) {
  const Maze maze = as_searched(whole);
  std::vector<std::string> names;
  for (const auto& [applies, name] :
       {std::pair(maze.features.has(FeatureKind::Key) || maze.features.has(FeatureKind::Door),
                  "keys and doors"),
        {maze.features.has(FeatureKind::Fire), "fire"},
        {maze.breaks > 0 || maze.count == Count::Walls, "breaking walls"},
        {maze.turns_matter(), "turns"},
        {maze.count == Count::Cells, "counting the start's own cell"}}) {
    if (applies) names.emplace_back(name);
  }
  return names;
}

std::string what_edges_leave_out(const Maze& maze) {
  const std::string mechanics = listed(mechanics_without_edges(maze));
  std::vector<std::string> lost;
  if (!maze.lesson.empty()) lost.emplace_back("the lesson");
  if (maze.backdrop) lost.emplace_back("the picture");
  if (!mechanics.empty()) lost.push_back("the effect on distances of " + mechanics);
  return listed(lost);
}

// Written a line at a time, since a large maze's graph would not fit in memory as one JSON value.
void write_graph(std::ostream& out, const Maze& maze, const WriteOptions& /*options*/) {
  const std::set starts(maze.starts.begin(), maze.starts.end());
  const std::set goals(maze.goals.begin(), maze.goals.end());
  nlohmann::ordered_json settings = graph_settings(maze);
  // These are no nodes, so they are listed for the graph to lose nothing.
  const auto list = [&](const char* key, const auto& cells) {
    for (const Cell cell : cells) {
      if (!maze.grid.is_open(cell)) settings[key].push_back({cell.row, cell.col});
    }
  };
  if (maze.floors.count > 1) settings["floors"] = maze.floors.count;
  list("starts_on_walls", starts);
  list("goals_on_walls", goals);
  list("outside", maze.walls.outside_cells());
  if (const auto left_out = mechanics_without_edges(maze); !left_out.empty())
    settings["not_in_edges"] = left_out;
  const Maze walked = without_states(maze);
  std::optional<Space> space;
  if (walked.grid.has_weights() || walked.links.has(LinkKind::Tunnel) || !walked.features.empty() ||
      walked.rule != Rule::Walk)
    space.emplace(walked, directions_for(walked.rule));
  out << fmt::format(R"({{"directed": {}, "multigraph": false,)", space.has_value())
      << "\n\"graph\": " << settings.dump() << ",\n\"nodes\": [";

  std::string_view comma = "\n";
  maze.for_each_cell([&](Cell cell) {
    if (!maze.grid.is_open(cell)) return;
    const Point centre = centre_of(maze.tiling, cell);
    out << std::exchange(comma, ",\n")
        << fmt::format(R"({{"id": {}, "row": {}, "col": {}, "x": {:.4f}, "y": {:.4f}, "weight": {}{}{}{}}})",
                       maze.grid.index(cell), cell.row, cell.col, centre.x, centre.y, maze.grid.at(cell),
                       starts.contains(cell) ? R"(, "start": true)" : "",
                       goals.contains(cell) ? R"(, "goal": true)" : "",
                       feature_members(maze.features.at(cell)));
  });
  // NetworkX reads "edges" from version 3.6 on. Earlier versions and D3 read "links".
  for (const char* key : {"edges", "links"}) {
    out << "],\n\"" << key << "\": [";
    space ? write_moves(out, walked, *space) : write_passages(out, walked);
  }
  out << "]}\n";
}

}  // namespace mazescope
