// The numbers in the cells, and the arrows to their parents. No line runs through a number.
#include "core/base/words.hpp"
#include "core/picture/detail/marking.hpp"
#include "core/picture/legend.hpp"

namespace mazescope {
namespace {

class LabelPainter {
 public:
  explicit LabelPainter(const Marking& marking) : m_(marking) {
    if (m_.style.distances)
      size_ = m_.number_size(std::max(m_.playhead->widest_label(), m_.contents.widest_label));
    // The window has letters only up to this size.
    if (m_.robot && !m_.style.as_vectors) size_ = std::min(size_, 22 * m_.style.scale);
  }

  bool has_numbers() const { return size_ > 0; }
  bool has_arrows() const { return m_.style.parents && m_.has_room(size_ > 0 ? 34 : 20); }

  Badges paint() {
    Badges badges{.has_numbers = size_ > 0,
                  .has_small_markers = size_ > 0 && m_.style.small_markers && m_.has_room(44)};
    if (size_ == 0 && !has_arrows()) return badges;
    find_places();
    std::vector<CellLabel> labels;
    for (const CellRange& range : m_.visible.ranges())
      std::ranges::move(m_.playhead->labels(range), std::back_inserter(labels));
    size_terms(labels);
    for (const CellLabel& label : labels) {
      const Place place = places_[m_.visible.index(label.cell)];
      if (place == Place::Arriving && m_.contents.arrival() < 0.5) continue;
      if (has_arrows() && label.parent && label.parent != label.cell && place != Place::Stop)
        arrow(label.cell, *label.parent);
      if (size_ == 0 || trim(label.text).empty()) continue;
      const Feature feature = m_.maze.features.empty() ? Feature() : m_.maze.features.at(label.cell);
      if (feature.is_surface()) badges.numbered_surface.insert(label.cell);
      if ((!m_.has_marker(label.cell) || badges.has_small_markers) &&
          (feature == Feature() || feature.is_surface())) {
        number(label, place);
      } else if (!label.is_from_goal && (m_.has_marker(label.cell) || m_.has_room(52))) {
        // In a smaller cell, a badge would hide the key or the door.
        badges.texts[label.cell] = label.text;
      }
    }
    for (const CellLabel& label : labels) {
      if (size_ > 0 && !label.before.empty()) former(label);
    }
    return badges;
  }

 private:
  enum class Place : std::uint8_t { Free, Crossed, Stop, Arriving };

  /// All cells have their terms, or none, so that a number always means the same.
  void size_terms(std::span<const CellLabel> labels) {
    double widest = 0;
    for (const CellLabel& label : labels) widest = std::max(widest, text_width(label.terms, 0.88));
    if (widest == 0) return;
    const double size = std::min(size_ * 0.7, m_.cell * 0.88 / widest);
    if (size >= 7.5 * std::sqrt(m_.style.scale)) terms_size_ = size;
  }

  void find_places() {
    places_.assign(m_.visible.size(), Place::Free);
    const auto mark = [&](Cell cell, Place place) {
      if (m_.visible.contains(cell)) places_[m_.visible.index(cell)] = place;
    };
    if (m_.contents.sweep < 1) {
      for (const Attempt& attempt : m_.annotations.arrivals()) {
        if (attempt.result == Attempt::Result::Queued) mark(attempt.to, Place::Arriving);
      }
    }
    if (!m_.style.route || m_.robot) return;
    const std::span<const Cell> route = m_.contents.route;
    for (const RouteLine& line :
         m_.contents.route_share == 1 ? m_.playhead->lines() : std::span<const RouteLine>()) {
      for (const Cell cell : line.is_in_another_layer ? std::span<const Cell>() : line.cells)
        mark(cell, Place::Crossed);
    }
    for (std::size_t i = 1; m_.has_long_moves && !m_.maze.has_mechanics() && i < route.size(); ++i) {
      const CellRange leg = CellRange::of(route[i - 1], route[i]);
      if (!leg.overlaps(m_.visible.bounds())) continue;
      const Cell corner = m_.contents.leaps_at_any_angle() ? route[i] : bend(route[i - 1], route[i]);
      for_each_along(route[i - 1], corner, [&](Cell cell) { mark(cell, Place::Crossed); });
      for_each_along(corner, route[i], [&](Cell cell) { mark(cell, Place::Crossed); });
    }
    m_.contents.for_route_in(m_.visible.bounds(), 1, [&](Cell cell) { mark(cell, Place::Stop); });
  }

  /// From the cell's centre to the side or the corner that it was entered through. Nothing if that is
  /// unknown.
  std::optional<Point> entrance(Cell cell, Cell parent) const {
    const Geometry& geometry = m_.view.geometry;
    if (!geometry.is_rectilinear())
      return (geometry.along(geometry.line_between(cell, parent), 0.5) - geometry.centre(cell)) *
             m_.view.cell_size;
    const Cell apart = parent - cell;
    if (m_.contents.leaps_at_any_angle())
      return Point{1.0 * apart.col, 1.0 * apart.row} *
             (m_.cell * 0.5 / CellRange::of(cell).steps_from(parent));
    // Under mechanics, a move that bends does not come straight from its start.
    if (m_.maze.has_mechanics() && info(m_.maze.rule).goes_straight() && apart.row != 0 && apart.col != 0)
      return std::nullopt;
    // A jump goes diagonally first, so it arrives straight unless it is diagonal all the way.
    Cell way = step_towards(cell, parent);
    if (std::abs(apart.row) > std::abs(apart.col)) way.col = 0;
    if (std::abs(apart.col) > std::abs(apart.row)) way.row = 0;
    return Point{1.0 * way.col, 1.0 * way.row} * (m_.cell * (way.row == 0 || way.col == 0 ? 0.5 : 0.46));
  }

