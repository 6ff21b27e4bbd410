#include "app/modes/code/code_mode.hpp"

#include "app/ui/dialogs/dialogs.hpp"

namespace mazescope {

std::vector<Command> CodeMode::commands() {
  std::vector<Command> all =
      stepping_commands(session.stepper, {"Next Pop", "Previous Pop", "Next Write", "Previous Write"});
  const auto is_shown = [this] { return session.result() != nullptr && !session.is_setting_up; };
  const auto shows_mouse = [this] { return session.mouse.result() && !session.is_setting_up; };
  for (Command& command : all) {
    command.applies = std::not_fn(shows_mouse);
    // A line has no checks within it, so Down and Up follow the source.
    if (command.id == "step.forward") command.label = "Next Line";
    if (command.id == "step.back") command.label = "Previous Line";
    if (command.id.ends_with("-check"))
      command.label = command.id == "step.next-check" ? "Down a Line" : "Up a Line";
    command.is_enabled = [is_shown, own = command.is_enabled] { return is_shown() && own(); };
  }
  for (Command& command : stepping_commands(
           session.stepper,
           {"Next Arrival or Reset", "Previous Arrival or Reset", "Next Crash", "Previous Crash"})) {
    if (command.id.ends_with("-check"))
      command.label = command.id == "step.next-check" ? "Next Turn or Move" : "Previous Turn or Move";
    command.applies = shows_mouse;
    all.push_back(std::move(command));
  }
  const auto go_to_crash = [this] {
    session.stepper.playback.step_to({session.mouse.result()->run.first_crash}, session.stepper.length());
  };
  const auto has_truth = [this, is_shown] { return is_shown() && session.result()->problem != nullptr; };
  const auto open = [this] {
    choose_file(stage_.shell, {"Open a program", suggest_file_("")},
                [this](const Path& file) { take_file(file); });
  };
  const auto copy_case = [this] {
    stage_.shell.host.set_clipboard(session.result()->text);
    stage_.shell.notices.status = "Copied the case, as the judge gives it";
  };
  const auto search_case = [this] {
    const DebuggedRun& run = *session.result();
    case_to_search = {session.name(), run.problem, maze_of(*run.problem, run.input.back()),
                      run.report ? run.report->failure : std::nullopt};
  };
  const auto toggle_editor = [this, is_shown] {
    session.is_editing = !session.is_editing;
    caret_.wants_keyboard = caret_.jumps = true;
    if (is_shown() && session.result()->fault) caret_.line = session.result()->fault->line.value_or(1);
    if (session.refusal()) caret_.line = session.refusal()->line.value_or(1);
    if (session.fix() != nullptr) caret_.line = session.fix()->line;
  };
  const auto fix_unconfined = [this] { session.look_for_a_fix(FixPolicy::EvenUnconfined); };
  const auto choose_roles = [this] { show_roles(stage_.shell, session); };
  const auto has_grid = [this, is_shown] { return is_shown() && session.result()->search->has_grid; };
  const auto has_source = [this] { return session.has_source(); };
  const auto needs_consent = [this] {
    return session.fix_search() != nullptr &&
           session.fix_search()->outcome == FixSearch::Outcome::NeedsConsent;
  };
  all.insert(
      all.end(),
      {{"file.save", "My code", "Save", ctrl('S'), [this] { save(); }, has_source},
       {"file.save-as", "My code", "Save As…", ctrl_shift('S'), [this] { save_as(); }, has_source},
       {"code.edit", "My code", "Edit the Source", bare('E'), toggle_editor, has_source,
        [this] { return session.is_editing; }},
       {"edit.undo", "My code", "Undo", ctrl('Z'), [this] { session.undo(); },
        [this] { return session.has_source() && session.program()->can_undo(); }},
       {"code.apply", "My code", "Apply the Fix", bare('A'), [this] { session.apply_fix(); },
        [this] { return session.fix() != nullptr; }},
       {"code.fix-unconfined", "My code", "Try Edits Anyway", {}, fix_unconfined, needs_consent},
       {"file.open", "My code", "Open a Program…", ctrl('O'), open},
       {"edit.paste", "My code", "Paste a Program", ctrl('V'),
        [this] { after_unsaved_code([this] { session.paste(stage_.shell.host.clipboard()); }); }},
       {"edit.copy", "My code", "Copy the Case", ctrl('C'), copy_case, is_shown},
       {"code.run", "My code", "Run", ctrl('R'), [this] { session.run(); }, has_source},
       {"code.set-up", "My code", "Problem and Input", ctrl('K'),
        [this] { session.is_setting_up = !session.is_setting_up; }, [this] { return session.has_run(); }},
       {"code.fault", "My code", "Go to the Fault", bare('B'), [this] { session.go_to_fault(); },
        [this] {
          return session.has_run() && !session.is_setting_up && session.stepper.description().fault;
        }},
       {.id = "code.crash",
        .group = "My code",
        .label = "Go to the First Crash",
        .run = go_to_crash,
        .is_enabled = [this] { return session.mouse.result()->run.crashes > 0; },
        .applies = shows_mouse},
       {"code.true-route", "My code", "Show the True Route", bare('R'),
        [this] { session.shows_true_route = !session.shows_true_route; }, has_truth,
        [this] { return session.shows_true_route; }},
       {"code.roles", "My code", "Which Variable Is What…", {}, choose_roles, has_grid},
       {"code.search", "My code", "Compare with a Correct Search", {}, search_case, has_truth}});
  return all;
}

std::shared_ptr<const Maze> CodeMode::own_maze() const {
  if (const auto& mouse = session.mouse.result()) return {mouse, &mouse->maze};
  const DebuggedRun* run = session.result();
  return run == nullptr ? nullptr : std::shared_ptr<const Maze>(run->search, &run->search->maze);
}

bool CodeMode::take_file(const Path& file) {
  after_unsaved_code([this, file] { session.open(file); });
  return true;
}

void CodeMode::draw_menus() {
  constexpr std::string_view line = Commands::separator;
  const Commands& commands = stage_.commands;
  stage_.shell.ui.menu("Code", [&] {
    commands.menu_items({"code.run", "code.set-up", "code.edit", "code.apply", line, "step.play",
                         "step.forward", "step.back", "step.next-wave", "step.previous-wave", "code.fault"});
    draw_run_to_menu(stage_.shell.ui, commands);
    if (!session.mouse.result()) commands.menu_items({line, "code.true-route", "code.roles", "code.search"});
  });
  stage_.shell.ui.name_last("menu.code");
}

void CodeMode::draw(const Layout& layout) {
  Widgets& ui = stage_.shell.ui;
  if (session.is_setting_up) {
    draw_set_up(stage_, session, layout.main);
    stage_.sections.draw(layout.side, [&] {
      if (session.refusal()) draw_refusal(ui, *session.refusal());
      if (session.is_editing) return draw_editor();
      if (session.has_source()) stage_.commands.button("code.edit", "Edit");
      source_view_.draw(stage_.sections, session, 0);
    });
    return draw_sentence(ui,
                         {{session.worker.is_busy() ? "Running…"
                           : !session.has_source()  ? "Open or paste a program first."
                           : session.is_watching()  ? "Saving the file runs it again."
                                                    : "Nothing runs until you press Run."}},
                         layout.bottom);
  }
  Rect rest = layout.main;
  if (session.mouse.result()) {
    draw_mouse_canvas(rest, layout.is_presenting);
    stage_.sections.draw(layout.side, [&] { draw_mouse_side(layout.is_presenting); });
  } else {
    if (!layout.is_presenting) draw_run_strip(stage_, session, rest);
    region("canvas", rest, {}, [&] { draw_canvas(rest); });
    stage_.sections.draw(layout.side, [&] { draw_side(layout.is_presenting); });
  }
  layout.is_presenting ? draw_presented_sentence(ui, layout.bottom, session.stepper)
                       : timeline_.draw(layout.bottom);
}

void CodeMode::draw_canvas(const Rect& area) {
  Canvas& canvas = stage_.canvas;
  Stepper& stepper = session.stepper;
  if (!session.result()->search->has_grid) {
    Widgets& ui = stage_.shell.ui;
    Widgets::draw_box(area, ui.theme->palette->background);
    ui.draw_text(area.centre(), "No table in this run has the shape of a grid.", ui.theme->dim, Face::Body,
                 Align::Centre);
    return;
  }
  Canvas::Plan plan{.legend = stepper.description().legend};
  if (!session.true_route().empty()) plan.legend[LegendKey::TrueRoute] = "The true route";
  if (canvas.begin_watching(area, plan, stepper)) detail_ = RunDetail::Cell;
  SceneContents contents = canvas.contents_of(stepper, 0);
  contents.true_route = session.true_route();
  canvas.draw(0, contents);
}

void CodeMode::draw_editor() {
  Widgets& ui = stage_.shell.ui;
  stage_.commands.button("code.run", "Run", Emphasis::Primary);
  for (const auto& [id, text] : {std::pair("file.save", "Save"), {"code.edit", "Close the Editor"}}) {
    ImGui::SameLine();
    stage_.commands.button(id, text);
  }
  ImGui::SameLine();
  ui.draw_text({last_item().max.x + ui.px(12), last_item().centre().y}, fmt::format("Line {}", caret_.line),
               ui.theme->dim, Face::Small);
  ImGui::NewLine();
  std::string code = session.program()->source().code;
  ui.text_box("editor", "", code, std::max<double>(ImGui::GetContentRegionAvail().y, ui.px(80)), &caret_);
  session.edit(std::move(code));
}

void CodeMode::draw_side(bool is_presenting) {
  Sections& sections = stage_.sections;
  const ProgramSearch& search = *session.result()->search;
  if (!is_presenting) draw_run_card(sections.ui, stage_.commands, session);
  if (session.is_editing && !is_presenting) return draw_editor();
  if (session.fix() != nullptr && !is_presenting) draw_fix_card(sections.ui, stage_.commands, *session.fix());
  if (search.record().steps() == 0) return source_view_.draw(sections, session, 0);

  // The source takes whatever the others leave. Their heights are fixed, so that nothing jumps between steps.
  const bool is_roomy = sections.is_roomy();
  if (session.fix() != nullptr && !is_roomy) return source_view_.draw(sections, session, 0);
  constexpr int variable_rows = 2;
  const double heading = is_roomy ? 38 : 26;
  const double detail = is_presenting ? 0 : is_roomy ? 104 : 72;
  const bool has_frontier = !search.frontier.name.empty();
  source_view_.draw(sections, session,
                    heading + (sections.is_folded("variables") ? 0 : 28 * variable_rows - 5) +
                        (has_frontier ? heading + (sections.is_folded("frontier") ? 0 : 23) : 0) + detail);
  draw_variables_section(sections, session.stepper, variable_rows);
  if (has_frontier)
    draw_frontier_section(sections, session.stepper, stage_.canvas,
                          ImGui::GetWindowHeight() / sections.ui.scale);
  if (!is_presenting) draw_run_details(sections.ui, session, detail_);
}

}  // namespace mazescope
