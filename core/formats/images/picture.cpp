// Reads a maze from a picture: its walls, the part of it that is the maze, the grid, and the markers.
#include "core/base/words.hpp"
#include "core/formats/images/lattice.hpp"
#include "core/formats/sheet.hpp"
#include "core/formats/text/settings.hpp"
#include "core/maze/blocks.hpp"

namespace mazescope {
namespace {

constexpr int ros_unknown = 205;

/// A robot's map has three greys: occupied, unknown and free.
bool is_ros_map(const Pixels& pixels) {
  std::array<std::size_t, 256> totals{};
  for (const std::uint8_t grey : pixels.greys) ++totals[grey];
  const std::size_t known = totals[0] + totals[ros_unknown] + totals[254] + totals[255];
  return totals[ros_unknown] > 0 && totals[254] + totals[255] > 0 &&
         100 * known >= 99 * pixels.greys.size() && 200 * totals[ros_unknown] >= known;
}

/// What the user has said of "light", "dark" or "unknown".
std::optional<bool> is_told_wall(const ReadOptions& options, const std::string& word) {
  const auto told = options.meanings.find(word);
  return told == options.meanings.end() ? std::nullopt : std::optional(told->second == Meaning::Wall);
}

class PictureReader {
 public:
  PictureReader(const Pixels& pixels, const ReadOptions& options, const Progress& progress)
      : pixels_(pixels), options_(options), progress_(progress), sheet_(std::string(pixels.format)) {}

  Sheet read() {
    const bool is_ros = !options_.threshold && is_ros_map(pixels_);
    const bool is_literal = read_own_note() || options_.pixels || is_ros;
    int threshold = is_ros ? ros_threshold() : options_.threshold.value_or(natural_threshold(pixels_));
    const bool is_light = are_walls_light(threshold, is_literal);
    WallMask mask(pixels_, threshold, is_light);
    if (!is_literal) mask.clear_around_frame();
    if (!is_literal && mask.ignore_other_colours() && mask.patches().empty())
      sheet_.guess("what is coloured is floor");

    Lattice lattice = is_literal ? Lattice::of_pixels(mask.whole()) : find_maze(mask);
    if (!is_literal && !options_.threshold && lattice.cells().rows() == lattice.box.rows()) {
      // Smoothing spreads a hairline over two pixels, and leaves each too pale for the natural threshold.
      const int paler = is_light ? threshold / 2 : (threshold + 256) / 2;
      WallMask pale(pixels_, paler, is_light);
      pale.ignore_other_colours();
      if (const auto rooms = find_hairline_rooms(pale, plain_outer_wall(pale).value_or(pale.whole())))
        std::tie(threshold, mask, lattice) = std::tie(paler, pale, *rooms);
    }
    sample(mask, lattice);
    if (!is_literal) {
      if (lattice.box != mask.whole()) sheet_.guess("the margin was cropped");
      sheet_.draws_rooms = lattice.has_thin_walls();
      const Cell size = shown({sheet_.rows(), sheet_.cols()});
      sheet_.guess("{} is wall, on a grid of {} x {}{}", is_light ? "light" : "dark", size.row, size.col,
                   sheet_.rows() == lattice.box.rows() ? ", a cell for each pixel" : "");
      place_markers(mask, lattice);
    }
    sheet_.threshold = threshold;
    sheet_.scan = scan_of(lattice, is_light);
    return std::move(sheet_);
  }

 private:
  /// Takes the markers of a PNG that Mazescope wrote. False for any other picture, or one that was resized
  /// since.
  bool read_own_note() {
    const std::string size = fmt::format("size {}x{}\n", pixels_.height, pixels_.width);
    if (!pixels_.own_note.starts_with(size)) return false;
    for (const std::string_view line : split(std::string_view(pixels_.own_note).substr(size.size()), '\n')) {
      const std::vector<std::string_view> words = split_words(line);
      if (words.size() == 2 && (words[0] == "start" || words[0] == "goal"))
        read_setting(words[0], words[1], "", sheet_);
    }
    sheet_.lists_all_markers = true;
    return true;
  }

  /// A cell of the lattice, in the coordinates that the user will see.
  Cell shown(Cell cell) const { return sheet_.draws_rooms && !options_.blocks ? room_of_block(cell) : cell; }

  int ros_threshold() {
    if (const auto is_wall = is_told_wall(options_, "unknown"))
      return *is_wall ? ros_unknown + 1 : ros_unknown;
    sheet_.guesses.emplace_back("this is a ROS map, whose unknown grey of 205 is no floor",
                                Remedy::OpenUnknownGrey);
    return ros_unknown + 1;
  }

  bool are_walls_light(int threshold, bool is_literal) const {
    if (const auto light = is_told_wall(options_, "light")) return *light;
    if (const auto dark = is_told_wall(options_, "dark")) return !*dark;
    if (is_literal) return false;
    std::array masks{WallMask(pixels_, threshold, false), WallMask(pixels_, threshold, true)};
    // The page tells light walls from light floor, unless both walls and floor are dark and only a frame
    // parts them from it.
    constexpr int darkest_split = 96;
    for (WallMask& mask : masks) {
      if (threshold < darkest_split) mask.clear_around_frame();
    }
    return has_light_walls(masks[0], masks[1]);
  }

