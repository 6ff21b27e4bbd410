// Grids with a line for each row: characters, digits, or cells between separators. This file finds
// where the rows begin and end among titles, sizes, markers and answers.
#include <set>

#include "core/base/words.hpp"
#include "core/formats/meanings/infer.hpp"
#include "core/formats/text/rows.hpp"

namespace mazescope {
namespace {

/// Where each cell is drawn two characters wide, so that it looks square. A marker may fill only half of one.
void merge_double_cells(Sheet& sheet) {
  if (sheet.cols() % 2 == 1 || sheet.cols() < 6 || sheet.rows() < 3) return;
  if (sheet.has('0') || sheet.has('1') || (sheet.has('.') && !sheet.has(' '))) return;
  const auto is_letter = [](Sheet::Code code) { return code >= 'A' && code <= 'Z' && code != 'X'; };
  Sheet merged(sheet.format);
  for (int row = 0; row < sheet.rows(); ++row) {
    for (int col = 0; col < sheet.cols(); col += 2) {
      const Sheet::Code left = sheet.code_at({row, col});
      const Sheet::Code right = sheet.code_at({row, col + 1});
      if (left != right && !(left == ' ' && is_letter(right)) && !(right == ' ' && is_letter(left))) return;
      const Symbol& symbol = sheet.symbols[left == ' ' ? right : left];
      merged.add_cell(symbol.text, symbol.first);
    }
    merged.end_row(row);
  }
  merged.guesses = std::move(sheet.guesses);
  merged.guesses.emplace_back("each cell is two characters wide", Remedy::ReadLiterally);
  sheet = std::move(merged);
}

class Table {
 public:
  Table(const Text& text, const ReadOptions& options)
      : text_(text),
        options_(options),
        lines_(options.literal ? text.lines() : without_rulers(text.lines(), guesses_)),
        header_(options.literal ? Header() : take_header(lines_, options)),
        rows_(lines_),
        separator_(choose_separator(rows_)),
        shapes_(rows_, separator_, options) {}

  Sheet read() {
    while (!rows_.empty() && !shapes_.could_be_row(rows_.front())) rows_ = rows_.subspan(1);
    drop_what_follows();
    if (rows_.empty())
      refuse_as(fmt::format("other text, since {} on line {} is not a row of a grid or a matrix",
                            excerpt(trim(text_.lines()[0].text)), text_.lines()[0].number));
    const FirstMaze first = take_first_maze();
    const auto gap_line = rows_.back().number + 1;
    width_ = shapes_.commonest_width(rows_);
    const std::optional<TextLine> size_line = header_.numbers.empty() ? take_size_line() : std::nullopt;
    drop_markers_and_answer(size_line);
    if (separator_ != no_separator && !size_line) take_empty_rows();

    Sheet sheet(separator_ == no_separator ? "character grid" : "table");
    sheet.guesses = guesses_;
    separator_ == no_separator ? read_character_rows(text_, rows_, sheet, options_.literal)
                               : read_separated_rows(text_, rows_, separator_, sheet);
    if (separator_ == no_separator && !options_.literal) merge_double_cells(sheet);
    sheet.next_maze_line = first.next_line;
    if (!first.is_certain && !options_.nth) {
      sheet.ask(Question::Kind::SeveralMazes, "line {}: is this one maze with a gap in it, or several mazes?",
                gap_line);
    }
    if (size_line) header_ = {size_line->number, numbers_of(size_line->text)};

    const std::string_view all = text_.all();
    const std::string_view above =
        all.substr(0, (size_line ? size_line->text : rows_.front().text).data() - all.data());
    std::string_view below = all.substr(rows_.back().text.data() + rows_.back().text.size() - all.data());
    if (first.next_line)
      below = below.substr(
          0, std::ranges::lower_bound(lines_, *first.next_line, {}, &TextLine::number)->text.data() -
                 below.data());
    read_markers(above, below, sheet);
    if (!header_.numbers.empty()) apply_header(sheet);
    sheet.has_stated_size = !header_.numbers.empty();
    if (lines_.size() > rows_.size() + (size_line ? 1 : 0))
      sheet.guess("the grid is on lines {} to {}", rows_.front().number, rows_.back().number);
    return sheet;
  }

