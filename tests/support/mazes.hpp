// Mazes for tests, and how to show them when a test fails.
#pragma once

#include <gmock/gmock.h>

#include <ostream>

#include "core/base/error.hpp"
#include "core/base/random.hpp"
#include "core/formats/reader.hpp"
#include "core/formats/writer.hpp"
#include "core/generate/generator.hpp"
#include "core/picture/pane_set.hpp"
#include "core/search/algorithm.hpp"

namespace mazescope {

// Those that need no mechanics.
inline constexpr auto plain_rules = std::span(rules).first<5>();
inline constexpr auto plain_counts = std::span(counts).first<3>();

/// Of any plain rule and count, with or without weights, and with up to three goals. Its markers are open and
/// distinct.
Maze random_maze(Random& random, int longest = 12);

/// A small one, with any mixture of mechanics that is allowed.
Maze random_level(Random& random);

/// A small walk with thin walls, and with a share of `solid` cells that are blocks or lie outside.
Maze random_tiled_maze(Random& random, Tiling tiling, double solid = 0.1);

/// The algorithms that see the whole maze.
std::vector<Algorithm> searches();

const Generator& kind_named(std::string_view name);

/// In the `ascii` format.
Maze maze_of(std::string_view text, Rule rule = Rule::Walk);
std::string ascii(const Maze& maze);
/// The usual search of the maze, for a Figure to show.
PaneSet search_of(const Maze& maze);

inline std::ostream& operator<<(std::ostream& out, Cell cell) { return out << to_string(cell); }
inline std::ostream& operator<<(std::ostream& out, const Maze& maze) {
  return out << write_maze(maze, format_named("maze"));
}

ReadOptions wall_is(std::string_view symbols);
/// With a cell for each thin wall.
Maze read_blocks(std::string_view text, ReadOptions options = {});
/// Or else the message of the Error.
std::string read_as_ascii(std::string_view text, const ReadOptions& options = {});

std::optional<Question::Kind> question_of(std::string_view text, const ReadOptions& options = {});
/// The reader's guesses, with semicolons between them.
std::string guesses_of(std::string_view text, const ReadOptions& options = {});

/// The message of the Error that `work` throws, or "no error".
std::string error_of(const std::function<void()>& work);

using testing::AllOf;
using testing::HasSubstr;

}  // namespace mazescope
