#include "app/modes/search/search_mode.hpp"

#include "app/modes/drawing/drawing_panels.hpp"
#include "app/modes/search/search_panels.hpp"

namespace mazescope {

SearchMode::SearchMode(const Stage& stage, Workspace& workspace)
    : session(workspace.document, workspace.drawing, workspace.settings, workspace.notices, stage.shell.wake),
      stage_(stage),
      workspace_(workspace),
      document_(workspace.document),
      timeline_(stage.shell.ui, stage.commands, session.stepper),
      table_panel_(stage, workspace, session) {}

void SearchMode::update(double seconds) {
  session.catch_up();
  session.stepper.update(seconds, stage_.settings.motion);
}

bool SearchMode::take_key(const Event& event) {
  return session.quiz && session.stepper.is_ready() && take_quiz_key(event, session, stage_.canvas);
}

void SearchMode::rewind() {
  session.drawing.selection.select(std::nullopt);
  session.stepper.rewind();
  is_answer_asked_for_ = false;
}

void SearchMode::draw(const Layout& layout) {
  is_presenting_ = layout.is_presenting;
  if (is_presenting_) return draw_presented(layout);
  Rect rest = layout.main;
  draw_tools(stage_, rest, session.drawing, maze(),
             session.quiz ? quiz_hint(*session.quiz) : session.drawing.hint,
             session.stepper.has_robot() ? &session.stepper : nullptr);
  stage_.shell.attempt([&] { session.catch_up(); });
  const std::optional<Rect> table =
      session.table ? std::optional(table_panel_.take_area(rest)) : std::nullopt;
  draw_captioned_canvas(rest);
  if (table) table_panel_.draw(*table);
  stage_.sections.draw(layout.side, [&] { draw_side(); });
  timeline_.draw(layout.bottom, /*marks_revisions=*/!session.quiz);
}

void SearchMode::draw_presented(const Layout& layout) {
  Widgets& ui = stage_.shell.ui;
  Stepper& stepper = session.stepper;
  const bool has_side = stepper.panes() == 1 || session.quiz;
  Rect area{layout.main.min, has_side ? layout.main.max : layout.side.max};
  if (stepper.panes() == 2 && !has_side) {
    draw_both_sides(ui, area, layout.bottom, stepper);
    return draw_captioned_canvas(area);
  }
  draw_captioned_canvas(area);
  if (has_side && !session.quiz)
    return draw_presentation(stage_, layout, stepper, [&] { draw_hidden_answer(); });
  if (has_side) stage_.sections.draw(layout.side, [&] { draw_side(); });
  draw_presented_sentence(ui, layout.bottom, stepper);
}

void SearchMode::draw_captioned_canvas(Rect area) {
  draw_caption(stage_.shell.ui, area, session);
  region("canvas", area, {}, [&] { draw_canvas(area); });
}

void SearchMode::draw_hidden_answer() {
  Sections& sections = stage_.sections;
  if (shows_answer())
    return draw_answer_section(sections, stage_.commands, session.searches, session.stepper.focused_pane);
  if (sections.begin("answer", "Answer")) stage_.commands.button("search.answer", "Show It");
}

void SearchMode::take_gesture(const Gesture& gesture) {
  Stepper& stepper = session.stepper;
  const bool is_a_click = gesture.kind == Gesture::Kind::Click;
  if (session.quiz) {
    if (is_a_click && gesture.is_on_maze && gesture.pane == stepper.focused_pane)
      session.click_in_quiz(gesture.cell, ImGui::GetTime());
    return;
  }
  // A press in another pane only chooses it. With no press, the rest of its drag does nothing.
  if (std::exchange(stepper.focused_pane, gesture.pane) != gesture.pane) return;
  const Tool tool = session.drawing.tools.tool;
  if (tool != Tool::Breakpoint && tool != Tool::Pan)
    return use_tool(gesture, session.drawing, maze(), stage_.canvas);
  if (is_a_click && gesture.button == Button::Left) stepper.toggle_pin(stage_.canvas.pointer.hovered_cell());
  if (tool == Tool::Breakpoint && gesture.kind == Gesture::Kind::Press && gesture.is_on_maze &&
      (gesture.button != Button::Right || stepper.breakpoints.contains(gesture.cell)))
    stepper.toggle_breakpoint(gesture.cell);
}

void SearchMode::draw_canvas(const Rect& area) {
  Shell& shell = stage_.shell;
  Canvas& canvas = stage_.canvas;
  Stepper& stepper = session.stepper;
  const std::size_t count = stepper.panes();

  const std::shared_ptr<const Overlay> overlay = session.overlays.overlay();
  // An explanation is shown on the bare maze, unless the user is stepping through the search.
  Canvas::Plan plan{
      .panes = count,
      .focus = stepper.focused_pane,
      .table_height = count > 1 && !is_presenting_ && !session.quiz ? comparison_height(shell.ui, count) : 0,
      .footer_height = LayerStrip::height(shell.ui, maze(), area),
      .legend = legend_words(stepper.descriptions(), session.shown_check.has_value()),
      .overlay = overlay.get(),
      .shows_steps = !Overlay::replaces_search(session.overlays.kinds) || !stepper.is_at_end(),
      .left_button_pans = session.drawing.tools.tool == Tool::Pan || is_presenting_ || session.quiz,
      .is_presented = is_presenting_,
      .shows_truth = stepper.shows_truth};
  if (session.quiz && !stepper.description().layers.empty())
    plan.legend[LegendKey::WaitingElsewhere] = "Waiting in another layer";
  const std::vector<Gesture> gestures = canvas.begin(area, plan);
  stepper.hovered_cell = canvas.pointer.hovered_cell();
  shell.attempt([&] {
    for (const Gesture& gesture : gestures) take_gesture(gesture);
    session.catch_up();
  });

  canvas.follow(stepper);

  for (std::size_t pane = 0; pane < std::min(count, stepper.panes()); ++pane) {
    SceneContents contents = canvas.contents_of(stepper, pane);
    contents.overlay = session.overlays.overlay().get();
    contents.pane = pane;
    if (const Results* results = session.searches.results(); results != nullptr && session.shown_check)
      contents.true_route = results->shortest.path;
    std::vector<Shape> marks;
    if (session.quiz && pane == stepper.focused_pane) marks = quiz_marks(session, canvas);
    if (!session.quiz && !is_presenting_)
      marks = tool_marks(shell, session.drawing, maze(), canvas, pane, pane == stepper.focused_pane);
    canvas.draw(pane, contents, marks);
  }
  // During a drag, the footer keeps the height that it had at the press.
  plan.footer_height > 0 && canvas.footer_area().height() > plan.footer_height / 2
      ? layer_strip_.draw(shell, canvas.footer_area(), stepper, canvas.style())
      : layer_strip_.let_go();
  if (count == 1) return;
  if (canvas.table_area()) draw_comparison(shell.ui, *canvas.table_area(), session.searches);
  const std::vector<Conclusion> conclusions = session.searches.conclusions();
  for (std::size_t pane = 0; pane < std::min(count, stepper.panes()); ++pane) {
    const Rect& header = canvas.area(pane).header;
    if (ImGui::IsMouseClicked(0) && !shell.had_popup && !session.quiz &&
        header.contains(point_of(ImGui::GetMousePos())))
      stepper.focused_pane = pane;
    if (is_presenting_ || session.quiz) {
      const bool shows_both_sides = count == 2 && !session.quiz;
      draw_pane_title(shell.ui, header, pane, stepper, conclusions.empty() ? nullptr : &conclusions[pane],
                      /*is_dimmed=*/pane != stepper.focused_pane && !shows_both_sides);
    } else if (draw_pane_header(shell.ui, header, pane, session.searches, stepper)) {
      session.searches.close_pane(pane);
    }
  }
}

void SearchMode::draw_side() {
  Sections& sections = stage_.sections;
  Stepper& stepper = session.stepper;
  if (session.quiz) return draw_quiz(stage_, session);
  make_room();
  draw_lesson_section(sections, maze().lesson);
  if (session.shown_check) draw_verdict_section(sections, stage_.commands, *session.shown_check, maze());
  if (const Results* results = session.searches.results();
      document_.origin().problem != nullptr && !session.shown_check)
    draw_judge_section(sections, stage_.commands, document_,
                       results != nullptr ? &*results->judged : nullptr);
  draw_problem_section(sections, document_, session.searches.panes[stepper.focused_pane],
                       workspace_.settings.more_options);
  const bool is_robot = stepper.is_ready() && stepper.description().is_robot;
  is_robot && !stepper.playhead()->is_last()
      ? draw_so_far_section(sections, stepper)
      : draw_answer_section(sections, stage_.commands, session.searches, stepper.focused_pane);
  if (has_table_at_side() && sections.begin("race", "Race"))
    draw_comparison(sections.ui, Widgets::line(sections.ui.px(140)).grown(sections.ui.px(6)),
                    session.searches);
  if (session.overlays.kinds != 0) draw_explanation_section(sections, session.overlays, stepper.focused_pane);
  if (const std::uint64_t origin = document_.version().origin; !document_.origin().scenario.empty())
    draw_scenario_section(sections, document_, std::exchange(scrolled_scenario_, origin) != origin);
  draw_code_section(sections, stepper);
  draw_frontier_section(sections, stepper, stage_.canvas);
  draw_cell_section(sections, stepper, maze().grid);
}

/// Where there is too little room, the code and then the problem fold by themselves, so that eight entries of
/// the queue stay in view.
void SearchMode::make_room() {
  // Rough heights at scale 1. They are not measured, so that nothing folds and unfolds as a text changes.
  Sections& sections = stage_.sections;
  const double heading = sections.is_roomy() ? 30 : 22;
  const double control = sections.is_roomy() ? 35 : 31;
  const auto body_of = [&](const char* id, double height) { return sections.is_folded(id) ? 0 : height; };
  const auto section = [&](const char* id, bool is_there, double height) {
    return is_there ? heading + body_of(id, height) : 0;
  };
  const Description& description = session.stepper.description();
  const Origin& origin = document_.origin();
  const bool has_judge = origin.problem != nullptr && !session.shown_check;
  const double problem = control * (problem_rows(maze(), session.searches.panes[session.stepper.focused_pane],
                                                 stage_.settings.more_options) +
                                    0.7);
  const double code = static_cast<double>(description.code.size()) * (sections.is_roomy() ? 21 : 17) + 6;
  const Lesson& lesson = maze().lesson;
  const double needed =
      section("lesson", !lesson.title.empty() || !lesson.note.empty(),
              44 + 0.4 * static_cast<double>(lesson.note.size())) +
      section("verdict", session.shown_check.has_value(), 180) +
      section("judge", has_judge, origin.cases && origin.cases->size() > 1 ? 90 : 56) +
      section("problem", true, problem) +
      section("answer", true, has_judge && origin.problem->answers_with_a_grid() ? 150 : 80) +
      section("race", has_table_at_side(), 140) +
      section("explanation", session.overlays.kinds != 0,
              (session.overlays.kinds & Overlay::Heuristic) != 0 ? 150 : 100) +
      section("scenario", !origin.scenario.empty(), 145) + section("code", true, code) +
      section("frontier", true, least_frontier_height(sections.ui, description) / sections.ui.scale);
  const double lack = needed + 10 - ImGui::GetWindowHeight() / sections.ui.scale;
  // The code folds first, unless a verdict or a judge has settled the problem.
  const bool is_settled = has_judge || session.shown_check;
  if (lack > (is_settled ? 0 : body_of("code", code))) sections.crowd_out("problem");
  if (lack > (is_settled ? body_of("problem", problem) : 0)) sections.crowd_out("code");
}

}  // namespace mazescope
