// The colours and measures of the window around the canvas.
#pragma once

#include <imgui.h>

#include <bit>

#include "core/picture/scene.hpp"

namespace mazescope {

struct Theme {
  const Palette* palette;
  Color panel, popup, border, control, control_hovered;
  Color text, dim, accent, highlight;
  Color good, warning, bad, improved;
};

inline constexpr Theme dark_theme{.palette = &dark_palette,
                                  .panel = rgb(0x1a1c25),
                                  .popup = rgb(0x20232e),
                                  .border = rgb(0x2d3140),
                                  .control = rgb(0x292d3a),
                                  .control_hovered = rgb(0x363b4d),
                                  .text = rgb(0xe3e7f0),
                                  .dim = rgb(0x939bb0),
                                  .accent = rgb(0x3d6df2),
                                  .highlight = rgb(0x2a3763),
                                  .good = rgb(0x4ade80),
                                  .warning = rgb(0xffc24b),
                                  .bad = rgb(0xff8577),
                                  .improved = rgb(0xff7ab8)};

inline constexpr Theme light_theme{.palette = &light_palette,
                                   .panel = rgb(0xf1f3f8),
                                   .popup = rgb(0xfbfcfe),
                                   .border = rgb(0xd5d9e4),
                                   .control = rgb(0xe1e5ee),
                                   .control_hovered = rgb(0xd1d7e5),
                                   .text = rgb(0x1b2030),
                                   .dim = rgb(0x5d667c),
                                   .accent = rgb(0x2f5fe0),
                                   .highlight = rgb(0xcddbff),
                                   .good = rgb(0x11803d),
                                   .warning = rgb(0x9c5d00),
                                   .bad = rgb(0xc62a1f),
                                   .improved = rgb(0xc81e75)};

void apply_theme(const Theme& theme, double scale);

inline ImU32 packed(Color color) { return std::bit_cast<ImU32>(color); }
inline ImVec2 vec(Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
inline Point point_of(ImVec2 vector) { return {vector.x, vector.y}; }

}  // namespace mazescope
