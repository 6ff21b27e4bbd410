// How the subcommands' results look as JSON.
#pragma once

#include <cmath>
#include <nlohmann/json.hpp>

#include "app/cli/input.hpp"
#include "app/cli/messages.hpp"

namespace mazescope {

using Json = nlohmann::ordered_json;

inline void to_json(Json& json, Cell cell) { json = Json::array({cell.row, cell.col}); }

/// 12 and not 12.0.
inline Json plain_number(double value) {
  return value == std::floor(value) && std::abs(value) < 1e18 ? Json(static_cast<std::int64_t>(value))
                                                              : Json(value);
}

inline void print_json(const Json& json) {
  print(json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace mazescope
