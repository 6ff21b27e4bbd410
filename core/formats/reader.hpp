// The one reader behind Open, Paste and every subcommand. It tells formats apart by their content.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/image.hpp"
#include "core/base/progress.hpp"
#include "core/maze/maze.hpp"

namespace mazescope {

inline constexpr std::size_t largest_file = std::size_t{1} << 30;
inline constexpr int deepest_nesting = 16;

/// What a symbol in a file stands for. 2 to 9 are floors of that weight.
enum class Meaning : std::uint8_t { Wall = wall, Floor = plain_floor, Start = heaviest + 1, Goal, Unknown };

std::string describe(Meaning meaning);

struct Place {
  int line = 0;
  int column = 0;

  auto operator<=>(const Place&) const = default;
};

struct Symbol {
  std::string text;
  Meaning meaning = Meaning::Unknown;
  Place first;
};

/// How a family of files is written, such as a judge's inputs, where a file itself does not say.
struct Conventions {
  enum class Markers : std::uint8_t {
    AsGiven,
    Corners,  ///< From the top left cell to the bottom right one.
    Exits,    ///< Every open cell of the border is a goal, except the start.
  };

  // These symbols count only in a file that is written in them. Any may be empty.
  std::string_view wall;
  std::string_view floor;
  std::string_view start;
  std::string_view goal;
  Markers markers = Markers::AsGiven;

  bool operator==(const Conventions&) const = default;
};

/// The other options overrule `conventions`, which overrule the file.
struct ReadOptions {
  std::optional<Conventions> conventions;
  std::optional<Rule> rule;
  std::optional<Count> count;
  std::optional<Cell> start;
  std::vector<Cell> goals;
  std::map<std::string, Meaning> meanings;
  bool pixels = false;           ///< One cell for each pixel of a picture, with nothing cropped.
  std::optional<int> threshold;  ///< Pixels darker than this, from 1 to 255, are walls.
  /// For a map without markers: two open cells far apart, where the usual places are walls.
  bool chooses_open_markers = false;
  bool literal = false;    ///< One cell for each character of one grid: no spaces cropped, no pairs merged.
  std::optional<int> nth;  ///< Which of several mazes in the text, from 1.
  std::optional<Find> find;
  std::vector<Cell> added_starts;
  std::optional<int> breaks;
  std::optional<int> turn_cost;
  std::optional<bool> collect;
  bool blocks = false;  ///< Thin walls become cells of their own, and coordinates count those too.
  // These three are in the pixels of a picture's file. An end that is on ink moves to the nearest floor.
  std::optional<Point> start_at;
  std::optional<Point> goal_at;
  std::optional<Rect> crop;
  int picture_zoom = 1;  ///< For a picture of a vector drawing: how many times its own size it was drawn at.

  bool operator==(const ReadOptions&) const = default;

  /// Gives the meaning to some symbols: single characters, or longer ones with commas between.
  void assign(std::string_view symbols, Meaning meaning);
};

/// Gives the maze whichever mechanics and markers the options set. Throws an Error for a marker outside it.
void apply_options(const ReadOptions& options, Maze& maze);

/// What the reader could not safely guess. The kind says which options would settle it.
struct Question {
  enum class Kind : std::uint8_t {
    ZeroOrOne,      ///< Which of 0 and 1 is the wall.
    Walls,          ///< Which values, tiles or layers are.
    WallOrFloor,    ///< What a number that is too large for a cost is.
    SymbolMeaning,  ///< What an unknown symbol is.
    LoneSymbol,     ///< Whether a symbol that occurs once is a marker.
    WhichStart,
    Markers,
    Goal,
    SeveralMazes,   ///< Whether the text is one maze or several.
    MeantAsGrid,    ///< Whether one long row, or a list of pairs, is the maze as it stands.
    MazeInArticle,  ///< Whether a grid of numbers among prose is a maze. ReadOptions::nth says so.
    MazeInPicture,  ///< Which part of a picture is the maze.
    WallsInPicture,
    EndsInPicture,
    GridInPicture,  ///< What a picture's cells are, where other options need some and it has no grid.
  };

  Kind kind;
  std::string text;
};

/// Something that the reader decided for itself.
struct Guess {
  explicit Guess(std::string clause, Remedy advice = Remedy::None)
      : text(std::move(clause)), remedy(advice) {}

  std::string text;  ///< A clause, such as "1 is the wall".
  Remedy remedy;
};

/// A picture that was read, and where the maze lies in it. Places and lengths are in the pixels of its file.
struct Scan {
  Image image;
  int zoom = 1;                         ///< So many pixels of `image` across make one of the file.
  std::function<Point(Cell)> place_of;  ///< A cell's centre. Empty if no maze was found.
  double corridor_width = 1;
  bool has_light_walls = false;

  Point size() const { return {1.0 * image.width / zoom, 1.0 * image.height / zoom}; }
  /// A route of the maze that was read, as a line on the picture. It is in several parts where it takes
  /// links.
  std::vector<std::vector<Point>> lines_along(const Maze& maze, std::span<const Cell> route) const;
};

struct Import {
  Maze maze;
  std::string format;
  bool is_native = false;  ///< It was a .maze file.
  std::vector<Symbol> symbols;
  std::vector<Guess> guesses;
  std::optional<Question> question;  ///< If there is one, `maze` is only a sketch.
  bool has_chosen_markers = false;   ///< As ReadOptions::chooses_open_markers allows.
  bool may_hold_more = false;        ///< ReadOptions::nth would find another maze.
  std::shared_ptr<const Scan> scan;  ///< For a picture.
};

/// Throws an Error that gives the place and the cause if the input is broken.
Import import_maze(std::string_view bytes, const ReadOptions& options = {}, const Progress& progress = {});

/// Like import_maze(), for callers who cannot ask the user: a question is thrown as an Error.
Maze read_maze(std::string_view bytes, const ReadOptions& options = {}, const Progress& progress = {});

/// The reader refuses an SVG, which must be drawn as a picture first.
bool is_svg(std::string_view bytes);

/// From "ROW,COLUMN". Throws an Error that mentions `what`.
Cell parse_cell(std::string_view text, std::string_view what);
/// From "ROWSxCOLS". A lone number gives 0 columns, if `may_be_rings`.
Cell parse_size(std::string_view text, const std::string& name, bool may_be_rings);

}  // namespace mazescope
