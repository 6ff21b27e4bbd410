#include "app/io/svg.hpp"

#include "app/io/outside_programs.hpp"
#include "app/platform/child.hpp"
#include "core/base/error.hpp"
#include "core/base/png_chunks.hpp"
#include "core/base/words.hpp"

namespace mazescope {

DrawnSvg draw_svg(std::string_view svg, bool may_enlarge, const Progress& progress) {
  const Path program = require_program(
      {"rsvg-convert", "reading an SVG", "librsvg2-bin", "librsvg2-tools", "librsvg", "rsvg-convert"});
  const TemporaryFolder folder;
  const Path drawing = folder.path() / "drawing";
  const Path picture = folder.path() / "picture.png";
  write_file(drawing, svg);
  const auto draw = [&](int zoom) {
    // A drawing on standard input has no address, and librsvg then refuses every other file and URL.
    Child converter({program.string(), "--zoom", std::to_string(zoom), "--output", picture.string()},
                    {.input = drawing, .folder = folder.path()});
    constexpr double most_seconds = 60;
    if (converter.wait(most_seconds, progress) != Child::Event::Exited)
      throw Error("this SVG was not drawn within a minute; export it as a PNG picture, and open that");
    if (converter.status() != 0)
      throw Error("this SVG cannot be drawn: {}", trim(converter.errors()).substr(0, 300));
    return DrawnSvg{read_file(picture, progress), zoom};
  };
  DrawnSvg drawn = draw(1);
  constexpr std::size_t wanted_side = 2000;
  const auto zoom = static_cast<int>(wanted_side / longer_side_of_png(drawn.png));
  return may_enlarge && zoom > 1 ? draw(zoom) : drawn;
}

}  // namespace mazescope
