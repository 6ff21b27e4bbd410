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

enum class FormatKind : std::uint8_t { Native, Characters, Matrix, Map, Picture, Tiled, WallBits, Graph };

struct Format {
  std::string_view name;
  std::string_view label;
  std::string_view extension;
  FormatKind kind;
  /// Throws an Error if the format cannot hold the maze's tiling.
  void (*write)(std::ostream&, const Maze&, const WriteOptions&);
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
