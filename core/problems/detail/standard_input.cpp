// Parses test cases that are given on standard input: a line of sizes, then rows or coordinates.
#include "core/base/words.hpp"
#include "core/problems/detail/judge_text.hpp"
#include "core/rules/combinations.hpp"

namespace mazescope {
namespace {

class LineReader {
 public:
  LineReader(const JudgeProblem& problem, const Text& text)
      : problem_(problem),
        text_(text),
        letters_(split_words(problem.heading)),
        next_(text.lines().front()),
        rows_(problem) {}

  InputRead run() {
    std::int64_t left =
        problem_.repeat == Repeat::Counted ? take_numbers(1, "the number of test cases")[0] : 1;
    if (left < 1) throw Error("line {}: there must be a test case", line_);
    for (; left > 0 || problem_.repeat == Repeat::UntilZeros; --left) {
      if (left <= 0 && !next_) {
        read_.notes.emplace_back("it lacks the last line, 0 0");
        break;
      }
      const Numbers heading = take_numbers(letters_.size(), problem_.heading);
      if (left <= 0 && heading == Numbers()) break;
      read_.cases.push_back(read_case(heading));
    }
    if (next_)
      throw Error("line {}: the input should have ended, going by its sizes, but it goes on with {}",
                  next_->number, excerpt(trim(next_->text)));
    return std::move(read_);
  }

 private:
  using Numbers = std::array<std::int64_t, 4>;

  std::string_view take_line(std::string_view what) {
    if (!next_) throw Error("line {}: the input ends, where its sizes promise {}", line_ + 1, what);
    const TextLine line = *next_;
    next_ = text_.line_after(line);
    line_ = line.number;
    text_.report(line.text);
    return trim(line.text);
  }

  /// Calls `use` with each word.
  template <class Use>
  static void for_words(std::string_view line, const Use& use) {
    const auto is_space = [](char symbol) { return symbol == ' ' || symbol == '\t'; };
    for (const char* word = line.begin(); word != line.end();) {
      const char* end = word + 1;
      while (end != line.end() && !is_space(*end)) ++end;
      use(std::string_view(word, end));
      for (word = end; word != line.end() && is_space(*word);) ++word;
    }
  }

  Numbers take_numbers(std::size_t count, std::string_view what) {
    const std::string_view line = take_line(what);
    Numbers numbers{};
    std::size_t found = 0;
    for_words(line, [&](std::string_view word) {
      const auto number = parse_integer(word);
      if (number && found < count) numbers.at(found) = *number;
      found += number ? 1 : count + 1;
    });
    if (found != count)
      throw Error("line {}: expected {} ({}), but found {}", line_, counted(count, "number"), what,
                  excerpt(line));
    return numbers;
  }

  JudgeCase read_case(const Numbers& heading) {
    const auto number_for = [&](std::string_view letter) {
      const auto found = std::ranges::find(letters_, problem_.heading == "N" && letter != "K" ? "N" : letter);
      return found == letters_.end() ? 0 : heading.at(found - letters_.begin());
    };
    const std::int64_t rows = number_for("H");
    const std::int64_t cols = number_for("W");
    const std::int64_t k = number_for("K");
    try {
      require_legal_size(rows, cols);
      if (!any_number.holds(k)) throw Error("K cannot be {}", k);
      cells_ += rows * cols;
      if (cells_ > most_states) throw Error("its cases are past the limit of {} cells", grouped(most_states));
    } catch (const Error& error) {
      throw Error("line {}: {}", line_, error.what());
    }
    JudgeCase given{.breaks = problem_.gives_breaks() ? static_cast<int>(k) : 0};
    if (problem_.layout == GridLayout::Spaced || problem_.layout == GridLayout::Packed) {
      for (int row = 0; row < rows; ++row) read_row(static_cast<int>(cols));
      given.rows = rows_.take_rows();
    } else {
      const bool lists_walls = problem_.layout >= GridLayout::Rectangles;
      given.rows.assign(rows, std::string(cols, lists_walls ? JudgeCase::floor : JudgeCase::wall));
      for (std::int64_t line = 0; line < k; ++line) lists_walls ? read_rectangle(given) : read_floor(given);
      if (!lists_walls && given.count(JudgeCase::floor) < k)
        read_.notes.emplace_back("it lists a cell twice");
    }
    for (int i = 0; i < problem_.given_places(); ++i) given.places.push_back(read_coordinates(given));
    return given;
  }

  void read_row(int width) {
    const std::string_view line = take_line("another row");
    if (problem_.layout == GridLayout::Packed) {
      rows_.add_characters(line, line_);
    } else {
      for_words(line, [&](std::string_view word) { rows_.add_cell(word, line_); });
    }
    rows_.end_row(line_, width);
  }

  Cell read_coordinates(const JudgeCase& given) {
    const bool has_row_first = problem_.layout != GridLayout::ColumnRowPairs;
    const Numbers pair = take_numbers(2, has_row_first ? "a row and a column" : "a column and a row");
    return checked_cell(problem_, given, pair[has_row_first ? 0 : 1], pair[has_row_first ? 1 : 0], line_);
  }

  void read_floor(JudgeCase& given) { given[read_coordinates(given)] = JudgeCase::floor; }

  void read_rectangle(JudgeCase& given) {
    const auto [left, bottom, right, top] = take_numbers(4, "x1 y1 x2 y2");
    const auto [rows, cols] = given.size();
    if (left < 0 || left > right || right > cols || bottom < 0 || bottom > top || top > rows)
      throw Error("line {}: a rectangle needs 0 <= x1 < x2 <= {} and 0 <= y1 < y2 <= {}", line_, cols, rows);
    if (left == right || bottom == top)
      read_.notes.push_back(fmt::format("the rectangle of line {} is empty", line_));
    for (std::int64_t row = rows - top; row < rows - bottom; ++row)
      given.rows[row].replace(left, right - left, right - left, JudgeCase::wall);
  }

  const JudgeProblem& problem_;
  const Text& text_;
  std::vector<std::string_view> letters_;
  std::optional<TextLine> next_;
  int line_ = 0;
  std::uint64_t cells_ = 0;
  RowReader rows_;
  InputRead read_;
};

}  // namespace

InputRead read_standard_input(const JudgeProblem& problem, const Text& text) {
  return LineReader(problem, text).run();
}

}  // namespace mazescope
