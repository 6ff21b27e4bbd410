// The lines of a .maze file that make it a lesson: title, note, pane and caption.
#pragma once

#include <ostream>
#include <string_view>

#include "core/maze/lesson.hpp"

namespace mazescope {

/// Applies one line, or returns false for another key.
bool read_lesson_line(std::string_view key, std::string_view value, Lesson& lesson);

void write_lesson_lines(std::ostream& out, const Lesson& lesson);

}  // namespace mazescope
