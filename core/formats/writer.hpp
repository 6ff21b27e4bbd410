// The table of formats that a maze can be written in.
#pragma once

#include <iosfwd>
#include <span>
#include <string>

#include "core/maze/maze.hpp"

namespace mazescope {

/// A file that listed more could pass the limit on what is read.
inline constexpr std::size_t most_listed_goals = 4'000'000;
/// Throws an Error if the maze has more goals than that.
void require_listable_goals(const Maze& maze);

/// For the matrix formats.
struct WriteOptions {
  int wall_value = 1;
  bool with_markers = false;

  bool operator==(const WriteOptions&) const = default;
};

struct Format {
  /// What a format may keep of a maze. It drops whatever it does not declare.
  enum Holds : std::uint16_t {
    AnyTiling = 1 << 0,
    ThinWalls = 1 << 1,  ///< Otherwise they are written as blocks.
    Shape = 1 << 2,
    Blocks = 1 << 3,
    WeightsAmongBlocks = 1 << 4,
    WeightsAmongThinWalls = 1 << 5,
    Markers = 1 << 6,
    StartOrGoalAlone = 1 << 7,
    FurtherStarts = 1 << 8,
    FurtherGoals = 1 << 9,
    CellsUnderMarkers = 1 << 10,
    Settings = 1 << 11,  ///< The rule, the count and the like.
    Features = 1 << 12,
    Lesson = 1 << 13,
    Picture = 1 << 14,  ///< The backdrop of a traced maze.
    Links = 1 << 15,    ///< And the floors.
    Everything = 0xFFFF,
  };

  std::string_view name;
  std::string_view label;
  std::string_view extension;
  void (*write_as_it_is)(std::ostream&, const Maze&, const WriteOptions&);
  unsigned holds;
  bool is_matrix = false;  ///< It takes WriteOptions.
  bool is_text = true;
  Rule rule = Rule::Walk;  ///< What it is read back with, unless it holds the settings.
  /// What it leaves out although it holds all that, as losses() words it.
  std::string (*also_drops)(const Maze&) = nullptr;

  /// Throws an Error if the format cannot hold the maze's tiling.
  void write(std::ostream& out, const Maze& maze, const WriteOptions& options) const;
};

std::span<const Format> formats();
/// Throws an Error that lists the names.
const Format& format_named(std::string_view name);
/// Such as ".csv", in any case. Null if no format has it.
const Format* format_with_extension(std::string_view extension);

/// Throws the Error that writing would, if the format cannot hold thin walls on this tiling at this size.
void require_holds(const Format& format, Tiling tiling, Cell size);

/// In matrices.cpp. Whether the text is a matrix as one of the formats writes it, and nothing else.
bool is_written_matrix(std::string_view text);

std::string write_maze(const Maze& maze, const Format& format, const WriteOptions& options = {});

/// What the format cannot keep of this maze, as in "the weights and the rule". Empty if it keeps all.
std::string losses(const Maze& maze, const Format& format, const WriteOptions& options = {});

/// Our own symbol for each Weight.
inline constexpr std::string_view weight_symbols = "#.23456789";
std::string spell_row(const Grid& grid, int row, std::string_view symbols);

/// The `ascii` format, with '*' on the cells that a route passes through. A key is its letter, a door its
/// capital, a portal '@' and a fire '!'. Throws an Error unless the maze is square.
std::string draw_route(const Maze& maze, std::span<const Cell> path);

}  // namespace mazescope
