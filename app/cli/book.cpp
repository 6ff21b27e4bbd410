#include "app/cli/options.hpp"
#include "app/io/pictures.hpp"
#include "app/platform/terminal.hpp"

namespace mazescope {

Invocation book_command(CLI::App& app, Input& /*input*/) {
  const auto booklet = std::make_shared<BookletRequest>();
  const auto file = std::make_shared<std::string>();
  SeriesRecipe& series = booklet->series;
  positional(app, "OUT", "The .pdf file to write", *file);
  whole_option(app, "--mazes", "How many (10)", series.mazes, 1, most_mazes_in_a_series);
  option(app, "--sizes", "A..B", "The sizes of the first and the last maze (8x8..24x24)",
         [&](const std::string& text) {
           const std::size_t dots = text.find("..");
           series.first_size = parse_size(text.substr(0, dots), "--sizes", false);
           series.last_size = dots == std::string::npos ? series.first_size
                                                        : parse_size(text.substr(dots + 2), "--sizes", false);
         });
  option(app, "--tiling", "A,B", "The tilings, used in turn (square): " + names_in(tilings),
         [&](const std::string& list) {
           series.tilings.clear();
           for (const std::string_view name : split(list, ','))
             series.tilings.push_back(named(tilings, trim(name), "--tiling").value);
         });
  option(app, "--shape", "A,B", "The outlines, used in turn (none): none, " + names_in(maze_shapes()),
         [&](const std::string& list) {
           series.shapes.clear();
           for (const std::string_view name : split(list, ','))
             series.shapes.push_back(trim(name) == "none" ? nullptr
                                                          : &named(maze_shapes(), trim(name), "--shape"));
         });
  named_option(app, "--kind", "", perfect_generators(), series.kind);
  text_option(app, "--title", "TEXT", "Heads every page", booklet->options.title);
  option(app, "--paper", "SIZE", names_in(printed_papers), [booklet](const std::string& name) {
    booklet->options.paper = &named(printed_papers, lowercase(name), "--paper");
  });
  real_option(app, "--wall-width", "The width of a wall, as a share of a cell (0.08)",
              booklet->options.wall_width, 0.01, 0.5);
  whole_option(app, "--seed", "The same seed always gives the same booklet (1)", series.seed, 0, any_size);
  return [booklet, file] {
    if (*file != "-" && lowercase(Path(*file).extension().string()) != ".pdf")
      throw Error("a booklet is a PDF, so its name ends in .pdf, unlike {}", excerpt(*file));
    require_writable(*file);
    export_booklet(*file, *booklet, ProgressLine("making the booklet").progress());
    return Done;
  };
}

}  // namespace mazescope
