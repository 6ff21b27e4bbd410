#include "core/generate/outline.hpp"

#include "core/generate/detail/disjoint_sets.hpp"
#include "core/picture/geometry.hpp"

namespace mazescope {
namespace {

/// The connected parts of some cells of a blank maze.
class OutlineParts {
 public:
  OutlineParts(const Maze& blank, const std::vector<bool>& is_covered)
      : blank_(blank), parts_(blank.grid.area(), none) {
    blank.for_each_cell([&](Cell cell) {
      if (is_covered[index(cell)] && parts_[index(cell)] == none) add_part(cell, is_covered);
    });
  }

  std::size_t count() const { return sizes_.size(); }
  std::size_t largest_size() const { return sizes_.empty() ? 0 : std::ranges::max(sizes_); }

  std::vector<Weight> largest() const {
    const auto kept = static_cast<Part>(std::ranges::max_element(sizes_) - sizes_.begin());
    std::vector<Weight> weights(parts_.size());
    std::ranges::transform(parts_, weights.begin(),
                           [=](Part own) { return own == kept ? plain_floor : wall; });
    return weights;
  }

  /// All parts grow at once. Where two meet, a bridge could cross, and the best of those make a tree.
  std::vector<Weight> bridged(const Progress& progress) {
    std::vector<Weight> weights(parts_.size(), wall);
    std::vector<Growth> growths(parts_.size());
    std::vector<Cell> grown;
    blank_.for_each_cell([&](Cell cell) {
      Part& part = parts_[index(cell)];
      if (part != none && sizes_[part] == 1) part = none;
      if (part == none) return;
      weights[index(cell)] = plain_floor;
      grown.push_back(cell);
    });
    std::vector<Bridge> bridges;
    for (std::size_t next = 0; next < grown.size(); ++next) {
      progress.check();
      const Cell cell = grown[next];
      for (const CellSide& side : blank_.sides(cell)) {
        if (!blank_.contains(side.beyond)) continue;
        const std::size_t beyond = index(side.beyond);
        if (parts_[beyond] == none) {
          parts_[beyond] = parts_[index(cell)];
          growths[beyond] = {growths[index(cell)].distance + 1, side.back};
          grown.push_back(side.beyond);
        } else if (parts_[beyond] != parts_[index(cell)]) {
          // Letters that are joined along their feet are the easiest to read.
          constexpr int rows_worth_a_cell = 2;
          const int length = growths[index(cell)].distance + growths[beyond].distance;
          bridges.push_back({rows_worth_a_cell * length - (info(blank_.tiling).has_rings ? 0 : cell.row),
                             cell, side.beyond});
        }
      }
    }
    std::ranges::sort(bridges);
    DisjointSets joined(count());
    for (const auto& [cost, one, other] : bridges) {
      const std::size_t near = joined.root_of(parts_[index(one)]);
      const std::size_t far = joined.root_of(parts_[index(other)]);
      if (near == far) continue;
      joined.join(near, far);
      for (Cell cell : {one, other}) {
        while (std::exchange(weights[index(cell)], plain_floor) == wall)
          cell = side_of(blank_.tiling, cell, growths[index(cell)].back).beyond;
      }
    }
    return weights;
  }

 private:
  using Part = std::uint32_t;
  static constexpr Part none = ~Part{0};

  struct Growth {
    int distance = 0;  // From the nearest part.
    Direction back = Direction::Up;
  };

  struct Bridge {
    int cost;
    Cell one;
    Cell other;

    auto operator<=>(const Bridge&) const = default;
  };

  std::size_t index(Cell cell) const { return blank_.grid.index(cell); }

  void add_part(Cell seed, const std::vector<bool>& is_covered) {
    const auto part = static_cast<Part>(sizes_.size());
    std::size_t& size = sizes_.emplace_back();
    parts_[index(seed)] = part;
    for (std::vector<Cell> cells{seed}; !cells.empty(); ++size) {
      const Cell cell = cells.back();
      cells.pop_back();
      for (const CellSide& side : blank_.sides(cell)) {
        if (blank_.contains(side.beyond) && is_covered[index(side.beyond)] &&
            std::exchange(parts_[index(side.beyond)], part) == none)
          cells.push_back(side.beyond);
      }
    }
  }

