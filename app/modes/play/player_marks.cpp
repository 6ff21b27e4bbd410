#include "app/modes/play/play_mode.hpp"
#include "core/picture/lines.hpp"

namespace mazescope {

std::vector<Shape> player_marks(const PlaySession& session, std::optional<Direction> pointed,
                                const Viewport& view, const Style& style) {
  const Palette& palette = *style.palette;
  const Game& game = session.game();
  const double width = mark_width(view, style);
  const double radius = std::max(view.room() * 0.3, 4 * style.scale);
  const Point centre = view.to_pixels(session.glide().position());
  std::vector<Shape> shapes;
  if (game.maze().links.between(session.glide().trail().back(), session.glide().towards()) == nullptr)
    shapes.emplace_back(view.path(session.glide().last_stretch(), palette.route, width));

  const auto add_move = [&](std::optional<Direction> way, Color color) {
    const std::optional<Cell> end = way && !session.is_moving() ? game.end_of(*way) : std::nullopt;
    if (!end) return;
    shapes.emplace_back(Disc{view.centre(*end), radius, color, width * 0.6});
    const std::optional<Cell> ahead = game.maze().links.first_step(game.position(), game.ahead(*way));
    if (!ahead) return;
    // A move that bends or leaps shows only how it sets off.
    const Cell apart = *end - game.position();
    const Cell step = *ahead - game.position();
    const bool is_straight =
        apart.row * step.col == apart.col * step.row && apart.row * step.row + apart.col * step.col > 0;
    add_arrow(game.position(),
              is_straight && game.maze().tiling == Tiling::Square ? *end : game.position() + step, 1, view,
              color, width * 0.7, shapes);
  };
  add_move(pointed, faded(palette.dim, 0.7));
  add_move(session.hint(), palette.queued);
  if (const auto way = session.blocked(); way && is_link(*way)) {
    shapes.emplace_back(Disc{view.centre(game.ahead(*way)), radius, palette.danger, width});
  } else if (way && !game.maze().is_of_blocks()) {
    const Curve side = view.geometry.line_of(side_of(game.maze().tiling, game.position(), *way).wall);
    shapes.emplace_back(view.path(side, palette.danger, std::max(width, view.cell_size * style.wall_width)));
  } else if (way) {
    const Point ahead = view.centre(offset(*way)) - view.centre({});
    const Point edge = view.centre(game.position()) + ahead * 0.5;
    const Point along = Point{-ahead.y, ahead.x} * (is_diagonal(*way) ? 0.2 : 0.34);
    shapes.emplace_back(Stroke{{edge - along, edge + along}, palette.danger, width});
  }

  shapes.emplace_back(Disc{centre, radius + 2 * style.scale, palette.background});
  shapes.emplace_back(Disc{centre, radius, session.is_lost() ? palette.danger : palette.reachable});
  shapes.emplace_back(Disc{centre - Point{radius, radius} * 0.3, radius * 0.26, faded(rgb(0xffffff), 0.7)});
  return shapes;
}

}  // namespace mazescope
