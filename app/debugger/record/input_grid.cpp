// Finds the table into which a program has read its grid, and with no problem the size of that grid too.
#include "app/debugger/record/search_finding.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

bool is_plain_table(const IndexedCollection& table) { return table.is_nested() && table.sides.size == 2; }

/// The step before the longest search pops its first entry.
Step end_of_reading(const ProgramRecord& record, std::span<const ProgramFrontier> frontiers) {
  const auto longest = std::ranges::max_element(frontiers, {}, [](const ProgramFrontier& frontier) {
    return std::ranges::count_if(frontier.entries, &ProgramFrontier::Entry::has_parent) +
           (frontier.pops.empty() ? 0 : 1);
  });
  return longest == frontiers.end() || longest->pops.empty() ? record.steps()
                                                             : longest->entries[longest->pops[0]].popped - 1;
}

/// Whether one value stands on all the walls, and another on all the floor.
bool shows_walls(std::span<const std::string_view> values, const Maze& maze) {
  std::vector<Cell> marked = maze.starts;
  // The exits of a border are plain floor.
  if (maze.goals.size() == 1 || !maze.is_plain())
    marked.insert(marked.end(), maze.goals.begin(), maze.goals.end());
  std::ranges::sort(marked);
  std::array<std::string_view, 2> symbols;
  bool holds = true;
  maze.grid.cells().for_each([&](Cell cell) {
    const std::string_view value = values[maze.grid.index(cell)];
    std::string_view& symbol = symbols[maze.grid.is_open(cell) ? 1 : 0];
    const bool may_differ = std::ranges::binary_search(marked, cell) || maze.features.at(cell) != Feature() ||
                            maze.grid.at(cell) > plain_floor;
    if (symbol.empty() && !may_differ) symbol = value;
    holds = holds && !value.empty() && (may_differ || value == symbol);
  });
  return holds && symbols[0] != symbols[1];
}

/// Whether the table is filled column by column, as `table[x][y]`. Up to `doubt` signs of that are ignored.
bool is_read_by_column(const IndexedCollection& table, Step until, int doubt) {
  int downwards = 0;
  for (std::size_t i = 1; i < table.writes.size() && table.writes[i].step <= until; ++i) {
    const IndexedCollection::Write& before = table.writes[i - 1];
    const IndexedCollection::Write& write = table.writes[i];
    if (write.step == before.step) continue;
    downwards += write.key[0] < before.key[0] && write.key[1] == before.key[1] + 1 ? 1 : 0;
    downwards -= write.key[1] < before.key[1] && write.key[0] == before.key[0] + 1 ? 1 : 0;
  }
  return downwards > doubt;
}

InputGrid known_grid(const Maze& maze, std::span<const IndexedCollection> indexed, Step step) {
  InputGrid grid{{maze.grid.rows(), maze.grid.cols()}, &maze};
  for (const IndexedCollection& table : indexed) {
    if (!is_plain_table(table)) continue;
    std::vector<CellFields> fitting = table.placements(grid.size);
    std::erase_if(fitting, [&](const CellFields& placement) {
      return !shows_walls(table.content(placement, grid.size, step), maze);
    });
    if (fitting.empty()) continue;
    grid.tables.push_back(&table);
    // A maze that is its own mirror image fits both ways.
    if (is_read_by_column(table, step, 0))
      std::ranges::stable_partition(fitting, [](const CellFields& way) { return way.row > way.col; });
    if (!grid.placement && fitting.front().origin == fitting.back().origin) grid.placement = fitting.front();
  }
  return grid;
}

/// The size of the part of an oversized table whose values differ from those in its far corner.
Cell used_part(const IndexedCollection& table) {
  const Fields corner{{table.sides[0] - 1, table.sides[1] - 1}, 2};
  std::set<std::string_view> fillers;
  for (const IndexedCollection::Write& write : table.writes) {
    if (write.key == corner) fillers.insert(write.value);
  }
  Cell end;
  for (const IndexedCollection::Write& write : table.writes) {
    // Uninitialised memory is ignored.
    if (fillers.contains(write.value) || table.collection->is_renewed_at(write.step)) continue;
    end = {std::max(end.row, write.key[0] + 1), std::max(end.col, write.key[1] + 1)};
  }
  return end;
}

/// The sizes that the first numbers of the input could state.
std::vector<Cell> stated_sizes(std::string_view input) {
  std::vector<int> sides;
  for (const std::string_view word : split_words(input.substr(0, 200))) {
    if (const auto side = parse_integer(word); side > 0 && side <= longest_side && sides.size() < 5)
      sides.push_back(static_cast<int>(*side));
  }
  std::vector<Cell> sizes;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    if (i + 1 < sides.size()) sizes.insert(sizes.end(), {{sides[i], sides[i + 1]}, {sides[i + 1], sides[i]}});
    sizes.push_back({sides[i], sides[i]});
  }
  return sizes;
}

/// The size of the first block of equal lines that matches one of stated_sizes().
std::optional<Cell> spelled_size(std::string_view input) {
  const std::vector<Cell> stated = stated_sizes(input);
  std::vector<int> widths;
  for (const std::string_view line : split(trim(input), '\n')) {
    const std::vector<std::string_view> words = split_words(line);
    widths.push_back(static_cast<int>(words.size() == 1 ? words[0].size() : words.size()));
  }
  for (auto first = widths.begin() + 1; first < widths.end() && first < widths.begin() + 4; ++first) {
    const auto end = std::find_if(first, widths.end(), [&](int width) { return width != *first; });
    if (const Cell size{static_cast<int>(end - first), *first};
        size.row > 1 && std::ranges::count(stated, size) > 0)
      return size;
  }
  return std::nullopt;
}

