// A maze as Boost.Graph wants it: in its fastest form, built before the clock starts.
#pragma once

#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "core/rules/space.hpp"

namespace mazescope {

struct BoostEdge {
  double cost;
};

using BoostGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, BoostEdge,
                                                      boost::no_property, std::uint32_t, std::uint32_t>;

/// A vertex is a cell's place in reading order.
inline BoostGraph boost_graph(const Maze& maze) {
  const Space space(maze, directions_for(maze.rule));
  std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
  std::vector<BoostEdge> costs;
  for (int row = 0; row < maze.grid.rows(); ++row) {
    for (int col = 0; col < maze.grid.cols(); ++col) {
      if (!maze.grid.is_open({row, col})) continue;
      for (const Move move : space.moves(space.board().node({row, col}), no_node)) {
        ends.emplace_back(maze.grid.index({row, col}), maze.grid.index(space.board().cell(move.end)));
        costs.push_back({to_real(move.cost, unit_cost(maze))});
      }
    }
  }
  return {boost::edges_are_sorted, ends.begin(), ends.end(), costs.begin(),
          static_cast<std::uint32_t>(maze.grid.area())};
}

}  // namespace mazescope
