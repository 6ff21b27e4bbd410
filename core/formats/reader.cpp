#include "core/formats/reader.hpp"

#include "core/base/words.hpp"
#include "core/formats/images/picture.hpp"
#include "core/formats/meanings/infer.hpp"
#include "core/formats/scenario.hpp"
#include "core/formats/text/article.hpp"
#include "core/formats/text/text.hpp"
#include "core/maze/blocks.hpp"

namespace mazescope {

// Each is defined in the file of its format, and gives nothing if the text is not in that format.
std::optional<Sheet> read_native(const Text& text);
std::optional<Sheet> read_movingai(const Text& text);
std::optional<Sheet> read_edges(const Text& text);
std::optional<Sheet> read_box_drawing(const Text& text);
std::optional<Sheet> read_underscores(const Text& text);
std::optional<Sheet> read_room_list(const Text& text);
std::optional<Sheet> read_wall_bits(const Text& text);
std::optional<Sheet> read_matlab(const Text& text);
std::optional<Sheet> read_brackets(const Text& text, const ReadOptions& options);
std::optional<Sheet> read_tiled(const Text& text, const ReadOptions& options);
// This one takes whatever is left.
Sheet read_table(const Text& text, const ReadOptions& options);

namespace {

/// Nothing marks a matrix or a table as a maze, so these readers come last and their findings are doubted.
Sheet read_unmarked_grid(const Text& text, const ReadOptions& options) {
  if (auto sheet = read_brackets(text, options)) return std::move(*sheet);
  if (auto sheet = read_matlab(text)) return std::move(*sheet);
  // Whoever says what the symbols mean has a table in mind.
  if (!options.meanings.empty() || options.literal) return read_table(text, options);
  if (auto sheet = read_wall_bits(text)) return std::move(*sheet);
  std::optional<Sheet> table;
  try {
    table = read_table(text, options);
  } catch (const Error&) {
    doubt_table(text, nullptr);
    throw;
  }
  doubt_table(text, &*table);
  return std::move(*table);
}

/// A drawing, a matrix or a table, which may have anything around it.
Sheet read_figure(const Text& text, const ReadOptions& options) {
  for (const auto read : {read_edges, read_box_drawing, read_underscores, read_room_list}) {
    if (auto sheet = read(text)) return std::move(*sheet);
  }
  Sheet sheet = read_unmarked_grid(text, options);
  doubt_grid(sheet, options);
  return sheet;
}

Sheet read_text(const Text& text, const ReadOptions& options) {
  // A lesson's words may be anything.
  if (auto sheet = read_native(text)) return std::move(*sheet);
  refuse_other_text(text);
  if (auto sheet = read_tiled(text, options)) return std::move(*sheet);
  if (auto sheet = read_movingai(text)) return std::move(*sheet);
  if (options.literal || !is_article(text)) return read_figure(text, options);
  return read_article(text, options, [&](const Text& part) { return read_figure(part, options); });
}

Sheet read_sheet(std::string_view bytes, const ReadOptions& options, const Progress& progress) {
  refuse_other_binary(bytes);
  if (is_scenario(bytes))
    throw Error("this is a Moving AI scenario, not a maze; run it with `mazescope scen`");
  Sheet sheet = read_text(Text(bytes, progress), options);
  for (int found = 1; found < options.nth.value_or(1); ++found) {
    if (!sheet.next_maze_line)
      throw Error("there is no maze {}; the text holds {}", options.nth.value_or(1), found);
    sheet = read_text(Text(bytes, progress, *sheet.next_maze_line), options);
  }
  if (sheet.next_maze_line && !options.nth && !sheet.question)
    sheet.guesses.emplace_back("the first of several mazes was read", Remedy::PickAnother);
  return sheet;
}

}  // namespace

std::string describe(Meaning meaning) {
  switch (meaning) {
    case Meaning::Wall: return "wall";
    case Meaning::Floor: return "floor";
    case Meaning::Start: return "start";
    case Meaning::Goal: return "goal";
    case Meaning::Unknown: return "unknown";
  }
  return fmt::format("weight {}", static_cast<int>(meaning));
}

void ReadOptions::assign(std::string_view symbols, Meaning meaning) {
  for (std::string_view part : symbols == "," ? std::vector{symbols} : split(symbols, ',')) {
    // "10" may be one value of a matrix, or two symbols. No file can have both readings matter.
    if (part.size() > 1) meanings[std::string(part)] = meaning;
    if (part.size() > 1 && parse_integer(part).value_or(0) != 0 &&
        (part[0] == '-' || symbols.find(',') != std::string_view::npos))
      continue;
    while (!part.empty()) meanings[std::string(take_character(part))] = meaning;
  }
}

void apply_options(const ReadOptions& options, Maze& maze) {
  maze.rule = options.rule.value_or(maze.rule);
  maze.count = options.count.value_or(maze.count);
  maze.find = options.find.value_or(maze.find);
  maze.breaks = options.breaks.value_or(maze.breaks);
  maze.turn_cost = options.turn_cost.value_or(maze.turn_cost);
  maze.collect = options.collect.value_or(maze.collect);

  const Conventions::Markers markers = options.conventions.value_or(Conventions()).markers;
  if (markers == Conventions::Markers::Corners) {
    maze.starts = {Cell()};
    maze.goals = {maze.grid.last_cell()};
  }
  // Options name a cell by the coordinates that people see.
  if (options.start) maze.starts = {*options.start - maze.origin};
  for (const Cell start : options.added_starts) maze.starts.push_back(start - maze.origin);
  if (markers == Conventions::Markers::Exits) maze.goals = border_exits(maze);
  if (!options.goals.empty()) maze.goals.clear();
  for (const Cell goal : options.goals) maze.goals.push_back(goal - maze.origin);
  require_markers_inside(maze);
  if (options != ReadOptions()) tidy_features(maze);
}

Import import_maze(std::string_view bytes, const ReadOptions& options, const Progress& progress) {
  if (bytes.size() > largest_file) throw Error("the input is past the limit of 1 GiB");
  if (auto pixels = decode_picture(bytes, progress))
    return import_picture(std::move(*pixels), options, progress);
  if (options.start_at || options.goal_at || options.crop)
    throw Error("this is no picture, so it has no pixels to crop or to put the ends at");
  Sheet sheet = read_sheet(bytes, options, progress);
  if (!options.blocks || sheet.stated.is_of_blocks()) return interpret(std::move(sheet), options, progress);
  // The options' markers are blocks, where the file's own are rooms.
  Import import = interpret(std::move(sheet), {.meanings = options.meanings}, progress);
  import.maze = as_blocks(import.maze);
  import.guesses.emplace_back(std::string(walls_became_cells));
  apply_options(options, import.maze);
  return import;
}

Maze read_maze(std::string_view bytes, const ReadOptions& options, const Progress& progress) {
  Import import = import_maze(bytes, options, progress);
  if (import.question) throw Error("{}", import.question->text);
  return std::move(import.maze);
}

Cell parse_size(std::string_view text, const std::string& name, bool may_be_rings) {
  const std::string lower = lowercase(text);
  const auto sides = split(lower, 'x');
  if (sides.size() != 2 && !(may_be_rings && parse_integer(text)))
    throw Error("{} takes ROWSxCOLS, as in 21x31, not {}", name, excerpt(text));
  const auto side = [&](std::string_view digits) {
    return static_cast<int>(whole_number(digits, "each side of " + name, 1, longest_side));
  };
  return {side(sides[0]), sides.size() == 2 ? side(sides[1]) : 0};
}

Cell parse_cell(std::string_view text, std::string_view what) {
  const auto parts = split(text, ',');
  const auto row = parse_integer(trim(parts.front()));
  const auto col = parse_integer(trim(parts.back()));
  const auto fits = [](std::int64_t number) { return number == static_cast<int>(number); };
  if (parts.size() != 2 || !row || !col || !fits(*row) || !fits(*col))
    throw Error("{} takes ROW,COLUMN, as in 0,4, not {}", what, excerpt(text));
  return {static_cast<int>(*row), static_cast<int>(*col)};
}

}  // namespace mazescope
