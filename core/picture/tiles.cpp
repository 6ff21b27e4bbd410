#include "core/picture/tiles.hpp"

namespace mazescope {
namespace {

/// A tile's colour for each kind of ground, and each band of distance or none.
class Shades {
 public:
  static constexpr int unexpanded = 2 * distance_bands;

  /// At level 0 the ground is a Weight. Above, it is a cover of walls.
  Shades(const Palette& palette, int level, double strength) {
    for (int ground = 0; ground <= (level == 0 ? heaviest : fullest_cover); ++ground) {
      const double heaviness =
          level == 0 && ground > plain_floor ? 0.14 + 0.86 * (ground - 1) / (heaviest - 1) : 0;
      const double cover =
          level == 0 ? static_cast<double>(ground == wall) : static_cast<double>(ground) / fullest_cover;
      const Color floor = mix(palette.floor, palette.heaviest_floor, heaviness);
      // A thin wall counts for more than its share, or it would vanish. Less so under the search's colours.
      table_[ground][unexpanded] = mix(floor, palette.wall, std::sqrt(cover));
      for (int band = 0; band < unexpanded; ++band) {
        const Color searched = mix(palette.expanded(band), palette.heaviest_floor, 0.62 * heaviness);
        table_[ground][band] = mix(table_[ground][unexpanded], mix(searched, palette.wall, cover), strength);
      }
    }
  }

  Color operator()(int ground, int band = unexpanded) const { return table_[ground][band]; }

  /// Each place's band, or `unexpanded` if it is that at this step. A loop of its own runs many at a time.
  static void bands_at(Step step, const Step* first_pops, const std::uint8_t* bands,
                       std::span<std::uint8_t> out) {
    for (std::size_t i = 0; i < out.size(); ++i) {
      const std::uint8_t band = bands[i];
      out[i] = first_pops[i] - 1 < step ? band : unexpanded;
    }
  }

 private:
  std::array<std::array<Color, 128>, heaviest + 1> table_{};
};

int level_for(double cell_size) {
  int level = 0;
  while (level < deepest_level && cell_size * (1 << level) < 1) ++level;
  return level;
}

class TilePainter {
 public:
  TilePainter(const Subject& subject, const Viewport& view, const Style& style, Tiles& tiles)
      : subject_(subject),
        grid_(subject.maze.grid),
        palette_(*style.palette),
        frame_(style.search ? subject.frame : nullptr),
        level_(level_for(view.cell_size)),
        shades_(palette_, level_, subject.is_outdated ? 0.75 : 1),
        tiles_(tiles) {
    const CellRange cells = view.visible(grid_);
    blocks_ = {block_of(cells.first),
               {blocks_across(cells.end.row, level_), blocks_across(cells.end.col, level_)}};
    tiles.origin = view.corner(blocks_.first * (1 << level_));
    tiles.size = view.cell_size * (1 << level_);
    tiles.rows = blocks_.rows();
    tiles.cols = blocks_.cols();
    tiles.colors.resize(static_cast<std::size_t>(tiles.rows) * tiles.cols);
  }

  void paint_ground_and_search(WallLevels& walls) {
    const bool from_overview = frame_ != nullptr && subject_.overview != nullptr &&
                               (level_ > 0 || tiles_.colors.size() > most_exact_cells);
    if (from_overview && level_ == 0) {
      paint_nodes();
    } else {
      for (int row = blocks_.first.row; row < blocks_.end.row; ++row) {
        paint_row(row, level_ == 0 ? grid_.row(row) : walls.row(grid_, level_, row), from_overview);
      }
    }
    if (frame_ == nullptr) return;
    if (!from_overview) paint_exactly();
    if (from_overview && !subject_.is_outdated) paint_queue();
  }

  void paint_analysis() {
    if (subject_.analysis == nullptr || subject_.analysis_marks == 0) return;
    std::vector<std::uint8_t> marks(grid_.cols());
    for (int row = blocks_.first.row; row < blocks_.end.row; ++row) {
      std::ranges::fill(marks, 0);
      for (int line = row << level_; line < std::min((row + 1) << level_, grid_.rows()); ++line) {
        std::transform(marks.begin(), marks.end(), &subject_.analysis->marks[grid_.index({line, 0})],
                       marks.begin(), std::bit_or());
      }
      for (int col = blocks_.first.col; col < blocks_.end.col; ++col) {
        int any = 0;
        for (int cell = col << level_; cell < std::min((col + 1) << level_, grid_.cols()); ++cell)
          any |= marks[cell];
        tint(tile({row, col}), any & subject_.analysis_marks);
      }
    }
  }

  void paint_route() {
    // Cells a block's width apart along the route lie in blocks that touch, so the line has no gap.
    const int side = 1 << level_;
    subject_.for_route_in({blocks_.first * side, blocks_.end * side}, side,
                          [&](Cell cell) { tile(block_of(cell)) = palette_.route; });
  }

 private:
  Cell block_of(Cell cell) const { return {cell.row >> level_, cell.col >> level_}; }
  Color& tile(Cell block) {
    return tiles_.colors[static_cast<std::size_t>(block.row - blocks_.first.row) * tiles_.cols +
                         (block.col - blocks_.first.col)];
  }

