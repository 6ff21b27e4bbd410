#include "core/picture/flipbook/catalogue.hpp"

#include "core/picture/flipbook/svg_path.hpp"

namespace mazescope::flipbook {
namespace {

/// If the first shape is the ground or the ring of a text that follows, the size of that text. Otherwise 0.
double size_of_text_on(std::span<const Shape> shapes) {
  const Box* box = std::get_if<Box>(shapes.data());
  for (std::size_t i = 1; box != nullptr && i < std::min<std::size_t>(shapes.size(), 3); ++i) {
    const Caption* text = std::get_if<Caption>(&shapes[i]);
    if (text != nullptr && box->rect.contains(text->at) && box->rect.height() < 2.2 * text->size)
      return text->size;
  }
  return 0;
}

}  // namespace

std::size_t Catalogue::id_of(const Json& item) {
  const auto [entry, is_new] = item_ids_.try_emplace(item, items.size());
  if (is_new) items.push_back(item);
  return entry->second;
}

std::size_t Catalogue::id_of(const Themed<Color>& color) {
  const auto [entry, is_new] = color_ids_.try_emplace(std::bit_cast<std::uint64_t>(color), colors.size());
  const auto hex = [](Color one) {
    return fmt::format("#{:02x}{:02x}{:02x}{:02x}", one.red, one.green, one.blue, one.alpha);
  };
  if (is_new) colors.push_back(Json::array({hex(color[0]), hex(color[1])}));
  return entry->second;
}

std::size_t Catalogue::id_of(std::span<const Shape> shapes, Color in_the_dark) {
  const SvgPath path = svg_path_of(shapes[0]);
  const std::size_t color = id_of(Themed<Color>{path.color, in_the_dark});
  if (const Caption* text = std::get_if<Caption>(shapes.data()))
    return id_of(Json{text->text, color, in_svg_units(text->size), in_svg_units(text->at.x),
                      in_svg_units(text->at.y), text->align, text->bold});
  Json item{path.data, color, in_svg_units(path.width)};
  if (const double size = size_of_text_on(shapes); size > 0) item.push_back(in_svg_units(size));
  return id_of(item);
}

Drawing Catalogue::drawing_of(Style style, const Paint& paint, const Drawing& before) {
  constexpr std::size_t most_skipped = 48;
  Drawing drawing;
  auto& [light, dark] = drawing.shapes;
  for (const bool is_dark : {false, true}) {
    style.palette = &in_theme(*style.palette, is_dark);
    paint(style, is_dark ? dark : light);
  }
  for (std::size_t i = 0, next = 0; i < std::min(light.size(), dark.size()); ++i) {
    const std::size_t end = std::min(next + most_skipped, before.ids.size());
    std::size_t same = next;
    while (same < end && (before.shapes[0][same] != light[i] || before.shapes[1][same] != dark[i])) ++same;
    if (same < end) next = same + 1;
    drawing.ids.push_back(same < end
                              ? before.ids[same]
                              : id_of(std::span(light).subspan(i),
                                      std::visit([](const auto& shape) { return shape.color; }, dark[i])));
  }
  return drawing;
}

void note_edit(Json& changes, const char* key, Ids& before, Ids after) {
  if (before == after) return;
  std::multimap<std::size_t, std::size_t> places;
  for (std::size_t place = 0; place < before.size(); ++place) places.emplace(before[place], place);
  Ids removed;
  Ids added;
  std::size_t next = 0;
  const auto remove_up_to = [&](std::size_t end) {
    for (; next < end; ++next) removed.insert(removed.end(), {next, before[next]});
  };
  for (std::size_t place = 0; place < after.size(); ++place) {
    const auto [first, end] = places.equal_range(after[place]);
    const auto kept = std::find_if(first, end, [&](const auto& entry) { return entry.second >= next; });
    if (kept == end) {
      added.insert(added.end(), {place, after[place]});
    } else {
      remove_up_to(kept->second);
      ++next;
    }
  }
  remove_up_to(before.size());
  changes[key] = Json::array({removed, added});
  before = std::move(after);
}

Json json_of(const Sentence& sentence) {
  Json phrases = Json::array();
  for (const auto& [text, tone] : sentence)
    phrases.push_back(tone == Tone::Plain ? Json(text) : Json::array({text, tone}));
  return phrases;
}

}  // namespace mazescope::flipbook
