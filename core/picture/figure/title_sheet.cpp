#include "core/picture/figure/figure_sheet.hpp"
#include "core/picture/paragraph.hpp"
#include "core/picture/still.hpp"
#include "core/rules/instructions.hpp"

namespace mazescope {
namespace {

/// A search has a rule to state. A maze that is being made has none.
std::vector<Paragraph> paragraphs_of(const FigureContents& steps, const std::string& title, double scale,
                                     Align align) {
  const std::string names = title_of_panes(steps.descriptions);
  std::vector<Paragraph> paragraphs{{{{title.empty() ? names : title, Tone::Strong}}, 32 * scale, align}};
  if (!title.empty() && title != names) paragraphs.push_back({{{names}}, 18 * scale, align, true});
  if (!steps.pane_set.conclusions.empty()) {
    const bool has_letters = std::max(steps.maze().grid.rows(), steps.maze().grid.cols()) <= 24;
    paragraphs.push_back({{{has_letters ? instructions_for(steps.maze(), "S", "G")
                                        : instructions_for(steps.maze(), "the green start", "the red goal")}},
                          17 * scale,
                          align});
  }
  return paragraphs;
}

}  // namespace

std::shared_ptr<FigureSheet> title_sheet(const FigureContents& steps, const std::string& title,
                                         const Rect& frame) {
  const bool is_upright = frame.height() > frame.width();
  const double usual_scale = type_scale_in(frame);
  const Rect area = frame.grown(-32 * usual_scale);
  const double width = area.width() * (is_upright ? 1 : 0.5);
  const double gap = 16 * usual_scale;
  std::vector<Paragraph> paragraphs;
  const auto height = [&] {
    double sum = -gap;
    for (const Paragraph& paragraph : paragraphs) sum += paragraph.height(width, steps.measure) + gap;
    return sum;
  };
  for (int twentieths = 20;
       twentieths == 20 || (twentieths > 0 && height() > area.height() * (is_upright ? 0.55 : 1));
       --twentieths)
    paragraphs =
        paragraphs_of(steps, title, usual_scale * twentieths / 20, is_upright ? Align::Centre : Align::Left);

  const Geometry geometry(steps.maze());
  const Point room =
      area.max - area.min - (is_upright ? Point{0, height() + 2 * gap} : Point{width + 2 * gap, 0});
  const double cell = std::min(room.x / geometry.extent().x, room.y / geometry.extent().y);
  const Point size = geometry.extent() * cell;
  double top = area.centre().y - (height() + (is_upright ? 2 * gap + size.y : 0)) / 2;
  std::vector<Shape> words;
  for (const Paragraph& paragraph : paragraphs) {
    paragraph.add({{area.min.x, top}, {area.min.x + width, frame.max.y}}, *steps.style.palette, steps.measure,
                  words);
    top += paragraph.height(width, steps.measure) + gap;
  }
  const Point corner{area.max.x - (room.x + size.x) / 2,
                     is_upright ? top + gap : area.centre().y - size.y / 2};

  FigureContents contents{{{still_of(steps.maze())}}, {{}}, steps.style, steps.measure};
  contents.style.search = contents.style.rulers = false;
  FigureLayout layout{{.scale = usual_scale, .maze_scale = maze_scale_in(frame)}, frame, cell};
  layout.panes.push_back({Viewport::whole(geometry, cell, {std::round(corner.x), std::round(corner.y)})});
  return std::make_shared<FigureSheet>(std::move(contents), std::move(layout), std::move(words));
}

}  // namespace mazescope