  /// The likeliest box that has a grid in it.
  Lattice find_maze(const WallMask& mask) const {
    const std::optional<CellRange> walled = plain_outer_wall(mask);
    const CellRange usual = walled.value_or(mask.whole());
    if (auto lattice = find_lattice(mask, usual, progress_)) return *lattice;
    std::vector<CellRange> boxes = free_standing_boxes(mask);
    std::erase(boxes, usual);
    boxes.resize(std::min<std::size_t>(boxes.size(), 3));
    for (const CellRange box : boxes) {
      const auto lattice = find_lattice(mask, box, progress_);
      if (lattice && lattice->cells().rows() >= 5 && lattice->cells().cols() >= 5) return *lattice;
    }
    return Lattice::of_pixels(usual);
  }

  void sample(const WallMask& mask, const Lattice& lattice) {
    const CellRange cells = lattice.cells();
    const bool is_by_pixel = cells.rows() == lattice.box.rows() && cells.cols() == lattice.box.cols();
    sheet_.reserve(lattice.rows.size() * lattice.cols.size());
    std::string line(cells.cols(), '.');
    for (int row = 0; row < cells.rows(); ++row) {
      progress_.report(row, cells.rows());
      for (int col = 0; col < cells.cols(); ++col) {
        const Cell cell{row, col};
        const bool is_wall =
            is_by_pixel ? mask.is_wall(lattice.box.first + cell) : is_wall_cell(mask, lattice, cell);
        line[col] = is_wall ? '#' : '.';
      }
      sheet_.add_row(line, {});
    }
    sheet_.define("#", Meaning::Wall);
    sheet_.define(".", Meaning::Floor);
  }

  void place_markers(const WallMask& mask, const Lattice& lattice) {
    if (sheet_.rows() > 2 && sheet_.cols() > 2 && sheet_.code_at({}) == '#')
      sheet_.fallback_markers = {{1, 1}, {sheet_.rows() - 2, sheet_.cols() - 2}};
    std::vector<Patch> patches = mask.patches();
    const auto count = [&](Ink ink) { return std::ranges::count(patches, ink, &Patch::ink); };
    // Outside the maze, only a green and a red one are sure to be no decoration.
    if (patches.size() != 2 || count(Ink::Green) != 1 || count(Ink::Red) != 1)
      std::erase_if(patches, [&](const Patch& patch) { return !lattice.box.contains(middle_of(patch.box)); });
    if (patches.empty()) return;
    const bool is_green_and_reds =
        count(Ink::Green) == 1 && count(Ink::Red) + 1 == std::ssize(patches) && patches.size() > 1;
    if (patches.size() != 2 && !is_green_and_reds) {
      if (!options_.start || options_.goals.empty())
        sheet_.ask(Question::Kind::Markers, "where are the markers? The picture has {}.",
                   counted(patches.size(), "coloured spot"));
      return;
    }

    std::ranges::stable_sort(patches, {}, [](const Patch& patch) {
      return static_cast<int>(patch.ink == Ink::Red) - static_cast<int>(patch.ink == Ink::Green);
    });
    const Cell start = lattice.cell_at(middle_of(patches[0].box));
    sheet_.stated.starts = {start};
    for (const Patch& patch : std::span(patches).subspan(1))
      sheet_.stated.goals.push_back(lattice.cell_at(middle_of(patch.box)));
    sheet_.guesses.emplace_back(
        is_green_and_reds ? "the green patch is the start and the red one the goal"
                          : fmt::format("the coloured patch at {} is the start, and the other the goal",
                                        to_string(shown(start))));
    const CellRange cell = lattice.pixels_of(start);
    if (!lattice.has_rooms() && cell.rows() > 1 && patches[0].box.rows() > 2 * cell.rows())
      sheet_.guess("the patches hide the cells around them, which are taken for floor");
  }

  std::shared_ptr<const Scan> scan_of(const Lattice& lattice, bool is_light) const {
    constexpr int longest = 1024;
    const int reduction = (std::max(pixels_.width, pixels_.height) + longest - 1) / longest;
    Scan scan{.reduction = reduction,
              .row_cuts = lattice.rows,
              .col_cuts = lattice.cols,
              .has_light_walls = is_light};
    scan.width = (pixels_.width + reduction - 1) / reduction;
    scan.height = (pixels_.height + reduction - 1) / reduction;
    CellRange{{}, {scan.height, scan.width}}.for_each([&](Cell at) {
      scan.greys.push_back(pixels_.greys[static_cast<std::size_t>(at.row * reduction) * pixels_.width +
                                         static_cast<std::size_t>(at.col * reduction)]);
    });
    for (int& cut : scan.row_cuts) cut += lattice.box.first.row;
    for (int& cut : scan.col_cuts) cut += lattice.box.first.col;
    return std::make_shared<const Scan>(std::move(scan));
  }

  const Pixels& pixels_;
  const ReadOptions& options_;
  const Progress& progress_;
  Sheet sheet_;
};

}  // namespace

Sheet read_picture(const Pixels& pixels, const ReadOptions& options, const Progress& progress) {
  return PictureReader(pixels, options, progress).read();
}

}  // namespace mazescope
