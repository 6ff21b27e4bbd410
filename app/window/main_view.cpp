#include "app/window/main_view.hpp"

#include "app/platform/window/imgui_versions.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/file_actions.hpp"
#include "app/ui/panels/panels.hpp"

namespace mazescope {
namespace {

constexpr double narrowest_side = 344;
constexpr double widest_side = 640;
constexpr ImGuiWindowFlags fixed_window = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                          ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings;

/// A text field has no use for these.
bool works_while_typing(Chord chord) {
  return chord == ctrl('S') || chord == ctrl_shift('S') || chord == ctrl('R') || chord == ctrl('Q') ||
         chord == ctrl_shift('P') || chord.key == Key::F1;
}

}  // namespace

MainView::MainView(Workspace& workspace, Host& host, const Wake& wake)
    : workspace_(workspace), shell_{host, workspace.notices, wake} {
  workspace.importer.another_mode_reads = looks_like_a_program;
  for (Mode* mode : modes_) commands_.add(mode->commands(), mode);
  commands_.add(window_commands());
  commands_.active_mode = mode_;
}

void MainView::switch_to(Mode& mode) {
  if (mode_ == &mode) return;
  workspace_.document.commit();
  workspace_.notices.status.clear();
  canvas_.pointer.let_go();

  mode.enter();
  mode.update(0);
  commands_.active_mode = mode_ = &mode;
  if (&mode == &design_ || &mode == &search_) drawing_mode_ = &mode;
  canvas_.own_maze = mode.own_maze();
}

CodeSession& MainView::enter_code() {
  switch_to(code_);
  return code_.session;
}

void MainView::offer_unsaved_work() {
  offer_recovery(shell_, workspace_.recovery, "maze",
                 [this](Recovery::Orphan orphan) { workspace_.restore(std::move(orphan)); });
  offer_recovery(shell_, code_.session.recovery, "program", [this](Recovery::Orphan orphan) {
    code_.session.restore(std::move(orphan));
    switch_to(code_);
  });
}

void MainView::ask_to_quit() {
  code_.after_unsaved_code([this] { quit(shell_, workspace_); });
}

void MainView::present(bool is_on) {
  is_presenting_ = is_on;
  workspace_.document.commit();
  canvas_.pointer.let_go();
  shell_.host.set_full_screen(is_on);
  if (is_on) mode_->rewind();
}

std::vector<Activity> MainView::activities() {
  std::vector<Activity> all = workspace_.activities();
  for (Mode* mode : modes_) std::ranges::copy(mode->activities(), std::back_inserter(all));
  return all;
}

bool MainView::is_busy() { return std::ranges::any_of(activities(), &Worker::is_busy, &Activity::worker); }

void MainView::prepare(Point size) {
  Widgets& ui = shell_.ui;
  const Settings& settings = workspace_.settings;
  size_ = size;
  ui.theme = settings.dark ? &dark_theme : &light_theme;
  // The layout needs 1024 x 640 at scale 1, so a window with less gets a smaller scale and not a clipped one.
  const double most =
      std::max(std::floor(4 * std::min(size.x / 1024, size.y / 640)) / 4, Settings::least_scale);
  ui.scale = std::min(settings.scale > 0 ? settings.scale : shell_.host.monitor_scale(), most);
  // A presentation needs only 800 x 500, and is as large as that allows.
  if (is_presenting_ && shell_.dialogs.empty())
    ui.scale = std::max(
        std::floor(8 * std::min(size.x / 800, size.y / 500) * (mode_->presents_many_panes() ? 0.72 : 1)) / 8,
        most);
  apply_theme(*ui.theme, ui.scale);
  ui.fonts.prepare(ui.scale, shell_.host);
}

void MainView::frame(std::vector<Event> events, double seconds) {
  shell_.events = std::move(events);
  // A menu takes a few frames to open, and a field to take the keyboard.
  if (shell_.ui.focus.take_keys(shell_.events, last_dialog_ != nullptr)) settling_frames_ = 4;
  std::ranges::for_each(shell_.events, feed_imgui);
  ImGui::GetIO().DisplaySize = vec(size_);
  ImGui::GetIO().DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
  begin_imgui_frame();
  push_font(shell_.ui.fonts[Face::Body].font, shell_.ui.fonts[Face::Body].size);
  shell_.pointer = Pointer::Arrow;
  shell_.ui.controls.clear();

  shell_.attempt([&] {
    // A frame after a long sleep must not make playback leap.
    const double passed = is_moving() ? std::min(seconds, 0.25) : 0;
    workspace_.update();
    for (Mode* mode : modes_) mode->collect();
    update_mode(passed);
    take_commands();
    show_what_is_waiting();
  });
  const double top = is_presenting_ ? 0 : draw_top_bar();
  // A command may have opened another maze.
  shell_.attempt([&] { update_mode(0); });
  draw_mode(top);
  if (shell_.ui.focus.is_handing_over()) settling_frames_ = 4;
  draw_dialog();

  shell_.had_popup = open_popups() > 0;
  ImGui::PopFont();
  ImGui::Render();
  shell_.host.set_pointer(ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput ? Pointer::Text
                                                                                : shell_.pointer);
  if (!is_ready_for_input()) return;
  // Whatever drives the window can tell from this that its input has been taken.
  shell_.ui.controls["pointer"] = {point_of(ImGui::GetMousePos()), point_of(ImGui::GetMousePos())};
  if (is_busy() || search().searches.is_busy() || (mode_ == &design_ && design_.session.is_busy()))
    shell_.ui.controls["busy"] = {};
  shell_.host.publish(shell_.ui.controls);
  const Document& document = workspace_.document;
  shell_.host.set_title(mode_->title().value_or(document.name() + (document.is_dirty() ? " *" : "")) +
                        " - Mazescope");
}

void MainView::update_mode(double seconds) {
  // A maze that opens behind the user's code would not be seen.
  const std::uint64_t origin = workspace_.document.version().origin;
  const bool has_opened = std::exchange(shown_origin_, origin) != origin;
  if (!mode_->is_available() || (has_opened && mode_ == &code_)) switch_to(*drawing_mode_);
  mode_->update(seconds);
  canvas_.own_maze = mode_->own_maze();
  canvas_.update(seconds);
}

void MainView::take_commands() {
  for (const Event& event : std::vector(shell_.events)) {
    if (event.kind == Event::Kind::Close) {
      shell_.dialogs.clear();
      workspace_.importer.dismiss();
      ask_to_quit();
    }
    if (!shell_.dialogs.empty()) continue;
    if (event.kind == Event::Kind::Drop && !mode_->take_file(event.dropped))
      workspace_.importer.open(event.dropped);
    if (event.shortcut().key == Key::Escape && is_presenting_) {
      present(false);
    } else if (!shell_.had_popup && (!ImGui::GetIO().WantTextInput || works_while_typing(event.shortcut()))) {
      if (!mode_->take_key(event)) commands_.run_shortcut(event);
    }
  }
}

/// Each of these waits for its turn behind whatever dialog is open. Only failures go on top.
void MainView::show_what_is_waiting() {
  for (auto& failures = workspace_.notices.failures; !failures.empty(); failures.pop_back())
    tell(shell_, failures.back().title, failures.back().cause);
  if (!shell_.dialogs.empty() || workspace_.drawing.tools.is_dragging() || workspace_.saver.is_busy()) return;

  if (workspace_.importer.draft) {
    return offer_draft(shell_, workspace_, [this](const Draft& draft) {
      code_.after_unsaved_code([this, draft] {
        draft.stamp.empty() ? enter_code().paste(*draft.bytes) : enter_code().open(draft.file);
      });
    });
  }
  if (workspace_.should_offer_reload()) return offer_reload(shell_, workspace_);
  if (const auto generated = std::exchange(generation().fresh, std::nullopt)) {
    const auto open = [this, made = *generated] {
      generation().open(made);
      if (made.replay && generation().has_replay()) switch_to(generation_);
    };
    if (generated->kept) return open();
    return before_result_opens(shell_, workspace_, open, "The generated maze will replace the open one.");
  }
  if (const auto checked = std::exchange(code_.case_to_search, std::nullopt)) {
    const auto open = [this, shown = *checked] {
      search().open_counterexample(shown);
      switch_to(search_);
    };
    before_result_opens(shell_, workspace_, open, "The test case will replace the open maze.");
  }
}

/// Returns the bar's height.
double MainView::draw_top_bar() {
  Widgets& ui = shell_.ui;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec({ui.px(10), ui.px(10)}));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({ui.px(12), ui.px(10)}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0.0F);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, vec({ui.px(14), ui.px(10)}));
  const double height = ImGui::GetFrameHeight();
  if (ImGui::BeginMainMenuBar()) {
    draw_menu_bar(shell_, commands_, workspace_, *mode_);
    const double left = ImGui::GetCursorScreenPos().x + ui.px(24);
    const double right = draw_mode_switch(ui, commands_, modes_) - ui.px(14);
    commands_.withdraw_refusal();
    std::string_view status = workspace_.notices.status;
    if (status.empty() && canvas_.shows_maze_only) status = "Only the maze is shown. O shows the search.";
    draw_status(ui, left, right, activities(), status);
    ImGui::EndMainMenuBar();
  }
  ImGui::PopStyleVar(4);
  return height;
}

