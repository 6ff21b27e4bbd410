// The one exception that Mazescope throws for bad input. Its message is written for the user.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace mazescope {

class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> message, Args&&... args)
      : std::runtime_error(fmt::format(message, std::forward<Args>(args)...)) {}
};

}  // namespace mazescope
