// Reads each cell of a lattice as wall or floor, and checks that this explains the ink.
#include "core/scan/lattice.hpp"

namespace mazescope {
namespace {

class CellReader {
 public:
  CellReader(const cv::Mat& walls, Lattice& lattice)
      : ink_(walls),
        lattice_(lattice),
        cells_{{}, {static_cast<int>(lattice.rows.size()) - 1, static_cast<int>(lattice.cols.size()) - 1}} {}

  bool read() {
    if (std::min(cells_.rows(), cells_.cols()) < (lattice_.has_thin_walls ? 5 : 3)) return false;
    lattice_.walls = cv::Mat::zeros(cells_.rows(), cells_.cols(), CV_8U);
    for (int row = 0; row < cells_.rows(); ++row) {
      for (int col = 0; col < cells_.cols(); ++col) {
        const bool is_between_rooms = lattice_.has_thin_walls && (row % 2 == 0 || col % 2 == 0);
        if (!(is_between_rooms ? read_thin_wall({row, col}) : read_block({row, col}))) return false;
      }
    }
    // Hexagons can pass for rooms whose walls zigzag.
    if (cv::countNonZero(lattice_.walls) == 0 || 5 * slanted_walls_ > thin_walls_) return false;
    const bool has_small_cells =
        std::min(lattice_.rows[2] - lattice_.rows[0], lattice_.cols[2] - lattice_.cols[0]) < 10;
    lattice_.misfit = share_of_wrong_pixels();
    // The middle of a small cell is a pixel or two, which always look like wall or floor.
    if (has_small_cells) return lattice_.misfit < (lattice_.has_thin_walls ? 0.6 : 0.3);
    return lattice_.has_thin_walls || (lattice_.misfit < 0.6 && has_lines_everywhere_or_nowhere());
  }

 private:
  /// The pixels of a cell along one axis, but for a share of it at each end. There is always at least one.
  static cv::Range middle_of(const Cuts& cuts, int cell, double share) {
    const double margin = (cuts[cell + 1] - cuts[cell]) * share;
    const int middle = cvFloor((cuts[cell] + cuts[cell + 1]) / 2);
    return {std::min(cvRound(cuts[cell] + margin + 0.25), middle),
            std::max(cvRound(cuts[cell + 1] - margin - 0.25), middle + 1)};
  }

  std::vector<cv::Range> middles_of_blocks(const Cuts& cuts) const {
    std::vector<cv::Range> middles(cuts.size() - 1);
    // This leaves room for a thin wall that strays from its line.
    for (int cell = 0; cell < std::ssize(middles); ++cell)
      middles[cell] = middle_of(cuts, cell, lattice_.has_thin_walls ? 0.27 : 0.22);
    return middles;
  }

  /// The pixels of a cell, and so many more on each side.
  static cv::Range around(double first, double end, double reach) {
    return {cvRound(first - reach), std::max(cvRound(end + reach), cvRound(first - reach) + 1)};
  }

  bool is_ink(int y, int x) const { return whole(ink_).contains({x, y}) && ink_.at<std::uint8_t>(y, x) != 0; }
  bool is_wall(Cell cell) const { return lattice_.walls.at<std::uint8_t>(cell.row, cell.col) != 0; }
  void set_wall(Cell cell) { lattice_.walls.at<std::uint8_t>(cell.row, cell.col) = 255; }

  /// At one step along a line, going across it. The end of `across` if there is none.
  int first_ink(int step, cv::Range across, bool is_level) const {
    int aside = across.start;
    while (aside < across.end && !(is_level ? is_ink(aside, step) : is_ink(step, aside))) ++aside;
    return aside;
  }

  /// The share of a line's length that has ink anywhere across its breadth.
  double cover(cv::Range along, cv::Range across, bool is_level) const {
    int covered = 0;
    for (int step = along.start; step < along.end; ++step)
      covered += first_ink(step, across, is_level) < across.end ? 1 : 0;
    return 1.0 * covered / along.size();
  }

  bool read_block(Cell cell) {
    const cv::Range rows = block_rows_[cell.row];
    const cv::Range cols = block_cols_[cell.col];
    int inked = 0;
    for (int y = rows.start; y < rows.end; ++y) {
      for (int x = cols.start; x < cols.end; ++x) inked += is_ink(y, x) ? 1 : 0;
    }
    const double share = 1.0 * inked / rows.size() / cols.size();
    if (share > (lattice_.has_thin_walls ? 0.9 : 0.7)) {
      set_wall(cell);
    } else if (share > (lattice_.has_thin_walls ? 0.08 : 0.25)) {
      // A letter or a dot leaves a way past it. Anything else is a wall that is off the grid.
      if (is_spanned(cell)) return false;
      lattice_.labels.push_back({cell.col + 0.5, cell.row + 0.5});
    }
    // A fifth of the rooms may hold something.
    return std::ssize(lattice_.labels) <=
           std::max(lattice_.has_thin_walls ? cells_.rows() * cells_.cols() / 20 : 0, 4);
  }

