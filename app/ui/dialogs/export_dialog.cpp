#include "app/io/exports.hpp"
#include "app/platform/window/desktop.hpp"
#include "app/platform/window/imgui_versions.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/file_actions.hpp"
#include "app/ui/scene_view.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// The file dialog has asked about the name that was typed, but frames have names of their own.
void export_to(Shell& shell, Exporter& exporter, const ExportSource& source, const ExportRequest& request,
               const Path& file) {
  const auto start = [&exporter, source, request, file] { exporter.start(source, request, file); };
  if (!request.is_frames()) return start();
  const std::vector<Step> steps = listed_steps(source.exhibit, request.picture());
  for (const Step step : steps) {
    const Path frame = frame_file(file, step, steps.back());
    if (std::error_code ignored; !std::filesystem::exists(frame, ignored)) continue;
    return ask(shell, "Replace the frames?", fmt::format("“{}” already exists.", frame.filename().string()),
               {{"Cancel", {}, Key::Escape}, {"Replace", start, Key::Enter}});
  }
  start();
}

class ExportDialog : public Dialog {
 public:
  ExportDialog(const Wake& wake, Exporter& exporter, Settings& settings, std::function<ExportSource()> source,
               SuggestFile suggest)
      : exporter_(exporter),
        settings_(settings),
        source_(std::move(source)),
        suggest_(std::move(suggest)),
        worker_(wake) {}

  double width() const override { return 990; }

  void opened(const Shell& /*shell*/) override {
    request_ = settings_.last_export.value_or(ExportRequest());
    for (PictureRequest& picture : request_.pictures) {
      const bool is_for_a_screen = subject_of(picture.kind) <= ExportSubject::Animation;
      const Palette*& palette = picture.figure.style.palette;
      palette = &in_theme(*settings_.palette,
                          settings_.last_export ? palette->is_dark() : is_for_a_screen && settings_.dark);
      picture.position = source_().position;
      picture.steps = {};
    }
    preview_ = {};
    previewed_.reset();
    error_.clear();
  }

  bool draw(Shell& shell) override {
    Widgets& ui = shell.ui;
    const ExportSource source = source_();
    dialog_title(ui, "Export");
    const Rect body = dialog_body(ui.px(466));
    const Rect list{body.min, {body.min.x + ui.px(196), body.max.y}};
    const Rect settings{{body.max.x - ui.px(232), body.min.y}, body.max};
    region("formats", list, {ui.px(6), ui.px(4)}, [&] { draw_subjects(shell, source); });
    region("settings", settings, {}, [&] { draw_export_settings(ui, request_, source); });
    update_preview(shell, source);
    const Rect preview{{list.max.x + ui.px(12), body.min.y}, {settings.min.x - ui.px(18), body.max.y}};
    region("preview", preview, {}, [&] { draw_preview(ui, preview); });

    const bool is_ready = error_.empty() && (!request_.is_drawn() || !source.exhibit.panes.empty());
    std::vector<Option> options{{"Cancel", {}, Key::Escape},
                                {"Export…", [&] { choose(shell, source); }, Key::Enter, is_ready}};
    if (can_copy())
      options.insert(options.begin() + 1, {"Copy", [&] { copy(shell, source); }, Key::None, is_ready});
    const bool stays = dialog_buttons(shell, options);
    // It would keep the records alive.
    if (!stays) previewed_.reset();
    return stays;
  }

