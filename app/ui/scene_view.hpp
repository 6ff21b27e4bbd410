// Shows a Scene in the current ImGui window: its mosaic as a texture, and its shapes in the draw list.
#pragma once

#include "app/ui/shell.hpp"
#include "core/picture/painter.hpp"
#include "core/picture/pane_set.hpp"

namespace mazescope {

// Texture slots.
inline constexpr std::size_t preview_slot = 0;
inline constexpr std::size_t minimap_slot = 1;
inline constexpr std::size_t backdrop_slot = 2;
inline constexpr std::size_t scanned_picture_slot = 3;
inline constexpr std::size_t first_pane_slot = 4;
inline constexpr std::size_t first_layer_slot = first_pane_slot + most_panes;

/// Stretched over `rect`. It is uploaded only if the slot holds another image.
void draw_image(Shell& shell, const std::shared_ptr<const Image>& image, const Rect& rect, const Rect& clip,
                std::size_t texture_slot);
void draw_scene(Shell& shell, const Scene& scene, std::size_t texture_slot);
/// The bare maze, fitted into `area`.
void draw_maze_preview(Shell& shell, Painter& painter, const Maze& maze, const Rect& area,
                       bool rulers = true);
void draw_shapes(Widgets& ui, std::span<const Shape> shapes);
double caption_width(const Widgets& ui, const std::string& text, double size, bool bold = false);

}  // namespace mazescope
