// The dialog that makes class sheets or a book of mazes, with a preview of the pages.
#include "app/platform/window/imgui_versions.hpp"
#include "app/ui/dialogs/booklet_settings.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/scene_view.hpp"

namespace mazescope {
namespace {

class BookletDialog : public Dialog {
 public:
  BookletDialog(const Wake& wake, Exporter& exporter, Settings& settings, const Document& document,
                SuggestFile suggest)
      : exporter_(exporter),
        settings_(settings),
        document_(document),
        suggest_(std::move(suggest)),
        draft_(wake) {
    draft_.request = settings.last_book;
  }

  double width() const override { return 990; }
  void opened(const Shell& /*shell*/) override {
    // Mazes that were picked one by one could not be had again.
    if (!draft_.has_rolled_mazes()) draft_.request.series.seed = fresh_seed();
    is_done_ = false;
    // Other dialogs draw their previews into the same texture.
    draft_.forget_preview();
    texture_.reset();
    wants_focus_ = true;
  }

  bool draw(Shell& shell) override {
    Widgets& ui = shell.ui;
    dialog_title(ui, "Make a booklet");
    const Rect body = dialog_body(ui.px(484));
    const Rect mazes{body.min, {body.min.x + ui.px(318), body.max.y}};
    const Rect pages{{body.max.x - ui.px(262), body.min.y}, body.max};
    const Rect preview{{mazes.max.x + ui.px(16), body.min.y}, {pages.min.x - ui.px(16), body.max.y}};
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec({ui.px(10), ui.px(4)}));
    region("mazes", mazes, {}, [&] { draw_choice_of_mazes(shell, draft_, document_, suggest_("")); });
    region("pages", pages, {}, [&] {
      draw_choice_of_pages(ui, draft_.request, settings_.saves_mazes_of_book, wants_focus_);
      draw_selected_maze(ui, draft_);
    });
    ImGui::PopStyleVar();
    if (const auto& shown = draft_.preview(); draft_.update(ui.scale))
      texture_ =
          shell.host.upload(preview_slot, shown.page.width, shown.page.height, shown.pixels, Filter::Shrunk);
    if (draft_.is_busy()) ui.controls["busy"] = {};
    region("preview", preview, {}, [&] { draw_preview(ui, preview); });
    const bool has_mazes = !draft_.uses_own_mazes || !draft_.own_mazes.empty();
    // It stays open behind the choice of a file, which may be cancelled.
    dialog_buttons(
        shell, {{"Cancel", [&] { is_done_ = true; }, Key::Escape},
                {"Save as PDF…", [&] { choose(shell); }, Key::Enter, has_mazes && draft_.error().empty()}});
    if (is_done_) settings_.last_book = draft_.request;
    return !is_done_;
  }

 private:
  void draw_preview(Widgets& ui, const Rect& area) {
    const BookDraft::Preview& shown = draft_.preview();
    const Rect frame{area.min, area.max - Point{0, ui.px(34)}};
    Widgets::draw_box(frame, ui.theme->control, ui.px(6));
    const Rect inner = frame.grown(-ui.px(10));
    if (!draft_.error().empty()) {
      const bool is_empty = draft_.uses_own_mazes && draft_.own_mazes.empty();
      return region("error", inner, {},
                    [&] { ui.text(as_sentence(draft_.error()), is_empty ? ui.theme->dim : ui.theme->bad); });
    }
    if (!texture_) return;
    const Point size{1.0 * shown.page.width, 1.0 * shown.page.height};
    const Point half = size * (std::min(inner.width() / size.x, inner.height() / size.y) / 2);
    add_image(*ImGui::GetWindowDrawList(), *texture_, vec(inner.centre() - half), vec(inner.centre() + half));
    const Point middle{area.centre().x, area.max.y - ui.px(14)};
    ui.draw_text(middle, fmt::format("Page {} of {}", shown.number + 1, shown.pages), ui.theme->text,
                 Face::Body, Align::Centre);
    for (const auto& [id, glyph, way] :
         {std::tuple("booklet.previous", icon::earlier, -1), {"booklet.next", icon::folded, 1}}) {
      const Point button{ui.px(34), ui.px(26)};
      ImGui::SetCursorScreenPos(vec(middle + Point{way * ui.px(84), 0} - button * 0.5));
      if (ui.icon_button(glyph, button, Emphasis::Normal, shown.number + way < shown.pages))
        draft_.turn_to(shown.number + way);
      ui.name_last(id);
    }
  }

  void choose(Shell& shell) {
    std::error_code ignored;
    const Path folder = std::filesystem::is_directory(settings_.export_folder, ignored)
                            ? settings_.export_folder
                            : suggest_("");
    choose_file(
        shell, {"Save the Booklet", folder / "Mazes.pdf", true},
        [this, &shell, request = draft_.request, mazes = draft_.mazes()](const Path& file) {
          settings_.export_folder = file.parent_path();
          const Path maze_folder =
              settings_.saves_mazes_of_book ? file.parent_path() / (file.stem().string() + " mazes") : Path();
          const auto start = [=, this] {
            exporter_.start(request, mazes, file, maze_folder);
            is_done_ = true;
          };
          if (maze_folder.empty() || stamp_of(maze_folder).empty()) return start();
          ask(shell, "Replace the mazes?",
              fmt::format("The folder “{}” already exists. Mazes of the same names in it will be replaced.",
                          maze_folder.filename().string()),
              {{"Cancel", {}, Key::Escape}, {"Replace", start, Key::Enter}});
        });
  }

  Exporter& exporter_;
  Settings& settings_;
  const Document& document_;
  SuggestFile suggest_;
  BookDraft draft_;
  bool is_done_ = false;
  bool wants_focus_ = true;
  std::optional<TextureId> texture_;
};

}  // namespace

void show_booklet(Shell& shell, Exporter& exporter, Settings& settings, const Document& document,
                  const SuggestFile& suggest) {
  shell.reopen<BookletDialog>(shell.wake, exporter, settings, document, suggest);
}

}  // namespace mazescope
