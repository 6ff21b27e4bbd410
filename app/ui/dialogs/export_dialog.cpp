#include "app/io/export_choices.hpp"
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
  if (!request.is(ExportFormat::ManyFiles)) return start();
  const std::vector<Step> steps = listed_steps(source.pane_set, request);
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

  ExportRequest& turn_to(Purpose purpose) {
    requests_.purpose = purpose;
    return request();
  }

  void opened(const Shell& /*shell*/) override {
    requests_ = settings_.last_export.value_or(ExportRequests());
    for (ExportRequest& picture : requests_.all) {
      picture.position = source_().position;
      if (!picture.is(ExportFormat::Drawn)) continue;
      const bool is_for_a_screen = picture.format->purpose <= Purpose::Animation;
      const Palette*& palette = picture.figure.style.palette;
      palette = &in_theme(*settings_.palette,
                          settings_.last_export ? palette->is_dark() : is_for_a_screen && settings_.dark);
      picture.figure.steps = {};
    }
    shows_more_ = false;
    preview_ = {};
    previewed_.reset();
    error_.clear();
  }

  bool draw(Shell& shell) override {
    Widgets& ui = shell.ui;
    const ExportSource source = source_();
    dialog_title(ui, "Export");
    const Rect body = dialog_body(ui.px(484));
    const Rect list{body.min, {body.min.x + ui.px(196), body.max.y}};
    const Rect settings{{body.max.x - ui.px(244), body.min.y}, body.max};
    region("formats", list, {ui.px(6), ui.px(4)}, [&] { draw_purposes(shell, source); });
    scrolling_region("settings", settings, {}, [&] {
      ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec({ui.px(10), ui.px(4)}));
      draw_export_settings(ui, request(), source, shows_more_);
      ImGui::PopStyleVar();
    });
    update_preview(shell, source);
    const Rect preview{{list.max.x + ui.px(12), body.min.y}, {settings.min.x - ui.px(18), body.max.y}};
    region("preview", preview, {}, [&] { draw_preview(ui, preview); });

    const bool is_ready = error_.empty() && (!request().needs_panes() || !source.pane_set.panes.empty());
    std::vector<Option> options{{"Cancel", {}, Key::Escape},
                                {"Export…", [&] { choose(shell, source); }, Key::Enter, is_ready}};
    if (can_copy())
      options.insert(options.begin() + 1, {"Copy", [&] { copy(shell, source); }, Key::None, is_ready});
    const bool stays = dialog_buttons(shell, options);
    if (!stays) {
      // These would keep the records alive, and a clip playing.
      previewed_.reset();
      preview_ = {};
      worker_.cancel();
    }
    return stays;
  }

 private:
  ExportRequest& request() { return requests_.current(); }

  /// The chosen one has its formats below it.
  void draw_purposes(Shell& shell, const ExportSource& source) {
    Widgets& ui = shell.ui;
    const auto is_offered = [&](Purpose purpose) {
      if (purpose == Purpose::Maze || purpose == Purpose::Puzzle) return true;
      if (purpose > Purpose::Maze) return source.write_steps != nullptr;
      return source.has_pictures && (source.has_steps || purpose == Purpose::Worksheet);
    };
    if (!is_offered(requests_.purpose))
      requests_.purpose = source.has_steps ? Purpose::Maze : Purpose::Puzzle;
    if (!source.has_steps)
      change_format(requests_.of(Purpose::Worksheet), formats_for(Purpose::Worksheet)[0]);
    const Purpose shown = requests_.purpose;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec({ui.px(10), ui.px(3)}));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({ui.px(12), ui.px(3)}));
    std::optional<Purpose> clicked;
    for (const auto& [purpose, name, label, summary] : purposes) {
      if (!is_offered(purpose)) continue;
      if (ui.button(label, purpose == shown ? Emphasis::Primary : Emphasis::Normal, true,
                    {ImGui::GetContentRegionAvail().x, ui.px(25)}))
        clicked = purpose;
      ui.name_last(fmt::format("export.{}", name));
      const bool has_a_choice =
          formats_for(purpose).size() > 1 && (source.has_steps || purpose != Purpose::Worksheet);
      if (purpose == shown && has_a_choice) draw_formats(shell, formats_for(purpose));
    }
    ImGui::PopStyleVar(2);
    requests_.purpose = clicked.value_or(shown);
  }

  /// Up and Down move among them.
  void draw_formats(Shell& shell, std::span<const ExportFormat> formats) {
    ImGui::Indent(static_cast<float>(shell.ui.px(10)));
    if (std::size_t place = request().format - formats.data(); shell.move_selection(place, formats.size()))
      change_format(request(), formats[place]);
    for (const ExportFormat& format : formats) {
      ImGui::PushID(&format);
      if (shell.ui.choice(format.label, &format == request().format)) change_format(request(), format);
      shell.ui.name_last(fmt::format("export.{}.{}", info(format.purpose).name, format.name));
      ImGui::PopID();
    }
    ImGui::Unindent(static_cast<float>(shell.ui.px(10)));
  }

  void choose(Shell& shell, const ExportSource& source) {
    settings_.last_export = requests_;
    Path suggestion = suggest_(request().format->extension);
    if (std::error_code ignored; std::filesystem::is_directory(settings_.export_folder, ignored))
      suggestion = settings_.export_folder / suggestion.filename();
    choose_file(shell, {"Export", suggestion, true},
                [this, &shell, source, asked = request()](const Path& file) {
                  settings_.export_folder = file.parent_path();
                  export_to(shell, exporter_, source, asked, file);
                });
  }

  bool can_copy() {
    if (request().is_for(Purpose::Maze)) return request().format->maze_format->is_text;
    return request().is_for(Purpose::Table) || (request().format->name == "png" && can_copy_pictures_);
  }

  void copy(Shell& shell, const ExportSource& source) {
    settings_.last_export = requests_;
    if (request().is_for(Purpose::Maze))
      return copy_as(shell, source.maze, *request().format->maze_format, request().writing);
    if (request().is_for(Purpose::Table)) return copy_table(shell, exporter_, source, request());
    exporter_.copy(source.pane_set, request(), copy_picture);
  }

  void update_preview(Shell& shell, const ExportSource& source) {
    if (const std::pair wanted(request(), source.pane_set); previewed_ != wanted) {
      previewed_ = wanted;
      // A limit is known at once, so that Export is never offered in vain.
      error_.clear();
      summary_.clear();
      preview_.note.clear();
      try {
        if (request().is(ExportFormat::Drawn) && (!request().needs_panes() || !source.pane_set.panes.empty()))
          summary_ = summary_of(source, request());
      } catch (const Error& error) {
        error_ = as_sentence(error.what());
        return worker_.cancel();
      }
      make_preview(shell, [source, asked = request()](const Progress& progress) {
        return preview_export(source, asked, progress);
      });
    }
    worker_.collect();
  }

  /// Each frame of a clip is followed by the next.
  void make_preview(Shell& shell, const MakePreview& make) {
    worker_.submit(
        [this, &shell, make](const Progress& progress) -> Worker::Delivery {
          return [this, &shell, preview = make(progress)] {
            preview_ = preview;
            if (!preview.pixels.empty())
              texture_ = shell.host.upload(preview_slot, preview.page.width, preview.page.height,
                                           preview.pixels, Filter::Shrunk);
            if (preview.next) make_preview(shell, preview.next);
          };
        },
        [this](const std::string& message) { error_ = as_sentence(message); });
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
      ui.controls["export.preview"] = {inner.centre() - half, inner.centre() + half};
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
  ExportRequests requests_;
  std::optional<std::pair<ExportRequest, PaneSet>> previewed_;
  bool can_copy_pictures_ = can_copy_pictures();
  bool shows_more_ = false;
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

void turn_export_to(Shell& shell, Purpose purpose) {
  dynamic_cast<ExportDialog&>(*shell.dialogs.back()).turn_to(purpose);
}

void turn_export_to_table(Shell& shell, TableOf kind) {
  dynamic_cast<ExportDialog&>(*shell.dialogs.back()).turn_to(Purpose::Table).table_of = kind;
}

}  // namespace mazescope
