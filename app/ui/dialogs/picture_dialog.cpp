// Shows the route on a picture that has been opened, and lets the user correct what was found in it.
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/dialogs/picture_view.hpp"
#include "app/ui/panels/panels.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

std::string_view advice_on(const Draft& draft) {
  switch (draft.import.question->kind) {
    case Question::Kind::MazeInPicture: return "Crop the picture to it, or change the walls below.";
    case Question::Kind::WallsInPicture:
      return "Crop the picture, move the ends, or set the threshold below.";
    default:
      if (!end_in_picture(draft, false)) return "Click on the start.";
      return end_in_picture(draft, true) ? "Drag them to their places." : "Click on the goal.";
  }
}

class PictureDialog : public Dialog {
 public:
  PictureDialog(Importer& importer, TakeDraft accept, TakeDraft save)
      : importer_(importer), accept_(std::move(accept)), save_(std::move(save)) {}

  double width() const override { return 1000; }

  bool draw(Shell& shell) override {
    Widgets& ui = shell.ui;
    if (!importer_.draft) return false;
    Draft& draft = *importer_.draft;
    dialog_title(ui, draft.file.empty() ? "Pasted picture" : draft.file.filename().string());

    const ReadOptions before = draft.options;
    const Rect body =
        dialog_body(std::clamp(ImGui::GetIO().DisplaySize.y - ui.px(170), ui.px(300), ui.px(640)));
    const Rect preview{body.min, {body.max.x - ui.px(300), body.max.y}};
    region("preview", preview, {}, [&] { view_.draw(shell, draft, preview); });
    scrolling_region("settings", {{preview.max.x + ui.px(18), body.min.y}, body.max}, {}, [&] {
      draw_outcome(ui, draft, importer_.worker.is_busy());
      ui.gap(6);
      draw_ends(ui, draft);
      if (!draft.options.pixels) draw_crop(ui, draft.options);
      draw_walls(ui, draft);
      ui.gap(2);
      if (draft.answer && draft.answer->cost) draw_save(ui, draft);
    });
    if (draft.options != before) importer_.reread();

    const bool is_ready = !draft.import.question && draft.error.empty() && !importer_.worker.is_busy();
    return dialog_buttons(shell, {{"Cancel", [&] { importer_.dismiss(); }, Key::Escape},
                                  {"Import", [&] { accept_(draft); }, Key::Enter, is_ready}});
  }

 private:
  /// It keeps its height, so that the controls below stay under the pointer.
  static void draw_outcome(Widgets& ui, const Draft& draft, bool is_reading) {
    const float top = ImGui::GetCursorPosY();
    const Maze& maze = draft.import.maze;
    if (!draft.error.empty()) {
      ui.text(as_sentence(draft.error), ui.theme->bad);
    } else if (!draft.answer && is_reading) {
      ui.text("Looking again…", ui.theme->dim);
    } else if (!draft.answer) {
      ui.text(fmt::format("{} {}", as_sentence(draft.import.question->text), advice_on(draft)),
              ui.theme->warning);
    } else {
      const std::optional<Cost>& cost = draft.answer->cost;
      draw_headline(ui, {cost ? draft.answer->grouped_text() : "No path", cost ? cost_noun(maze, *cost) : "",
                         is_reading ? ui.theme->dim
                         : cost     ? ui.theme->text
                                    : ui.theme->bad});
      ui.note(maze.backdrop ? "It has no square grid, so the route is measured on the picture."
                            : fmt::format("It has a grid of {}, which you can edit.", size_text(maze)));
      ui.note("Click or drag on the picture to move the start or the goal.");
    }
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), top + static_cast<float>(ui.px(124))));
  }

  static void draw_ends(Widgets& ui, Draft& draft) {
    const Point size = draft.import.scan->size();
    for (const bool is_goal : {false, true}) {
      const Point end = end_in_picture(draft, is_goal).value_or(Point());
      if (const auto moved =
              number_pair(ui, is_goal ? "Goal" : "Start", {static_cast<int>(end.x), static_cast<int>(end.y)},
                          {static_cast<int>(size.x), static_cast<int>(size.y)},
                          {"Pixels from the left", "Pixels from the top"}))
        move_end_in_picture(draft, is_goal, {moved->first + 0.5, moved->second + 0.5});
    }
  }

  void draw_crop(Widgets& ui, ReadOptions& options) {
    ui.label("Crop");
    const std::size_t lit = options.crop || view_.is_cropping ? 1 : 0;
    const auto chosen =
        ui.segments("picture.crop",
                    {{"whole", "Whole", "Look for the maze in the whole picture"},
                     {"part", view_.is_cropping ? "Drag a box" : "A part…", "Drag a box around the maze"}},
                    lit);
    if (!chosen) return;
    view_.is_cropping = chosen == 1U;
    if (chosen == 0U) options.crop.reset();
  }

  static void draw_walls(Widgets& ui, Draft& draft) {
    ReadOptions& options = draft.options;
    ui.label("Walls");
    if (const auto chosen = ui.segments(
            "picture.walls", {{"dark", "Dark", "On a light ground"}, {"light", "Light", "On a dark ground"}},
            draft.import.scan->has_light_walls ? 1 : 0))
      options.meanings["light"] = chosen == 1U ? Meaning::Wall : Meaning::Floor;
    draw_blocks_setting(ui, options, draft.import);
    ui.label("Threshold");
    if (int threshold = options.threshold.value_or(0); ui.slider(
            "threshold", threshold, 0, 255, threshold == 0 ? "Auto" : std::to_string(threshold), "Auto"))
      options.threshold = threshold == 0 ? std::nullopt : std::optional(threshold);
    ui.tip("The grey that parts the walls from the floor. At Auto, it follows the light across the picture.");
    ui.label("");
    ui.tick_box("A cell for each pixel", options.pixels, "Use every pixel as it is, as for a robot's map");
    if (options.pixels) options.crop.reset();
  }

  void draw_save(Widgets& ui, const Draft& draft) {
    ui.label("");
    if (ui.button("Save with the Route…", Emphasis::Normal, !importer_.worker.is_busy())) save_(draft);
    ui.name_last("picture.save");
    ui.tip("Save a copy of the picture, at its own size, with the route drawn on it");
  }

  Importer& importer_;
  TakeDraft accept_;
  TakeDraft save_;
  PictureView view_;
};

}  // namespace

void show_picture_import(Shell& shell, Importer& importer, const TakeDraft& accept, const TakeDraft& save) {
  shell.open<PictureDialog>(importer, accept, save);
}

}  // namespace mazescope