 private:
  /// The chosen one has its formats below it.
  void draw_subjects(Shell& shell, const ExportSource& source) {
    Widgets& ui = shell.ui;
    const auto is_offered = [&](ExportSubject subject) {
      return subject == ExportSubject::Maze ||
             (subject == ExportSubject::Trace ? source.write_steps != nullptr : source.has_pictures);
    };
    if (!is_offered(request_.subject)) request_.subject = ExportSubject::Maze;
    const ExportSubject shown = request_.subject;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec({ui.px(10), ui.px(3)}));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({ui.px(12), ui.px(3)}));
    std::optional<ExportSubject> clicked;
    for (const auto& [subject, name, label, summary] : export_subjects) {
      if (!is_offered(subject)) continue;
      if (ui.button(label, subject == shown ? Emphasis::Primary : Emphasis::Normal, true,
                    {ImGui::GetContentRegionAvail().x, ui.px(25)}))
        clicked = subject;
      ui.name_last(fmt::format("export.{}", name));
      if (subject == shown) draw_formats(shell);
    }
    ImGui::PopStyleVar(2);
    request_.subject = clicked.value_or(shown);
  }

  /// Gives the row that is chosen now. Up and Down move it.
  template <class Table, class Row>
  const Row* draw_rows(Shell& shell, const Table& table, const Row* chosen) const {
    if (std::size_t place = chosen - &table.front(); shell.move_selection(place, table.size()))
      chosen = &table[place];
    for (const Row& row : table) {
      ImGui::PushID(&row);
      if (shell.ui.choice(row.label, chosen == &row)) chosen = &row;
      shell.ui.name_last(fmt::format("export.{}.{}", info(request_.subject).name, row.name));
      ImGui::PopID();
    }
    return chosen;
  }

  void draw_formats(Shell& shell) {
    ImGui::Indent(static_cast<float>(shell.ui.px(10)));
    if (request_.subject == ExportSubject::Maze) {
      request_.maze_format = draw_rows(shell, formats(), request_.maze_format);
    } else if (request_.subject == ExportSubject::Trace) {
      request_.trace_format = draw_rows(shell, trace_formats, request_.trace_format);
    } else {
      const auto own =
          std::ranges::equal_range(picture_formats, request_.subject, {},
                                   [](const PictureFormat& format) { return subject_of(format.kind); });
      PictureKind& kind = request_.picture().kind;
      if (own.size() > 1) kind = draw_rows(shell, own, &info(kind))->kind;
    }
    ImGui::Unindent(static_cast<float>(shell.ui.px(10)));
  }

  void choose(Shell& shell, const ExportSource& source) {
    settings_.last_export = request_;
    Path suggestion = suggest_(request_.extension());
    if (std::error_code ignored; std::filesystem::is_directory(settings_.export_folder, ignored))
      suggestion = settings_.export_folder / suggestion.filename();
    choose_file(shell, {"Export", suggestion, true},
                [this, &shell, source, request = request_](const Path& file) {
                  settings_.export_folder = file.parent_path();
                  export_to(shell, exporter_, source, request, file);
                });
  }

  bool can_copy() const {
    if (request_.subject == ExportSubject::Maze) return request_.maze_format->kind != FormatKind::Picture;
    return request_.subject == ExportSubject::Picture && request_.picture().kind == PictureKind::Png &&
           can_copy_pictures_;
  }

  void copy(Shell& shell, const ExportSource& source) {
    settings_.last_export = request_;
    if (request_.subject == ExportSubject::Maze)
      return copy_as(shell, source.maze, *request_.maze_format, request_.writing);
    exporter_.copy(source.exhibit, request_.picture(), copy_picture);
  }

  void update_preview(Shell& shell, const ExportSource& source) {
    if (const std::pair wanted(request_, source.exhibit); previewed_ != wanted) {
      previewed_ = wanted;
      // A limit is known at once, so that Export is never offered in vain.
      error_.clear();
      summary_.clear();
      preview_.note.clear();
      try {
        if (request_.is_drawn() && !source.exhibit.panes.empty())
          summary_ = summary_of(source.exhibit, picture_for(source, request_));
      } catch (const Error& error) {
        error_ = as_sentence(error.what());
        return worker_.cancel();
      }
      worker_.submit(
          [this, &shell, source, request = request_](const Progress& progress) -> Worker::Delivery {
            return [this, &shell, preview = preview_export(source, request, progress)] {
              preview_ = preview;
              if (!preview.pixels.empty())
                texture_ = shell.host.upload(preview_slot, preview.page.width, preview.page.height,
                                             preview.pixels, Filter::Shrunk);
            };
          },
          [this](const std::string& message) { error_ = as_sentence(message); });
    }
    worker_.collect();
  }

  void draw_preview(Widgets& ui, const Rect& area) const {
    const Rect frame{area.min, area.max - Point{0, ui.px(36)}};
    Widgets::draw_box(frame, ui.theme->control, ui.px(6));
    const Rect inner = frame.grown(-ui.px(10));
    if (error_.empty() && !preview_.pixels.empty()) {
      const Point size{static_cast<double>(preview_.page.width), static_cast<double>(preview_.page.height)};
      const Point half = size * (std::min({inner.width() / size.x, inner.height() / size.y, ui.scale}) / 2);
      add_image(*ImGui::GetWindowDrawList(), texture_, vec(inner.centre() - half),
                vec(inner.centre() + half));
    } else if (error_.empty()) {
      Point at = inner.min + Point{0, ui.px(8)};
      for (const std::string_view line : split(preview_.text, '\n')) {
        if (at.y + ui.px(6) > inner.max.y) break;
        ui.draw_text(at, ui.shortened(line, inner.width(), Face::Mono), ui.theme->text, Face::Mono);
        at.y += ui.px(16);
      }
    }
    ImGui::SetCursorScreenPos(vec({area.min.x, frame.max.y + ui.px(5)}));
    if (!error_.empty()) return region("error", inner, {}, [&] { ui.text(error_, ui.theme->bad); });
    ui.note(fmt::format("{}{}{} ", summary_, summary_.empty() || preview_.note.empty() ? "" : " · ",
                        preview_.note));
  }

  Exporter& exporter_;
  Settings& settings_;
  std::function<ExportSource()> source_;
  SuggestFile suggest_;
  ExportRequest request_;
  std::optional<std::pair<ExportRequest, Exhibit>> previewed_;
  bool can_copy_pictures_ = can_copy_pictures();
  std::string summary_;
  ExportPreview preview_;
  std::string error_;
  TextureId texture_ = 0;
  Worker worker_;
};

}  // namespace

void show_export(Shell& shell, Exporter& exporter, Settings& settings,
                 const std::function<ExportSource()>& source, const SuggestFile& suggest) {
  shell.reopen<ExportDialog>(shell.wake, exporter, settings, source, suggest);
}

}  // namespace mazescope
