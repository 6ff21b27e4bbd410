#include "core/picture/palette.hpp"

#include "core/base/table.hpp"
#include "core/replay/robot_log.hpp"

namespace mazescope {
namespace {

constexpr std::array deep_water{rgb(0x3163de), rgb(0x1fa39d)};
constexpr std::array shallow_water{rgb(0x9ab8ff), rgb(0x8fe3cf)};
// These two stop short of their darkest ends, where a wall could not be seen, and magma of its white one.
constexpr std::array viridis{rgb(0xfde725), rgb(0x90d743), rgb(0x35b779),
                             rgb(0x21918c), rgb(0x31688e), rgb(0x443983)};
constexpr std::array magma{rgb(0xfecf92), rgb(0xfd9668), rgb(0xe75263), rgb(0xad347c), rgb(0x641a80)};

// For the goal's side. Each has hues that its partner above lacks.
constexpr std::array deep_dusk{rgb(0x6326c4), rgb(0xb8389c), rgb(0xd4602c)};
constexpr std::array pale_dusk{rgb(0xbd85f2), rgb(0xf79ccd), rgb(0xffdcc9)};
constexpr std::array roses{rgb(0xfbcbe6), rgb(0xe865a0), rgb(0x8f1d55)};
constexpr std::array greys{rgb(0xe2dfd8), rgb(0x9c978d), rgb(0x69645c)};
constexpr std::array lagoon{rgb(0xb5f0d2), rgb(0x3fb4b8), rgb(0x24549c)};

/// Three times round the hues, so that a long corridor still shows progress.
constexpr std::array<Color, 19> rainbow(double paleness) {
  constexpr std::array hues{rgb(0x7a4be0), rgb(0xd9409c), rgb(0xf2703c),
                            rgb(0xc4c433), rgb(0x35c970), rgb(0x2c94e0)};
  std::array<Color, 19> stops;
  for (std::size_t i = 0; i < stops.size(); ++i)
    stops[i] = mix(hues[i % hues.size()], rgb(0xffffff), paleness);
  return stops;
}
constexpr std::array deep_rainbow = rainbow(0);
constexpr std::array pale_rainbow = rainbow(0.5);

constexpr Palette dark_ocean{.background = rgb(0x14151a),
                             .thin_wall = rgb(0x08090c),
                             .floor = rgb(0x3a4052),
                             .heaviest_floor = rgb(0x9161d6),
                             .wall = rgb(0xb4bccf),
                             .ramp = deep_water,
                             .goal_ramp = deep_dusk,
                             .queued = rgb(0xffc24b),
                             .queued_from_goal = rgb(0xdccdff),
                             .improved = rgb(0xff8fc4),
                             .route = rgb(0xb6ff3b),
                             .start = rgb(0x4ade80),
                             .goal = rgb(0xff7a6e),
                             .ink = rgb(0xeef1f7),
                             .dim = rgb(0x939bb0),
                             .reachable = rgb(0x60a5fa),
                             .tie = rgb(0x9ad13f),
                             .danger = rgb(0xff5c54),
                             .blocked = rgb(0x8b3dff),
                             .frame = rgb(0x5b6480),
                             .ice = rgb(0xa5d6ee),
                             .fire = rgb(0xc2371b)};

constexpr Palette light_ocean{.background = rgb(0xffffff),
                              .thin_wall = rgb(0x2a3042),
                              .floor = rgb(0xf7f8fb),
                              .heaviest_floor = rgb(0xa67fe0),
                              .wall = rgb(0x2a3042),
                              .ramp = shallow_water,
                              .goal_ramp = pale_dusk,
                              .queued = rgb(0xffb020),
                              .queued_from_goal = rgb(0x0f8f8a),
                              .improved = rgb(0xd92d84),
                              .route = rgb(0x6418ff),
                              .start = rgb(0x15994a),
                              .goal = rgb(0xdc3327),
                              .ink = rgb(0x16204a),
                              .dim = rgb(0x5d667c),
                              .reachable = rgb(0x2f7df0),
                              .tie = rgb(0x9fd63a),
                              .danger = rgb(0xdc2626),
                              .blocked = rgb(0xa566ff),
                              .frame = rgb(0x2a3042),
                              .ice = rgb(0xdde6ec),
                              .fire = rgb(0xe8552f)};

/// The frontier and the route take colours that the ramps lack. In the dark theme the frontier is brightest.
struct Variant {
  std::string_view name;
  std::string_view label;
  std::span<const Color> ramp, goal_ramp;
  std::uint32_t queued, improved, route;
};

constexpr Palette varied(Palette palette, const Variant& variant) {
  palette.name = variant.name;
  palette.label = variant.label;
  palette.ramp = variant.ramp;
  palette.goal_ramp = variant.goal_ramp;
  palette.queued = rgb(variant.queued);
  palette.improved = rgb(variant.improved);
  palette.route = rgb(variant.route);
  return palette;
}

}  // namespace

constinit const std::array<Palette, 4> dark_palettes{
    dark_ocean, varied(dark_ocean, {"viridis", "Viridis", viridis, roses, 0xffffff, 0xffc2e0, 0xff7a1a}),
    varied(dark_ocean, {"magma", "Magma", magma, lagoon, 0xffffff, 0x9cf3ff, 0xb6ff3b}),
    varied(dark_ocean, {"rainbow", "Rainbow", deep_rainbow, greys, 0xffffff, 0xffc2e0, 0xfff200})};

constinit const std::array<Palette, 4> light_palettes{
    light_ocean, varied(light_ocean, {"viridis", "Viridis", viridis, roses, 0xff5a1f, 0xd92d84, 0x6418ff}),
    varied(light_ocean, {"magma", "Magma", magma, lagoon, 0x00d5ff, 0x16b84e, 0x1f3dff}),
    varied(light_ocean, {"rainbow", "Rainbow", pale_rainbow, greys, 0xff4d00, 0xb3125f, 0x6418ff})};

constinit const Palette print_palette = [] {
  Palette palette = light_ocean;
  palette.floor = palette.background;
  palette.thin_wall = rgb(0x000000);
  palette.route = rgb(0xe8432e);
  return palette;
}();

constinit const Palette grey_palette = [] {
  Palette palette = light_ocean;
  palette.floor = palette.background;
  palette.thin_wall = palette.ink = rgb(0x000000);
  palette.wall = palette.frame = palette.start = palette.goal = rgb(0x262626);
  palette.dim = rgb(0x595959);
  palette.route = rgb(0x9a9a9a);
  palette.heaviest_floor = rgb(0xb8b8b8);
  palette.ice = rgb(0xe0e0e0);
  return palette;
}();

Color robot_color(Shade own, const Palette& palette) {
  constexpr std::array<std::uint32_t, mouse_color_letters.size()> of_mms{
      0x000000, 0x0000b3, 0xb3b3b3, 0x006666, 0x00b300, 0xb36600, 0xcc0000, 0xffffff, 0xb3b300,
      0x000033, 0x003333, 0x1a1a1a, 0x004d00, 0x331a00, 0x4d0000, 0x330033, 0x333300};
  if (own >= shade::first_mouse_color) return rgb(of_mms.at(own - shade::first_mouse_color));
  if (own == shade::expanded_in_plan) return palette.is_dark() ? rgb(0x1a7f7a) : rgb(0x8fe3cf);
  const Color seen = palette.is_dark() ? rgb(0x28407a) : rgb(0xffffff);
  return own == shade::seen ? seen : mix(seen, palette.walk(), 0.3);
}

const Palette& in_theme(const Palette& palette, bool is_dark) {
  return *find_named(is_dark ? dark_palettes : light_palettes, palette.name);
}

}  // namespace mazescope
