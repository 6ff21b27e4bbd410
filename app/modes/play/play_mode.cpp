#include "app/modes/play/play_mode.hpp"

namespace mazescope {
namespace {

/// The way to a cell that is one move from the player, or on squares in a straight or a diagonal line.
std::optional<Direction> way_to(const Game& game, std::optional<Cell> cell) {
  if (!cell || *cell == game.position()) return std::nullopt;
  for (const Direction way : game.directions()) {
    if (game.ahead(way) == *cell) return way;
  }
  if (info(game.maze().rule).leaps || game.maze().tiling != Tiling::Square) return std::nullopt;
  const Cell apart = *cell - game.position();
  const bool is_diagonal = std::abs(apart.row) == std::abs(apart.col) && info(game.maze().rule).has_diagonals;
  return apart.row == 0 || apart.col == 0 || is_diagonal ? std::optional(heading(game.position(), *cell))
                                                         : std::nullopt;
}

/// The trail, broken where it leaps from a portal to its twin.
std::vector<RouteLine> lines_along(std::span<const Cell> trail, const FeatureMap& features) {
  std::vector<RouteLine> lines;
  for (Feature before; const Cell cell : trail) {
    const Feature feature = features.at(cell);
    if (std::exchange(before, feature) == feature && feature.kind == FeatureKind::Portal)
      lines.emplace_back();
    if (lines.empty()) lines.emplace_back();
    lines.back().cells.push_back(cell);
  }
  return lines;
}

}  // namespace

std::vector<Command> PlayMode::commands() {
  using enum Direction;
  const auto move = [this](std::string_view id, std::string_view label, Direction way, Key key,
                           Key other = Key::None) {
    const auto is_allowed = [this, way] {
      const Maze& maze = document_.maze();
      return !info(maze.rule).leaps &&
             (!is_diagonal(way) || info(maze.rule).has_diagonals || maze.tiling != Tiling::Square);
    };
    return repeating({id, "Play", label, bare(key), [this, way] { session.steer(way); }, is_allowed},
                     bare(other));
  };
  const auto has_moved = [this] { return session.game().route().size() > 1; };
  return {
      move("play.up", "Up", Up, Key::Up, keypad(8)),
      move("play.right", "Right", Right, Key::Right, keypad(6)),
      move("play.down", "Down", Down, Key::Down, keypad(2)),
      move("play.left", "Left", Left, Key::Left, keypad(4)),
      move("play.up-left", "Up-left", UpLeft, keypad(7)),
      move("play.up-right", "Up-right", UpRight, keypad(9)),
      move("play.down-right", "Down-right", DownRight, keypad(3)),
      move("play.down-left", "Down-left", DownLeft, keypad(1)),
      {"play.stairs", "Play", "Take the Stairs", bare(Key::Space), [this] { session.take_stairs(); },
       [this] { return document_.maze().links.has(LinkKind::Stairs); }},
      repeating({"edit.undo", "Play", "Take Back", ctrl('Z'), [this] { session.take_back(); }, has_moved},
                bare(Key::Backspace)),
      {"play.restart", "Play", "Restart", bare('R'), [this] { session.restart(); }, has_moved},
      {"play.fog", "Play", "Fog", bare('G'), [this] { session.toggle_fog(); }, always,
       [this] { return session.fog().has_value(); }},
      {"play.hint", "Play", "Hint", bare('H'), [this] { session.ask_for_hint(); },
       [this] { return !session.game().is_won() && !session.is_lost(); }},
  };
}

void PlayMode::draw_menus() {
  stage_.shell.ui.menu("Play", [&] {
    stage_.commands.menu_items({"edit.undo", "play.restart", "play.hint", "play.fog", Commands::separator,
                                "maze.generate", "mode.back"});
  });
}

void PlayMode::draw(const Layout& layout) {
  Widgets& ui = stage_.shell.ui;
  Rect rest = layout.main;
  const Maze& maze = session.game().maze();
  draw_strip(ui, take_strip(ui, rest), maze,
             fmt::format("{} {}",
                         info(maze.rule).leaps ? "Click a cell to move."
                                               : "Move with the arrow keys, or click a cell.",
                         info(maze.rule).summary),
             false, [&] {
               bool has_fog = session.fog().has_value();
               ui.tick_box("Fog", has_fog, "Show only what you have seen");
               ui.name_last("play.fog");
               if (has_fog != session.fog().has_value()) session.toggle_fog();
               ImGui::SameLine(0, static_cast<float>(ui.px(18)));
             });
  region("canvas", rest, {}, [&] { draw_canvas(rest); });
  stage_.sections.draw(layout.side, [&] {
    draw_score_section(stage_.sections, session);
    draw_moves_section(stage_.sections, session.game());
  });
  region("controls", layout.bottom, {}, [&] { draw_controls(layout.bottom); });
}

void PlayMode::draw_canvas(const Rect& area) {
  Canvas& canvas = stage_.canvas;
  const Game& game = session.game();
  const std::optional<Answer>& best = session.best();
  const bool shows_best = best && game.is_won() && !session.is_moving();
  Canvas::Plan plan{.legend = {{LegendKey::Route, "Your route"}}};
  if (session.fog() && !shows_best) plan.legend[LegendKey::Fog] = "Not seen yet";
  if (shows_best) plan.legend[LegendKey::TrueRoute] = "A shortest route";
  for (const Gesture& gesture : canvas.begin(area, plan)) {
    if (gesture.kind != Gesture::Kind::Click || gesture.button != Button::Left || !gesture.is_on_maze)
      continue;
    if (const auto way = way_to(game, gesture.cell)) session.move(*way);
  }

  // A huge maze is too fine to be played whole.
  const Point player = session.glide().position();
  const bool is_new = std::exchange(framed_revision_, document_.revision()) != document_.revision();
  if (std::exchange(followed_, player) != player || is_new)
    canvas.reveal(player, is_new ? stage_.shell.ui.px(8) : 0);

  const std::vector<Cell>& trail = session.glide().trail();
  const auto lines =
      game.maze().has_mechanics() ? lines_along(trail, game.maze().features) : std::vector<RouteLine>();
  // The fog lifts once the maze is solved.
  const Fog* fog = session.fog() && !shows_best ? &*session.fog() : nullptr;
  SceneContents contents{.maze = fog != nullptr ? fog->known() : game.maze(),
                         .route = trail,
                         .feature_state = game.feature_state(),
                         .lines = lines,
                         .fog = fog != nullptr ? &fog->seen() : nullptr};
  if (shows_best) {
    contents.true_route = best->path;
    contents.true_lines = session.best_lines();
  }
  std::optional<Direction> pointed = way_to(game, canvas.pointer.hovered_cell());
  // Where a move would end is not known before it has been seen.
  if (pointed && fog != nullptr && !fog->seen().is_open(game.end_of(*pointed).value_or(game.position())))
    pointed.reset();
  canvas.draw(0, contents, player_marks(session, pointed, canvas.viewport(0), canvas.style()));
}

void PlayMode::draw_controls(const Rect& area) {
  Widgets& ui = stage_.shell.ui;
  const Commands& commands = stage_.commands;
  const double top = area.max.y - ui.px(34);
  draw_sentence(ui, session.sentence(), {area.min, {area.max.x, top - ui.px(4)}});
  const Point size{ui.px(104), ui.px(34)};
  const auto emphasis = [](bool is_next) { return is_next ? Emphasis::Primary : Emphasis::Normal; };
  ImGui::SetCursorScreenPos(vec({area.min.x, top}));
  commands.button("edit.undo", "Take Back", emphasis(session.is_lost()), size);
  ImGui::SameLine();
  commands.button("play.restart", "Restart", emphasis(session.game().is_won()), size);
  ImGui::SameLine();
  commands.button("play.hint", "Hint", Emphasis::Normal, size);
  ImGui::SetCursorScreenPos(vec({area.max.x - ui.px(150), top}));
  ImGui::PushID("leave");
  commands.button("mode.back", "Back to Drawing", Emphasis::Normal, {ui.px(150), size.y});
  ImGui::PopID();
}

}  // namespace mazescope
