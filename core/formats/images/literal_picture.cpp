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
bool has_own_note(const Pixels& pixels) {
  return pixels.own_note.starts_with(fmt::format("size {}x{}\n", pixels.image.height, pixels.image.width));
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
  return options.pixels || has_own_note(pixels) || (!options.threshold && is_ros_map(pixels.image));
}

Import import_literal_picture(const Pixels& pixels, const ReadOptions& options, const Progress& progress) {
  Sheet sheet{std::string(pixels.format)};
  sheet.is_picture = true;
  sheet.lists_all_markers = has_own_note(pixels) || (options.start_at && options.goal_at);
  for (const std::string_view line :
       split(has_own_note(pixels) ? pixels.own_note : std::string_view(), '\n')) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() == 2 && (words[0] == "start" || words[0] == "goal"))
      read_setting(words[0], words[1], "", sheet);
  }
  const int threshold = threshold_for(pixels.image, options, sheet);
  const bool is_light = are_walls_light(options).value_or(false);
  const Image greys = greys_of(pixels.image);
  sheet.reserve(greys.samples.size());
  std::string line(greys.width, '.');
  for (int row = 0; row < greys.height; ++row) {
    progress.report(row, greys.height);
    std::ranges::transform(std::span(greys.samples).subspan(row * line.size(), line.size()), line.begin(),
                           [&](int grey) { return (grey < threshold) != is_light ? '#' : '.'; });
    sheet.add_row(line, {});
  }
  sheet.define("#", Meaning::Wall);
  sheet.define(".", Meaning::Floor);
  return interpret(std::move(sheet), options, progress);
}

}  // namespace mazescope
