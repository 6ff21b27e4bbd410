// The mazes of the Samples menu, built in from the lessons in assets/samples.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/maze/maze.hpp"

namespace mazescope {

enum class SampleGroup : std::uint8_t { Kinds, Searches, Heuristics, Robots, Ball, Puzzles, Questions };

inline constexpr auto sample_groups = std::to_array<std::pair<SampleGroup, const char*>>({
    {SampleGroup::Kinds, "Kinds of Maze"},
    {SampleGroup::Searches, "Ways to Search"},
    {SampleGroup::Heuristics, "Heuristics and Bounds"},
    {SampleGroup::Robots, "Robots That Cannot See"},
    {SampleGroup::Ball, "The Rolling Ball"},
    {SampleGroup::Puzzles, "Puzzles"},
    {SampleGroup::Questions, "Other Questions"},
});

struct Sample {
  Sample(SampleGroup in_group, std::string_view file, std::string_view what_it_shows,
         std::optional<std::uint32_t> step = std::nullopt);

  SampleGroup group;
  std::string_view summary;                 ///< For the menu.
  std::optional<std::uint32_t> first_step;  ///< The step that it opens at, if not the last.
  /// The two are kept apart, so that whoever draws on a sample and saves it gets a plain maze.
  Maze maze;
  Lesson lesson;  ///< Its title names the sample, and its note is the hint above the maze.
};

/// The first is shown at start-up.
std::span<const Sample> samples();

}  // namespace mazescope
