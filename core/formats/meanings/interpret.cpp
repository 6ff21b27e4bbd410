#include "core/formats/meanings/infer.hpp"

#include "core/analysis/far_markers.hpp"
#include "core/base/words.hpp"
#include "core/formats/text/link_lines.hpp"
#include "core/maze/blocks.hpp"

namespace mazescope {
namespace {

void paint_symbol(std::span<const Sheet::Code> codes, Sheet::Code code, Weight weight,
                  std::span<Weight> line) {
  for (std::size_t col = 0; col < line.size(); ++col) {
    const int here = -static_cast<int>(codes[col] == code);  // A mask, since a branch would not vectorise.
    line[col] = (weight & here) | (line[col] & ~here);
  }
}

Grid grid_of(const Sheet& sheet, const Progress& progress) {
  std::vector<std::pair<Sheet::Code, Weight>> not_plain;
  for (std::size_t code = 0; code < sheet.symbols.size(); ++code) {
    const Meaning meaning = sheet.symbols[code].meaning;
    Weight weight = meaning >= Meaning::Start ? plain_floor : static_cast<Weight>(meaning);
    // In a sketch, so that the shape shows before the question is answered.
    if (meaning == Meaning::Unknown && code != '0') weight = wall;
    if (weight != plain_floor && !sheet.symbols[code].text.empty()) not_plain.emplace_back(code, weight);
  }
  Grid grid(sheet.rows(), sheet.cols());
  std::vector<Weight> line(sheet.cols());
  for (int row = 0; row < sheet.rows(); ++row) {
    progress.check();
    // A pass for each such symbol takes many cells at a time, and there is seldom more than one.
    std::ranges::fill(line, plain_floor);
    for (const auto& [code, weight] : not_plain) paint_symbol(sheet.row(row), code, weight, line);
    grid.write({row, 0}, line);
  }
  return grid;
}

std::vector<Cell> cells_that_mean(const Sheet& sheet, Meaning meaning) {
  std::vector<Cell> cells;
  for (std::size_t code = 0; code < sheet.symbols.size(); ++code) {
    if (sheet.symbols[code].text.empty() || sheet.symbols[code].meaning != meaning) continue;
    for (int row = 0; row < sheet.rows(); ++row) {
      const std::string_view codes(reinterpret_cast<const char*>(sheet.row(row).data()), sheet.cols());
      const auto wanted = static_cast<char>(code);
      for (auto col = codes.find(wanted); col != npos; col = codes.find(wanted, col + 1))
        cells.push_back({row, static_cast<int>(col)});
    }
  }
  std::ranges::sort(cells);
  return cells;
}

/// The middle of each opening in the outer wall, in reading order. The top left corner must be a wall.
std::vector<Cell> gaps_in_outer_wall(const Grid& grid) {
  if (grid.rows() < 2 || grid.cols() < 2) return {};
  std::vector<Cell> gaps;
  std::vector<Cell> opening;
  Cell cell;
  using enum Direction;
  for (const Direction side : {Right, Down, Left, Up}) {
    while (grid.contains(cell + offset(side))) {
      cell = cell + offset(side);
      if (grid.is_open(cell)) {
        opening.push_back(cell);
      } else if (!opening.empty()) {
        gaps.push_back(opening[opening.size() / 2]);
        opening.clear();
      }
    }
  }
  std::ranges::sort(gaps);
  return gaps;
}

/// The first and the last open cell, if an unbroken wall surrounds them.
std::optional<std::pair<Cell, Cell>> corners_inside_outer_wall(const Grid& grid) {
  if (grid.is_open({}) || std::ranges::any_of(border_cells(grid.rows(), grid.cols()),
                                              [&](Cell cell) { return grid.is_open(cell); }))
    return std::nullopt;
  std::optional<std::pair<Cell, Cell>> corners;
  for (int row = 0; row < grid.rows(); ++row) {
    const auto cells = grid.row(row);
    const auto is_open = [](Weight weight) { return weight != wall; };
    const auto first = std::ranges::find_if(cells, is_open);
    if (first == cells.end()) continue;
    const Cell last{row,
                    static_cast<int>(cells.rend() - std::find_if(cells.rbegin(), cells.rend(), is_open)) - 1};
    corners = {corners ? corners->first : Cell{row, static_cast<int>(first - cells.begin())}, last};
  }
  return corners;
}

class Interpreter {
 public:
  Interpreter(Sheet sheet, ReadOptions options) : sheet_(std::move(sheet)), options_(std::move(options)) {
    if (!sheet_.rule_guess.text.empty() && !options_.rule) sheet_.guesses.emplace_back(sheet_.rule_guess);
    if (!options_.conventions) options_.conventions = sheet_.conventions;
    if (counts_rooms_) move_option_markers_to_blocks();
  }

