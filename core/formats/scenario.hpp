// The .scen files of Sturtevant's Moving AI benchmarks: queries on a map, each with its shortest length.
#pragma once

#include <string>
#include <vector>

#include "core/base/progress.hpp"
#include "core/search/answer.hpp"

namespace mazescope {

struct Query {
  int line = 0;
  std::string map;  ///< As the file gives it. Only its last part can be trusted.
  int map_rows = 0;
  int map_cols = 0;
  Cell start;
  Cell goal;
  double length = 0;

  /// Allows for the ways in which lengths were rounded, and for 0 standing for no path.
  bool matches(double answer) const;
};

bool is_scenario(std::string_view bytes);

/// Throws an Error that names the line.
std::vector<Query> read_scenario(std::string_view bytes);

/// Throws an Error unless the query was made for a map of this size.
void require_fit(const Query& query, const Grid& grid);

}  // namespace mazescope
