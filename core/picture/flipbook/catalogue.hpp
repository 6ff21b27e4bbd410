// Numbers the colours, shapes and entries of a web page, so that each is written once.
#pragma once

#include <nlohmann/json.hpp>
#include <unordered_map>

#include "core/picture/scene_contents.hpp"

namespace mazescope::flipbook {

using Json = nlohmann::json;
using Ids = std::vector<std::size_t>;
/// For the light theme, and then the dark one.
template <class Value>
using Themed = std::array<Value, 2>;

/// Shapes that have been numbered.
struct Drawing {
  Themed<std::vector<Shape>> shapes;
  Ids ids;
};

class Catalogue {
 public:
  using Paint = std::function<void(const Style&, std::vector<Shape>&)>;

  Json items = Json::array();
  Json colors = Json::array();

  std::size_t id_of(const Json& item);
  std::size_t id_of(const Themed<Color>& color);
  /// Paints once in each theme. The themes must differ only in the colours of their shapes.
  Ids ids_of(const Style& style, const Paint& paint) { return drawing_of(style, paint, {}).ids; }
  /// The same. Most shapes are usually those of the drawing before, which saves looking them up.
  Drawing drawing_of(Style style, const Paint& paint, const Drawing& before);

 private:
  /// For the first of the shapes, which has that colour in the dark theme.
  std::size_t id_of(std::span<const Shape> shapes, Color in_the_dark);

  std::unordered_map<Json, std::size_t> item_ids_;
  std::unordered_map<std::uint64_t, std::size_t> color_ids_;
};

/// Makes `before` into `after`, and notes that under `key` as the places and ids that go and that come.
void note_edit(Json& changes, const char* key, Ids& before, Ids after);

Json json_of(const Sentence& sentence);

}  // namespace mazescope::flipbook
