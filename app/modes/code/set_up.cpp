#include "app/modes/code/code_mode.hpp"

namespace mazescope {
namespace {

constexpr double label_width = 88;

void draw_program_row(Widgets& ui, const Commands& commands, const CodeSession& session) {
  ui.label("Program", label_width);
  commands.button("file.open", "Open…", session.has_source() ? Emphasis::Normal : Emphasis::Primary);
  ImGui::SameLine();
  commands.button("edit.paste", "Paste");
  const Point at{last_item().max.x + ui.px(12), last_item().centre().y};
  const double room = ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - at.x;
  ui.draw_text(at, ui.shortened(session.has_source() ? session.name() : "or drop a file here", room),
               session.has_source() ? ui.theme->text : ui.theme->dim);
}

void draw_judge_rows(Widgets& ui, CodeSession& session) {
  constexpr std::string_view any = "None: just watch it run";
  ui.label("Problem", label_width);
  problem_dropdown(ui, session.problem, any, [&](const JudgeProblem* picked) { session.problem = picked; });
  ui.label("Input", label_width);
  ui.text_box("input",
              session.problem != nullptr ? "Leave this empty to find a case that fails."
                                         : "Its input, unless the maze is built in.",
              session.input, ui.px(session.problem != nullptr ? 130 : 84));
  if (session.problem == nullptr) {
    ui.label("As a file", label_width);
    ui.field("##input-name", "A file that it opens, such as maze.txt", session.input_name);
    ui.name_last("code.input-name");
    ui.label("Arguments", label_width);
    ui.field("##arguments", "None", session.arguments);
    ui.name_last("code.arguments");
  }
}

}  // namespace

void draw_set_up(const Stage& stage, CodeSession& session, const Rect& area) {
  Widgets& ui = stage.shell.ui;
  Widgets::draw_box(area, ui.theme->palette->background);
  const Point size{std::min(ui.px(500), area.width() - ui.px(48)),
                   std::min(ui.px(496), area.height() - ui.px(16))};
  const Point corner{std::round(area.centre().x - size.x / 2), std::round(area.centre().y - size.y / 2)};
  region("set-up", {corner, corner + size}, {}, [&] {
    ui.text("Debug your own code", ui.theme->text, Face::Huge);
    const bool is_mouse = session.mouse.is_chosen;
    ui.text(is_mouse ? "C, C++, Java, JavaScript or Python, just as you wrote it for mms. It is built with "
                       "the other sources in its folder."
                     : "C, C++, Java or Python, just as you typed it into the judge. Its tables and its "
                       "queue are drawn on "
                       "the maze.",
            ui.theme->dim);
    ui.gap(8);
    draw_program_row(ui, stage.commands, session);
    ui.label("It is", label_width);
    if (const auto kind = ui.segments("code.kind",
                                      {{"search", "A search", "It reads a maze, and answers"},
                                       {"mouse", "A micromouse", "It was written for the simulator mms"}},
                                      is_mouse ? 1 : 0))
      session.mouse.is_chosen = kind == 1U;
    is_mouse ? draw_mouse_set_up(ui, session.mouse, label_width) : draw_judge_rows(ui, session);
    ui.gap(4);
    ui.label("", label_width);
    stage.commands.button("code.run", session.worker.is_busy() ? "Running…" : "Run", Emphasis::Primary,
                          {ui.px(110), ImGui::GetFrameHeight()});
    if (session.has_run()) {
      ImGui::SameLine();
      stage.commands.button("code.set-up", "Back to the Last Run");
    }
    ImGui::Indent(static_cast<float>(ui.px(label_width)));
    ui.note(
        "This runs the code with your rights, in no sandbox. Once you have run a file, saving it in any "
        "editor runs it again.");
  });
}

}  // namespace mazescope
