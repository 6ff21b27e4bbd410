// The dialog that makes a booklet of mazes, with a preview of its pages.
#include "app/platform/window/imgui_versions.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/scene_view.hpp"

namespace mazescope {
namespace {

/// A tick box for each choice, two to a line. The last cannot be unticked.
template <class Value>
void tick_boxes(Widgets& ui, std::string_view id,
                const std::vector<std::tuple<Value, std::string_view, std::string_view>>& choices,
                std::vector<Value>& chosen) {
  const Point corner = point_of(ImGui::GetCursorPos());
  std::vector<Value> ticked;
  for (int place = 0; const auto& [value, name, label] : choices) {
    const auto [line, column] = std::div(place++, 2);
    ImGui::SetCursorPos(vec(corner + Point{ui.px(124.0 * column), ui.px(5 + 26.0 * line)}));
    bool is_ticked = std::ranges::count(chosen, value) > 0;
    ImGui::PushID(id.data());
    ui.tick_box(std::string(label).c_str(), is_ticked, "");
    ImGui::PopID();
    ui.name_last(fmt::format("{}.{}", id, name));
    if (is_ticked) ticked.push_back(value);
  }
  if (!ticked.empty()) chosen = ticked;
  ui.gap(1);
}

class BookletDialog : public Dialog {
 public:
  BookletDialog(const Wake& wake, Exporter& exporter, Settings& settings, SuggestFile suggest)
      : exporter_(exporter), settings_(settings), suggest_(std::move(suggest)), worker_(wake) {}

  double width() const override { return 800; }
  // Other dialogs draw their previews into the same texture.
  void opened(const Shell& /*shell*/) override {
    previewed_.reset();
    page_size_ = {};
    wants_focus_ = true;
  }

  bool draw(Shell& shell) override {
    Widgets& ui = shell.ui;
    dialog_title(ui, "Make a booklet");
    const Rect body = dialog_body(ui.px(456));
    const Rect settings{body.min, {body.min.x + ui.px(350), body.max.y}};
    const Rect preview{{settings.max.x + ui.px(20), body.min.y}, body.max};
    region("settings", settings, {}, [&] { draw_settings(ui); });
    update_preview(shell);
    region("preview", preview, {}, [&] { draw_preview(ui, preview); });
    return dialog_buttons(shell, {{"Cancel", {}, Key::Escape},
                                  {"Save as PDF…", [&] { choose(shell); }, Key::Enter, error_.empty()}});
  }

 private:
  static void size_row(Widgets& ui, const char* label, const char* id, Cell& size) {
    ui.label(label);
    const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    for (const auto& [side, value] : {std::pair("rows", &size.row), {"columns", &size.col}}) {
      if (value == &size.col) ImGui::SameLine();
      ImGui::SetNextItemWidth(half);
      ui.number(fmt::format("##{}.{}", id, side).c_str(), *value, 2, longest_side_in_a_series);
      ui.tip(fmt::format("The number of {}. A round maze gets about as many cells.", side));
    }
  }

  void draw_settings(Widgets& ui) {
    SeriesRecipe& series = request_.series;
    ui.label("Title");
    Widgets::focus_next(wants_focus_);
    ui.field("##title", "None", request_.options.title);
    ui.name_last("booklet.title");
    ui.label("Mazes");
    ui.number("##mazes", series.mazes, 1, most_mazes_in_a_series);
    ui.name_last("booklet.mazes");
    size_row(ui, "First size", "first", series.first_size);
    size_row(ui, "Last size", "last", series.last_size);

    std::vector<std::tuple<Tiling, std::string_view, std::string_view>> all_tilings;
    all_tilings.reserve(tilings.size());
    for (const TilingInfo& tiling : tilings)
      all_tilings.emplace_back(tiling.value, tiling.name, tiling.label);
    ui.label("Cells");
    tick_boxes(ui, "booklet.tiling", all_tilings, tilings_);
    std::vector<std::tuple<const MazeShape*, std::string_view, std::string_view>> shapes{
        {nullptr, "none", "Plain"}};
    for (const MazeShape& shape : maze_shapes()) shapes.emplace_back(&shape, shape.name, shape.label);
    ui.label("Outlines");
    tick_boxes(ui, "booklet.shape", shapes, shapes_);
    // Each outline comes with each kind of cell, in turn.
    series.tilings = tilings_;
    series.shapes.clear();
    for (const MazeShape* shape : shapes_) series.shapes.insert(series.shapes.end(), tilings_.size(), shape);

    ui.label("Kind");
    if (const Generator* kind =
            ui.pick("kind", perfect_generators(), series.kind->label, series.kind->summary))
      series.kind = kind;
    ui.label("Paper");
    if (const Paper* paper = ui.pick("paper", printed_papers, request_.options.paper->label, ""))
      request_.options.paper = paper;
    ui.label("");
    if (ui.button("Other Mazes")) ++series.seed;
    ui.name_last("booklet.another");
    ui.tip(fmt::format("Tries the next seed. This is seed {}.", series.seed));
  }

