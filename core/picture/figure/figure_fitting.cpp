// Chooses a figure's layout: around cells of a given size, or to fill a frame or a sheet of paper.
#include <bit>

#include "core/base/error.hpp"
#include "core/picture/detail/scene_layers.hpp"
#include "core/picture/figure/figure_layout.hpp"

namespace mazescope {
namespace {

constexpr double usual_margin = 16;  // At scale 1.

double suitable_cell_size(const Maze& maze, std::size_t panes, const Style& style) {
  const Geometry geometry(maze);
  const auto side = static_cast<int>(std::ceil(std::max(geometry.extent().x, geometry.extent().y)));
  // Thin walls need a few pixels, and with no search nothing else shows the maze.
  if (!maze.is_of_blocks() && side > 8 && (side <= 400 || !style.search))
    return std::clamp<double>(std::floor((panes > 1 ? 720.0 : 960.0) / side),
                              std::ceil((side <= 400 ? 6 : 4) / geometry.room()),
                              std::round(48 / geometry.room()));
  if (side <= 8) return 96;  // A lecture's example, which has a slide to fill.
  if (side <= 1200) return std::clamp((panes > 1 ? 720 : 960) / side, side <= 600 ? 2 : 1, 48);
  return style.as_vectors ? 1 : 1.0 / std::bit_ceil(static_cast<unsigned>((side + 2047) / 2048));
}

/// They grow with the cells, and with a figure of several parts, so that a slide of it can be read.
double scale_of_words(const Viewport& view, std::size_t panes, bool has_side) {
  const double for_panes = std::max(view.plot.width(), view.plot.height()) * std::sqrt(panes - 1) / 640;
  return std::max(
      {1.0, for_panes, has_side ? std::max(view.room() / 80, view.plot.height() / 400) : view.room() / 48});
}

/// As many side by side as come nearest to the shape of a slide. A last row is never left short.
std::size_t panes_across(std::size_t count, Point pane) {
  const auto misfit = [&](std::size_t across) {
    const auto wide = static_cast<double>(across);
    return std::abs(std::log(pane.x * wide * wide / (pane.y * static_cast<double>(count)) / 1.9));
  };
  std::size_t best = 1;
  for (std::size_t across = 2; across <= count; ++across) {
    if (count % across == 0 && misfit(across) < misfit(best)) best = across;
  }
  return best;
}

/// A page can be held close, so its numbers may be much smaller than its words.
void allow_small_numbers(FigureLayout& layout) {
  layout.smallest_number = std::clamp(9 / layout.arrangement.maze_scale, 3.5, 8.0);
}

FigureLayout fit_freely(const FigureContents& contents, const FigureOptions& options) {
  // Vector files are never reduced, and below one pixel a cell they would be.
  const double cell = options.cell_size > 0
                          ? std::max(options.cell_size, contents.style.as_vectors ? 1.0 : 0.0)
                          : suitable_cell_size(contents.maze(), contents.panes(), contents.style);
  const Viewport view = Viewport::whole(Geometry(contents.maze()), cell);
  const double scale = contents.style.scale * scale_of_words(view, contents.panes(), contents.has_side());
  const bool has_two_cards = contents.explained_panes().size() == 2;
  const Arrangement arrangement{
      scale, has_two_cards ? 2 : panes_across(contents.panes(), view.plot.max + Point{50, 70} * scale),
      has_two_cards ? Arrangement::Side::QueueRight : Arrangement::Side::Right, scale, 340 * scale};
  const double margin = std::round(usual_margin * scale);
  // An area that is far too large gives up its spare width, and then, with its words wrapped, its height.
  Rect area{{margin, margin}, {1e7, 1e7}};
  area.max.x = std::ceil(area.max.x - lay_out(contents, arrangement, area, cell).spare.x - 1e-4);
  if (options.title_page || options.result_page) area.max.x = std::max(area.max.x, 420 * scale);
  area.max.y = std::ceil(area.max.y - lay_out(contents, arrangement, area, cell).spare.y - 1e-4);
  if (options.title_page || options.result_page) area.max.y = std::max(area.max.y, 240 * scale);
  FigureLayout layout = lay_out(contents, arrangement, area, cell);
  layout.frame = area.grown(margin);
  if (std::max(layout.frame.width(), layout.frame.height()) > longest_page_side)
    throw Error(Remedy::ShrinkCells, "at {} pixels a cell the figure is past the limit of {} pixels a side",
                cell, longest_page_side);
  allow_small_numbers(layout);
  return layout;
}

class FrameFitter {
 public:
  FrameFitter(const FigureContents& contents, const Rect& frame) : contents_(contents), frame_(frame) {}