int counts_from_one(Cell size, Cell used) { return used.row > size.row || used.col > size.col ? 1 : 0; }

/// Whether it has a few short symbols from the moment that it is made, down to its last rows.
bool is_made_as_a_maze(const IndexedCollection& table) {
  std::map<std::string_view, int> last_rows;
  for (const IndexedCollection::Write& write : table.writes) {
    if (write.step == table.writes[0].step) last_rows[write.value] = write.key[0];
  }
  return last_rows.size() > 1 && last_rows.size() <= 6 &&
         std::ranges::all_of(last_rows, [](const auto& symbol) { return symbol.first.size() <= 3; }) &&
         std::ranges::count_if(
             last_rows, [&](const auto& symbol) { return 2 * symbol.second >= table.sides[0] - 1; }) > 1;
}

/// The size, and the program's number for the first row.
std::pair<Cell, int> guess_size(std::string_view input, std::span<const IndexedCollection* const> tables) {
  const std::vector<Cell> stated = stated_sizes(input);
  for (const int padding : {0, 2, 1}) {
    for (const Cell size : stated) {
      for (const IndexedCollection* table : tables) {
        if (table->extent() == size + Cell{padding, padding})
          return {size, padding == 1 ? counts_from_one(size, used_part(*table)) : padding / 2};
      }
    }
  }
  Cell used;
  Cell room;
  for (const IndexedCollection* table : tables) {
    const Cell own = used_part(*table);
    used = {std::max(used.row, own.row), std::max(used.col, own.col)};
    if (table->sides[0] * table->sides[1] > room.row * room.col) room = table->extent();
  }
  const auto is_the_maze = [&](const IndexedCollection* table) {
    return table->extent() == room && is_made_as_a_maze(*table);
  };
  if (std::ranges::any_of(tables, is_the_maze)) return {room, 0};
  std::optional<Cell> best;
  const std::optional<Cell> spelled = spelled_size(input);
  for (const Cell size : stated) {
    const bool covers =
        size.row + 1 >= used.row && size.col + 1 >= used.col && size.row <= room.row && size.col <= room.col;
    const auto misfit = [&](Cell one) {
      const Cell over = used - one;
      return one == spelled ? -1
                            : std::min(std::abs(over.row) + std::abs(over.col),
                                       std::abs(over.row - 1) + std::abs(over.col - 1));
    };
    if (covers && used.row > 0 && (!best || misfit(size) < misfit(*best))) best = size;
  }
  if (best) return {*best, counts_from_one(*best, used)};
  const bool is_roomy = static_cast<std::size_t>(room.row) * room.col > input.size() && used.row > 0;
  return {is_roomy ? used : room, 0};
}

/// Whether the table lists directions: it is created whole, and has -1 as often as 1.
bool lists_directions(const IndexedCollection& table) {
  const auto count = [&](std::string_view value) {
    return std::ranges::count(table.writes, value, &IndexedCollection::Write::value);
  };
  return std::min(table.sides[0], table.sides[1]) == 2 &&
         table.collection->is_renewed_at(table.writes.back().step) &&
         std::max(table.sides[0], table.sides[1]) % 4 == 0 && count("-1") == count("1") && count("-1") > 1;
}

InputGrid guessed_grid(std::string_view input, std::span<const IndexedCollection> indexed,
                       std::span<const ProgramFrontier> frontiers, Step step) {
  std::vector<const IndexedCollection*> tables;
  for (const IndexedCollection& table : indexed) {
    const auto is_this_queue = [&](const ProgramFrontier& frontier) {
      return frontier.name == table.collection->name && frontier.entries.back().parent;
    };
    // A queue in an array has a few columns.
    const bool is_list = ((table.sides[1] <= 3 && table.sides[0] >= 4) ||
                          (table.sides[1] <= 4 && std::ranges::any_of(frontiers, is_this_queue))) &&
                         std::ranges::count(stated_sizes(input), table.extent()) == 0;
    if (is_plain_table(table) && !is_list && !lists_directions(table)) tables.push_back(&table);
  }
  if (tables.empty()) return {};
  const auto [size, origin] = guess_size(input, tables);
  InputGrid grid{size};
  grid.placement = CellFields{.origin = origin};
  std::size_t most_varied = 0;
  for (const IndexedCollection* table : tables) {
    const bool is_turned = is_read_by_column(*table, step, 1);
    const Cell own_size = is_turned ? Cell{size.col, size.row} : size;
    const CellFields placement{is_turned ? 1 : 0, is_turned ? 0 : 1, origin};
    std::vector<std::string_view> symbols = table->content(placement, own_size, step);
    if (std::ranges::count(symbols, "") > 0) continue;
    std::map<std::string_view, std::size_t> tally;
    std::size_t commonest = 0;
    for (const std::string_view symbol : symbols) commonest = std::max(commonest, ++tally[symbol]);
    // The first table that varies is the input. A later one has at most its start marked.
    if (const std::size_t varied = std::min<std::size_t>(symbols.size() - commonest, 2) + 1;
        varied > most_varied) {
      most_varied = varied;
      grid = {own_size, nullptr, {table}, placement, std::move(symbols)};
    }
  }
  return grid;
}

}  // namespace

InputGrid find_grid(const TracedProgram& program, std::span<const IndexedCollection> indexed,
                    std::span<const ProgramFrontier> frontiers) {
  const Step step = end_of_reading(program.record, frontiers);
  return program.maze ? known_grid(*program.maze, indexed, step)
                      : guessed_grid(program.input, indexed, frontiers, step);
}

}  // namespace mazescope