 private:
  /// The grid ends at its last row, or sooner at a line that begins a judge's answer.
  void drop_what_follows() {
    const auto answer = std::ranges::find_if(rows_, [](const TextLine& line) {
      const std::string opening = lowercase(trim(line.text).substr(0, 24));
      return mentions_any(opening, {"output", "answer", "explanation", "输出", "출력"});
    });
    rows_ = rows_.first(answer - rows_.begin());
    while (!rows_.empty() && !shapes_.could_be_row(rows_.back())) rows_ = rows_.first(rows_.size() - 1);
  }

  FirstMaze take_first_maze() {
    if (options_.literal) return {};
    FirstMaze first = first_of_stacked(rows_, shapes_);
    // A size line settles how many rows there are.
    if (const auto size = numbers_of(rows_[0].text); size.size() == 2 && std::ranges::max(size) > 1) {
      const auto is_size = [&](std::size_t rows) {
        return std::ranges::count(size, static_cast<std::int64_t>(rows) - 1) > 0;
      };
      if (is_size(rows_.size())) return {};
      const auto rows = static_cast<std::size_t>(std::clamp<std::int64_t>(size[0], 0, longest_side)) + 1;
      // As a judge gives several cases: each with its size, and no gap between.
      if (rows + 2 < rows_.size() && shapes_.width_of(rows_[1]) > 3 && starts_another_case(rows))
        first = {rows, rows_[rows].number};
      first.is_certain = first.is_certain || is_size(first.rows);
    }
    rows_ = rows_.first(first.rows);
    return first;
  }

  bool starts_another_case(std::size_t at) const {
    const auto size = numbers_of(rows_[at].text);
    return size.size() == 2 && size[1] > 3 &&
           size[1] == static_cast<std::int64_t>(shapes_.width_of(rows_[at + 1]));
  }

  /// "A line with the grid's width and alphabet is a row", whatever else it looks like.
  bool fits_grid(const TextLine& line, std::span<const TextLine> others) const {
    if (shapes_.width_of(line) != width_) return false;
    std::set<std::string_view> alphabet{"0", "1"};
    for (const TextLine& other : others.first(std::min<std::size_t>(others.size(), 200))) {
      if (separator_ == no_separator && numbers_of(other.text).size() == 2) continue;  // A marker.
      for (const std::string_view cell : shapes_.sample_of(other)) alphabet.insert(plain_value(cell));
    }
    const bool has_weights =
        std::ranges::any_of(alphabet, [](std::string_view symbol) { return symbol != "0" && symbol != "1"; });
    return std::ranges::all_of(shapes_.sample_of(line), [&](std::string_view cell) {
      return alphabet.contains(cell) || (has_weights && parse_integer(cell)) ||
             (separator_ != no_separator && has_weights && is_cell(cell));
    });
  }

  std::optional<TextLine> take_size_line() {
    if (rows_.size() < 2) return std::nullopt;
    const TextLine first = rows_.front();
    const std::vector<std::int64_t> numbers = numbers_of(first.text);
    const std::size_t width = std::exchange(width_, shapes_.commonest_width(rows_.subspan(1)));
    const bool is_square_size = numbers.size() == 1 && numbers[0] == static_cast<std::int64_t>(width_);
    // Two numbers that are 0 or 1 are more likely a short row, which is an error to report.
    const bool is_size = numbers.size() == 2 && (std::max(numbers[0], numbers[1]) > 1 ||
                                                 (width_ == 1 && std::min(numbers[0], numbers[1]) == 1));
    if ((!is_size && !is_square_size) || fits_grid(first, rows_.subspan(1))) {
      width_ = width;
      return std::nullopt;
    }
    rows_ = rows_.subspan(1);
    return first;
  }

