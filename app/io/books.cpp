#include "app/io/books.hpp"

#include <list>

#include "app/io/pictures.hpp"
#include "core/base/table.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

std::string size_as_typed(Cell size) { return fmt::format("{}x{}", size.row, size.col); }

void set_sizes(BookRequest& request, std::string_view text) {
  const std::size_t dots = text.find("..");
  const Cell first = parse_size(text.substr(0, dots), "--sizes", false);
  request.series.last_size =
      dots == std::string_view::npos ? first : parse_size(text.substr(dots + 2), "--sizes", false);
  request.series.first_size = first;
}

void set_per_page(BookRequest& request, std::string_view text) {
  const auto* count = std::ranges::find(mazes_a_page, parse_integer(text));
  if (count == mazes_a_page.end()) throw Error("--per-page takes 1, 2, 4 or 6, not {}", excerpt(text));
  request.layout.per_page = *count;
}

std::string with_commas(const auto& items, const auto& name_of) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(name_of(item));
  return join(names, ",");
}

auto from_commas(std::string_view list, const auto& item_named) {
  std::vector<decltype(item_named(list))> items;
  for (const std::string_view name : split(list, ',')) items.push_back(item_named(trim(name)));
  return items;
}

std::vector<BookChoice> all_book_choices() {
  using Request = BookRequest;
  using Text = std::string_view;
  return {
      {"--style", "NAME", "class for sheets to hand out, or book for a printer (class)", false,
       [](const Request& request) {
         return std::string(book_styles.at(static_cast<std::size_t>(request.layout.style)).name);
       },
       [](Request& request, Text text) { request.layout.style = named(book_styles, text, "--style").value; }},
      {"--title", "TEXT", "Heads every sheet, or is on a book's title page", false,
       [](const Request& request) { return request.options.title; },
       [](Request& request, Text text) { request.options.title = text; }},
      {"--paper", "SIZE", names_in(printed_papers) + " (a4)", false,
       [](const Request& request) { return std::string(request.options.paper->name); },
       [](Request& request, Text text) {
         request.options.paper = &named(printed_papers, lowercase(text), "--paper");
       }},
      {"--per-page", "N", "Puzzles on a page: 1, 2, 4 or 6 (1)", false,
       [](const Request& request) { return std::to_string(request.layout.per_page); }, set_per_page},
      {"--wall-width", "X", "The width of a wall, as a share of a cell (0.08)", false,
       [](const Request& request) { return fmt::format("{}", request.options.wall_width); },
       [](Request& request, Text text) {
         request.options.wall_width = real_number(text, "--wall-width", 0.01, 0.5);
       }},
      {"--mazes", "N", "How many (10)", true,
       [](const Request& request) { return std::to_string(request.series.mazes); },
       [](Request& request, Text text) {
         request.series.mazes = static_cast<int>(whole_number(text, "--mazes", 1, most_mazes_in_a_series));
       }},
      {"--sizes", "A..B", "The sizes of the first and the last maze (8x8..24x24)", true,
       [](const Request& request) {
         return size_as_typed(request.series.first_size) + ".." + size_as_typed(request.series.last_size);
       },
       set_sizes},
      {"--tiling", "A,B", "The tilings, used in turn (square): " + names_in(tilings), true,
       [](const Request& request) {
         return with_commas(request.series.tilings, [](Tiling one) { return info(one).name; });
       },
       [](Request& request, Text list) {
         request.series.tilings =
             from_commas(list, [](Text name) { return named(tilings, name, "--tiling").value; });
       }},
      {"--shape", "A,B", "The outlines, used in turn (none): none, " + names_in(maze_shapes()), true,
       [](const Request& request) {
         return with_commas(request.series.shapes,
                            [](const MazeShape* one) { return one != nullptr ? one->name : "none"; });
       },
       [](Request& request, Text list) {
         request.series.shapes = from_commas(list, [](Text name) {
           return name == "none" ? nullptr : &named(maze_shapes(), name, "--shape");
         });
       }},
      {"--kind", "NAME", names_in(perfect_generators()), true,
       [](const Request& request) { return std::string(request.series.kind->name); },
       [](Request& request, Text text) {
         request.series.kind = &named(perfect_generators(), text, "--kind");
       }},
      {"--weave", "SHARE", "Tunnels, in this share of the places that could have one (0)", true,
       [](const Request& request) { return fmt::format("{}", request.series.links.weave); },
       [](Request& request, Text text) { request.series.links.weave = real_number(text, "--weave", 0, 1); }},
      {"--floors", "N", "Floors that are joined by stairs (1)", true,
       [](const Request& request) { return std::to_string(request.series.links.floors); },
       [](Request& request, Text text) {
         request.series.links.floors = static_cast<int>(whole_number(text, "--floors", 1, Floors::most));
       }},
      {"--wrap", "", "Join opposite edges", true,
       [](const Request& request) { return std::string(request.series.links.wraps ? "true" : "false"); },
       [](Request& request, Text text) { request.series.links.wraps = text == "true"; }},
  };
}

}  // namespace

SeriesRecipe BookRequest::recipe() const {
  SeriesRecipe fitted = series;
  if (layout.style == BookStyle::Book) fitted.tallness = tallness_in_a_book(*options.paper, layout.per_page);
  return fitted;
}

std::span<const BookChoice> book_choices() {
  static const std::vector<BookChoice> table = all_book_choices();
  return table;
}

std::vector<Maze> mazes_in(std::span<const SeriesMaze> series) {
  std::vector<Maze> mazes(series.size());
  std::ranges::transform(series, mazes.begin(), &SeriesMaze::maze);
  return mazes;
}

std::string remark_on(std::span<const SeriesMaze> series) {
  const auto plain = std::ranges::count_if(series, &SeriesMaze::lacks_its_shape);
  if (plain == 0) return "";
  return plain == 1
             ? "1 maze is plain, since it is too small for its outline to be recognised"
             : fmt::format("{} mazes are plain, since they are too small for their outlines to be recognised",
                           plain);
}

Booklet booklet_of(std::vector<Maze> mazes, const BookRequest& request, const Progress& progress) {
  PrintOptions options = request.options;
  options.title = on_one_line(options.title);
  options.find_font = font_for_pictures;
  return {std::move(mazes), std::move(options), request.layout, progress};
}

Path maze_file_in(const Path& folder, std::size_t place) {
  return folder / fmt::format("maze-{:03}.maze", place + 1);
}

void export_book(const Path& path, const Path& maze_folder, const std::vector<Maze>& mazes,
                 const BookRequest& request, const Progress& progress) {
  Booklet booklet = booklet_of(mazes, request, progress);
  std::list<PendingFile> files;
  if (!maze_folder.empty()) {
    if (std::error_code error; !create_directories(maze_folder, error) && error)
      throw Error("cannot create the folder {}: {}", maze_folder.string(), error.message());
    for (const Maze& maze : mazes)
      files.emplace_back(maze_file_in(maze_folder, files.size()),
                         [&](std::ostream& out) { format_named("maze").write(out, maze, {}); });
  }
  files.emplace_back(path, [&](std::ostream& out) { booklet.write(out, progress); });
  for (PendingFile& file : files) file.commit();
}

}  // namespace mazescope
