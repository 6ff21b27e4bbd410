#include "core/generate/lettering.hpp"

#include "core/base/unicode.hpp"
#include "core/base/words.hpp"
#include "core/generate/outline.hpp"

namespace mazescope {

Maze mask_of_text(const std::string& text, FindFont find_font) {
  constexpr std::size_t most_characters = 100;
  constexpr double largest_em = 256;  // In pixels.
  // Accents and the tails of some scripts reach this many ems beyond the line.
  constexpr double margin = 1.25;
  if (trim(text).empty()) throw Error("the text is blank");
  if (count_characters(text) > most_characters)
    throw Error("the text has {}, past the limit of {}", counted(count_characters(text), "character"),
                most_characters);
  const CairoRenderer renderer(find_font);
  renderer.require_fonts_for(text);
  Caption words{.text = text, .size = 1, .color = rgb(0), .align = Align::Left, .bold = true};
  const double ems = renderer.measure(words) + 2 * margin;
  words.size = std::min(largest_em, std::floor(longest_side / ems));
  words.at = Point{margin, margin} * words.size;
  const Page page{static_cast<int>(ems * words.size), static_cast<int>(2 * words.at.y), rgb(0xffffff)};
  const Scene scene{.trim = {words}};
  std::vector<Weight> weights(static_cast<std::size_t>(page.width) * page.height);
  // A colour emoji gives its whole silhouette, however pale.
  std::ranges::transform(renderer.rasterise({&scene}, page), weights.begin(), [](Color color) {
    constexpr int palest_ink = 200;
    return std::min({color.red, color.green, color.blue}) <= palest_ink ? plain_floor : wall;
  });
  return cropped_to_floor({.grid = Grid(page.height, page.width, weights)});
}

}  // namespace mazescope