  const Maze& blank_;
  std::vector<Part> parts_;  // For each cell.
  std::vector<std::size_t> sizes_;
};

int rings_with_about(double cells) {
  int rings = 2;
  for (int total = 1 + ring_length(1); total + ring_length(rings) / 2.0 < cells; ++rings)
    total += ring_length(rings);
  return rings;
}

}  // namespace

Outline outline_where(const std::function<bool(Point)>& covers, Point extent, Tiling tiling, Cell size,
                      Parts parts, const Progress& progress) {
  const Maze blank = blank_maze(tiling, size.row, size.col);
  const Geometry geometry(blank);
  const Point stretch{extent.x / geometry.extent().x, extent.y / geometry.extent().y};
  std::vector<bool> is_covered(blank.grid.area());
  blank.for_each_cell([&](Cell cell) {
    if (cell.col == 0) progress.check();
    const Point centre = geometry.centre(cell);
    is_covered[blank.grid.index(cell)] = covers({centre.x * stretch.x, centre.y * stretch.y});
  });
  OutlineParts found(blank, is_covered);
  if (found.largest_size() < 2)
    throw Error("at a size of {}, the shape has no two cells side by side", size_text(blank));
  // In a single column, triangles meet only in pairs, and no bridge can join those.
  const bool bridges =
      parts == Parts::Bridge && found.count() > 1 && (tiling != Tiling::Triangle || size.col > 1);
  const std::vector<Weight> weights = bridges ? found.bridged(progress) : found.largest();
  return {{.grid = Grid(blank.grid.rows(), blank.grid.cols(), weights), .tiling = tiling}, found.count()};
}

Outline outline_of(const Maze& mask, Tiling tiling, Cell size, Parts parts, const Progress& progress) {
  const Geometry source(mask);
  // Rings would cut off the corners of a mask whose parts are all wanted, so it is put within their circle.
  const bool is_inscribed = parts == Parts::Bridge && info(tiling).has_rings && mask.tiling != tiling;
  const Point extent = is_inscribed ? Point{1, 1} * length(source.extent()) : source.extent();
  const Point margin = (extent - source.extent()) * 0.5;
  return outline_where([&](Point point) { return mask.grid.is_open(source.cell_at(point - margin)); }, extent,
                       tiling, size, parts, progress);
}

Cell size_with(Tiling tiling, double cells, double tallness) {
  if (info(tiling).has_rings) return {rings_with_about(cells), 1};
  const Point pitch = (centre_of(tiling, {2, 2}) - centre_of(tiling, {})) * 0.5;
  const auto side = [](double length) {
    return static_cast<int>(std::clamp<double>(std::round(length), 2, longest_side));
  };
  const int rows = side(std::sqrt(cells * tallness * pitch.x / pitch.y));
  return {rows, side(rows * pitch.y / (tallness * pitch.x))};
}

Maze cropped_to_floor(const Maze& mask) {
  CellRange floor{mask.grid.size(), {}};
  mask.for_each_cell([&](Cell cell) {
    if (mask.grid.at(cell) == wall) return;
    floor = {{std::min(floor.first.row, cell.row), std::min(floor.first.col, cell.col)},
             {cell.row + 1, std::max(floor.end.col, cell.col + 1)}};
  });
  if (floor.rows() <= 0) throw Error("the outline is blank");
  Grid grid(floor.rows(), floor.cols());
  for (int row = 0; row < floor.rows(); ++row)
    grid.write({row, 0}, mask.grid.row(floor.first.row + row).subspan(floor.first.col, floor.cols()));
  return {.grid = std::move(grid)};
}

Cell size_to_suit(const Maze& mask, Tiling tiling) {
  constexpr double fewest_floor_cells = 350;
  constexpr double most_cells = 250'000;
  // A row of triangles is a corridor, and so they need more room across.
  const double cells_a_square_of_stroke = tiling == Tiling::Triangle ? 22 : 11;
  double area = 0;
  double edge = 0;
  mask.for_each_cell([&](Cell cell) {
    if (mask.grid.at(cell) == wall) return;
    ++area;
    for (const Cell way : straight_offsets) edge += mask.grid.is_open(cell + way) ? 0 : 1;
  });
  const double stroke = 2 * area / edge;
  const double floor_cells =
      std::max(cells_a_square_of_stroke * area / (stroke * stroke), fewest_floor_cells);
  return size_with(tiling, std::min(floor_cells * static_cast<double>(mask.grid.area()) / area, most_cells),
                   1.0 * mask.grid.rows() / mask.grid.cols());
}

}  // namespace mazescope
