// A picture with the route on it, where the pointer moves the route's ends or draws a crop.
#pragma once

#include "app/io/importer.hpp"
#include "app/ui/shell.hpp"

namespace mazescope {

class PictureView {
 public:
  /// The draft must have a scan. What the user does goes into its options.
  void draw(Shell& shell, Draft& draft, const Rect& area);

  bool is_cropping = false;

 private:
  Point to_screen(Point pixel) const { return origin_ + pixel * zoom_; }
  Point to_pixel(Point screen) const { return shown_.clamped((screen - origin_) * (1 / zoom_)); }
  void follow_pointer(Shell& shell, Draft& draft, const Rect& area);
  void draw_crop(Widgets& ui, const Rect& crop) const;
  void draw_ends(Widgets& ui, const Draft& draft) const;

  Rect shown_;  // The part of the picture that is in view.
  Point origin_;
  double zoom_ = 1;
  std::optional<Point> pressed_at_;
  Point pointer_;
  bool drags_goal_ = false;
};

/// Where the start or the goal was put, or else where it was found. In the picture's pixels.
std::optional<Point> end_in_picture(const Draft& draft, bool is_goal);
/// The other end stays where it is, even if it was only found there.
void move_end_in_picture(Draft& draft, bool is_goal, Point pixel);

}  // namespace mazescope
