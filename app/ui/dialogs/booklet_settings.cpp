#include "app/ui/dialogs/booklet_settings.hpp"

#include "app/io/maze_files.hpp"
#include "app/platform/window/imgui_versions.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

constexpr double booklet_label = 76;

template <class Value>
struct NamedValue {
  Value value;
  std::string_view name;
  std::string_view label;
};

std::vector<NamedValue<Tiling>> all_tilings() {
  std::vector<NamedValue<Tiling>> all;
  all.reserve(tilings.size());
  for (const TilingInfo& tiling : tilings) all.push_back({tiling.value, tiling.name, tiling.label});
  return all;
}

std::vector<NamedValue<const MazeShape*>> all_outlines() {
  std::vector<NamedValue<const MazeShape*>> all{{nullptr, "none", "Plain"}};
  for (const MazeShape& shape : maze_shapes()) all.push_back({&shape, shape.name, shape.label});
  return all;
}

/// A tick box for each choice, two to a line. Gives those that are ticked. The last cannot be unticked.
template <class Value>
std::vector<Value> tick_boxes(Widgets& ui, std::string_view id, const std::vector<NamedValue<Value>>& choices,
                              const std::vector<Value>& chosen) {
  const Point corner = point_of(ImGui::GetCursorPos());
  std::vector<Value> ticked;
  for (int place = 0; const auto& [value, name, label] : choices) {
    const auto [line, column] = std::div(place++, 2);
    ImGui::SetCursorPos(vec(corner + Point{ui.px(120.0 * column), ui.px(3 + 25.0 * line)}));
    bool is_ticked = std::ranges::count(chosen, value) > 0;
    ImGui::PushID(id.data());
    ui.tick_box(std::string(label).c_str(), is_ticked, "");
    ImGui::PopID();
    ui.name_last(fmt::format("{}.{}", id, name));
    if (is_ticked) ticked.push_back(value);
  }
  return ticked.empty() ? std::vector{chosen.front()} : ticked;
}

void size_row(Widgets& ui, const char* label, const char* id, Cell& size) {
  ui.label(label, booklet_label);
  const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  for (const auto& [side, value] : {std::pair("rows", &size.row), {"columns", &size.col}}) {
    if (value == &size.col) ImGui::SameLine();
    ImGui::SetNextItemWidth(half);
    ui.number(fmt::format("##{}.{}", id, side).c_str(), *value, 2, longest_side_in_a_series);
    ui.tip(fmt::format("The number of {}. Rings, outlines and the mazes of a book get about as many cells.",
                       side));
  }
}