  void paint(Cell cell, Color color) {
    if (blocks_.contains(block_of(cell))) tile(block_of(cell)) = color;
  }

  void paint_row(int row, std::span<const std::uint8_t> grounds, bool from_overview) {
    if (tiles_.cols == 0) return;
    Color* out = &tile({row, blocks_.first.col});
    grounds = grounds.subspan(blocks_.first.col, tiles_.cols);
    if (!from_overview) {
      for (const std::uint8_t ground : grounds) *out++ = shades_(ground);
      return;
    }
    const Overview::Level& level = subject_.overview->level(level_);
    const std::size_t first = static_cast<std::size_t>(row) * level.cols + blocks_.first.col;
    bands_.resize(grounds.size());
    Shades::bands_at(frame_->step(), &level.first_pops[first], &level.bands[first], bands_);
    const std::uint8_t* band = bands_.data();
    for (const std::uint8_t ground : grounds) *out++ = shades_(ground, *band++);
  }

  /// Level 0 of the overview lies in a Board's strips, so it is read a few rows of one strip at a time.
  void paint_nodes() {
    const Board& board = frame_->trace().space().board();
    const Step* pops = frame_->trace().record().first_pops().data();
    const std::uint8_t* bands = subject_.overview->node_bands().data();
    for (int top = blocks_.first.row, height = 0; top < blocks_.end.row; top += height) {
      height = std::min(Grid::band_rows - top % Grid::band_rows, blocks_.end.row - top);
      bands_.resize(static_cast<std::size_t>(height) * Board::strip_width);
      for (int left = blocks_.first.col, width = 0; left < blocks_.end.col; left += width) {
        width = std::min(Board::strip_width - left % Board::strip_width, blocks_.end.col - left);
        const Node first = board.node({top, left});
        Shades::bands_at(frame_->step(), pops + first, bands + first, bands_);
        // With the usual width as a constant, the compiler unrolls each row.
        width == Board::strip_width ? paint_strip({top, left}, Board::strip_width)
                                    : paint_strip({top, left}, width);
      }
    }
  }

  [[gnu::always_inline]] void paint_strip(Cell corner, int width) {
    const Weight* weights = &grid_.row(corner.row)[corner.col];
    Color* out = &tile(corner);
    const std::span<const std::uint8_t> bands = bands_;
    const std::size_t grid_stride = grid_.cols();
    const std::size_t tile_stride = tiles_.cols;
    for (std::size_t row = 0; row < bands.size() / Board::strip_width; ++row) {
      for (int i = 0; i < width; ++i)
        out[row * tile_stride + i] =
            shades_(weights[row * grid_stride + i], bands[row * Board::strip_width + i]);
    }
  }

  Color waiting_color(Status status, Side side) const {
    if (status == Status::Improved) return palette_.improved;
    return side == Side::Goal ? palette_.queued_from_goal : palette_.queued;
  }

  void paint_exactly() {
    const Cost farthest = frame_->trace().record().farthest();
    for (int row = blocks_.first.row << level_; row < std::min(blocks_.end.row << level_, grid_.rows());
         ++row) {
      for (int col = blocks_.first.col << level_; col < std::min(blocks_.end.col << level_, grid_.cols());
           ++col) {
        const CellState state = frame_->state({row, col});
        if (state.status == Status::Expanded) {
          paint({row, col}, shades_(level_ == 0 ? grid_.at({row, col}) : 0,
                                    band_of(state.distance, farthest, state.side)));
        } else if (state.status != Status::Unseen && !subject_.is_outdated) {
          paint({row, col}, waiting_color(state.status, state.side));
        }
      }
    }
  }

  void paint_queue() {
    const Trace& trace = frame_->trace();
    for (const PushId push : trace.record().queue(frame_->moment())) {
      paint(trace.cell(push), waiting_color(frame_->waiting_status(push), trace.record().side(push)));
    }
  }

  void tint(Color& color, int marks) const {
    if ((marks & (Analysis::Trap | Analysis::InTheWay)) != 0) {
      color = mix(color, palette_.danger, 0.7);
    } else if ((marks & Analysis::OnShortestRoute) != 0) {
      color = mix(color, palette_.tie, 0.6);
    } else if ((marks & Analysis::Reachable) != 0) {
      color = mix(color, palette_.reachable, 0.4);
    }
  }

  const Subject& subject_;
  const Grid& grid_;
  const Palette& palette_;
  const Frame* frame_;
  int level_;
  Shades shades_;
  Tiles& tiles_;
  CellRange blocks_;
  std::vector<std::uint8_t> bands_;  // Of the row or the piece of a strip in hand.
};

}  // namespace

void paint_tiles(const Subject& subject, const Viewport& view, const Style& style, WallLevels& walls,
                 Tiles& tiles) {
  TilePainter painter(subject, view, style, tiles);
  painter.paint_ground_and_search(walls);
  painter.paint_analysis();
  if (style.route && route_is_in_tiles(subject, view)) painter.paint_route();
}

}  // namespace mazescope
