#include "core/picture/palette.hpp"

#include "core/base/table.hpp"

namespace mazescope {
namespace {

constexpr std::array deep_water{rgb(0x3163de), rgb(0x1fa39d)};
constexpr std::array shallow_water{rgb(0x9ab8ff), rgb(0x8fe3cf)};
// These two stop short of their darkest ends, where a wall could not be seen, and magma of its white one.
constexpr std::array viridis{rgb(0xfde725), rgb(0x90d743), rgb(0x35b779),
                             rgb(0x21918c), rgb(0x31688e), rgb(0x443983)};
constexpr std::array magma{rgb(0xfecf92), rgb(0xfd9668), rgb(0xe75263), rgb(0xad347c), rgb(0x641a80)};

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
                             .near_goal = rgb(0xa643ae),
                             .far_from_goal = rgb(0xc9586b),
                             .queued = rgb(0xffc24b),
                             .queued_from_goal = rgb(0xdccdff),
                             .improved = rgb(0xff8fc4),
                             .route = rgb(0xeef1f7),
                             .start = rgb(0x4ade80),
                             .goal = rgb(0xff7a6e),
                             .dim = rgb(0x939bb0),
                             .reachable = rgb(0x60a5fa),
                             .tie = rgb(0xc4f04f),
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
                              .near_goal = rgb(0xe2a6ea),
                              .far_from_goal = rgb(0xf9c3c0),
                              .queued = rgb(0xffb020),
                              .queued_from_goal = rgb(0x7c4dd8),
                              .improved = rgb(0xd92d84),
                              .route = rgb(0x16204a),
                              .start = rgb(0x15994a),
                              .goal = rgb(0xdc3327),
                              .dim = rgb(0x5d667c),
                              .reachable = rgb(0x2f7df0),
                              .tie = rgb(0x9fd63a),
                              .danger = rgb(0xdc2626),
                              .blocked = rgb(0xa566ff),
                              .frame = rgb(0x2a3042),
                              .ice = rgb(0xdde6ec),
                              .fire = rgb(0xe8552f)};

/// The frontier takes colours that the ramp lacks: the brightest in the dark theme, and vivid in the light.
constexpr Palette with_ramp(Palette palette, std::string_view name, std::string_view label,
                            std::span<const Color> ramp, Color queued, Color improved) {
  palette.name = name;
  palette.label = label;
  palette.ramp = ramp;
  palette.queued = queued;
  palette.improved = improved;
  if (name == "magma") {
    palette.near_goal = rgb(0x9be3c8);
    palette.far_from_goal = rgb(0x2a7fa8);
  }
  return palette;
}

}  // namespace

constinit const std::array<Palette, 4> dark_palettes{
    dark_ocean, with_ramp(dark_ocean, "viridis", "Viridis", viridis, rgb(0xffffff), rgb(0xffc2e0)),
    with_ramp(dark_ocean, "magma", "Magma", magma, rgb(0xffffff), rgb(0x9cf3ff)),
    with_ramp(dark_ocean, "rainbow", "Rainbow", deep_rainbow, rgb(0xffffff), rgb(0xffc2e0))};

constinit const std::array<Palette, 4> light_palettes{
    light_ocean, with_ramp(light_ocean, "viridis", "Viridis", viridis, rgb(0xff5a1f), rgb(0xd92d84)),
    with_ramp(light_ocean, "magma", "Magma", magma, rgb(0x00d5ff), rgb(0x16b84e)),
    with_ramp(light_ocean, "rainbow", "Rainbow", pale_rainbow, rgb(0xff4d00), rgb(0xb3125f))};

constinit const Palette print_palette = [] {
  Palette palette = light_ocean;
  palette.floor = palette.background;
  palette.thin_wall = rgb(0x000000);
  palette.route = rgb(0xe8432e);
  return palette;
}();

const Palette& in_theme(const Palette& palette, bool is_dark) {
  return *find_named(is_dark ? dark_palettes : light_palettes, palette.name);
}

}  // namespace mazescope