void draw_series(Widgets& ui, BookDraft& draft) {
  SeriesRecipe& series = draft.request.series;
  ui.label("How many", booklet_label);
  ui.number("##mazes", series.mazes, 1, most_mazes_in_a_series);
  ui.name_last("booklet.mazes");
  size_row(ui, "First size", "first", series.first_size);
  size_row(ui, "Last size", "last", series.last_size);
  ui.label("Cells", booklet_label);
  series.tilings = tick_boxes(ui, "booklet.tiling", all_tilings(), series.tilings);
  ui.label("Outlines", booklet_label);
  // Each outline comes with each kind of cell, in turn.
  const std::vector<const MazeShape*> shapes = tick_boxes(ui, "booklet.shape", all_outlines(), series.shapes);
  series.shapes.clear();
  for (const MazeShape* shape : shapes)
    series.shapes.insert(series.shapes.end(), series.tilings.size(), shape);
  ui.label("Kind", booklet_label);
  if (const Generator* kind = ui.pick("kind", perfect_generators(), series.kind->label, series.kind->summary))
    series.kind = kind;
  const bool takes_links =
      series.tilings == std::vector{Tiling::Square} && series.kind->thin_walls == ThinWallSupport::Any;
  link_fields(
      ui, series.links,
      takes_links ? "" : "tunnels, stairs and wraps need squares alone, and a kind that takes an outline",
      booklet_label);
  ui.label("Seed", booklet_label);
  int seed = static_cast<int>(series.seed);
  ImGui::SetNextItemWidth(static_cast<float>(ImGui::GetContentRegionAvail().x - ui.px(88)));
  ui.number("##seed", seed, 0, std::numeric_limits<int>::max() - 2);
  ui.name_last("booklet.seed");
  ui.tip("The same seed and choices always give the same booklet");
  ImGui::SameLine();
  const bool wants_others = ui.button("Another", Emphasis::Normal, true,
                                      {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
  series.seed = wants_others ? fresh_seed() : seed;
  ui.name_last("booklet.another");
  if (const std::string remark = remark_on(draft.series()); !remark.empty()) ui.warn(as_sentence(remark));
}

void add_own_maze(BookDraft& draft, std::string name, Maze maze) {
  require_vector_size(maze);
  draft.own_mazes.push_back({std::move(name), std::move(maze)});
  draft.select(draft.own_mazes.size() - 1);
}

void draw_own_mazes(Shell& shell, BookDraft& draft, const Document& document, const Path& folder) {
  Widgets& ui = shell.ui;
  std::vector<BookDraft::OwnMaze>& mazes = draft.own_mazes;
  const auto button = [&](const char* id, std::string_view text, bool is_enabled, int in_the_row) {
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const bool is_clicked =
        ui.button(text, Emphasis::Normal, is_enabled,
                  {(ImGui::GetWindowWidth() + spacing) / static_cast<float>(in_the_row) - spacing,
                   ImGui::GetFrameHeight()});
    ui.name_last(id);
    return is_clicked;
  };
  const bool has_room = mazes.size() < most_mazes_in_a_series;
  if (button("booklet.add-open", "Add the Open Maze", has_room, 2))
    shell.attempt([&] { add_own_maze(draft, document.name(), document.maze()); });
  ImGui::SameLine();
  if (button("booklet.add-file", "Add a File…", has_room, 2))
    choose_file(shell, {"Add a Maze", folder}, [&shell, &draft](const Path& file) {
      shell.attempt([&] { add_own_maze(draft, file.filename().string(), import_unaided(file).maze); });
    });

  const Rect list = dialog_body(ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing());
  ui.draw_well(list);
  scrolling_region("own", list, {ui.px(8), ui.px(6)}, [&] {
    for (std::size_t place = 0; place < mazes.size(); ++place) {
      ImGui::PushID(&mazes[place]);
      if (ui.choice(
              ui.shortened(fmt::format("{}.  {}", place + 1, mazes[place].name), list.width() - ui.px(40)),
              place == draft.selected()))
        draft.select(place);
      ImGui::PopID();
    }
  });
  const std::size_t place = draft.selected();
  for (const auto& [id, text, other] :
       {std::tuple("booklet.up", "Move Up", place - 1), {"booklet.down", "Move Down", place + 1}}) {
    if (button(id, text, std::max(place, other) < mazes.size(), 3)) {
      std::swap(mazes[place], mazes[other]);
      draft.select(other);
    }
    ImGui::SameLine();
  }
  if (button("booklet.remove", "Remove", place < mazes.size(), 3))
    mazes.erase(mazes.begin() + static_cast<std::ptrdiff_t>(place));
}

/// A list of what one member of the selected maze's form could be.
template <class Value>
void form_list(Widgets& ui, BookDraft& draft, const char* id, const std::vector<NamedValue<Value>>& choices,
               Value MazeForm::*member) {
  const SeriesMaze& maze = draft.series()[draft.selected()];
  ui.dropdown(id, std::ranges::find(choices, maze.form.*member, &NamedValue<Value>::value)->label, "", [&] {
    for (const auto& [value, name, label] : choices) {
      MazeForm form = maze.form;
      form.*member = value;
      const std::string objection = objection_to(form, maze, draft.request.series);
      if (ui.named_choice(fmt::format("{}.{}", id, name), label, form == maze.form, objection.empty(),
                          not_available(objection)))
        draft.roll_again(form);
    }
  });
}

}  // namespace

void draw_choice_of_mazes(Shell& shell, BookDraft& draft, const Document& document, const Path& folder) {
  shell.ui.label("Mazes", booklet_label);
  if (const auto chosen = shell.ui.segments("booklet.source",
                                            {{"new", "New ones", "They rise evenly in difficulty"},
                                             {"own", "My own", "In the order that you give"}},
                                            draft.uses_own_mazes ? 1 : 0))
    draft.uses_own_mazes = chosen == 1U;
  draft.uses_own_mazes ? draw_own_mazes(shell, draft, document, folder) : draw_series(shell.ui, draft);
}

void draw_choice_of_pages(Widgets& ui, BookRequest& request, bool& saves_mazes, bool& wants_focus) {
  ui.label("Title", booklet_label);
  Widgets::focus_next(wants_focus);
  ui.field("##title", "None", request.options.title);
  ui.name_last("booklet.title");
  ui.label("Style", booklet_label);
  const auto& style = book_styles.at(static_cast<std::size_t>(request.layout.style));
  if (const auto* picked = ui.pick("booklet.style", book_styles, style.label, style.summary))
    request.layout.style = picked->value;
  ui.label("Paper", booklet_label);
  if (const Paper* paper = ui.pick("paper", printed_papers, request.options.paper->label, ""))
    request.options.paper = paper;
  ui.label("Per page", booklet_label);
  if (const auto chosen =
          ui.segments("booklet.per-page", {{"1", "1"}, {"2", "2"}, {"4", "4"}, {"6", "6"}},
                      std::ranges::find(mazes_a_page, request.layout.per_page) - mazes_a_page.begin()))
    request.layout.per_page = mazes_a_page.at(*chosen);
  ui.label("Walls", booklet_label);
  if (int percent = static_cast<int>(std::lround(100 * request.options.wall_width));
      ui.slider("booklet.walls", percent, 1, 50, fmt::format("{} %", percent), "00 %", true))
    request.options.wall_width = percent / 100.0;
  ui.tip("The width of thin walls, as a share of a cell");
  ui.tick_box("Also save each maze", saves_mazes, "As .maze files, in a folder beside the PDF");
  ui.name_last("booklet.save-mazes");
}

void draw_selected_maze(Widgets& ui, BookDraft& draft) {
  const std::span<const SeriesMaze> series = draft.series();
  if (draft.selected() >= series.size()) return;
  const SeriesMaze& maze = series[draft.selected()];
  ui.gap(8);
  ui.text("One maze", ui.theme->text, Face::Bold);
  ui.label("Number", booklet_label);
  int number = static_cast<int>(draft.selected()) + 1;
  if (ui.number("##number", number, 1, static_cast<int>(series.size()))) draft.select(number - 1);
  ui.name_last("booklet.number");
  ui.label("Cells", booklet_label);
  form_list(ui, draft, "one.tiling", all_tilings(), &MazeForm::tiling);
  ui.label("Outline", booklet_label);
  form_list(ui, draft, "one.shape", all_outlines(), &MazeForm::shape);
  ui.label("", booklet_label);
  if (ui.button("Roll It Again", Emphasis::Normal, true,
                {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()}))
    draft.roll_again(maze.form);
  ui.name_last("booklet.roll");
  ui.tip("Another maze of about the same difficulty. The others stay.");
  draft.failed_roll().empty()
      ? ui.note(fmt::format("{}, with a difficulty of {}", size_text(maze.maze), grouped(maze.difficulty)))
      : ui.warn(as_sentence(draft.failed_roll()));
}

}  // namespace mazescope
