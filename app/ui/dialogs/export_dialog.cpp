#include "app/editor/exports.hpp"
#include "app/platform/window/imgui_versions.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/file_actions.hpp"
#include "app/ui/scene_view.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// The file dialog has asked about the name that was typed, but frames have names of their own.
void export_to(Shell& shell, const ExportSource& source, const ExportRequest& request, const Path& file) {
  const auto start = [&shell, source, request, file] { start_export(shell.editor, source, request, file); };
  if (!request.is_frames()) return start();
  const StepRange steps = request.picture.steps;
  for (Step step = steps.first; step <= std::min(steps.last, steps.first + most_frames); ++step) {
    const Path frame = frame_file(file, step, steps);
    if (std::error_code ignored; !std::filesystem::exists(frame, ignored)) continue;
    return ask(shell, "Replace the frames?", fmt::format("“{}” is there already.", frame.filename().string()),
               {{"Cancel", {}, Key::Escape}, {"Replace", start, Key::Enter}});
  }
  start();
}

class ExportDialog : public Dialog {
 public:
  explicit ExportDialog(const Wake& wake) : lane_(wake) {}

  double width() const override { return 960; }

  void opened(const Shell& shell) override {
    request_.picture.figure.style.palette = shell.kit.theme->palette;
    request_.picture.position = shell.editor.playback.position();
    request_.picture.steps = {};
    previewed_.reset();
    preview_ = {};
    error_.clear();
  }

  bool draw(Shell& shell) override {
    Kit& kit = shell.kit;
    const ExportSource source = export_source(shell.editor);
    dialog_title(kit, "Export");
    const Point corner = point_of(ImGui::GetCursorScreenPos());
    const Rect body{corner, corner + Point{ImGui::GetContentRegionAvail().x, kit.px(470)}};
    const Rect list{body.min, {body.min.x + kit.px(190), body.max.y}};
    const Rect settings{{body.max.x - kit.px(210), body.min.y}, body.max};
    region(
        "formats", list, {kit.px(6), 0}, [&] { draw_formats(shell); }, true);
    region("settings", settings, {}, [&] { draw_settings(kit, source); });
    update_preview(shell, source);
    const Rect preview{{list.max.x + kit.px(12), body.min.y}, {settings.min.x - kit.px(18), body.max.y}};
    region("preview", preview, {}, [&] { draw_preview(kit, preview); });

    const auto choose = [&] {
      choose_file(shell,
                  {fmt::format("Export: {}", request_.label()),
                   suggested_file(shell.editor, request_.extension()), true},
                  [&shell, source, request = request_](const Path& file) {
                    export_to(shell, source, request, file);
                  });
    };
    const bool is_picture = std::holds_alternative<const PictureFormat*>(request_.format);
    std::vector<Option> options{
        {"Cancel", {}, Key::Escape},
        {"Export…", choose, Key::Enter, error_.empty() && (!is_picture || source.recording)}};
    if (const auto* format = std::get_if<const Format*>(&request_.format);
        format != nullptr && (*format)->kind != FormatKind::Picture) {
      options.insert(options.begin() + 1,
                     {"Copy", [&shell, format, this] { copy_as(shell, **format, request_.writing); }});
    }
    return dialog_buttons(shell, options);
  }

 private:
  void draw_formats(Shell& shell) {
    Kit& kit = shell.kit;
    std::vector<decltype(request_.format)> listed;
    const auto group = [&](std::string_view heading, const auto& table) {
      kit.gap(3);
      kit.text(heading, kit.theme->dim, Face::Heading);
      kit.gap(1);
      for (const auto& row : table) {
        listed.emplace_back(&row);
        ImGui::PushID(&row);
        if (kit.choice(row.label, request_.format == listed.back())) request_.format = &row;
        ImGui::PopID();
      }
    };
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({kit.px(12), kit.px(4)}));
    group("THE SEARCH", picture_formats);
    group("THE MAZE", formats());
    group("EVERY STEP", trace_formats);
    ImGui::PopStyleVar();

