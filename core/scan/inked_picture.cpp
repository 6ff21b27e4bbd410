#include "core/scan/inked_picture.hpp"

#include "core/scan/outline.hpp"
#include "core/scan/straighten.hpp"

namespace mazescope {
namespace {

/// In pixels. A picture is not reduced so far that its corridors would be narrower.
constexpr double least_width = 7;

bool is_crisp(const Ink& ink, double width) {
  // Corridors of a pixel or two have no room for shades, so any that they have are compression's.
  const double palest = width < finest_blurred_width ? 0.7 : 0.25;
  const int unclear =
      cv::countNonZero((ink.depth > palest * ink.threshold) & (ink.depth < 1.3 * ink.threshold));
  return 200.0 * unclear <= cv::countNonZero(ink.depth > ink.threshold);
}

/// A program's drawing of a large maze is mostly of this kind, and needs no search for its paper.
std::optional<InkedPicture> in_two_tones(const Source& source, bool has_light_walls) {
  const std::optional<cv::Mat> dark = dark_of_two_tones(source.whole);
  if (!dark) return std::nullopt;
  const Ink ink{.depth = has_light_walls ? ~*dark : *dark, .threshold = 127, .is_evenly_lit = true};
  const double width = corridor_width(ink.depth);
  if (width > 3 * least_width) return std::nullopt;
  return InkedPicture{source.whole, source.to_file, ink, width, true};
}

InkedPicture at_suitable_size(const Source& source, bool has_light_walls, std::optional<int> threshold) {
  InkedPicture inked{source.reduced};
  for (double share_before = 0;;) {
    inked.ink = ink_of(inked.picture, has_light_walls, threshold);
    inked.width = corridor_width(inked.ink.depth > inked.ink.threshold);
    inked.is_crisp = is_crisp(inked.ink, inked.width);
    inked.is_reduced = inked.picture.size() != source.whole.size();
    const double share = inked.width / inked.picture.cols;
    // Corridors grow with the picture, where the grain of a carpet only shows finer grain.
    const bool has_kept_its_size = inked.width < least_width && share < 0.6 * share_before;
    inked.is_a_texture =
        !inked.is_crisp && (has_kept_its_size || (!inked.is_reduced && inked.width < finest_blurred_width));
    if (inked.width >= least_width || !inked.is_reduced || inked.is_a_texture) break;
    const double scale = 2 * least_width / (share * source.whole.cols);
    inked.picture = resized(source.whole, scale > 0.7 ? 1 : scale);
    share_before = share;
  }
  inked.to_file = source.to_file * resizing(inked.picture.size(), source.whole.size());
  for (Marker& marker : inked.ink.markers) {
    marker.centre = projected(inked.to_file, marker.centre);
    marker.size *= inked.to_file(0, 0);
  }
  return inked;
}

}  // namespace

Source source_of(const Image& image, const ScanOptions& options) {
  cv::Rect crop = whole(view_of(image));
  if (options.crop)
    crop &= cv::Rect(pixel_at(options.crop->min * options.zoom), pixel_at(options.crop->max * options.zoom));
  // A filter would look past the edge of a mere view.
  const cv::Mat part = options.crop ? view_of(image)(crop).clone() : view_of(image);
  constexpr double usual_side = 1400;
  return {part, resized(part, std::min(usual_side / longer_side(part.size()), 1.0)),
          scaling(1.0 / options.zoom, 1.0 / options.zoom) * translation({1.0 * crop.x, 1.0 * crop.y})};
}

InkedPicture inked_picture_of(const Source& source, bool has_light_walls, std::optional<int> threshold) {
  if (auto inked = threshold ? std::nullopt : in_two_tones(source, has_light_walls)) return std::move(*inked);
  InkedPicture inked = at_suitable_size(source, has_light_walls, threshold);
  // The first measure took in all that is around the maze.
  if (inked.width >= least_width)
    inked.width = corridor_width(ink_of_maze(inked.ink.depth > inked.ink.threshold, inked.width).walls);
  return inked;
}

}  // namespace mazescope
