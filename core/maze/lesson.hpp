// What makes a maze a lesson: a few words about it, and the searches to show on it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace mazescope {

inline constexpr std::size_t most_panes = 4;
inline constexpr std::size_t longest_caption = 400;  ///< In characters.

struct Lesson {
  using Captions = std::map<std::uint32_t, std::string>;  ///< By step.

  /// By the names that the command line uses. An empty one is the default.
  struct Pane {
    std::string algorithm;
    std::string heuristic;
    double weight = 1;
    std::string ties;

    bool operator==(const Pane&) const = default;
  };

  std::string title;
  std::string note;  ///< It may have several lines.
  std::vector<Pane> panes;
  Captions captions;

  bool operator==(const Lesson&) const = default;
  bool empty() const { return *this == Lesson(); }
};

}  // namespace mazescope
