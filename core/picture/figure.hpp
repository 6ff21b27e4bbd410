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

inline constexpr std::array<Paper, 6> papers{{
    {"a4", "A4", {595, 842}},
    {"letter", "US Letter", {612, 792}},
    {"a5", "A5", {420, 595}},
    {"6x9", "6 × 9 in", {432, 648}},
    {"8x10", "8 × 10 in", {576, 720}},
    {"16:9", "16:9 slide", {960, 540}},
}};
inline constexpr auto printed_papers = std::span(papers).first<papers.size() - 1>();

/// Steps from `first` to `last`, both included.
struct StepRange {
  Step first = 0;
  Step last = Position::last_step;

  bool operator==(const StepRange&) const = default;
};

struct FigureOptions {
  Style style{.palette = &light_palette};
  bool legend = true;
  double cell_size = 0;  ///< In pixels. 0 picks one that suits the maze.
  bool caption = false;  ///< The sentence that tells the step.
  bool queue = false;
  bool code = false;
  bool table = false;
  // The figure fills the paper, or else the frame. With neither, the page is as large as the figure.
  const Paper* paper = nullptr;
  Point frame;                   ///< In pixels. `cell_size` is then the most that a cell gets.
  FindFont find_font = nullptr;  ///< For characters that the built-in fonts lack, as in a user's code.
  std::string title;
  bool title_page = false;
  bool result_page = false;  ///< There is none for a puzzle, or unless the panes have conclusions.
  bool is_clip = false;      ///< An upright clip has its title and its results in whatever height is spare.
  StepRange steps;           ///< Room is kept for the words of these.

  bool operator==(const FigureOptions&) const = default;
};

/// Throws an Error unless the replay has these steps. Returns the range with its true last step.
StepRange require_steps(const Replay& replay, StepRange range);

/// A deck or a clip may begin with its title, and end with its results.
enum class Sheet : std::uint8_t { Title, Steps, Results };

class FigureSheet;

class Figure {
 public:
  /// Throws an Error if the page would be too large.
  Figure(PaneSet pane_set, const FigureOptions& options, bool for_vectors = false);

  const PaneSet& pane_set() const { return pane_set_; }
  /// The longest of the replays.
  const Replay& replay() const { return pane_set_.longest(); }
  const Page& page() const { return page_; }
  double cell_size() const { return view_.cell_size; }
  /// Of the first pane, before the page's zoom.
  const Viewport& view() const { return view_; }
  /// See Page::note.
  void set_note(std::string note) { page_.note = std::move(note); }
  bool has(Sheet sheet) const { return sheets_.contains(sheet); }

  std::vector<Color> rasterise(Position position, const Motion& motion = {}, Sheet sheet = Sheet::Steps);
  /// The same into a pixel 0xRRGGBB for each of the page's.
  void draw(Position position, const Motion& motion, Sheet sheet, std::span<std::uint32_t> pixels);
  void write(std::ostream& out, Position position, FileKind kind, const Progress& progress = {});
  /// A PDF with a page for each step, between the title and the results.
  void write_slides(std::ostream& out, std::span<const Step> steps, const Progress& progress = {});

 private:
  PaneSet pane_set_;
  CairoRenderer renderer_;
  std::map<Sheet, std::shared_ptr<FigureSheet>> sheets_;
  Page page_;
  Viewport view_;
};

}  // namespace mazescope