  void drop_markers_and_answer(const std::optional<TextLine>& size_line) {
    const auto is_extra = [&](std::size_t from_end, std::size_t numbers) {
      if (rows_.size() <= from_end) return false;
      const TextLine& line = rows_[rows_.size() - from_end];
      return numbers_of(line.text).size() == numbers &&
             !fits_grid(line, rows_.first(rows_.size() - from_end));
    };
    // Under digits, a lone number may be a short row. It is an answer if it stands apart, or if the size
    // says that the grid is complete.
    if (is_extra(1, 1) && trim(rows_.back().text).size() < 8) {
      const bool stands_apart = rows_.back().number > rows_[rows_.size() - 2].number + 1;
      const bool grid_has_digits = rows_[rows_.size() - 2].text.find_first_of("0123456789") != npos;
      if (stands_apart || !grid_has_digits ||
          (size_line && std::ssize(rows_) > numbers_of(size_line->text)[0]))
        rows_ = rows_.first(rows_.size() - 1);
    }
    std::size_t pairs = 0;
    while (is_extra(pairs + 1, 2)) ++pairs;
    if (pairs >= 2) rows_ = rows_.first(rows_.size() - pairs);
  }

  /// In a spreadsheet whose floor is blank, a line of nothing but separators may be a row.
  void take_empty_rows() {
    const std::span<const TextLine> all = lines_;
    const auto is_empty_row = [&](const TextLine& line) {
      return trim(line.text).find_first_not_of(separator_) == npos;
    };
    while (rows_.data() != all.data() && is_empty_row(*(rows_.data() - 1)))
      rows_ = {rows_.data() - 1, rows_.size() + 1};
    while (&rows_.back() != &all.back() && is_empty_row(*(&rows_.back() + 1)))
      rows_ = {rows_.data(), rows_.size() + 1};
  }

  void apply_header(Sheet& sheet) const {
    const std::vector<std::int64_t>& numbers = header_.numbers;
    const std::int64_t rows = numbers[0];
    const std::int64_t cols = numbers[std::min<std::size_t>(numbers.size() - 1, 1)];
    require_legal_size(rows, cols);
    const bool has_rows_first = rows == sheet.rows() && cols == sheet.cols();
    if (!has_rows_first && (rows != sheet.cols() || cols != sheet.rows()))
      throw Error("line {}: this gives the size as {} x {}, but the grid has {} of {}", header_.line, rows,
                  cols, counted(sheet.rows(), "row"), counted(sheet.cols(), "cell"));
    if (!has_rows_first) sheet.guess("line {} gives the width before the height", header_.line);
    if (numbers.size() < 4 || !sheet.stated.starts.empty() || sheet.has('S')) return;

    // After a width and a height, the pairs may be x and y. Those outside the grid may count from 1.
    const auto is_inside = [&](std::size_t at) {
      return numbers[at] >= 0 && numbers[at] < rows && numbers[at + 1] >= 0 && numbers[at + 1] < cols;
    };
    if (numbers.size() != 6 || !has_rows_first || !is_inside(2) || !is_inside(4)) {
      sheet.doubt_about_markers = "The numbers after the size are not two pairs of row and column, from 0.";
      return;
    }
    sheet.stated.starts = {{static_cast<int>(numbers[2]), static_cast<int>(numbers[3])}};
    sheet.stated.goals = {{static_cast<int>(numbers[4]), static_cast<int>(numbers[5])}};
    sheet.guess("the pairs after the size are the start and the goal, as row and column from 0");
  }

  const Text& text_;
  const ReadOptions& options_;
  std::vector<Guess> guesses_;
  std::vector<TextLine> lines_;
  Header header_;
  std::span<const TextLine> rows_;
  char separator_;
  LineShapes shapes_;
  std::size_t width_ = 0;
};

}  // namespace

Sheet read_table(const Text& text, const ReadOptions& options) {
  text.require_all_lines();
  // No cell is spelled with more than a few dozen bytes, so a longer line is past the limit.
  for (const TextLine& line : text.lines()) {
    if (line.text.size() > std::size_t{32} * longest_side)
      throw Error("line {}: this row is longer than the limit of {} cells", line.number, longest_side);
  }
  return Table(text, options).read();
}

}  // namespace mazescope
