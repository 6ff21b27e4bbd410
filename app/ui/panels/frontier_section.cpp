// The queue, the stack, or whatever else a Replay keeps waiting.
#include "app/platform/window/imgui_versions.hpp"
#include "app/ui/panels/panels.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

Color color_of_entry(Shade shade, const Theme& theme) {
  if (shade == shade::waiting_from_goal) return mix(theme.palette->goal_ramp[1], theme.text, 0.6);
  return shade == shade::revised ? theme.improved : theme.text;
}

/// How the entries fit in the side panel's width, even beside a scrollbar.
struct EntryLayout {
  EntryLayout(Widgets& ui, const Description& description) : across(fitting(ui, description.widest_entry)) {
    is_brief = across == 1 && !description.widest_brief_entry.empty();
    if (is_brief) across = fitting(ui, description.widest_brief_entry);
  }

  static std::size_t fitting(Widgets& ui, std::string widest) {
    // No digit is wider than 0.
    std::ranges::replace_if(
        widest, [](char c) { return c >= '1' && c <= '9'; }, '0');
    const double room = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
    return static_cast<std::size_t>(
        std::max((room + ui.px(5)) / (ui.width_of(widest, Face::Small) + ui.px(29)), 1.0));
  }

  /// Enough for eight entries.
  double least_rows() const { return std::ceil(8 / static_cast<double>(across)); }

  std::size_t across;
  bool is_brief = false;
};

/// Draws only the rows in view, since a queue can hold millions.
void draw_entries(Widgets& ui, Stepper& stepper, Canvas& canvas, const EntryLayout& layout,
                  std::span<const FrontierEntry> changes) {
  const Playhead& playhead = *stepper.playhead();
  const std::size_t count = changes.empty() ? playhead.frontier_size() : changes.size();
  const Point gap{ui.px(5), ui.px(5)};
  const double room = ImGui::GetContentRegionAvail().x;
  const std::size_t across = layout.across;
  const Point pitch{std::floor((room + gap.x) / static_cast<double>(across)), ui.px(23) + gap.y};
  // Beyond this, a float no longer tells one row's scroll position from the next.
  const std::size_t rows = std::min<std::size_t>((count + across - 1) / across, 100'000);

  const Point origin = point_of(ImGui::GetCursorScreenPos());
  ImGui::Dummy(vec({1, std::max(pitch.y * static_cast<double>(rows) - gap.y, 1.0)}));
  std::size_t place = static_cast<std::size_t>(ImGui::GetScrollY() / pitch.y) * across;
  const std::size_t most = (static_cast<std::size_t>(ImGui::GetWindowHeight() / pitch.y) + 2) * across;
  const auto changed = changes | std::views::drop(place) | std::views::take(most);
  for (const FrontierEntry& entry :
       changes.empty() ? playhead.frontier(place, most) : std::vector(changed.begin(), changed.end())) {
    const std::size_t row = place / across;
    const Point corner =
        origin + Point{pitch.x * static_cast<double>(place++ % across), pitch.y * static_cast<double>(row)};
    const Rect chip{corner, corner + pitch - gap};
    const bool is_hovered = ImGui::IsWindowHovered() && chip.contains(point_of(ImGui::GetMousePos()));
    if (is_hovered && ImGui::IsMouseClicked(0)) canvas.go_to(entry.cell, stepper);
    ui.draw_chip(chip, entry.place, color_of_entry(entry.shade, *ui.theme),
                 layout.is_brief ? entry.brief_figures : entry.figures,
                 is_hovered || stepper.hovered_cell == entry.cell || stepper.pinned_cell == entry.cell);
    ui.controls.try_emplace("frontier.first", chip);
  }
  if (rows == 0) ui.draw_note(origin + Point{0, ui.px(10)}, "Empty");
}

}  // namespace

double least_frontier_height(Widgets& ui, const Description& description) {
  return description.frontier.empty() ? 0
                                      : EntryLayout(ui, description).least_rows() * (ui.px(23) + ui.px(5));
}

void draw_frontier_section(Sections& sections, Stepper& stepper, Canvas& canvas, double room_below) {
  const Description& description = stepper.description();
  if (description.frontier.empty()) return;
  std::string heading = description.frontier;
  if (stepper.is_ready())
    heading +=
        fmt::format(" · {} · {}", grouped(stepper.playhead()->frontier_size()), description.frontier_order);
  const bool is_whole = stepper.is_ready() && stepper.playhead()->is_whole();
  const auto changes = is_whole ? stepper.playhead()->changes() : std::span<const FrontierEntry>();
  if (!changes.empty()) heading = counted(changes.size(), "distance") + " changed";
  if (!sections.begin("frontier", heading)) return;
  Widgets& ui = sections.ui;
  const EntryLayout layout(ui, description);
  // The height does not follow the queue, or the section below would jump at every step.
  const double spare = ImGui::GetWindowHeight() - ImGui::GetCursorPosY() - ui.px(room_below);
  const double rows =
      std::max(std::min(std::floor(spare / (ui.px(23) + ui.px(5))), 5.0), layout.least_rows());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2());
  begin_child("entries", vec({0, rows * (ui.px(23) + ui.px(5)) - ui.px(5)}));
  ImGui::PopStyleVar();
  if (stepper.is_ready()) draw_entries(ui, stepper, canvas, layout, changes);
  ImGui::EndChild();
  ui.name_last("frontier");
}

}  // namespace mazescope
