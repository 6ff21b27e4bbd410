// The colours of the canvas and of figures. States differ in lightness as well as in hue.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/replay/shade.hpp"

namespace mazescope {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  bool operator==(const Color&) const = default;
};

constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

constexpr Color mix(Color from, Color to, double share) {
  const auto channel = [weight = static_cast<int>(share * 256)](int a, int b) {
    return static_cast<std::uint8_t>(a + (b - a) * weight / 256);
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

constexpr Color faded(Color color, double opacity) {
  color.alpha = static_cast<std::uint8_t>(255 * opacity);
  return color;
}

constexpr bool is_light(Color color) {
  return 77 * color.red + 150 * color.green + 29 * color.blue > 256 * 140;
}

/// Black or white, whichever can be read on this colour.
constexpr Color ink_on(Color color) { return is_light(color) ? rgb(0x14161c) : rgb(0xf2f5fa); }

/// From 0 for plain floor to 1. The first step up is the largest, so that it can be seen.
constexpr double heaviness_of(Weight weight) {
  return weight > plain_floor ? 0.14 + 0.86 * (weight - 1) / (heaviest - 1) : 0;
}

/// The colour at `share`, from 0 to 1, of the way along evenly spaced stops.
constexpr Color color_along(std::span<const Color> stops, double share) {
  const double place = share * static_cast<double>(stops.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  return mix(stops[stop], stops[stop + 1], place - static_cast<double>(stop));
}

/// How much of a wall shows before a robot has seen it.
inline constexpr double unseen_wall_strength = 0.2;

struct Palette {
  std::string_view name = "ocean";
  std::string_view label = "Ocean";
  Color background, thin_wall, floor, heaviest_floor;
  Color wall;                        ///< Of a block.
  std::span<const Color> ramp;       ///< The colours of distances from the start, near to far.
  std::span<const Color> goal_ramp;  ///< The same for distances from the goal.
  Color queued, queued_from_goal, improved;
  Color route;  ///< Vivid, so that it is never taken for a wall.
  Color start, goal;
  Color ink;  ///< Of text and outlines.
  Color dim;  ///< Of rulers and other lesser text.
  Color reachable, tie, danger;
  Color blocked;  ///< Around the wall that a move has just met. It shows on walls and on floor.
  Color frame;    ///< Around the maze.
  Color ice, fire;

  bool is_dark() const { return !is_light(background); }

  /// Of a cell that no search has reached. `heaviness` is from 0 to 1.
  Color ground(double heaviness) const { return mix(floor, heaviest_floor, heaviness); }

  /// Of a cell that a robot or a player has not seen.
  Color unseen_floor() const { return is_dark() ? mix(floor, background, 0.62) : mix(floor, dim, 0.16); }
  Color unseen_wall() const { return mix(unseen_floor(), wall, unseen_wall_strength); }
  Color plan() const { return is_dark() ? queued : mix(queued, ink, 0.4); }
  /// Of the band along a robot's walk.
  Color walk() const { return is_dark() ? rgb(0x3f7be0) : rgb(0x8fb4ff); }

  /// Neighbours in this order differ in lightness too.
  Color region(int number) const {
    constexpr std::array<std::uint32_t, shade::regions> hues{
        0x3f78e8, 0x6fd6a8, 0xb85ad0, 0xf2a08c, 0x1f9a94, 0xc3b3ff, 0xd6557f, 0xb9d96a, 0x8a6a3d, 0x86cdf2};
    return mix(rgb(hues[number]), background, is_light(floor) ? 0.25 : 0);
  }

  /// For a band of core/replay/shade.hpp.
  Color expanded(int band) const {
    const double share = static_cast<double>(band % distance_bands) / (distance_bands - 1);
    return color_along(band < distance_bands ? ramp : goal_ramp, share);
  }
};

/// Each holds ocean, viridis, magma and rainbow.
extern const std::array<Palette, 4> dark_palettes;
extern const std::array<Palette, 4> light_palettes;
inline constexpr const Palette& dark_palette = std::get<0>(dark_palettes);
inline constexpr const Palette& light_palette = std::get<0>(light_palettes);

/// What a light palette becomes for a puzzle. Printed in grey, its route still differs from walls and floor.
extern const Palette print_palette;
/// The same for a book, which is printed in black alone.
extern const Palette grey_palette;

/// For one of the Shades in core/replay/robot_log.hpp.
Color robot_color(Shade own, const Palette& palette);

/// The palette of the same name, for the dark theme or the light one.
const Palette& in_theme(const Palette& palette, bool is_dark);

}  // namespace mazescope
