// The ways to move along the timeline. Each follows the focused pane, and does nothing while a search runs.
#pragma once

#include "app/editor/editor.hpp"

namespace mazescope {

enum class Stride : std::uint8_t { Check, Pop, Wave, Improvement, Breakpoint, Whole };

void stride(Editor& editor, Stride by, Towards towards);

}  // namespace mazescope
