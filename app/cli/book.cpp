#include "app/cli/input.hpp"
#include "app/cli/messages.hpp"
#include "app/io/books.hpp"
#include "app/io/maze_files.hpp"
#include "app/io/pictures.hpp"
#include "app/platform/terminal.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

struct BookArguments {
  std::string file;
  BookRequest request;
  std::vector<std::string> own_mazes;
  std::string maze_folder;
};

std::vector<Maze> read_own_mazes(const BookArguments& arguments) {
  const std::vector<std::string>& files = arguments.own_mazes;
  if (files.size() > most_mazes_in_a_series)
    throw Error("a booklet has from 1 to {} mazes, not {}", most_mazes_in_a_series, files.size());
  std::vector<Maze> mazes;
  for (const std::string& file : files) {
    refuse_to_replace(file, arguments.file);
    for (std::size_t place = 0; !arguments.maze_folder.empty() && place < files.size(); ++place)
      refuse_to_replace(file, maze_file_in(arguments.maze_folder, place));
    const Maze& maze = mazes.emplace_back(load_maze({.file = file}));
    naming(name_in_messages(file), [&] {
      require_vector_size(maze);
      if (solve(maze).reason)
        note(fmt::format("{} has no route, and its answer says so", name_in_messages(file)));
    });
  }
  return mazes;
}

std::vector<Maze> generate_mazes(const BookRequest& request) {
  const std::vector<SeriesMaze> series =
      generate_series(request.recipe(), ProgressLine("making the mazes").progress());
  if (const std::string remark = remark_on(series); !remark.empty()) note(remark);
  return mazes_in(series);
}

ExitStatus make_book(const BookArguments& arguments) {
  const std::string& file = arguments.file;
  if (file != "-" && lowercase(Path(file).extension().string()) != ".pdf")
    throw Error("a booklet is a PDF, so its name ends in .pdf, unlike {}", excerpt(file));
  // The book itself may go into a folder that is created for the mazes.
  const Path parent = absolute(Path(file)).lexically_normal().parent_path();
  const Path maze_folder = std::filesystem::current_path() / arguments.maze_folder;
  if (!stamp_of(parent).empty() ||
      std::ranges::mismatch(parent, maze_folder.lexically_normal()).in1 != parent.end())
    require_writable(file);
  CairoRenderer(font_for_pictures).require_fonts_for(on_one_line(arguments.request.options.title));
  const std::vector<Maze> mazes =
      arguments.own_mazes.empty() ? generate_mazes(arguments.request) : read_own_mazes(arguments);
  export_book(file, arguments.maze_folder, mazes, arguments.request,
              ProgressLine("drawing the pages").progress());
  if (const Path next = maze_file_in(arguments.maze_folder, mazes.size());
      !arguments.maze_folder.empty() && !stamp_of(next).empty())
    note(fmt::format("{} and any after it were there before, and are not in this book", next.string()));
  return Done;
}

}  // namespace

Invocation book_command(CLI::App& app, Input& /*input*/) {
  const auto arguments = std::make_shared<BookArguments>();
  BookArguments& a = *arguments;
  positional(app, "OUT", "The .pdf file to write", a.file);
  CLI::Option* from =
      app.add_option("--from", a.own_mazes, "Your own mazes, in this order")->type_name("MAZE");
  for (const BookChoice& choice : book_choices()) {
    const std::string name(choice.option);
    const auto set = std::bind_front(choice.set, std::ref(a.request));
    CLI::Option* declared = choice.value.empty()
                                ? app.add_flag_callback(
                                      name, [set] { set("true"); }, choice.help)
                                : option(app, name, std::string(choice.value), choice.help, set);
    if (choice.is_for_generating) from->excludes(declared);
  }
  whole_option(app, "--seed", "The same seed always gives the same booklet (1)", a.request.series.seed, 0,
               any_size);
  from->excludes("--seed");
  text_option(app, "--save-mazes", "FOLDER", "Also write each maze there, as maze-001.maze and so on",
              a.maze_folder);
  return [arguments] { return make_book(*arguments); };
}

}  // namespace mazescope
