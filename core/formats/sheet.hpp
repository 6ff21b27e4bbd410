// What every format reads into: a grid of symbols, and whatever else the file says. What the symbols
// mean is settled afterwards, in one place for all formats.
#pragma once

#include <array>
#include <ranges>
#include <unordered_map>

#include "core/base/error.hpp"
#include "core/formats/reader.hpp"

namespace mazescope {

class Sheet {
 public:
  using Code = std::uint8_t;

  explicit Sheet(std::string format_name) : format(std::move(format_name)) {}

  /// These check the size limit before they allocate.
  void add_cell(std::string_view symbol, Place place);
  void add_characters(std::string_view characters, Place place);
  /// Throws an Error unless the row is as long as the first.
  void end_row(int line);
  void add_row(std::string_view characters, Place place);

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  std::span<const Code> row(int row) const {
    return std::span(codes_).subspan(static_cast<std::size_t>(row) * cols_, cols_);
  }
  Code code_at(Cell cell) const { return row(cell.row)[cell.col]; }
  /// With those of an unfinished row.
  std::size_t cells_read() const { return codes_.size(); }
  /// Whether some cell has this one-byte symbol.
  bool has(char symbol) const { return !symbols[static_cast<Code>(symbol)].text.empty(); }
  auto used_symbols() const {
    return symbols | std::views::filter([](const Symbol& symbol) { return !symbol.text.empty(); });
  }
  /// How many cells have the symbol.
  std::size_t count_of(const Symbol& symbol) const;

  /// For large grids, so that the cells are not copied as they grow.
  void reserve(std::size_t cells) {
    codes_.reserve(std::min<std::size_t>(cells, std::size_t{longest_side} * longest_side));
  }

  /// Fixes what some one-byte symbols mean, and stops all guessing about the others.
  void define(std::string_view characters, Meaning meaning);

  /// Keeps only the first question.
  template <class... Args>
  void ask(Question::Kind kind, fmt::format_string<Args...> text, Args&&... args) {
    if (!question) question = {kind, fmt::format(text, std::forward<Args>(args)...)};
  }
  template <class... Args>
  void guess(fmt::format_string<Args...> clause, Args&&... args) {
    guesses.emplace_back(fmt::format(clause, std::forward<Args>(args)...));
  }

  std::string format;
  std::array<Symbol, 256> symbols;  ///< By code. An unused one has no text; ASCII is its own code.
  bool has_own_alphabet = false;
  bool is_native = false;
  bool is_picture = false;
  bool has_stated_size = false;
  bool is_named_as_maze = false;  ///< As in "grid = [[".

  bool draws_rooms = false;  ///< Rooms lie on the odd rows and columns, and thin walls between them.

  /// The markers, the mechanics and the thin walls that the file states outside its grid. Its own grid is not
  /// used.
  Maze stated;
  bool lists_all_markers = false;   ///< If so, no marker is guessed.
  std::string doubt_about_markers;  ///< A sentence, if the file may have markers that could not be read.
  bool has_unread_goal = false;
  /// Where the markers go if the file has none and its outer wall has no two gaps. Otherwise, the corners.
  std::optional<std::pair<Cell, Cell>> fallback_markers;
  std::vector<Cell> centre_goals;  ///< In a micromouse contest, these replace the fallback goal.

  struct Item {
    Cell cell;
    Feature feature;
    std::string where;  ///< Such as "line 7".
  };
  std::vector<Item> items;
  std::vector<std::pair<Link, int>> links;  ///< Each with its line.
  std::pair<int, int> floors{1, 0};         ///< Their number, and its line.
  bool has_surface = false;                 ///< The surface_symbols in the grid are ice and arrows.

  std::optional<Backdrop> backdrop;  ///< Its area is that of one cell, and it has no cells yet.

  std::optional<Conventions> conventions;  ///< Those that the names in the text point to.
  Guess rule_guess{""};                    ///< Shown to the user, unless an option sets the rule.
  std::vector<Guess> guesses;
  std::optional<Question> question;
  std::optional<int> next_maze_line;

 private:
  static constexpr std::size_t ascii_codes = 128;

  void make_room(std::size_t cells, int line) const;

  int rows_ = 0;
  int cols_ = 0;
  std::size_t row_begins_ = 0;
  std::vector<Code> codes_;
  std::unordered_map<std::string, Code> long_symbols_;
};

/// The plain form of a cell as matrices spell it: "1" for "1.0", "1." and "True".
std::string_view plain_value(std::string_view cell);

}  // namespace mazescope