  /// The type is as large as a slide wants it, unless that leaves the mazes too little room. It grows further
  /// into room that they have no use for.
  FigureLayout fit(double largest_cell) const {
    int twentieths = 20;
    FigureLayout best = best_at(twentieths);
    const int least_twentieths = is_bare() ? 11 : 15;
    while (best.cell < wanted_cell() && twentieths > (best.cell > 0.5 * wanted_cell() ? least_twentieths
                                                      : best.cell > 0                 ? 9
                                                                                      : 3))
      best = best_at(--twentieths);
    if (best.cell == 0) throw Error("the figure's parts do not fit on its page; leave some out");
    for (const double least_cell = 0.97 * best.cell; twentieths < 26 && !is_bare();) {
      FigureLayout larger = best_at(++twentieths);
      if (larger.cell < least_cell) break;
      best = std::move(larger);
    }
    return centred(best.arrangement, std::min(best.cell, largest_cell));
  }

 private:
  /// Whether there is nothing but mazes and their headings.
  bool is_bare() const {
    return !contents_.has_side() && !contents_.sentences && !contents_.legend && !contents_.table &&
           !contents_.results && contents_.title.empty() && contents_.explanation.empty() &&
           contents_.pane_set.captions.empty();
  }

  /// A share of what the cells would get if there were nothing else.
  double wanted_cell() const {
    const Point extent = Geometry(contents_.maze()).extent();
    double largest = 0;
    for (std::size_t across = 1; across <= contents_.panes(); ++across) {
      const std::size_t down = (contents_.panes() + across - 1) / across;
      largest = std::max(largest, std::min(frame_.width() / extent.x / static_cast<double>(across),
                                           frame_.height() / extent.y / static_cast<double>(down)));
    }
    if (is_bare()) return 0.885 * largest;
    // The cells of a small example are large enough sooner.
    return std::clamp(40 * usual_scale_, 0.52 * largest,
                      (contents_.has_side() || contents_.results ? 0.62 : 0.75) * largest);
  }

  Rect area_at(double scale) const {
    const Point margin = (is_bare() ? Point{6, 5} : Point{20, 13}) * scale;
    return {frame_.min + margin, frame_.max - margin};
  }

  /// Of the ways to place the mazes and their sides with type of that size, the one with the largest cells.
  FigureLayout best_at(int twentieths) const {
    using enum Arrangement::Side;
    const double scale = usual_scale_ * twentieths / 20;
    FigureLayout best;
    for (std::size_t across = contents_.panes(); across > 0; --across) {
      for (const Arrangement::Side side : {QueueRight, Right, RightWithSentence, Below}) {
        if ((side != Right && !contents_.has_side()) || (side == RightWithSentence && !contents_.sentences))
          continue;
        const Arrangement arrangement{scale, across, side, std::min(scale, maze_scale_in(frame_)),
                                      600 * scale};
        FigureLayout layout =
            lay_out(contents_, arrangement, area_at(scale), std::numeric_limits<double>::infinity());
        if (layout.cell > 1.02 * best.cell) best = std::move(layout);
      }
    }
    return best;
  }

