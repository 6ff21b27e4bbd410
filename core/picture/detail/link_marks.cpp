// The letters that pair the two ends of stairs and of wraps, and the tunnels that a block would hide.
#include "core/picture/detail/marking.hpp"
#include "core/picture/detail/scene_layers.hpp"
#include "core/picture/feature_icons.hpp"
#include "core/picture/lines.hpp"

namespace mazescope {
namespace {

/// a to z, then aa, ab and so on.
std::string letters_of(std::size_t number) {
  constexpr std::size_t alphabet = 26;
  return (number < alphabet ? "" : letters_of(number / alphabet - 1)) +
         static_cast<char>('a' + number % alphabet);
}

/// `rise` is -1 for an arrow that points up, 1 for one that points down, and 0 for none.
void add_link_badge(const Marking& m, Point centre, double size, std::size_t number, int rise) {
  const std::string letters = letters_of(number);
  const Color ground = m.style.is_puzzle
                           ? m.palette.background
                           : color_of({FeatureKind::Portal, static_cast<int>(number)}, m.palette);
  const Color ink = m.style.is_puzzle ? m.palette.thin_wall : ink_on(ground);
  if (!m.style.is_puzzle && !m.has_room(13)) return m.add(Disc{centre, m.cell * 0.34, ground});
  const double arrow = rise != 0 ? 0.72 * size : 0;
  const Point half{(text_width(letters, size) + arrow) / 2 + 0.16 * size, 0.56 * size};
  m.add(Box{{centre - half, centre + half}, ground, 0.3 * size});
  m.add(Caption{centre + Point{arrow / 2, -0.06 * size}, letters, size, ink, Align::Centre, true});
  if (rise == 0) return;
  const Point base = centre + Point{0.48 * size - half.x, -0.3 * size * rise};
  m.add(Triangle{base + Point{0, 0.62 * size * rise}, base - Point{0.33 * size, 0},
                 base + Point{0.33 * size, 0}, ink});
}

void add_stairs(const Marking& m, Cell end, const CellSide& way, std::size_t number) {
  const bool shares_its_cell = m.playhead != nullptr || m.has_marker(end) ||
                               m.maze.features.items().contains(end) ||
                               m.maze.links.from(end).back().direction > Direction::Stairs;
  const double inset = m.maze.links.has(LinkKind::Tunnel) ? passage_inset * m.cell : 0;
  const double fitting = (m.cell - 2 * inset) * (shares_its_cell                  ? 0.26
                                                 : letters_of(number).size() == 1 ? 0.46
                                                                                  : 0.34);
  const double size = m.style.is_puzzle ? fitting : std::max(fitting, 9 * m.style.scale);
  const auto place = static_cast<double>(index(way.direction) - index(Direction::Stairs));
  const Point corner = m.view.rect(end).grown(m.style.is_puzzle ? -inset : 0).max -
                       Point{0.9 * size, (0.62 + 1.15 * place) * size};
  const auto height_of = [&](Cell cell) { return std::pair(m.maze.floor_of(cell), cell); };
  add_link_badge(m, shares_its_cell && m.has_room(13) ? corner : m.view.centre(end), size, number,
                 height_of(way.beyond) > height_of(end) ? -1 : 1);
}

/// In a puzzle the letter stands outside the gap, and otherwise in it.
void add_wrap(const Marking& m, Cell end, const CellSide& way, std::size_t number) {
  const Point step = m.view.centre(offset(side_taken(way.direction))) - m.view.centre({});
  const bool stands_outside = is_line_puzzle(m.maze, m.style);
  add_link_badge(m, m.view.centre(end) + step * (stands_outside ? 0.5 + room_for_wrap_letters / 2 : 0.42),
                 stands_outside ? m.cell * (letters_of(number).size() == 1 ? 0.44 : 0.33)
                                : std::max(m.cell * 0.27, 9 * m.style.scale),
                 number, 0);
}

}  // namespace

void paint_link_marks(const Marking& m) {
  if (!m.style.is_puzzle && !m.has_room(4)) return;
  for (const Link& tunnel : m.maze.links.of(LinkKind::Tunnel)) {
    if (!m.visible.contains(tunnel.middle()) || m.maze.grid.is_open(tunnel.middle())) continue;
    const Rect block = m.view.rect(tunnel.middle());
    add_dotted(Stroke{{block.clamped(m.view.centre(tunnel.one)), block.clamped(m.view.centre(tunnel.other))},
                      m.palette.floor,
                      m.cell * 0.12},
               block.grown(1), m.marks);
  }
  // Floor by floor, so that the letters are the same however the floors are arranged.
  std::vector<Link> lettered;
  for (const LinkKind kind : {LinkKind::Stairs, LinkKind::Wrap})
    std::ranges::copy(m.maze.links.of(kind), std::back_inserter(lettered));
  std::ranges::stable_sort(lettered, {}, [&](const Link& link) {
    return std::pair(link.kind, std::min(m.maze.floor_of(link.one), m.maze.floor_of(link.other)));
  });
  for (std::size_t number = 0; number < lettered.size(); ++number) {
    const Link& link = lettered[number];
    for (const auto& [end, other] : {std::pair(link.one, link.other), {link.other, link.one}}) {
      if (m.visible.contains(end))
        (link.kind == LinkKind::Stairs ? add_stairs : add_wrap)(m, end, *m.maze.links.between(end, other),
                                                                number);
    }
  }
}

}  // namespace mazescope
