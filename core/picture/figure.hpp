// Whole mazes on a page, at any step of their Replays, from the same Painter as the canvas.
#pragma once

#include "core/picture/cairo_renderer.hpp"
#include "core/picture/painter.hpp"
#include "core/picture/pane_set.hpp"

namespace mazescope {

inline constexpr int longest_page_side = 16384;
inline constexpr std::size_t most_vector_cells = std::size_t{2048} * 2048;

/// Throws an Error if the maze has more cells than that.
void require_vector_size(const Maze& maze);

struct Paper {
  std::string_view name;
  std::string_view label;
  Point size;  ///< In points.

  /// Such a page is never turned, and needs no margin for a printer.
  bool is_for_a_screen() const { return size.x > size.y; }
};

inline constexpr std::array<Paper, 3> papers{
    {{"a4", "A4", {595, 842}}, {"letter", "US Letter", {612, 792}}, {"16:9", "16:9 slide", {960, 540}}}};
inline constexpr auto printed_papers = std::span(papers).first<2>();

struct FigureOptions {
  Style style{.palette = &light_palette};
  bool legend = true;
  double cell_size = 0;  ///< In pixels. 0 picks one that suits the maze.
  bool caption = false;
  bool queue = false;
  bool code = false;
  bool table = false;
  // The figure fills the paper, or else the frame. With neither, the page is as large as the figure.
  const Paper* paper = nullptr;
  Point frame;                   ///< In pixels. `cell_size` is then the most that a cell gets.
  FindFont find_font = nullptr;  ///< For characters that the built-in fonts lack, as in a user's code.

  bool operator==(const FigureOptions&) const = default;
};

/// Steps from `first` to `last`, both included.
struct StepRange {
  Step first = 0;
  Step last = Position::last_step;

  bool operator==(const StepRange&) const = default;
};

/// Throws an Error unless the replay has these steps. Returns the range with its true last step.
StepRange require_steps(const Replay& replay, StepRange range);

class Figure {
 public:
  /// Throws an Error if the page would be too large.
  Figure(PaneSet pane_set, const FigureOptions& options, bool for_vectors = false);

  /// The longest of the replays.
  const Replay& replay() const { return pane_set_.longest(); }
  const Page& page() const { return page_; }

  double cell_size() const { return panes_[0].view.cell_size; }

  std::vector<Color> rasterise(Position position, const Motion& motion = {});
  /// The same into a pixel 0xRRGGBB for each of the page's.
  void draw(Position position, const Motion& motion, std::span<std::uint32_t> pixels);
  void write(std::ostream& out, Position position, FileKind kind, const Progress& progress = {});
  /// A PDF with a page for each step.
  void write_slides(std::ostream& out, std::span<const Step> steps, const Progress& progress = {});

 private:
  struct Pane {
    std::shared_ptr<Playhead> playhead;
    Painter painter;
    Viewport view;
    std::vector<Shape> warning;
  };

  struct Arrangement {
    double cell = 0;
    double scale = 1;
    std::size_t across = 1;  // Panes in a row.
    double words_width = 0;  // The least that a legend or a caption gets.
    bool is_side_below = false;
  };

  bool has_side() const { return options_.queue || options_.code; }
  TextTable table_at(Step step) const;
  Scenes scenes_at(Position position, const Motion& motion);

  // In figure_layout.cpp.
  void lay_out_freely();
  void fit_to_frame(Point frame);
  void fit_to_paper(const Paper& paper);
  Arrangement arrangement_with(double scale, Point room);
  Arrangement arrangement_within(Point room);
  void centre(Arrangement arrangement, Point frame, double zoom);
  Point lay_out(const Arrangement& arrangement);
  Rect lay_out_panes(Point corner, const Arrangement& arrangement, double least_width);
  Point lay_out_parts(const Rect& panes, bool is_side_below);

  PaneSet pane_set_;
  FigureOptions options_;
  std::vector<Description> descriptions_;
  std::vector<Pane> panes_;
  CairoRenderer renderer_;
  std::vector<Shape> fixed_parts_;  // The shapes that are the same at every step.
  double widest_label_ = 0;
  Rect side_;
  Rect table_;
  Rect caption_;
  Scene parts_;
  Page page_;
};

}  // namespace mazescope