  Import run(const Progress& progress) {
    settle_meanings(sheet_, options_);
    // The markers come before the grid, since they may tell which value is the floor.
    maze_.grid = Grid(sheet_.rows(), sheet_.cols(), wall);
    take_given_markers();
    if (!sheet_.question) settle_zero_and_one(sheet_, maze_, has_given_markers_);
    maze_.grid = grid_of(sheet_, progress);
    take_backdrop();
    tidy_shape(maze_);
    if (uses(Conventions::Markers::Exits) && options_.goals.empty()) maze_.goals = border_exits(maze_);
    guess_missing_markers(progress);
    take_features();
    if (!sheet_.question) take_links(sheet_, maze_);
    if (counts_rooms_) maze_ = as_rooms(maze_);
    if (sheet_.draws_rooms)
      sheet_.guesses.push_back(counts_rooms_ ? Guess(std::string(distances_count_rooms), Remedy::ReadAsBlocks)
                                             : Guess(std::string(walls_became_cells)));

    auto symbols = sheet_.used_symbols();
    return {.maze = std::move(maze_),
            .format = sheet_.format,
            .is_native = sheet_.is_native,
            .symbols = {symbols.begin(), symbols.end()},
            .guesses = sheet_.guesses,
            .question = sheet_.question,
            .has_chosen_markers = has_chosen_markers_,
            .may_hold_more = sheet_.next_maze_line.has_value()};
  }

 private:
  void move_option_markers_to_blocks() {
    Maze rooms{.grid = Grid(sheet_.rows() / 2, sheet_.cols() / 2)};
    apply_options({.start = options_.start, .goals = options_.goals, .added_starts = options_.added_starts},
                  rooms);
    if (options_.start) options_.start = block_of_room(*options_.start);
    for (std::vector<Cell>* markers : {&options_.goals, &options_.added_starts})
      std::ranges::transform(*markers, markers->begin(), block_of_room);
  }

  /// A cell of the sheet, in the coordinates that the user will see.
  std::string shown(Cell cell) const { return to_string(counts_rooms_ ? room_of_block(cell) : cell); }

  bool uses(Conventions::Markers markers) const {
    return options_.conventions && options_.conventions->markers == markers;
  }

  /// Takes the markers and the mechanics from the file, and lets the options overrule them.
  void take_given_markers() {
    const std::vector<Cell> drawn_starts = cells_that_mean(sheet_, Meaning::Start);
    if (maze_.starts.empty()) maze_.starts = drawn_starts;
    if (maze_.goals.empty()) maze_.goals = cells_that_mean(sheet_, Meaning::Goal);
    const bool draws_several_starts = maze_.starts.size() > 1 && maze_.starts == drawn_starts;
    apply_options(options_, maze_);

    using enum Question::Kind;
    if (draws_several_starts && maze_.find == Find::Goal && !options_.start &&
        !uses(Conventions::Markers::Corners))
      sheet_.ask(WhichStart, "there is a start at {} and another at {}; which is the start?",
                 shown(drawn_starts[0]), shown(drawn_starts[1]));
    if ((maze_.starts.empty() || (maze_.goals.empty() && !options_.start)) &&
        !sheet_.doubt_about_markers.empty())
      sheet_.ask(Markers, "where are the markers? {}", sheet_.doubt_about_markers);
    if (maze_.goals.empty() && sheet_.has_unread_goal)
      sheet_.ask(Goal, "where is the goal? The text gives it as x and y, which could be either way round.");

    has_given_markers_ = !maze_.starts.empty() || !maze_.goals.empty();
    has_start_ = !maze_.starts.empty() || sheet_.lists_all_markers || maze_.find == Find::Regions;
    // A grid that shows its start would show its goal too, if it had one.
    has_goals_ = !maze_.goals.empty() || sheet_.lists_all_markers || !drawn_starts.empty() ||
                 maze_.find != Find::Goal || maze_.collect || uses(Conventions::Markers::Exits);
    if (!has_start_) maze_.starts = {Cell()};
    if (!has_goals_) maze_.goals = {maze_.grid.last_cell()};
  }

