#include "core/formats/writer.hpp"

#include <sstream>

#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/maze/blocks.hpp"

namespace mazescope {

// Each is defined in the file of its format; the four matrices share matrices.cpp.
void write_native(std::ostream& out, const Maze& maze, const WriteOptions& options);
void write_json(std::ostream& out, const Maze& maze, const WriteOptions& options);
void write_cpp(std::ostream& out, const Maze& maze, const WriteOptions& options);
void write_python(std::ostream& out, const Maze& maze, const WriteOptions& options);
void write_csv(std::ostream& out, const Maze& maze, const WriteOptions& options);
void write_movingai(std::ostream& out, const Maze& maze, const WriteOptions& options);
void write_png(std::ostream& out, const Maze& maze, const WriteOptions& options);
void write_tiled(std::ostream& out, const Maze& maze, const WriteOptions& options);

void write_wall_bits(std::ostream& out, const Maze& maze, const WriteOptions& options);
void write_graph(std::ostream& out, const Maze& maze, const WriteOptions& options);
std::string what_edges_leave_out(const Maze& maze);

namespace {

void require_squares(Tiling tiling) {
  if (tiling != Tiling::Square)
    throw Error(
        "this format holds only squares, and the maze has the {} tiling; the formats maze and graph hold any "
        "tiling",
        info(tiling).name);
}

void write_ascii(std::ostream& out, const Maze& maze, const WriteOptions& /*options*/) {
  Maze drawn = maze.ground();
  drawn.goals = maze.goals;
  if (!maze.starts.empty()) drawn.starts = {maze.starts[0]};
  out << draw_route(drawn, {});
}

/// Draws the maze as blocks, and then turns each block into its part of a `+---+` drawing.
std::string draw_between_thin_walls(const Maze& maze, std::span<const Cell> path) {
  std::vector<Cell> stops(path.size());
  std::ranges::transform(path, stops.begin(), block_of_room);
  Maze blocks = as_blocks(without_links(maze));
  // Any link will do to keep the route off the cells between its ends.
  std::vector<Link> leaps = maze.links.list();
  for (Link& link : leaps) link = {LinkKind::Stairs, block_of_room(link.one), block_of_room(link.other)};
  blocks.links = Links(std::move(leaps));
  std::string text;
  Cell block;
  for (const char symbol : draw_route(blocks, stops)) {
    const char open = symbol == '.' ? ' ' : symbol;
    if (symbol == '\n') {
      text += symbol;
    } else if (block.col % 2 == 0) {
      text += block.row % 2 == 0 ? '+' : symbol == '#' ? '|' : open;
    } else {
      text += symbol == '#' ? std::string(3, block.row % 2 == 0 ? '-' : '#') : std::string{' ', open, ' '};
    }
    block = symbol == '\n' ? Cell{block.row + 1, 0} : block + Cell{0, 1};
  }
  return text;
}

bool has_blocks(const Grid& grid) {
  for (int row = 0; row < grid.rows(); ++row) {
    if (std::ranges::count(grid.row(row), wall) > 0) return true;
  }
  return false;
}

char symbol_of(Feature feature) {
  if (feature.is_surface()) return surface_symbol(feature);
  if (feature.kind == FeatureKind::Key || feature.kind == FeatureKind::Door)
    return static_cast<char>(feature.letter() + (feature.kind == FeatureKind::Door ? 'A' - 'a' : 0));
  return feature.kind == FeatureKind::Portal ? '@' : '!';
}

constexpr unsigned a_grid = Format::Shape | Format::Blocks | Format::StartOrGoalAlone | Format::FurtherGoals |
                            Format::CellsUnderMarkers;

constexpr auto table = std::to_array<Format>({
    {"maze", "Mazescope maze", ".maze", write_native, Format::Everything},
    {"ascii", "ASCII grid", ".txt", write_ascii,
     Format::ThinWalls | Format::Blocks | Format::WeightsAmongBlocks | Format::Markers |
         Format::StartOrGoalAlone | Format::FurtherGoals},
    {"json", "JSON matrix", ".json", write_json, a_grid, true},
    {"cpp", "C++ matrix", ".cpp", write_cpp, a_grid, true},
    {"python", "Python matrix", ".py", write_python, a_grid, true},
    {"csv", "CSV matrix", ".csv", write_csv, a_grid, true},
    {"movingai", "Moving AI map", ".map", write_movingai, a_grid, false, true, Rule::Octile},
    {"png", "PNG, a pixel a cell", ".png", write_png, a_grid | Format::Markers | Format::FurtherStarts, false,
     false},
    {"tiled", "Tiled map", ".tmx", write_tiled,
     Format::Everything &
         ~(Format::AnyTiling | Format::ThinWalls | Format::Lesson | Format::Picture | Format::Links)},
    {"wallbits", "Hexadecimal wall bits", ".txt", write_wall_bits,
     Format::ThinWalls | Format::Markers | Format::CellsUnderMarkers},
    {"graph", "Graph, as JSON", ".json", write_graph, Format::Everything, false, true, Rule::Walk,
     what_edges_leave_out},
});

}  // namespace

std::span<const Format> formats() { return table; }
const Format& format_named(std::string_view name) { return named(table, name, "format"); }

const Format* format_with_extension(std::string_view extension) {
  const auto* found = std::ranges::find(table, lowercase(extension), &Format::extension);
  return found == table.end() ? nullptr : found;
}

void require_listable_goals(const Maze& maze) {
  if (const std::size_t others = std::max<std::size_t>(maze.starts.size(), 1) - 1 +
                                 maze.features.items().size() + maze.links.all().size();
      others > 0 && others + maze.goals.size() > most_listed_goals)
    throw Error("its markers, tiles and links are past the limit of {} that a file can list",
                grouped(most_listed_goals));
  if (maze.goals.size() > most_listed_goals)
    throw Error("{} goals are past the limit of {} that a file can list; the ascii format holds any number",
                grouped(maze.goals.size()), grouped(most_listed_goals));
}

void require_holds(const Format& format, Tiling tiling, Cell size) {
  if ((format.holds & Format::AnyTiling) != 0) return;
  require_squares(tiling);
  if (const Cell blocks = block_of_room(size); (format.holds & Format::Blocks) != 0)
    require_legal_size(blocks.row, blocks.col);
}

void Format::write(std::ostream& out, const Maze& maze, const WriteOptions& options) const {
  if ((holds & AnyTiling) == 0) require_squares(maze.tiling);
  const Maze held = (holds & Links) != 0 ? maze : without_links(maze);
  write_as_it_is(out, (holds & ThinWalls) != 0 ? held : as_blocks(held), options);
}

std::string write_maze(const Maze& maze, const Format& format, const WriteOptions& options) {
  std::ostringstream out;
  out.exceptions(std::ios::badbit);
  format.write(out, maze, options);
  return std::move(out).str();
}

std::string losses(const Maze& maze, const Format& format, const WriteOptions& options) {
  if (format.also_drops != nullptr) return format.also_drops(maze);
  using enum Format::Holds;
  const unsigned holds = format.holds | (format.is_matrix && options.with_markers ? Markers : 0);
  std::vector<std::string> lost;
  const auto needs = [&](Format::Holds room, bool is_present, const std::string& what) {
    if (is_present && (holds & room) == 0) lost.push_back(what);
  };
  const auto lies_on = [&](auto test) {
    return (!maze.starts.empty() && test(maze.grid.at(maze.starts[0]))) ||
           std::ranges::any_of(maze.goals, [&](Cell goal) { return test(maze.grid.at(goal)); });
  };
  needs(ThinWalls, !maze.is_of_blocks(), "the thin walls (each becomes a block)");
  needs(Shape, !maze.walls.outside_cells().empty(), "the shape");
  needs(maze.is_of_blocks() ? WeightsAmongBlocks : WeightsAmongThinWalls, maze.grid.has_weights(),
        "the weights");
  needs(FurtherGoals, maze.goals.size() > 1, "the further goals");
  needs(Markers, true, "the markers");
  needs(StartOrGoalAlone, maze.starts.empty() != maze.goals.empty(), "the markers");
  needs(Blocks, has_blocks(maze.grid), "the blocks (they become walled rooms)");
  needs(CellsUnderMarkers, lies_on([](Weight weight) { return weight == wall; }), "the wall under a marker");
  needs(CellsUnderMarkers, lies_on([](Weight weight) { return weight > plain_floor; }),
        "the weight under a marker");
  needs(CellsUnderMarkers, !maze.starts.empty() && maze.is_goal(maze.starts[0]), "the goal under the start");
  needs(Settings, maze.rule != format.rule, fmt::format("the rule ({})", info(maze.rule).name));
  needs(Settings, maze.count != Count::Steps, fmt::format("the count ({})", info(maze.count).name));
  needs(Settings, maze.find != Find::Goal, fmt::format("what to find ({})", info(maze.find).name));
  needs(FurtherStarts, maze.starts.size() > 1, "the further starts");
  needs(Settings, maze.breaks > 0, "the breaks");
  needs(Settings, maze.turn_cost > 0, "the cost of a turn");
  needs(Settings, maze.collect, "the need to collect every key");
  for (const auto& [kind, what] : {std::pair(FeatureKind::Ice, "the ice"),
                                   {FeatureKind::Arrow, "the arrows"},
                                   {FeatureKind::Key, "the keys"},
                                   {FeatureKind::Door, "the doors"},
                                   {FeatureKind::Portal, "the portals"},
                                   {FeatureKind::Fire, "the fire"}})
    needs(Features, maze.features.has(kind), what);
  for (const LinkInfo& kind : link_kinds)
    needs(Links, maze.links.has(kind.value), fmt::format("the {}", kind.plural));
  needs(Links, maze.floors.count > 1, "the floors");
  needs(Lesson, !maze.lesson.empty(), "the lesson");
  needs(Picture, maze.backdrop != nullptr, "the picture");
  return listed(lost);
}

std::string spell_row(const Grid& grid, int row, std::string_view symbols) {
  std::string text(grid.cols(), ' ');
  std::ranges::transform(grid.row(row), text.begin(), [&](Weight weight) { return symbols[weight]; });
  return text;
}

std::string draw_route(const Maze& maze, std::span<const Cell> path) {
  require_squares(maze.tiling);
  if (!maze.is_of_blocks()) return draw_between_thin_walls(maze, path);
  std::string text;
  text.reserve(maze.grid.area() + maze.grid.rows());
  for (int row = 0; row < maze.grid.rows(); ++row)
    text.append(spell_row(maze.grid, row, weight_symbols)).push_back('\n');
  const auto symbol = [&](Cell cell) -> char& { return text[maze.grid.index(cell) + cell.row]; };
  maze.features.for_each(maze.grid.cells(),
                         [&](Cell cell, Feature feature) { symbol(cell) = symbol_of(feature); });
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (!maze.features.items().contains(path[i])) symbol(path[i]) = '*';
    // Under mechanics, a move need not cross the cells between its ends.
    if (i > 0 && !maze.has_mechanics() && maze.links.between(path[i - 1], path[i]) == nullptr)
      for_each_along(path[i - 1], path[i], [&](Cell cell) { symbol(cell) = '*'; });
  }
  for (const Cell goal : maze.goals) symbol(goal) = 'G';
  for (const Cell start : maze.starts) symbol(start) = 'S';
  return text;
}

}  // namespace mazescope
