// A lesson's words in the side panel and under the maze, and the dialogs that write them.
#include "app/modes/search/search_panels.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/unicode.hpp"
#include "core/base/words.hpp"
#include "core/picture/paragraph.hpp"

namespace mazescope {

void draw_lesson_section(Sections& sections, const Lesson& lesson) {
  if ((lesson.title.empty() && lesson.note.empty()) || !sections.begin("lesson", "Lesson")) return;
  if (!lesson.title.empty()) sections.ui.text(lesson.title, sections.ui.theme->text, Face::Bold);
  if (!lesson.note.empty()) sections.ui.text(lesson.note);
}

void draw_caption(Widgets& ui, Rect& area, const SearchSession& session) {
  const Lesson::Captions captions = session.captions();
  if (captions.empty()) return;
  const Point padding{ui.px(12), ui.px(6)};
  const double margin = ui.px(16);
  int lines = 1;
  for (const auto& [step, text] : captions) {
    const std::vector<TextRun> runs =
        wrap({{text}}, area.width() - 2 * (margin + padding.x),
             [&](const std::string& words, Tone) { return ui.width_of(words, Face::Bold); });
    if (!runs.empty()) lines = std::max(lines, runs.back().line + 1);
  }
  const Rect strip{{area.min.x, area.max.y - ui.px(19) * lines - 2 * padding.y - ui.px(8)}, area.max};
  area.max.y = strip.min.y;
  Widgets::draw_box(strip, ui.theme->palette->background);
  const auto caption = captions.find(session.stepper.playback.step(session.stepper.length()));
  if (caption == captions.end()) return;
  const Rect box{strip.min + Point{margin, 0}, strip.max - Point{margin, ui.px(8)}};
  Widgets::draw_box(box, ui.theme->highlight, ui.px(6));
  draw_sentence(ui, {{caption->second, Tone::Strong}}, {box.min + padding, box.max - padding});
  ui.controls["caption"] = box;
}

void show_caption_dialog(Shell& shell, SearchSession& session) {
  session.stepper.playback.pause();
  const Step step = session.stepper.playback.step(session.stepper.length());
  const Lesson::Captions captions = session.lesson_of_panes().captions;
  const bool are_about_others = !captions.empty() && session.captions().empty();
  const bool has_own_order = !session.searches.options.order.empty();
  std::string text = captions.contains(step) ? captions.at(step) : "";
  show_dialog(shell, 720, [=, &shell, &session, wants_focus = true]() mutable {
    Widgets& ui = shell.ui;
    dialog_title(ui, "Caption of step " + grouped(step));
    Widgets::focus_next(wants_focus);
    ImGui::SetNextItemWidth(-1);
    ui.field("##caption", "What to notice at this step", text);
    ui.name_last("lesson.caption");
    const bool is_too_long = count_characters(text) > longest_caption;
    is_too_long ? ui.warn(fmt::format("A caption has at most {} characters.", longest_caption))
                : ui.note(
                      "It is saved with the maze and these panes, and shown in slides, clips and web pages. "
                      "Leave it empty to remove it.");
    if (has_own_order) {
      ui.warn("A lesson does not keep the order of directions. Choose the usual order to write a caption.");
    } else if (are_about_others) {
      ui.warn("The lesson has captions for other searches. They will show with these panes too.");
    }
    const bool can_keep = !is_too_long && !has_own_order;
    return dialog_buttons(shell, {{"Cancel", {}, Key::Escape},
                                  {"OK", [&] { session.set_caption(step, text); }, Key::Enter, can_keep}});
  });
}

void show_save_lesson(Shell& shell, Workspace& workspace, const SearchSession& session) {
  const Searches& searches = session.searches;
  Lesson lesson = session.lesson_of_panes();
  std::vector<std::string> labels;
  for (const SearchOptions& options : searches.pane_options()) labels.emplace_back(options.algorithm->label);
  const bool has_other_options = !searches.options.order.empty() || searches.options.flood;
  show_dialog(shell, 640, [=, &shell, &workspace, wants_focus = true]() mutable {
    Widgets& ui = shell.ui;
    dialog_title(ui, "Save as a lesson");
    ui.label("Title", 52);
    Widgets::focus_next(wants_focus);
    ui.field("##title", "Such as: Why BFS fails the ball", lesson.title);
    ui.name_last("lesson.title");
    ui.label("Note", 52);
    ui.text_box("##note", "What to look for", lesson.note, ui.px(84));
    ui.name_last("lesson.note");
    ui.note(fmt::format("It opens with {}: {}.", labels.size() == 1 ? "this pane" : "these panes",
                        listed(labels)));
    if (has_other_options)
      ui.warn("A lesson does not keep the order of directions, or searching past the goal.");
    const auto choose = [&] {
      lesson.title = trim(lesson.title);
      lesson.note = trim(lesson.note);
      choose_file(shell, {"Save the lesson", workspace.suggested_file(".maze"), true},
                  [&workspace, lesson](const Path& file) {
                    workspace.document.edit([&](Maze& maze) { maze.lesson = lesson; });
                    workspace.save(file);
                  });
    };
    return dialog_buttons(shell, {{"Cancel", {}, Key::Escape}, {"Save…", choose, Key::Enter}});
  });
}

}  // namespace mazescope
