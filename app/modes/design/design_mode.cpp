#include "app/modes/design/design_mode.hpp"

#include "app/editor/maze_edits.hpp"
#include "app/modes/drawing/drawing_panels.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "core/generate/generation_replay.hpp"
#include "core/picture/still.hpp"

namespace mazescope {

std::vector<Command> DesignMode::commands() {
  Drawing& drawing = workspace_.drawing;
  const auto against_filling = [this] { return objection_to(recipe_to_fill(maze()), *filler_); };
  const auto against_watching = [this, against_filling] {
    return against_filling().empty() ? objection_to_watching(recipe_to_fill(maze())) : against_filling();
  };
  const auto wall_up = [this, &drawing] {
    workspace_.document.edit(put_up_every_wall);
    drawing.choose(Tool::Eraser);
    drawing.tools.brush_size = 1;
  };
  const auto print = [this](std::string_view id, std::string_view label, Purpose purpose) {
    return unless([this] { return stage_.commands["file.export"].objection(); },
                  {id, "Design", label, no_key, [this, purpose] {
                     stage_.commands["file.export"].run();
                     turn_export_to(stage_.shell, purpose);
                   }});
  };
  std::vector<Command> all = drawing_commands(stage_, workspace_);
  all.insert(all.end(), {unless([&drawing] { return drawing.tools.objection_to_thin_walls(); },
                                {"design.wall-up", "Design", "Put Up Every Wall", no_key, wall_up}),
                         unless(against_filling, {"design.fill", "Design", "Fill the Rest", ctrl('F'),
                                                  [this] { generation_.fill(*filler_, false); }}),
                         unless(against_watching, {"design.watch", "Design", "Watch the Rest Being Filled",
                                                   no_key, [this] { generation_.fill(*filler_, true); }}),
                         print("design.puzzle", "Export the Bare Puzzle…", Purpose::Puzzle),
                         print("design.worksheet", "Export a Worksheet…", Purpose::Worksheet),
                         {"design.let-go", "Design", "Cancel a Drag or Deselect", bare(Key::Escape),
                          [&drawing] { drawing.let_go(); }}});
  return all;
}

void DesignMode::enter() {
  Drawing& drawing = workspace_.drawing;
  drawing.hint.clear();
  if (drawing.tools.tool == Tool::Breakpoint) drawing.choose(Tool::Brush);
}

void DesignMode::update(double /*seconds*/) {
  workspace_.drawing.catch_up();
  session.update();
}

ExportSource DesignMode::export_source() const {
  // The Export dialog asks in every frame, and takes another pane set for another maze.
  if (still_.panes.empty() || still_.longest().maze() != maze()) still_ = {{still_of(maze())}};
  return {.maze = maze(), .has_pictures = true, .pane_set = still_, .has_steps = false};
}

void DesignMode::draw_menus() {
  constexpr std::string_view line = Commands::separator;
  stage_.shell.ui.menu("Maze", [&] { draw_maze_edits_menu(stage_.commands); });
  stage_.shell.ui.menu("Design", [&] {
    stage_.commands.menu_items({"design.wall-up", "design.fill", "design.watch", line, "design.puzzle",
                                "design.worksheet", "file.booklet", line, "mode.play", "mode.search"});
  });
}

void DesignMode::draw(const Layout& layout) {
  Rect rest = layout.main;
  if (!layout.is_presenting)
    draw_tools(stage_, rest, workspace_.drawing, maze(), workspace_.drawing.hint, nullptr);
  region("canvas", rest, {}, [&] { draw_canvas(rest, layout.is_presenting); });
  stage_.sections.draw(layout.side, [&] {
    draw_review_section(stage_.sections, session);
    draw_fill_section();
    if (!layout.is_presenting) draw_print_section();
  });
  if (!layout.is_presenting) region("controls", layout.bottom, {}, [&] { draw_controls(layout.bottom); });
}

void DesignMode::draw_canvas(const Rect& area, bool is_presenting) {
  Canvas& canvas = stage_.canvas;
  Drawing& drawing = workspace_.drawing;
  const auto overlay_of = [](const Review* review) {
    return review != nullptr && review->ties_and_traps ? &*review->ties_and_traps : nullptr;
  };
  const Canvas::Plan plan{
      .legend = {{LegendKey::Route, "A shortest route"}, {LegendKey::SecondRoute, "A second route"}},
      .overlay = overlay_of(session.review()),
      .shows_steps = false,
      .left_button_pans = drawing.tools.tool == Tool::Pan || is_presenting};
  const std::vector<Gesture> gestures = canvas.begin(area, plan);
  stage_.shell.attempt([&] {
    for (const Gesture& gesture : gestures) use_tool(gesture, drawing, maze(), canvas);
    update(0);
  });
  SceneContents contents{.maze = maze(), .true_route_color = &Palette::improved};
  // A route of the maze before the last edit can still be drawn, unless the cells or the moves have changed.
  if (const Review* review = session.review();
      review != nullptr && Geometry(review->maze) == Geometry(maze()) && review->maze.rule == maze().rule &&
      review->maze.has_mechanics() == maze().has_mechanics()) {
    const auto& [first, second, difficulty] = review->solutions;
    contents.route = first.cells;
    contents.lines = first.lines;
    contents.true_route = second.cells;
    contents.true_lines = second.lines;
    contents.overlay = overlay_of(review);
  }
  canvas.draw(
      0, contents,
      is_presenting ? std::vector<Shape>() : tool_marks(stage_.shell, drawing, maze(), canvas, 0, true));
}

void DesignMode::draw_fill_section() {
  if (!stage_.sections.begin("fill", "Fill the rest")) return;
  Widgets& ui = stage_.shell.ui;
  const Commands& commands = stage_.commands;
  ui.note("Carve a route with the eraser, and have the rest joined to it with no new loop.");
  commands.button("design.wall-up", "Put Up Every Wall", Emphasis::Normal,
                  {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
  ui.label("Fill with");
  const std::span<const Generator> fillers(
      generators().begin(),
      std::ranges::find(generators(), ThinWallSupport::WholeSquares, &Generator::thin_walls));
  if (const Generator* picked = ui.pick("filler", fillers, filler_->label, filler_->summary))
    filler_ = picked;
  const Point half{(ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2,
                   ImGui::GetFrameHeight()};
  commands.button("design.fill", generation_.has_just_filled() ? "Roll Again" : "Fill the Rest",
                  Emphasis::Primary, half);
  ImGui::SameLine();
  commands.button("design.watch", "Watch It", Emphasis::Normal, half);
}

void DesignMode::draw_print_section() {
  if (!stage_.sections.begin("print", "Print")) return;
  const Point third{(ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3,
                    ImGui::GetFrameHeight()};
  stage_.commands.button("design.puzzle", "Puzzle…", Emphasis::Normal, third);
  ImGui::SameLine();
  stage_.commands.button("design.worksheet", "Worksheet…", Emphasis::Normal, third);
  ImGui::SameLine();
  stage_.commands.button("file.booklet", "Booklet…", Emphasis::Normal, third);
}

void DesignMode::draw_controls(const Rect& area) {
  Widgets& ui = stage_.shell.ui;
  const Point size{ui.px(104), ui.px(34)};
  if (const Review* review = session.review())
    draw_sentence(ui, advice_on(*review), {area.min, area.max - Point{size.x + ui.px(20), 0}});
  ImGui::SetCursorScreenPos(vec({area.max.x - size.x, area.centre().y - size.y / 2}));
  stage_.commands.button("mode.play", "Play It", Emphasis::Normal, size);
}

}  // namespace mazescope
