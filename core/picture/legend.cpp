#include "core/picture/legend.hpp"
#include "core/analysis/overlay.hpp"
#include "core/picture/detail/scene_layers.hpp"
#include "core/picture/feature_icons.hpp"
#include "core/picture/lines.hpp"
#include "core/picture/paragraph.hpp"

namespace mazescope {
namespace {

LegendEntry entry_for(LegendKey key, const std::string& text, const Palette& palette) {
  switch (key) {
    case LegendKey::UnseenWall: return {text, Swatch::Line, palette.unseen_wall()};
    case LegendKey::NewWall: return {text, Swatch::Line, palette.queued};
    case LegendKey::WrongWall: return {text, Swatch::Line, palette.danger};
    case LegendKey::Fog: return {text, Swatch::Framed, palette.unseen_floor(), palette.frame};
    case LegendKey::Seen: return {text, Swatch::Framed, robot_color(shade::seen, palette), palette.frame};
    case LegendKey::ExpandedInPlan:
      return {text, Swatch::Square, robot_color(shade::expanded_in_plan, palette)};
    case LegendKey::Walk: return {text, Swatch::Round, palette.walk()};
    case LegendKey::Plan: return {text, Swatch::Dots, palette.plan()};
    case LegendKey::Waiting: return {text, Swatch::Square, palette.queued};
    case LegendKey::Done: return {text, Swatch::Ramp, {}, {}, palette.ramp};
    case LegendKey::WaitingFromGoal: return {text, Swatch::Square, palette.queued_from_goal};
    case LegendKey::DoneFromGoal: return {text, Swatch::Ramp, {}, {}, palette.goal_ramp};
    case LegendKey::Revised: return {text, Swatch::Square, palette.improved};
    case LegendKey::Missed: return {text, Swatch::Outline, palette.danger};
    case LegendKey::InSight: return {text, Swatch::Line, palette.start};
    case LegendKey::OutOfSight: return {text, Swatch::Dots, palette.danger};
    case LegendKey::Focus: return {text, Swatch::Outline, palette.ink};
    case LegendKey::Walker: return {text, Swatch::Round, palette.queued};
    case LegendKey::PassageMark: return {text, Swatch::Tick, palette.queued};
    case LegendKey::WaitingElsewhere: return {text, Swatch::Outline, palette.queued};
    case LegendKey::DifferingLine: return {text, Swatch::Tick, color_of(Tone::Improved, palette)};
    case LegendKey::Route: return {text, Swatch::Line, palette.route};
    case LegendKey::TrueRoute: return {text, Swatch::Dots, palette.start};
    case LegendKey::SecondRoute: return {text, Swatch::Dots, palette.improved};
    case LegendKey::OtherLayerRoute: return {text, Swatch::Dots, palette.route};
    case LegendKey::Region: return {text, Swatch::Regions, palette.region(0), palette.region(1)};
  }
  past_last_case();
}

std::vector<LegendEntry> field_entries(const Overlay& overlay, const Palette& palette) {
  std::vector<LegendEntry> entries;
  if (overlay.has(Overlay::Heuristic) || overlay.has(Overlay::Flow))
    entries.push_back({overlay.has(Overlay::Heuristic) ? "h, low to high" : "Near the goal to far",
                       Swatch::Ramp,
                       {},
                       {},
                       palette.ramp});
  for (const auto& [flaw, text] : {std::pair(HeuristicMap::Overestimates, "Overestimates"),
                                   {HeuristicMap::Inconsistent, "Inconsistent"}}) {
    bool occurs = false;
    for (std::size_t pane = 0; overlay.heuristic(pane) != nullptr; ++pane)
      occurs = occurs || overlay.heuristic(pane)->count(flaw) > 0;
    if (occurs) entries.push_back({text, Swatch::Square, color_of(flaw, palette)});
  }
  if (overlay.has(Overlay::Flow)) entries.push_back({"Way to the goal", Swatch::Pointer, palette.ink});
  if (overlay.has(Overlay::Tree)) entries.push_back({"Search tree", Swatch::Branch, palette.ink});
  return entries;
}

void add_ramp(const LegendEntry& entry, const Rect& rect, std::vector<Shape>& shapes) {
  constexpr int slices = 16;
  const std::array ends{entry.color, entry.far_color};
  const std::span<const Color> stops = entry.stops.empty() ? ends : entry.stops;
  for (int i = 0; i < slices; ++i) {
    const double left = std::round(rect.min.x + rect.width() * i / slices);
    shapes.emplace_back(Box{{{left, rect.min.y}, rect.max}, color_along(stops, i / (slices - 1.0))});
  }
}

void draw_swatch(const LegendEntry& entry, const Rect& rect, const Style& style, std::vector<Shape>& shapes) {
  const double scale = style.scale;
  const Point right{rect.max.x, rect.centre().y};
  const Triangle head{right, right + Point{-7, -4.5} * scale, right + Point{-7, 4.5} * scale, entry.color};
  const Point left{rect.min.x, rect.centre().y};
  const Stroke line{{left, left + Point{rect.width(), 0}}, entry.color, 2.5 * scale};
  switch (entry.swatch) {
    case Swatch::Square: shapes.emplace_back(Box{rect, entry.color, 2 * scale}); break;
    case Swatch::Framed:
      shapes.emplace_back(Box{rect, entry.far_color, 2 * scale});
      shapes.emplace_back(Box{rect.grown(-scale), entry.color, scale});
      break;
    case Swatch::Round: shapes.emplace_back(Disc{rect.centre(), rect.width() * 0.55, entry.color}); break;
    case Swatch::Regions:
      shapes.emplace_back(Box{rect, entry.color});
      shapes.emplace_back(Box{{{rect.centre().x, rect.min.y}, rect.max}, entry.far_color});
      break;
    case Swatch::Ramp: add_ramp(entry, rect, shapes); break;
    case Swatch::Outline:
      shapes.emplace_back(Box{rect.grown(-scale), entry.color, 2 * scale, 2 * scale});
      break;
    case Swatch::Line: shapes.emplace_back(line); break;
    case Swatch::Branch:
      shapes.emplace_back(Stroke{line.points, entry.color, scale});
      for (const Point end : line.points) shapes.emplace_back(Disc{end, 2 * scale, entry.color});
      break;
    case Swatch::Dots: add_dotted(line, rect.grown(1), shapes); break;
    case Swatch::Tick:
      shapes.emplace_back(
          Box{{rect.min + Point{4 * scale, 0}, rect.max - Point{4 * scale, 0}}, entry.color, scale});
      break;
    case Swatch::Arrow:
      add_dotted(Stroke{{left, right - Point{9 * scale, 0}}, entry.color, 1.8 * scale}, rect.grown(1),
                 shapes);
      [[fallthrough]];
    case Swatch::Pointer: shapes.emplace_back(head); break;
    case Swatch::Number:
      shapes.emplace_back(Box{rect.grown(scale), entry.color, 4 * scale});
      shapes.emplace_back(Caption{rect.centre(), {entry.figure}, 10 * scale, ink_on(entry.color)});
      break;
    case Swatch::Icon:
      add_feature_icon(entry.feature, rect.centre(), 1.7 * rect.height(), entry.color, *style.palette,
                       shapes);
      break;
    case Swatch::Cross: {
      shapes.emplace_back(Box{rect, entry.color, 2 * scale});
      const auto [low, high] = rect.grown(-3 * scale);
      shapes.emplace_back(Stroke{{low, high}, rgb(0xffffff), 1.4 * scale});
      shapes.emplace_back(Stroke{{{low.x, high.y}, {high.x, low.y}}, rgb(0xffffff), 1.4 * scale});
      break;
    }
  }
}

/// In squares.
double width_of(Swatch swatch) {
  if (swatch == Swatch::Line || swatch == Swatch::Arrow || swatch == Swatch::Branch ||
      swatch == Swatch::Dots || swatch == Swatch::Regions)
    return 1.6;
  return swatch == Swatch::Ramp ? 3 : 1;
}

}  // namespace

std::vector<LegendEntry> legend_entries(const Maze& maze, const LegendWords& words, const Overlay* overlay,
                                        const Style& style) {
  const Palette& palette = *style.palette;
  std::vector<LegendEntry> entries{
      {"Wall", Swatch::Framed,
       maze.is_of_blocks() || words.contains(LegendKey::Walk) || words.contains(LegendKey::Fog)
           ? palette.wall
           : palette.thin_wall,
       palette.frame}};
  if (!maze.starts.empty()) entries.push_back({"Start", Swatch::Round, palette.start});
  if (maze.is_plain() || !maze.goals.empty()) entries.push_back({"Goal", Swatch::Round, palette.goal});
  if (maze.features.has(FeatureKind::Ice)) entries.push_back({"Ice", Swatch::Square, palette.ice});
  if (maze.features.has(FeatureKind::Fire)) entries.push_back({"Burning", Swatch::Square, palette.fire});
  if (const bool has_stairs = maze.links.has(LinkKind::Stairs);
      has_stairs || maze.links.has(LinkKind::Wrap)) {
    entries.push_back({.text = !has_stairs                      ? "Wrap"
                               : maze.links.has(LinkKind::Wrap) ? "Stairs or wrap"
                                                                : "Stairs",
                       .swatch = Swatch::Number,
                       .color = color_of(Feature{FeatureKind::Portal}, palette),
                       .figure = 'a'});
  }
  if (maze.grid.has_weights() && !maze.backdrop)
    entries.push_back({"Cost 1 to 9", Swatch::Ramp, palette.floor, palette.heaviest_floor});
  for (const auto& [key, text] : words) {
    if (key == LegendKey::UnseenWall && style.truth) continue;
    if (key >= LegendKey::Route && key != LegendKey::Region ? shows_route(overlay, style) : style.search)
      entries.push_back(entry_for(key, text, palette));
  }
  if (overlay == nullptr) return entries;
  std::ranges::move(field_entries(*overlay, palette), std::back_inserter(entries));
  const std::uint8_t marks = overlay->marks();
  if ((marks & Analysis::Reachable) != 0)
    entries.push_back({"Reachable", Swatch::Square, mix(palette.floor, palette.reachable, 0.4)});
  if ((marks & Analysis::OnShortestRoute) != 0)
    entries.push_back({"On a shortest route", Swatch::Square, mix(palette.floor, palette.tie, 0.6)});
  if ((marks & Analysis::DeadEnd) != 0) {
    entries.push_back({"Dead end", Swatch::Square, mix(palette.floor, palette.improved, 0.7)});
    entries.push_back({"Junction", Swatch::Square, mix(palette.floor, palette.queued, 0.7)});
  }
  const bool rolls = info(maze.rule).rolls || !maze.is_plain();
  if (rolls ? (marks & Analysis::Trap) != 0 : (marks & Analysis::InTheWay) != 0 && maze.rule == Rule::Walk) {
    entries.push_back(
        {rolls ? "Trap" : "Wall to remove", Swatch::Cross, mix(palette.floor, palette.danger, 0.7)});
  }
  return entries;
}

std::vector<LegendEntry> detail_entries(const Maze& maze, const DrawnDetails& drawn, const Palette& palette) {
  using enum Attempt::Result;
  std::vector<LegendEntry> entries;
  if (drawn.numbers)
    entries.push_back({maze.find == Find::Regions ? "Size of the region"
                       : drawn.is_of_a_robot      ? "The robot's own number"
                       : drawn.sums               ? "f over g + h, or in a small cell g"
                                                  : "Distance",
                       Swatch::Number, mix(palette.background, palette.dim, 0.25)});
  if (drawn.former_numbers)
    entries.push_back({"Distance before it improved", Swatch::Number, palette.improved});
  if (drawn.parents)
    entries.push_back(
        {"Points to where the cell was reached from", Swatch::Pointer, faded(palette.ink, 0.66)});
  for (const auto& [result, text] : {std::pair(Queued, "Move that queues a cell"),
                                     {Revised, "Move that improves a distance"},
                                     {Missed, "Shorter move that is passed over"},
                                     {TurnedAway, "Move that changes nothing"}}) {
    if (drawn.moves.contains(result)) entries.push_back({text, Swatch::Arrow, color_of(result, palette)});
  }
  for (const auto& [feature, text] : {std::pair(Feature{FeatureKind::Key, 'a'}, "Key"),
                                      {{FeatureKind::Door, 'a'}, "Door, opened by its key"},
                                      {{FeatureKind::Portal}, "Portal"},
                                      {Feature::arrow(Direction::Right), "One way"}}) {
    if (maze.features.has(feature.kind))
      entries.push_back({.text = text, .swatch = Swatch::Icon, .color = palette.ink, .feature = feature});
  }
  return entries;
}

double add_swatch(const LegendEntry& entry, Point corner, const Style& style, std::vector<Shape>& shapes) {
  const double side = std::round(swatch_side * style.scale);
  const Point size{width_of(entry.swatch) * side, side};
  draw_swatch(entry, {corner, corner + size}, style, shapes);
  return size.x;
}

Legend make_legend(std::span<const LegendEntry> entries, const Style& style, Point top_left, double width,
                   const MeasureText& measure) {
  const double side = std::round(swatch_side * style.scale);
  const double line_height = std::round(20 * style.scale);
  Legend legend{.height = line_height};
  double used = 0;
  for (const LegendEntry& entry : entries) {
    Caption words{{}, entry.text, 12 * style.scale, style.palette->dim, Align::Left};
    const double needed = (width_of(entry.swatch) + 0.55) * side + measure(words);
    if (used > 0 && used + needed > width) {
      used = 0;
      legend.height += line_height;
    }
    const Point corner =
        top_left + Point{std::round(used), legend.height - std::round((line_height + side) / 2)};
    words.at = corner + Point{add_swatch(entry, corner, style, legend.shapes) + side * 0.55, side / 2};
    legend.shapes.emplace_back(std::move(words));
    used += needed + 1.3 * side;
  }
  return legend;
}

}  // namespace mazescope
