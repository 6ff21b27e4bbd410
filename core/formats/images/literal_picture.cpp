// Reads a picture with a cell for each pixel: one that Mazescope wrote so, a robot's map, or any on request.
#include "core/base/words.hpp"
#include "core/formats/images/picture.hpp"
#include "core/formats/meanings/infer.hpp"
#include "core/formats/text/settings.hpp"
#include "core/scan/image_tools.hpp"

namespace mazescope {
namespace {

constexpr int ros_unknown = 205;

/// A robot's map has three greys: occupied, unknown and free.
bool is_ros_map(const Image& image) {
  const std::array<double, 256> totals = count_greys(image);
  const double known = totals[0] + totals[ros_unknown] + totals[254] + totals[255];
  return totals[254] + totals[255] > 0 && known >= 0.99 * image.width * image.height &&
         200 * totals[ros_unknown] >= known;
}

std::optional<bool> is_told_wall(const ReadOptions& options, const std::string& word) {
  const auto told = options.meanings.find(word);
  return told == options.meanings.end() ? std::nullopt : std::optional(told->second == Meaning::Wall);
}

/// False for a picture that was resized since Mazescope wrote it.
bool is_note_of(const Image& image, std::string_view marker_note) {
  return marker_note.starts_with(fmt::format("size {}x{}\n", image.height, image.width));
}

int threshold_for(const Image& image, const ReadOptions& options, Sheet& sheet) {
  if (options.threshold) return *options.threshold;
  if (!is_ros_map(image)) return natural_grey_threshold(image);
  const std::optional<bool> is_wall = is_told_wall(options, "unknown");
  if (!is_wall)
    sheet.guesses.emplace_back("this is a ROS map, whose unknown grey of 205 is no floor",
                               Remedy::OpenUnknownGrey);
  return is_wall.value_or(true) ? ros_unknown + 1 : ros_unknown;
}

}  // namespace

std::optional<bool> are_walls_light(const ReadOptions& options) {
  const std::optional<bool> dark = is_told_wall(options, "dark");
  const std::optional<bool> light = is_told_wall(options, "light");
  return !light && dark ? !*dark : light;
}

bool is_literal_picture(const Pixels& pixels, const ReadOptions& options) {
  return options.pixels || is_note_of(pixels.image, pixels.marker_note) ||
         (!options.threshold && is_ros_map(pixels.image));
}

Import import_literal_picture(std::string_view marker_note, Scan& scan, ReadOptions options,
                              const Progress& progress) {
  if (options.crop) throw Error("each pixel of this picture is a cell, so it cannot be cropped");
  scan.place_of = [zoom = scan.zoom](Cell cell) {
    return Point{cell.col + 0.5, cell.row + 0.5} * (1.0 / zoom);
  };
  const auto cell_at = [&](Point pixel) {
    return Cell{static_cast<int>(pixel.y * scan.zoom), static_cast<int>(pixel.x * scan.zoom)};
  };
  if (options.start_at) options.start = cell_at(*options.start_at);
  if (options.goal_at) options.goals = {cell_at(*options.goal_at)};
  Sheet sheet("picture");
  sheet.is_picture = true;
  sheet.lists_all_markers = is_note_of(scan.image, marker_note);
  for (const std::string_view line : split(sheet.lists_all_markers ? marker_note : "", '\n')) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() == 2 && (words[0] == "start" || words[0] == "goal"))
      read_setting(words[0], words[1], "", sheet);
  }
  const int threshold = threshold_for(scan.image, options, sheet);
  scan.has_light_walls = are_walls_light(options).value_or(false);
  const Image greys = greys_of(scan.image);
  sheet.reserve(greys.samples.size());
  std::string line(greys.width, '.');
  for (int row = 0; row < greys.height; ++row) {
    progress.report(row, greys.height);
    std::ranges::transform(std::span(greys.samples).subspan(row * line.size(), line.size()), line.begin(),
                           [&](int grey) { return (grey < threshold) != scan.has_light_walls ? '#' : '.'; });
    sheet.add_row(line, {});
  }
  sheet.define("#", Meaning::Wall);
  sheet.define(".", Meaning::Floor);
  return interpret(std::move(sheet), options, progress);
}

}  // namespace mazescope
