#include "core/picture/figure.hpp"

#include "core/base/error.hpp"
#include "core/picture/figure/figure_sheet.hpp"

namespace mazescope {

void require_vector_size(const Maze& maze) {
  if (maze.grid.area() > most_vector_cells)
    throw Error("SVG and PDF hold at most 2048 x 2048 cells, and this maze is {} x {}; export a PNG",
                maze.grid.rows(), maze.grid.cols());
}

StepRange require_steps(const Replay& replay, StepRange range) {
  if (range.last == Position::last_step) range.last = replay.steps();
  if (range.first == Position::last_step) range.first = replay.steps();
  if (const Step furthest = std::max(range.first, range.last); furthest > replay.steps()) {
    throw Error("there is no step {}; this search has steps 0 to {}", furthest, replay.steps());
  }
  if (range.first > range.last) throw Error("the steps {}..{} run backwards", range.first, range.last);
  return range;
}

Figure::Figure(PaneSet pane_set, const FigureOptions& options, bool for_vectors)
    : pane_set_(std::move(pane_set)), renderer_(options.find_font) {
  if (for_vectors) require_vector_size(replay().maze());
  renderer_.require_fonts_for(options.title);
  FigureContents contents = contents_of_steps(pane_set_, options, renderer_.measure);
  for (const auto& [step, caption] : contents.pane_set.captions) renderer_.require_fonts_for(caption);
  contents.style.as_vectors = for_vectors;
  const FigureLayout layout = fit_to_page(contents, options, page_);
  view_ = layout.panes[0].view;
  sheets_[Sheet::Steps] = std::make_shared<FigureSheet>(contents, layout);
  if (options.title_page) sheets_[Sheet::Title] = title_sheet(contents, options.title, layout.frame);
  if (options.result_page && !contents.pane_set.conclusions.empty()) {
    FigureContents results = contents_of_results(contents);
    results.is_poster = layout.frame.height() > layout.frame.width();
    sheets_[Sheet::Results] = std::make_shared<FigureSheet>(results, fit_to_frame(results, layout.frame));
  }
}

std::vector<Color> Figure::rasterise(Position position, const Motion& motion, Sheet sheet) {
  return renderer_.rasterise(sheets_.at(sheet)->scenes_at(position, motion), page_);
}

void Figure::draw(Position position, const Motion& motion, Sheet sheet, std::span<std::uint32_t> pixels) {
  renderer_.draw(sheets_.at(sheet)->scenes_at(position, motion), page_, pixels);
}

void Figure::write(std::ostream& out, Position position, FileKind kind, const Progress& progress) {
  renderer_.write(
      out, 1, [&](std::size_t) { return sheets_.at(Sheet::Steps)->scenes_at(position, {}); }, page_, kind,
      progress);
}

void Figure::write_slides(std::ostream& out, std::span<const Step> steps, const Progress& progress) {
  std::vector<std::pair<Sheet, Step>> slides;
  if (has(Sheet::Title)) slides.emplace_back(Sheet::Title, 0);
  for (const Step step : steps) slides.emplace_back(Sheet::Steps, step);
  if (has(Sheet::Results)) slides.emplace_back(Sheet::Results, Position::last_step);
  const auto scenes_of = [&](std::size_t slide) {
    return sheets_.at(slides[slide].first)->scenes_at({slides[slide].second}, {});
  };
  renderer_.write(out, slides.size(), scenes_of, page_, FileKind::Pdf, progress);
}

}  // namespace mazescope
