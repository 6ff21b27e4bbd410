// What changes in a PaneSet's picture from step to step, as the JSON that the viewer in assets/web plays. The
// type definitions in its book.js describe it.
#pragma once

#include "core/picture/pane_set.hpp"
#include "core/picture/scene_contents.hpp"

namespace mazescope {

inline constexpr std::size_t most_flipbook_steps = 20'000;
inline constexpr std::size_t most_flipbook_cells = std::size_t{200} * 200;

struct FlipbookOptions {
  Style style;  ///< Its palette is recorded for both themes.
  std::string title;
  bool has_quiz = false;
};

/// Throws an Error if the maze is too large, or if a quiz cannot be set on these steps.
void require_flipbook(const PaneSet& pane_set, std::span<const Step> steps, const FlipbookOptions& options);

std::string flipbook_json(const PaneSet& pane_set, std::span<const Step> steps,
                          const FlipbookOptions& options, const Progress& progress = {});

}  // namespace mazescope