    const auto current = std::ranges::find(listed, request_.format);
    // Unlike an answer to a dialog, these keys may repeat.
    const auto went = [&](Key key) {
      return std::ranges::any_of(shell.events, [&](const Event& event) {
        return event.kind == Event::Kind::KeyDown && event.chord.key == key;
      });
    };
    if (went(Key::Down) && current + 1 != listed.end()) request_.format = *(current + 1);
    if (went(Key::Up) && current != listed.begin()) request_.format = *(current - 1);
    if (const auto* picture = std::get_if<const PictureFormat*>(&request_.format))
      request_.picture.kind = (*picture)->kind;
  }

  static bool step_field(Kit& kit, const char* label, Step& step, Step last) {
    int value = static_cast<int>(std::min(step, last));
    kit.label(label, 76);
    ImGui::PushID(label);
    const bool changed = kit.number("##step", value, 0, static_cast<int>(last));
    ImGui::PopID();
    kit.tip(fmt::format("From 0 to {}", grouped(last)));
    step = value;
    return changed;
  }

  void draw_settings(Kit& kit, const ExportSource& source) {
    if (const auto* format = std::get_if<const Format*>(&request_.format);
        format != nullptr && (*format)->kind == FormatKind::Matrix) {
      bool zero_is_wall = request_.writing.wall_value == 0;
      kit.tick_box("0 is the wall", zero_is_wall, "As on Programmers and Baekjoon. On LeetCode it is 1.");
      request_.writing.wall_value = zero_is_wall ? 0 : 1;
      return kit.tick_box("With the markers", request_.writing.with_markers,
                          "The start and the goals follow the matrix");
    }
    if (!std::holds_alternative<const PictureFormat*>(request_.format))
      return kit.note("This format has no settings.");
    if (source.recording) draw_picture_settings(kit, request_.picture, source.recording->trace.steps());
  }

  static void draw_picture_settings(Kit& kit, PictureRequest& picture, Step last) {
    if (picture.kind == PictureKind::Gif || picture.kind == PictureKind::Frames) {
      step_field(kit, "From step", picture.steps.first, last);
      step_field(kit, "To step", picture.steps.last, last);
    } else if (const bool was_past_end = picture.position.step > last;
               step_field(kit, "Step", picture.position.step, last) || was_past_end) {
      picture.position.checks = Position::all_checks;
    }
    if (picture.kind == PictureKind::Gif) {
      kit.label("Duration", 76);
      if (int seconds = static_cast<int>(picture.seconds);
          kit.slider("##seconds", seconds, 1, 60, "%d s", true))
        picture.seconds = seconds;
      kit.tip("The last step is then held for two seconds more");
    }
    kit.label("Cell size", 76);
    if (int size = static_cast<int>(picture.figure.cell_size);
        kit.slider("##cell", size, 0, 256, size == 0 ? "Automatic" : "%d px"))
      picture.figure.cell_size = size;
    kit.tip("Pixels a cell");
    kit.gap(2);

    Style& style = picture.figure.style;
    bool dark = style.palette == &dark_palette;
    kit.tick_box("Dark theme", dark, "Light suits paper and projectors");
    style.palette = dark ? &dark_palette : &light_palette;
    kit.tick_box("Search", style.search, "The queue, the expanded cells and the current one");
    kit.tick_box("Distances", style.distances, "Where the search is shown, and the cells are large enough");
    kit.tick_box("Route", style.route, "The route so far, or at the last step the answer's");
    kit.tick_box("Rulers", style.rulers, "Row and column numbers");
    kit.tick_box("Legend", picture.figure.legend, "What the colours mean");
    kit.tick_box("Caption", picture.figure.caption,
                 "The algorithm, the step, and the sentence that tells it");
    kit.note("With nothing ticked it is a puzzle to print. With only the route, it is the answer key.");
  }

  void update_preview(Shell& shell, const ExportSource& source) {
    if (const std::pair wanted(request_, source.recording.get()); previewed_ != wanted) {
      previewed_ = wanted;
      lane_.submit(
          [this, &shell, source, request = request_](const Progress& progress) -> Lane::Delivery {
            return [this, &shell, preview = preview_export(source, request, progress)] {
              preview_ = preview;
              error_.clear();
              if (!preview.pixels.empty())
                texture_ = shell.host.upload(preview_slot, preview.page.width, preview.page.height,
                                             preview.pixels, Filter::Shrunk);
            };
          },
          [this](const std::string& message) {
            error_ = capitalised(message.substr(0, message.find("; lower --"))) + ".";
          });
    }
    lane_.collect();
  }

  void draw_preview(Kit& kit, const Rect& area) const {
    const Rect frame{area.min, area.max - Point{0, kit.px(36)}};
    Kit::draw_box(frame, kit.theme->control, kit.px(6));
    const Rect inner = frame.grown(-kit.px(10));
    if (error_.empty() && !preview_.pixels.empty()) {
      const Point size{static_cast<double>(preview_.page.width), static_cast<double>(preview_.page.height)};
      const Point half = size * (std::min({inner.width() / size.x, inner.height() / size.y, kit.scale}) / 2);
      add_image(*ImGui::GetWindowDrawList(), texture_, vec(inner.centre() - half),
                vec(inner.centre() + half));
    } else if (error_.empty()) {
      Point at = inner.min + Point{0, kit.px(8)};
      for (const std::string_view line : split(preview_.text, '\n')) {
        if (at.y + kit.px(6) > inner.max.y) break;
        kit.draw_text(at, kit.shortened(line, inner.width(), Face::Mono), kit.theme->text, Face::Mono);
        at.y += kit.px(16);
      }
    }
    ImGui::SetCursorScreenPos(vec({area.min.x, frame.max.y + kit.px(5)}));
    kit.text(error_.empty() ? preview_.note + " " : error_, error_.empty() ? kit.theme->dim : kit.theme->bad,
             Face::Small);
  }

  ExportRequest request_;
  std::optional<std::pair<ExportRequest, const Recording*>> previewed_;
  ExportPreview preview_;
  std::string error_;
  TextureId texture_ = 0;
  Lane lane_;
};

}  // namespace

void show_export(Shell& shell) { shell.reopen<ExportDialog>(shell.wake); }

}  // namespace mazescope