  void arrow(Cell cell, Cell parent) const {
    const std::optional<Cell> beside = m_.maze.links.first_step(cell, parent);
    const std::optional<Point> towards = beside ? entrance(cell, *beside) : std::nullopt;
    if (!towards) return;
    const Point tip = m_.view.centre(cell) + *towards * 0.93;
    const Point back = normalised(*towards) *
                       -std::min(std::max(m_.cell * 0.085, 3.4 * m_.style.scale), 13 * m_.style.scale);
    const Point aside{-back.y, back.x};
    m_.add(Triangle{tip, tip + back + aside * 0.95, tip + back - aside * 0.95,
                    faded(ink_on(m_.color_at(cell)), 0.66)});
  }

  void number(const CellLabel& label, Place place) const {
    const bool has_terms = terms_size_ > 0 && !label.terms.empty();
    const std::string& text = has_terms ? label.sum : label.text;
    const Color ground = m_.color_at(label.cell);
    Point centre = m_.view.centre(label.cell);
    if (place == Place::Crossed) return beside_the_route(centre, text, ink_on(ground));

    // A stop of the route is a disc in its colour. A large one would hide the cell, so it is a ring.
    const bool is_a_ring = place == Place::Stop && m_.has_room(40);
    const Color behind = place == Place::Stop && !is_a_ring ? m_.palette.route : ground;
    Point half{text_width(text, size_) / 2, size_ * 0.56};
    if (has_terms) half = {std::max(half.x, text_width(label.terms, terms_size_ * 0.88) / 2), size_ * 0.82};
    if (place == Place::Stop) {
      const double radius = std::min(half.y + size_ * 0.32, m_.cell * 0.4);
      half = {std::clamp(half.x + size_ * 0.24, radius, m_.cell * 0.47), radius};
      Box stop{{centre - half, centre + half}, behind, has_terms ? radius * 0.5 : radius};
      m_.add(stop);
      stop.color = m_.palette.route;
      stop.outline = m_.cell * 0.05;
      if (is_a_ring) m_.add(stop);
    } else if (m_.has_long_moves && (info(m_.maze.rule).rolls || !m_.maze.has_mechanics())) {
      // The dots of a move that is being tried pass behind it.
      half.x = std::min(half.x + size_ * 0.1, m_.cell * 0.37);
      m_.add(Box{{centre - half, centre + half}, behind});
    }
    if (has_terms) {
      m_.add(Caption{centre + Point{0, size_ * 0.56}, label.terms, terms_size_, faded(ink_on(behind), 0.85)});
      centre.y -= size_ * 0.38;
    }
    const bool is_a_guess = m_.robot && !m_.robot->is_mouse &&
                            (ground == m_.palette.unseen_floor() || ground == m_.palette.unseen_wall());
    const double size = m_.robot ? std::min(size_, m_.cell * 0.8 / text_width(text, 1)) : size_;
    m_.add(Caption{centre, text, size, is_a_guess ? m_.palette.dim : ink_on(behind), Align::Centre,
                   place == Place::Stop || has_terms});
  }

  /// For a cell that the route only passes over.
  void beside_the_route(Point centre, const std::string& text, Color ink) const {
    const double size = std::min(size_ * 0.85, m_.cell * 0.4 / text_width(text, 1));
    if (size >= 7 * m_.style.scale) m_.add(Caption{centre + Point{0.27, -0.28} * m_.cell, text, size, ink});
  }

  void former(const CellLabel& label) const {
    const double size = std::max(size_ * 0.62, 9 * m_.style.scale);
    const double width = text_width(label.before, size);
    if (width + size > m_.cell) return;
    // In a small cell it overhangs the corner, to keep off the number.
    const double inset = std::min(m_.cell * 0.25 - 11 * m_.style.scale, size * 0.1);
    const Rect cell = m_.rect(label.cell);
    const Point corner{std::max(cell.min.x + inset, m_.view.origin.x),
                       std::min(cell.max.y - inset, m_.view.bounds().max.y)};
    const Point centre = corner + Point{std::max(width / 2 + size * 0.42, size * 0.76), -size * 0.76};
    m_.pill(centre, label.before, size, m_.palette.improved, width);
  }

  const Marking& m_;
  double size_ = 0;  // Of the numbers. 0 while they are not shown.
  double terms_size_ = 0;
  std::vector<Place> places_;  // For each visible cell.
};

}  // namespace

void DrawnDetails::add_labels(const Playhead& playhead, const Viewport& view, const Style& style) {
  if (!style.search) return;
  Scene unused;
  const SceneContents contents{playhead.maze(), &playhead};
  const Marking marking(contents, view, style, {}, unused);
  const LabelPainter painter(marking);
  for (const CellLabel& label : playhead.labels(playhead.maze().grid.cells())) {
    numbers = numbers || (painter.has_numbers() && !label.text.empty());
    sums = sums || !label.sum.empty();
    is_of_a_robot = is_of_a_robot || marking.robot;
    former_numbers = former_numbers || (painter.has_numbers() && !label.before.empty());
    parents = parents || (painter.has_arrows() && label.parent);
  }
}

Badges paint_cell_labels(const Marking& marking) {
  return marking.playhead && marking.has_room(marking.style.smallest_number) ? LabelPainter(marking).paint()
                                                                             : Badges();
}

}  // namespace mazescope
