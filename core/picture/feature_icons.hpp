// How a maze's features look. The Tiles tool wears the same icons.
#pragma once

#include "core/maze/feature_map.hpp"
#include "core/maze/links.hpp"
#include "core/picture/scene.hpp"

namespace mazescope {

/// A key's or a door's colour follows its letter, and a portal's follows its pair.
Color color_of(Feature feature, const Palette& palette);

/// Draws the icon for a cell `side` wide. `is_spent` is a key that is held, or a door that is open.
void add_feature_icon(Feature feature, Point centre, double side, Color ink, const Palette& palette,
                      std::vector<Shape>& shapes, bool is_spent = false);

void add_link_icon(LinkKind kind, Point centre, double side, Color ink, std::vector<Shape>& shapes);

}  // namespace mazescope