  void guess_missing_markers(const Progress& progress) {
    if (has_start_ && has_goals_) return;
    const Grid& grid = maze_.grid;
    auto [start, goal] = sheet_.fallback_markers.value_or(std::pair(Cell{}, grid.last_cell()));
    std::string_view why = "no markers were given";
    const bool is_free = !options_.conventions;
    const bool lacks_both = !has_start_ && !has_goals_;
    const bool has_walled_corners = !grid.is_open({}) && !grid.is_open(grid.last_cell());
    const std::vector<Cell> gaps =
        is_free && lacks_both && has_walled_corners ? gaps_in_outer_wall(grid) : std::vector<Cell>();
    const bool is_contest = !sheet_.centre_goals.empty() && gaps.size() != 2;
    if (is_contest) why = "as in a micromouse contest";
    if (gaps.size() == 2)
      std::tie(start, goal, why) = std::tuple(gaps[0], gaps[1], "the gaps in the outer wall");

    // Unlike a judge's matrix, a map or a picture does not mean its corners.
    const bool may_choose = options_.chooses_open_markers && sheet_.has_own_alphabet && is_free && lacks_both;
    if (may_choose && !(grid.is_open(start) && grid.is_open(goal))) {
      if (const auto far_apart = far_markers(grid, progress)) {
        std::tie(start, goal) = *far_apart;
        why = "no markers were given, and these are far apart";
        has_chosen_markers_ = true;
      }
    }
    if (const auto corners = corners_inside_outer_wall(grid);
        corners && is_free && !(grid.is_open(start) && grid.is_open(goal))) {
      std::tie(start, goal) = *corners;
      why = "the corners inside the outer wall";
    }

    if (sheet_.is_picture && is_free &&
        ((!has_start_ && !grid.is_open(start)) || (!has_goals_ && !grid.is_open(goal))))
      sheet_.ask(Question::Kind::Markers,
                 "where are the markers? The picture shows none, and a corner where one would go is wall.");

    std::vector<std::string> placed;
    if (!has_start_) {
      maze_.starts = {start};
      placed.push_back("the start is " + shown(start));
    }
    if (!has_goals_) {
      maze_.goals = is_contest ? sheet_.centre_goals : std::vector{goal};
      placed.push_back(is_contest ? "the goal is the centre" : "the goal is " + shown(goal));
    }
    sheet_.guess("{} ({})", join(placed, " and "), placed.size() == 2 ? why : "none was given");
  }

  void take_backdrop() {
    if (!sheet_.backdrop) return;
    Backdrop& backdrop = *sheet_.backdrop;
    backdrop.area.max = Point{1.0 * sheet_.cols(), 1.0 * sheet_.rows()} * backdrop.area.width();
    backdrop.traced = maze_.grid;
    maze_.backdrop = std::make_shared<const Backdrop>(std::move(backdrop));
  }

  void take_features() {
    const Grid& grid = maze_.grid;
    const auto is_used = [&](char symbol) { return sheet_.has(symbol); };
    if (sheet_.has_surface && std::ranges::any_of(surface_symbols, is_used)) {
      grid.cells().for_each([&](Cell cell) {
        const Feature feature = surface_feature(static_cast<char>(sheet_.code_at(cell)));
        if (feature != Feature() && grid.at(cell) == plain_floor) maze_.features.set(grid, cell, feature);
      });
    }
    if (sheet_.items.empty()) return;
    std::vector<Cell> markers = maze_.starts;
    markers.insert(markers.end(), maze_.goals.begin(), maze_.goals.end());
    std::ranges::sort(markers);
    for (const auto& [cell, feature, where] : sheet_.items) {
      const auto refuse = [&, &cell = cell, &feature = feature, &where = where](const std::string& fault) {
        throw Error("{}: the {} at {} {}", where, describe(feature), to_string(cell), fault);
      };
      if (!grid.contains(cell)) refuse(fmt::format("is outside the {} x {} maze", grid.rows(), grid.cols()));
      if (const Feature other = maze_.features.at(cell); other != Feature())
        refuse("shares its cell with " + describe(other) + ", and must stand alone");
      if (std::ranges::binary_search(markers, cell))
        refuse("shares its cell with a marker, and must stand alone");
      if (grid.at(cell) != plain_floor && !sheet_.question)
        refuse(fmt::format("is on a {}, and needs plain floor", grid.at(cell) == wall ? "wall" : "cost"));
      maze_.features.set(grid, cell, feature);
    }
    maze_.features.pair_portals();
  }

  Sheet sheet_;
  ReadOptions options_;
  bool counts_rooms_ = sheet_.draws_rooms && !options_.blocks;
  Maze maze_ = sheet_.stated;
  bool has_start_ = false;  // Otherwise the start is still to be guessed.
  bool has_goals_ = false;
  bool has_given_markers_ = false;
  bool has_chosen_markers_ = false;
};

}  // namespace

Import interpret(Sheet sheet, const ReadOptions& options, const Progress& progress) {
  return Interpreter(std::move(sheet), options).run(progress);
}

}  // namespace mazescope