  /// Spare room goes equally to either side. The code, the queue and the title of a slide stay at its edges.
  FigureLayout centred(const Arrangement& arrangement, double cell) const {
    Rect area = area_at(arrangement.scale);
    const FigureLayout spread = lay_out(contents_, arrangement, area, cell);
    const bool keeps_title = !contents_.title.empty() && !contents_.is_poster;
    const Point aside{std::floor(spread.spare.x / 2), 0};
    if (const Rect narrow{area.min + aside, area.max - aside};
        !contents_.has_side() && !keeps_title && lay_out(contents_, arrangement, narrow, cell).cell == cell)
      area = narrow;
    const bool fills_height = contents_.queue && arrangement.side != Arrangement::Side::Below &&
                              arrangement.side != Arrangement::Side::QueueRight;
    const double spare = lay_out(contents_, arrangement, area, cell).spare.y;
    const Point above{0,
                      std::floor((fills_height ? std::max(spare - 52 * arrangement.scale, 0.0) : spare) / 2)};
    FigureLayout layout = lay_out(contents_, arrangement, {area.min + above, area.max - above}, cell);
    if (keeps_title)
      std::tie(layout.title, layout.step_count, layout.legend) =
          std::tie(spread.title, spread.step_count, spread.legend);
    layout.frame = frame_;
    return layout;
  }

  const FigureContents& contents_;
  Rect frame_;
  double usual_scale_ = type_scale_in(frame_);
};

/// On its side if that shows the mazes larger.
FigureLayout fit_to_paper(const FigureContents& contents, const Paper& paper, Page& page) {
  constexpr double pixels_a_point = paper_pixels_an_inch / 72;
  const bool as_vectors = contents.style.as_vectors;
  const double printers_margin = paper.is_for_a_screen() ? 0 : 22;
  const auto fit = [&](Point sheet, double resolution) {
    return fit_to_frame(contents, Rect{{}, sheet * resolution}.grown(-printers_margin * resolution));
  };
  Point sheet = paper.size;
  if (const Point turned{sheet.y, sheet.x};
      !paper.is_for_a_screen() && fit(turned, 1).cell > 1.05 * fit(sheet, 1).cell)
    sheet = turned;
  // A maze that must keep every wall is laid out larger, and then shrunk as a whole.
  const double least_cell = as_vectors ? 1.1 : is_line_puzzle(contents.maze(), contents.style) ? 4.4 : 0;
  const double resolution = std::max(pixels_a_point, least_cell / fit(sheet, 1).cell);
  const double page_units = as_vectors ? 1 : pixels_a_point;
  page.width = static_cast<int>(std::lround(sheet.x * page_units));
  page.height = static_cast<int>(std::lround(sheet.y * page_units));
  page.zoom = page_units / resolution;
  page.is_paper = true;
  FigureLayout layout = fit(sheet, resolution);
  allow_small_numbers(layout);
  return layout;
}

}  // namespace

FigureLayout fit_to_frame(const FigureContents& contents, const Rect& frame, double largest_cell) {
  return FrameFitter(contents, frame).fit(largest_cell);
}

FigureLayout fit_to_page(FigureContents& contents, const FigureOptions& options, Page& page) {
  page.background = contents.style.palette->background;
  if (options.paper != nullptr) return fit_to_paper(contents, *options.paper, page);
  const Rect frame{{}, options.frame};
  const double largest_cell =
      options.cell_size > 0 ? options.cell_size : std::numeric_limits<double>::infinity();
  FigureLayout layout =
      options.frame == Point() ? fit_freely(contents, options) : fit_to_frame(contents, frame, largest_cell);
  if (options.is_clip && frame.height() > 1.2 * frame.width()) {
    FigureContents poster = as_poster(contents);
    if (FigureLayout tall = fit_to_frame(poster, frame, largest_cell); tall.cell > 0.75 * layout.cell)
      std::tie(contents, layout) = std::tuple(std::move(poster), std::move(tall));
  }
  page.width = static_cast<int>(std::lround(layout.frame.width()));
  page.height = static_cast<int>(std::lround(layout.frame.height()));
  return layout;
}

}  // namespace mazescope
