#include "app/ui/scene_view.hpp"

#include <cfloat>

#include "app/editor/camera.hpp"
#include "app/platform/window/imgui_versions.hpp"
#include "core/scan/image_tools.hpp"

namespace mazescope {
namespace {

float narrow(double value) { return static_cast<float>(value); }

struct ShapeDrawer {
  ImDrawList& list;
  const Widgets& ui;

  /// A leg at a time: ImGui's mitred joins spike where a ball turns straight back.
  void operator()(const Stroke& stroke) const {
    const Point half_pixel{0.5, 0.5};  // AddLine adds it back.
    for (std::size_t i = 0; i < stroke.points.size(); ++i) {
      if (i > 0)
        list.AddLine(vec(stroke.points[i - 1] - half_pixel), vec(stroke.points[i] - half_pixel),
                     packed(stroke.color), narrow(stroke.width));
      if (stroke.width > 2)
        list.AddCircleFilled(vec(stroke.points[i]), narrow(stroke.width / 2), packed(stroke.color), 10);
    }
  }

  void operator()(const Polycurve& path) const {
    std::vector<ImVec2> corners;
    for_each_stroke(path, [&](const Stroke& line) {
      if (line.width > 0) return (*this)(line);
      // The last point repeats the first, from which all of a cell can be seen, even in a ring.
      corners.resize(line.points.size() - 1);
      std::transform(line.points.begin(), line.points.end() - 1, corners.begin(), vec);
      list.AddConvexPolyFilled(corners.data(), static_cast<int>(corners.size()), packed(line.color));
    });
  }

  void operator()(const Disc& disc) const {
    const int sides = std::clamp(static_cast<int>(disc.radius * 2.5), 10, 64);
    disc.outline > 0 ? list.AddCircle(vec(disc.centre), narrow(disc.radius), packed(disc.color), sides,
                                      narrow(disc.outline))
                     : list.AddCircleFilled(vec(disc.centre), narrow(disc.radius), packed(disc.color), sides);
  }

  void operator()(const Box& box) const {
    if (box.outline > 0)
      return add_outline(list, vec(box.rect.min), vec(box.rect.max), packed(box.color), narrow(box.rounding),
                         narrow(box.outline));
    list.AddRectFilled(vec(box.rect.min), vec(box.rect.max), packed(box.color), narrow(box.rounding));
  }

  void operator()(const Triangle& triangle) const {
    // ImGui smooths the edges outwards only if the corners run clockwise.
    const auto& [a, b, c, color] = triangle;
    const bool is_clockwise = (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
    list.AddTriangleFilled(vec(a), vec(is_clockwise ? b : c), vec(is_clockwise ? c : b), packed(color));
  }

  void operator()(const Caption& caption) const {
    const Font& font = ui.fonts.caption(caption.size, caption.bold);
    const double shift =
        caption_width(ui, caption.text, caption.size, caption.bold) * static_cast<int>(caption.align) / 2;
    const Point corner{std::round(caption.at.x - shift), std::round(caption.at.y - font.size / 2 - 0.3)};
    list.AddText(font.font, font.size, vec(corner), packed(caption.color), caption.text.c_str());
  }
};

}  // namespace

double caption_width(const Widgets& ui, const std::string& text, double size, bool bold) {
  const Font& font = ui.fonts.caption(size, bold);
  return font.font->CalcTextSizeA(font.size, FLT_MAX, 0, text.c_str()).x;
}

void draw_shapes(Widgets& ui, std::span<const Shape> shapes) {
  const ShapeDrawer drawer{*ImGui::GetWindowDrawList(), ui};
  for (const Shape& shape : shapes) std::visit(drawer, shape);
}

void draw_image(Shell& shell, const std::shared_ptr<const Image>& image, const Rect& rect, const Rect& clip,
                std::size_t texture_slot) {
  auto& [uploaded, texture] = shell.uploaded_images[texture_slot];
  if (uploaded.lock() != image) {
    constexpr int largest_texture = 2560;
    const Image smaller = shrunk(*image, largest_texture);
    std::vector<Color> colors(smaller.samples.size() / smaller.channels);
    for (std::size_t pixel = 0; pixel < colors.size(); ++pixel) colors[pixel] = rgb(smaller.rgb_at(pixel));
    texture = shell.host.upload(texture_slot, smaller.width, smaller.height, colors, Filter::Shrunk);
    uploaded = image;
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(vec(clip.min), vec(clip.max), true);
  add_image(list, texture, vec(rect.min), vec(rect.max));
  list.PopClipRect();
}

void draw_scene(Shell& shell, const Scene& scene, std::size_t texture_slot) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Mosaic& mosaic = scene.mosaic;
  if (!mosaic.colors.empty()) {
    // Squares of a pixel or two, sampled crisply, would shimmer.
    const Filter filter = mosaic.size < 3 && mosaic.size != 1 ? Filter::Smooth : Filter::Crisp;
    const TextureId texture =
        shell.host.upload(texture_slot, mosaic.cols, mosaic.rows, mosaic.colors, filter);
    if (scene.is_framed)
      Widgets::draw_box(scene.plot.grown(shell.ui.px(2)), shell.ui.theme->palette->frame, shell.ui.px(3));
    if (scene.picture) draw_image(shell, scene.picture, scene.picture_rect, scene.plot, backdrop_slot);
    list.PushClipRect(vec(scene.mosaic_clip().min), vec(scene.mosaic_clip().max), true);
    sample_crisply(list, filter == Filter::Crisp);
    add_image(list, texture, vec(mosaic.rect().min), vec(mosaic.rect().max));
    sample_crisply(list, false);
    list.PopClipRect();
  }
  const Rect marked = scene.plot.grown(scene.overhang);
  list.PushClipRect(vec(marked.min), vec(marked.max), true);
  draw_shapes(shell.ui, scene.marks);
  list.PopClipRect();
  draw_shapes(shell.ui, scene.trim);
}

void draw_maze_preview(Shell& shell, Painter& painter, const Maze& maze, const Rect& area, bool rulers) {
  const Style style{.palette = shell.ui.theme->palette, .scale = shell.ui.scale, .rulers = rulers};
  const Viewport view = Camera().viewport(Geometry(maze), {area.min + ruler_margin(maze, style), area.max});
  draw_scene(shell, painter.paint({maze}, view, style), preview_slot);
}

}  // namespace mazescope
