// On a grid, the places where ink begins repeat at one pitch, and so do the places where it ends. The Fourier
// transform of those edges gives the pitch, and its two phases give the thickness of the walls.
#include "core/scan/lattice.hpp"

#include <complex>
#include <numbers>
#include <numeric>

namespace mazescope {
namespace {

/// Of one axis, in pixels.
struct Rhythm {
  double pitch;
  double ink_begins;
  double thickness;  ///< From there to where the ink ends. It is less than the pitch, so near 0 for blocks.

  /// Whether the ink begins and ends at about the same places, as it does among blocks.
  bool suits_blocks() const { return std::min(thickness, pitch - thickness) <= 0.3 * pitch; }
  bool has_thin_walls() const { return 3 * thickness <= pitch * 1.02; }
};

using Spectrum = cv::Mat_<std::complex<float>>;

Spectrum spectrum_of(const cv::Mat& edges, int padded_length) {
  cv::Mat padded, spectrum;
  cv::copyMakeBorder(edges, padded, 0, 0, 1, padded_length - edges.cols - 1, cv::BORDER_CONSTANT);
  cv::dft(padded, spectrum, cv::DFT_COMPLEX_OUTPUT);
  return spectrum;
}

/// The likeliest rhythms along the rows of the mask, the widest first.
std::vector<Rhythm> rhythms_across(const cv::Mat& walls) {
  if (walls.cols < 3) return {};
  const cv::Mat left = walls.colRange(0, walls.cols - 1);
  const cv::Mat right = walls.colRange(1, walls.cols);
  cv::Mat beginnings, ends;
  cv::reduce(right > left, beginnings, 0, cv::REDUCE_SUM, CV_32F);
  cv::reduce(right < left, ends, 0, cv::REDUCE_SUM, CV_32F);
  // With this padding, the last cell is off by at most a sixty-fourth of the pitch.
  const int padded_length = 2 * cv::getOptimalDFTSize(16 * walls.cols);
  const Spectrum of_beginnings = spectrum_of(beginnings, padded_length);
  const Spectrum of_ends = spectrum_of(ends, padded_length);
  const auto strength = [&](int frequency) {
    return std::abs(of_beginnings(frequency)) + std::abs(of_ends(frequency));
  };
  std::vector<int> peaks;
  float strongest = 0;
  for (int frequency = 3 * padded_length / (2 * walls.cols); frequency <= padded_length / 2; ++frequency) {
    if (strength(frequency) < 0.45 * strength(0) || strength(frequency) <= strength(frequency - 1) ||
        strength(frequency) < strength(frequency + 1))
      continue;
    peaks.push_back(frequency);
    strongest = std::max(strongest, strength(frequency));
  }
  constexpr std::size_t most_rhythms = 8;
  std::vector<Rhythm> rhythms;
  for (const int frequency : peaks) {
    if (strength(frequency) < 0.8 * strongest || rhythms.size() == most_rhythms) continue;
    const double pitch = 1.0 * padded_length / frequency;
    const auto place_of = [&](std::complex<float> wave) {
      return -std::arg(wave) / (2 * std::numbers::pi) * pitch;
    };
    const double begins = place_of(of_beginnings(frequency));
    rhythms.push_back({pitch, begins, std::fmod(place_of(of_ends(frequency)) - begins + pitch, pitch)});
  }
  return rhythms;
}

/// The ink reaches from `first` to `end`, and the rhythm counts from `first`.
Cuts block_cuts(const Rhythm& rhythm, int first, int end) {
  const double border = rhythm.ink_begins + std::remainder(rhythm.thickness, rhythm.pitch) / 2;
  const double begins = first + std::remainder(border, rhythm.pitch);
  const int cells = std::max(cvRound((end - begins) / rhythm.pitch), 1);
  return even_cuts(begins, begins + cells * rhythm.pitch, cells);
}

Cuts wall_and_room_cuts(const Rhythm& rhythm, int first, int end, bool is_thin) {
  const double begins = first + std::remainder(rhythm.ink_begins, rhythm.pitch);
  const int rooms = std::max(cvRound((end - rhythm.thickness - begins) / rhythm.pitch + 0.1), 1);
  Cuts cuts;
  for (const double wall_begins : even_cuts(begins, begins + rooms * rhythm.pitch, rooms))
    cuts.insert(cuts.end(), {wall_begins, wall_begins + rhythm.thickness});
  if (is_thin) return cuts;
  // Thick walls are cells like any other, so the maze need not begin or end with one.
  if (cuts[0] - first > (rhythm.pitch - rhythm.thickness) / 2)
    cuts.insert(cuts.begin(), cuts[1] - rhythm.pitch);
  if ((cuts[0] + cuts[1]) / 2 < first) cuts.erase(cuts.begin());
  if (cuts.back() - rhythm.thickness / 2 > end) cuts.pop_back();
  return cuts;
}

/// Whether it is no overtone of a wider rhythm. Blocks that keep to odd and even places also repeat in pairs.
bool is_fundamental(const Rhythm& rhythm, const std::vector<Rhythm>& all) {
  return std::ranges::none_of(all, [&](const Rhythm& wider) {
    const double ratio = wider.pitch / rhythm.pitch;
    const bool is_of_pairs = ratio < 2.1 && std::abs(wider.thickness / wider.pitch - 0.5) < 0.1;
    return ratio > 1.9 && std::abs(ratio - std::round(ratio)) < 0.05 && !is_of_pairs;
  });
}

/// The ways to cut a box of ink that the rhythms allow. `width` is a corridor's.
std::vector<Lattice> lattices_with(const Rhythm& down, const Rhythm& across, cv::Rect box, double width) {
  std::vector<Lattice> lattices;
  if (down.suits_blocks() && across.suits_blocks())
    lattices.push_back({block_cuts(down, box.y, box.br().y), block_cuts(across, box.x, box.br().x)});
  const bool is_thin = down.has_thin_walls() && across.has_thin_walls();
  const double room = std::max(down.pitch - down.thickness, across.pitch - across.thickness);
  if (std::min(down.thickness, across.thickness) >= 0.5 && room + 1 > width * (room < 10 ? 0.7 : 0.35) &&
      std::abs(down.thickness / down.pitch - across.thickness / across.pitch) < 0.2)
    lattices.push_back({wall_and_room_cuts(down, box.y, box.br().y, is_thin),
                        wall_and_room_cuts(across, box.x, box.br().x, is_thin), is_thin});
  return lattices;
}

/// Those of square cells come first.
std::vector<std::pair<Rhythm, Rhythm>> pairs_of(const std::vector<Rhythm>& all_down,
                                                const std::vector<Rhythm>& all_across) {
  std::vector<std::pair<Rhythm, Rhythm>> square, oblong;
  for (const Rhythm& down : all_down) {
    for (const Rhythm& across : all_across) {
      const double ratio = std::max(down.pitch, across.pitch) / std::min(down.pitch, across.pitch);
      const bool is_first = &down == all_down.data() && &across == all_across.data();
      if (ratio < 1.06 || (is_first && ratio < 1.25)) {
        square.emplace_back(down, across);
      } else if (ratio < 1.9 && is_fundamental(down, all_down) && is_fundamental(across, all_across)) {
        oblong.emplace_back(down, across);
      }
    }
  }
  square.insert(square.end(), oblong.begin(), oblong.end());
  return square;
}

}  // namespace

Cuts even_cuts(double first, double end, int cells) {
  Cuts cuts(cells + 1);
  for (int cut = 0; cut <= cells; ++cut) cuts[cut] = first + (end - first) * cut / cells;
  return cuts;
}

Lattice exact_lattice(const cv::Mat& walls, cv::Rect box) {
  const cv::Mat part = walls(box);
  const auto differ = [](const cv::Mat& one, const cv::Mat& other) {
    return cv::countNonZero(one != other) > 0;
  };
  int side = std::gcd(box.width, box.height);
  for (int y = 1; y < part.rows && side > 1; ++y)
    side = y % side != 0 && differ(part.row(y), part.row(y - 1)) ? std::gcd(side, y) : side;
  for (int x = 1; x < part.cols && side > 1; ++x)
    side = x % side != 0 && differ(part.col(x), part.col(x - 1)) ? std::gcd(side, x) : side;
  Lattice lattice{even_cuts(box.y, box.br().y, box.height / side),
                  even_cuts(box.x, box.br().x, box.width / side)};
  cv::resize(part, lattice.walls, box.size() / side, 0, 0, cv::INTER_NEAREST_EXACT);
  return lattice;
}

std::optional<Lattice> find_lattice(const cv::Mat& walls, double width, bool is_crisp) {
  const cv::Rect box = cv::boundingRect(walls);
  if (box.empty()) return std::nullopt;
  const std::vector<Rhythm> all_across = rhythms_across(walls(box));
  const std::vector<Rhythm> all_down = rhythms_across(walls(box).t());
  std::optional<Lattice> rough;
  for (const auto& [down, across] : pairs_of(all_down, all_across)) {
    // Cells that are small enough fit any picture roughly, so they must give back every pixel.
    const double pitch = std::min(down.pitch, across.pitch);
    const bool may_be_rough = !rough && is_fundamental(down, all_down) &&
                              is_fundamental(across, all_across) && (pitch >= 8 || pitch > 0.6 * width);
    if (!may_be_rough && (!is_crisp || (rough && pitch < 6))) continue;
    for (Lattice& lattice : lattices_with(down, across, box, width)) {
      // Rooms of half the size have all the same lines, and may only fit them a little more closely.
      if ((rough && rough->has_thin_walls && lattice.has_thin_walls) || !read_cells(walls, lattice)) continue;
      if (lattice.misfit < 0.005 || !is_crisp) return std::move(lattice);
      if (may_be_rough && !rough) rough = std::move(lattice);
    }
  }
  return rough;
}

}  // namespace mazescope