  /// Whether ink reaches right across the cell, either way.
  bool is_spanned(Cell cell) const {
    const auto part = [&](bool is_down, double margin) {
      return middle_of(is_down ? lattice_.rows : lattice_.cols, is_down ? cell.row : cell.col, margin);
    };
    return std::ranges::any_of(std::array{false, true}, [&](bool is_level) {
      return cover(part(!is_level, 0.03), part(is_level, 0.2), is_level) > 0.92;
    });
  }

  bool read_thin_wall(Cell cell) {
    const bool is_level = cell.row % 2 == 0;
    if (is_level && cell.col % 2 == 0) return true;
    const Cuts& crossed = is_level ? lattice_.rows : lattice_.cols;
    const int line = is_level ? cell.row : cell.col;
    const double stray = std::floor(0.25 * (crossed[2] - crossed[1]));
    const cv::Range along =
        middle_of(is_level ? lattice_.cols : lattice_.rows, is_level ? cell.col : cell.row, 0.2);
    const cv::Range across = around(crossed[line], crossed[line + 1], stray);
    const double covered = cover(along, across, is_level);
    if (covered < 0.7) return covered < 0.45;
    ++thin_walls_;
    const int slant = first_ink(along.start, across, is_level) - first_ink(along.end - 1, across, is_level);
    slanted_walls_ += std::abs(slant) > std::max(along.size() / 3, 1) ? 1 : 0;
    // A wall brings the posts at its ends.
    const Cell to_post = is_level ? Cell{0, 1} : Cell{1, 0};
    for (const Cell part : {cell - to_post, cell, cell + to_post}) set_wall(part);
    return true;
  }

  /// Lines between all the cells of floor are ruling, but lines between some of them are thin walls.
  bool has_lines_everywhere_or_nowhere() const {
    int borders = 0;
    int lines = 0;
    cells_.for_each([&](Cell cell) {
      for (const bool is_level : {false, true}) {
        const Cell before = cell - (is_level ? Cell{1, 0} : Cell{0, 1});
        if (!cells_.contains(before) || is_wall(cell) || is_wall(before)) continue;
        const Cuts& crossed = is_level ? lattice_.rows : lattice_.cols;
        const int line = is_level ? cell.row : cell.col;
        ++borders;
        lines +=
            cover(middle_of(is_level ? lattice_.cols : lattice_.rows, is_level ? cell.col : cell.row, 0.25),
                  around(crossed[line], crossed[line], 0.2 * (crossed[line + 1] - crossed[line])),
                  is_level) > 0.7;
      }
    });
    return lines == 0 || lines > 0.9 * borders;
  }

  /// Of the ink, how much would be missing or too much if the cells were drawn again.
  double share_of_wrong_pixels() const {
    const auto cell_of_each_pixel = [](const Cuts& cuts, int pixels) {
      std::vector<int> cells(pixels, -1);
      for (int cell = 0; cell + 1 < std::ssize(cuts); ++cell) {
        for (int pixel = std::max(cvRound(cuts[cell]), 0); pixel < std::min(cvRound(cuts[cell + 1]), pixels);
             ++pixel)
          cells[pixel] = cell;
      }
      return cells;
    };
    const std::vector<int> rows = cell_of_each_pixel(lattice_.rows, ink_.rows);
    const std::vector<int> cols = cell_of_each_pixel(lattice_.cols, ink_.cols);
    double wrong = 0;
    for (int y = 0; y < ink_.rows; ++y) {
      for (int x = 0; x < ink_.cols; ++x) {
        const bool is_drawn = rows[y] >= 0 && cols[x] >= 0 && is_wall({rows[y], cols[x]});
        const bool is_post = lattice_.has_thin_walls && rows[y] % 2 == 0 && cols[x] % 2 == 0;
        wrong += !is_post && is_drawn != (ink_.at<std::uint8_t>(y, x) != 0) ? 1 : 0;
      }
    }
    return wrong / cv::countNonZero(ink_);
  }

  const cv::Mat& ink_;
  Lattice& lattice_;
  CellRange cells_;
  std::vector<cv::Range> block_rows_ = middles_of_blocks(lattice_.rows);
  std::vector<cv::Range> block_cols_ = middles_of_blocks(lattice_.cols);
  int thin_walls_ = 0;
  int slanted_walls_ = 0;
};

}  // namespace

bool read_cells(const cv::Mat& walls, Lattice& lattice) { return CellReader(walls, lattice).read(); }

}  // namespace mazescope
