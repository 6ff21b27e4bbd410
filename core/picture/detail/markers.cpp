// The start and the goals. They keep their letters, and wear their distances as badges.
#include "core/picture/detail/marking.hpp"

namespace mazescope {
namespace {

/// At scale 1. A printed puzzle names its markers by their letters, so they are never smaller there.
constexpr double least_lettered_radius = 6;

void add_marker(const Marking& m, Point centre, double radius, Color color, const char* letter) {
  const double rim = std::max(radius * 0.09, m.style.scale);
  m.add(Disc{centre, radius + rim, m.palette.background});
  m.add(Disc{centre, radius, color});
  if (radius >= least_lettered_radius * m.style.scale) {
    m.add(Caption{centre, letter, std::max(radius * 1.1, 9 * m.style.scale), ink_on(color), Align::Centre,
                  true});
  } else if (color == m.palette.goal) {
    // Too small for a letter, it is a ring, so that hue alone does not tell the two apart.
    m.add(Disc{centre, radius * 0.5, m.palette.background});
  }
}

void add_badge(const Marking& m, Cell cell, const std::string& text) {
  const double size = std::max(m.cell * 0.15, std::min(11 * m.style.scale, m.cell * 0.2 + 3 * m.style.scale));
  const double width = text_width(text, size);
  const double half = std::max(width / 2 + size * 0.42, size * 0.76);
  const Rect rect = m.view.rect(cell);
  const Rect maze = m.view.bounds();
  // In a small cell it overhangs the corner, to keep off the letter.
  const double inset = std::min(m.cell * 0.16 - 7 * m.style.scale, m.cell * 0.05);
  m.pill({std::min(rect.max.x - inset, maze.max.x) - half,
          std::max(rect.min.y + inset, maze.min.y) + size * 0.76},
         text, size, rgb(0x14161c), width);
}

}  // namespace

void paint_markers(const Marking& m, const Badges& badges) {
  const double radius =
      m.maze.backdrop ? std::max(4 * m.cell, 7 * m.style.scale)
      : badges.has_small_markers
          ? m.cell * 0.15
          : std::max({m.cell * 0.3, std::min(m.cell * 0.4, 11 * m.style.scale),
                      (m.style.is_puzzle && m.style.as_vectors ? least_lettered_radius : 5) * m.style.scale});
  // A badge takes the top right corner, so in a small cell its marker gives way.
  const auto centre_of = [&](Cell cell) {
    if (badges.has_small_markers)
      return m.rect(cell).min + Point{m.rect(cell).width() - 1.25 * radius, 1.25 * radius};
    const double way =
        badges.texts.contains(cell) ? std::clamp(12 * m.style.scale - m.cell * 0.22, 0.0, m.cell * 0.1) : 0;
    return m.view.centre(cell) + Point{-way, way};
  };
  for (const Cell goal : m.maze.goals) {
    if (!m.visible.contains(goal)) continue;
    // A ring that stands for the outside would outshine the maze.
    const bool is_outside =
        m.maze.origin.row < 0 && !CellRange{{1, 1}, m.maze.grid.last_cell()}.contains(goal);
    if (is_outside && !badges.texts.contains(goal)) {
      m.add(Disc{m.view.centre(goal), std::max(m.cell * 0.07, 1.5 * m.style.scale), m.palette.goal});
    } else {
      add_marker(m, centre_of(goal), radius, m.palette.goal, "G");
    }
  }
  for (const Cell start : m.starts)
    add_marker(m, centre_of(start), m.maze.is_goal(start) ? radius * 0.7 : radius, m.palette.start, "S");
  if (!m.has_room(24)) return;
  for (const auto& [cell, text] : badges.texts) add_badge(m, cell, text);
}

}  // namespace mazescope
