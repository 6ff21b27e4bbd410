#include "core/formats/images/wall_mask.hpp"

#include <numeric>

namespace mazescope {
namespace {

/// Where a margin of one grey has a line of another around all else, and neither grey is of the maze itself:
/// that line's box. The page is then no wall and the frame is one, however dark or light they are.
std::optional<CellRange> framed_box(const Pixels& pixels) {
  const CellRange whole{{}, {pixels.height, pixels.width}};
  const auto grey = [&](Cell pixel) { return pixels.greys[whole.index(pixel)]; };
  const auto share = [&](CellRange box, std::uint8_t wanted) {
    double count = 0;
    box.for_each([&](Cell pixel) { count += grey(pixel) == wanted ? 1 : 0; });
    return count / box.rows() / box.cols();
  };
  const std::uint8_t page = grey({});
  const auto is_drawn = [&](int other) { return other != page; };
  const auto first = std::ranges::find_if(pixels.greys, is_drawn) - pixels.greys.begin();
  const auto last =
      pixels.greys.rend() - std::find_if(pixels.greys.rbegin(), pixels.greys.rend(), is_drawn) - 1;
  const auto place = [&](std::ptrdiff_t at) {
    return Cell{static_cast<int>(at / pixels.width), static_cast<int>(at % pixels.width)};
  };
  const CellRange box{place(first), place(last) + Cell{1, 1}};
  if (box.rows() < 16 || box.cols() < 16 || box.first.row == 0) return std::nullopt;
  const std::uint8_t line = grey({box.first.row, (box.first.col + box.end.col) / 2});
  const CellRange inside = inset(box, 1);
  const CellRange left_side{{inside.first.row, box.first.col}, {inside.end.row, inside.first.col}};
  const bool is_framed =
      share(left_side, line) > 0.9 && share(inside, line) < 0.01 && share(inside, page) < 0.01;
  return is_framed ? std::optional(box) : std::nullopt;
}

}  // namespace

int natural_threshold(const Pixels& pixels) {
  std::array<double, 256> totals{};
  for (const std::uint8_t grey : pixels.greys) ++totals[grey];
  const auto [darkest, lightest] = std::ranges::minmax(pixels.greys);
  if (lightest - darkest < 32) return 128;
  // Otsu's method, which a few bright markers on a dark picture do not sway.
  const auto count = static_cast<double>(pixels.greys.size());
  double sum = 0;
  for (int grey = darkest; grey <= lightest; ++grey) sum += grey * totals[grey];
  double dark_count = 0;
  double dark_sum = 0;
  std::pair<double, int> best;
  for (int grey = darkest; grey < lightest; ++grey) {
    dark_count += totals[grey];
    dark_sum += grey * totals[grey];
    const double dark = dark_sum / dark_count;
    const double light = (sum - dark_sum) / (count - dark_count);
    best = std::max(best, {dark_count * (count - dark_count) * (light - dark) * (light - dark),
                           static_cast<int>((dark + light) / 2) + 1});
  }
  return best.second;
}

WallMask::WallMask(const Pixels& pixels, int threshold, bool has_light_walls)
    : pixels_(&pixels), walls_(pixels.greys.size()) {
  std::ranges::transform(pixels.greys, walls_.begin(),
                         [=](int grey) { return (grey < threshold) != has_light_walls; });
}

void WallMask::clear_around_frame() {
  const std::optional<CellRange> framed = framed_box(*pixels_);
  if (!framed) return;
  const CellRange inside = inset(*framed, 1);
  whole().for_each([&](Cell pixel) {
    if (!inside.contains(pixel)) walls_[whole().index(pixel)] = framed->contains(pixel) ? 1 : 0;
  });
}

LineTotals WallMask::walls_in(CellRange box) const {
  LineTotals totals{std::vector<int>(box.rows()), std::vector<int>(box.cols())};
  box.for_each([&](Cell pixel) {
    if (!is_wall(pixel)) return;
    ++totals.rows[pixel.row - box.first.row];
    ++totals.cols[pixel.col - box.first.col];
  });
  return totals;
}

int WallMask::usual_run(CellRange box) const {
  std::vector<int> runs(box.cols() + 1);
  for (int row = box.first.row; row < box.end.row; ++row) {
    int run = 0;
    for (int col = box.first.col; col <= box.end.col; ++col) {
      const bool goes_on = col < box.end.col && is_wall({row, col});
      if (!goes_on && run > 0) ++runs[run];
      run = goes_on ? run + 1 : 0;
    }
  }
  return std::max(static_cast<int>(std::ranges::max_element(runs) - runs.begin()), 1);
}

/// The one with the longest straight lines, as an outer wall has. Black gets the benefit of the doubt.
Ink WallMask::ink_of_walls() const {
  constexpr std::size_t inks = static_cast<std::size_t>(Ink::Other) + 1;
  std::array<int, inks> across{};
  std::array<int, inks> down{};
  std::vector<int> column_runs(pixels_->width);
  int run = 0;
  whole().for_each([&](Cell pixel) {
    const std::size_t at = whole().index(pixel);
    const auto continues = [&](std::size_t before) {
      return walls_[before] != 0 && pixels_->inks[before] == pixels_->inks[at];
    };
    if (walls_[at] == 0) return;
    run = pixel.col > 0 && continues(at - 1) ? run + 1 : 1;
    column_runs[pixel.col] = pixel.row > 0 && continues(at - pixels_->width) ? column_runs[pixel.col] + 1 : 1;
    const auto ink = static_cast<std::size_t>(pixels_->inks[at]);
    across[ink] = std::max(across[ink], run);
    down[ink] = std::max(down[ink], column_runs[pixel.col]);
  });
  const auto score = [&](std::size_t ink) { return (across[ink] + down[ink]) * (ink == 0 ? 2 : 1); };
  std::size_t best = 0;
  for (std::size_t ink = 1; ink < inks; ++ink) best = score(ink) > score(best) ? ink : best;
  // Nothing but markers on bare floor.
  return 2 * std::max(across[best], down[best]) < std::min(pixels_->width, pixels_->height)
             ? Ink::Neutral
             : static_cast<Ink>(best);
}

bool WallMask::ignore_other_colours() {
  if (std::ranges::all_of(pixels_->inks, [](Ink ink) { return ink == Ink::Neutral; })) return false;
  const Ink wall_ink = ink_of_walls();
  bool has_other = false;
  std::vector<bool> is_other(walls_.size());
  for (std::size_t at = 0; at < walls_.size(); ++at) {
    // The rim of a coloured wall is duller than its middle, and of no clear hue.
    const Ink ink = pixels_->inks[at];
    if (ink == Ink::Neutral || ink == wall_ink || (ink == Ink::Other && wall_ink != Ink::Neutral)) continue;
    has_other = has_other || walls_[at] != 0;
    walls_[at] = 0;
    is_other[at] = true;
  }
  find_patches(std::move(is_other));
  return has_other;
}

void WallMask::find_patches(std::vector<bool> is_left) {
  whole().for_each([&](Cell seed) {
    if (!is_left[whole().index(seed)]) return;
    std::array<int, static_cast<std::size_t>(Ink::Other) + 1> votes{};
    CellRange box = CellRange::of(seed);
    is_left[whole().index(seed)] = false;
    for (std::vector<Cell> stack{seed}; !stack.empty();) {
      const Cell pixel = stack.back();
      stack.pop_back();
      ++votes[static_cast<std::size_t>(pixels_->inks[whole().index(pixel)])];
      box = {{std::min(box.first.row, pixel.row), std::min(box.first.col, pixel.col)},
             {std::max(box.end.row, pixel.row + 1), std::max(box.end.col, pixel.col + 1)}};
      for (const Cell way : direction_offsets) {
        if (!whole().contains(pixel + way) || !is_left[whole().index(pixel + way)]) continue;
        is_left[whole().index(pixel + way)] = false;
        stack.push_back(pixel + way);
      }
    }
    // A dot, a square or a ring. A line is too long or too sparse, and a background too large.
    const std::int64_t area = area_of(box);
    const bool is_compact = 4 * std::accumulate(votes.begin(), votes.end(), std::int64_t{0}) >= area &&
                            2 * std::min(box.rows(), box.cols()) >= std::max(box.rows(), box.cols());
    if (is_compact && 4 * area <= std::ssize(walls_))
      patches_.push_back({box, static_cast<Ink>(std::ranges::max_element(votes) - votes.begin())});
  });
  if (patches_.empty()) return;

  // A letter within a marker, or a speck of compression, is much smaller than a marker.
  const auto size_of = [](const Patch& patch) { return area_of(patch.box); };
  const std::int64_t largest = size_of(std::ranges::max(patches_, {}, size_of));
  // But a start and a goal need not be drawn alike, so the largest green and the largest red patch stay.
  std::erase_if(patches_, [&, all = patches_](const Patch& patch) {
    const auto outdoes = [&](const Patch& other) {
      return size_of(other) > size_of(patch) && (other.ink == patch.ink || other.box.overlaps(patch.box));
    };
    const bool is_marker = (patch.ink == Ink::Green || patch.ink == Ink::Red) && size_of(patch) >= 9;
    return 3 * size_of(patch) < largest && (!is_marker || std::ranges::any_of(all, outdoes));
  });
  for (const Patch& patch : patches_) {
    // Its letter is no wall, though its corners may touch some.
    const Cell margin{patch.box.rows() / 5, patch.box.cols() / 5};
    CellRange{patch.box.first + margin, patch.box.end - margin}.for_each(
        [&](Cell pixel) { walls_[whole().index(pixel)] = 0; });
  }
}

}  // namespace mazescope
