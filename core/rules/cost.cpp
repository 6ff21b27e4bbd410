#include "core/rules/cost.hpp"

#include <fmt/core.h>

namespace mazescope {

std::string cost_text(Cost cost, Cost unit, int decimals) {
  if (cost % unit == 0) return std::to_string(cost / unit);
  return fmt::format("{:.{}f}", to_real(cost, unit), decimals);
}

}  // namespace mazescope
