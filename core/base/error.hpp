// The one exception that Mazescope throws for bad input. Its message is written for the user.
#pragma once

#include <fmt/core.h>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace mazescope {

/// What the user could change to get past an error or a wrong guess. The library names no option or control:
/// the command line and the window each put this in their own words.
enum class Remedy : std::uint8_t {
  None,
  ChooseAlgorithm,
  AllowMorePops,
  ShrinkCells,
  ChooseFewerSteps,
  EaseLevel,
  ListProblems,
  NameMap,
  NameWalls,
  OpenUnknownGrey,
  PickAnother,
  ReadLiterally,
  ReadAsBlocks,
  RollTheBall,
  SetBreaks
};

class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> message, Args&&... args)
      : Error(Remedy::None, message, std::forward<Args>(args)...) {}
  template <class... Args>
  Error(Remedy advice, fmt::format_string<Args...> message, Args&&... args)
      : std::runtime_error(fmt::format(message, std::forward<Args>(args)...)), remedy(advice) {}

  Remedy remedy;
};

[[noreturn]] inline void past_last_case() { std::abort(); }

}  // namespace mazescope
