// Helpers that the parser and the printer of a judge's input share: symbols, layouts and RowReader.
#pragma once

#include "core/formats/text/text.hpp"
#include "core/problems/input.hpp"

namespace mazescope {

/// Each symbol of a JudgeCase that the problem has, and how the judge writes it.
std::vector<std::pair<char, std::string_view>> spellings_of(const JudgeProblem& problem);

/// Rectangles, which may overlap, that together cover the case's walls.
std::vector<CellRange> rectangles_of(const JudgeCase& given);
inline constexpr Amount rectangles_allowed{1, 100};

/// Formats a grid in `layout`. `add(cell, text)` appends one cell's text, without quotes or separators.
template <class Add>
std::string grid_text(GridLayout layout, Cell size, const Add& add) {
  struct Form {
    std::string_view opening, between_cells, between_rows, closing;
  };
  const Form form = layout == GridLayout::Numbers      ? Form{"[[", ",", "],[", "]]"}
                    : layout == GridLayout::Characters ? Form{R"([[")", R"(",")", R"("],[")", R"("]])"}
                    : layout == GridLayout::Strings
                        ? Form{R"([")", "", R"(",")", R"("])"}
                        : Form{"", layout == GridLayout::Spaced ? " " : "", "\n", ""};
  std::string text(form.opening);
  CellRange{{}, size}.for_each([&](Cell cell) {
    for (const char symbol : cell.col > 0 ? form.between_cells : cell.row > 0 ? form.between_rows : "")
      text += symbol;
    add(cell, text);
  });
  return text.append(form.closing);
}

class RowReader {
 public:
  explicit RowReader(const JudgeProblem& problem);

  /// These throw an Error that names the line.
  void add_cell(std::string_view symbol, int line) {
    const char known = symbol.size() == 1 ? by_character_[static_cast<std::uint8_t>(symbol[0])] : '\0';
    row_ += known != 0 ? known : look_up(symbol, line);
  }
  void add_characters(std::string_view symbols, int line);
  /// `width` is the required number of cells, if the input states the grid's size.
  void end_row(int line, std::optional<int> width = std::nullopt);

  /// Returns the rows that were read, and resets. If two markers share a symbol, the first is the start.
  std::vector<std::string> take_rows();

 private:
  char look_up(std::string_view symbol, int line) const;

  const JudgeProblem& problem_;
  std::vector<std::pair<char, std::string_view>> spellings_;
  std::array<char, 256> by_character_{};
  std::string row_;
  std::vector<std::string> rows_;
};

/// The Cell for a row and a column as the judge counts them. Throws an Error if it is outside the grid.
Cell checked_cell(const JudgeProblem& problem, const JudgeCase& given, std::int64_t row, std::int64_t col,
                  int line);

// In arguments.cpp and standard_input.cpp.
InputRead read_arguments(const JudgeProblem& problem, const Text& text);
InputRead read_standard_input(const JudgeProblem& problem, const Text& text);

}  // namespace mazescope
