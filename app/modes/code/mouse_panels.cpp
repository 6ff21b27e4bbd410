// The panels of My code for a micromouse program: its set-up, its maze and its side panel.
#include "app/modes/code/code_mode.hpp"
#include "app/modes/search/search_panels.hpp"
#include "app/platform/window/imgui_versions.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

void draw_mouse_card(Widgets& ui, const Commands& commands, const CodeSession& session) {
  const auto& [maze, run, which_maze, summary] = *session.mouse.result();
  const std::optional<Step> wrong_wall = session.stepper.descriptions()[0].fault;
  const Color color = run.has_failed() ? ui.theme->bad : wrong_wall ? ui.theme->warning : ui.theme->good;
  draw_card(
      ui, color, run.has_failed() ? icon::warning : icon::tick,
      fmt::format("Your mouse {}.", outcome_words(run)), [&] {
        if (!summary.empty()) ui.text(summary);
        if (wrong_wall)
          ui.text(fmt::format("At step {} it first marks a wall that is not there.", grouped(*wrong_wall)));
        ui.note(fmt::format(
            "{}{}", run.arrival ? fmt::format("It scores {:.1f}, where less is better. ", run.score) : "",
            run.why_it_ended));
        draw_card_buttons(ui, commands,
                          {{"code.run", session.worker.is_busy() ? "Running…" : "Run Again"},
                           {"code.edit", "Edit"},
                           {"code.set-up", "Maze…"},
                           {"code.crash", "First Crash"},
                           {"code.fault", "Wrong Wall"}});
      });
}

void draw_rival_row(Widgets& ui, MouseSession& mouse) {
  constexpr std::string_view nobody = "Nobody";
  ui.label("Race against", 100);
  ui.dropdown("rival", mouse.rival() != nullptr ? mouse.rival()->label : nobody,
              "A built-in robot, in the same maze", [&] {
                if (ui.named_choice("rival.none", nobody, mouse.rival() == nullptr)) mouse.race(nullptr);
                for (const Algorithm& robot : algorithms()) {
                  if (robot.is_robot() && ui.named_choice(fmt::format("rival.{}", robot.name), robot.label,
                                                          &robot == mouse.rival(), true, robot.summary))
                    mouse.race(&robot);
                }
              });
}

/// It follows the steps, so that the last line that has been written is in view.
void draw_messages(Widgets& ui, const MouseRun& run, Stepper& stepper, std::optional<Step>& followed) {
  const Step now = stepper.playhead(0)->step();
  const double pitch = ui.px(20);
  const double gutter = ui.width_of(grouped(stepper.length()), Face::Small) + ui.px(8);
  if (std::exchange(followed, now) != now) {
    const auto written =
        std::ranges::upper_bound(run.messages, now, {}, &MouseMessage::step) - run.messages.begin();
    ImGui::SetScrollY(static_cast<float>(
        std::max(static_cast<double>(written + 1) * pitch - ImGui::GetWindowHeight(), 0.0)));
  }
  list_rows(run.messages.size(), [&](std::size_t row) {
    const auto& [step, text, is_ignored] = run.messages[row];
    if (ui.choice("", step == now)) stepper.playback.step_to({step}, stepper.length());
    if (is_ignored) ui.tip("This went to standard output. It is no command, so it got no reply.");
    const Point at{last_item().min.x + gutter, last_item().centre().y};
    const double opacity = step > now ? 0.45 : 1;
    ui.draw_text(at, grouped(step), faded(ui.theme->dim, opacity), Face::Small, Align::Right);
    ui.draw_text(at + Point{ui.px(10), 0}, is_ignored ? "ignored: " + text : text,
                 faded(is_ignored ? ui.theme->warning : ui.theme->text, opacity), Face::Mono);
  });
}

}  // namespace

void draw_mouse_set_up(Widgets& ui, MouseSession& mouse, double label_width) {
  constexpr std::array<std::string_view, 3> labels{"The open maze", "A contest maze, 16 × 16",
                                                   "50 contest mazes, to find one that fails"};
  ui.label("Maze", label_width);
  ui.dropdown("course", labels.at(static_cast<std::size_t>(mouse.course)), "Where the mouse runs", [&] {
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const auto course = static_cast<MouseCourse>(i);
      const std::string objection = course == MouseCourse::OpenMaze ? mouse.objection_to_the_open_maze() : "";
      if (ui.named_choice(fmt::format("course.{}", i), labels.at(i), course == mouse.course,
                          objection.empty(), not_available(objection)))
        mouse.course = course;
    }
  });
}

void CodeMode::draw_mouse_canvas(Rect area, bool is_presenting) {
  Widgets& ui = stage_.shell.ui;
  Canvas& canvas = stage_.canvas;
  Stepper& stepper = session.stepper;
  const MouseSession::Result& result = *session.mouse.result();
  if (!is_presenting)
    draw_strip(ui, take_strip(ui, area), result.maze, session.name() + " " + result.which_maze, true,
               [&] { draw_truth_switch(ui, stepper); });
  region("canvas", area, {}, [&] {
    canvas.begin_watching(area,
                          {.panes = stepper.panes(),
                           .legend = legend_words(stepper.descriptions(), false),
                           .shows_truth = stepper.shows_truth},
                          stepper);
    for (std::size_t pane = 0; pane < stepper.panes(); ++pane) {
      canvas.draw(pane, canvas.contents_of(stepper, pane));
      if (stepper.panes() > 1)
        draw_pane_title(ui, canvas.area(pane).header, pane, stepper, &session.mouse.conclusions()[pane],
                        false);
    }
  });
}

void CodeMode::draw_mouse_side(bool is_presenting) {
  Sections& sections = stage_.sections;
  Widgets& ui = sections.ui;
  const MouseSession::Result& result = *session.mouse.result();
  const MouseRun& run = result.run;
  if (!is_presenting) {
    draw_mouse_card(ui, stage_.commands, session);
    if (session.is_editing) return draw_editor();
    draw_rival_row(ui, session.mouse);
  }
  const std::string left_out =
      run.dropped_messages > 0 ? fmt::format(" · {} left out", grouped(run.dropped_messages)) : "";
  if (sections.begin("messages", fmt::format("Messages · {}{}", grouped(run.messages.size()), left_out))) {
    const double height =
        run.messages.empty() ? ui.px(24) : std::max(ImGui::GetContentRegionAvail().y - ui.px(150), ui.px(80));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({ui.px(8), 0}));
    scrolling_region("messages", Widgets::line(height), {}, [&] {
      run.messages.empty() ? ui.note("It wrote nothing but commands.")
                           : draw_messages(ui, run, session.stepper, followed_message_);
    });
    ImGui::PopStyleVar();
    ui.name_last("messages");
  }
  draw_cell_section(sections, session.stepper, result.maze.grid);
}

}  // namespace mazescope