void MainView::draw_mode(double top) {
  Widgets& ui = shell_.ui;
  ImGui::SetNextWindowPos(vec({0, top}));
  ImGui::SetNextWindowSize(vec(size_ - Point{0, top}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0.0F);
  // The host clears to the panels' colour, which saves software OpenGL a whole layer.
  ImGui::Begin("panels", nullptr,
               fixed_window | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar(2);

  const bool is_wide = mode_->has_wide_side();
  side_width() = std::clamp(side_width(), narrowest_side, is_wide ? 2 * widest_side : widest_side);
  const double bottom = size_.y - ui.px(is_presenting_ ? 76 : 96);
  const double most = std::max(size_.x - ui.px(is_wide ? 440 : 680), ui.px(narrowest_side));
  const double split =
      size_.x - (is_presenting_ ? ui.px(is_wide ? 440 : 312) : std::min(ui.px(side_width()), most));
  const Rect side{{split, top + 1}, {size_.x, bottom}};
  for (const double y : {top, bottom}) Widgets::draw_box({{0, y}, {size_.x, y + 1}}, ui.theme->border);
  if (!is_presenting_) draw_splitter(side);
  mode_->draw({.main = {{0, side.min.y}, {split, bottom}},
               .side = {side.min + Point{ui.px(is_presenting_ ? 0 : 6), 0}, side.max},
               .bottom = {Point{ui.px(18), bottom + ui.px(7)},
                          size_ - Point{ui.px(18), ui.px(is_presenting_ ? 7 : 16)}},
               .is_presenting = is_presenting_});
  ImGui::End();
  if (!is_presenting_) draw_export_notice(shell_, {{0, top}, {size_.x, bottom}});
}

double& MainView::side_width() {
  return mode_->has_wide_side() ? workspace_.settings.wide_side_width : workspace_.settings.side_width;
}

void MainView::draw_splitter(const Rect& side) {
  ImGui::SetCursorScreenPos(vec(side.min));
  ImGui::InvisibleButton("splitter", vec({shell_.ui.px(6), std::max(side.height(), 1.0)}));
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) shell_.pointer = Pointer::Resize;
  if (ImGui::IsItemActive()) side_width() = (size_.x - ImGui::GetMousePos().x) / shell_.ui.scale + 3;
}

void MainView::draw_dialog() {
  const Widgets& ui = shell_.ui;
  const std::shared_ptr<Dialog> dialog = shell_.dialogs.empty() ? nullptr : shell_.dialogs.back();
  settling_frames_ = std::max(settling_frames_ - 1, 0);
  if (dialog != last_dialog_) {
    settling_frames_ = dialog ? 4 : 1;
    // The key that opened or closed one dialog must not answer the next.
    shell_.events.clear();
    // Nor may ImGui repeat it while the new dialog settles, which would take the focus from its field.
    for (const Key key : {Key::Enter, Key::Escape})
      feed_imgui({.kind = Event::Kind::KeyUp, .pointer = point_of(ImGui::GetMousePos()), .chord = {key}});
    last_dialog_ = dialog;
    workspace_.document.commit();
    canvas_.pointer.let_go();
    close_popups();
    shell_.ui.focus.reset();
  }
  if (!dialog) return;
  if (!ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");
  const double width = std::min(ui.px(dialog->width()), size_.x - ui.px(24));
  ImGui::SetNextWindowPos(vec(size_ * 0.5), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints(vec({width, 0}), vec({width, size_.y - ui.px(24)}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, vec({ui.px(22), ui.px(18)}));
  const bool is_open =
      ImGui::BeginPopupModal("dialog", nullptr, fixed_window | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar();
  if (!is_open) return;
  if (!dialog->draw(shell_)) std::erase(shell_.dialogs, dialog);
  if (shell_.dialogs.empty() || shell_.dialogs.back() != dialog) settling_frames_ = 1;
  ImGui::EndPopup();
}

}  // namespace mazescope