  void update_preview(Shell& shell) {
    if (const std::pair wanted(request_, page_); previewed_ != wanted) {
      const bool has_mazes = previewed_ && previewed_->first.series == request_.series;
      previewed_ = wanted;
      if (!has_mazes) mazes_.clear();
      worker_.submit(
          [this, &shell, request = request_, page = page_, mazes = mazes_,
           zoom = shell.ui.scale](const Progress& progress) mutable -> Worker::Delivery {
            if (mazes.empty()) mazes = generate_series(request.series, progress);
            Booklet booklet = booklet_of(mazes, request.options, progress);
            page = std::min(page, booklet.pages() - 1);
            return [this, &shell, mazes, page, pages = booklet.pages(), size = booklet.page(zoom),
                    pixels = booklet.rasterise(page, zoom)] {
              mazes_ = mazes;
              page_ = page;
              pages_ = pages;
              page_size_ = {1.0 * size.width, 1.0 * size.height};
              error_.clear();
              texture_ = shell.host.upload(preview_slot, size.width, size.height, pixels, Filter::Shrunk);
            };
          },
          [this](const std::string& message) { error_ = as_sentence(message); });
    }
    worker_.collect();
  }

  void draw_preview(Widgets& ui, const Rect& area) {
    const Rect frame{area.min, area.max - Point{0, ui.px(34)}};
    Widgets::draw_box(frame, ui.theme->control, ui.px(6));
    const Rect inner = frame.grown(-ui.px(10));
    if (!error_.empty()) return region("error", inner, {}, [&] { ui.text(error_, ui.theme->bad); });
    if (page_size_ == Point()) return;
    const Point half =
        page_size_ * (std::min(inner.width() / page_size_.x, inner.height() / page_size_.y) / 2);
    add_image(*ImGui::GetWindowDrawList(), texture_, vec(inner.centre() - half), vec(inner.centre() + half));
    const Point middle{area.centre().x, area.max.y - ui.px(14)};
    ui.draw_text(middle, fmt::format("Page {} of {}", page_ + 1, pages_), ui.theme->text, Face::Body,
                 Align::Centre);
    for (const auto& [id, glyph, way] :
         {std::tuple("booklet.previous", icon::earlier, -1), {"booklet.next", icon::folded, 1}}) {
      const Point size{ui.px(34), ui.px(26)};
      ImGui::SetCursorScreenPos(vec(middle + Point{way * ui.px(84), 0} - size * 0.5));
      if (ui.icon_button(glyph, size, Emphasis::Normal, way < 0 ? page_ > 0 : page_ + 1 < pages_))
        page_ += way;
      ui.name_last(id);
    }
  }

  void choose(Shell& shell) {
    std::error_code ignored;
    const Path folder = std::filesystem::is_directory(settings_.export_folder, ignored)
                            ? settings_.export_folder
                            : suggest_("");
    choose_file(shell, {"Save the Booklet", folder / "Mazes.pdf", true},
                [this, request = request_](const Path& file) {
                  settings_.export_folder = file.parent_path();
                  exporter_.start(request, file);
                });
  }

  Exporter& exporter_;
  Settings& settings_;
  SuggestFile suggest_;
  BookletRequest request_;
  std::vector<Tiling> tilings_ = request_.series.tilings;
  std::vector<const MazeShape*> shapes_ = request_.series.shapes;
  std::size_t page_ = 0;
  std::optional<std::pair<BookletRequest, std::size_t>> previewed_;
  std::vector<Maze> mazes_;  // Those of the request, once they have been made.
  std::size_t pages_ = 1;
  Point page_size_;
  bool wants_focus_ = true;
  std::string error_;
  TextureId texture_ = 0;
  Worker worker_;
};

}  // namespace

void show_booklet(Shell& shell, Exporter& exporter, Settings& settings, const SuggestFile& suggest) {
  shell.reopen<BookletDialog>(shell.wake, exporter, settings, suggest);
}

}  // namespace mazescope
