// A whole maze on a page, at any step of a search, from the same Painter as the canvas.
#pragma once

#include "core/picture/cairo_renderer.hpp"
#include "core/picture/legend.hpp"
#include "core/picture/painter.hpp"

namespace mazescope {

inline constexpr int longest_page_side = 16384;
inline constexpr std::size_t most_vector_cells = std::size_t{2048} * 2048;

struct FigureOptions {
  Style style{.palette = &light_palette};
  bool legend = true;
  double cell_size = 0;  ///< In pixels. 0 picks one that suits the maze.
  bool caption = false;

  bool operator==(const FigureOptions&) const = default;
};

/// Steps from `first` to `last`, both included.
struct StepRange {
  Step first = 0;
  Step last = Position::last_step;

  bool operator==(const StepRange&) const = default;
};

/// Throws an Error unless the trace has these steps. Gives the range with its true end.
StepRange require_steps(const Trace& trace, StepRange range);

class Figure {
 public:
  /// The trace must outlive the figure. Throws an Error if the page would be too large.
  Figure(const Trace& trace, const FigureOptions& options, bool for_vectors = false,
         const Progress& progress = {});

  const Trace& trace() const { return trace_; }
  const Page& page() const { return page_; }

  std::vector<Color> rasterise(Position position);
  void write(std::ostream& out, Position position, FileKind kind, const Progress& progress = {});

 private:
  MeasureText measure() const;
  const Scene& scene_at(Position position);

  const Trace& trace_;
  Style style_;
  CairoRenderer renderer_;
  Painter painter_;
  RouteTracker routes_;
  bool for_vectors_;
  Progress progress_;
  std::optional<Overview> overview_;  // Made for the first scene, so that asking for the page is cheap.
  std::optional<Rect> caption_;
  Viewport view_;
  Legend legend_;
  Page page_;
};

}  // namespace mazescope
